"""Who takes part in an event: checking in, absences, byes, groups and line-ups."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Attendance, Membership, Player, Start
from elo_desk.base.records.events import Presence
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.text import checked_text
from elo_desk.club.edits import players
from elo_desk.club.events.editor import Editing, act_on
from elo_desk.club.events.lookup import latest_first, paired_events
from elo_desk.club.events.state import EventState
from elo_desk.competition.close_games import next_opponents
from elo_desk.competition.systems.close import contenders


def check_in(
    club: Club, event: int, who: Collection[int], present: bool = True, day: date | None = None
) -> Outcome:
    """With a `day`, it also goes into the record of attendance."""

    def work(editing: Editing) -> None:
        state = editing.state
        if present:
            editing.change_entries({p: {"present": True, "withdrawn": False} for p in who})
            unmarked = list(who)
        else:
            # A tick made by mistake leaves no trace.
            placed = {p for p, own in state.entries.items() if any(e.seed for e in own)}
            strays = {*who} - state.by_player.keys() - placed
            editing.action.delete(*(entry for p in strays for entry in state.entries.get(p, [])))
            editing.change_entries(
                {player: {"present": False} for player in sorted({*who} - strays)}
            )
            unmarked = [p for p in strays if day and state.presence(p, day) is Presence.PRESENT]
        if day:
            mark(editing.action, unmarked, day, Presence.PRESENT if present else None)

    return act_on(club, event, tr_later("Check in") if present else tr_later("Check out"), work)


def mark(action: Action, who: Iterable[int], day: date, presence: Presence | None) -> None:
    survivor, who = action.contents.roster.survivor, set(who)
    rows = [
        a for a in action.contents.attendance.values() if a.day == day and survivor(a.player) in who
    ]
    if presence is None:
        action.delete(*rows)
    else:
        action.update_all(rows, [row._replace(presence=presence) for row in rows])
        new = who - {survivor(row.player) for row in rows}
        action.add_all([Attendance(0, player, day, presence) for player in sorted(new)])


def set_presence(
    club: Club, event: int, player: int, day: date, presence: Presence | None
) -> Outcome:
    """Why someone is away on a day, past or to come. For the day in hand it also unticks them."""

    def work(editing: Editing) -> None:
        state = editing.state
        mark(editing.action, [player], day, presence)
        is_current = (state.round_day(state.last_round) or day) <= day <= date.today()
        if presence and (is_current or player not in state.entrants):
            editing.change_entries(
                {player: {"present": is_current and presence is Presence.PRESENT}}
            )

    return act_on(club, event, tr_later("Change attendance"), work)


def add_guest(
    club: Club, event: int, name: str, rating: float | None = None, group: str = ""
) -> Outcome:
    def work(editing: Editing) -> None:
        guest = editing.action.add(players.checked(Player(0, name, membership=Membership.GUEST)))
        players.set_starts(editing.action, [Start(0, editing.state.ladder.id, guest.id, rating)])
        editing.change_entries({guest.id: {"group": checked_text(group, "group")}})

    return act_on(club, event, tr_later("Add guest"), work)


def withdraw(club: Club, event: int, player: int, withdrawn: bool = True) -> Outcome:
    """Their results stay. They are not paired again, and go into no later bracket or cycle."""
    change = {player: {"withdrawn": withdrawn, "present": not withdrawn}}
    title = tr_later("Withdraw") if withdrawn else tr_later("Check in")
    return act_on(club, event, title, lambda editing: editing.change_entries(change))


def request_bye(club: Club, event: int, player: int, wanted: bool = True) -> Outcome:
    """A half-point bye in the next round."""
    return act_on(club, event, tr_later("Request bye"), lambda e: ask_for_bye(e, player, wanted))


def ask_for_bye(editing: Editing, player: int, wanted: bool = True) -> None:
    state, number = editing.state, editing.state.last_round + 1
    if not state.system.takes_byes:
        raise Refusal(tr("This competition has no byes on request."))
    byes = [
        bye for entry in state.entries.get(player, []) for bye in entry.byes if bye[0] != number
    ]
    editing.change_entries({player: {"byes": (*byes, *[(number, 0.5)] * wanted)}})


def missed_rounds(state: EventState, player: int) -> list[int]:
    """Those before the player's first."""
    first = min((m.round for m in state.by_player.get(player, ())), default=state.last_round + 1)
    return list(range(1, first))


def give_late_points(club: Club, event: int, player: int, points: float, day: date) -> Outcome:
    """A latecomer's points in all, as byes in the rounds that they missed."""

    def work(editing: Editing) -> None:
        rounds = missed_rounds(editing.state, player)
        if points % 0.5 or not 0 < points <= len(rounds):
            message = tr("Give whole or half points, at most one for each round missed.")
            raise Refusal(message, "points")
        whole = max(0, int(2 * points) - len(rounds))
        shares = [1.0] * whole + [0.5] * int(2 * (points - whole))
        editing.change_entries({player: {}})
        byes = [(n, player, own) for n, own in zip(rounds, shares, strict=False)]
        editing.give_byes(byes, day, by_hand=True)

    return act_on(club, event, tr_later("Give points"), work)


def arrange(club: Club, event: int, groups: Mapping[str, Sequence[int]]) -> Outcome:
    """Groups, seeds or line-ups by hand, in the order given. Without groups, the one name is ""."""
    return act_on(club, event, tr_later("Arrange players"), lambda e: put_in_groups(e, groups))


def put_in_groups(editing: Editing, groups: Mapping[str, Sequence[int]]) -> None:
    state = editing.state
    names = [checked_text(name, "group") if state.system.grouped else "" for name in groups]
    if state.system.grouped and len(set(names) - {""}) < len(names):
        raise Refusal(tr("Give each group a name of its own."), "group")
    places = {p: name for name, group in zip(names, groups.values(), strict=True) for p in group}
    if len(places) < sum(map(len, groups.values())):
        raise Refusal(tr("A player can be in one group only."), "group")
    if state.system.scheduled and state.fixtures:
        drawn = [[p for p in group if p in state.by_player] for group in groups.values()]
        before = [
            [p for p in g if p in state.by_player] for g in state.system.draw_groups(state).values()
        ]
        if list(map(sorted, filter(None, drawn))) != list(map(sorted, filter(None, before))):
            raise Refusal(
                tr("The games have been paired. Take them back first, or swap two players.")
            )
    entering = {"present": True} if state.system.scheduled and not state.fixtures else {}
    left_out = {p: {"seed": 0, "group": "", "present": False} for p in state.entries}
    editing.change_entries(
        left_out
        | {
            p: {"seed": n, "group": name, **entering}
            for n, (p, name) in enumerate(places.items(), 1)
        }
    )
    editing.action.update(editing.stage, editing.stage._replace(arranged=True))


def last_time(state: EventState) -> list[int]:
    """Who came to the round before in a season, to the latest other event, or on the latest day."""
    ratings = state.ratings
    came = {player for number, player in state.seats if number == state.last_round}
    if not (came and state.system.takes_absences):
        others = (event for event in paired_events(ratings) if event.id != state.event.id)
        lists = (EventState(ratings, event.id).entries for event in latest_first(ratings, others))
        came = set(next(filter(None, lists), ()))
    if not came and ratings.last_day:
        games = map(ratings.game_at, ratings.positions_on(ratings.last_day))
        came = {player for game in games for player in game.players}
    return sorted(filter(ratings.roster.can_play, came))


def suggested_opponents(state: EventState, player: int, day: date) -> list[int]:
    """Whom to play next, the best first: among those free, or else among all who are here."""
    everyone, past = contenders(state, (state.free - {player} or state.here) | {player}, day)
    return next_opponents(next(one for one in everyone if one.id == player), everyone, past)
