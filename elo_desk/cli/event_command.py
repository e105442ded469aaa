import argparse
from datetime import date
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later, trn
from elo_desk.base.records import Event
from elo_desk.cli.common import iso_date, opened, say
from elo_desk.cli.pair_command import player_in, say_what_waits
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import decisions, rounds, setup
from elo_desk.club.events.doubles import singles_warning
from elo_desk.club.events.editor import Editing
from elo_desk.club.events.entries import put_in_groups
from elo_desk.club.events.lookup import find_event
from elo_desk.club.events.state import event_named
from elo_desk.club.events.status import parted_by_seed_text
from elo_desk.competition.systems import competition_names


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the event, new or imported")
    parser.add_argument("--system", metavar="SYSTEM", help=", ".join(competition_names()))
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE",
        help="a setting of the system, or " + ", ".join(setup.DETAILS),
    )  # fmt: skip
    parser.add_argument(
        "--enter", action="append", default=[], type=Path, metavar="ROSTER",
        help="enter the players of this file, adding those who are new",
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
    parser.add_argument("--date", type=iso_date, help="on which it starts; by default today")


def run(arguments: argparse.Namespace) -> None:
    if arguments.group and len(arguments.group) != len(arguments.enter):
        raise Refusal(tr("Give one --group for each --enter, or none."))
    if arguments.leave_open and not arguments.next_cycle:
        raise Refusal(tr("--leave-open goes with --next-cycle."))
    with opened(arguments, write=True) as (club, ratings):
        club.act(tr_later("Start event"), lambda action: _set_up(club, action, ratings, arguments))
        state = event_named(club, arguments.name, ratings.ladder.id if arguments.ladder else None)
        if warning := singles_warning(state.ladder, state.system):
            say(warning)
        entered = trn("{n} player", "{n} players", len(state.here))
        say(f"{state.event.name}: {tr(state.system.label)}, {entered}")
        say_what_waits(state)


def _set_up(club: Club, action: Action, ratings: Ratings, arguments: argparse.Namespace) -> None:
    day, texts = arguments.date or date.today(), _settings(arguments.set)
    found = find_event(club, arguments.name, ratings.ladder.id if arguments.ladder else None)
    event = found or Event(0, ratings.ladder.id, arguments.name)
    event = event._replace(**{key: texts.pop(key) for key in setup.DETAILS if key in texts})  # type: ignore[arg-type]
    if arguments.seed_from:
        event = event._replace(seeded_from=club.ladder_named(arguments.seed_from))
    stage = Editing(club, action, found.id).state.stage if found else None
    if not (system := arguments.system or (stage and stage.system)):
        names = ", ".join(competition_names())
        raise Refusal(tr("Say with --system how it is played: {names}.", names=names))
    usual = setup.sport_settings(club.ratings(event.ladder), system)
    settings = {**(stage.settings if stage and stage.system == system else usual), **texts}
    if found:
        action.title = tr_later("Edit event")
        setup.change_details(editing := Editing(club, action, found.id), event)
        setup.set_system(editing, system, settings, day)
    else:
        editing = setup.add(club, action, event, system, settings, day)
    _enter(editing, arguments)
    rounds.draw_if_begun(editing, day)
    _decide(editing, arguments)
    if arguments.next_cycle:
        _begin_cycle(editing, day, arguments.leave_open)


def _decide(editing: Editing, arguments: argparse.Namespace) -> None:
    if arguments.advance:
        players = [player_in(editing.state, name) for name in arguments.advance]
        decisions.put_through(editing, players)
    if arguments.draw_lots:
        if not (ties := editing.state.system.deadlocks(editing.state)):
            raise Refusal(tr("This event has no tie to draw lots for."))
        drawn = [player for tie in ties for player in decisions.by_lot(tie)]
        decisions.put_through(editing, drawn)
        say(tr("Drawn by lot to go on: {names}.", names=list_text(map(editing.state.name, drawn))))
    if arguments.played == "keep":
        decisions.keep_as_played(editing)
    elif arguments.played == "clear":
        decisions.clear_played(editing)


def _begin_cycle(editing: Editing, day: date, leave_open: bool) -> None:
    state = editing.state
    try:
        setup.begin_cycle(editing, state.system.next_groups(state), day, leave_open)
    except setup.GamesOpen as refusal:
        hint = tr("To start the next cycle all the same, add --leave-open.")
        raise Refusal(f"{refusal} {hint}") from None
    if text := parted_by_seed_text(state):
        say(text)


def _enter(editing: Editing, arguments: argparse.Namespace) -> None:
    if arguments.enter:
        from elo_desk.club.importing.entry_list import roster_players

        event = editing.state.event
        rosters = [roster_players(editing.action, event, path) for path in arguments.enter]
        entered = {"present": True, "withdrawn": False}
        editing.change_entries({player: entered for roster in rosters for player in roster})
        setup.make_room(editing)
        if arguments.group:
            named = dict(zip(arguments.group, rosters, strict=True))
            put_in_groups(editing, editing.state.groups | named)
    leaving = [player_in(editing.state, name) for name in arguments.withdraw]
    editing.change_entries({player: {"present": False, "withdrawn": True} for player in leaving})


def _settings(given: list[str]) -> dict[str, str]:
    for text in given:
        if "=" not in text:
            raise Refusal(tr("--set takes KEY=VALUE, like rounds=5, not “{text}”.", text=text))
    return {key.strip().lower(): value for key, _, value in (t.partition("=") for t in given)}
