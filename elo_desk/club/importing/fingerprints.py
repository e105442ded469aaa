"""What a row leaves behind, so that it is recognised when its file is imported again.

The digest covers the day, the names and the result. Identical rows leave one each, so counting
them keeps a rematch apart from a repeat. The marks cover what a sheet may gain or lose over time.
"""

import struct
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

from elo_desk.base.names import name_key
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.entries import GameEntry
from elo_desk.formats.sheets.people import Team

_THOUSANDTHS = {1.0: "1000", 0.5: "500", 0.0: "0"}
_MARK_BITS = 20
_MARK = (1 << _MARK_BITS) - 1
EVENT = _MARK  # picks the event's mark


class Digests(dict[Team, str]):
    """Makes rows' digests, keeping each team's text.

    Club files hold digests, so the text that is hashed must never change.
    """

    def __missing__(self, team: Team) -> str:
        text = self[team] = "\t".join(sorted(person.key.replace(" ", "") for person in team))
        return text

    def of(self, entries: Iterable[GameEntry]) -> list[int]:
        digests, last_day, begun = [], None, blake2b()
        for _, day, teams, outcome, details, _ in entries:
            if day is not last_day:
                last_day, begun = day, blake2b(b"%d\n" % day.toordinal(), digest_size=8)
            first, second, result = self[teams[0]], self[teams[-1]], outcome[0]
            if len(teams) == 1:
                second = str(details.amount)
            elif len(teams) > 2:
                places = zip(teams, outcome.finish, strict=False)
                first = "\n".join(sorted(f"{self[team]}\r{end[0]}" for team, end in places))
                second, result = "", 0
            elif not details[0] and second < first:  # the sides are unknown
                first, second, result = second, first, outcome.flipped().result
            hashed = begun.copy()  # quicker than making one
            hashed.update(
                f"{first}\n{second}\n{_THOUSANDTHS.get(result) or int(result * 1000)}".encode()
            )
            digests.append(hashed.digest())
        return list(struct.unpack(f">{len(digests)}q", b"".join(digests)))


def mirrored(digest: int) -> int:
    """Return the digest for the second row of a game that is listed for both players."""
    return ~digest


def source_of(sheet: Sheet) -> int:
    return crc32(sheet.source.encode(errors="replace")) + 1


def marks_of(entry: GameEntry) -> int:
    outcome, details = entry.outcome, entry.details
    scores = tuple(end[1] for end in outcome.finish) or (outcome.score_a, outcome.score_b)
    return marks(details.event, scores, details.round or details.round_name)


@lru_cache(4096)
def marks(event: str, scores: Iterable[float | None], round_: int | str | None) -> int:
    """Pack a checksum each of the event, the scores and the round into one number; 0 for none."""
    known = sorted(float(score) for score in scores if score is not None and score == score)
    parts = (name_key(event), known, round_)
    return sum(
        (crc32(str(part).encode(errors="replace")) % _MARK + 1) << (_MARK_BITS * at)
        for at, part in enumerate(parts)
        if part
    )


def in_one_round(one: int, other: int) -> bool:
    """Tell whether two sets of marks name the same round of the same event."""
    masks = (EVENT, _MARK << 2 * _MARK_BITS)
    return all(0 != one & mask == other & mask for mask in masks)


def marks_fit(one: int, other: int) -> bool:
    """Tell whether two sets of marks are alike wherever both say something."""
    return one == other or all(
        not (a := one >> shift & _MARK) or (other >> shift & _MARK) in (0, a)
        for shift in range(0, 3 * _MARK_BITS, _MARK_BITS)
    )
