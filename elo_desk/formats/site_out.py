"""Pages to a static site, in a folder that may hold other people's files too.

A file is ours if it has a name that we use and our mark at its start. The site's own record says
whose it is, and what each page was made from. Without it, every page is simply made afresh.
"""

import json
import os
import re
import shutil
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from elo_desk.base import folders, progress
from elo_desk.base.errors import Refusal
from elo_desk.base.files import writing_to
from elo_desk.base.language import tr
from elo_desk.formats.html import with_filled_discs

SOURCE = folders.ASSETS / "site"
MARK = "Written by Elo Desk, and replaced at each publishing"
RECORD = "elo-desk.json"
FOLDERS = ("players", "events", "seasons", "games", "ladders")
_OUR_NAMES = re.compile(
    r"elo-desk\.(css|js)|(chart|forward)\.js|(index|results|about)\.html"
    rf"|({'|'.join(FOLDERS)})/(index|[0-9][-0-9]*(results|about)?)\.(html|js)"
)
_DRAFT = ".elo-desk-draft"


class Page(NamedTuple):
    make: Callable[[], str]
    stamp: Callable[[], str] = str  # changes with what the page shows; empty if that is unknown
    work: int = 1  # about how many lines


def filled(template: str, values: Mapping[str, Any]) -> str:
    return with_filled_discs(_templates().get_template(template).render(values, mark=MARK))


def marked_code(code: str) -> str:
    """Put our mark at the start of a script or a style sheet."""
    return f"/* {MARK}. */\n{code}"


def asset(name: str, before: str = "") -> Page:
    return Page(lambda: marked_code(before + (SOURCE / name).read_text("utf-8")))


def read_record(folder: Path) -> dict[str, Any] | None:
    """Return what `save_site` was told about the site in the folder, if there is one."""
    with suppress(OSError):
        return parse_record((folder / RECORD).read_bytes())
    return None


def parse_record(content: bytes) -> dict[str, Any] | None:
    with suppress(ValueError):
        record = json.loads(content)
        if isinstance(record, dict) and record.get("mark") == MARK:
            return record
    return None


def is_our_name(name: str) -> bool:
    return bool(_OUR_NAMES.fullmatch(name))


def has_mark(content: bytes) -> bool:
    return MARK.encode() in content[:200]


def read_language(folder: Path) -> str | None:
    """Return the language of the site in the folder, which its front page has always said."""
    with suppress(OSError):
        if _is_marked(path := folder / "index.html"):
            found = re.search(rb'<html lang="(\w+)"', path.read_bytes())
            return found[1].decode() if found else None
    return None


def holds_a_site(folder: Path) -> bool:
    with writing_to(folder):
        return _is_marked(folder / "index.html")


def save_site(folder: Path, pages: Mapping[str, Page], about: Mapping[str, Any]) -> None:
    """Write the pages that have changed. The earlier site stays until all of them are ready."""
    draft, is_new = folder / _DRAFT, not os.path.lexists(folder)
    try:
        with writing_to(folder):
            shutil.rmtree(draft, ignore_errors=True)
            _swap(draft, folder, _draft(draft, folder, pages, about))
            _remove_others(folder, pages)
        is_new = False
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            _remove_if_empty(folder)


@cache
def _templates() -> Any:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(SOURCE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _draft(
    draft: Path, folder: Path, pages: Mapping[str, Page], about: Mapping[str, Any]
) -> list[str]:
    """Write the changed files into `draft` as 0, 1, 2 and so on, and return their real names."""
    earlier = (read_record(folder) or {}).get("pages", {})
    changed: list[str] = []
    seals = {}

    def put(name: str, old: bytes | None, new: bytes) -> None:
        if new != old:
            if not changed:
                draft.mkdir(parents=True)
            (draft / str(len(changed))).write_bytes(new)
            changed.append(name)

    done, total = 0, sum(page.work for page in pages.values())
    for name, page in pages.items():
        progress.report(done, total)
        done += page.work
        old, stamp = _ours(f"{folder}/{name}"), page.stamp()
        # The sum of its bytes shows up a page that was changed by anything else.
        if not (old and stamp and earlier.get(name) == (seal := _seal(stamp, old))):
            put(name, old, content := page.make().encode())
            seal = _seal(stamp, content)
        if stamp:
            seals[name] = seal
    record = json.dumps({"mark": MARK, **about, "pages": seals}, indent=0)
    put(RECORD, _ours(f"{folder}/{RECORD}"), record.encode())
    return changed


def _seal(stamp: str, content: bytes) -> str:
    return f"{stamp} {zlib.crc32(content):x}"


def _ours(path: str) -> bytes | None:
    """Return the file's content, or None if it is missing. Refuse somebody else's file."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  # a third of the time
            content = file.readall()
    except FileNotFoundError:
        return None
    if not has_mark(content):
        message = tr(
            "{path} was not written by Elo Desk, and has been left as it is. "
            "Choose another folder, or move that file.",
            path=Path(path),
        )
        raise Refusal(message)
    return content


def _swap(draft: Path, folder: Path, names: list[str]) -> None:
    for parent in {name.rpartition("/")[0] for name in names}:
        (folder / parent).mkdir(exist_ok=True)
    # The record goes first, so that even an interrupted site says whose it is.
    for number, name in reversed(list(enumerate(names))):
        (draft / str(number)).replace(folder / name)


def _remove_others(folder: Path, current: Mapping[str, Page]) -> None:
    for prefix in ("", *(f"{name}/" for name in FOLDERS)):
        own = os.listdir(folder / prefix) if (folder / prefix).is_dir() else []  # noqa: PTH208
        for name in {prefix + name for name in own} - current.keys():
            if is_our_name(name) and _is_marked(path := folder / name):
                path.unlink()
                _remove_if_empty(path.parent)


def _is_marked(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return has_mark(file.read(200))


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
