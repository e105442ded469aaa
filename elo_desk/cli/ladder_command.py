import argparse

from elo_desk.base.language import tr
from elo_desk.base.records import Ladder
from elo_desk.cli.common import opened, point_out_missing_seeds, say
from elo_desk.cli.new_command import add_set_up_options, chosen_set_up
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import like


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="of the new ladder")
    parser.add_argument(
        "--ratings-from", metavar="LADDER", help="start everyone at their rating on that ladder"
    )
    add_set_up_options(parser)


def run(arguments: argparse.Namespace) -> None:
    with opened(arguments, write=True) as (club, ratings):
        source = club.ladder_named(arguments.ratings_from) if arguments.ratings_from else None
        setup, rules = chosen_set_up(arguments, like(ratings))
        (ladder,) = ladders.add(club, arguments.name, setup, rules, source).added(Ladder)
        say(tr("Added the ladder “{name}”.", name=ladder.name))
        point_out_missing_seeds(club.ratings(ladder.id))
