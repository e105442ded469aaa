"""Retakes the pictures of the main pages from the demo club. Run it on a 1280x720 display."""

import os
import shutil
import sys
from contextlib import closing
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent.parent))  # for the tests' user

from elo_desk.base.language import tr  # noqa: E402
from elo_desk.base.records import Game  # noqa: E402
from elo_desk.club.edits import games as edits  # noqa: E402
from elo_desk.club.files.clubs import open_club  # noqa: E402
from elo_desk.ui.flows.joining.dialog import join_copy  # noqa: E402
from elo_desk.ui.kit.preferences import remember  # noqa: E402
from elo_desk.ui.pages.members.screen import open_members_screen  # noqa: E402
from elo_desk.ui.shell import application  # noqa: E402
from tests.journeys.test_dojo_month import ROSTER  # noqa: E402
from tests.journeys.user import User  # noqa: E402


def take(user: User, name: str) -> None:
    QTest.qWait(300)
    user.front.grab().save(str(HERE / f"{name}.png"))


def take_join(user: User) -> None:
    club, ratings = user.desk.club, user.desk.ratings
    path = Path(shutil.copy(club.file.path, club.file.path.with_name("Deputy.elodesk")))
    people = [player.id for player in ratings.roster.people]
    (disputed,) = club.games(ratings.games["id"][-9:-8].tolist())
    results = [result for result in (0, 0.5, 1) if result != disputed.result]
    with closing(open_club(path, backed_up=False)) as copy:
        for a, b in zip(people[:14], people[14:], strict=False):
            edits.record(copy, Game(0, ratings.ladder.id, ratings.as_of, a, b, a % 2))
        edits.edit(copy, disputed, disputed._replace(result=results[0]))
    user.desk.act(lambda club: edits.edit(club, disputed, disputed._replace(result=results[1])))
    join_copy(user.desk, path)
    user.settle()
    take(user, "join")


def take_japanese(folder: Path) -> None:
    remember("language", "ja")
    remember("folder", str(folder))
    application.prepare(QApplication.instance())
    user = User(application.start(), None)
    user.window.setGeometry(0, 0, 1280, 720)
    user.click(tr("New club…"))
    user.type("若葉将棋道場")
    user.choose("競技", "将棋")
    user.click(tr("Create"))
    (roster := folder / "名簿.csv").write_text(ROSTER, "utf-8")
    user.window.clubs.import_file(roster)
    user.settle()
    user.dialog.submit()
    user.page("results")
    names = [line.split(",")[1] for line in ROSTER.splitlines()[1:]]
    for number, (a, b) in enumerate(list(combinations(names, 2))[::2]):
        user.enter(a, b, "12"[number % 3 > 0])
    user.type(f"{names[1]}\n{names[4]}\n")
    take(user, "results-ja")
    user.quit()


def main() -> None:
    app = QApplication([])
    application.prepare(app)
    user = User(application.start(demo=True), None)
    user.window.setGeometry(0, 0, 1280, 720)
    user.desk.notify()
    table = user.page("standings").list.table
    table.select(*(table.rows[place].player.id for place in (0, 3, 11)))
    take(user, "standings")
    user.page("settings")
    user.fill("K factor", "24")
    user.click("For all history")
    take(user, "rules")
    lab = user.page("lab")
    lab.tabs.show_tab(lab.tabs.count() - 1)
    QTest.qWait(5000)
    take(user, "compare")
    user.page("events")
    user.click("Pair round 7")
    user.type("1=2")
    take(user, "club-night")
    screen = User(open_members_screen(user.desk), None)
    screen.click("Find me")
    screen.fill("Find your name", "dara\n")
    screen.choose("Compare with…", "Maeve")
    take(screen, "members-screen")
    screen.window.close()
    games = user.page("results").table
    user.enter("ada", "yuki")
    user.enter("chen", "priya", "=")
    user.type("hana\nmateo\n")
    take(user, "results")
    user.click_row(games, 6)
    user.press("Del")
    user.click_row(games, 1)
    user.press("Return", "2", "Return")
    user.menu("Change log").resize(1000, 300)
    take(user, "change-log")
    user.click("Close")
    take_join(user)
    user.quit()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["ELO_DESK_HOME"] = home
        main()
        take_japanese(Path(home))
