"""Someone who is left off is not given away by another of their names, or by a part of one."""

import shutil

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import anonymization, players
from elo_desk.club.edits.ladders import rename_club
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.name_parts import answer_name_parts, name_parts
from elo_desk.club.publishing.public import Public, set_left_off
from elo_desk.store import queries
from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.reading import files, publish


def rename(scene, old, new, **details):
    before = scene.player(old)
    after = before._replace(name=new, **details)
    scene.club.act("Edit player", lambda action: action.update(before, after))


def leave_off(scene, name):
    set_left_off(scene.club, {scene.id(name): True})


def site_text(scene, folder):
    publish(scene, folder)
    return "".join(files(folder).values())


def titles(scene):
    return [event.name for event in Public(scene.ratings).contents.events.values()]


def test_former_names_readings_and_merged_spellings_count(scene, tmp_path):
    scene.add("Zelda Quux", reading="ぜるだ")
    scene.add("Zee Frob", reading="ずぃー")
    for event in ("Simul by Zelda Quux", "ぜるだ杯", "Zee Frob Cup", "ずぃー杯", "Zed Frob Open"):
        scene.play("Zelda Quux", "Ann", event=event)
    rename_club(scene.club, "Friends of Quux, Zelda")
    assert "Quux" in site_text(scene, tmp_path / "site")
    rename(scene, "Zelda Quux", "Zelda Smith", reading="すみす")
    rename(scene, "Zee Frob", "Zed Frob")
    players.merge(scene.club, scene.id("Zelda Smith"), scene.id("Zed Frob"))
    leave_off(scene, "Zelda Smith")
    scene.reopen()
    public = Public(scene.ratings)
    seen = f"{site_text(scene, tmp_path / 'site')}{lists.chat_text(public)}{public.title}"
    assert "Simul by Unnamed member" in seen and "Friends of Unnamed member" in lists.chat_text(
        public
    )
    assert not [word for word in ("Zelda", "Quux", "Frob", "ぜるだ", "ずぃー") if word in seen]
    assert not name_parts(scene.club.contents)


def test_pages_are_made_again_when_only_a_former_name_is_new(scene, tmp_path):
    scene.add("Zelda Smith", unlisted=True)
    scene.play("Ann", "Bo", event="Simul by Zelda Quux")
    assert "Quux" in site_text(scene, tmp_path / "site")
    deputy = copy_of(scene, "deputy")
    rename(deputy, "Zelda Smith", "Zelda Quux")
    rename(deputy, "Zelda Quux", "Zelda Smith")
    deputy.club.close()
    joined(scene, deputy)
    assert "Quux" not in site_text(scene, tmp_path / "site")


def test_a_name_that_was_another_member_s_all_along_stays(scene):
    scene.play("Zelda Quux", "John Quux", event="Simul by John Quux")
    rename(scene, "Zelda Quux", "John Quux", number="2")
    scene.club.undo()
    leave_off(scene, "Zelda Quux")
    assert titles(scene) == ["Simul by John Quux"] and not name_parts(scene.club.contents)


def test_the_log_is_not_read_where_nobody_is_left_off(base, tmp_path, monkeypatch):
    monkeypatch.delattr(queries, "logged_records")
    assert not name_parts(base.club.contents)
    assert "Test club" in site_text(base, tmp_path / "site")


@pytest.mark.parametrize(
    ("name", "event", "hidden"),
    [
        ("Zelda Quux", "Quux Trophy", "Unnamed member Trophy"),
        ("Zelda Quux", "Zelda’s simul", "Unnamed member’s simul"),
        ("山田太郎", "山田杯", "Unnamed member杯"),
        ("林 太郎", "林杯", "Unnamed member杯"),
    ],
)
def test_a_part_of_a_name_is_found_and_can_be_hidden(scene, tmp_path, name, event, hidden):
    scene.play(name, "Ann", event=event)
    leave_off(scene, name)
    (part,) = name_parts(scene.club.contents)
    assert (part.name, part.texts, part.is_answered) == (name, [event], False)
    answer_name_parts(scene.club, {part.player: True})
    assert titles(scene) == [hidden] and event not in site_text(scene, tmp_path / "site")


def test_a_title_that_was_let_stand_is_not_asked_about_until_there_is_another(new_scene):
    scene = new_scene(sport="chess")
    scene.play("Ann White", "Bo", event="White Nights")
    leave_off(scene, "Ann White")
    answer_name_parts(scene.club, {scene.id("Ann White"): False})
    assert name_parts(scene.club.contents)[0].is_answered and titles(scene) == ["White Nights"]
    scene.play("Ann White", "Bo", event="White Trophy")
    assert not name_parts(scene.club.contents)[0].is_answered
    answer_name_parts(scene.club, {scene.id("Ann White"): True})
    assert Public(scene.ratings).ratings.ladder.side_a == "White"


def test_an_anonymized_member_s_alias_is_no_name_to_hide(scene):
    scene.play("Zelda Quux", "Ann", event="Member night")
    leave_off(scene, "Zelda Quux")
    anonymization.anonymize(scene.club, scene.id("Zelda Quux"))
    assert not name_parts(scene.club.contents)


@pytest.fixture
def zelda(scene):
    """She is left off, and an event bears her family name."""
    scene.play("Zelda Quux", "Bob", event="Quux Trophy")
    leave_off(scene, "Zelda Quux")
    return scene.id("Zelda Quux")


def test_a_hidden_part_does_not_come_back_with_anonymizing(scene, zelda, tmp_path):
    answer_name_parts(scene.club, {zelda: True})
    anonymization.anonymize(scene.club, zelda)
    assert "Quux" not in site_text(scene, tmp_path / "site")


def test_leave_to_stand_holds_for_that_title_alone(scene, zelda):
    answer_name_parts(scene.club, {zelda: False})
    assert [part.is_answered for part in name_parts(scene.club.contents)] == [True]
    (event,) = scene.club.contents.events.values()
    scene.club.act("Rename", lambda action: action.update(event, event._replace(name="For Zelda")))
    assert [part.is_answered for part in name_parts(scene.club.contents)] == [False]


def test_where_two_copies_answered_differently_hiding_wins(scene, zelda, tmp_path):
    deputy = copy_of(scene, "deputy")
    answer_name_parts(scene.club, {zelda: False})
    answer_name_parts(deputy.club, {zelda: True})
    joined(scene, deputy)
    deputy.club.close()
    assert "Quux" not in site_text(scene, tmp_path / "site")


def leave_off_a_newcomer(scene):
    scene.add("Nina Berg")
    leave_off(scene, "Nina Berg")


@pytest.mark.parametrize(
    "hide",
    [
        leave_off_a_newcomer,
        lambda scene: answer_name_parts(scene.club, {scene.id("Zelda Quux"): True}),
        lambda scene: set_left_off(scene.club, {}, {scene.ladder: True}),
    ],
)
def test_nothing_is_published_from_a_copy_that_hides_less(scene, zelda, tmp_path, hide):
    older = shutil.copy(scene.path, tmp_path / "older.elodesk")
    hide(scene)
    with scene.club.file.released():
        shutil.copy(older, scene.path)
    scene.reopen()
    with pytest.raises(Refusal, match="First bring your changes back"):
        publish(scene, tmp_path / "site")


def test_a_part_is_hidden_until_the_organizer_lets_it_stand(scene, zelda, tmp_path):
    assert "Quux" not in site_text(scene, tmp_path / "site")
    answer_name_parts(scene.club, {zelda: False})
    assert "Quux Trophy" in site_text(scene, tmp_path / "site")


def test_an_older_copy_under_another_name_cannot_undo_an_erasure_on_the_site(scene, tmp_path):
    scene.play("Zelda Quux", "Bob")
    older = copy_of(scene, "club (1)")
    anonymization.anonymize(scene.club, scene.id("Zelda Quux"))
    publish(scene, tmp_path / "site")
    with pytest.raises(Refusal, match="First join the copy that published it"):
        publish(older, tmp_path / "site")
    joined(older, scene)
    assert "Quux" not in site_text(older, tmp_path / "site")
    older.club.close()
