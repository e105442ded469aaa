import argparse
from contextlib import closing
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.cli.common import opened, say
from elo_desk.club.files.opening import open_club
from elo_desk.club.joining import join, wording


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("other", type=Path, metavar="OTHER", help="it is never changed")
    parser.add_argument(
        "--prefer", choices=("mine", "theirs"), help="whose version stands where the two conflict"
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what it would bring")


def run(arguments: argparse.Namespace) -> None:
    join_and_report(arguments.club, arguments.other, arguments.prefer, arguments.dry_run)


def join_and_report(
    path: Path, other: Path, prefer: str | None = None, dry_run: bool = False
) -> None:
    otherwise = None if prefer is None else prefer == "theirs"
    try:
        if dry_run:
            with closing(open_club(path, read_only=True)) as club:
                club.file.detach()
                _report(join.join(club, other, {}, otherwise, rehearsing=True))
            say(tr("Nothing was changed."))
        else:
            with opened(argparse.Namespace(club=path, ladder=None), write=True) as (club, _):
                _report(join.join(club, other, {}, otherwise))
    except join.Unsettled as unsettled:
        _report(unsettled.joined)
        message = trn(
            "{n} conflict, so nothing was changed. Settle it with --prefer mine or --prefer "
            "theirs, or in the window.",
            "{n} conflicts, so nothing was changed. Settle them with --prefer mine or --prefer "
            "theirs, or one by one in the window.",
            len(unsettled.joined.conflicts),
        )
        raise Refusal(message) from None


def _report(joined: join.Joined) -> None:
    say("\n".join([wording.summary(joined), *wording.remarks(joined)]))
    for question in wording.questions(joined):
        say(tr("Conflict: {about}", about=question.about))
        say(f"  mine    {question.mine}  {question.mine_made}")
        say(f"  theirs  {question.theirs}  {question.theirs_made}")
