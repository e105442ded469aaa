"""Which of the club's ladders a site shows."""

from hashlib import blake2b
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder
from elo_desk.club.core.contents import Contents
from elo_desk.store.connections import IDENTITY_KEY

UNKNOWN_LADDER = -1  # one that only another copy of the club has


class Scope(NamedTuple):
    front: int | None = None  # the ladder of the front page; by default the first
    alone: bool = False  # no other ladder is shown

    def ladders(self, contents: Contents) -> list[Ladder]:
        """Return the `listed` ladders with the front one first, or refuse if there are none."""
        if not (listed := self.listed(contents)):
            raise Refusal(tr("There is nothing to show: the ladder is kept off the site."))
        return sorted(listed, key=lambda ladder: (ladder.id != self.front, ladder.archived))

    def listed(self, contents: Contents) -> list[Ladder]:
        def is_wanted(ladder: Ladder) -> bool:
            is_unused = ladder.archived and not len(contents.games(ladder.id))
            return ladder.id == self.front or not (self.alone or is_unused)

        return [each for each in contents.ladders.values() if is_wanted(each) and not each.unlisted]


def club_mark(contents: Contents) -> str:
    """Return a mark that is the same in every copy of a club, and may be made public."""
    return public_mark(str(contents.option(IDENTITY_KEY)))


def public_mark(uuid: str) -> str:
    return blake2b(uuid.encode(), digest_size=8).hexdigest()
