"""Invented games, the same for the same size, in each format that can be imported."""

import csv
import random
import zipfile
from datetime import date, timedelta
from importlib.util import find_spec
from pathlib import Path

Game = tuple[str, str, str, str]  # date, the two names, result
HEADER = ("date", "player_a", "player_b", "result")
_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]
_CHESS_RESULTS = {"1": "1-0", "0.5": "1/2-1/2", "0": "0-1"}
_XLS_ROWS = 65_535


def generate(count: int) -> list[Game]:
    """Among 40 players for a small club, and 1,000 from 100,000 games up."""
    chance = random.Random(count)
    strength: dict[str, float] = {}
    while len(strength) < min(max(count // 100, 40), 1000):
        name = " ".join("".join(chance.choices(_SYLLABLES, k=k)).title() for k in (2, 3))
        strength[name] = chance.gauss(1500, 200)
    names, days, games = list(strength), min(count // 20, 7000), []
    for number in range(count):
        a, b = chance.sample(names, 2)
        roll = chance.random() - 1 / (1 + 10 ** ((strength[b] - strength[a]) / 400))
        day = date(2025, 1, 1) - timedelta(days - number * days // count)
        games.append((day.isoformat(), a, b, "0.5" if abs(roll) < 0.05 else "01"[roll < 0]))
    return games


def read_csv(path: Path) -> list[Game]:
    with path.open(encoding="utf-8", newline="") as file:
        return [(day, a, b, result) for day, a, b, result in csv.reader(file)][1:]


def write_csv(path: Path, games: list[Game]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADER, *games])


def write_xlsx(path: Path, games: list[Game]) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([HEADER, *games]):
            sheet.write_row(number, 0, row)


def write_xls(path: Path, games: list[Game]) -> None:
    """Needs xlwt. The format has room for 65,535 games."""
    if len(games) <= _XLS_ROWS and find_spec("xlwt"):
        import xlwt

        book = xlwt.Workbook()
        sheet = book.add_sheet("Games")
        for number, row in enumerate([HEADER, *games]):
            for column, cell in enumerate(row):
                sheet.write(number, column, cell)
        book.save(str(path))


def write_ods(path: Path, games: list[Game]) -> None:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f"<table:table-row>{cell * len(HEADER)}</table:table-row>"
    rows = "".join(row.format(*game).replace("&", "&amp;") for game in [HEADER, *games])
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", f"<manifest:manifest {spaces}/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Games">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def write_pgn(path: Path, games: list[Game]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for day, a, b, result in games:
            tags = {
                "Date": day.replace("-", "."),
                "White": a,
                "Black": b,
                "Result": _CHESS_RESULTS[result],
            }
            file.writelines(f'[{tag} "{value}"]\n' for tag, value in tags.items())
            file.write(f"\n1. e4 e5 {tags['Result']}\n\n")


def write_trf(path: Path, games: list[Game]) -> None:
    """One event, in which each game takes the first round after both players' last."""
    numbers = {name: n for n, name in enumerate(sorted({n for g in games for n in g[1:3]}), 1)}
    rounds: dict[str, list[str]] = {name: [] for name in numbers}
    for _, a, b, result in games:
        free = max(len(rounds[a]), len(rounds[b]))
        codes = {"1": "10", "0.5": "==", "0": "01"}[result]
        for own, other, colour, code in zip((a, b), (b, a), "wb", codes, strict=True):
            rounds[own] += [" " * 10] * (free - len(rounds[own]))
            rounds[own].append(f"  {numbers[other]:4} {colour} {code}")
    lines = (f"001 {n:4}      {name[:33]:75}{''.join(rounds[name])}" for name, n in numbers.items())
    path.write_text("\n".join(["012 Open", "042 2024/06/01", *lines]), "utf-8")


WRITERS = {
    "csv": write_csv,
    "xlsx": write_xlsx,
    "xls": write_xls,
    "ods": write_ods,
    "pgn": write_pgn,
    "trf": write_trf,
}
