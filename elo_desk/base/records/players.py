"""The people of a club."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from elo_desk.base.records.references import PlayerId

FEDERATION_FIELDS = ("federation_id", "official_rating", "federation", "title", "sex", "birth_date")
NATIONAL_FIELDS = ("national_id", "national_rating")
ID_FIELDS = ("federation_id", "national_id")
RATING_FIELDS = ("official_rating", "national_rating")


class Membership(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    RETIRED = "retired"
    ANONYMIZED = "anonymized"


class Player(NamedTuple):
    id: int
    name: str
    reading: str = ""
    number: str = ""
    group: str = ""
    birth_year: int | None = None
    membership: Membership = Membership.MEMBER
    unlisted: bool = False  # left off the site, the printed list and the chat text
    note: str = ""
    merged_into: PlayerId | None = None  # a merged spelling stays, so that imports still find it
    uuid: str = ""
    federation_id: str = ""
    official_rating: int | None = None
    federation: str = ""
    title: str = ""
    sex: str = ""  # m or f
    birth_date: date | None = None  # in `birth_year`, where more than the year is known
    retired_guest: bool = False  # was a guest until retired, and comes back as one
    national_id: str = ""
    national_rating: int | None = None

    @property
    def is_anonymized(self) -> bool:
        return self.membership is Membership.ANONYMIZED
