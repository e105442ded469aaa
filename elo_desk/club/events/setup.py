"""Setting up an event and its stages, and the club's standing wishes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Apart, Event, Shape, Stage
from elo_desk.base.settings import Choice, Setting
from elo_desk.base.sports import sport_of
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_name, checked_text
from elo_desk.club.edits.ladders import for_doubles
from elo_desk.club.events import rounds, teams
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.club.events.entries import put_in_groups
from elo_desk.club.events.lookup import TIE_BREAKS, latest_first, paired_events, records_of
from elo_desk.club.events.objections import objection_text, objections
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import open_games_text
from elo_desk.competition.common_settings import ENTRANT_LABELS, ENTRANTS, SEEDING, SEEDING_LABELS
from elo_desk.competition.field import couple
from elo_desk.competition.protocol import Command, Competition
from elo_desk.competition.systems import DEFAULT_COMPETITION, competition_named
from elo_desk.competition.teams import Entrants
from elo_desk.competition.tiebreaks import TieBreak

DETAILS = {
    "city": tr_later("City"),
    "federation": tr_later("Federation"),
    "arbiter": tr_later("Arbiter"),
    "time_control": tr_later("Time control"),
}


def suggested_name(ratings: Ratings, day: date, system: str = DEFAULT_COMPETITION) -> str:
    taken = {name_key(event.name) for event in ratings.events}
    name = plain = _competition(ratings, system).suggested_name(day)
    count = 1
    while name_key(name) in taken:
        count += 1
        name = f"{plain} ({count})"
    return name


def possible_entrants(ratings: Ratings) -> list[Entrants]:
    """Return the kinds of competitor whose games the ladder can rate."""
    shape = ratings.ladder.shape
    if shape is Shape.TEAMS:
        return [Entrants.PLAYERS, Entrants.TEAMS]
    has_doubles = shape is Shape.DOUBLES or (shape is Shape.SINGLES and ratings.rules["doubles"])
    return [Entrants.PLAYERS, Entrants.PAIRS] if has_doubles else [Entrants.PLAYERS]


def offered_settings(ratings: Ratings, system: str) -> list[Setting]:
    """Return the competition's settings that can do something on this ladder."""
    kinds = Choice({kind.value: ENTRANT_LABELS[kind] for kind in possible_entrants(ratings)})
    usable = {
        "handicaps": ratings.handicaps,
        "doubles": ratings.rules["doubles"],
        ENTRANTS.key: len(kinds.labels) > 1,
    }
    narrowed = {ENTRANTS.key: kinds, SEEDING.key: _seedings(ratings)}
    competition = _competition(ratings, system)
    return [
        replace(each, parse=narrowed.get(each.key, each.parse)).worded(competition.word)
        for each in competition.settings_for(ratings.ladder)
        if usable.get(each.key, True)
    ]


def _seedings(ratings: Ratings) -> Choice:
    """Offer the national rating only once a member has one, or an event goes by it."""
    is_used = any(player.national_rating for player in ratings.roster.people) or any(
        stage.settings.get(SEEDING.key) == "national" for stage in ratings.contents.stages.values()
    )
    return Choice({k: text for k, text in SEEDING_LABELS.items() if is_used or k != "national"})


def _competition(ratings: Ratings, system: str) -> Competition:
    return competition_named(system).on(ratings.ladder)


def _fitted(ratings: Ratings, system: str, settings: Mapping[str, str]) -> dict[str, str]:
    return _competition(ratings, system).fitted(ratings.ladder, settings)


def sport_settings(ratings: Ratings, system: str) -> dict[str, str]:
    """Return what the ladder's game calls for, such as handicaps where members hold ranks."""
    sport = sport_of(ratings.ladder)
    settings = {
        **sport.competitions.get(system, {}),
        **competition_named(system).usual(ratings.ladder),
    }
    has_rule = sport.ranks and (ratings.ranks or ratings.rules.system.stones)
    return settings | ({"handicaps": "on"} if has_rule and ratings.handicaps else {})


def usual_settings(ratings: Ratings, system: str) -> dict[str, str]:
    """Return the settings with which the ladder last played that competition, or would first."""
    competition, settings = competition_named(system), sport_settings(ratings, system)
    events = latest_first(ratings, paired_events(ratings))
    stages = [records_of(ratings.contents, event.id).stages[-1] for event in events]
    if last := next((stage for stage in stages if stage.system == system), None):
        settings = {key: settings[key] for key in settings.keys() & {ENTRANTS.key}} | {
            **last.settings
        }
    else:
        offered = {setting.key for setting in offered_settings(ratings, system)}
        settings |= {key: text for key, text in competition.suggested.items() if key in offered}
    return settings | (competition.carried_over(stages[0].settings) if stages else {})


def entrants_so_far(state: EventState) -> dict[str, str]:
    """Return the kind of entrant that an event keeps when it is given another competition.

    An imported event has the kind that all its games have. Empty where nothing tells.
    """
    if state.has_competition:
        is_open = not (state.entered or state.in_teams)
        return {} if is_open else {ENTRANTS.key: state.settings.get(ENTRANTS.key, "players")}
    games = (game for game in state.games_at(state.positions[:100]) if game.b)
    if {len(game.players) for game in games} == {2}:
        return {ENTRANTS.key: Entrants.PLAYERS.value}
    return {}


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
) -> EventEditor:
    ratings = club.ratings(event.ladder)
    settings = _fitted(ratings, system, settings)
    event = event._replace(ladder=_ladder_for(action, ratings, system, settings))
    editor = EventEditor(club, action, action.add(_checked(action, event)).id)
    set_system(editor, system, settings, day)
    return editor


def _ladder_for(action: Action, ratings: Ratings, system: str, settings: Mapping[str, str]) -> int:
    """Return the ladder for doubles if the event is one of doubles, and else this one."""
    competition = _competition(ratings, system)
    is_doubles = (
        competition.plays_doubles(competition.values(settings)) and ratings.rules["doubles"]
    )
    return for_doubles(action, ratings) if is_doubles else ratings.ladder.id


def edit(
    club: Club,
    event: int,
    changed: Event,
    system: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Outcome:
    """Change an event's details, and with a `system` its competition and settings."""

    def work(editor: EventEditor) -> None:
        change_details(editor, changed)
        if system:
            set_system(editor, system, settings or {}, date.today())
            rounds.draw_if_begun(editor, date.today())

    return act_on(club, event, tr_later("Edit event"), work)


def change_details(editor: EventEditor, changed: Event) -> None:
    editor.action.update(editor.state.event, _checked(editor.action, changed))


def _checked(action: Action, event: Event) -> Event:
    name, events = checked_name(event.name), action.contents.events
    key = (event.ladder, name_key(name))
    same = {other.id for other in events.values() if (other.ladder, name_key(other.name)) == key}
    if same and event.id not in same:
        raise Refusal(tr("Another event has this name."), "name")
    details = {field: checked_text(getattr(event, field), field) for field in DETAILS}
    seeded_from = None if event.seeded_from == event.ladder else event.seeded_from
    return event._replace(name=name, seeded_from=seeded_from, **details)  # type: ignore[arg-type]


def set_system(editor: EventEditor, system: str, settings: Mapping[str, str], day: date) -> None:
    """Give the event a competition, or change it or its settings. The results stay.

    What an imported file has said, such as the number of rounds, holds unless it is set here.
    """
    state, competition = editor.state, _competition(editor.state.ratings, system)
    stage, keys = state.stage, {setting.key for setting in competition.settings}
    if stage and not stage.system:
        settings = {**{k: v for k, v in stage.settings.items() if k in keys}, **settings}
    settings = _fitted(state.ratings, system, settings)
    values = competition.values(settings)
    entrants = values.get(ENTRANTS.key, Entrants.PLAYERS)
    has_other_entrants = entrants != state.settings.get(ENTRANTS.key, Entrants.PLAYERS)
    _check_fit(state.ratings, system, values, has_other_entrants)
    if stage:
        changed = [k for k in competition.draw_settings if values[k] != state.settings.get(k)]
        changed += [ENTRANTS.key] if has_other_entrants else []
        if state.has_competition and (system != stage.system or changed):
            _forget_draw(editor, ["system"] if system != stage.system else changed)
        changed_stage = stage._replace(system=system, settings=dict(settings), day=stage.day or day)
        editor.action.update(stage, changed_stage)
    else:
        editor.action.add(Stage(0, state.event.id, system, dict(settings), day=day))
    if has_other_entrants:
        _change_entrants(editor)
    if has_other_entrants or not state.has_competition:
        editor.enter_those_with_games()
    editor.number_rounds(is_new=True)


def _check_fit(ratings: Ratings, system: str, values: Mapping[str, object], is_new: bool) -> None:
    """Refuse a competition, or a new kind of entrant, whose games the ladder cannot rate."""
    competition, possible = _competition(ratings, system), possible_entrants(ratings)
    if not competition.allows(ratings.ladder):
        message = tr("{system} needs a ladder whose games have two sides.")
        if ratings.ladder.shape is Shape.TEAMS:
            message = tr("{system} is for single players, and this ladder is for teams.")
        raise Refusal(message.format(system=tr(competition.label)), "system")
    if is_new and values.get(ENTRANTS.key) == Entrants.TEAMS and Entrants.TEAMS not in possible:
        raise Refusal(tr("Teams need a ladder for teams."), ENTRANTS.key)
    has_doubles = Entrants.PAIRS in possible or ratings.rules["doubles"]
    if competition.plays_doubles(values) and not has_doubles:
        field = "doubles" if values.get("doubles") else ENTRANTS.key
        raise Refusal(tr("Doubles need a ladder that has doubles."), field)


def _change_entrants(editor: EventEditor) -> None:
    """Go over from players to teams, or back. The event's games must fit the new kind."""
    state = editor.state
    if len(state.stages) > 1:
        raise Refusal(tr("Earlier cycles have been played. Start a new event."), ENTRANTS.key)
    ticked = state.teams.players(state.teams.records.keys() & state.here)
    editor.action.delete(*(entrant for entrant in state.records.entrants if entrant.team))
    editor.action.delete(*state.records.teams)
    editor.change_entries({player: {"present": True} for player in ticked})
    games = state.games_at(state.positions)
    for game, reason in objections(editor.state, games):
        raise Refusal(objection_text(state, game, reason), ENTRANTS.key)
    teams.enter_from_games(editor, games)
    if not games:
        stage = editor.stage
        ladder = _ladder_for(editor.action, state.ratings, stage.system, stage.settings)
        change_details(editor, state.event._replace(ladder=ladder))


def _forget_draw(editor: EventEditor, changed: Sequence[str]) -> None:
    """Delete the fixtures. The results stay, and the next draw takes them in."""
    state = editor.state
    if state.pacing.is_open_ended and state.matches:
        raise Refusal(tr("Its order would be lost. Start a new event."), changed[0])
    if state.unfinished and not state.pacing.is_drawn(state):
        raise Refusal(tr("Finish or take back the games in play first."), changed[0])
    editor.change_games({m.game.id: {"fixture": None} for m in state.every_match if m.game.id})
    editor.action.delete(*state.fixtures)
    if not {"system", ENTRANTS.key, *state.competition.group_settings}.isdisjoint(changed):
        grouped = [each for each, own in state.entries.items() if own[0].group]
        editor.change_entries({each: {"seed": 0, "group": ""} for each in grouped})


def make_room(editor: EventEditor) -> None:
    """Forget a cup's draw if there is a latecomer, for whom its bracket has no line."""
    state = editor.state
    has_latecomer = state.without_team or not state.here <= state.by_competitor.keys()
    if state.ties and not state.competition.has_groups and has_latecomer:
        _forget_draw(editor, [])


class GamesOpen(Refusal):
    """The message names the games that a cycle still lacks."""


def next_cycle(
    club: Club, event: int, groups: Mapping[str, Sequence[int]], day: date, leave_open: bool = False
) -> Outcome:
    """Start and pair the next cycle. `Competition.next_groups` proposes its groups."""
    return act_on(
        club, event, tr_later("Start next cycle"), lambda e: begin_cycle(e, groups, day, leave_open)
    )


def begin_cycle(
    editor: EventEditor, groups: Mapping[str, Sequence[int]], day: date, leave_open: bool = False
) -> None:
    state, stage = editor.state, editor.stage
    if Command.NEXT_CYCLE not in state.competition.commands or not state.fixtures:
        raise Refusal(tr("This event has no cycle to follow."))
    if not leave_open and (text := open_games_text(state)):
        raise GamesOpen(text)
    editor.change_fixtures(state.fixtures, table=0)
    editor.action.add(stage._replace(id=0, number=stage.number + 1, day=day))
    put_in_groups(editor, {name: group for name, group in groups.items() if group})
    rounds.pair(editor, day)


def delete(club: Club, event: int) -> Outcome:
    def work(editor: EventEditor) -> None:
        state, action = editor.state, editor.action
        games = club.games(state.ratings.games["id"][state.ratings.positions_in(event)].tolist())
        if any(game.b or not game.fixture for game in games):
            raise Refusal(tr("The event has results. Delete them or move them to another first."))
        for rows in (games, *reversed(state.records), [state.event]):
            action.delete(*rows)

    return act_on(club, event, tr_later("Delete event"), work)


def keep_apart(club: Club, one: int, other: int, apart: bool = True) -> Outcome:
    """Keep two players apart in every event of the club, from the next pairing on."""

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


def set_tie_breaks(
    club: Club, event: int, order: Sequence[TieBreak], for_club: bool = False
) -> Outcome:
    """Set the event's own order or, `for_club`, that of all events which have none of their own."""

    def work(editor: EventEditor) -> None:
        words, stage = [tie_break.value for tie_break in order], editor.state.stage
        if for_club:
            editor.action.set_option(TIE_BREAKS, words)
        if stage and "tiebreaks" in editor.state.settings:
            settings = {**stage.settings, "tiebreaks": ",".join(words) or "none"}
            editor.action.update(stage, stage._replace(settings=settings))

    return act_on(club, event, tr_later("Change tie-breaks"), work)
