"""The publish command's questions about a part of a left-off member's name in a title."""

import argparse
from collections.abc import Collection

from elo_desk.base.language import tr
from elo_desk.cli.common import say
from elo_desk.club.core.club import Club
from elo_desk.club.publishing.name_parts import answer_name_parts, name_parts
from elo_desk.club.publishing.scope import Scope, scope_in


def add_name_parts(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name-parts", choices=("hide", "keep"),
        help="what becomes of a left-off member's family or given name alone in a title",
    )  # fmt: skip


def settle_name_parts(
    club: Club, arguments: argparse.Namespace, scope: Scope | None, leave_off: Collection[int]
) -> None:
    """Remembers the answer of `--name-parts`, or else prints the titles that still need one."""
    parts = name_parts(club.contents, scope or scope_in(arguments.folder, club.contents), leave_off)
    if parts and arguments.name_parts:
        answer_name_parts(club, {part.player: arguments.name_parts == "hide" for part in parts})
    elif unanswered := [part for part in parts if not part.is_answered]:
        for part in unanswered:
            say(part.finding)
        say(tr("They are hidden for now. Answer with --name-parts hide, or --name-parts keep."))
