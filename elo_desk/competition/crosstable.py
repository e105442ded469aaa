"""Laying a ranking out as a table, with each competitor's results."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Table
from elo_desk.base.language import number_text, tr, trc
from elo_desk.base.numbers import points_text
from elo_desk.base.sports import sport_of
from elo_desk.competition import columns
from elo_desk.competition.match import Match
from elo_desk.competition.ranking import Cells, Column, Ranking
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.teams import Entrants
from elo_desk.competition.tiebreaks import Placing

MAX_COLUMNS = 30  # of results; a table with more would fit no page

Numbers = Mapping[int, int]  # by competitor, their row's number


def fitting_cells(state: StageView, may_be_grid: bool = True) -> Cells:
    """Return the way to show results that suits the games which an event has."""
    if any(len(match.competitors) > 2 for match in state.matches):
        return Cells.GAMES
    met, count = Counter(two for m in state.matches for two in m.facing), len(state.by_competitor)
    all_play_all = count > 2 and len(met) == count * (count - 1) // 2
    if may_be_grid and all_play_all and max(met.values()) <= 4:
        return Cells.GRID
    return Cells.ROUNDS if state.has_rounds else Cells.GAMES


def document(state: StageView, ranking: Ranking, only: Collection[int] | None) -> Document:
    blocks: Document = []
    for name, placings in ranking.groups.items():
        if only is not None and not any(row.competitor in only for row in placings):
            continue
        if name and (len(ranking.groups) > 1 or len(name) > 2):
            blocks.append(Heading(state.competition.group_heading(name)))
        is_playing = _is_playing(state, placings)
        is_league = state.settings.get("entrants") == Entrants.TEAMS  # read for its order
        if is_playing and ranking.cells is Cells.GRID and not is_league:
            # By seed, so that no cell moves while it is being filled in.
            own = {row.competitor: row for row in placings}
            placings = [own[competitor] for competitor in state.entrants if competitor in own]
        blocks.append(_table(state, ranking, placings, only))
        if only is None and not is_playing:
            blocks += (Paragraph(text, muted=True) for text in ranking.remarks.get(name, ()))
    legend = _legend(state, ranking)
    return [*blocks, Paragraph(legend, muted=True)] if blocks and legend else blocks


def _is_playing(state: StageView, group: Sequence[Placing]) -> bool:
    own = (match for row in group for match in state.by_competitor.get(row.competitor, ()))
    return any(match.is_open and not match.key for match in own)


def _table(
    state: StageView, ranking: Ranking, placings: Sequence[Placing], only: Collection[int] | None
) -> Table:
    results, needs_numbers = _result_columns(state, ranking.cells, placings)
    first = [Column(tr("Place"), lambda rows: [str(row.place) for row in rows])]
    if needs_numbers:
        first.append(Column(tr("No."), lambda rows: [str(n + 1) for n in range(len(rows))]))
    names = columns.each(tr("Name"), lambda competitor: _name(state, competitor))
    first += [names._replace(align="l", is_key=True), *ranking.before_results]
    shown = [*first, *results, *ranking.after_results]
    rows = zip(placings, *(column.texts(placings) for column in shown), strict=True)
    boxes = range(len(first), len(first) + len(results))
    return Table(
        [column.heading for column in shown],
        [texts for row, *texts in rows if only is None or row.competitor in only],
        "".join(column.align for column in shown),
        key_columns=tuple(number for number, column in enumerate(shown) if column.is_key),
        grid=boxes if ranking.cells is Cells.GRID else range(0),
        number_column=1 if needs_numbers else None,
    )


def _result_columns(
    state: StageView, cells: Cells, placings: Sequence[Placing]
) -> tuple[list[Column], bool]:
    """Return the columns of results, and whether they refer to the rows by number."""
    texts = list(zip(*result_cells(state, cells, placings), strict=True))
    if len(texts) > MAX_COLUMNS:
        return [], False

    def column(heading: str, own: Sequence[str]) -> Column:
        return Column(heading, lambda _: list(own), "c")

    if cells is Cells.GRID and sport_of(state.ladder).marks:  # a dojo's is headed by family names
        names = [state.name(row.competitor).split()[0][:3] for row in placings]
        if len(set(names)) == len(names):
            return list(map(column, names, texts)), False
    return [column(str(number), own) for number, own in enumerate(texts, 1)], bool(texts)


def _name(state: StageView, competitor: int) -> Linked:
    text = tr("{name} (withdrawn)") if competitor in state.withdrawn else "{name}"
    return Linked(text.format(name=state.name(competitor)), competitor)


def _legend(state: StageView, ranking: Ranking) -> str:
    """Explain what this table holds, and no more."""
    parts = []
    if ranking.cells in (Cells.ROUNDS, Cells.GAMES) and state.matches:
        if any(match.game.finish for match in state.matches):
            parts.append(tr("The place in each game. Points are the share of the others beaten."))
        elif any(_side_initial(state, match, 0) for match in state.matches):
            parts.append(tr("In brackets: the opponent's number, and the side taken."))
        else:
            parts.append(tr("In brackets: the opponent's number."))
    counted = [match for match in state.matches if not match.is_struck]
    if ranking.cells is not Cells.NONE and any(match.is_forfeit for match in counted):
        parts.append(tr("F marks a forfeit."))
    if len(counted) < len(state.matches):
        parts.append(
            tr(
                "The games of someone who withdrew before playing half of them score no points. "
                "Those in brackets count for ratings only."
            )
        )
    parts += (column.legend for column in (*ranking.before_results, *ranking.after_results))
    return " ".join(filter(None, parts))


def result_cells(state: StageView, cells: Cells, placings: Sequence[Placing]) -> list[list[str]]:
    """Return a row of equal length for each placing. Opponents go by their number among these."""
    if cells is Cells.NONE:
        return [[] for _ in placings]
    numbers = {row.competitor: number for number, row in enumerate(placings, 1)}
    row_of = {Cells.GRID: _grid_row, Cells.ROUNDS: _round_row, Cells.GAMES: _game_row}[cells]
    rows = [row_of(state, competitor, numbers) for competitor in numbers]
    width = max(max(row, default=0) for row in rows)
    return [[row.get(column, "") for column in range(1, width + 1)] for row in rows]


def _grid_row(state: StageView, competitor: int, numbers: Numbers) -> dict[int, str]:
    against: dict[int, list[Match]] = {}
    for match in state.by_competitor.get(competitor, ()):
        if not match.is_bye and not match.key:
            opponents = match.sides[1 if competitor in match.sides[0] else 0]
            against.setdefault(opponents[0], []).append(match)
    row: dict[int, str] = {}
    for opponent in against.keys() & numbers.keys():
        own = against[opponent]
        text = " ".join(_grid_text(state, m, competitor) for m in own if m.is_decided)
        if fixture := next((match for match in own if match.is_open), own[-1]).fixture:
            text = Linked(text, competitor, fixture.id)
        row[numbers[opponent]] = text
    return row | {numbers[competitor]: "×" if state.mark(1) == "1" else "＼"}


def _grid_text(state: StageView, match: Match, competitor: int) -> str:
    text = score_text(state, match, competitor)
    if match.is_struck:
        return "–" if match.is_forfeit else f"({text})"
    return text


def _round_row(state: StageView, competitor: int, numbers: Numbers) -> dict[int, str]:
    own = state.by_competitor.get(competitor, ())
    return {match.round: _cell(state, match, competitor, numbers) for match in own}


def _game_row(state: StageView, competitor: int, numbers: Numbers) -> dict[int, str]:
    own = sorted(state.by_competitor.get(competitor, ()), key=lambda match: not match.fixture)
    return dict(enumerate(filter(None, (_cell(state, m, competitor, numbers) for m in own)), 1))


def _cell(state: StageView, match: Match, competitor: int, numbers: Numbers) -> str:
    if match.is_bye:
        return f"{points_text(match.game.result)} ({tr('bye')})" if match.game.id else ""
    score, side = score_text(state, match, competitor), match.side_of(competitor)
    if len(match.sides) > 2 or len(opponents := match.sides[1 - side]) > 2:
        return score
    against = "+".join(str(numbers.get(opponent, 0)) for opponent in opponents)
    return f"{score} ({against}{_side_initial(state, match, side)})"


def _side_initial(state: StageView, match: Match, side: int) -> str:
    initials = [name[:1] for name in state.ladder.side_names]
    return initials[side] if match.game.sides_known and initials[0] != initials[1] else ""


def score_text(state: StageView, match: Match, competitor: int) -> str:
    """Return a match as one competitor's row has it: their place, the score, or a mark."""
    if not (match.game.id or match.is_walkover):
        return "…"
    game, side = match.game, match.side_of(competitor)
    if game.finish:
        return str(game.finish[side][0])
    scores = (game.score_a, game.score_b)
    # A level score says little of a player's game, but a league of teams counts its goals.
    is_telling = scores[0] != scores[1] or (state.in_teams and game.result == 0.5)
    if state.ladder.scores and is_telling and not match.is_forfeit and game.score_a is not None:
        return "-".join(number_text(scores[each] or 0, "g") for each in (side, 1 - side))
    return mark_text(state, match, side)


def mark_text(state: StageView, match: Match, side: int) -> str:
    return state.mark(match.results[side]) + (
        trc("mark of a forfeit", "F") if match.is_forfeit else ""
    )
