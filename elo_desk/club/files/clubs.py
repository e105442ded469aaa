"""Making a new club, and opening one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from elo_desk.base.language import tr, tr_later, trc
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.invariants import holds_together
from elo_desk.club.core.text import checked_name
from elo_desk.club.files import backups
from elo_desk.rating.rules import Rules
from elo_desk.store import errors, log, queries
from elo_desk.store.backups.folder import Backup, Reason
from elo_desk.store.club_file import ClubFile

if TYPE_CHECKING:
    from elo_desk.club.edits.ladder_setup import Setup


def open_club(path: Path, read_only: bool = False, backed_up: bool = True) -> Club:
    """Open a club. A backup opens only for viewing, as work in it would be thinned out."""
    backups.mind_journal(path)
    is_backup = Backup.at(path.resolve()) is not None
    file = ClubFile(path, read_only or is_backup)
    try:
        with errors.suspecting(file.path):
            club = Club(file, _update_events)
            garbled = any(queries.has_wrong_types(file, kind) for kind in club.contents.tables)
            if garbled or not holds_together(club.contents):
                raise errors.damaged(file.path)
        if backed_up and not is_backup:
            _guard(club)
    except BaseException:
        file.close()
        raise
    return club


def upgrade_text() -> str:
    return tr("The club file has been upgraded: earlier releases can no longer open it.")


def _update_events(club: Club, action: Action) -> None:
    # The competitions are slow to load, and a club without events never needs them.
    if action.contents.stages:
        from elo_desk.club.events.consequences import update_events

        update_events(club, action)
    if club.contents.has_official_ratings or action.contents.has_official_ratings:
        from elo_desk.club.events.kept_ratings import keep_ratings

        keep_ratings(club, action)


def _guard(club: Club) -> None:
    """Have the club backed up and mirrored as it is used."""
    own = backups.Backups(club.file)
    own.keep_what_was_lost()
    club.after_outside_change = own.keep_what_was_lost
    if not club.file.read_only:
        club.file.before_upgrade = partial(own.take, Reason.BEFORE_UPGRADE)
        club.before_risky_change = partial(backups.before_risky_change, club.file)
        club.after_saving = own.mirror


def create_club(
    path: Path,
    name: str = "",
    rules: Rules | None = None,
    sport: "Setup | None" = None,
    ladder_name: str = "",
    fill: Callable[[Action], None] = lambda action: None,
) -> None:
    """Make a club, never over another file. It gets the file's name and the sport's usual rules."""
    from elo_desk.club.edits import ladders
    from elo_desk.club.edits.ladder_setup import sports

    sport = sport or sports()["other"]
    with ClubFile.create(path) as file, file.transaction(write=True):
        action = Action(file, Contents.load(file), {})
        action.set_option("name", checked_name(name or path.stem))
        ladders.add_to(
            action,
            ladder_name or trc("name of a first ladder", "Main"),
            sport,
            rules or sport.rules(),
        )
        fill(action)
        file.writer.add_to_log(log.new_row(tr_later("New club")))
        own = backups.Backups(file, path)
    own.of_former_club()  # there is nothing to tell of a club that was deleted on purpose
