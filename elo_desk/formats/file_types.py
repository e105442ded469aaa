"""Any file or pasted text to sheets. The content decides the reader, since endings mislead."""

import locale
import re
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_FILE_BYTES
from elo_desk.formats.csv_in import read_csv
from elo_desk.formats.federation_files import is_whole_list, reading
from elo_desk.formats.pgn_in import is_pgn, read_pgn
from elo_desk.formats.sheet import Sheet, check_size
from elo_desk.formats.trf_in import is_trf, read_trf

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".pgn", ".trf")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    "JSON": rb'(?:\[\s*)*\{\s*"[^"]*"\s*:|\[\s*\[\s*["\d]',
    "HTML": rb"<(?:!doctype html|html|table)",
    "XML": rb"<\?xml",
    "PDF": rb"%PDF-",
    "SGF": rb"\(\s*;\s*[A-Z]+\[",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = ("cp1252", "mac-roman")
_OTHER_USUAL = ("cp1250", "cp1251", "cp932")
# A few names are little evidence: unaided, chardet takes Spanish ones for Polish.
_FAVOUR = 2.5


def read_file(path: Path, encoding: str = "") -> list[Sheet]:
    """Return the file's sheets that hold anything. There is at least one."""
    if is_whole_list(path):
        raise Refusal(tr("This is a federation's rating list, not a club's games or roster."))
    with reading(path):
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    return read_data(data, path, encoding)


def read_data(data: bytes, path: Path, encoding: str = "") -> list[Sheet]:
    """Read the bytes of a file as `read_file` does. `path` only names them."""
    check_size(len(data))
    if data.startswith(_WORKBOOK_SIGNATURES):
        from elo_desk.formats.workbook_in import read_workbook

        sheets = _filled(read_workbook(data))
    else:
        _refuse_other_formats(data)
        used = encoding or _guess_encoding(data)
        sheets = _read_text(_decode(data, used), path)
        sheets[0].encoding = "" if used in _UNICODE else used
    for sheet in sheets:
        sheet.source = f"{path.name}/{sheet.name}"
    return sheets


def read_pasted(text: str) -> list[Sheet]:
    """Read cells that were copied from a spreadsheet, or the text of any file."""
    check_size(len(text))
    return _read_text(text, separator="\t" if "\t" in text else "")


def _read_text(text: str, path: Path | None = None, separator: str = "") -> list[Sheet]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    stem, suffix = (path.stem, path.suffix.lower()) if path else ("", "")
    if suffix == ".pgn" or is_pgn(text):
        sheet = read_pgn(text)
        sheet.event = stem
        return [sheet]
    if suffix == ".trf" or is_trf(text):
        return [read_trf(text, stem)]
    return _filled([read_csv(text, separator)] if text.strip() else [])


def _refuse_other_formats(data: bytes) -> None:
    for name, start in _OTHER_FORMATS.items():
        if re.match(rb"(?i)(?:\xef\xbb\xbf)?\s*(?:%s)" % start, data):
            message = tr(
                "This is {format}, which cannot be imported. Save the games as CSV or XLSX.",
                format=name,
            )
            raise Refusal(message)


def _guess_encoding(data: bytes) -> str:
    """Return the likeliest encoding, favouring Western ones and this computer's own."""
    if b"\0" not in data:  # which UTF-16 has
        if data.isascii():
            return "ascii"
        # Dates and figures would drown the few accented cells, so weigh only those, each once.
        lines = (line for line in data.splitlines() if not line.isascii())
        cells = dict.fromkeys(cell for line in lines for cell in re.split(rb"[,;\t]", line))
        data = b"".join(cell + b" " for cell in cells if not cell.isascii())
    import chardet

    favoured = (*_WESTERN, *re.findall(r"^cp(?:125\d|932|949|950)$", locale.getencoding()))
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *favoured, *_OTHER_USUAL),
        compat_names=False,
    )
    best = max(
        guesses, key=lambda g: g["confidence"] * (_FAVOUR if g["encoding"] in favoured else 1)
    )
    return best["encoding"] or "utf-8"


def _decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        message = tr("The file's text cannot be read. Save it as CSV UTF-8 or as XLSX.")
        raise Refusal(message) from error


def _filled(sheets: list[Sheet]) -> list[Sheet]:
    if filled := [sheet for sheet in sheets if sheet.rows]:
        return filled
    raise Refusal(tr("The file is empty."))
