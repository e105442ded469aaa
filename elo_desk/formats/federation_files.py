"""The files that federations offer for download: known by their first line, and read as streams."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_LIST_BYTES

_FIRST_LINES = {
    "FIDE": rb"ID Number {1,20}Name {10}",
    "ECF": rb'"?ECF_code"?[,;\t].*revised_',
    "KNSB": rb'"?Relatienummer"?[,;\t]"?Naam"?[,;\t]"?Titel"?[,;\t]"?FED',
    "DSB": rb'"?ID"?[,;\t]"?ZPS"?[,;\t].*DWZ',
}
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}
_MOST_MEMBERS = 20
_CHUNK = 1 << 18
_CLUB_EXTRACT_BYTES = 50_000  # a few hundred players


class Member(NamedTuple):
    """A file, by itself or in a ZIP."""

    name: str
    size: int
    stream: IO[bytes]
    federation: str  # empty if the layout is none of theirs

    def chunks(self) -> Iterator[list[bytes]]:
        """Yield the lines with their ends, some thousands at a time, and report progress."""
        if self.size > MAX_LIST_BYTES:
            limit = MAX_LIST_BYTES // 1_000_000
            raise Refusal(tr("A rating list is limited to {limit} MB unpacked.", limit=limit))
        done, rest = 0, self.stream.read(len(_BYTE_ORDER_MARK)).removeprefix(_BYTE_ORDER_MARK)
        while data := self.stream.read(_CHUNK):
            progress.report(done, self.size)
            *lines, rest = (rest + data).splitlines(keepends=True)
            if len(rest) > _CHUNK:
                raise damaged()
            done += len(data)
            yield lines
        yield [rest]


def damaged() -> Refusal:
    return Refusal(tr("The list is damaged or incomplete. Download it again."))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with reading or unpacking the file into a refusal."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise Refusal(tr("Could not read {path}: {cause}", path=path, cause=cause)) from error
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise damaged() from error


def members(path: Path) -> Iterator[Member]:
    """Yield the file, or the files in it if it is a ZIP and no workbook. Each is open in turn."""
    with path.open("rb") as file:
        if file.read(4) == b"PK\x03\x04":
            with zipfile.ZipFile(file) as archive:
                if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                    yield from _unpacked(archive)
                    return
        file.seek(0)
        yield _member(path.name, path.stat().st_size, file)


def _unpacked(archive: zipfile.ZipFile) -> Iterator[Member]:
    for info in [info for info in archive.infolist() if info.file_size][:_MOST_MEMBERS]:
        try:
            stream = archive.open(info)
        except RuntimeError as error:  # it has a password, or is packed in a rare way
            raise Refusal(tr("This ZIP cannot be opened. Unpack it first.")) from error
        with stream:
            yield _member(info.filename, info.file_size, stream)


def _member(name: str, size: int, stream: IO[bytes]) -> Member:
    start = stream.read(2000).removeprefix(_BYTE_ORDER_MARK).lstrip(b"\r\n")
    stream.seek(0)
    known = (whose for whose, line in _FIRST_LINES.items() if re.match(line, start, re.IGNORECASE))
    return Member(name, size, stream, next(known, ""))


def is_federation_list(path: Path) -> bool:
    return _list_size(path) > 0


def is_whole_list(path: Path) -> bool:
    """Tell a federation's list from one club's part of it, which may serve as a roster."""
    size = _list_size(path)
    return size > _CLUB_EXTRACT_BYTES or (size > 0 and zipfile.is_zipfile(path))


def _list_size(path: Path) -> int:
    with suppress(Refusal), reading(path):  # whoever goes on to read it says what is wrong
        if path.is_file():  # a pipe can be read only once
            return sum(member.size for member in members(path) if member.federation)
    return 0
