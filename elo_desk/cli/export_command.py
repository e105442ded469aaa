import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.names import name_key
from elo_desk.cli.common import iso_date, opened, print_csv, say
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.exports import TABLES
from elo_desk.club.reports.player_filter import Filter
from elo_desk.formats.csv_out import Row

_OF_AN_EVENT = ("table", "fixtures", "trf")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", choices=[*TABLES, *_OF_AN_EVENT, "attendance"])
    parser.add_argument("--event", metavar="NAME", help="for table, fixtures and trf")
    parser.add_argument(
        "--as-of", type=iso_date, metavar="DATE", help="by default the latest game's"
    )
    parser.add_argument("--after-round", type=int, metavar="N", help="for an earlier table")
    parser.add_argument("--since", type=iso_date, metavar="DATE", help="for attendance")
    parser.add_argument("--group", default="", metavar="NAME", help="only this group's players")
    parser.add_argument("--under", type=int, metavar="AGE", help="only those under it on 1 January")
    parser.add_argument("--over", type=int, metavar="AGE", help="only those who reach it that year")
    parser.add_argument("--sex", choices=("f", "m"), default="", help="only women, or only men")
    parser.add_argument("--rated-under", type=int, metavar="RATING", help="only those below it")
    parser.add_argument("--rated-from", type=int, metavar="RATING", help="only those not below it")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save, rather than print")
    parser.add_argument(
        "--semicolons", action="store_true", help="save the form that European Excel expects"
    )


def run(arguments: argparse.Namespace) -> None:
    only = Filter(*(getattr(arguments, name) for name in Filter._fields)).checked()
    _check_options(arguments, only)
    with opened(arguments) as (club, ratings):
        groups = ratings.roster.groups
        if only.group and name_key(only.group) not in map(name_key, groups):
            message = tr("There is no group “{name}”.", name=only.group)
            raise Refusal(f"{message} ({list_text(groups[:20])})" if groups else message)
        if arguments.table in TABLES:
            _write(club, arguments, TABLES[arguments.table](club, ratings, arguments.as_of, only))
        else:
            _write_from_events(club, ratings, arguments, only)


def _check_options(arguments: argparse.Namespace, only: Filter) -> None:
    """Refuse an option that would do nothing, since it would pass for one that had worked."""
    table = arguments.table
    if table in _OF_AN_EVENT and not arguments.event:
        raise Refusal(tr("Name the event with --event."))
    for option, is_idle in {
        "--event": arguments.event and table not in _OF_AN_EVENT,
        "--as-of": arguments.as_of and table in _OF_AN_EVENT,
        "--after-round": arguments.after_round is not None and table != "table",
        "--since": arguments.since and table != "attendance",
        "--group, --under, --over, --sex, --rated-under, --rated-from": (
            only and table in ("fixtures", "trf")
        ),
    }.items():
        if is_idle:
            raise Refusal(
                tr("“export {table}” does not take {option}.", table=table, option=option)
            )


def _write_from_events(
    club: Club, ratings: Ratings, arguments: argparse.Namespace, only: Filter
) -> None:
    from elo_desk.cli.pair_command import say_what_waits
    from elo_desk.club.events import attendance, exports, federation_report
    from elo_desk.club.events.earlier_state import StateAfterRound
    from elo_desk.club.events.state import event_named

    if arguments.table == "attendance":
        players = only.players(ratings, arguments.as_of or ratings.as_of)
        rows = attendance.attendance_rows(ratings, players, arguments.since, arguments.as_of)
        _write(club, arguments, rows)
        return
    state = event_named(club, arguments.event, ratings.ladder.id if arguments.ladder else None)
    if arguments.table == "table":
        if arguments.after_round is None:
            say_what_waits(state)
        else:
            state = StateAfterRound(state, arguments.after_round)
        _write(club, arguments, exports.table_rows(state, state.admitted(only)))
    elif arguments.table == "fixtures":
        _write(club, arguments, exports.fixture_rows(state))
    else:
        if arguments.output:
            federation_report.save_trf(club, state, arguments.output)
        else:
            sys.stdout.buffer.write(federation_report.trf_text(state).encode())
        for gap in federation_report.trf_gaps(state):
            say(gap)


def _write(club: Club, arguments: argparse.Namespace, rows: Iterable[Row]) -> None:
    if arguments.output:
        from elo_desk.club.reports.table_files import save_table

        title = arguments.event or arguments.table
        save_table(club, arguments.output, rows, title, arguments.semicolons)
    else:
        print_csv(rows)
