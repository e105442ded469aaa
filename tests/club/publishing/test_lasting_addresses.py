"""A folder stays the same site when a joined copy, with other row ids, publishes to it."""

import json

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Ladder
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.publishing.scope import Scope
from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.reading import Page, files, publish


def add_ladder(scene, name):
    setup = sports()["other"]
    return ladders.add(scene.club, name, setup, setup.rules()).added(Ladder)[0].id


@pytest.fixture
def deputy(base):
    """Player 4, event 1 and ladder 2 are Nina, Ours and Blitz here, and others in this copy."""
    deputy = copy_of(base, "deputy")
    base.play("Nina", "A", event="Ours", ladder=add_ladder(base, "Blitz"))
    deputy.play("Oscar", "A", event="Theirs", ladder=add_ladder(deputy, "Rapid"))
    yield deputy
    deputy.club.close()


def test_addresses_stay_with_their_people_events_and_ladders(base, deputy, tmp_path):
    publish(base, folder := tmp_path / "site")
    joined(deputy, base)
    publish(deputy, folder)
    site = files(folder)
    for path, name in {"players/4": "Nina", "events/1": "Ours"}.items():
        assert f"<h1>{name}</h1>" in site[f"{path}.html"]
    for path in ("ladders/2.html", "games/2-2025-03.html", "events/1.html"):
        assert 'players/4.html#ladder2">Nina' in site[path]
        assert "Oscar" not in site[path]
    for path in (folder / name for name in site if name.endswith(".html")):
        targets = {link.partition("#")[0] for link in Page(path).links if ":" not in link}
        assert all((path.parent / target).exists() for target in targets)
    publish(deputy, folder)
    assert files(folder) == site


def test_a_folder_of_one_ladder_goes_on_showing_that_ladder(base, deputy, tmp_path):
    publish(base, folder := tmp_path / "site", Scope(2, alone=True))
    before = files(folder)
    with pytest.raises(Refusal, match="a ladder that this copy of the club lacks"):
        publish(deputy, folder)
    assert files(folder) == before
    joined(deputy, base)
    publish(deputy, folder)
    front = files(folder)["index.html"]
    assert "Nina" in front and "Oscar" not in front


def test_a_folder_of_release_2_0_0_keeps_its_ladder(base, deputy, tmp_path):
    publish(base, folder := tmp_path / "site", Scope(2, alone=True))
    before, record = files(folder), folder / "elo-desk.json"
    old = json.loads(record.read_text()) | {"front": 2}
    del old["addresses"]
    record.write_text(json.dumps(old))
    publish(base, folder)
    assert files(folder) == before
