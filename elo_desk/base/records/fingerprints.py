"""What imports leave behind."""

from typing import NamedTuple

from elo_desk.base.records.references import GameId, LadderId


class Fingerprint(NamedTuple):
    """What an imported row leaves behind, so that it is never imported twice."""

    id: int
    ladder: LadderId
    digest: int  # 64 bits, signed, of the row as read; identical rows leave one each
    game: GameId
    label: str = ""  # the sheet's own id for the row
    source: int = 0  # a checksum of the file's name; 0 where neither it nor the marks were kept
    marks: int = 0  # checksums of the row's event, score and round, 20 bits each
