"""Takes an installed copy of Elo Desk through its main job, as a user would, in an empty folder.

It finds what tests of the source cannot: a module, plug-in or asset that was not shipped.
"""

import csv
import gettext
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

import system_packages
from environment import ROOT
from virtual_screen import CheckFailed, Screen, running, virtual_screen, wait_until

CLUB = "Riverside.elodesk"
PAGES = 6
ICON_YELLOW = "ffd166"
GAMES = """\
date,player_a,player_b,result
2025-03-01,山田 太郎,佐藤 花子,1
2025-03-01,Alice,Bruno,0.5
"""
# Between two players on 1500, with K = 32, a win is worth 16 points and a draw none.
AFTER_IMPORT = {"山田 太郎": "1516", "佐藤 花子": "1484", "Alice": "1500", "Bruno": "1500"}
AFTER_ENTRY = AFTER_IMPORT | {"Alice": "1516", "Bruno": "1484"}
# Words beside figures might be a date in any language, so each of these has month names looked up.
EVERYDAY_SHEETS = {
    "title": "Club night results 2025\n\nDate,White,Black,Result\n2025-03-04,Ann,Ben,1-0\n",
    "weekday": "Date,White,Black,Result\nTue 4 Mar 2025,Ann,Ben,1-0\n",
    "event": "Date,White,Black,Result,Event\n2025-03-04,Ann,Ben,1-0,Spring Open 2025\n",
    "polish": "Date,White,Black,Result\n4 marca 2025,Ann,Ben,1-0\n",
}
DEMO_CLUB = "demo.elodesk"
DEMO_EVENTS = ("Club cup", "Club championship")
MAKE_DEMO = """\
import datetime, pathlib, sys
from elo_desk.club.demo import create_demo
create_demo(pathlib.Path(sys.argv[1]), datetime.date(2025, 6, 3))
"""


class Copy:
    """The program under test, with a folder and settings of its own."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder, self.home = str(program), folder, folder / "home"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "QT_"))}
        self.variables = inherited | {"ELO_DESK_HOME": str(self.home)}
        self.variables["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"

    def run(self, *words: str) -> str:
        command = [self.program, *words]
        done = subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True)
        if done.returncode:
            raise CheckFailed(f"elo-desk {' '.join(words)}\n{done.stderr.decode(errors='replace')}")
        return done.stdout.decode()

    def import_into_new_club(self, file: str, *options: str) -> str:
        """Returns the name of the club's file."""
        club = f"{file}.elodesk"
        self.run("new", club)
        self.run("import", club, file, *options)
        return club

    def ratings(self, club: str = CLUB) -> dict[str, str]:
        return _ratings(self.run("export", club, "standings"))

    def text(self, name: str) -> str:
        path = self.folder / name
        return path.read_text("utf-8-sig") if path.exists() else ""

    @contextmanager
    def window(self, screen: Screen, language: str, *words: str) -> Iterator[None]:
        """The window has to close when asked, with nothing in its error log."""
        self.home.mkdir(exist_ok=True)
        (self.home / "preferences.ini").write_text(f"[General]\nlanguage={language}\n", "utf-8")
        variables = self.variables | screen.variables
        try:
            with running([self.program, *words], cwd=self.folder, env=variables) as app:
                yield
                screen.press_until("the window to close", lambda: app.poll() is not None, "ctrl+q")
                _expect("the window's exit status", app.returncode, 0)
        finally:
            _expect("the error log", self.text("home/errors.log"), "")


def check(program: Path, python: Path) -> None:
    """Exits with the reason if the copy fails. The window is worked on Linux only.

    `python` has Elo Desk installed. It makes the demo club, for which there is no command.
    """
    with TemporaryDirectory(prefix="elo-desk-check-") as folder:
        copy = Copy(program, Path(folder))
        try:
            for job in (_command_line, _everyday_sheets, _events, _older_file_and_a_copy, _serving):
                job(copy)
            _uploading(copy)
            _exports_of_the_demo(copy, python)
            print(f"{copy.run('--version').strip()}: the command line works.", flush=True)
            if sys.platform == "linux":
                system_packages.for_a_virtual_screen()
                with virtual_screen(copy.folder) as screen:
                    _welcome(copy, screen)
                    _enter_and_export(copy, screen)
                    _lock_the_members_screen(copy, screen)
                    _demo_in_japanese(copy, screen)
                print("The window works.", flush=True)
        except CheckFailed as failure:
            sys.exit(f"{program} failed its check. {failure}")


def _command_line(copy: Copy) -> None:
    (copy.folder / "games.csv").write_text(GAMES, "cp932")
    copy.run("new", CLUB)
    copy.run("import", CLUB, "games.csv")
    _expect("the ratings after an import", copy.ratings(), AFTER_IMPORT)
    copy.run("export", CLUB, "games", "-o", "games.xlsx")
    second = copy.import_into_new_club("games.xlsx")
    _expect("the ratings by way of a workbook", copy.ratings(second), AFTER_IMPORT)
    for preset in ("fide", "glicko2", "adaptive"):
        copy.run("new", f"{preset}.elodesk", "--preset", preset)
        copy.run("import", f"{preset}.elodesk", "games.csv")
        copy.run("check", f"{preset}.elodesk")
    copy.run("publish", CLUB, "site", "--language", "ja")
    for wanted in ("山田 太郎", _japanese("Standings")):
        _expect(f"{wanted} on the site", wanted in copy.text("site/index.html"), True)


def _uploading(copy: Copy) -> None:
    """An upload loads its libraries before it finds that nothing listens at the address."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for scheme in ("sftp", "ftps"):
            address = f"{scheme}://ann@127.0.0.1:{closed.getsockname()[1]}/www"
            try:
                said = copy.run("publish", CLUB, "online", "--language=en", "--upload", address)
            except CheckFailed as failure:
                said = str(failure)
            if "the web is not up to date" not in said:
                raise CheckFailed(f"Uploading by {scheme} said: {said}")


def _everyday_sheets(copy: Copy) -> None:
    for name, text in EVERYDAY_SHEETS.items():
        (copy.folder / f"{name}.csv").write_text(text, "utf-8")
        club = copy.import_into_new_club(f"{name}.csv")
        rows = csv.DictReader(copy.run("export", club, "games").splitlines())
        games = [(row["date"], row["player_a"], row["player_b"], row["result"]) for row in rows]
        _expect(f"the games of {name}.csv", games, [("2025-03-04", "Ann", "Ben", "1")])


def _exports_of_the_demo(copy: Copy, python: Path) -> None:
    """Imports each export into a new club, which must get some or all of the demo's players."""
    making = [python, "-I", "-c", MAKE_DEMO, DEMO_CLUB]
    subprocess.run(making, cwd=copy.folder, env=copy.variables, check=True)
    members = _count_players(copy, DEMO_CLUB)
    exports = [[table] for table in ("standings", "games", "players", "history", "attendance")]
    for event in DEMO_EVENTS:
        exports += [[table, "--event", event] for table in ("table", "fixtures", "trf")]
    for number, (table, *of_event) in enumerate(exports):
        file = f"demo-{number}-{table}.{'trf' if table == 'trf' else 'csv'}"
        copy.run("export", DEMO_CLUB, table, *of_event, "-o", file)
        club = copy.import_into_new_club(file)
        if not 0 < (players := _count_players(copy, club)) <= members:
            raise CheckFailed(f"{file} gave {players} players, but the demo has {members}.")


def _count_players(copy: Copy, club: str) -> int:
    return len(list(csv.DictReader(copy.run("export", club, "players").splitlines())))


def _events(copy: Copy) -> None:
    """Round 1 of the Dutch system pairs the top half against the bottom half."""
    roster = "name,rating\nAnn,1900\nBen,1800\nCat,1700\nDan,1600\n"
    (copy.folder / "roster.csv").write_text(roster, "utf-8")
    copy.run("new", "events.elodesk")
    for system, wanted in (
        ("swiss", ["Ann Cat", "Ben Dan"]),
        ("close", ["Ann Ben", "Cat Dan"]),
        ("knockout", ["Ann Dan", "Ben Cat"]),
    ):
        copy.run("event", "events.elodesk", system, "--system", system, "--enter", "roster.csv")
        rows = csv.DictReader(copy.run("pair", "events.elodesk", system).splitlines())
        pairs = sorted(" ".join(sorted([row["player_a"], row["player_b"]])) for row in rows)
        _expect(f"the first round of {system}", pairs, wanted)


def _older_file_and_a_copy(copy: Copy) -> None:
    for name in ("mine.elodesk", "theirs.elodesk"):
        shutil.copy(ROOT / "tests" / "store" / "format_1" / "club.elodesk", copy.folder / name)
    copy.run("import", "theirs.elodesk", "games.csv")
    copy.run("join", "mine.elodesk", "theirs.elodesk")
    copy.run("check", "mine.elodesk")
    _expect("the joined games", "山田 太郎" in copy.run("export", "mine.elodesk", "games"), True)


def _serving(copy: Copy) -> None:
    command = [copy.program, "serve", CLUB, "--port", "0"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with running(command, cwd=copy.folder, env=copy.variables, **streams) as server:
        assert server.stdout
        address = server.stdout.readline().decode().strip()
        _expect("an address on this computer", address.startswith("http://127.0.0.1:"), True)
        with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
            _expect("the club's name on the page", "Riverside" in page.read().decode(), True)


def _welcome(copy: Copy, screen: Screen) -> None:
    with copy.window(screen, "en"):
        screen.wait_for("Elo Desk")
        # The title bar's small copy of the icon has only a few such pixels.
        wait_until("the icon on the Welcome page", lambda: screen.pixels_in(ICON_YELLOW) > 40)


def _enter_and_export(copy: Copy, screen: Screen) -> None:
    with copy.window(screen, "en", CLUB):
        screen.wait_for("Riverside – Elo Desk")
        # Typing cannot be repeated safely, so first see that the window answers keys.
        screen.open("Keyboard shortcuts", "F1")
        screen.press("Escape")
        screen.wait_for("Riverside – Elo Desk")
        screen.type("ali\rbru\r1")
        wait_until("the typed result to be saved", lambda: copy.ratings() == AFTER_ENTRY)
        screen.open("Export", "ctrl+e")
        dialog = screen.xdotool("getactivewindow")
        screen.press("Return")
        wait_until(
            "the file chooser", lambda: screen.xdotool("getactivewindow") not in ("", dialog)
        )
        screen.press("ctrl+a")
        screen.type(f"{copy.folder / 'standings.csv'}\r")
        wait_until("the exported file", lambda: copy.text("standings.csv"))
        _expect("the exported ratings", _ratings(copy.text("standings.csv")), AFTER_ENTRY)
        screen.wait_for("Riverside – Elo Desk")


def _lock_the_members_screen(copy: Copy, screen: Screen) -> None:
    with copy.window(screen, "en", CLUB):
        screen.wait_for("Riverside – Elo Desk")
        screen.press("alt+v", "Up", "Up", "Return")
        screen.wait_for("PIN for the members’ screen")
        screen.type("2468\r")
        screen.wait_for("Riverside – Elo Desk")
        screen.open("Members’ screen", "F5")
        screen.press("Escape")
        screen.wait_for("PIN")
        screen.type("2468\r")
        screen.wait_for("Riverside – Elo Desk")


def _demo_in_japanese(copy: Copy, screen: Screen) -> None:
    with copy.window(screen, "ja", "--demo"):
        wait_until("the demo club", lambda: screen.title().endswith(" – Elo Desk"))
        title = screen.title()
        for number in range(1, PAGES + 1):
            # Keys are handled in order, so the page is built by the time that F1 is answered.
            screen.open(_japanese("Keyboard shortcuts"), f"ctrl+{number}", "F1")
            screen.press("Escape")
            screen.wait_for(title)
    _expect("Settings as the last page", "page=settings" in copy.text("home/preferences.ini"), True)


def _ratings(standings: str) -> dict[str, str]:
    return {row["name"]: row["rating"] for row in csv.DictReader(standings.splitlines())}


def _japanese(text: str) -> str:
    catalogue = ROOT / "elo_desk" / "assets" / "translations" / "ja.mo"
    with catalogue.open("rb") as file:
        return gettext.GNUTranslations(file).gettext(text)


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise CheckFailed(f"Expected {what} to be {wanted!r}, but found:\n{found}")
