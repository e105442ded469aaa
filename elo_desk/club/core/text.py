"""Checks on the text that users type."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_NAME_LENGTH
from elo_desk.base.names import tidy


def checked_text(text: str, field: str, limit: int = MAX_NAME_LENGTH) -> str:
    text = tidy(text)
    if len(text) > limit:
        raise Refusal(tr("Use at most {limit:,} characters.", limit=limit), field)
    return text


def checked_name(name: str, field: str = "name") -> str:
    if not (name := checked_text(name, field)):
        raise Refusal(tr("Type a name."), field)
    return name
