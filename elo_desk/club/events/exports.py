"""An event's table and fixtures as CSV rows."""

from collections.abc import Collection, Iterable, Iterator

from elo_desk.base.language import speaking
from elo_desk.base.numbers import whole
from elo_desk.base.records import Kind
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import round_heading
from elo_desk.club.reports.descriptions import side_text, team_names
from elo_desk.competition.crosstable import result_cells
from elo_desk.competition.match import Match
from elo_desk.formats.csv_out import Figure, Row


def table_rows(state: EventState, only: Collection[int] | None = None) -> Iterator[Row]:
    table, shown = state.ranking, state.among(only)
    with speaking("en"):  # as programs read it
        results = {g: result_cells(state, table.cells, rows) for g, rows in table.groups.items()}
    width = max((len(cells[0]) for cells in results.values()), default=0)
    yield [
        *("place", "name", "points", *(str(figure.key) for figure in table.figures)),
        *("group", "number", "rating", "performance", "change"),
        *(f"result_{n}" for n in range(1, width + 1)),
    ]
    for group, placings in table.groups.items():
        for number, (row, cells) in enumerate(zip(placings, results[group], strict=True), 1):
            if shown is None or row.competitor in shown:
                rating, performance, change = state.rating_figures(row.competitor)
                yield [
                    *(row.place, state.plain_name(row.competitor), _figure(row.points)),
                    *(_figure(row.figures.get(figure.key)) for figure in table.figures),
                    *(group or state.entrants[row.competitor].group, number),
                    *(None if rating is None else whole(rating), performance),
                    None if change is None else Figure(f"{change:.4f}"),
                    *map(str.__str__, cells),
                    *[None] * (width - len(cells)),
                ]


def _figure(value: float | None) -> Figure | None:
    return None if value is None else Figure(f"{value:.4f}".rstrip("0").rstrip("."))


def pairing_rows(state: EventState, matches: Iterable[Match]) -> Iterator[Row]:
    """Yield a row a match, naming its sides. A bye, or a side not yet known, has no name."""
    matches = list(matches)
    width = max([2, *(len(match.sides) for match in matches)])
    yield ["round", "board", *(f"player_{chr(ord('a') + side)}" for side in range(width))]
    for match in matches:
        board = state.table_number(match) or (match.fixture and match.fixture.number)
        names = _side_cells(state, match)
        yield [match.round or None, board or None, *names, *[None] * (width - len(names))]


def _side_cells(state: EventState, match: Match) -> list[str]:
    """Name the sides. A team's name is imported as all its members, so it is used only for all."""
    squads = list(map(state.teams.players, match.sides))
    played = match.game.teams if match.is_finished else squads
    named, cells = team_names(state.ratings.contents, state.event.id, squads), []
    for name, squad, players in zip(named, squads, played, strict=True):
        # It must not be read back as a member's number or name.
        is_clear = any(map(str.isalpha, name)) and not state.ratings.roster.named(name)
        is_whole = set(players) == set(squad)
        cells.append(name if is_clear and is_whole else side_text(state.ratings.name, *players))
    return cells


def fixture_rows(state: EventState) -> Iterator[Row]:
    matches = [match for own in state.rounds.values() for match in own]
    rows = pairing_rows(state, matches)
    columns = ("result", "score", "state", "date", "round_name", "group", "handicap", "komi")
    yield [*next(rows), *columns, "kind"]
    for row, match in zip(rows, matches, strict=True):
        game, groups = match.game, {state.entrants[each].group for each in match.competitors}
        score = None if game.score_a is None else f"{game.score_a:g}-{game.score_b:g}"
        handicap = state.ratings.contents.handicaps.get(game.handicap or 0)
        is_done = game.id or match.is_walkover
        yield [
            *row,
            _figure(game.result) if is_done and game.kind is not Kind.DOUBLE_FORFEIT else None,
            game.sets or score,
            _state(state, match),
            game.day if game.id else match.fixture and match.fixture.day,
            round_heading(state, match) if match.key else game.round_name,
            groups.pop() if len(groups) == 1 and not match.key else None,
            handicap and handicap.label,
            _figure(game.komi),
            str(game.kind) if is_done else None,
        ]


def _state(state: EventState, match: Match) -> str:
    if match.game.id or match.is_bye or match.is_walkover:
        return "done"
    return "postponed" if match.is_postponed else "playing" if match in state.playing else "waiting"
