"""Making a folder on a server show the same site as a folder here.

A manifest on the server says whose site it is, and gives a digest of each file that is known to be
in place. It only ever spares work. The names come from the server's own listing, and a file is
replaced or removed only if it has one of our names and, when read, our mark.
"""

import json
import os
import posixpath
import re
from collections.abc import Callable, Mapping
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.files import writing_to
from elo_desk.base.language import tr
from elo_desk.formats import site_out
from elo_desk.hosting.address import folder_text
from elo_desk.hosting.protocol import Server, UnclaimedSite

# These have no leading dot, since some servers hide or forbid such names.
MANIFEST = "elo-desk-upload.json"
_DRAFT = re.compile(r"elo-desk-[0-9a-f]{12}\.tmp")

Record = dict[str, Any]


class Changes(NamedTuple):
    sent: int
    removed: int


def read_site(folder: Path) -> dict[str, bytes]:
    """Return the site's own files. Its record, and whatever else is in the folder, stay here."""
    with writing_to(folder):
        paths = (path for sub in ("", *site_out.FOLDERS) for path in (folder / sub).glob("*.*"))
        names = (path.relative_to(folder).as_posix() for path in paths if path.is_file())
        files = {name: (folder / name).read_bytes() for name in names if site_out.is_our_name(name)}
    return {name: content for name, content in files.items() if site_out.has_mark(content)}


def synchronize(
    server: Server,
    path: str,
    files: Mapping[str, bytes],
    claim: Callable[[list[Record]], Record],
    replace_unclaimed: bool = False,
) -> Changes:
    """Send the files that differ, and remove those of ours that have gone.

    Before anything changes, `claim` is given what the site on the server says about itself. It
    refuses, or returns what the manifest is to say.
    """
    remote = _Folder(server, path)
    manifest, record = remote.read_record(MANIFEST), remote.read_record(site_out.RECORD)
    _refuse_lookalikes(remote.names, {MANIFEST, *files, *map(posixpath.dirname, files)})
    about = claim([each for each in (record, manifest) if each])
    # Only another program brings a record. If it has been here since, the digests are out of date.
    about = about | {"record": record and _digest(json.dumps(record).encode())}
    listed = manifest.get("files") if manifest.get("record") == about["record"] else None
    digests = {name: _digest(content) for name, content in files.items()}
    in_place, gone = _survey(remote, digests, listed if isinstance(listed, dict) else {})

    has_site = gone or remote.names & files.keys()
    shares_a_page = any(name.endswith(".html") for name in in_place)  # each names its club
    if has_site and not (manifest or record or shares_a_page or replace_unclaimed):
        raise UnclaimedSite

    def write_manifest(known: Mapping[str, str]) -> None:
        nonlocal manifest
        if manifest != (wanted := {"mark": site_out.MARK, **about, "files": known}):
            remote.put(MANIFEST, json.dumps(manifest := wanted, separators=(",", ":")).encode())

    for name in filter(_DRAFT.fullmatch, remote.names):
        remote.remove(name)
    write_manifest(in_place)  # from now on it vouches for nothing that is about to change
    changed = sorted(files.keys() - in_place.keys(), key=lambda name: _turn(name, remote.names))
    for done, name in enumerate(changed + gone):
        progress.report(done, len(changed) + len(gone))
        if name in files:
            remote.put(name, files[name])
        else:
            remote.remove(name)
    write_manifest(digests)
    return Changes(len(changed), len(gone))


def _refuse_lookalikes(there: set[str], ours: set[str]) -> None:
    """A server that ignores letter case would write our index.html over somebody's Index.html."""
    missing = ours - there
    for name in sorted(there):
        if name.lower() in missing:
            raise _foreign(name)


def _survey(
    remote: "_Folder", digests: Mapping[str, str], listed: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """Return the digests of the files that are in place, and our files that are to go."""
    there = sorted(filter(site_out.is_our_name, remote.names))
    in_place = {n: digests[n] for n in there if n in digests and listed.get(n) == digests[n]}
    doubtful, gone = [name for name in there if name not in in_place], []
    for done, name in enumerate(doubtful):
        progress.report(done, len(doubtful))
        content = remote.read(name)
        if name not in digests:
            if site_out.has_mark(content):
                gone.append(name)
        elif not site_out.has_mark(content):
            raise _foreign(name)
        elif _digest(content) == digests[name]:
            in_place[name] = digests[name]
    return in_place, gone


def _turn(name: str, there: set[str]) -> tuple[object, ...]:
    """Order files so that no page that a visitor can reach leads to one that is missing."""
    return name in there, name.endswith(".html"), name == "index.html", "/" not in name, name


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=6).hexdigest()


def _foreign(name: str) -> Refusal:
    message = tr(
        "{name} on the server was not written by Elo Desk, and has been left as it is. "
        "Upload to another folder, or move that file.",
        name=name,
    )
    return Refusal(message)


class _Folder:
    """The site's folder on the server. `names` is what it held at the start."""

    def __init__(self, server: Server, path: str) -> None:
        self._server, self._path = server, path
        top = server.names(path)
        parent = posixpath.dirname(path)
        if top is None and parent.strip("/") and server.names(parent) is None:
            message = tr(
                "The server has no folder {folder}. Check the address, or make that folder first.",
                folder=folder_text(parent),
            )
            raise Refusal(message)
        self.names = set(top or ())
        self._folders = set() if top is None else {path}
        for folder in self.names.intersection(site_out.FOLDERS):
            if (inside := server.names(self._full(folder))) is None:
                raise _foreign(folder)
            self.names.update(f"{folder}/{name}" for name in inside)
            self._folders.add(self._full(folder))

    def read(self, name: str) -> bytes:
        return self._server.read(self._full(name))

    def read_record(self, name: str) -> Record:
        """Return a record of ours, which is empty if it is missing or damaged."""
        if name not in self.names:
            return {}
        content = self.read(name)
        if name == MANIFEST and not site_out.has_mark(content):
            raise _foreign(name)
        return site_out.parse_record(content) or {}

    def put(self, name: str, content: bytes) -> None:
        """Write a file under a temporary name first, so that no visitor gets half of it."""
        path, draft = self._full(name), self._draft()
        self._make(self._path)
        self._make(posixpath.dirname(path))
        self._server.write(draft, content)
        try:
            self._server.rename(draft, path)
        except TimeoutError:
            raise
        except OSError:  # some servers rename nothing over another file
            self._server.rename(path, aside := self._draft())
            try:
                self._server.rename(draft, path)
            except OSError:
                self._server.rename(aside, path)
                raise
            self._server.remove(aside)

    def remove(self, name: str) -> None:
        self._server.remove(self._full(name))

    def _make(self, folder: str) -> None:
        if folder not in self._folders and folder.strip("/") and self._server.names(folder) is None:
            self._server.make_folder(folder)
        self._folders.add(folder)

    def _draft(self) -> str:
        return self._full(f"elo-desk-{os.urandom(6).hex()}.tmp")

    def _full(self, name: str) -> str:
        return posixpath.join(self._path, name)
