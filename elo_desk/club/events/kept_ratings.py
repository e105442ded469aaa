"""An event keeps the official ratings that it began with, whatever becomes of the players' own."""

from collections.abc import Iterator, Sequence

from elo_desk.base.language import tr_later
from elo_desk.base.records import Entrant, Fixture, Game, KeptRating, Player, Team
from elo_desk.base.records.players import RATING_FIELDS
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.players import check_rating
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.lookup import records_of
from elo_desk.club.events.state import EventState

_Seat = tuple[int, int, int]  # event, stage number and player


def keep_ratings(club: Club, action: Action) -> None:
    """End an action by storing the ratings of everyone in a stage that has begun.

    An event from before ratings were kept gets them when a player's are about to change.
    """
    contents, events = action.contents, _concerned(action)
    # Reversing a logged action may bring back a row whose event or player has gone since.
    rows = contents.kept_ratings.values()
    gone = [r for r in rows if r.event not in contents.events or r.player not in contents.players]
    action.delete(*gone)
    contents, lacking, begun = action.contents, [], set()
    for state in _begun(contents, events):
        begun.add((state.event.id, state.stage_number))
        lacking += [row for row in state.official_ratings.values() if not row.id]
    earlier = _kept_before(club.contents, {row.event for row in lacking}, contents)
    rows = contents.kept_ratings.values()
    # A stage whose pairing is taken back begins afresh.
    action.delete(
        *(r for r in rows if r.event in events and (r.event, r.stage_number) not in begun)
    )
    action.add_all([earlier.get((r.event, r.stage_number, r.player), r) for r in lacking])


def _concerned(action: Action) -> set[int]:
    """Return the events that the action has touched, or all if anybody's ratings may be others."""
    contents, events = action.contents, set[int]()
    for step in action.steps:
        if step.table is Player:
            fields = (*RATING_FIELDS, "merged_into")
            pairs = zip(step.before, step.after, strict=False)
            if any(getattr(old, f) != getattr(new, f) for old, new in pairs for f in fields):
                return set(contents.events)
        elif step.table in (Game, Entrant, Team, KeptRating):
            events.update(row.event for side in step for row in side)
        elif step.table is Fixture:
            stages = {row.stage for side in step for row in side} & contents.stages.keys()
            events.update(contents.stages[stage].event for stage in stages)
    return events


def _begun(contents: Contents, events: set[int]) -> Iterator[EventState]:
    own = [event for event in contents.events.values() if event.id in events]
    ladders = {ladder: Ratings(contents, ladder) for ladder in {event.ladder for event in own}}
    for event in own:
        for number in [stage.number for stage in records_of(contents, event.id).stages] or [1]:
            if (state := EventState(ladders[event.ladder], event.id, number)).has_begun:
                yield state


def _kept_before(before: Contents, events: set[int], now: Contents) -> dict[_Seat, KeptRating]:
    """Return the ratings that those events had before the action, for the players of now."""
    found = {}
    for state in _begun(before, events):
        own = [row for p, row in state.official_ratings.items() if p in now.players]
        for row in sorted(own, key=lambda row: row.official_rating or row.national_rating or 0):
            player = now.roster.survivor(row.player)
            if not now.players[player].is_anonymized:
                found[row.event, row.stage_number, player] = row._replace(id=0, player=player)
    return found


def correct(club: Club, event: int, stage_number: int, rows: Sequence[KeptRating]) -> Outcome:
    """Put right the ratings that a stage has kept. Seeds that are fixed stay."""

    def work(action: Action) -> None:
        state = EventEditor(club, action, event, stage_number).state
        survivor = action.contents.roster.survivor
        for row in rows:
            for field in RATING_FIELDS:
                check_rating(getattr(row, field), field)
            own = [
                old
                for old in state.records.kept_ratings
                if (old.stage_number, survivor(old.player)) == (stage_number, survivor(row.player))
            ]
            action.update_all(own, [row._replace(id=old.id, player=old.player) for old in own])
            if not own:
                action.add(row)

    return club.act(tr_later("Correct official ratings"), work)
