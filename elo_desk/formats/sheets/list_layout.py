"""Which columns of a rating list hold ids, names and ratings, and whose those are."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elo_desk.base.parsing.text import fold, vocabulary
from elo_desk.formats.sheets import labels
from elo_desk.formats.sheets.cells import word
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.roster_layout import NATIONAL, player_roles, says_starting

PACES = ("standard", "rapid", "blitz")
# A player's fields for the id and for the rating.
KINDS = {
    "fide": ("federation_id", "official_rating"),
    "national": ("national_id", "national_rating"),
}

_PACE_SIGNS = {
    "blitz": re.compile(r"blitz|snel|^brtng$"),
    "rapid": re.compile(r"rapid|schnell|quick|^rrtng$"),
}
_FIDE = re.compile(r"fide|rtg_?int")
_WORDS = vocabulary(
    {
        "id": "id idno idnumber playerid code no nr number uniqueno cfc",
        "rating": "srtng rrtng brtng standard classical rapid blitz revisedstandard revisedrapid "
        "revisedblitz fideelozahlschnellschach fideelozahlblitz",
        "name": "namevorname",
        "status": "status",
    }
)
_WEAK_IDS = ("no", "nr", "number")  # which may only count the lines
_MONTH = re.compile(r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d")  # as FIDE heads one
_NOT_TODAYS = re.compile(r"original|online|categor|games|peak|high|old|previous|change|club")


class RatingColumn(NamedTuple):
    """A list's column of ratings. A kind is a key of `KINDS`, or empty where it does not say."""

    at: int
    title: str
    kind: str
    pace: str
    id_at: int
    id_kind: str


class ListLayout(NamedTuple):
    ratings: list[RatingColumn]
    names: list[int]  # the family name first, where it has a column of its own
    status: int | None


def list_layout(header: Sequence[str], federation: str = "", file_name: str = "") -> ListLayout:
    """Read a header. FIDE and the KNSB have a file for each pace, which only its name tells."""
    roles = [_role(text) for text in header]
    usual = "fide" if federation == "FIDE" else "national" if federation else ""
    ratings = _rating_columns(header, roles, usual, _pace(file_name))
    parts = [roles.index(role) for role in ("family_name", "given_name") if role in roles]
    names = [at for at, role in enumerate(roles) if role == "name"][:1]
    status = roles.index("status") if "status" in roles else None
    return ListLayout(ratings, parts if len(parts) == 2 else parts + names, status)


def _rating_columns(
    header: Sequence[str], roles: list[str], usual: str, file_pace: str
) -> list[RatingColumn]:
    if not (ids := _id_columns(header, roles, usual)):
        return []
    said = {at: _kind(header[at]) or usual for at, role in enumerate(roles) if role == "rating"}
    has_fide_id = "fide" in ids and _FIDE.search(fold(header[ids["fide"]]))
    if has_fide_id and set(said.values()) == {"", "national"}:
        # Where a national rating has a name of its own, such as DWZ, "Elo" is FIDE's.
        said |= {at: "fide" for at in said if not said[at] and "elo" in word(header[at])}
    usual_pace = file_pace if file_pace and len(said) == 1 else "standard"
    return [
        RatingColumn(at, header[at].strip(), kind, _pace(header[at]) or usual_pace, ids[by], by)
        for at, kind, by in _with_ids(said, ids)
    ]


def _with_ids(said: dict[int, str], ids: dict[str, int]) -> Iterator[tuple[int, str, str]]:
    """Yield each rating's column and kind, and the kind of id by which it is looked up."""
    for at, kind in said.items():
        id_kind = next(each for each in (kind, "national", "fide", "") if each in ids)
        is_the_clubs_own = not kind and id_kind and id_kind in said.values()
        if not is_the_clubs_own:
            yield at, kind or id_kind, id_kind


def _id_columns(header: Sequence[str], roles: list[str], usual: str) -> dict[str, int]:
    """Return the column of each kind of id."""
    ids: dict[str, int] = {}
    for at in sorted(range(len(header)), key=lambda at: word(header[at]) in _WEAK_IDS):
        if roles[at] == "id":
            ids.setdefault(_kind(header[at]) or usual, at)
    if "" in ids and len(ids) > 1 and ("national" in ids or word(header[ids[""]]) in _WEAK_IDS):
        del ids[""]
    elif ids.keys() == {"", "fide"}:  # a list with an id of its own beside FIDE's is a national one
        ids["national"] = ids.pop("")
    return ids


def _role(header: str) -> str:
    if role := _WORDS.get(word(header)):
        return role
    (role,) = player_roles([header])
    if role in ("federation_id", "national_id"):
        return "id"
    if _kind(header) and re.search(r"\b(?:id|code|no|nr|number)\b", fold(header).replace("_", " ")):
        return "id"
    is_rating = role.endswith("rating") or "rating" in words_of(header).nouns
    if is_rating or _MONTH.fullmatch(word(header)):
        return "" if _NOT_TODAYS.search(fold(header)) or says_starting(header) else "rating"
    return role if role.endswith("name") else ""


def _kind(header: str) -> str:
    (role,) = player_roles([header])
    if role in KINDS["national"] or NATIONAL.search(fold(header)):
        return "national"
    return (
        "fide" if _FIDE.search(fold(header)) or labels.player_role(header) in KINDS["fide"] else ""
    )


def _pace(text: str) -> str:
    return next((pace for pace, sign in _PACE_SIGNS.items() if sign.search(fold(text))), "")
