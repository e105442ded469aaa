"""Results by fixture, and the organizer's changes to a pairing."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.parsing.scores import with_score
from elo_desk.base.records import Fixture, Game, Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import game_checks
from elo_desk.club.events.editor import EventEditor, act_on, with_handicap
from elo_desk.club.events.state import EventState
from elo_desk.competition.match import Match, meeting, planned
from elo_desk.competition.teams import is_team, slot_of


def _on_fixture(
    club: Club,
    event: int,
    fixture_id: int,
    title: str,
    work: Callable[[EventEditor, Match], object],
) -> Outcome:
    """Run `work` as one action on the fixture's match, in whichever stage that is."""

    def on_match(action: Action) -> None:
        if fixture_id not in action.contents.fixtures:
            raise Outdated
        stage = action.contents.stages[action.contents.fixtures[fixture_id].stage]
        editor = EventEditor(club, action, event, stage.number)
        work(editor, editor.state.match(fixture_id))

    return club.act(title, on_match)


def _change(club: Club, event: int, fixture_id: int, title: str, **fields: object) -> Outcome:
    def work(editor: EventEditor, match: Match) -> None:
        editor.change_fixtures([_unfinished(match)], **fields)

    return _on_fixture(club, event, fixture_id, title, work)


def _change_as_shown(
    club: Club, event: int, fixture_id: int, title: str, change: Callable[[Fixture], Fixture]
) -> Outcome:
    """Change a fixture as it is shown. From then on its sides and handicap follow no rule."""

    def work(editor: EventEditor, match: Match) -> None:
        fixture, game = _unfinished(match), match.game
        shown = fixture._replace(
            slots=fixture.slots[::-1] if match.turned else fixture.slots,
            handicap=game.handicap,
            handicap_to_b=game.handicap_to_b,
            komi=game.komi,
            by_hand=True,
        )
        editor.action.update(fixture, change(shown))

    return _on_fixture(club, event, fixture_id, title, work)


def _unfinished(match: Match) -> Fixture:
    if match.is_finished or not match.fixture:
        raise Refusal(tr("This game has a result. Clear it first."))
    return match.fixture


def record(
    club: Club, event: int, fixture_id: int, game: Game, sure: Collection[str] = ()
) -> Outcome:
    """Store the match's own game with its result filled in. A correction keeps its date."""
    return _on_fixture(
        club, event, fixture_id, tr_later("Record game"), lambda e, m: _record(e, m, game, sure)
    )


def _record(editor: EventEditor, match: Match, game: Game, sure: Collection[str]) -> None:
    if match.is_bye:
        raise Refusal(tr("This player has no opponent in this round."))
    if match.is_pending:
        raise Refusal(tr("It is not yet known who plays this game."))
    if game.id != match.game.id or meeting(editor.state.teams.sides(game.teams)) != match.meeting:
        raise Outdated
    if not game.id:
        editor.action.add(game_checks.checked(editor.state.ratings, game, sure=sure))
        return
    (before,) = editor.club.games([game.id])
    game = game._replace(day=before.day, place=before.place, uuid=before.uuid)
    editor.action.title = tr_later("Edit game")
    editor.action.update(before, game_checks.checked(editor.state.ratings, game, before, sure))


def set_result(
    club: Club,
    event: int,
    fixture_id: int,
    result: float | None,
    day: date,
    forfeit: bool = False,
    sure: Collection[str] = (),
) -> Outcome:
    """Record the first side's result, or with None that both sides forfeit."""

    def work(editor: EventEditor, match: Match) -> None:
        game = match.game
        played = Kind.UNRATED if game.kind is Kind.UNRATED else Kind.RATED
        kind = Kind.DOUBLE_FORFEIT if result is None else Kind.FORFEIT if forfeit else played
        if forfeit or (game.kind, game.result) != (kind, result):
            game = with_score(game, None)
        _record(editor, match, game._replace(day=day, kind=kind, result=result or 0.0), sure)

    return _on_fixture(club, event, fixture_id, tr_later("Record game"), work)


def clear_result(club: Club, event: int, fixture_id: int) -> Outcome:
    def work(editor: EventEditor, match: Match) -> None:
        editor.action.delete(*club.games([match.game.id]))

    return _on_fixture(club, event, fixture_id, tr_later("Delete game"), work)


def remove(club: Club, event: int, fixture_id: int) -> Outcome:
    def work(editor: EventEditor, match: Match) -> None:
        if _unfinished(match).key:
            raise Refusal(tr("A bracket needs this game. If it is not played, enter a forfeit."))
        editor.take_away([match])

    return _on_fixture(club, event, fixture_id, tr_later("Remove pairing"), work)


def change_sides(club: Club, event: int, fixture_id: int) -> Outcome:
    """Change the sides over. A handicap stays with whoever had it."""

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
    """Put a game off, so that it holds up nothing. A Swiss pairs as if it ended `stand_in`."""
    title = tr_later("Postpone game") if postponed else tr_later("Resume game")
    return _change(club, event, fixture_id, title, postponed=postponed, stand_in=stand_in)


def set_day(club: Club, event: int, fixture_id: int, day: date | None) -> Outcome:
    return _change(club, event, fixture_id, tr_later("Set the date of a game"), day=day)


def call(club: Club, event: int, fixture_id: int, table: int | None = None) -> Outcome:
    """Call a game out of turn: to a free table, or to one whose game then queues again."""

    def work(editor: EventEditor, match: Match) -> None:
        state, fixture = editor.state, _unfinished(match)
        to = table or next(iter(state.free_tables), 0)
        ousted = [m for m in state.playing if m != match and state.table_number(m) == to]
        if not match.is_open or not (ousted or to in state.free_tables):
            text = state.competition.say(tr_later("No table is free for this game."))
            raise Refusal(text, "table")
        freed = (m.competitors for m in state.playing if m in (match, *ousted))
        for competitor in state.busy.difference(*freed).intersection(match.competitors):
            raise Refusal(tr("{name} is playing.", name=state.name(competitor)))
        editor.change_fixtures(list(map(_unfinished, ousted)), table=fixture.table)
        editor.change_fixtures([fixture], table=to, postponed=False)

    return _on_fixture(club, event, fixture_id, tr_later("Call now"), work)


def swap(club: Club, event: int, fixture_id: int, one: int, other: int, day: date) -> Outcome:
    """Let `one`, in this fixture, change places with `other`, who has a game, a bye or neither.

    In a schedule, two who have not yet played change places in all of it, and so their groups.
    """

    def work(editor: EventEditor, match: Match) -> None:
        state, instead = editor.state, {one: other, other: one}
        _unfinished(match)
        has_played = any(instead.keys() & sum(m.due, m.competitors) for m in state.finished)
        if state.pacing.is_drawn(state) and not has_played:
            moved = [m for m in state.every_match if instead.keys() & m.competitors]
            _swap_entries(editor, instead)
        elif match.key:
            _swap_lines(editor, (match, one), (_place_of(state, match.round, other), other))
            return
        else:
            theirs = _place_of(state, match.round, other)
            moved = [match] if theirs in (None, match) else [match, theirs]
            for each in moved:
                _check_may_meet(state, [instead.get(c, c) for c in each.competitors])
        _check_seated_once(state, instead, {each.round for each in moved})
        for each in moved:
            _reseat(editor, state, each, instead, day)

    return _on_fixture(club, event, fixture_id, tr_later("Swap players"), work)


def _swap_lines(editor: EventEditor, *two: tuple[Match | None, int]) -> None:
    """Swap two lines of a bracket, each with the earlier games that lead to it."""
    state, places = editor.state, []
    for match, competitor in two:
        is_unplayed = match and match.key and len(state.ties[match.key]) == 1 and not match.is_bye
        if match and is_unplayed:
            side = match.side_of(competitor)
            places.append((_unfinished(match), 1 - side if match.turned else side))
    if len(places) < 2 or len({fixture.key.partition(".")[0] for fixture, _ in places}) > 1:
        raise Refusal(tr("Both must have a game to come in this round of the bracket."))
    slots = {fixture.id: list(fixture.slots) for fixture, _ in places}
    for (fixture, side), (theirs, their_side) in zip(places, places[::-1], strict=True):
        slots[fixture.id][side] = theirs.slots[their_side]
    for fixture in dict.fromkeys(fixture for fixture, _ in places):
        editor.action.update(fixture, fixture._replace(slots=tuple(slots[fixture.id])))


def _swap_entries(editor: EventEditor, instead: Mapping[int, int]) -> None:
    changes: dict[int, dict[str, object]] = {}
    for competitor, other in instead.items():
        entry = editor.state.entered.get(other)
        changes[competitor] = {
            "seed": entry.seed if entry else 0,
            "group": entry.group if entry else "",
        }
    editor.change_entries(changes)


def _reseat(
    editor: EventEditor, state: EventState, match: Match, instead: Mapping[int, int], day: date
) -> None:
    fixture = _unfinished(match)
    slots = tuple(
        slot_of((instead.get(each, each) for each in state.teams.of_slot(slot)), slot.source)
        for slot in fixture.slots
    )
    swapped = fixture._replace(slots=slots)
    is_drawn_later = any(slot.source for slot in slots)
    editor.action.update(fixture, swapped if is_drawn_later else with_handicap(state, swapped, day))
    if match.game.id:  # a bye
        player = state.teams.members(instead[match.competitors[0]])[0]
        editor.change_games({match.game.id: {"a": player}})


def _check_seated_once(state: EventState, who: Collection[int], rounds: Collection[int]) -> None:
    """Refuse to move someone whom a merge or a correction has given two places in a round."""
    boards = (m for m in state.matches if m.fixture and not m.key and m.round in rounds)
    seats = Counter((m.round, each) for m in boards for each in m.competitors if each in who)
    for (number, competitor), count in seats.items():
        if count > 1 and state.pacing.has_strict_rounds:
            message = tr("{name} has two places in round {round}. Remove one of the games first.")
            raise Refusal(message.format(name=state.name(competitor), round=number))


def pair_by_hand(club: Club, event: int, sides: Sequence[Sequence[int]], day: date) -> Outcome:
    """Pair these competitors. Any open game or bye that they have in that round is taken back."""

    def work(editor: EventEditor) -> None:
        state, who = editor.state, [competitor for party in sides for competitor in party]
        _check_pairing(state, sides, day)
        _check_may_meet(state, who)
        editor.change_entries({each: {"present": True} for each in who if each not in state.here})
        state = editor.state
        number = state.pacing.round_by_hand(state, who, day)
        own = [_place_of(state, number, each) for each in who]
        _check_seated_once(state, who, [number])
        editor.take_away({match.fixture: match for match in own if match}.values())
        editor.add_fixtures([planned(number, *sides)], day)

    return act_on(club, event, tr_later("Pair by hand"), work)


def _check_pairing(state: EventState, sides: Sequence[Sequence[int]], day: date) -> None:
    """Refuse a pairing whose result could not be recorded."""
    if any(is_team(c) and c not in state.teams.records for party in sides for c in party):
        raise Outdated
    game = Game(0, 0, day, 0, None, 0, kind=Kind.DOUBLE_FORFEIT)  # which needs no score
    game = game.with_teams(list(map(state.teams.players, sides)))
    game_checks.check_players(state.ratings, game)
    if objection := state.competition.objection(state, game):
        raise Refusal(objection)


def _place_of(state: EventState, number: int, competitor: int) -> Match | None:
    places = state.pacing.movable(state, number)
    if competitor not in places:
        name = state.name(competitor)
        raise Refusal(tr("{name} is not free in round {round}.", name=name, round=number))
    return places[competitor]


def _check_may_meet(state: EventState, competitors: Sequence[int]) -> None:
    if not state.competition.may_meet(state, competitors):
        raise Refusal(tr("A game between these players would count in no table of this event."))
