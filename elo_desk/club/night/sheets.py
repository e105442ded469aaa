"""An event in words, for the screen, the printer and the published site."""

from collections.abc import Sequence
from itertools import groupby

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.base.records import Event, Game, Kind, Ladder
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.night.state import Match, Night, latest_first
from elo_desk.club.night.table import CrossTable, Layout, Line, cross_table, outings
from elo_desk.club.reports.describing import Names, result_text, side_labels, side_text
from elo_desk.pairing.tiebreaks import How, TieBreak

MAX_COLUMNS = 30  # of results; a table with more would fit no page

TIE_BREAK_LABELS = {
    TieBreak.DIRECT: (tr_later("DE"), tr_later("Direct encounter")),
    TieBreak.BUCHHOLZ_CUT: (tr_later("BH-1"), tr_later("Buchholz less the weakest opponent")),
    TieBreak.BUCHHOLZ: (tr_later("BH"), tr_later("Buchholz")),
    TieBreak.SONNEBORN_BERGER: (tr_later("SB"), tr_later("Sonneborn-Berger")),
    TieBreak.WINS: (tr_later("Wins"), tr_later("Wins")),
}


def current_event(ratings: Ratings) -> Event | None:
    """Of the events that are paired here, the one that was last played or paired."""
    return next(iter(latest_first(ratings, (e for e in ratings.events if e.pairing))), None)


def round_title(number: int) -> str:
    return tr("Round {number}", number=number) if number else tr("Other games")


def sides_text(ratings: Ratings, game: Game, names: Names | None = None) -> list[str]:
    """Both sides, with the handicap beside whoever takes it."""
    names = names or ratings.name
    sides = [side_text(names, game.a, game.partner_a), side_text(names, game.b, game.partner_b)]
    if game.handicap:
        sides[game.handicap_to_b] += f" ({ratings.contents.handicaps[game.handicap].name})"
    return sides


def outcome_text(match: Match) -> str:
    if match.game.b is not None:
        return result_text(match.game) if match.game.id else ""
    if match.game.id:
        return tr("Bye ({points})", points=points_text(match.game.result))
    return tr("Sits out")


def pairings_document(ratings: Ratings, event_id: int, every_round: bool = False) -> Document:
    """The rounds in play, or else the latest."""
    night = Night(ratings, event_id)
    shown = {match.round for match in night.playing} or {night.last_round}
    first, second = side_labels(ratings.ladder)
    document: Document = []
    ordered = sorted(night.matches, key=lambda match: match.round)
    for number, matches in groupby(ordered, lambda match: match.round):
        if every_round or number in shown:
            rows = []
            for match in matches:
                a, b = sides_text(ratings, match.game)
                board = str(match.board.number or "") if match.board else ""
                rows.append([board, a, outcome_text(match) or "–", b])
            header = [tr("Board"), first, tr("Result"), second]
            document += [Heading(round_title(number)), Table(header, rows, "clcl")]
    return document


def slips_document(ratings: Ratings, event_id: int) -> Document:
    """A slip for each board in play, for its players to fill in."""
    night = Night(ratings, event_id)
    document: Document = []
    for match in night.playing:
        assert match.board
        title = tr("Round {round}, board {board}", round=match.round, board=match.board.number)
        sides = zip(side_labels(ratings.ladder), sides_text(ratings, match.game), strict=True)
        rows = [[label, name, "_" * 8, "_" * 24] for label, name in sides]
        header = [title, night.event.name, tr("Result"), tr("Signature")]
        document += [Table(header, rows), Paragraph("- " * 70, muted=True)]
    return document


def table_document(ratings: Ratings, event_id: int) -> Document:
    try:
        table = cross_table(Night(ratings, event_id))
    except Refusal as too_large:
        return [Paragraph(str(too_large), muted=True)]
    document: Document = []
    for number, lines in enumerate(table.groups, 1):
        if len(table.groups) > 1:
            document.append(Heading(tr("Group {number}", number=number)))
        document.append(group_table(ratings, table, lines))
    return [*document, Paragraph(legend(ratings.ladder, table), muted=True)] if document else []


def legend(ladder: Ladder, table: CrossTable) -> str:
    """Of what this table holds, and no more."""
    games = [match.game for lines in table.groups for line in lines for match in line.matches]
    parts = []
    if table.layout is not Layout.GRID:
        parts.append(
            tr("In brackets: the opponent's number, and the side taken.")
            if any(_side_initial(ladder, game, 0) for game in games)
            else tr("In brackets: the opponent's number.")
        )
    if any(game.kind is Kind.FORFEIT for game in games):
        parts.append(tr("F marks a forfeit."))
    labels = (TIE_BREAK_LABELS[tie_break] for tie_break in table.tie_breaks)
    return " ".join(
        [
            *parts,
            *(
                tr("{short}: {full}.", short=tr(short), full=tr(full))
                for short, full in labels
                if short != full
            ),
        ]
    )


def group_table(ratings: Ratings, table: CrossTable, lines: Sequence[Line]) -> Table:
    results = result_cells(ratings.ladder, table.layout, lines)
    width = len(results[0]) if len(results[0]) <= MAX_COLUMNS else 0
    header = [tr("Place"), tr("No."), tr("Name"), tr("Rating"), *map(str, range(1, width + 1))]
    header += [tr("Points"), *(tr(TIE_BREAK_LABELS[t][0]) for t in table.tie_breaks)]
    rows = [
        [
            str(line.rank),
            str(number),
            ratings.name(line.player),
            rating_text(line.rating),
            *cells[:width],
            points_text(line.points),
            *(f"{line.tie_breaks[t]:g}" if t in line.tie_breaks else "" for t in table.tie_breaks),
            rating_text(line.performance),
            "–" if line.change is None else signed(line.change),
        ]
        for number, (line, cells) in enumerate(zip(lines, results, strict=True), 1)
    ]
    align = "rrlr" + "c" * width + "r" * (len(table.tie_breaks) + 3)
    return Table([*header, tr("Perf."), tr("Change")], rows, align)


def result_cells(ladder: Ladder, layout: Layout, lines: Sequence[Line]) -> list[list[str]]:
    """A row of equal length for each line. Opponents go by their number in `lines`."""
    numbers = {line.player: number for number, line in enumerate(lines, 1)}
    rows = []
    for line in lines:
        cells: dict[int, list[str]] = {numbers[line.player]: ["×"]} if layout is Layout.GRID else {}
        for match in line.matches:
            players = match.game.players
            side = players.index(line.player) % 2
            opponents = [numbers.get(opponent, 0) for opponent in players[1 - side :: 2]]
            score = _score_text(match, line.player)
            if layout is Layout.GRID:
                if opponents and opponents[0] and not match.is_open:
                    cells.setdefault(opponents[0], []).append(score)
            elif opponents or match.game.id:
                against = "+".join(map(str, opponents)) + _side_initial(ladder, match.game, side)
                column = match.round if layout is Layout.ROUNDS else len(cells) + 1
                cells[column] = [f"{score} ({against if opponents else tr('bye')})"]
        rows.append(cells)
    width = max(max(cells, default=0) for cells in rows)
    return [[" ".join(cells.get(n, ())) for n in range(1, width + 1)] for cells in rows]


def _side_initial(ladder: Ladder, game: Game, side: int) -> str:
    initials = (ladder.side_a[:1], ladder.side_b[:1])
    return initials[side] if game.sides_known and initials[0] != initials[1] else ""


def _score_text(match: Match, player: int) -> str:
    if match.is_open:
        return "…"
    outing = outings(match)[player]
    return points_text(outing.points) + ("F" if outing.how is How.FORFEIT else "")
