import os

import pytest

NAMES = ["=1+1", "'=1+1", "+81", "-", "@me", "<b>Ann</b>", "../x", "<r>x</r>", "_x0041_", "a;b,c"]
NAMES += ['O"Neil', "007", "1-0", "髙橋", "𠮷田"]


@pytest.mark.parametrize("form", [["g.csv"], ["g.csv", "--semicolons"], ["g.xlsx"]])
def test_any_name_survives_export_and_import(new_scene, cli, tmp_path, form):
    old, new = new_scene(), new_scene()
    for name in NAMES:
        old.play(name, "Plain", 0.5, event=name)
    path = tmp_path / form[0]
    assert cli("export", old.path, "games", "-o", path, *form[1:]).code == 0
    imported = cli("import", new.path, path)
    assert imported.code == 0, imported.err
    new.reopen()
    assert new.rows().keys() == {*NAMES, "Plain"}
    assert {event.name for event in new.ratings.events} == set(NAMES)


def test_an_export_never_overwrites_a_club_under_any_name(new_scene, base, cli, tmp_path):
    other = new_scene()
    os.link(base.path, tmp_path / "alias.csv")
    for path in (base.path, other.path, tmp_path / "alias.csv"):
        refused = cli("export", base.path, "games", "-o", path)
        assert refused.code == 1 and "club file" in refused.err
    base.reopen()
    other.reopen()
    assert base.figures() == [1530.50, 1500.74, 1468.77]
