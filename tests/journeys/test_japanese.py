"""A Japanese go club, in Japanese throughout."""

import html
import importlib
import pkgutil
import re
import shutil
import subprocess
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from gettext import NullTranslations

import pytest
from PySide6.QtGui import QDesktopServices, QFontDatabase, QTextLayout

from elo_desk import ui
from elo_desk.base import language
from elo_desk.base.language import tr
from elo_desk.base.records import Event, Game, Ladder, Player, Shape
from elo_desk.club.edits import games, ladders, players
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import challenges, entries, rounds, setup
from elo_desk.club.files.clubs import open_club
from elo_desk.club.publishing.name_parts import NamePart
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.systems import competition_names
from elo_desk.hosting.address import read_address
from elo_desk.hosting.protocol import PasswordNeeded, UntrustedKey
from elo_desk.rating.rules import presets
from elo_desk.ui.flows.importing.official_ratings import update_official_ratings
from elo_desk.ui.flows.joining.dialog import join_copy
from elo_desk.ui.flows.phones.bar import open_to_phones, show_reports
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.flows.publishing.dialog import NamePartsDialog
from elo_desk.ui.flows.publishing.uploading import KeyDialog, PasswordDialog
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.preferences import remember
from elo_desk.ui.kit.table import Table
from elo_desk.ui.pages.events.board_dialogs import StandInDialog
from elo_desk.ui.pages.events.decision_banner import DeadlockDialog
from elo_desk.ui.pages.events.kept_ratings_dialog import KeptRatingsDialog
from elo_desk.ui.pages.events.player_dialogs import LatePointsDialog
from elo_desk.ui.pages.events.team_dialogs import TeamPairingDialog
from elo_desk.ui.pages.events.visitor_rating import VisitorRatingDialog
from elo_desk.ui.pages.members.screen import open_members_screen
from elo_desk.ui.pages.results.seed_dialog import SeedDialog
from tests.journeys.events import choose_kind
from tests.journeys.tour import Tour, texts, visible
from tests.journeys.user import User

# In the order of their readings, which is not that of their kanji.
MEMBERS = (
    ("青木 直子", "あおき なおこ", 2300),
    ("伊藤 誠", "イトウ マコト", 2100),
    ("小野 治", "おの おさむ", 2050),
    ("佐々木 花子", "ささき はなこ", 1850),
    ("髙橋 一郎", "たかはし いちろう", 1700),
    ("渡辺 健太郎", "わたなべ けんたろう", 1450),
)
NAMES = [name for name, _, _ in MEMBERS]
# Names of products, formats, keys and tie-breaks, and what is typed into a setting.
NOT_ENGLISH = re.compile(
    r"Elo Desk|Qt|PySide|LGPL|Excel|FIDE|CSV|XLSX|TRF|PDF|PNG|USB|ID|SOS|SODOS|SB|OK|Letter"
    r"|「learn」|Ctrl|Shift|Alt|Enter|Return|Tab|Esc|Del(ete)?|English|Deutsch|Español|Français|Nederlands|^(\w:)?[/\\].*|\.(csv|elodesk)"
    r"|Gacrux|www\.gacrux\.no|MIT|http://\S+|Wi-Fi|VPN|QR|Windows|Mac|Python|Python|ITTF"
)


class Untranslated(NullTranslations):
    """Hides the letters of a text that awaits translation, since that is no fault."""

    def gettext(self, message):
        return re.sub(r"({.*?})|[A-Za-z]", lambda found: found[1] or "未", message)

    def ngettext(self, one, many, n):
        return self.gettext(many)


def english_in(shown):
    lines = "\n".join(shown).splitlines()
    return {line for line in lines if re.search("[A-Za-z]{2}", NOT_ENGLISH.sub("", line))}


def column(table, title):
    number = [each.title for each in table.columns].index(title)
    return [table.texts(n)[number] for n in range(len(table.rows))]


def weeks_ago(weeks):
    return f"{date.today() - timedelta(weeks=weeks):%Y/%m/%d}"


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)


@pytest.fixture
def user(launch, tmp_path):
    """Has made the club, with its members, and typed in three evenings."""
    remember("language", "ja")
    remember("folder", str(tmp_path))
    user = launch()
    user.click("新しいクラブ…")
    user.fill("クラブ名", "若葉囲碁クラブ")
    user.choose("競技", "囲碁")
    user.click("作成")
    for name, reading, rating in (*MEMBERS[3:], *MEMBERS[:3]):
        user.menu("会員を追加")
        user.fill("名前", name)
        user.fill("ふりがな", reading)
        user.fill(tr("Starting rating"), str(rating))
        user.click("保存")
    user.page("results")
    for weeks, slips in (
        (3, [("いと", "あお", "2子", "１"), ("わた", "たか", "3子", "2")]),
        (2, [("ささ", "おの", "2子", "2"), ("たか", "あお", "6子", "1")]),
        (1, [("おの", "いと", "定先", "1"), ("わた", "ささ", "4子", "1")]),
    ):
        user.fill("日付", weeks_ago(weeks))
        for black, white, handicap, key in slips:
            user.fill("黒番", f"{black}\n{white}\n")
            name = user.find("黒番").text()
            user.choose("手合割", f"{handicap}（下手：{name}）")
            user.type(key)
    return user


def play_club_night(user):
    user.page("events")
    user.click("例会を始める…")
    choose_kind(user, tr("Close games"))
    user.click("開始")
    user.type("".join(f"{reading[:2]}\n" for _, reading, _ in MEMBERS))
    user.click("1回戦を組む")
    user.type("1\n2\n1")


def choose_sheet(user, tmp_path):
    rows = f"日付,勝者,敗者\n{weeks_ago(4)},髙橋　一郎,山﨑 優\n{weeks_ago(4)},山﨑 優,渡辺健太郎\n"
    (tmp_path / "成績.csv").write_text(rows, "cp932")
    user.window.clubs.import_file(tmp_path / "成績.csv")  # as when it is dropped on the window
    user.settle()


def test_the_language_is_switched_in_the_settings(base, launch):
    user = launch(base.path)
    user.page("settings").show_tab(2)
    user.choose("Language", "日本語")
    assert user.window.workspace.page_buttons["standings"].text() == "順位表"
    assert column(user.page("results").table, "日付")[0] == "2025/03/01"
    user.quit()
    user = launch(base.path)
    user.page("settings").show_tab(2)
    user.choose("言語", "English")
    assert user.window.workspace.page_buttons["standings"].text() == "Standings"


def test_a_month_with_handicaps_a_correction_an_import_and_a_restore(user, tmp_path):
    table = user.page("results").table
    user.click_row(table, 5)
    # Two stones are worth 150 of the 200 points between them.
    assert "1 / (1 + 10^(50.00 / 400)) = 0.4285" in user.reads()
    user.press("Return", "2", "Return")
    assert column(table, "勝敗")[5] == "●–○"
    play_club_night(user)
    assert len(user.desk.ratings.games) == 9

    choose_sheet(user, tmp_path)
    assert "新規会員1人" in user.reads()
    user.choose("レーティングと対局", "レーティングは対局前")
    user.click("取り込む")
    assert len(user.desk.ratings.games) == 11
    assert "山﨑 優" in column(user.page("players").table, "名前")

    (backups,) = visible(user.menu("バックアップ"), Table)
    user.click_row(backups, column(backups, "種別").index("大きな変更の前"))
    user.click("復元…")
    user.click("復元")
    assert len(user.desk.ratings.games) == 9


def test_a_dialog_is_no_wider_for_its_kanji(user):
    assert user.menu("会員を追加").width() < 600


def test_a_slow_import_outlasts_its_file_dialog(user, tmp_path, monkeypatch):
    monkeypatch.setattr("elo_desk.ui.kit.tasks._PATIENCE_SECONDS", 0)
    (tmp_path / "名簿.csv").write_text("氏名,ふりがな\n山田 新,やまだ あらた\n", "cp932")
    user.menu("取り込み")
    user.pick_file(tmp_path / "名簿.csv")
    assert "新規会員1人" in user.reads()


@pytest.mark.parametrize("sides", [("黒番", "白番"), ("白番", "黒番")])
def test_an_imported_handicap_goes_to_black(user, tmp_path, sides):
    day = weeks_ago(0)
    rows = [f"{day},甲,乙,{handicap},黒中押し勝ち" for handicap in ("二子", "先", "互先")]
    header = f"対局日,{','.join(sides)},手合割,勝敗"
    (tmp_path / "成績.csv").write_text("\n".join([header, *rows]), "cp932")
    user.window.clubs.import_file(tmp_path / "成績.csv")
    user.settle()
    user.click("取り込む")
    table = user.page("results").table
    assert column(table, "手合割")[:3] == ["互先", "定先", "2子"]
    user.click_row(table, 2)
    assert f"2子（下手：{'甲乙'[sides.index('黒番')]}）" in user.reads()


def test_names_sort_by_their_reading(user):
    table = user.page("players").table
    assert column(table, "名前") == NAMES != sorted(NAMES)
    table.sort_by(0)
    table.sort_by(0)
    assert column(table, "名前") == NAMES[::-1]


def test_no_page_tab_or_dialog_shows_english(user, tmp_path, monkeypatch):
    monkeypatch.setattr("elo_desk.ui.flows.phones.dialog.networks", list)  # the system names them
    monkeypatch.setattr(language._catalogue("ja"), "_fallback", Untranslated())
    english, opened = set(), set()

    def look(window):
        english.update(english_in(texts(window)))
        opened.update(type(window).__mro__)

    play_club_night(user)
    user.click("2回戦を組む")
    tour = Tour(user, look)
    tour.pages()
    user.page("standings").show_tab(1)
    user.click("シーズンを追加…")
    user.fill("名前", "今期")
    user.click("保存")
    tour.explore(user.window.workspace.page)
    tour.menus(leave_out=("デモ", "クラブを閉じる", "終了", "元に戻す", "やり直す", "会員用画面"))
    tour.attempt(lambda: choose_sheet(user, tmp_path))
    user.page("results").table.selectAll()
    tour.attempt(user.find("編集"))
    tour.attempt(lambda: present(SeedDialog(user.desk)))  # offered only while nobody has a rating
    tour.attempt(lambda: present(VisitorRatingDialog(user.window, user.desk, 1, 2)))
    part = NamePart(1, "佐藤 健", ["佐藤杯"], False, False)
    tour.attempt(lambda: present(NamePartsDialog(user.desk, [part], list)))
    uploading_and_lists(user, tour, tmp_path)
    for visit in (each_competition, each_rating_system, phones_and_copies, other_sports):
        visit(user, tour)
    members_screen(user, tour)

    assert not english, "\n".join(english)
    for module in pkgutil.walk_packages(ui.__path__, "elo_desk.ui."):
        importlib.import_module(module.name)
    assert set(Dialog.__subclasses__()) - opened == set()


def uploading_and_lists(user, tour, tmp_path):
    desk, address = user.desk, read_address("sftp://1@127.0.0.1/2")
    for again in (False, True):
        key = UntrustedKey(address.host, "1234", again, list)
        tour.attempt(partial(present, KeyDialog(desk, key, list)))
        tour.attempt(partial(present, PasswordDialog(desk, PasswordNeeded(address, again), list)))
    (tmp_path / "一覧.csv").write_text("id,レーティング\n11,1800\n", "utf-8")
    tour.attempt(partial(update_official_ratings, desk, tmp_path / "一覧.csv", list))


def each_competition(user, tour):
    club, today = user.desk.club, date.today()
    everyone = [player.id for player in club.contents.roster.people]

    def visit(event):
        user.desk.show_ladder(user.desk.ladder)
        page = user.page("events")
        page.show_event(event)
        tour.explore(page)

    singles, doubles = user.desk.ladder, sports()["foosball"].shaped(Shape.DOUBLES)
    (ladder,) = ladders.add(club, "ダブルス", doubles, doubles.rules()).added(Ladder)
    for number, system in enumerate(competition_names()):
        user.desk.show_ladder(ladder.id if system in ("americano", "mexicano") else singles)
        started = setup.start(club, user.desk.ladder, f"第{number}回", system, {}, today)
        event = started.added(Event)[0].id
        entries.check_in(club, event, everyone, day=today)
        visit(event)
        if system == "challenge":
            first, second, *_, last = user.page("events").open_event.state.placings
            challenges.make(club, event, second, first, today - timedelta(30))
            games.record(club, Game(0, singles, today, last, first, 1.0, event=event))
        else:
            rounds.pair_next(club, event, today)
        visit(event)
        if system == "groups_knockout":
            tie = Deadlock("A", everyone[:3], ["1 1", "2 1"])
            tour.attempt(partial(present, DeadlockDialog(user.page("events").open_event, tie)))
        if system == "swiss":
            shown = user.page("events").open_event
            tour.attempt(partial(present, StandInDialog(shown, shown.state.playing[0])))
            tour.attempt(partial(present, LatePointsDialog(shown, everyone[0])))
            tour.attempt(partial(present, KeptRatingsDialog(shown, shown.state)))

    started = setup.start(club, ladder.id, "ペア戦", "round_robin", {"entrants": "pairs"}, today)
    entries.check_in(club, event := started.added(Event)[0].id, everyone[:4], day=today)
    rounds.pair_next(club, event, today)
    user.desk.show_ladder(ladder.id)
    visit(event)
    tour.attempt(partial(present, TeamPairingDialog(user.page("events").open_event)))
    user.desk.show_ladder(singles)


def each_rating_system(user, tour):
    for name, _ in presets():
        user.page("settings").show_tab(0)
        picker = user.find("プリセット")
        picker.set_value(name)
        picker.activated.emit(picker.currentIndex())
        tour.look(user.window)
        if user.find("適用").isEnabled():
            user.click("適用")
        for page in ("results", "standings", "lab"):
            tour.explore(user.page(page))


def phones_and_copies(user, tour):
    desk = user.desk
    phones_of(desk).switch_on("127.0.0.1")
    for show in (open_to_phones, show_reports):
        tour.attempt(partial(show, desk))
    phones_of(desk).switch_off()
    path = desk.club.file.path
    copy = shutil.copyfile(path, path.with_name("控え.elodesk"))
    with closing(open_club(copy)) as other:
        players.add(other, Player(0, "森 実", birth_year=2015))
    join_copy(desk, copy)
    tour.look(user.dialog)
    user.click("合流")
    user.page("standings").show_tab(0)
    tour.attempt(lambda: user.choose(tr("Group"), tr("Rating or age…")))


def other_sports(user, tour):
    for number, key in enumerate(("chess", "table_tennis", "mahjong", "team_sports")):
        sport = sports()[key]
        added = ladders.add(user.desk.club, f"種目{number}", sport, sport.rules("classic"))
        user.desk.show_ladder(added.added(Ladder)[0].id)
        for page in ("results", "standings", "settings"):
            tour.explore(user.page(page))
        tour.attempt(lambda: user.menu("会員を追加"))
    user.desk.show_ladder(min(user.desk.club.contents.ladders))


def members_screen(user, tour):
    tour.look(user.menu("会員用画面の暗証番号"))
    user.type("1234\n")
    member = User(open_members_screen(user.desk), user.qtbot)
    for button in member.window.buttons.values():
        button.click()
        tour.look(member.window)
    member.window.close()
    tour.look(member.dialog)
    member.dialog.close()


def test_the_site_is_in_japanese(user, tmp_path):
    play_club_night(user)
    user.menu("サイトを公開")
    user.fill(user.dialog.folder, str(tmp_path / "site"))
    user.click("公開")
    pages = [path.read_text("utf-8") for path in (tmp_path / "site").rglob("*.html")]
    assert len(pages) > len(MEMBERS)
    assert ">6子</small>" in (tmp_path / "site" / "results.html").read_text("utf-8")
    for page in pages:
        assert '<html lang="ja">' in page
        assert "順位表" in page or 'http-equiv="refresh"' in page
        words = re.sub(r"<(script|style).*?</\1>|<[^>]*>", "\n", page, flags=re.DOTALL)
        assert english_in([html.unescape(words)]) == set()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="reads PDF with poppler")
def test_the_printed_standings_are_in_japanese(user, tmp_path):
    needs_a_japanese_font()
    user.menu("順位表を印刷")
    user.click("PDFで保存…")
    user.pick_file(tmp_path / "list.pdf")
    command = ["pdftotext", "-layout", tmp_path / "list.pdf", "-"]
    sheet = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert re.search(r"順位 +名前 +称号 +レート", sheet)
    assert re.search(r"2 +伊藤 誠 +", sheet)
    assert english_in([sheet]) == set()


def test_kanji_take_their_japanese_shapes(user):
    needs_a_japanese_font()
    layout = QTextLayout("直骨、誤り… 2段", user.window.workspace.page.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"Noto Sans CJK JP"}


def needs_a_japanese_font():
    if not QFontDatabase.hasFamily("Noto Sans CJK JP"):
        pytest.skip("needs the Noto CJK fonts")
