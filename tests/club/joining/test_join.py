from datetime import timedelta

import pytest

from elo_desk.base.records import Event, Game
from elo_desk.club.edits import anonymization, change_log, games, ladders, players
from elo_desk.club.events import entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from elo_desk.club.joining import wording
from elo_desk.club.joining.join import Unsettled
from elo_desk.club.joining.wording import worded
from tests.club.joining.copies import copy_of, everything, faults, joined, lines
from tests.clubs import DAY
from tests.damage import DAMAGE, sql

LATER = DAY + timedelta(days=9)


@pytest.fixture
def deputy(base):
    copy = copy_of(base, "deputy")
    yield copy
    copy.club.close()


def edit(scene, index, **change):
    game = scene.games()[index]
    games.edit(scene.club, game, game._replace(**change))


def asked(scene, other):
    with pytest.raises(Unsettled) as unsettled:
        joined(scene, other)
    return [question[:3] for question in worded(unsettled.value.joined)]


def test_an_evening_there_and_a_correction_here(base, deputy):
    edit(base, 0, result=0)
    deputy.add("Guest", 1700)
    deputy.play("Guest", "C", day=LATER)
    deputy.play("D", "B", 0.5, day=LATER)
    edit(deputy, 2, result=0.5)
    before, theirs = everything(base.club), deputy.path.read_bytes()
    result = joined(base, deputy)
    assert wording.summary(result) == "2 games and 2 players from 2025-03-10; 1 correction"
    assert lines(base) == ["A 0 B", "B 1 C", "A 0.5 C", "Guest 1 C", "D 0.5 B"]
    assert base.ratings.starts[base.id("Guest")].rating == 1700
    assert deputy.path.read_bytes() == theirs
    assert joined(base, deputy).draft is None

    after = everything(base.club)
    base.club.undo()
    assert everything(base.club) == before
    base.club.redo()
    assert (everything(base.club), joined(base, deputy).draft) == (after, None)
    base.club.undo()
    joined(base, deputy)
    assert everything(base.club) == after


def test_an_undone_join_takes_nothing_from_the_other_copy(base, deputy):
    deputy.play("C", "A")
    joined(base, deputy)
    base.club.undo()
    joined(deputy, base)
    assert lines(deputy)[3:] == ["C 1 A"]


def test_different_fields_and_undone_changes_need_no_question(base, deputy):
    edit(base, 0, note="Adjourned")
    edit(deputy, 0, result=0)
    edit(base, 1, result=0)
    base.club.undo()
    edit(deputy, 1, result=0.5)
    ladders.change_rules(base.club, base.ladder, base.ratings.rules.changed({"k": "20"}), None)
    ladders.change_rules(
        deputy.club, base.ladder, deputy.ratings.rules.changed({"floor": "900"}), None
    )
    joined(base, deputy)
    assert (lines(base)[:2], base.games()[0].note) == (["A 0 B", "B 0.5 C"], "Adjourned")
    assert [base.ratings.rules.settings[key] for key in ("k", "floor")] == ["20", "900"]


def test_the_version_not_chosen_can_be_had_from_the_log(base, deputy):
    edit(base, 0, result=0)
    edit(deputy, 0, result=0.5)
    assert asked(base, deputy) == [("2025-03-01, A – B", "A 0–1 B", "A ½–½ B")]
    joined(base, deputy, theirs=False)
    assert joined(deputy, base).questions == []
    assert lines(base)[0] == lines(deputy)[0] == "A 0 B"
    (choice,) = (e for e in change_log.entries(base.club) if e.title.startswith("Choose"))
    change_log.reverse(base.club, choice)
    assert lines(base)[0] == "A 0.5 B"


@pytest.mark.parametrize(("theirs", "first"), [(False, "B 1 C"), (True, "A 0 B")])
def test_deleted_here_and_corrected_there(base, deputy, theirs, first):
    games.delete(base.club, [base.games()[0].id])
    edit(deputy, 0, result=0)
    assert asked(base, deputy) == [("2025-03-01, A – B", "Deleted", "A 0–1 B")]
    joined(base, deputy, theirs)
    assert lines(base)[0] == first


def test_merged_here_and_given_games_there(base):
    base.play("Bee", "C")
    deputy = copy_of(base, "deputy")
    players.merge(base.club, base.id("B"), base.id("Bee"))
    deputy.play("Bee", "A")
    edit(deputy, 3, result=0.5)
    joined(base, deputy)
    assert (lines(base)[3:], faults(base.club)) == (["B 0.5 C", "B 1 A"], [])
    deputy.club.close()


@pytest.mark.parametrize(("theirs", "last"), [(False, ["B 1 C"]), (True, ["Bee 1 C", "Bee 1 B"])])
def test_merged_here_but_opponents_there(base, theirs, last):
    base.play("Bee", "C")
    deputy = copy_of(base, "deputy")
    players.merge(base.club, base.id("B"), base.id("Bee"))
    deputy.play("Bee", "B")
    assert asked(base, deputy)[0][1:] == ("Bee merged into B", "Bee 1–0 B")
    joined(base, deputy, theirs)
    assert (lines(base)[3:], faults(base.club)) == (last, [])
    deputy.club.close()


def test_what_both_added_counts_once_unless_it_differs(base, deputy):
    for scene, number in ((base, "7"), (deputy, "8")):
        scene.add("Kim", number=number)
        scene.add("Lee", group="Juniors" if scene is base else "")
    base.play("Lee", "A", day=LATER, event="Cup")
    for _ in range(2):
        deputy.play("A", "Lee", 0, day=LATER, event="cup")
    result = joined(base, deputy, alike=True)
    assert "1 game in both copies, counted once" in wording.summary(result)
    assert sorted(p.name for p in base.club.contents.roster.people) == [*"ABC", "Kim", "Kim", "Lee"]
    assert base.player("Lee").group == "Juniors"
    assert (len(base.games()), len(base.club.contents.events)) == (5, 1)


def test_a_player_deleted_here_stays_for_their_games_there(base):
    base.add("New")
    deputy = copy_of(base, "deputy")
    players.delete(base.club, base.player("New"))
    deputy.play("New", "A")
    assert "kept as the other uses it: New" in wording.remarks(joined(base, deputy))[0]
    assert lines(base)[3:] == ["New 1 A"]
    deputy.club.close()


def paired_in_both(base, absent):
    outcome = setup.start(base.club, base.ladder, "Open", "swiss", {}, DAY)
    event = outcome.added(Event)[0].id
    entries.check_in(base.club, event, [base.id(name) for name in "ABCDEF"], day=DAY)
    deputy = copy_of(base, "deputy")
    rounds.pair_next(base.club, event, DAY)
    rounds.pair_next(deputy.club, event, DAY, [base.id(name) for name in absent])
    return deputy, event


def boards(scene, event):
    return [match for match in EventState(scene.ratings, event).matches if match.fixture]


def test_one_round_paired_alike_in_both_takes_the_results_of_both(base):
    deputy, event = paired_in_both(base, "")
    for scene, results in ((base, {0: 1, 1: 1}), (deputy, {1: 0, 2: 0.5})):
        for board, result in results.items():
            fixtures.set_result(
                scene.club, event, boards(scene, event)[board].fixture.id, result, DAY
            )
    assert len(asked(base, deputy)) == 1
    joined(base, deputy, theirs=True)
    assert [match.game.result for match in boards(base, event)] == [1, 0, 0.5]
    assert (len(base.games()), faults(base.club)) == (6, [])
    deputy.club.close()


def test_one_round_paired_differently_keeps_one_pairing_and_every_game(base):
    deputy, event = paired_in_both(base, "AD")
    theirs = [match.sides for match in boards(deputy, event)]
    own = next(match for match in boards(base, event) if base.id("A") in match.competitors)
    game = fixtures.set_result(base.club, event, own.fixture.id, 1, DAY).added(Game)[0]
    assert asked(base, deputy)[0][0] == "Open, Round 1"
    joined(base, deputy, theirs=True)
    assert {match.sides for match in boards(base, event)} == set(theirs)
    assert [match.fixture.number for match in boards(base, event)] == [1, 2]
    assert (base.games()[-1].uuid, base.games()[-1].event, faults(base.club)) == (
        game.uuid,
        None,
        [],
    )
    deputy.club.close()


def test_anonymizing_wins_in_both_directions(base):
    base.play("Zebulon Quixote", "A", note="Quixote was late")
    deputy = copy_of(base, "deputy")
    zebulon = base.id("Zebulon Quixote")
    anonymization.anonymize(base.club, zebulon, anonymization.mentions(base.club, zebulon))
    player = deputy.player("Zebulon Quixote")
    players.edit(deputy.club, player, player._replace(name="Zeb Quixote", note="Lives by the mill"))
    deputy.play("Zeb Quixote", "B", event="Simul by Quixote, Zebulon")
    before = copy_of(base, "before")
    joined(base, deputy)
    joined(deputy, before)
    for scene in (base, deputy):
        assert lines(scene)[3:] == ["Former member 1 1 A", "Former member 1 1 B"]
        assert not [
            word for word in (b"Quixote", b"Zeb", b"mill") if word in scene.path.read_bytes()
        ]
    for scene in (deputy, before):
        scene.club.close()


def test_the_command_lists_conflicts_and_refuses_until_told(base, deputy, cli):
    edit(base, 0, result=0)
    edit(deputy, 0, result=0.5)
    before = base.path.read_bytes()
    ran = cli("join", base.path, deputy.path)
    assert (ran.code, "A ½–½ B" in ran.err, "--prefer" in ran.err) == (1, True, True)
    assert cli("join", base.path, deputy.path, "--prefer", "theirs", "--dry-run").code == 0
    ran = cli("join", base.path, deputy.path, "--prefer", "mine", "--dry-run")
    assert "differ only where they conflict" in ran.err
    assert base.path.read_bytes() == before
    assert cli("join", base.path, deputy.path, "--prefer", "theirs").code == 0
    assert cli("export", base.path, "games").rows[0]["result"] == "0.5"


def test_importing_a_copy_of_the_club_joins_it(base, deputy, cli):
    edit(deputy, 0, result=0.5)
    before = base.path.read_bytes()
    ran = cli("import", base.path, deputy.path, "--dry-run")
    assert (ran.code, "1 correction" in ran.err, base.path.read_bytes()) == (0, True, before)
    assert cli("import", base.path, deputy.path).code == 0
    assert cli("export", base.path, "games").rows[0]["result"] == "0.5"


def test_another_club_is_refused_with_the_way_to_import_it(base, new_scene, cli):
    ran = cli("join", base.path, new_scene().path)
    assert (ran.code, "export them from it and import" in ran.err) == (1, True)


@pytest.mark.parametrize("kind", [*DAMAGE, "newer"])
def test_a_damaged_or_newer_copy_changes_nothing(base, deputy, cli, kind):
    edit(deputy, 0, result=0.5)
    deputy.play("B", "A")
    deputy.club.close()
    DAMAGE.get(kind, lambda path: sql(path, "PRAGMA user_version = 99"))(deputy.path)
    before = base.path.read_bytes()
    ran = cli("join", base.path, deputy.path)
    assert (ran.code, "deputy.elodesk" in ran.err) == (1, True)
    assert base.path.read_bytes() == before
