"""What a tournament file says beyond its games, kept so that the event can go on here."""

from collections.abc import Iterable, Mapping

from elo_desk.base.limits import MAX_NAME_LENGTH
from elo_desk.base.records import Entrant, Stage
from elo_desk.club.core.action import Action
from elo_desk.club.events.state import EventState
from elo_desk.competition.match import planned


def adopt(
    action: Action,
    event_id: int,
    numbers: Mapping[int, int],
    settings: Mapping[str, str] = {},
    details: Mapping[str, str] = {},
    absences: Iterable[tuple[int, int]] = (),
    unplayed: Iterable[tuple[int, int, int]] = (),
) -> None:
    """Store the file's details once its games have been added. Doing it again changes nothing.

    `numbers` are start numbers by player, `absences` a round and a player each, and `unplayed`
    a round and two players. What the organizer has set here is kept.
    """
    event = action.contents.events[event_id]
    state = EventState(action.ratings(event.ladder), event_id)
    given = {
        key: text[:MAX_NAME_LENGTH] for key, text in details.items() if not getattr(event, key)
    }
    action.update(event, event._replace(**given))  # type: ignore[arg-type]
    stage = state.stage or action.add(Stage(0, event_id, "", arranged=True))
    if not stage.system:
        stage = action.update(stage, stage._replace(settings={**stage.settings, **settings}))
    if state.is_too_large or state.in_teams:  # it cannot go on from this file
        return

    coming = [(number, player) for number, player in absences if number > state.last_round]
    before, after, new = [], [], []
    for player, seed in numbers.items():
        old = state.entries.get(player, [None])[0]
        entry = old or Entrant(0, event_id, player, stage_number=stage.number)
        byes = dict(entry.byes) | {number: 0.0 for number, absent in coming if absent == player}
        entry = entry._replace(seed=seed, byes=tuple(sorted(byes.items())))
        if old:
            before.append(old)
            after.append(entry)
        else:
            new.append(entry)
    action.update_all(before, after)
    action.add_all(new)

    boards = {n: sum(not match.is_bye for match in own) for n, own in state.rounds.items()}
    fixtures = []
    for number, a, b in unplayed:
        if state.seats.isdisjoint({(number, a), (number, b)}):
            boards[number] = boards.get(number, 0) + 1
            fixtures.append(
                planned(number, [a], [b])._replace(stage=stage.id, number=boards[number])
            )
    action.add_all(fixtures)
