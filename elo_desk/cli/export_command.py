import argparse
from pathlib import Path

from elo_desk.cli.common import iso_date, opened, print_csv
from elo_desk.club.reports.exports import TABLES
from elo_desk.club.reports.saving import save_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", choices=TABLES)
    parser.add_argument(
        "--as-of", type=iso_date, metavar="DATE", help="by default the latest game's"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save, rather than print")
    parser.add_argument(
        "--semicolons", action="store_true", help="save the form that European Excel expects"
    )


def run(arguments: argparse.Namespace) -> None:
    with opened(arguments) as (club, ratings):
        rows = TABLES[arguments.table](club, ratings, arguments.as_of)
        if arguments.output:
            save_table(club, arguments.output, rows, arguments.table, arguments.semicolons)
        else:
            print_csv(rows)
