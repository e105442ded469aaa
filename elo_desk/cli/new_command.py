import argparse

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import opened, point_out_missing_seeds, say
from elo_desk.club.edits.sports import sports
from elo_desk.club.files.opening import create_club
from elo_desk.rating.rules import DEFAULT_PRESET


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--preset", default=DEFAULT_PRESET, metavar="NAME",
        help="classic (the default), tiered, fide, glicko2 or adaptive",
    )  # fmt: skip
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change one rule"
    )
    parser.add_argument("--name", default="", help="the club's name; by default the file's")
    parser.add_argument("--sport", choices=sports(), default="other", help="what is played")


def run(arguments: argparse.Namespace) -> None:
    settings = {}
    for setting in arguments.set:
        key, equals, value = setting.partition("=")
        if not equals:
            raise Refusal(tr("--set takes KEY=VALUE, like k=24, not “{text}”.", text=setting))
        settings[key.strip().lower()] = value
    sport = sports()[arguments.sport]
    rules = sport.rules(arguments.preset).changed(settings)
    create_club(arguments.club, arguments.name, rules, sport, arguments.ladder or "")
    say(tr("Created {path}.", path=arguments.club))
    with opened(arguments) as (_, ratings):
        point_out_missing_seeds(ratings)
