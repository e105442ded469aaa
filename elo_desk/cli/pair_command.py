import argparse
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Fixture
from elo_desk.cli.common import iso_date, opened, print_csv, say
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events import challenges, rounds
from elo_desk.club.events.absences import ask_for_byes
from elo_desk.club.events.consequences import update_events
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.exports import pairing_rows
from elo_desk.club.events.state import EventState, event_named
from elo_desk.club.events.status import deadlock_text, stale_text
from elo_desk.competition.match import Match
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
            rows.extend(_paired(club, EventEditor(club, action, event.event.id), arguments))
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
    if len(rows) == 1:
        say(tr("No game is left to be played now."))


def say_what_waits(state: EventState) -> None:
    """Name the decisions that the event waits for, with the options that take them."""
    if state.stale:
        say(f"{stale_text(state)} {tr('Run “event” with --played keep or --played clear.')}")
    for tie in state.competition.deadlocks(state):
        hint = tr("Run “event” with --draw-lots, or with --advance for each who goes on.")
        say(f"{deadlock_text(state, tie)} {hint}")
    for text in challenges.overdue(state).values():
        say(f"{text} {tr('Run “event” with --forfeit for whoever gives it up.')}")


def _paired(club: Club, editor: EventEditor, arguments: argparse.Namespace) -> list[Row]:
    editor.enter_those_with_games()  # imported games may have brought some who never entered
    before = editor.state
    absent = {competitor_in(before, name) for name in arguments.absent}
    for name in arguments.bye:
        ask_for_byes(editor, [competitor_in(before, name)], [before.last_round + 1])
    is_queueing = bool(before.queue_tables and before.unfinished)
    if not is_queueing or before.pacing.is_due_for_pairing(before, bool(before.free_tables)):
        rounds.pair(editor, arguments.date or date.today(), absent, arguments.nearest)
    update_events(club, editor.action)
    matches = _to_print(editor.state, set(before.fixtures), absent, is_queueing)
    return list(pairing_rows(editor.state, matches))


def _to_print(
    state: EventState, old: set[Fixture], absent: set[int], is_queueing: bool
) -> list[Match]:
    """Return the games that can be played now, and the byes that this pairing gave."""
    ready = state.playing if state.queue_tables else state.unfinished
    shows_earlier = state.pacing.has_strict_rounds or state.pacing.is_open_ended or is_queueing
    if not shows_earlier:  # they are under way
        ready = [match for match in ready if match.fixture not in old]
    shown = {match.fixture for match in ready if absent.isdisjoint(match.competitors)}
    # A bye on request is an absence, and would be taken for the one that pairing gives.
    away = absent | state.resting(state.last_round).keys()
    byes = (m for m in state.pacing.latest_pairing(state) if m.is_bye and m.fixture not in old)
    shown |= {match.fixture for match in byes if away.isdisjoint(match.competitors)}
    return [match for match in state.matches if match.fixture and match.fixture in shown]


def competitor_in(state: EventState, name: str) -> int:
    """Find a competitor by name as printed, or by a player's name or member number."""
    roster, name = state.ratings.roster, restore(name)
    parts = set(map(name_key, name.split("&")))
    for team in state.teams.records:
        members = {name_key(roster.name(player)) for player in state.teams.members(team)}
        if name_key(name) == name_key(state.name(team)) or members == parts:
            return team
    named = roster.named(name) or [
        p.id for p in roster.people if name in (roster.name(p.id), p.number)
    ]
    found = list(filter(state.entrant_of, named)) or named  # an entrant before a namesake
    if not found:
        raise Refusal(tr("“{name}” is not entered in this event.", name=name))
    if len(found) > 1:
        names = " / ".join(map(roster.name, found))
        raise Refusal(tr("Several entrants have that name. Choose from: {names}", names=names))
    return state.teams.of_player(found[0])
