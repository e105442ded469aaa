import argparse
from dataclasses import replace

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Shape
from elo_desk.base.sports import SPORTS
from elo_desk.cli.common import opened, point_out_missing_seeds, say
from elo_desk.club.edits.ladder_setup import Setup, sports
from elo_desk.club.files.clubs import create_club
from elo_desk.rating.rules import DEFAULT_PRESET, Rules


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", default="", help="the club's name; by default the file's")
    add_set_up_options(parser)


def run(arguments: argparse.Namespace) -> None:
    setup, rules = chosen_set_up(arguments, sports()["other"])
    create_club(arguments.club, arguments.name, rules, setup, arguments.ladder or "")
    say(tr("Created {path}.", path=arguments.club))
    with opened(arguments) as (_, ratings):
        point_out_missing_seeds(ratings)


def add_set_up_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--preset", default=DEFAULT_PRESET, metavar="NAME",
        help="classic (the default), tiered, fide, glicko2, adaptive; for go points, points12",
    )  # fmt: skip
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change one rule"
    )
    parser.add_argument("--sport", choices=SPORTS, help="what is played")
    parser.add_argument(
        "--shape", choices=[shape.value for shape in Shape], help="what a game looks like"
    )
    parser.add_argument(
        "--set-points", type=int, metavar="N", help="that win a set, by two clear; 0 for no rule"
    )
    parser.add_argument("--off-site", action="store_true", help="keep the ladder off the site")


def chosen_set_up(arguments: argparse.Namespace, usual: Setup) -> tuple[Setup, Rules]:
    settings = {}
    for setting in arguments.set:
        key, equals, value = setting.partition("=")
        if not equals:
            raise Refusal(tr("--set takes KEY=VALUE, like k=24, not “{text}”.", text=setting))
        settings[key.strip().lower()] = value
    setup = sports()[arguments.sport] if arguments.sport else usual
    setup = setup.shaped(Shape(arguments.shape or setup.ladder.shape))
    points = setup.ladder.set_points if arguments.set_points is None else arguments.set_points
    ladder = setup.ladder._replace(
        set_points=points, unlisted=arguments.off_site or setup.ladder.unlisted
    )
    return replace(setup, ladder=ladder), setup.rules(arguments.preset).changed(settings)
