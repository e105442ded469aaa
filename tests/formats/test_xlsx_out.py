import re
import zipfile
from datetime import date

import pytest
from python_calamine import CalamineWorkbook

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.formats import xlsx_out
from elo_desk.formats.csv_out import Figure
from elo_desk.formats.xlsx_out import save_xlsx


def sheets(path):
    with CalamineWorkbook.from_path(path) as book:
        found = (book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names)
        return {sheet.name: sheet.to_python() for sheet in found}


def test_numbers_and_dates_are_real_and_text_is_text(tmp_path):
    row = ["007", 3, Figure("1530.4969"), date(2025, 3, 1), None, date(1872, 11, 30)]
    save_xlsx(tmp_path / "t.xlsx", [list("abcdef"), row], "games")
    assert sheets(tmp_path / "t.xlsx")["games"][1] == [
        *("007", 3, 1530.4969, date(2025, 3, 1), "", "1872-11-30")
    ]


def test_no_name_becomes_a_formula_a_link_or_markup(tmp_path):
    names = ["=1+1", "{=A1}", "http://example.invalid", "<b>Ann</b>", "<r><t>x</t></r>", "<r>&</r>"]
    save_xlsx(tmp_path / "t.xlsx", [[name] for name in names], "players")
    assert sheets(tmp_path / "t.xlsx")["players"] == [[name] for name in names]
    with zipfile.ZipFile(tmp_path / "t.xlsx") as archive:
        xml = archive.read("xl/worksheets/sheet1.xml").decode()
    assert not re.search("<f[ >]", xml) and "hyperlink" not in xml


def test_rows_run_on_into_another_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx_out, "ROWS_A_SHEET", 2)
    save_xlsx(tmp_path / "t.xlsx", [["n"], [1], [2], [3]], "games")
    assert sheets(tmp_path / "t.xlsx") == {"games": [["n"], [1], [2]], "games 2": [["n"], [3]]}


def test_a_failed_export_leaves_the_earlier_file(tmp_path):
    def rows():
        yield from ([n] for n in range(500))
        raise Cancelled

    path = tmp_path / "t.xlsx"
    path.write_text("earlier")
    with pytest.raises(Cancelled):
        save_xlsx(path, rows(), "games")
    with pytest.raises(Refusal, match="Could not write"):
        save_xlsx(tmp_path / "missing" / "t.xlsx", [["n"]], "games")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("t.xlsx", "earlier")]
