import locale
import zipfile
from datetime import date, time

import pytest
import xlsxwriter

from elo_desk.base.errors import Refusal
from elo_desk.formats import sheet
from elo_desk.formats.file_types import read_file, read_pasted

WESTERN = [["Date", "White", "Black", "Result"], ["4.3.2025", "Þór Müller", "O’Neil", "½-½"]]
JAPANESE = [["日付", "先手", "後手", "結果"], ["2025/5/4", "髙橋 一郎", "山﨑 優", "○"]]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    ("rows", "encoding", "line_end"),
    [
        (WESTERN, "utf-8", "\n"),
        (WESTERN, "cp1252", "\r\n"),
        (WESTERN, "utf-16", "\r"),
        (JAPANESE, "utf-8-sig", "\r\n"),
        (JAPANESE, "cp932", "\r\n"),
    ],
)
def test_separators_and_encodings(tmp_path, rows, encoding, line_end, separator):
    path = tmp_path / "games.txt"
    path.write_bytes(line_end.join(map(separator.join, rows)).encode(encoding))
    assert read_file(path)[0].rows == list(map(tuple, rows))


@pytest.mark.parametrize(
    ("text", "last_row"),
    [
        ("Souza, Ana;1612,5\nBerg, Ola;1480,5", ("Berg, Ola", "1480,5")),
        ("Club night, spring\n\nName;Elo\nSouza, Ana;1612,5\nTotal, all", ("Total, all",)),
        ("Results; spring\nAnn,Bob,1\nBob,Cy,0", ("Bob", "Cy", "0")),
        ("Ann,Bob,11-7;11-9\nBob,Cy,11-2;11-4", ("Bob", "Cy", "11-2;11-4")),
        ("Ann, Bob, 1, late; rain\nBob, Cy, 0\nCy, Ann, 1", ("Cy", "Ann", "1")),
        ('"a;b;c",1\n"d;e;f",2', ("d;e;f", "2")),
        ("Souza, Ana|Berg, Ola|0,5", ("Souza, Ana", "Berg, Ola", "0,5")),
    ],
)
def test_marks_in_titles_and_cells_are_not_taken_for_the_separator(text, last_row):
    assert read_pasted(text)[0].rows[-1] == last_row


def test_an_encoding_can_be_named(tmp_path):
    (tmp_path / "a.csv").write_bytes("Иванов".encode("cp1251"))
    assert read_file(tmp_path / "a.csv", "cp1251")[0].rows == [("Иванов",)]


def test_padding_with_nul():
    assert read_pasted("Name;Elo\nAnn\0\0;1600,5")[0].rows[1] == ("Ann", "1600,5")


def test_pasted_cells_keep_their_commas():
    assert read_pasted("Souza, Ana\t0,5\nBerg, Ola\t0,5")[0].rows[1] == ("Berg, Ola", "0,5")


@pytest.mark.parametrize("rest", ["5,6\n", '5,"six"\n'])
def test_a_stray_quotation_mark_cannot_swallow_rows(rest):
    with pytest.raises(Refusal, match="Line 2: a quotation mark"):
        read_pasted(f'1,2\n3,"4\n{rest}')


def test_workbook_cells_become_text_on_their_own_lines(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.csv") as book:
        page = book.add_worksheet("Games")
        page.write_datetime(2, 1, date(2025, 3, 4), book.add_format({"num_format": "d/m/yy"}))
        page.write_row(2, 2, [7, 0.5])
        page.write_datetime(2, 4, time(3, 1), book.add_format({"num_format": "h:mm"}))
        page.write_formula(2, 5, "=NA()", None, "#N/A")
        book.add_worksheet("Empty")
        hidden = book.add_worksheet("Hidden")
        hidden.write(0, 0, "x")
        hidden.hide()
    (found,) = read_file(tmp_path / "book.csv")
    assert (found.name, list(found.lines)) == ("Games", [3])
    assert found.rows == [("2025-03-04", "7", "0.5", "03:01:00", "#N/A")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        (bytes(range(256)) * 9, "cannot be read"),
        (None, "Could not read"),
    ],
)
def test_files_that_cannot_be_read(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        read_file(tmp_path / "file")


def test_the_size_limit_counts_unpacked_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "MAX_FILE_BYTES", 10_000)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 10_001)
    with pytest.raises(Refusal, match="after unpacking"):
        read_file(tmp_path / "a.xlsx")


def test_a_few_japanese_names_among_many_dates(tmp_path):
    text = "date,player_a,player_b,result\n" + "2025-03-04,髙橋 花子,Ann Lee,1\n" * 60
    (tmp_path / "a.csv").write_bytes(text.encode("cp932"))
    assert read_file(tmp_path / "a.csv")[0].rows[1][1] == "髙橋 花子"


def test_an_enormous_cell_is_not_blamed_on_a_quotation_mark(tmp_path):
    (tmp_path / "a.csv").write_text("date,a,b\n1,2," + "x" * 200_000)
    with pytest.raises(Refusal, match="Line 2: a cell is far too long"):
        read_file(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łukasz Dąbrowski", "cp1250"),
        ("Jiří Dvořák", "cp1250"),
        ("Кузнецов Юрий", "cp1251"),
        ("Jürgen Müller", "mac-roman"),
        ("Iñaki Pérez", "cp1252"),
        ("José García", "mac-roman"),
        ("Paweł", "cp1250"),
        ("Søren Kjær", "cp1252"),
    ],
)
def test_one_accented_name_tells_the_encoding(tmp_path, name, encoding):
    (tmp_path / "a.csv").write_text("date,a,b\n" + f"2025-03-04,{name},Ann Lee\n" * 30, encoding)
    assert read_file(tmp_path / "a.csv")[0].rows[1][1] == name


def test_the_computers_own_code_page_is_among_the_candidates(tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1253")
    (tmp_path / "a.csv").write_text("Νίκος Παπαδόπουλος,Μαρία", "cp1253")
    assert read_file(tmp_path / "a.csv")[0].rows == [("Νίκος Παπαδόπουλος", "Μαρία")]


@pytest.mark.parametrize("cell", ["XFD1048576", "Z1048576"])
def test_a_stray_cell_is_named(tmp_path, cell):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        page = book.add_worksheet()
        page.write("A1", "Date")
        page.write(cell, "x")
    with pytest.raises(Refusal, match=f"stray cell at {cell}"):
        read_file(tmp_path / "a.xlsx")
