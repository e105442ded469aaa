import argparse
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.cli.common import iso_date, opened, print_csv, say
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events import rounds
from elo_desk.club.events.consequences import update_events
from elo_desk.club.events.documents import deadlock_text, stale_text
from elo_desk.club.events.doubles import singles_warning
from elo_desk.club.events.editor import Editing
from elo_desk.club.events.entries import ask_for_bye
from elo_desk.club.events.exports import pairing_rows
from elo_desk.club.events.state import EventState, event_named
from elo_desk.competition.protocol import NoLegalRound
from elo_desk.formats.csv_out import Row, restore


class _Tried(Exception):
    """Leaves the action, so that none of it is kept."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the event")
    parser.add_argument(
        "--absent", action="append", default=[], metavar="PLAYER", help="leave out of this round"
    )
    parser.add_argument(
        "--bye", action="append", default=[], metavar="PLAYER", help="give a half-point bye"
    )
    parser.add_argument("--nearest", action="store_true", help="break a rule, if no round is legal")
    parser.add_argument("--date", type=iso_date, help="of the round; by default today")
    parser.add_argument("--dry-run", action="store_true", help="print the fixtures, store nothing")


def run(arguments: argparse.Namespace) -> None:
    rows: list[Row] = []
    with opened(arguments, write=True) as (club, ratings):
        event = event_named(club, arguments.name, ratings.ladder.id if arguments.ladder else None)

        def work(action: Action) -> None:
            rows.extend(_paired(club, Editing(club, action, event.event.id), arguments))
            if arguments.dry_run:
                raise _Tried

        try:
            club.act(tr_later("Pair round"), work)
        except NoLegalRound as refusal:
            raise Refusal(f"{refusal} {tr('To pair it all the same, add --nearest.')}") from None
        except _Tried:
            pass
        say_what_waits(EventState(club.ratings(event.ladder.id), event.event.id))
    print_csv(rows)
    if warning := singles_warning(event.ladder, event.system):
        say(warning)
    if len(rows) == 1:
        say(tr("No game is left to be played now."))


def say_what_waits(state: EventState) -> None:
    """Names the decisions that the event waits for, with the options that take them."""
    if state.stale:
        say(f"{stale_text(state)} {tr('Run “event” with --played keep or --played clear.')}")
    for tie in state.system.deadlocks(state):
        hint = tr("Run “event” with --draw-lots, or with --advance for each who goes on.")
        say(f"{deadlock_text(state, tie)} {hint}")


def _paired(club: Club, editing: Editing, arguments: argparse.Namespace) -> list[Row]:
    # Imported games may have brought players who were never entered.
    editing.change_entries({player: {} for player in sorted(editing.state.by_player)})
    before = editing.state
    absent = {player_in(before, name) for name in arguments.absent}
    for name in arguments.bye:
        ask_for_bye(editing, player_in(before, name))
    is_queueing = before.settings["tables"] and before.unfinished
    if not is_queueing or (before.system.rolling and before.free_tables and len(before.free) > 1):
        rounds.pair(editing, arguments.date or date.today(), absent, arguments.nearest)
    update_events(club, editing.action)
    state, old = editing.state, set[Fixture | None](before.fixtures)
    ready = state.playing if state.settings["tables"] else state.unfinished
    if state.system.rolling and not is_queueing:
        ready = [match for match in ready if match.fixture not in old]
    shown = {match.fixture for match in ready if absent.isdisjoint(match.players)}
    # A bye on request is an absence, and would be taken for the one that pairing gives.
    away = absent | state.resting(state.last_round).keys()
    latest = state.matches if state.system.scheduled else state.rounds.get(state.last_round, [])
    shown |= {m.fixture for m in latest if m.is_bye and away.isdisjoint(m.players)} - old
    matches = [match for match in state.matches if match.fixture and match.fixture in shown]
    return list(pairing_rows(state, matches))


def player_in(state: EventState, name: str) -> int:
    """By name as it is printed, or by member number. An entrant goes before a namesake."""
    roster, name = state.ratings.roster, restore(name)
    named = roster.named(name) or [
        p.id for p in roster.people if name in (roster.name(p.id), p.number)
    ]
    found = [player for player in named if player in state.entrants] or named
    if not found:
        raise Refusal(tr("“{name}” is not entered in this event.", name=name))
    if len(found) > 1:
        names = " / ".join(map(roster.name, found))
        raise Refusal(tr("Several entrants have that name. Choose from: {names}", names=names))
    return found[0]
