"""The headers of chess games in Portable Game Notation. Moves are not read."""

import re
from collections.abc import Iterator

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.formats.sheet import Sheet

_HEADER = ("Date", "White", "Black", "Result", "Event", "Round", "White Elo", "Black Elo")
_NOT_PLAYED = re.compile(
    r"forfeit|unplayed|walkover|no.?show|default|kampflos|[01]f-[01]f|\+/-|-/\+"
)
_MOVE = re.compile(r"[a-h][1-8]")
_ESSENTIAL_TAGS = {"White", "Black", "Result"}
_UNKNOWN_DATE = "????.??.??"
_START = re.compile(r'(?:\s|[%;][^\n]*\n|\{[^}]*\})*+\[\s*\w+\s+"')
# A tag's value ends at `"]`, since programs forget to escape the quotation marks in a nickname.
_TOKEN = re.compile(
    r'\[[ \t]*(\w+)[ \t]*"((?:[^"\\\n]++|\\.|"(?![ \t]*\])){0,40}+)"[ \t]*\]'
    r"|\{[^}]*\}?|;[^\n]*|%(?<![^\n]%)[^\n]*"
)
_ESCAPE = re.compile(r'\\(["\\])')
_NEXT_GAME = re.compile(r'^\[White "', re.MULTILINE)


def is_pgn(text: str) -> bool:
    return bool(_START.match(text))


def read_pgn(text: str) -> Sheet:
    sheet, last_line = Sheet(), text.count("\n") + 1
    sheet.add(0, (*_HEADER, "Kind"), last_line)
    for line, tags, remarks in _games(text):
        if _ESSENTIAL_TAGS.isdisjoint(tags):
            continue
        if "Result" not in tags:
            sheet.faults[len(sheet.rows)] = tr("The game has no Result tag.")
        known = {name: value for name, value in tags.items() if value.strip("?-. ")}
        known["Event"] = _event(known)
        dates = [known[name] for name in ("Date", "UTCDate", "EventDate") if name in known]
        cells = [next((day for day in dates if day[0] != "?"), _UNKNOWN_DATE)]
        cells += [known.get(name.replace(" ", ""), "") for name in _HEADER[1:]]
        sheet.add(line, [*cells, _kind(tags, remarks)], last_line)
    if len(sheet.rows) == 1:
        raise Refusal(tr("The file has no games."))
    return sheet


def _kind(tags: dict[str, str], remarks: str | None) -> str:
    """Return "forfeit" for a game without moves that says so. A time forfeit was played."""
    ending = tags.get("Termination", "").casefold()
    said = f"{ending} {remarks}".casefold().replace("time forfeit", "")
    return "forfeit" if remarks is not None and _NOT_PLAYED.search(said) else ""


def _event(tags: dict[str, str]) -> str:
    """Return the event's name, unless a broadcast has put the players' names there."""
    event = tags.get("BroadcastName") or tags.get("Event", "")
    return "" if event.endswith(f"{tags.get('White')} - {tags.get('Black')}") else event


def _games(text: str) -> Iterator[tuple[int, dict[str, str], str | None]]:
    """Yield each game's first line, its tags, and its comments or None if it has moves.

    Some files have nothing between the games.
    """
    tags: dict[str, str] = {}
    remarks: str | None = ""
    line, start, end, moved = 1, 0, 0, False
    for token in _TOKEN.finditer(text):
        gap, end = text[end : token.start()], token.end()
        moved = moved or "." in gap or "-" in gap or "*" in gap
        remarks = None if remarks is None or (gap != "\n" and _MOVE.search(gap)) else remarks
        name, value = token.groups()
        if name is None:
            if _is_runaway(token[0]):
                line += text.count("\n", start, token.start())
                raise Refusal(tr("Line {line}: a comment is not closed.", line=line))
            remarks = None if remarks is None else remarks[:1000] + token[0]
            continue
        complete = gap != "\n" and gap.count("\n") > 1 and tags.keys() >= _ESSENTIAL_TAGS
        if not tags or moved or complete or name in tags:
            yield line, tags, remarks
            line += text.count("\n", start, token.start())
            tags, start, moved, remarks = {}, token.start(), False, ""
        tags[name] = _ESCAPE.sub(r"\1", value) if "\\" in value else value
    yield line, tags, None if _MOVE.search(text, end) else remarks


def _is_runaway(comment: str) -> bool:
    """Tell whether a comment that lacks its brace has swallowed the next game."""
    if comment[0] != "{" or (comment[-1] == "}" and comment.count("{") == 1):
        return False
    return bool(_NEXT_GAME.search(comment))
