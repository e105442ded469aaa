"""Anonymizing erases a person, whichever rows they have had."""

from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import anonymization, change_log, players
from elo_desk.club.files.backups import Backups

ZELDA = {"note": "Phone 0123 456", "birth_date": date(1971, 7, 13)}
TRACES = (b"Zelda", b"Quux", b"0123 456", b"1971")


def traces(scene, home):
    Backups(scene.club.file).replace_all()
    files = [scene.path, *(path for path in home.rglob("*") if path.is_file())]
    assert any(path.suffix == ".mirror" for path in files)
    return [word for word in TRACES if any(word in path.read_bytes() for path in files)]


def erase(scene, name="Zelda Quux"):
    anonymization.anonymize(scene.club, scene.id(name))


def test_an_addition_that_was_undone(base, home):
    base.add("Quux, Zelda", **ZELDA)
    base.club.undo()
    base.play("Zelda Quux", "A")
    erase(base)
    assert traces(base, home) == []


def test_a_roster_that_was_reversed_and_imported_again(base, home, cli, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,rating,birth_year,note\nZelda Quux,1600,1971,Phone 0123 456\n")
    cli("import", base.path, roster)
    base.club.refresh()
    change_log.reverse(base.club, change_log.entries(base.club)[0])
    cli("import", base.path, roster)
    base.club.refresh()
    erase(base)
    assert traces(base, home) == []


def test_details_that_a_merge_lent_to_someone_else(base, home):
    zelda = base.add("Zelda Quux", **ZELDA)
    players.merge(base.club, base.id("A"), zelda)
    base.club.undo()
    erase(base)
    assert traces(base, home) == []


def test_details_that_were_typed_into_the_wrong_player(base, home):
    wrong = base.player("A")
    players.edit(base.club, wrong, wrong._replace(name="Zelda Quux", **ZELDA))
    base.club.undo()
    base.add("Zelda Quux", **ZELDA)
    erase(base)
    assert (traces(base, home), base.player("A")) == ([], wrong)


def test_a_removed_row_with_a_slip_in_its_name_is_offered(base, home):
    base.add("Zelda Qux", **ZELDA)
    base.club.undo()
    base.add("Yves Other", note="Stays")
    base.club.undo()
    zelda = base.add("Zelda Quux")
    (offered,) = anonymization.mentions(base.club, zelda)
    assert (offered.text, offered.is_ticked) == ("Zelda Qux", False)
    anonymization.anonymize(base.club, zelda, [offered])
    assert traces(base, home) == []
    assert b"Yves Other" in base.path.read_bytes()


def test_a_namesake_keeps_their_name(base):
    first, second = (base.add("Zelda Quux", number=number) for number in "12")
    anonymization.anonymize(base.club, first)
    assert base.club.contents.players[second][1:4] == ("Zelda Quux", "", "2")


def test_two_who_are_anonymized_can_be_merged(base):
    base.play("Zelda Quux", "A")
    base.play("Z. Quux", "B")
    erase(base)
    with pytest.raises(Refusal, match=r"anonymize Z\. Quux too"):
        players.merge(base.club, base.id("Former member 1"), base.id("Z. Quux"))
    erase(base, "Z. Quux")
    players.merge(base.club, base.id("Former member 1"), base.id("Former member 2"))
    assert base.rows()["Former member 1"].games == 2


def test_parting_a_merge_leaves_no_alias_to_two_people(base):
    players.merge(base.club, base.add("Zelda Quux"), base.add("Yves Other"))
    merge = change_log.entries(base.club)[0]
    erase(base)
    change_log.reverse(base.club, merge)
    names = sorted(player.name for player in base.club.contents.roster.people)
    assert names == [*"ABC", "Former member 1", "Former member 2"]


def test_a_spelling_that_another_row_once_had(base, home):
    base.add("Zelda quux")
    row = base.player("Zelda quux")
    base.club.act("Edit player", lambda action: action.update(row, row._replace(name="Bob")))
    base.add("Zelda Quux")
    erase(base)
    assert traces(base, home) == []
