"""Pages to a static site, in a folder that may hold other people's files too.

A file is ours if it has a name that we use and our mark at its start. No list is kept, so nothing
is forgotten after an interrupted run, or when the site has been copied from elsewhere.
"""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.folders import ASSETS
from elo_desk.base.language import tr

_SOURCE = ASSETS / "site"
_COPIED = ("elo-desk.css", "elo-desk.js")
_FOLDERS = ("players", "events", "seasons")
_OUR_NAMES = re.compile(
    rf"elo-desk\.(css|js)|(index|results|about|({'|'.join(_FOLDERS)})/(index|[0-9]+))\.html"
)
_MARK = b"Written by Elo Desk, and replaced at each publishing"
_DRAFT = ".elo-desk-draft"


class Page(NamedTuple):
    path: str  # within the site
    template: str
    values: Mapping[str, Any]


def document_markup(document: Document) -> Markup:
    """For a text that several pages show."""
    macros: Any = _templates().get_template("document.html").module
    return Markup(macros.blocks(document))


def save_site(folder: Path, pages: Iterable[Page], common: Mapping[str, Any]) -> None:
    """The earlier site stays as it is until every page of the new one is ready."""
    draft, is_new = folder / _DRAFT, not os.path.lexists(folder)
    try:
        _check_free(folder, ["index.html"])  # the likeliest clash, before the long part
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        written = list(_write(draft, pages, common))
        _check_free(folder, written)
        _swap(draft, folder, written)
        is_new = False
    except OSError as error:
        cause = error.strerror or error
        raise Refusal(tr("Could not write {path}: {cause}", path=folder, cause=cause)) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            _remove_if_empty(folder)


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(_SOURCE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _write(draft: Path, pages: Iterable[Page], common: Mapping[str, Any]) -> Iterator[str]:
    for name in _COPIED:
        (draft / name).write_bytes(b"/* %s. */\n" % _MARK + (_SOURCE / name).read_bytes())
        yield name
    for name in _FOLDERS:
        (draft / name).mkdir()
    for path, template, values in pages:
        place = {"root": "../" * path.count("/"), "path": path, "mark": _MARK.decode()}
        html = _templates().get_template(template).render({**common, **place, **values})
        (draft / path).write_bytes(html.encode())
        yield path


def _check_free(folder: Path, names: Iterable[str]) -> None:
    for path in (folder / name for name in names):
        if path.exists() and not _is_marked(path):
            message = tr(
                "{path} was not written by Elo Desk, and has been left as it is. "
                "Choose another folder, or move that file.",
                path=path,
            )
            raise Refusal(message)


def _swap(draft: Path, folder: Path, written: list[str]) -> None:
    for parent in {(folder / name).parent for name in written}:
        parent.mkdir(exist_ok=True)
    for name in written:
        (draft / name).replace(folder / name)
    current = set(written)
    for prefix in ("", *(f"{name}/" for name in _FOLDERS)):
        for path in (folder / prefix).glob("*.*"):
            name = prefix + path.name
            if name not in current and _OUR_NAMES.fullmatch(name) and _is_marked(path):
                path.unlink()
                _remove_if_empty(path.parent)


def _is_marked(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _MARK in file.read(200)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
