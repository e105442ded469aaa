"""What only the organizer can decide in a bracket. Each decision is stored in its slots."""

from collections.abc import Sequence
from random import SystemRandom

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records.events import Slot
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.competition import bracket
from elo_desk.competition.match import Match
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.teams import slot_of


def keep_stale(club: Club, event: int) -> Outcome:
    """Let the games stand that were played after a result that has since been corrected."""
    return act_on(club, event, tr_later("Keep games as played"), keep_as_played)


def keep_as_played(editor: EventEditor) -> None:
    for match in _stale(editor):
        assert match.fixture
        editor.change_fixtures([match.fixture], slots=bracket.kept_slots(match))


def clear_stale(club: Club, event: int) -> Outcome:
    """Delete the games that rest on a corrected result, so that the right sides can play."""
    return act_on(club, event, tr_later("Delete games"), clear_played)


def clear_played(editor: EventEditor) -> None:
    editor.action.delete(*editor.club.games(match.game.id for match in _stale(editor)))


def _stale(editor: EventEditor) -> list[Match]:
    if not editor.state.stale:
        raise Refusal(tr("No game of this event rests on a corrected result."))
    return editor.state.stale


def forget_kept(editor: EventEditor) -> None:
    """Return a fixture to its sources once the game that was kept is gone."""
    for match in editor.state.every_match:
        fixture = match.fixture
        if fixture and not match.game.id and any(map(bracket.is_kept, fixture.slots)):
            slots = tuple(bracket.as_drawn(s) if bracket.is_kept(s) else s for s in fixture.slots)
            editor.change_fixtures([fixture], slots=slots)


def by_lot(tie: Deadlock) -> list[int]:
    return SystemRandom().sample(tie.competitors, len(tie.sources))


def advance(club: Club, event: int, competitors: Sequence[int]) -> Outcome:
    """Put these through, the best place first, of those who are level in every figure."""
    return act_on(
        club, event, tr_later("Decide who goes on"), lambda e: put_through(e, competitors)
    )


def put_through(editor: EventEditor, competitors: Sequence[int]) -> None:
    state = editor.state
    ties, choices = state.competition.deadlocks(state), dict[str, Slot]()
    for competitor in competitors:
        if not any(competitor in tie.competitors for tie in ties):
            message = tr("{name} is not in a tie for a place in the bracket.")
            raise Refusal(message.format(name=state.name(competitor)))
    for tie in ties:
        if not (own := [competitor for competitor in competitors if competitor in tie.competitors]):
            continue
        if not len(own) == len(set(own)) == len(tie.sources):
            message = tr("Choose {count} of these players, each once: {names}.")
            names = list_text(map(state.name, tie.competitors))
            raise Refusal(message.format(count=len(tie.sources), names=names))
        choices |= {
            source: slot_of([c], source) for source, c in zip(tie.sources, own, strict=True)
        }
    for fixture in state.fixtures:
        if not choices.keys().isdisjoint(slot.source for slot in fixture.slots):
            slots = tuple(choices.get(slot.source, slot) for slot in fixture.slots)
            editor.change_fixtures([fixture], slots=slots)
