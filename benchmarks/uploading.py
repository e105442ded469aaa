"""The bytes that an upload sends after one evening, against the first upload's. Prints JSON.

    python benchmarks/uploading.py GAMES.csv

Each of the last five days in turn is held back, and its first 20 games are then the evening. The
server is a folder, which counts all that is written to it, the manifest included.
"""

import csv
import json
import os
import sys
import tempfile
from pathlib import Path

from elo_desk.cli import main as elo_desk
from elo_desk.hosting.sync import read_site, synchronize

EVENING = 20


class CountingServer:
    written = 0

    def names(self, folder: str) -> list[str] | None:
        return [path.name for path in Path(folder).iterdir()] if Path(folder).is_dir() else None

    def read(self, path: str) -> bytes:
        return Path(path).read_bytes()

    def write(self, path: str, content: bytes) -> None:
        self.written += Path(path).write_bytes(content)

    rename, remove, make_folder = map(staticmethod, (os.replace, os.remove, os.mkdir))


def upload_after(games: list[dict[str, str]], folder: Path) -> int:
    club, sheet, site = folder / "club.elodesk", folder / "games.csv", folder / "site"
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, games[0])
        writer.writeheader()
        writer.writerows(games)
    assert elo_desk(["import", str(club), str(sheet)]) == 0
    assert elo_desk(["publish", str(club), str(site)]) == 0
    server = CountingServer()
    synchronize(server, (folder / "web").as_posix(), read_site(site), lambda records: {})
    return server.written


def measure(games: list[dict[str, str]], day: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        os.environ["ELO_DESK_HOME"] = name
        elo_desk(["new", f"{name}/club.elodesk"])
        first = upload_after([game for game in games if game["date"] < day], Path(name))
        later = upload_after([game for game in games if game["date"] == day][:EVENING], Path(name))
    return {"first": first, "after an evening": later, "share": round(later / first, 4)}


if __name__ == "__main__":
    history = list(csv.DictReader(Path(sys.argv[1]).read_text("utf-8").splitlines()))
    days = sorted({game["date"] for game in history})[-5:]
    print(json.dumps({day: measure(history, day) for day in days}, indent=1))
