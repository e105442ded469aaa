"""Pairing a round, and taking it back."""

from collections.abc import Collection, Mapping
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.editor import Editing, act_on
from elo_desk.club.events.entries import missed_rounds
from elo_desk.competition.protocol import Call, check_enough


def pair_next(
    club: Club, event: int, day: date, absent: Collection[int] = (), nearest: bool = False
) -> Outcome:
    """A new round for whoever is free; for a schedule, every game that has no fixture yet."""

    def work(editing: Editing) -> None:
        if not pair(editing, day, absent, nearest):
            raise Refusal(tr("Everyone who is here has all their games. Check more players in."))

    return act_on(club, event, tr_later("Pair round"), work)


def pair(editing: Editing, day: date, absent: Collection[int] = (), nearest: bool = False) -> bool:
    """Whether there was anything to pair."""
    state, number = editing.state, editing.state.last_round + 1
    if state.system.scheduled:
        return _pair(editing, state.here - {*absent}, number, day, nearest)
    if state.system.rolling:
        editing.take_away(state.abandoned)
        return _pair(editing, state.free - {*absent}, number, day, nearest)
    for match in state.unfinished:
        message = tr(
            "Board {board} of round {round} needs a result first, or to be postponed.",
            board=match.fixture and match.fixture.number,
            round=match.round,
        )
        raise Refusal(message)
    resting = state.resting(number)
    who = state.here - resting.keys() - {*absent}
    check_enough(who)
    _pair(editing, who, number, day, nearest)
    owed = (player for player in resting if resting[player] and (number, player) not in state.seats)
    editing.give_byes([(number, player, resting[player]) for player in sorted(owed)], day)
    return True


def draw_if_begun(editing: Editing, day: date) -> None:
    """A schedule that was begun elsewhere gets its fixtures at once, since its table needs them."""
    state = editing.state
    if state.system.scheduled and not state.fixtures and state.finished:
        pair(editing, day)


def pair_waiting(club: Club, event: int, day: date, nearest: bool = False) -> Outcome:
    """Fill up the latest round with latecomers, whoever sat out, and those left at a board."""

    def work(editing: Editing) -> None:
        state = editing.state
        number, waiting = state.last_round, state.waiting
        check_enough(waiting, 1)
        alone = [m for m in state.rounds[number] if m.is_bye and waiting.issuperset(m.players)]
        editing.take_away(state.abandoned + alone)
        _pair(editing, waiting, number, day, nearest)

    return act_on(club, event, tr_later("Fill up round"), work)


def _pair(editing: Editing, who: Collection[int], number: int, day: date, nearest: bool) -> bool:
    system = editing.state.system
    if not system.rolling:
        _store_draw(editing)
    if points := float(editing.state.settings.get("late_points", 0)):
        state = editing.state
        late = (p for p in who if state.entrants[p].first_round and p not in state.by_player)
        missed = ((n, p, points) for p in sorted(late) for n in missed_rounds(state, p))
        editing.give_byes([bye for bye in missed if bye[0] < number], day)
    state = editing.state
    players = sorted(who) if system.rolling else [p for p in state.entrants if p in who]
    fixtures = system.pair(state, Call(players, number, day, nearest))
    if system.bye_points is None:
        editing.add_fixtures(fixtures, day)
    else:
        editing.add_fixtures([fixture for fixture in fixtures if len(fixture.slots) > 1], day)
        alone = (fixture.slots[0].players[0] for fixture in fixtures if len(fixture.slots) == 1)
        editing.give_byes([(number, player, system.bye_points) for player in alone], day)
    return bool(fixtures)


def _store_draw(editing: Editing) -> None:
    """Seeds and groups stand from now on, whatever becomes of the ratings."""
    state = editing.state
    groups = {p: name for name, group in state.system.draw_groups(state).items() for p in group}
    seeds = {p: seed for seed, p in enumerate((p for p in state.entrants if p in groups), 1)}
    editing.change_entries(
        {p: {"seed": seeds.get(p, 0), "group": groups.get(p, "")} for p in state.entrants}
    )


def undo_round(club: Club, event: int) -> Outcome:
    """Take back the latest round, or a whole schedule. Results already entered stay."""

    def work(editing: Editing) -> None:
        state, whole = editing.state, editing.state.system.scheduled
        latest = [
            m for m in state.every_match if m.fixture and (whole or m.round == state.last_round)
        ]
        gone = [match for match in latest if not match.is_finished]
        if any(match.key and match.is_finished for match in latest):
            gone = []  # a bracket that has begun could not be made again
        elif len(gone) < len(latest):
            gone = [match for match in gone if match.is_open or match.is_walkover or match.key]
        elif whole and not editing.stage.arranged:
            editing.change_entries({player: {"seed": 0, "group": ""} for player in state.entries})
        if not gone:
            raise Refusal(tr("There is nothing to take back: boards with a result stay."))
        editing.take_away(gone)

    return act_on(club, event, tr_later("Take back round"), work)


def set_round_days(club: Club, event: int, days: Mapping[int, date | None]) -> Outcome:
    """The days for which rounds are planned."""

    def work(editing: Editing) -> None:
        fixtures = editing.state.fixtures
        for number, day in days.items():
            editing.change_fixtures([each for each in fixtures if each.round == number], day=day)

    return act_on(club, event, tr_later("Set the dates of rounds"), work)
