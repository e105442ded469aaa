import argparse
import sys
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.names import name_key
from elo_desk.cli.common import opened, say
from elo_desk.club.core.club import Club
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining import join, wording
from elo_desk.club.joining.questions import Answer, Answers, Topic

_NOBODY = "none"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("other", type=Path, metavar="OTHER", help="it is never changed")
    parser.add_argument(
        "--prefer", choices=("mine", "theirs"), help="whose version stands where the two conflict"
    )
    parser.add_argument(
        "--alike", choices=("one", "two"),
        help="whether games with the same day, players and result in both copies are one or two",
    )  # fmt: skip
    parser.add_argument(
        "--anonymized", action="append", default=[], metavar="ALIAS=NAME",
        help=f"who an anonymized newcomer is in the other copy; '{_NOBODY}' for all the rest",
    )  # fmt: skip
    parser.add_argument(
        "--name-parts", choices=("hide", "keep"),
        help="what becomes of an anonymized member's family or given name alone in a new text",
    )  # fmt: skip
    parser.add_argument(
        "--replace-backups", action="store_true",
        help="afterwards replace all backups with a new one, since they hold anonymized names",
    )  # fmt: skip
    parser.add_argument("--dry-run", action="store_true", help="only say what it would bring")


def run(arguments: argparse.Namespace) -> None:
    path, other, replaces_backups = arguments.club, arguments.other, arguments.replace_backups
    try:
        if arguments.dry_run:
            with closing(open_club(path, read_only=True)) as club:
                club.file.detach()
                if (joined := join.rehearse(club, other, _answers(club, arguments))).unanswered:
                    raise join.Unsettled(joined)
                _report(joined)
            say(tr("Nothing was changed."))
        else:
            with opened(argparse.Namespace(club=path, ladder=None), write=True) as (club, _):
                _report(joined := join.join(club, other, _answers(club, arguments)))
                if joined.questions:
                    say(tr("Joined, with the answers that you gave."))
                if joined.has_erased:
                    say(tr("If you have published a site, publish again: it still holds the name."))
                if replaces_backups or (joined.has_erased and _agrees_to_replace_backups()):
                    Backups(club.file).replace_all()
                    say(tr("The older backups have been replaced by a new one."))
    except join.Unsettled as unsettled:
        _report(unsettled.joined)
        advice = [
            tr("Nothing was changed. “elo-desk join” needs more options."),
            *_how_to_answer(unsettled.joined),
        ]
        raise Refusal("\n".join(advice)) from None


def _answers(club: Club, arguments: argparse.Namespace) -> Answers:
    given: dict[Hashable, Answer] = {}
    if arguments.prefer:
        given[Topic.CONFLICT] = arguments.prefer == "theirs"
    if arguments.alike:
        given[Topic.ALIKE] = arguments.alike == "one"
    if arguments.name_parts:
        given[Topic.NAME_PART] = arguments.name_parts == "hide"
    if _NOBODY in arguments.anonymized:
        given[Topic.ANONYMIZED] = False
    if named := [text for text in arguments.anonymized if text != _NOBODY]:
        given |= _who_they_are(join.rehearse(club, arguments.other, {}), named)
    return given


def _who_they_are(joined: join.Joined, texts: Sequence[str]) -> dict[Hashable, Answer]:
    """Turn each ALIAS=NAME into the answer to its question."""
    offered = {
        name_key(f"{asked.anonymized.player.name}={each.player.name}"): (question.key, each.player)
        for question, asked in zip(joined.questions, wording.worded(joined), strict=True)
        if isinstance(asked, wording.WhoIsIt)
        for each in asked.candidates
    }
    for text in texts if joined.draft else ():
        if name_key(text) not in offered:
            raise Refusal(tr("“{text}” answers none of the join’s questions.", text=text))
    chosen = (offered[key] for key in map(name_key, texts) if key in offered)
    return {key: player.uuid for key, player in chosen}


def _report(joined: join.Joined) -> None:
    say("\n".join([wording.summary(joined), *wording.remarks(joined)]))
    for question, asked in zip(joined.questions, wording.worded(joined), strict=True):
        if question.topic is Topic.NAME_PART:
            if question in joined.unanswered:
                say(asked.about)
        elif not isinstance(asked, wording.WhoIsIt):
            if question.topic is Topic.ALIKE:
                say(tr("Looks alike: {about}", about=asked.about))
            else:
                say(tr("Conflict: {about}", about=asked.about))
            say(f"  mine    {asked.mine}  {asked.mine_made}")
            say(f"  theirs  {asked.theirs}  {asked.theirs_made}")
        elif question in joined.unanswered:
            say(f"{asked.about}  {asked.anonymized.games}")
            for each in asked.candidates:
                option = f'--anonymized "{asked.anonymized.player.name}={each.player.name}"'
                say(f"  {option}  {each.games}")


def _how_to_answer(joined: join.Joined) -> Iterator[str]:
    topics = [question.topic for question in joined.unanswered]
    if Topic.ANONYMIZED in topics:
        yield tr(
            "Say who was anonymized, with an option from above, or give --anonymized none if the "
            "other copy did not add them."
        )
    if Topic.NAME_PART in topics:
        yield tr("Give --name-parts hide to erase the name there, or --name-parts keep.")
    if count := topics.count(Topic.ALIKE):
        yield trn(
            "{n} game looks alike in both copies. Give --alike one if it was entered twice, or "
            "--alike two if it was played twice.",
            "{n} games look alike in both copies. Give --alike one if they were entered twice, or "
            "--alike two if they were played twice; or decide one by one in the window.",
            count,
        )
    if count := topics.count(Topic.CONFLICT):
        yield trn(
            "Settle {n} conflict with --prefer mine or --prefer theirs, or in the window.",
            "Settle {n} conflicts with --prefer mine or --prefer theirs, or one by one in the "
            "window.",
            count,
        )


def _agrees_to_replace_backups() -> bool:
    say(tr("Older backups still hold the name."))
    if not sys.stdin.isatty():
        say(tr("To replace them all with a new one, join again with --replace-backups."))
        return False
    say(tr("Replace them all with a new one? Type yes or no."))
    return sys.stdin.readline().strip().lower() in ("y", "yes")
