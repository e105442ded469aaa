"""Results by fixture, and the organizer's changes to a pairing."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.parsing.scores import with_score
from elo_desk.base.records import Fixture, Game, Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import game_checks
from elo_desk.club.events.editor import Editing, act_on, with_handicap
from elo_desk.club.events.state import EventState
from elo_desk.competition.groups import fit_in
from elo_desk.competition.stage_view import Match, line_up, planned


def _on_fixture(
    club: Club, event: int, fixture_id: int, title: str, work: Callable[[Editing, Match], object]
) -> Outcome:
    """In whichever stage it is."""

    def on_match(action: Action) -> None:
        if fixture_id not in action.contents.fixtures:
            raise Outdated
        stage = action.contents.stages[action.contents.fixtures[fixture_id].stage]
        editing = Editing(club, action, event, stage.number)
        work(editing, editing.state.match(fixture_id))

    return club.act(title, on_match)


def _change(club: Club, event: int, fixture_id: int, title: str, **fields: object) -> Outcome:
    def work(editing: Editing, match: Match) -> None:
        editing.change_fixtures([_unfinished(match)], **fields)

    return _on_fixture(club, event, fixture_id, title, work)


def _change_as_shown(
    club: Club, event: int, fixture_id: int, title: str, change: Callable[[Fixture], Fixture]
) -> Outcome:
    """From then on its sides and handicap follow no rule."""

    def work(editing: Editing, match: Match) -> None:
        fixture, game = _unfinished(match), match.game
        shown = fixture._replace(
            slots=fixture.slots[:: -1 if match.turned else 1],
            handicap=game.handicap,
            handicap_to_b=game.handicap_to_b,
            komi=game.komi,
            by_hand=True,
        )
        editing.action.update(fixture, change(shown))

    return _on_fixture(club, event, fixture_id, title, work)


def _unfinished(match: Match) -> Fixture:
    if match.is_finished or not match.fixture:
        raise Refusal(tr("This board has a result. Clear it first."))
    return match.fixture


def record(
    club: Club, event: int, fixture_id: int, game: Game, sure: Collection[str] = ()
) -> Outcome:
    """`game` is the match's own, with its result filled in. A correction keeps its date."""
    return _on_fixture(
        club, event, fixture_id, tr_later("Record game"), lambda e, m: _record(e, m, game, sure)
    )


def _record(editing: Editing, match: Match, game: Game, sure: Collection[str]) -> None:
    if match.is_bye:
        raise Refusal(tr("This player has no opponent in this round."))
    if match.is_pending:
        raise Refusal(tr("It is not yet known who plays this game."))
    if game.id != match.game.id or line_up(game.teams) != match.line_up:
        raise Outdated
    if not game.id:
        editing.action.add(game_checks.checked(editing.state.ratings, game, sure=sure))
        return
    (before,) = editing.club.games([game.id])
    game = game._replace(day=before.day, place=before.place, uuid=before.uuid)
    editing.action.title = tr_later("Edit game")
    editing.action.update(before, game_checks.checked(editing.state.ratings, game, before, sure))


def set_result(
    club: Club,
    event: int,
    fixture_id: int,
    result: float | None,
    day: date,
    forfeit: bool = False,
    sure: Collection[str] = (),
) -> Outcome:
    """`result` is the first side's, or None where both sides forfeit."""

    def work(editing: Editing, match: Match) -> None:
        game = match.game
        played = Kind.UNRATED if game.kind is Kind.UNRATED else Kind.RATED
        kind = Kind.DOUBLE_FORFEIT if result is None else Kind.FORFEIT if forfeit else played
        if forfeit or (game.kind, game.result) != (kind, result):
            game = with_score(game, None)
        _record(editing, match, game._replace(day=day, kind=kind, result=result or 0.0), sure)

    return _on_fixture(club, event, fixture_id, tr_later("Record game"), work)


def clear_result(club: Club, event: int, fixture_id: int) -> Outcome:
    def work(editing: Editing, match: Match) -> None:
        editing.action.delete(*club.games([match.game.id]))

    return _on_fixture(club, event, fixture_id, tr_later("Delete game"), work)


def remove(club: Club, event: int, fixture_id: int) -> Outcome:
    def work(editing: Editing, match: Match) -> None:
        if _unfinished(match).key:
            raise Refusal(tr("A bracket needs this game. If it is not played, enter a forfeit."))
        editing.take_away([match])

    return _on_fixture(club, event, fixture_id, tr_later("Remove board"), work)


def change_sides(club: Club, event: int, fixture_id: int) -> Outcome:
    """A handicap stays with its player."""

    def turned(fixture: Fixture) -> Fixture:
        to_b = bool(fixture.handicap) and not fixture.handicap_to_b
        return fixture._replace(slots=(*fixture.slots[1:], fixture.slots[0]), handicap_to_b=to_b)

    return _change_as_shown(club, event, fixture_id, tr_later("Change sides"), turned)


def set_handicap(
    club: Club, event: int, fixture_id: int, handicap: int | None, to_b: bool
) -> Outcome:
    def given(fixture: Fixture) -> Fixture:
        return fixture._replace(handicap=handicap, handicap_to_b=bool(handicap and to_b), komi=None)

    return _change_as_shown(club, event, fixture_id, tr_later("Change handicap"), given)


def postpone(
    club: Club, event: int, fixture_id: int, postponed: bool = True, stand_in: float = 0.5
) -> Outcome:
    """It then holds up nothing. Until it is played, a Swiss pairs as if it had that result."""
    title = tr_later("Postpone game") if postponed else tr_later("Resume game")
    return _change(club, event, fixture_id, title, postponed=postponed, stand_in=stand_in)


def set_day(club: Club, event: int, fixture_id: int, day: date | None) -> Outcome:
    return _change(club, event, fixture_id, tr_later("Set the date of a game"), day=day)


def call(club: Club, event: int, fixture_id: int, table: int | None = None) -> Outcome:
    """Out of turn: to a free table, or to that one, whose game goes back into the queue."""

    def work(editing: Editing, match: Match) -> None:
        state, fixture = editing.state, _unfinished(match)
        to = table or next(iter(state.free_tables), 0)
        ousted = [m for m in state.playing if m != match and state.table_number(m) == to]
        if not match.is_open or not (ousted or to in state.free_tables):
            raise Refusal(tr("No table is free for this game."), "table")
        busy = state.at_tables - {
            p for m in state.playing if m in (match, *ousted) for p in m.players
        }
        for player in busy.intersection(match.players):
            raise Refusal(tr("{name} is playing.", name=state.name(player)))
        editing.change_fixtures(list(map(_unfinished, ousted)), table=fixture.table)
        editing.change_fixtures([fixture], table=to, postponed=False)

    return _on_fixture(club, event, fixture_id, tr_later("Call to a table"), work)


def available(state: EventState, number: int) -> dict[int, Match | None]:
    """Who can be moved within a round, and from which match if they have one."""
    rolling = state.system.rolling  # there, a round is only a batch of games
    found: dict[int, Match | None] = dict.fromkeys(state.here)
    for match in [*state.rounds.get(number, ()), *(state.unfinished if rolling else ())]:
        for player in match.players:
            if not match.is_finished and match.fixture:
                found[player] = match
            elif not rolling:
                found.pop(player, None)
    return found


def swap(club: Club, event: int, fixture_id: int, one: int, other: int, day: date) -> Outcome:
    """`one`, in this fixture, changes places with `other`, who may have a game, a bye or neither.

    In a schedule, two who have not yet played change places in all of it, and so their groups.
    """

    def work(editing: Editing, match: Match) -> None:
        state, changes = editing.state, {one: other, other: one}
        own = [m for m in state.matches if not changes.keys().isdisjoint(sum(m.due, m.players))]
        _unfinished(match)
        if state.system.scheduled and not any(each.is_finished for each in own):
            moved = [m for m in state.every_match if not changes.keys().isdisjoint(m.players)]
            places = {p: state.entrants.get(instead) for p, instead in changes.items()}
            editing.change_entries(
                {
                    p: {"seed": e.seed if e else 0, "group": e.group if e else ""}
                    for p, e in places.items()
                }
            )
        else:
            theirs = _place_of(state, match.round, other)
            moved = [match] if theirs in (None, match) else [match, theirs]
            for each in moved:
                _check_may_meet(state, [changes.get(player, player) for player in each.players])
        _check_seated_once(state, changes, {each.round for each in moved})
        for each in moved:
            fixture, survivor = _unfinished(each), state.ratings.roster.survivor
            slots = tuple(
                slot._replace(players=tuple(changes.get(survivor(p), p) for p in slot.players))
                for slot in fixture.slots
            )
            swapped = fixture._replace(slots=slots)
            is_drawn_later = any(slot.source for slot in slots)
            editing.action.update(
                fixture, swapped if is_drawn_later else with_handicap(state, swapped, day)
            )
            if each.game.id:
                editing.change_games({each.game.id: {"a": changes[each.game.a]}})

    return _on_fixture(club, event, fixture_id, tr_later("Swap players"), work)


def _check_seated_once(
    state: EventState, players: Collection[int], rounds: Collection[int]
) -> None:
    """Refuses to move someone whom a merge or a correction has given two places in a round."""
    boards = (m for m in state.matches if m.fixture and not m.key and m.round in rounds)
    seats = Counter((m.round, player) for m in boards for player in m.players if player in players)
    for (number, player), count in seats.items():
        if count > 1 and not state.system.rolling:
            message = tr("{name} has two places in round {round}. Remove one of the boards first.")
            raise Refusal(message.format(name=state.name(player), round=number))


def pair_by_hand(club: Club, event: int, sides: Sequence[Sequence[int]], day: date) -> Outcome:
    """Any open game or bye that these players have in that round is taken back."""

    def work(editing: Editing) -> None:
        players = [player for team in sides for player in team]
        state = editing.state
        game_checks.check_players(state.ratings, Game(0, 0, day, 0, None, 0).with_teams(sides))
        _check_may_meet(state, players)
        editing.change_entries({p: {"present": True} for p in players if p not in state.here})
        state = editing.state
        number = _hand_round(state, players, day)
        own = [_place_of(state, number, player) for player in players]
        _check_seated_once(state, players, [number])
        editing.take_away({match.fixture: match for match in own if match}.values())
        editing.add_fixtures([planned(number, *sides)], day)

    return act_on(club, event, tr_later("Pair by hand"), work)


def _hand_round(state: EventState, players: Sequence[int], day: date) -> int:
    if state.system.scheduled:
        return fit_in([players], state.seats)[0]
    latest = max(state.last_round, 1)
    if state.unfinished:
        return latest
    is_past = any(match.is_finished for match in state.rounds.get(latest, ()))
    is_new_day = is_past and state.system.takes_absences and state.round_day(latest) != day
    return latest + (is_new_day or not {*players} <= available(state, latest).keys())


def _place_of(state: EventState, number: int, player: int) -> Match | None:
    places = available(state, number)
    if player not in places:
        name = state.name(player)
        raise Refusal(tr("{name} is not free in round {round}.", name=name, round=number))
    return places[player]


def _check_may_meet(state: EventState, players: Sequence[int]) -> None:
    if not state.system.may_meet(state, players):
        raise Refusal(tr("A game between these players would count in no table of this event."))
