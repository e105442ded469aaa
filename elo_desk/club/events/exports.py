"""An event's table and fixtures as CSV rows, and the event as a TRF file."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import list_text, tr
from elo_desk.base.numbers import whole
from elo_desk.base.records import Kind, Player
from elo_desk.club.core.club import Club
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import side_text
from elo_desk.club.reports.table_files import check_target
from elo_desk.competition.crosstable import result_cells
from elo_desk.competition.stage_view import Match, day_of
from elo_desk.formats import trf_out
from elo_desk.formats.csv_out import Figure, Row
from elo_desk.formats.trf_names import latin_name
from elo_desk.formats.trf_out import TrfEvent, TrfPlayer, TrfRound

_MOST_NAMES = 5  # in a message


def table_rows(state: EventState, only: Collection[int] | None = None) -> Iterator[Row]:
    table = state.ranking
    results = {name: result_cells(state, table.cells, rows) for name, rows in table.groups.items()}
    width = max((len(cells[0]) for cells in results.values()), default=0)
    yield [
        *("place", "name", "points", *(str(figure.key) for figure in table.figures)),
        *("group", "number", "rating", "performance", "change"),
        *(f"result_{n}" for n in range(1, width + 1)),
    ]
    for group, placings in table.groups.items():
        for number, (row, cells) in enumerate(zip(placings, results[group], strict=True), 1):
            if only is None or row.player in only:
                rating, performance, change = state.rating_figures(row.player)
                yield [
                    *(row.place, state.ratings.name(row.player), _figure(row.points)),
                    *(_figure(row.figures.get(figure.key)) for figure in table.figures),
                    *(group or state.entrants[row.player].group, number),
                    *(None if rating is None else whole(rating), performance),
                    None if change is None else Figure(f"{change:.4f}"),
                    *map(str.__str__, cells),
                    *[None] * (width - len(cells)),
                ]


def _figure(value: float | None) -> Figure | None:
    return None if value is None else Figure(f"{value:.4f}".rstrip("0").rstrip("."))


def pairing_rows(state: EventState, matches: Iterable[Match]) -> Iterator[Row]:
    """Further sides follow as player_c and so on. A bye, or a side not yet known, has no name."""
    matches = list(matches)
    width = max([2, *(len(match.sides) for match in matches)])
    yield ["round", "board", *(f"player_{chr(ord('a') + side)}" for side in range(width))]
    for match in matches:
        board = state.table_number(match) or (match.fixture and match.fixture.number)
        names = [side_text(state.ratings.name, *team) for team in match.sides]
        yield [match.round or None, board or None, *names, *[None] * (width - len(names))]


def fixture_rows(state: EventState) -> Iterator[Row]:
    matches = [match for own in state.rounds.values() for match in own]
    rows = pairing_rows(state, matches)
    columns = ("result", "score", "state", "date", "round_name", "group", "handicap", "komi")
    yield [*next(rows), *columns, "kind"]
    for row, match in zip(rows, matches, strict=True):
        game, groups = match.game, {state.entrants[player].group for player in match.players}
        score = None if game.score_a is None else f"{game.score_a:g}-{game.score_b:g}"
        handicap = state.ratings.contents.handicaps.get(game.handicap or 0)
        is_done = game.id or match.is_walkover
        yield [
            *row,
            _figure(game.result) if is_done and game.kind is not Kind.DOUBLE_FORFEIT else None,
            game.sets or score,
            _state(state, match),
            game.day if game.id else match.fixture and match.fixture.day,
            state.round_title(match) if match.key else game.round_name,
            groups.pop() if len(groups) == 1 and not match.key else None,
            handicap and handicap.label,
            _figure(game.komi),
            str(game.kind) if is_done else None,
        ]


def _state(state: EventState, match: Match) -> str:
    if match.game.id or match.is_bye or match.is_walkover:
        return "done"
    return "postponed" if match.is_postponed else "playing" if match in state.playing else "waiting"


def save_trf(club: Club, state: EventState, path: Path) -> None:
    check_target(club, path)
    text = trf_text(state)
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


def trf_text(state: EventState) -> str:
    """Start numbers are the seeds. Ratings are the official ones, if the players have any."""
    if any(len(match.players) > 2 for match in state.matches):
        raise Refusal(tr("A TRF file holds only games of one against one."))
    people = _reported(state)
    listed = [person.id for person in people]
    numbers, by_round = {player: n for n, player in enumerate(listed, 1)}, _in_rounds(state)
    count = max(by_round, default=0)
    trf_out.check_size(len(listed), count)
    cards = {player: [TrfRound()] * count for player in listed}
    days = [day_of(by_round.get(number, [])) for number in range(1, count + 1)]
    for number, matches in by_round.items():
        odd_one_out = _pairing_bye(state, matches)
        for match in matches:
            game, scored = match.game, match.outings
            for player, opponent in zip(game.players, (game.b, game.a), strict=False):
                cards[player][number - 1] = TrfRound(
                    None if match.is_open else game.kind,
                    scored[player].points if scored else 0.0,
                    numbers[opponent] if opponent else 0,
                    player == game.a,
                    match is odd_one_out,
                )
    is_official = any(person.official_rating or person.federation_id for person in people)
    ranked, players = {player: rank for rank, player in enumerate(state.placings, 1)}, []
    for person in people:
        own = state.rating_figures(person.id)[0]
        rating = person.official_rating if is_official else whole(own or 0)
        players.append(
            TrfPlayer(person, rating, ranked.get(person.id, len(listed)), cards[person.id])
        )
    apart = [(numbers[a], numbers[b]) for a, b in sorted(state.apart) if {a, b} <= numbers.keys()]
    settings = {**(state.stage.settings if state.stage else {}), **state.settings}
    rounds, first_side = int(settings.get("rounds") or 0), settings.get("first_side", "")
    system = state.system
    about = TrfEvent(state.event, system.label, days, rounds, first_side, apart, system.trf_type)
    return trf_out.to_trf(about, players)


def trf_gaps(state: EventState) -> list[str]:
    """Return a sentence for each thing that a federation will miss in the event's report."""
    people, gaps = _reported(state), []
    if not state.event.arbiter:
        gaps.append(tr("The report names no arbiter."))
    if without_id := [person for person in people if not person.federation_id]:
        gaps.append(tr("These players have no federation ID: {names}", names=_some(without_id)))
    if unspelt := [person for person in people if not latin_name(person)]:
        text = tr("These names have no Latin spelling, so the report numbers them: {names}")
        gaps.append(text.format(names=_some(unspelt)))
    return gaps


def _some(people: list[Player]) -> str:
    names = list_text(person.name for person in people[:_MOST_NAMES])
    return f"{names}… ({len(people)})" if len(people) > _MOST_NAMES else names


def _reported(state: EventState) -> list[Player]:
    """Return the report's players in order of start number."""
    listed = (p for p in state.entrants if p in state.placings or p in state.by_player)
    return [state.ratings.roster.players[player] for player in listed]


def _pairing_bye(state: EventState, matches: list[Match]) -> Match | None:
    """Return the round's bye for the odd one out, as against points asked for or given by hand."""
    for match in matches:
        if match.is_bye and match.game.result == 1:
            entrant = state.entrants[match.game.a]
            was_given = match.fixture and match.fixture.by_hand
            was_away = match.round < entrant.first_round or match.round in dict(entrant.byes)
            if not (was_given or was_away):
                return match
    return None


def _in_rounds(state: EventState) -> dict[int, list[Match]]:
    """Where the event has no rounds, a game comes right after its players' earlier ones."""
    latest: dict[int, int] = defaultdict(int)
    by_round = defaultdict(list)
    for match in state.matches:
        if match.game.id or match.is_open or match.is_walkover:
            number = match.round if state.has_rounds else 1 + max(latest[p] for p in match.players)
            latest.update(dict.fromkeys(match.players, number))
            by_round[number].append(match)
    return by_round
