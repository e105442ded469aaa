"""An event as a TRF file, which is what federations take."""

from collections import defaultdict
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import list_text, tr
from elo_desk.base.numbers import whole
from elo_desk.base.records import Player
from elo_desk.base.records.players import RATING_FIELDS
from elo_desk.club.core.club import Club
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.table_files import check_target
from elo_desk.competition.match import Match, day_of
from elo_desk.formats import trf_out
from elo_desk.formats.trf_names import latin_name
from elo_desk.formats.trf_out import TrfEvent, TrfPlayer, TrfRound

_MOST_NAMES = 5  # in a message


def save_trf(club: Club, state: EventState, path: Path) -> None:
    check_target(club, path)
    text = trf_text(state)
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


def trf_text(state: EventState) -> str:
    """Write the report. Start numbers are the seeds."""
    if state.in_teams or any(len(match.competitors) > 2 for match in state.matches):
        raise Refusal(tr("A TRF file holds only games of one against one."))
    people, by_round = _reported(state), _in_rounds(state)
    numbers = {person.id: number for number, person in enumerate(people, 1)}
    trf_out.check_size(len(people), count := max(by_round, default=0))
    cards = _cards(state, numbers, by_round)
    ratings = _ratings(state, people)
    ranked = {player: rank for rank, player in enumerate(state.placings, 1)}
    players = [
        TrfPlayer(p, ratings[p.id], ranked.get(p.id, len(people)), cards[p.id]) for p in people
    ]
    days = [day_of(by_round.get(number, [])) for number in range(1, count + 1)]
    apart = [(numbers[a], numbers[b]) for a, b in sorted(state.apart) if {a, b} <= numbers.keys()]
    settings = {**(state.stage.settings if state.stage else {}), **state.settings}
    rounds, first_side = int(settings.get("rounds") or 0), settings.get("first_side", "")
    label, code = state.competition.label, state.competition.trf_type
    about = TrfEvent(state.event, label, days, rounds, first_side, apart, code)
    return trf_out.to_trf(about, players)


def _ratings(state: EventState, people: list[Player]) -> dict[int, int | None]:
    """Return FIDE's ratings if anyone has one, or else the national ones, or the club's."""
    kept = state.official_ratings
    for field in RATING_FIELDS:
        if any((found := {each.id: getattr(kept[each.id], field) for each in people}).values()):
            return found
    if any(person.federation_id for person in people):  # where a club's rating would mislead
        return dict.fromkeys(person.id for person in people)
    return {person.id: whole(state.rating_figures(person.id).before or 0) for person in people}


def _cards(
    state: EventState, numbers: dict[int, int], by_round: dict[int, list[Match]]
) -> dict[int, list[TrfRound]]:
    """Return each player's rounds."""
    cards = {player: [TrfRound()] * max(by_round, default=0) for player in numbers}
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
    return cards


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
    listed = (p for p in state.entrants if p in state.placings or p in state.by_competitor)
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
    """Sort the games into rounds. In an event without, each follows its players' earlier ones."""
    latest: dict[int, int] = defaultdict(int)
    by_round = defaultdict(list)
    for match in state.matches:
        if match.game.id or match.is_open or match.is_walkover:
            number = (
                match.round if state.has_rounds else 1 + max(latest[p] for p in match.competitors)
            )
            latest.update(dict.fromkeys(match.competitors, number))
            by_round[number].append(match)
    return by_round
