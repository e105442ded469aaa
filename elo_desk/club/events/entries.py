"""Who takes part in an event: ticks, guests, latecomers, groups and line-ups."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Membership, Player, Start
from elo_desk.base.records.events import Presence
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.text import checked_text
from elo_desk.club.edits import players
from elo_desk.club.events.attendance import mark
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.club.events.state import EventState
from elo_desk.competition.pacing import Bye, missed_rounds
from elo_desk.competition.teams import is_team


def check_in(
    club: Club, event: int, who: Collection[int], present: bool = True, day: date | None = None
) -> Outcome:
    """Tick or untick competitors, or players for their teams. A `day` also notes attendance."""
    title, step = (
        (tr_later("Check in"), _check_in) if present else (tr_later("Check out"), _check_out)
    )
    return act_on(club, event, title, lambda editor: step(editor, who, day))


def _check_in(editor: EventEditor, who: Collection[int], day: date | None) -> None:
    state = editor.state
    competitors = map(state.teams.of_player, who)
    editor.change_entries({each: {"present": True, "withdrawn": False} for each in competitors})
    if day:
        fielded = (player for each in who for player in state.line_up((each,), day))
        mark(editor.action, fielded, day, Presence.PRESENT)


def _check_out(editor: EventEditor, who: Collection[int], day: date | None) -> None:
    """Untick them. A squad stays when one of its members leaves, and plays on without them."""
    state, teams = editor.state, editor.state.teams
    of_squads = {
        each for each in who if not is_team(each) and teams.is_squad(teams.of_player(each))
    }
    strays = _untick(editor, {teams.of_player(each) for each in who if each not in of_squads})
    if day:
        noted = (each for each in strays if state.presence(each, day) is Presence.PRESENT)
        mark(editor.action, teams.players(noted), day, None)
        mark(editor.action, of_squads, day, Presence.EXCUSED)


def _untick(editor: EventEditor, competitors: set[int]) -> set[int]:
    """Untick them, and return those with no game or seed: such a tick leaves no trace."""
    state = editor.state
    seeded = {each for each, own in state.entries.items() if any(entry.seed for entry in own)}
    strays = competitors - state.by_competitor.keys() - seeded
    editor.action.delete(*(entry for each in strays for entry in state.entries.get(each, [])))
    editor.change_entries({each: {"present": False} for each in sorted(competitors - strays)})
    return strays


def add_guest(
    club: Club,
    event: int,
    name: str,
    rating: float | None = None,
    group: str = "",
    day: date | None = None,
) -> Outcome:
    def work(editor: EventEditor) -> None:
        guest = editor.action.add(players.checked(Player(0, name, membership=Membership.GUEST)))
        players.set_starts(editor.action, [Start(0, editor.state.ladder.id, guest.id, rating)])
        editor.change_entries({guest.id: {"group": checked_text(group, "group")}})
        _check_in(editor, [guest.id], day)

    return act_on(club, event, tr_later("Add guest"), work)


def withdraw(club: Club, event: int, competitor: int, withdrawn: bool = True) -> Outcome:
    """Keep someone out of all later rounds, brackets and cycles. Their results stay."""
    change = {competitor: {"withdrawn": withdrawn, "present": not withdrawn}}
    title = tr_later("Withdraw") if withdrawn else tr_later("Check in")
    return act_on(club, event, title, lambda editor: editor.change_entries(change))


def give_late_points(club: Club, event: int, competitor: int, points: float, day: date) -> Outcome:
    """Give a latecomer that many points in all, as byes in the rounds that they missed."""

    def work(editor: EventEditor) -> None:
        rounds = missed_rounds(editor.state, competitor)
        if points % 0.5 or not 0 < points <= len(rounds):
            message = tr("Give whole or half points, at most one for each round missed.")
            raise Refusal(message, "points")
        whole = max(0, int(2 * points) - len(rounds))
        shares = [1.0] * whole + [0.5] * int(2 * (points - whole))
        editor.change_entries({competitor: {}})
        byes = [Bye(n, competitor, own) for n, own in zip(rounds, shares, strict=False)]
        editor.give_byes(byes, day, by_hand=True)

    return act_on(club, event, tr_later("Give points"), work)


def arrange(club: Club, event: int, groups: Mapping[str, Sequence[int]]) -> Outcome:
    return act_on(club, event, tr_later("Arrange players"), lambda e: put_in_groups(e, groups))


def put_in_groups(editor: EventEditor, groups: Mapping[str, Sequence[int]]) -> None:
    """Set groups, seeds or line-ups by hand, in the order given. A list of seeds is named ""."""
    state = editor.state
    group_of = _checked_groups(state, groups)
    placed = set().union(*state.competition.draw_groups(state).values())
    changes: dict[int, dict[str, object]] = {
        each: {"seed": 0, "group": "", "present": False} for each in state.entries
    }
    for seed, (each, name) in enumerate(group_of.items(), 1):
        changes[each] = {"seed": seed, "group": name} | (
            {} if each in placed else {"present": True}
        )
    editor.change_entries(changes)
    editor.action.update(editor.stage, editor.stage._replace(arranged=True))


def _checked_groups(state: EventState, groups: Mapping[str, Sequence[int]]) -> dict[int, str]:
    """Return each competitor's group."""
    has_groups = state.competition.has_groups
    names = [checked_text(name, "group") if has_groups else "" for name in groups]
    if has_groups and len(set(names) - {""}) < len(names):
        raise Refusal(
            state.competition.say(tr_later("Give each group a name of its own.")), "group"
        )
    found = {c: name for name, group in zip(names, groups.values(), strict=True) for c in group}
    if len(found) < sum(map(len, groups.values())):
        raise Refusal(
            state.competition.say(tr_later("A player can be in one group only.")), "group"
        )
    for each in found.keys() - state.entered.keys() if state.in_teams else ():
        if not is_team(each):
            raise Refusal(tr("{name} is in no team.", name=state.name(each)), "group")
    if state.pacing.is_drawn(state):
        before = state.competition.draw_groups(state)
        if _with_games(state, groups) != _with_games(state, before):
            raise Refusal(
                tr("The games have been paired. Take them back first, or swap two players.")
            )
    return found


def _with_games(state: EventState, groups: Mapping[str, Sequence[int]]) -> list[set[int]]:
    return [own for group in groups.values() if (own := state.by_competitor.keys() & group)]


def last_time(state: EventState) -> list[int]:
    """Return who came to the last round of a season, the latest other event, or the latest day."""
    ratings, came = state.ratings, state.pacing.regulars(state)
    if not came:
        others = (EventState(ratings, event) for event in state.other_events())
        came = set(next(filter(None, (o.teams.players(o.entries) for o in others)), ()))
    if not came and ratings.last_day:
        games = ratings.games_at(ratings.positions_on(ratings.last_day))
        came = {player for game in games for player in game.players}
    return sorted(filter(state.can_play, came))
