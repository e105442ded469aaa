"""A pytest plug-in that keeps every sheet that the tests read, for the installed copy's check.

Load it with `-p tests.kept_sheets --keep-sheets=FOLDER`. It wraps the readers before any test
imports them, so a new test's sheets are kept without its asking.
"""

from functools import wraps
from hashlib import sha256
from pathlib import Path

import pytest

from elo_desk.formats import file_types, pgn_in, trf_in

LARGEST = 200_000  # bytes; larger sheets are generated, to try sizes and limits


def pytest_addoption(parser):
    parser.addoption("--keep-sheets", type=Path, required=True, metavar="FOLDER")


@pytest.hookimpl(tryfirst=True)  # before the conftest files, which import the readers
def pytest_load_initial_conftests(early_config):
    folder = early_config.known_args_namespace.keep_sheets.absolute()
    folder.mkdir(parents=True, exist_ok=True)

    def keep(data, suffix):
        if len(data) <= LARGEST:
            (folder / f"{sha256(data).hexdigest()[:16]}{suffix}").write_bytes(data)

    def keep_file(path):
        if path.is_file() and path.stat().st_size <= LARGEST:
            keep(path.read_bytes(), path.suffix)

    def text_keeper(suffix):
        return lambda text: keep(text.encode(errors="replace"), suffix)

    file_types.read_file = _keeping(file_types.read_file, keep_file)
    file_types.read_pasted = _keeping(file_types.read_pasted, text_keeper(".txt"))
    pgn_in.read_pgn = _keeping(pgn_in.read_pgn, text_keeper(".pgn"))
    trf_in.read_trf = _keeping(trf_in.read_trf, text_keeper(".trf"))


def _keeping(read, keep):
    @wraps(read)
    def keep_and_read(source, *arguments, **options):
        keep(source)
        return read(source, *arguments, **options)

    return keep_and_read
