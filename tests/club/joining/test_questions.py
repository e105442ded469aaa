"""What a join cannot know, and asks the organizer."""

import copy
import io
from datetime import timedelta

import pytest

from elo_desk.base.records import Membership
from elo_desk.club.edits import anonymization, change_log, games, players
from elo_desk.club.events import entries, fixtures
from elo_desk.club.files.backups import Backups
from elo_desk.club.joining.join import Unsettled
from elo_desk.club.joining.wording import worded
from tests.club.events.running import Running, seeded
from tests.club.joining.copies import copy_of, everything, faults, joined, lines
from tests.clubs import DAY

LATER = DAY + timedelta(days=9)
# Which of two like rows stays depends on their random uuids.
whichever_stays = pytest.mark.parametrize("attempt", range(6))


@pytest.fixture
def copies():
    made = []

    def make(scene):
        made.append(copy_of(scene, f"copy {len(made)}"))
        return made[-1]

    yield make
    for each in made:
        each.club.close()


def asked(scene, other):
    with pytest.raises(Unsettled) as unsettled:
        joined(scene, other)
    return worded(unsettled.value.joined)


def names(scene):
    return [player.name for player in scene.club.contents.roster.people]


@pytest.mark.parametrize(("are_one", "count"), [(True, 1), (False, 2)])
def test_like_games_are_one_only_if_the_organizer_says_so(base, copies, are_one, count):
    deputy = copies(base)
    base.play("C", "A", day=LATER)
    deputy.play("A", "C", 0, day=LATER)
    assert [each[1:3] for each in asked(base, deputy)] == [("C 1–0 A", "A 0–1 C")]
    joined(base, deputy, alike=are_one)
    assert joined(deputy, base).questions == []
    assert len(base.games()) == len(deputy.games()) == 3 + count


@pytest.mark.parametrize(("option", "count"), [("one", 4), ("two", 5)])
def test_the_command_asks_about_like_games_whatever_it_prefers(base, copies, cli, option, count):
    deputy = copies(base)
    for scene in (base, deputy):
        scene.play("C", "A", day=LATER)
    ran = cli("join", base.path, deputy.path, "--prefer", "mine")
    assert (ran.code, "--alike two" in ran.err, "C 1–0 A" in ran.err) == (1, True, True)
    assert cli("join", base.path, deputy.path, "--alike", option).code == 0
    assert len(cli("export", base.path, "games").rows) == count


@pytest.fixture
def nina(base, copies):
    """Added in both copies, and anonymized in the first."""
    deputy = copies(base)
    for scene in (base, deputy):
        scene.play("Nina Newman", "A", day=LATER)
    deputy.play("Otto Oak", "B", day=LATER, note="Lift from Nina Newman")
    anonymization.anonymize(base.club, base.id("Nina Newman"))
    return base, deputy


@pytest.mark.parametrize("way", [1, -1])
def test_the_organizer_says_who_an_anonymized_newcomer_is(nina, way):
    own, other = nina[::way]
    her_uuid = nina[1].player("Nina Newman").uuid
    (question,) = asked(own, other)
    assert [(each.player.name, each.games) for each in question.candidates] == [
        ("Nina Newman", "2025-03-10, Nina Newman 1–0 A"),
        ("Otto Oak", "2025-03-10, Otto Oak 1–0 B"),
    ]
    joined(own, other, alike=True, anonymized=her_uuid)
    assert joined(other, own).questions == []
    for scene in nina:
        assert sorted(lines(scene)[3:]) == ["Former member 1 1 A", "Otto Oak 1 B"]
        assert b"Nina" not in scene.path.read_bytes()


def test_an_anonymized_newcomer_may_be_none_of_the_others(nina):
    joined(*nina, anonymized=False)
    assert names(nina[0]) == [*"ABC", "Former member 1", "Nina Newman", "Otto Oak"]


def test_the_command_prints_the_option_for_each_newcomer(nina, cli):
    paths = [scene.path for scene in nina]
    ran = cli("join", *paths)
    assert (ran.code, '--anonymized "Former member 1=Nina Newman"' in ran.err) == (1, True)
    assert "answers none" in cli("join", *paths, "--anonymized", "Former member 1=Nino").err
    answers = ("--anonymized", "Former member 1=Nina Newman", "--alike", "one")
    assert cli("join", *paths, *answers).code == 0
    assert b"Nina" not in paths[0].read_bytes()


@whichever_stays
def test_two_people_never_share_an_alias(base, copies, attempt):
    deputy = copies(base)
    anonymization.anonymize(base.club, base.id("A"))
    anonymization.anonymize(deputy.club, deputy.id("B"))
    before = copies(base)
    joined(base, deputy)
    joined(deputy, before)
    assert names(base) == ["C", "Former member 1", "Former member 2"]
    assert everything(base.club) == everything(deputy.club)


def held_in_backups(scene):
    folder = Backups(scene.club.file).folder
    return any(b"Zelda" in path.read_bytes() for path in folder.iterdir())


@pytest.fixture
def erased_there(base, copies):
    base.play("Zelda Quux", "A")
    deputy = copies(base)
    anonymization.anonymize(deputy.club, deputy.id("Zelda Quux"))
    return base.path, deputy.path


def test_the_command_says_that_backups_hold_an_erased_name(base, erased_there, cli):
    assert "--replace-backups" in cli("join", *erased_there).err
    assert held_in_backups(base)
    assert cli("join", *erased_there, "--replace-backups").code == 0
    assert not held_in_backups(base)


@pytest.mark.parametrize(("typed", "stays"), [("yes\n", False), ("\n", True)])
def test_at_a_terminal_it_offers_to_replace_them(
    base, erased_there, cli, monkeypatch, typed, stays
):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    cli("join", *erased_there)
    assert held_in_backups(base) == stays


@whichever_stays
@pytest.mark.parametrize("theirs", [False, True])
def test_a_cup_game_that_was_won_here_and_replayed_there(scene, copies, theirs, attempt):
    cup = Running(scene, seeded(scene, "ABCD"), "knockout")
    cup.pair()
    deputy = copies(scene)
    cup.result("A", "D")
    cup.scene = deputy
    cup.result("A", "D", result=0.5)
    cup.result("A", "D")
    cup.scene, before = scene, copies(scene)
    assert [each[1:3] for each in asked(scene, deputy)] == [("A 1–0 D", "A ½–½ D, then D 0–1 A")]
    joined(scene, deputy, theirs)
    joined(deputy, before, not theirs)
    assert lines(scene) == (["A 0.5 D", "D 0 A"] if theirs else ["A 1 D"])
    assert cup.games(cup.state.unfinished) == ["BC"]
    assert (everything(scene.club), faults(scene.club)) == (everything(deputy.club), [])


@whichever_stays
@pytest.mark.parametrize("which", [0, 1])
def test_reversing_either_import_of_one_sheet_removes_it(
    base, copies, cli, tmp_path, which, attempt
):
    sheet = tmp_path / "sheet.csv"
    rows = ("A,Gus,1,Cup", "B,Gus,0,Cup", "B,C,0.5,")
    text = "".join(f"{LATER},{row}\n" for row in rows)
    sheet.write_text("date,player_a,player_b,result,event\n" + text)
    deputy = copies(base)
    for scene in (base, deputy):
        cli("import", scene.path, sheet)
    joined(base, deputy)
    imports = [entry for entry in change_log.entries(base.club) if "Import" in entry.title]
    change_log.reverse(base.club, imports[which])
    assert (len(base.games()), names(base), base.club.contents.events) == (3, [*"ABC"], {})
    cli("import", base.path, sheet)
    assert len(cli("export", base.path, "games").rows) == 6


@whichever_stays
@pytest.mark.parametrize("way", [1, -1])
def test_a_member_here_and_a_guest_there_is_a_member(base, copies, way, attempt):
    deputy = copies(base)
    base.add("Otto")
    deputy.add("Otto", membership=Membership.GUEST)
    own, other = (base, deputy)[::way]
    joined(own, other)
    assert own.player("Otto").membership is Membership.MEMBER


def in_copy(event, scene):
    twin = copy.copy(event)
    twin.scene = scene
    return twin


@pytest.mark.parametrize(("theirs", "count"), [(False, 6), (True, 15)])
def test_of_two_draws_one_stays_whole_though_the_other_is_longer(scene, copies, theirs, count):
    event = Running(scene, seeded(scene, "ABCD"), "round_robin")
    deputy = copies(scene)
    there = in_copy(event, deputy)
    there.do(entries.check_in, [deputy.add("E"), deputy.add("F")])
    event.pair()
    there.pair()
    joined(scene, deputy, theirs)
    assert (len(scene.club.contents.fixtures), faults(scene.club)) == (count, [])


@pytest.mark.parametrize(("theirs", "left"), [(False, "B 1 A"), (True, "A 1 B")])
def test_a_result_that_a_correction_put_on_the_same_board_is_theirs(scene, copies, theirs, left):
    event = Running(scene, seeded(scene, "ABCD"), "round_robin")
    event.pair()
    event.result("A", "D")
    deputy = copies(scene)
    (game,) = deputy.games()
    b, d = deputy.id("B"), deputy.id("D")
    games.edit(deputy.club, game, game.with_players(lambda player: b if player == d else player))
    event.result("B", "A")
    joined(scene, deputy, theirs)
    on_a_board = [line for line, g in zip(lines(scene), scene.games(), strict=True) if g.fixture]
    assert [line.replace("A 0 B", "B 1 A") for line in on_a_board] == [left]


@whichever_stays
def test_reversing_an_import_leaves_a_game_that_was_also_typed(
    base, copies, cli, tmp_path, attempt
):
    deputy = copies(base)
    base.play("C", "A", day=LATER)
    sheet = tmp_path / "sheet.csv"
    sheet.write_text(f"date,player_a,player_b,result\n{LATER},C,A,1\n{LATER},B,C,0.5\n")
    before = lines(base)
    cli("import", deputy.path, sheet)
    joined(base, deputy, alike=True)
    (imported,) = (entry for entry in change_log.entries(base.club) if "Import" in entry.title)
    change_log.reverse(base.club, imported)
    assert lines(base) == before


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize(
    ("option", "title"), [("hide", "Former member 1 Trophy"), ("keep", "Quux Trophy")]
)
def test_a_word_of_an_erased_name_in_a_text_that_nobody_could_tick(
    base, copies, cli, way, option, title
):
    zelda = base.add("Zelda Quux")
    deputy = copies(base)
    deputy.play("A", "B", day=LATER, event="Quux Trophy")
    anonymization.anonymize(base.club, zelda)
    own, other = (base, deputy)[::way]
    assert "“Quux Trophy” mean" in asked(own, other)[0].about
    cli("join", own.path, other.path, "--name-parts", option)
    joined(other, own)
    for scene in (own, other):
        scene.club.refresh()
        assert [event.name for event in scene.club.contents.events.values()] == [title]


@whichever_stays
def test_who_was_added_in_both_copies_keeps_their_rating_and_their_capitals(
    scene, copies, cli, tmp_path, attempt
):
    deputy, sheet = copies(scene), tmp_path / "sheet.csv"
    for each, name in ((scene, "Otto"), (deputy, "otto")):
        sheet.write_text(f"date,player_a,player_b,result\n{DAY},{name},Bo,1\n")
        cli("import", each.path, sheet)
        each.club.refresh()
    assert joined(scene, deputy).outcome.moved(scene.ladder) == []
    assert sorted(names(scene)) == ["Bo", "Otto"]
    assert scene.club.undo().moved(scene.ladder) == []


def test_two_changes_of_one_pairing_are_one_question(scene, copies):
    event = Running(scene, seeded(scene, "ABCD"), "swiss")
    event.pair()
    deputy = copies(scene)
    for own, two in ((event, "AB"), (in_copy(event, deputy), "AD")):
        own.do(fixtures.swap, own.match("A").fixture.id, *map(scene.id, two), DAY)
    (question,) = asked(scene, deputy)
    assert question.about.endswith("Round 1")


def test_two_who_are_paired_in_one_round_are_not_taken_for_one(scene, copies):
    event = Running(scene, seeded(scene, "ABC"), "swiss")
    deputy = copies(scene)
    ann = deputy.player("A")
    deputy.club.act("Edit player", lambda action: action.update(ann, ann._replace(name="Ann")))
    event.do(entries.check_in, [scene.add("Ann", 100)])
    assert event.pair() == {"AC", "AnnB"}
    joined(scene, deputy)
    assert (len(names(scene)), faults(scene.club)) == (4, [])


@whichever_stays
@pytest.mark.parametrize(("theirs", "count"), [(False, 0), (True, 1)])
def test_a_merge_into_a_newcomer_who_is_an_opponent_there(scene, copies, theirs, count, attempt):
    ann = scene.add("Ann")
    deputy = copies(scene)
    players.merge(scene.club, scene.add("Nina"), ann)
    deputy.play("Nina", "Ann")
    joined(scene, deputy, theirs)
    assert (len(scene.games()), len(names(scene)), faults(scene.club)) == (count, count + 1, [])
