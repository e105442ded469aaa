"""A folder to publish to, and what the site in it says about itself."""

from pathlib import Path
from typing import Any

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.publishing.scope import Scope, club_mark, public_mark
from elo_desk.formats.site_out import holds_a_site, read_language, read_record


class SiteFolder:
    """Reading one refuses the site of another club, and one that this copy would harm."""

    def __init__(self, path: Path, contents: Contents, asked_language: str | None = None) -> None:
        self.path, self.record = path, read_record(path)
        code = asked_language or (self.record or {}).get("language") or read_language(path)
        self.language: str = str(code) if code in language.LANGUAGES else language.current()
        self.earlier: Scope | None = None  # what the site shows, if it has one and says so
        self.question = ""  # why the organizer has to choose what it is to show
        if self.record:
            check_record(contents, path, self.record)
            self._read_scope(self.record, contents)
        elif holds_a_site(path):
            self.question = tr(
                "{path} holds a site that does not say whose it is or which ladders it shows. "
                "To replace it, choose what to publish there.",
                path=path,
            )

    def scope(self, chosen: Scope | None) -> Scope:
        """Return what to show: as `chosen`, else as so far, and in a new folder the whole club."""
        if self.question and not chosen:  # a guess could make public what has not been
            raise Refusal(self.question, "ladders")
        earlier = self.earlier or Scope()
        return Scope(chosen.front or earlier.front, chosen.alone) if chosen else earlier

    def _read_scope(self, record: dict[str, Any], contents: Contents) -> None:
        front, alone = record.get("front"), bool(record.get("alone"))
        if isinstance(front, str):  # else it is the row's id, as release 2.0.0 wrote it
            front = LastingIds(contents, Ladder).row(Ladder, front)
        if front:
            self.earlier = Scope(front, alone)
        elif alone:
            self.question = tr(
                "{path} shows a ladder that this copy of the club lacks. "
                "Join the copy that has it, or choose what to publish there.",
                path=self.path,
            )


def check_record(contents: Contents, place: Path | str, record: dict[str, Any]) -> None:
    """Refuse the site of another club, and one that this copy would harm."""
    if record.get("club") != club_mark(contents):
        message = tr(
            "{path} holds the site of another club. Choose another folder, or empty it.",
            path=place,
        )
        raise Refusal(message, "folder")
    # An older copy, under whatever file name, must not put an erased name back on the site.
    erased = record.get("erased", ())
    named = (player for player in contents.players.values() if not player.is_anonymized)
    if erased and any(public_mark(player.uuid) in erased for player in named):
        message = tr(
            "This copy of the club still names someone who is anonymized on the site in "
            "{path}. First join the copy that published it.",
            path=place,
        )
        raise Refusal(message, "folder")


def owner_of(contents: Contents) -> dict[str, Any]:
    """Return the part of a site's record that `check_record` reads."""
    erased = sorted(public_mark(p.uuid) for p in contents.players.values() if p.is_anonymized)
    return {"club": club_mark(contents), "erased": erased}


def record_of(contents: Contents, scope: Scope) -> dict[str, Any]:
    """Return what a site is to say about itself."""
    front = scope.front or scope.ladders(contents)[0].id  # even while it is kept off
    key = LastingIds(contents, Ladder).key(Ladder, front)
    shown = {"front": key, "alone": scope.alone, "language": language.current()}
    return owner_of(contents) | shown
