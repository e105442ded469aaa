"""Setting up an event and its stages, and the club's standing wishes."""

from collections.abc import Mapping, Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Apart, Event, Shape, Stage
from elo_desk.base.settings import Setting
from elo_desk.base.sports import sport_of
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_name, checked_text
from elo_desk.club.edits.ladders import for_doubles
from elo_desk.club.events import rounds
from elo_desk.club.events.consequences import number_rounds
from elo_desk.club.events.editor import Editing, act_on
from elo_desk.club.events.entries import put_in_groups
from elo_desk.club.events.lookup import TIE_BREAKS, latest_first, paired_events, records_of
from elo_desk.club.events.status import open_games_text
from elo_desk.competition.field import couple
from elo_desk.competition.systems import DEFAULT_COMPETITION, competition_named
from elo_desk.competition.tiebreaks import TieBreak

DETAILS = {
    "city": tr_later("City"),
    "federation": tr_later("Federation"),
    "arbiter": tr_later("Arbiter"),
    "time_control": tr_later("Time control"),
}


def suggested_name(ratings: Ratings, day: date, system: str = DEFAULT_COMPETITION) -> str:
    taken = {name_key(event.name) for event in ratings.events}
    name = plain = tr("Club night {date}", date=date_text(day))
    if not (competition := competition_named(system)).rolling:
        name = plain = f"{tr(competition.label)} {day.year}"
    count = 1
    while name_key(name) in taken:
        count += 1
        name = f"{plain} ({count})"
    return name


def offered_settings(ratings: Ratings, system: str) -> list[Setting]:
    """Those that can do something on this ladder."""
    usable = {"handicaps": ratings.handicaps, "doubles": ratings.rules["doubles"]}
    settings = competition_named(system).settings_for(ratings.ladder)
    return [setting for setting in settings if usable.get(setting.key, True)]


def sport_settings(ratings: Ratings, system: str) -> dict[str, str]:
    """What the ladder's game calls for, such as handicaps where members hold ranks."""
    has_rule = sport_of(ratings.ladder).ranks and (ratings.ranks or ratings.rules.system.stones)
    handicaps = {"handicaps": "on"} if has_rule and ratings.handicaps else {}
    return competition_named(system).usual(ratings.ladder) | handicaps


def usual_settings(ratings: Ratings, system: str) -> dict[str, str]:
    """As the ladder last played that competition, on as many tables as it last had."""
    competition = competition_named(system)
    events = latest_first(ratings, paired_events(ratings))
    stages = [records_of(ratings.contents, event.id).stages[-1] for event in events]
    if last := next((stage for stage in stages if stage.system == system), None):
        settings = dict(last.settings)
    else:
        settings = sport_settings(ratings, system)
        if ratings.handicaps and competition.rolling:
            settings["handicaps"] = "on"
    if stages and "tables" in stages[0].settings and not competition.has_cycles:
        settings["tables"] = stages[0].settings["tables"]
    return settings


def start(
    club: Club,
    ladder: int,
    name: str,
    system: str,
    settings: Mapping[str, str],
    day: date,
    seeded_from: int | None = None,
) -> Outcome:
    event = Event(0, ladder, name, seeded_from=seeded_from)
    return club.act(tr_later("Start event"), lambda a: add(club, a, event, system, settings, day))


def add(
    club: Club, action: Action, event: Event, system: str, settings: Mapping[str, str], day: date
) -> Editing:
    """An event of doubles goes to the ladder for doubles, where the club keeps one."""
    ratings = club.ratings(event.ladder)
    if competition_named(system).values(settings).get("doubles") and ratings.rules["doubles"]:
        event = event._replace(ladder=for_doubles(action, ratings))
    editing = Editing(club, action, action.add(_checked(action, event)).id)
    set_system(editing, system, settings, day)
    return editing


def edit(
    club: Club,
    event: int,
    changed: Event,
    system: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Outcome:
    """With a `system`, an event that was typed in or imported can be paired from now on."""

    def work(editing: Editing) -> None:
        change_details(editing, changed)
        if system:
            set_system(editing, system, settings or {}, date.today())
            rounds.draw_if_begun(editing, date.today())

    return act_on(club, event, tr_later("Edit event"), work)


def change_details(editing: Editing, changed: Event) -> None:
    editing.action.update(editing.state.event, _checked(editing.action, changed))


def _checked(action: Action, event: Event) -> Event:
    name, events = checked_name(event.name), action.contents.events
    key = (event.ladder, name_key(name))
    same = {other.id for other in events.values() if (other.ladder, name_key(other.name)) == key}
    if same and event.id not in same:
        raise Refusal(tr("Another event has this name."), "name")
    details = {field: checked_text(getattr(event, field), field) for field in DETAILS}
    seeded_from = None if event.seeded_from == event.ladder else event.seeded_from
    return event._replace(name=name, seeded_from=seeded_from, **details)  # type: ignore[arg-type]


def set_system(editing: Editing, system: str, settings: Mapping[str, str], day: date) -> None:
    """What an imported file has said, such as the number of rounds, holds unless it is set here."""
    state, competition = editing.state, competition_named(system)
    stage, keys = state.stage, {setting.key for setting in competition.settings}
    if stage and not stage.system:
        settings = {**{k: v for k, v in stage.settings.items() if k in keys}, **settings}
    values = competition.values(settings)
    if not competition.allows(state.ladder):
        message = tr(
            "{system} needs a ladder whose games have two sides.", system=tr(competition.label)
        )
        raise Refusal(message, "system")
    has_doubles = state.ratings.rules["doubles"] or state.ladder.shape is Shape.DOUBLES
    if values.get("doubles") and not has_doubles:
        raise Refusal(tr("Doubles need a ladder that has doubles."), "doubles")
    if not stage:
        editing.action.add(Stage(0, state.event.id, system, dict(settings), day=day))
    else:
        changed = [
            key for key in competition.draw_settings if values[key] != state.settings.get(key)
        ]
        if state.is_paired and (system != stage.system or changed):
            _forget_draw(editing, ["system"] if system != stage.system else changed)
        stage = editing.action.contents.stages[stage.id]
        editing.action.update(
            stage, stage._replace(system=system, settings=dict(settings), day=stage.day or day)
        )
    if not state.is_paired:
        editing.change_entries({player: {} for player in sorted(state.by_player)})
    if competition.takes_absences or (competition.takes_byes and not state.last_round):
        number_rounds(editing)


def _forget_draw(editing: Editing, changed: Sequence[str]) -> None:
    """The results stay, and the next draw takes them in."""
    state = editing.state
    if state.unfinished and not state.system.scheduled:
        raise Refusal(tr("Finish or take back the games in play first."), changed[0])
    editing.change_games({m.game.id: {"fixture": None} for m in state.every_match if m.game.id})
    editing.action.delete(*state.fixtures)
    if any(key == "system" or key in state.system.group_settings for key in changed):
        grouped = [player for player, own in state.entries.items() if own[0].group]
        editing.change_entries({player: {"seed": 0, "group": ""} for player in grouped})


def make_room(editing: Editing) -> None:
    """A bracket has no line for a latecomer, and so is to be drawn again."""
    state = editing.state
    if state.ties and not state.system.grouped and not state.here <= state.by_player.keys():
        _forget_draw(editing, [])


class GamesOpen(Refusal):
    """The message names the games that a cycle still lacks."""


def next_cycle(
    club: Club, event: int, groups: Mapping[str, Sequence[int]], day: date, leave_open: bool = False
) -> Outcome:
    """With its games paired. `Competition.next_groups` proposes the groups."""
    return act_on(
        club, event, tr_later("Start next cycle"), lambda e: begin_cycle(e, groups, day, leave_open)
    )


def begin_cycle(
    editing: Editing, groups: Mapping[str, Sequence[int]], day: date, leave_open: bool = False
) -> None:
    state, stage = editing.state, editing.stage
    if not state.system.has_cycles or not state.fixtures:
        raise Refusal(tr("This event has no cycle to follow."))
    if not leave_open and (text := open_games_text(state)):
        raise GamesOpen(text)
    editing.change_fixtures(state.fixtures, table=0)
    editing.action.add(stage._replace(id=0, number=stage.number + 1, day=day))
    put_in_groups(editing, {name: group for name, group in groups.items() if group})
    rounds.pair(editing, day)


def delete(club: Club, event: int) -> Outcome:
    def work(editing: Editing) -> None:
        state, action = editing.state, editing.action
        games = club.games(state.ratings.games["id"][state.ratings.positions_in(event)].tolist())
        if any(game.b or not game.fixture for game in games):
            raise Refusal(tr("The event has results. Delete them or move them to another first."))
        for rows in (games, *reversed(state.records), [state.event]):
            action.delete(*rows)

    return act_on(club, event, tr_later("Delete event"), work)


def keep_apart(club: Club, one: int, other: int, apart: bool = True) -> Outcome:
    """For every event of the club, from the next pairing on."""

    def work(action: Action) -> None:
        if one == other:
            raise Refusal(tr("Choose two different players."))
        survivor, rows = action.contents.roster.survivor, action.contents.apart.values()
        own = [row for row in rows if {survivor(row.one), survivor(row.other)} == {one, other}]
        if not apart:
            action.delete(*own)
        elif not own:
            action.add(Apart(0, *couple(one, other)))

    return club.act(tr_later("Keep apart") if apart else tr_later("Allow to meet"), work)


def set_tie_breaks(club: Club, order: Sequence[TieBreak]) -> Outcome:
    values = [tie_break.value for tie_break in order]
    return club.act(tr_later("Change tie-breaks"), lambda act: act.set_option(TIE_BREAKS, values))
