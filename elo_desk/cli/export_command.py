import argparse
from pathlib import Path

from elo_desk.cli.common import iso_date, opened, print_csv
from elo_desk.club.exports import TABLES
from elo_desk.formats.csv_out import save_csv


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("table", choices=TABLES)
    parser.add_argument(
        "--as-of", type=iso_date, metavar="DATE", help="by default the latest game's"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save, rather than print")


def run(arguments: argparse.Namespace) -> None:
    with opened(arguments) as (club, ratings):
        rows = TABLES[arguments.table](club, ratings, arguments.as_of)
        if arguments.output:
            save_csv(arguments.output, rows)
        else:
            print_csv(rows)
