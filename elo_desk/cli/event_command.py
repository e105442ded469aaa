import argparse
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records import Event
from elo_desk.cli.common import iso_date, opened, say
from elo_desk.cli.pair_command import competitor_in, say_what_waits
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import challenges, decisions, rounds, setup
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.entries import put_in_groups
from elo_desk.club.events.lookup import find_event
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import entrants_text, parted_by_seed_text
from elo_desk.competition.systems import competition_named, competition_names
from elo_desk.competition.teams import Entrants

if TYPE_CHECKING:
    from elo_desk.club.importing.entry_list import EntryList


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the event, new or imported")
    parser.add_argument("--system", metavar="SYSTEM", help=", ".join(competition_names()))
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE",
        help="a setting of the system, or " + ", ".join(setup.DETAILS),
    )  # fmt: skip
    parser.add_argument(
        "--enter", action="append", default=[], type=Path, metavar="ROSTER",
        help="enter the players, pairs or teams of this file, adding players who are new",
    )  # fmt: skip
    parser.add_argument(
        "--group", action="append", default=[], metavar="NAME",
        help="one for each --enter: its players are this group or team, in the file's order",
    )  # fmt: skip
    parser.add_argument("--withdraw", action="append", default=[], metavar="PLAYER")
    parser.add_argument("--seed-from", metavar="LADDER", help="seed by another ladder's ratings")
    parser.add_argument(
        "--next-cycle", action="store_true", help="promote, relegate and pair the boxes again"
    )
    parser.add_argument(
        "--leave-open", action="store_true", help="start the next cycle though games have no result"
    )
    parser.add_argument(
        "--played", choices=["keep", "clear"],
        help="keep or delete the games that were played after a result that has been corrected",
    )  # fmt: skip
    parser.add_argument(
        "--advance", action="append", default=[], metavar="PLAYER",
        help="of those level in every figure, this one goes on; the best place first",
    )  # fmt: skip
    parser.add_argument(
        "--draw-lots", action="store_true", help="decide by lot who goes on of those who are level"
    )
    two = ("CHALLENGER", "DEFENDER")
    parser.add_argument("--challenge", action="append", default=[], nargs=2, metavar=two)
    parser.add_argument(
        "--allow", action="append", default=[], nargs=2, metavar=two,
        help="let their latest game count that was out of the rules, or else such a challenge",
    )  # fmt: skip
    parser.add_argument(
        "--forfeit", action="append", default=[], metavar="PLAYER", help="their open challenge"
    )
    parser.add_argument("--date", type=iso_date, help="on which it starts; by default today")


def run(arguments: argparse.Namespace) -> None:
    if arguments.group and len(arguments.group) != len(arguments.enter):
        raise Refusal(tr("Give one --group for each --enter, or none."))
    if arguments.leave_open and not arguments.next_cycle:
        raise Refusal(tr("--leave-open goes with --next-cycle."))
    with opened(arguments, write=True) as (club, ratings):
        events: list[int] = []
        club.act(
            tr_later("Start event"), lambda a: events.append(_set_up(club, a, ratings, arguments))
        )
        state = EventState(club.ratings(club.contents.events[events[0]].ladder), events[0])
        say(f"{state.event.name}: {tr(state.competition.label)}, {entrants_text(state)}")
        if state.event.ladder != ratings.ladder.id:
            say(tr("The event is on the ladder “{name}”.", name=state.ratings.ladder.name))
        say_what_waits(state)


def _set_up(club: Club, action: Action, ratings: Ratings, arguments: argparse.Namespace) -> int:
    """Do all that the options ask for, and return the event's id."""
    day, texts = arguments.date or date.today(), _settings(arguments.set)
    found = find_event(club, arguments.name, ratings.ladder.id if arguments.ladder else None)
    event = found or Event(0, ratings.ladder.id, arguments.name)
    event = event._replace(**{key: texts.pop(key) for key in setup.DETAILS if key in texts})  # type: ignore[arg-type]
    if arguments.seed_from:
        event = event._replace(seeded_from=club.ladder_named(arguments.seed_from))
    ratings = club.ratings(event.ladder)
    lists = _entry_lists(action, ratings, arguments.enter)
    state = EventState(ratings, found.id) if found else None
    system, usual = _system(ratings, state, arguments.system, lists)
    if found:
        action.title = tr_later("Edit event")
        setup.change_details(editor := EventEditor(club, action, found.id), event)
        setup.set_system(editor, system, usual | texts, day)
    else:
        editor = setup.add(club, action, event, system, usual | texts, day)
    _enter(editor, lists, arguments)
    rounds.draw_if_begun(editor, day)
    _decide(editor, arguments)
    _challenge(editor, day, arguments)
    if arguments.next_cycle:
        _begin_cycle(editor, day, arguments.leave_open)
    return editor.state.event.id


def _entry_lists(action: Action, ratings: Ratings, paths: list[Path]) -> list["EntryList"]:
    if not paths:  # the readers of files are slow to load
        return []
    from elo_desk.club.importing.entry_list import EntryList

    return [EntryList(action, ratings, path) for path in paths]


def _system(
    ratings: Ratings, state: EventState | None, system: str | None, lists: list["EntryList"]
) -> tuple[str, dict[str, str]]:
    """Return the competition, and the settings that it has unless others are given."""
    stage = state.stage if state else None
    if not (system := system or (stage.system if stage else "")):
        names = ", ".join(competition_names())
        raise Refusal(tr("Say with --system how it is played: {names}.", names=names))
    is_same = stage and stage.system == system
    settings = dict(stage.settings) if stage and is_same else setup.sport_settings(ratings, system)
    if "entrants" in competition_named(system).values({}):
        settings |= setup.entrants_so_far(state) if state else {}
        if "entrants" not in settings and not (state and state.entered):
            for kind in {each.entrants(ratings) for each in lists} - {Entrants.PLAYERS}:
                settings["entrants"] = kind.value
    return system, settings


def _decide(editor: EventEditor, arguments: argparse.Namespace) -> None:
    if arguments.advance:
        players = [competitor_in(editor.state, name) for name in arguments.advance]
        decisions.put_through(editor, players)
    if arguments.draw_lots:
        if not (ties := editor.state.competition.deadlocks(editor.state)):
            raise Refusal(tr("This event has no tie to draw lots for."))
        drawn = [player for tie in ties for player in decisions.by_lot(tie)]
        decisions.put_through(editor, drawn)
        say(tr("Drawn by lot to go on: {names}.", names=list_text(map(editor.state.name, drawn))))
    if arguments.played == "keep":
        decisions.keep_as_played(editor)
    elif arguments.played == "clear":
        decisions.clear_played(editor)


def _challenge(editor: EventEditor, day: date, arguments: argparse.Namespace) -> None:
    for name in arguments.forfeit:
        challenges.forfeit(editor, competitor_in(editor.state, name), day)
    for names in arguments.allow:
        state = editor.state
        one, other = (competitor_in(state, name) for name in names)
        theirs = (m.game.id for m in state.finished if {*m.competitors} == {one, other})
        if games := [game for game in theirs if game in state.competition.uncounted(state)]:
            challenges.let_count(editor, games[-1])
        else:
            challenges.add(editor, one, other, day, allowed=True)
    for names in arguments.challenge:
        one, other = (competitor_in(editor.state, name) for name in names)
        try:
            challenges.add(editor, one, other, day, allowed=False)
        except challenges.Barred as barred:
            raise Refusal(f"{barred} {tr('To make it all the same, use --allow.')}") from None


def _begin_cycle(editor: EventEditor, day: date, leave_open: bool) -> None:
    state = editor.state
    try:
        setup.begin_cycle(editor, state.competition.next_groups(state), day, leave_open)
    except setup.GamesOpen as refusal:
        hint = tr("To start the next cycle all the same, add --leave-open.")
        raise Refusal(f"{refusal} {hint}") from None
    if text := parted_by_seed_text(state):
        say(text)


def _enter(editor: EventEditor, lists: list["EntryList"], arguments: argparse.Namespace) -> None:
    if entered := [each.enter(editor) for each in lists]:
        setup.make_room(editor)
    if arguments.group:
        named = dict(zip(arguments.group, entered, strict=True))
        put_in_groups(editor, editor.state.groups | named)
    leaving = [competitor_in(editor.state, name) for name in arguments.withdraw]
    editor.change_entries({each: {"present": False, "withdrawn": True} for each in leaving})


def _settings(given: list[str]) -> dict[str, str]:
    for text in given:
        if "=" not in text:
            raise Refusal(tr("--set takes KEY=VALUE, like rounds=5, not “{text}”.", text=text))
    return {key.strip().lower(): value for key, _, value in (t.partition("=") for t in given)}
