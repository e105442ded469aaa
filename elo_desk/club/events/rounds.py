"""Pairing a round, and taking it back."""

from collections.abc import Collection, Mapping
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events import teams
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.competition.pacing import Bye, Call, check_enough


def pair_next(
    club: Club, event: int, day: date, absent: Collection[int] = (), nearest: bool = False
) -> Outcome:
    """Pair a new round for whoever is free; in a schedule, every game that has no fixture yet."""

    def work(editor: EventEditor) -> None:
        if not pair(editor, day, absent, nearest):
            raise Refusal(tr("Everyone who is here has all their games. Check more players in."))

    return act_on(club, event, tr_later("Pair round"), work)


def pair(
    editor: EventEditor, day: date, absent: Collection[int] = (), nearest: bool = False
) -> bool:
    """Make the next pairing, and tell whether there was anything to pair."""
    teams.pair_up_the_rest(editor, day, absent)
    state = editor.state
    turn = state.pacing.next_turn(state, {*absent, *state.pacing.away(state, day)})
    editor.take_away(turn.taken_back)
    has_paired = _pair(editor, turn.competitors, state.last_round + 1, day, nearest)
    editor.give_byes(turn.byes, day)
    return has_paired


def draw_if_begun(editor: EventEditor, day: date) -> None:
    """Give a schedule that was begun elsewhere its fixtures at once, as its table needs them."""
    if editor.state.pacing.awaits_draw(editor.state):
        pair(editor, day)


def pair_waiting(club: Club, event: int, day: date, nearest: bool = False) -> Outcome:
    """Fill up the latest round with latecomers, whoever sat out, and those left at a board."""

    def work(editor: EventEditor) -> None:
        state = editor.state
        number, waiting = (
            state.last_round,
            state.pacing.waiting(state) - state.pacing.away(state, day),
        )
        check_enough(waiting, 1)
        byes = [m for m in state.rounds[number] if m.is_bye and waiting.issuperset(m.competitors)]
        editor.take_away(state.abandoned + byes)
        _pair(editor, waiting, number, day, nearest)

    return act_on(club, event, tr_later("Fill up round"), work)


def _pair(editor: EventEditor, who: Collection[int], number: int, day: date, nearest: bool) -> bool:
    competition, pacing = editor.state.competition, editor.state.pacing
    if competition.arrangement:
        _store_draw(editor)
    editor.give_byes(pacing.byes_owed(editor.state, who, number), day)
    state = editor.state
    in_order = [each for each in state.entrants if each in who]
    fixtures = competition.pair(state, Call(in_order, number, day, nearest))
    if pacing.bye_points is None:
        editor.add_fixtures(fixtures, day)
    else:
        editor.add_fixtures([fixture for fixture in fixtures if len(fixture.slots) > 1], day)
        alone = (state.teams.of_slot(f.slots[0])[0] for f in fixtures if len(f.slots) == 1)
        editor.give_byes([Bye(number, each, pacing.bye_points) for each in alone], day)
    return bool(fixtures)


def _store_draw(editor: EventEditor) -> None:
    """Fix the seeds and groups, so that they stand whatever becomes of the ratings."""
    state = editor.state
    drawn = state.competition.draw_groups(state)
    groups = {each: name for name, group in drawn.items() for each in group}
    seeds = {each: n for n, each in enumerate((c for c in state.entrants if c in groups), 1)}
    editor.change_entries(
        {
            each: {"seed": seeds.get(each, 0), "group": groups.get(each, "")}
            for each in state.entrants
        }
    )


def undo_round(club: Club, event: int) -> Outcome:
    """Take back the latest round, or a whole schedule. Results already entered stay."""

    def work(editor: EventEditor) -> None:
        state = editor.state
        latest = state.pacing.latest_pairing(state)
        gone = [match for match in latest if not match.is_finished]
        if any(match.key and match.is_finished for match in latest):
            gone = []  # a bracket that has begun could not be made again
        elif len(gone) < len(latest):
            gone = [match for match in gone if match.is_open or match.is_walkover or match.key]
        elif state.pacing.is_drawn(state) and not editor.stage.arranged:
            editor.change_entries({each: {"seed": 0, "group": ""} for each in state.entries})
        if not gone:
            raise Refusal(tr("There is nothing to take back: games with a result stay."))
        editor.take_away(gone)

    return act_on(club, event, tr_later("Take back round"), work)


def set_round_days(club: Club, event: int, days: Mapping[int, date | None]) -> Outcome:
    """Set the days for which rounds are planned."""

    def work(editor: EventEditor) -> None:
        fixtures = editor.state.fixtures
        for number, day in days.items():
            editor.change_fixtures([each for each in fixtures if each.round == number], day=day)

    return act_on(club, event, tr_later("Set the dates of rounds"), work)
