"""The table of games won and lost, which most competitions show."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Table
from elo_desk.base.language import tr, tr_later
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.base.records import Shape
from elo_desk.base.sports import sport_of
from elo_desk.competition.ranking import Cells, Figure, Ranking
from elo_desk.competition.stage_view import FORFEITS, Contest, Match
from elo_desk.competition.tiebreaks import DIRECT_AGAIN, How, Outing, Placing, TieBreak, place

MAX_COLUMNS = 30  # of results; a table with more would fit no page

TIE_BREAKS = {
    TieBreak(figure.key): figure
    for figure in (
        Figure(TieBreak.DIRECT, tr_later("DE"), tr_later("Direct encounter")),
        Figure(
            TieBreak.BUCHHOLZ_CUT, tr_later("BH-1"), tr_later("Buchholz less the weakest opponent")
        ),
        Figure(TieBreak.BUCHHOLZ, tr_later("BH"), tr_later("Buchholz")),
        Figure(TieBreak.SONNEBORN_BERGER, tr_later("SB"), tr_later("Sonneborn-Berger")),
        Figure(TieBreak.WINS, tr_later("Wins"), tr_later("Wins")),
    )
}
_DIRECT_AGAIN = Figure(
    DIRECT_AGAIN, tr_later("DE 2"), tr_later("Direct encounter among those still level")
)


def fitting_cells(contest: Contest, may_be_grid: bool = True) -> Cells:
    """For an event that does not say what it is."""
    if any(match.game.more_players for match in contest.matches):
        return Cells.GAMES
    met, count = Counter(two for m in contest.matches for two in m.facing), len(contest.by_player)
    all_play_all = count > 2 and len(met) == count * (count - 1) // 2
    if may_be_grid and all_play_all and max(met.values()) <= 4:
        return Cells.GRID
    return Cells.ROUNDS if contest.has_rounds else Cells.GAMES


def ranking(contest: Contest, cells: Cells) -> Ranking:
    """A point for a win, and then the club's tie-breaks."""
    order, swiss = tie_breaks(contest, cells), cells is Cells.ROUNDS
    own = cards(contest.listed, contest.matches, missed_rounds=swiss)
    groups = {
        name: place(own, order, swiss, group) for name, group in listed_groups(contest).items()
    }
    return Ranking(groups, [TIE_BREAKS[tie_break] for tie_break in order], cells)


def tie_breaks(contest: Contest, cells: Cells) -> list[TieBreak]:
    if contest.ladder.shape in (Shape.MANY, Shape.TEAMS):
        return [TieBreak.WINS]
    same_opponents = (TieBreak.BUCHHOLZ, TieBreak.BUCHHOLZ_CUT) if cells is Cells.GRID else ()
    return [tie_break for tie_break in contest.tie_breaks if tie_break not in same_opponents]


def listed_groups(contest: Contest) -> dict[str, list[int]]:
    """Whoever has played without a group comes first, under no name."""
    found: dict[str, list[int]] = {"": []}
    for player in contest.listed:
        found.setdefault(contest.entrants[player].group, []).append(player)
    return {name: players for name, players in found.items() if players}


def cards(
    players: Iterable[int], matches: Iterable[Match], missed_rounds: bool = False
) -> dict[int, list[Outing]]:
    found: dict[int, list[Outing]] = {player: [] for player in players}
    by_round: dict[int, list[Match]] = {}
    for match in matches:
        by_round.setdefault(match.round, []).append(match)
    for _, own in sorted(by_round.items()):
        for match in own:
            for player, outing in match.outings.items():
                found[player].append(outing)
        if missed_rounds:
            for absent in found.keys() - {player for match in own for player in match.players}:
                found[absent].append(Outing(How.AWAY, 0.0))
    return found


def document(contest: Contest, table: Ranking, only: Collection[int] | None) -> Document:
    blocks: Document = []
    figures = _telling_figures(contest, table)
    for name, placings in table.groups.items():
        if only is None or any(placing.player in only for placing in placings):
            if name and (len(table.groups) > 1 or len(name) > 2):
                blocks.append(Heading(contest.system.group_title(name)))
            if table.cells is Cells.GRID:
                placings = _standing_still(contest, placings)
            blocks.append(_table(contest, placings, figures, table.cells, only))
            if only is None and not _is_playing(contest, placings):
                blocks += (Paragraph(text, muted=True) for text in table.remarks.get(name, ()))
    legend = _legend(contest, figures, table.cells)
    return [*blocks, Paragraph(legend, muted=True)] if blocks and legend else blocks


def _standing_still(contest: Contest, placings: Sequence[Placing]) -> Sequence[Placing]:
    """A grid that is being filled in keeps the order of seed, so that no cell moves."""
    own = {placing.player: placing for placing in placings}
    if _is_playing(contest, placings):
        return [own[player] for player in contest.entrants if player in own]
    return placings


def _is_playing(contest: Contest, group: Sequence[Placing]) -> bool:
    own = (match for row in group for match in contest.by_player.get(row.player, ()))
    return any(match.is_open and not match.key for match in own)


def figure_text(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def _telling_figures(contest: Contest, table: Ranking) -> list[Figure]:
    """Outside chess, its tie-breaks show only where they part someone."""
    given = {key for rows in table.groups.values() for row in rows for key in row.figures}
    figures = list(table.figures)
    if DIRECT_AGAIN in given and (direct := TIE_BREAKS[TieBreak.DIRECT]) in figures:
        figures.insert(figures.index(direct) + 1, _DIRECT_AGAIN)
    if sport_of(contest.ladder).federation:
        return [figure for figure in figures if figure.key in given]
    telling = set()
    for placings in table.groups.values():
        for upper, lower in pairwise(placings):
            if upper.points == lower.points and upper.place != lower.place:
                keys = (figure.key for figure in figures)
                telling.add(
                    next((k for k in keys if upper.figures.get(k) != lower.figures.get(k)), "")
                )
    return [f for f in figures if f.key in telling or f.key not in TIE_BREAKS]


def _table(
    contest: Contest,
    placings: Sequence[Placing],
    figures: Sequence[Figure],
    cells: Cells,
    only: Collection[int] | None,
) -> Table:
    results = result_cells(contest, cells, placings)
    width = len(results[0]) if len(results[0]) <= MAX_COLUMNS else 0
    players = [placing.player for placing in placings]
    numbers = [str(number) for number in range(1, max(width, len(players)) + 1)]
    columns = [(tr("Place"), "r", [str(placing.place) for placing in placings])]
    # A dojo's grid is headed by family names, and has wins and losses in place of ratings.
    is_dojo, titles = bool(sport_of(contest.ladder).marks), numbers
    short = [contest.name(player).split()[0][:3] for player in players]
    if is_dojo and cells is Cells.GRID and len(set(short)) == len(short):
        titles = short
    elif width:
        columns.append((tr("No."), "r", numbers))
    columns.append((tr("Name"), "l", [_name(contest, player) for player in players]))
    name_column, after = len(columns) - 1, []
    if not is_dojo:
        ratings, performances, changes = zip(*map(contest.rating_figures, players), strict=True)
        columns.append((tr("Rating"), "r", list(map(rating_text, ratings))))
        after.append((tr("Perf."), "r", list(map(rating_text, performances))))
        after.append((tr("Change"), "r", ["–" if c is None else signed(c) for c in changes]))
    grid = range(len(columns), len(columns) + width)
    columns += [(titles[n], "c", [row[n] for row in results]) for n in range(width)]
    if is_dojo:
        columns.append((tr("W-L"), "c", [_balance(contest, player) for player in players]))
    points = [points_text(placing.points) for placing in placings]
    if any(placing.points % 0.5 for placing in placings):
        points = [f"{placing.points:.2f}" for placing in placings]
    columns.append((tr("Points"), "r", points))
    key_columns = (name_column, len(columns) - 1)
    for figure in figures:
        own = [placing.figures.get(figure.key) for placing in placings]
        values = [points_text(v) if v and figure.in_halves else figure_text(v) for v in own]
        columns.append((tr(figure.short), "r", values))
    header, align, texts = zip(*columns, *after, strict=True)
    rows = [[own[n] for own in texts] for n, p in enumerate(players) if only is None or p in only]
    boxes = grid if cells is Cells.GRID else range(0)
    return Table(list(header), rows, "".join(align), key_columns=key_columns, grid=boxes)


def _name(contest: Contest, player: int) -> Linked:
    text = tr("{name} (withdrawn)") if player in contest.withdrawn else "{name}"
    return Linked(text.format(name=contest.name(player)), player)


def _balance(contest: Contest, player: int) -> str:
    counted = (m for m in contest.by_player.get(player, ()) if m.is_decided and not m.is_struck)
    own = [match.outings[player].points for match in counted]
    return f"{own.count(1)}-{own.count(0)}"


def _legend(contest: Contest, figures: Sequence[Figure], cells: Cells) -> str:
    """Of what this table holds, and no more."""
    parts = []
    if cells in (Cells.ROUNDS, Cells.GAMES) and contest.matches:
        if any(match.game.finish for match in contest.matches):
            parts.append(tr("The place in each game. Points are the share of the others beaten."))
        elif any(_side_initial(contest, match, 0) for match in contest.matches):
            parts.append(tr("In brackets: the opponent's number, and the side taken."))
        else:
            parts.append(tr("In brackets: the opponent's number."))
    counted = [match for match in contest.matches if not match.is_struck]
    if cells is not Cells.NONE and any(match.game.kind in FORFEITS for match in counted):
        parts.append(tr("F marks a forfeit."))
    if len(counted) < len(contest.matches):
        parts.append(
            tr(
                "The games of someone who withdrew before playing half of them score no points. "
                "Those in brackets count for ratings only."
            )
        )
    named = (figure for figure in figures if figure.full not in ("", figure.short))
    parts += (tr("{short}: {full}.", short=tr(f.short), full=tr(f.full)) for f in named)
    return " ".join(parts)


def result_cells(contest: Contest, cells: Cells, placings: Sequence[Placing]) -> list[list[str]]:
    """A row of equal length for each placing. Opponents go by their number among these."""
    if cells is Cells.NONE:
        return [[] for _ in placings]
    numbers = {placing.player: number for number, placing in enumerate(placings, 1)}
    row_of = (
        _grid_row if cells is Cells.GRID else _round_row if cells is Cells.ROUNDS else _game_row
    )
    rows = [row_of(contest, player, numbers) for player in numbers]
    width = max(max(row, default=0) for row in rows)
    return [[row.get(column, "") for column in range(1, width + 1)] for row in rows]


def _grid_row(contest: Contest, player: int, numbers: Mapping[int, int]) -> dict[int, str]:
    against: dict[int, list[Match]] = {}
    for match in contest.by_player.get(player, ()):
        if not match.is_bye and not match.key:
            against.setdefault(match.sides[match.side_of(player) == 0][0], []).append(match)
    row: dict[int, str] = {}
    for opponent in against.keys() & numbers.keys():
        own = against[opponent]
        text = " ".join(_grid_text(contest, match, player) for match in own if match.is_decided)
        fixture = next((match for match in own if match.is_open), own[-1]).fixture
        row[numbers[opponent]] = Linked(text, player, fixture.id) if fixture else text
    return row | {numbers[player]: "×" if contest.mark(1) == "1" else "＼"}


def _grid_text(contest: Contest, match: Match, player: int) -> str:
    text = score_text(contest, match, player)
    if match.is_struck:
        return "–" if match.game.kind in FORFEITS else f"({text})"
    return text


def _round_row(contest: Contest, player: int, numbers: Mapping[int, int]) -> dict[int, str]:
    return {m.round: _cell(contest, m, player, numbers) for m in contest.by_player.get(player, ())}


def _game_row(contest: Contest, player: int, numbers: Mapping[int, int]) -> dict[int, str]:
    own = sorted(contest.by_player.get(player, ()), key=lambda match: not match.fixture)
    return dict(enumerate(filter(None, (_cell(contest, m, player, numbers) for m in own)), 1))


def _cell(contest: Contest, match: Match, player: int, numbers: Mapping[int, int]) -> str:
    if match.is_bye:
        return f"{points_text(match.game.result)} ({tr('bye')})" if match.game.id else ""
    score, side = score_text(contest, match, player), match.side_of(player)
    if len(match.sides) > 2 or len(opponents := match.sides[1 - side]) > 2:
        return score
    against = "+".join(str(numbers.get(opponent, 0)) for opponent in opponents)
    return f"{score} ({against}{_side_initial(contest, match, side)})"


def _side_initial(contest: Contest, match: Match, side: int) -> str:
    initials = [name[:1] for name in contest.ladder.side_names]
    return initials[side] if match.game.sides_known and initials[0] != initials[1] else ""


def score_text(contest: Contest, match: Match, player: int) -> str:
    if not (match.game.id or match.is_walkover):
        return "…"
    game, side = match.game, match.side_of(player)
    if game.finish:
        return str(game.finish[side][0])
    scores = (game.score_a, game.score_b)
    if contest.ladder.scores and game.kind not in FORFEITS and scores[0] != scores[1]:
        return f"{scores[side]:g}-{scores[1 - side]:g}"
    return contest.mark(match.results[side]) + "F" * (game.kind in FORFEITS)
