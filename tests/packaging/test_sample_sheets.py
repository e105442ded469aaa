"""How the tests' sheets reach an installed copy, and what counts against it."""

import json
import subprocess
import sys
from importlib import import_module

import pytest

from elo_desk import cli

GAME = "date,player_a,player_b,result\n2025-03-04,Ann,Ben,1\n"
IMPORTED = ["imported", "Imported: 1 new game, 2 new players.\n"]
REFUSED = ["refused", "elo-desk: The file is empty.\n"]
CRASHED = ["crashed", "ModuleNotFoundError: No module named 'babel'\n"]


def test_pasted_text_and_files_are_kept(pytestconfig, tmp_path):
    tests = "tests/formats/test_reading.py::"
    command = [sys.executable, "-m", "pytest", "-p", "tests.kept_sheets"]
    command += [f"--keep-sheets={tmp_path / 'kept'}", f"--basetemp={tmp_path / 'temp'}"]
    command += [f"{tests}test_padding_with_nul", f"{tests}test_an_encoding_can_be_named"]
    subprocess.run(command, cwd=pytestconfig.rootpath, check=True)
    assert {path.suffix: path.read_bytes() for path in (tmp_path / "kept").iterdir()} == {
        ".txt": b"Name;Elo\nAnn\0\0;1600,5",
        ".csv": "Иванов".encode("cp1251"),
    }


def test_each_sheet_is_imported_or_refused_or_crashes(scripts, tmp_path, monkeypatch, capsys):
    sheets = {"good": GAME, "undated": "player_a,player_b,result\nA,B,1", "empty": "", "bug": GAME}
    for name, text in sheets.items():
        (tmp_path / name).write_text(text)
    main = cli.main
    monkeypatch.setattr(cli, "main", lambda w: 1 / 0 if w[1] == "for-bug.elodesk" else main(w))
    import_module("import_each").main(tmp_path)
    found = json.loads(capsys.readouterr().out)
    assert found["good"] == IMPORTED
    assert [found[name][0] for name in sheets] == ["imported", "imported", "refused", "crashed"]
    assert "ZeroDivisionError" in found["bug"][1]


@pytest.mark.parametrize(
    ("in_clone", "installed", "faults"),
    [
        (IMPORTED, IMPORTED, 0),
        (REFUSED, REFUSED, 0),
        (IMPORTED, REFUSED, 1),
        (IMPORTED, CRASHED, 1),
        (CRASHED, CRASHED, 1),
        (REFUSED, ["refused", "elo-desk: The file is damaged.\n"], 1),
    ],
)
def test_a_crash_or_a_difference_from_the_clone_is_a_fault(scripts, in_clone, installed, faults):
    found = import_module("sample_sheets").faults({"a.csv": in_clone}, {"a.csv": installed})
    assert len(found) == faults
