"""A competition is one module: this one pairs, prints and publishes with no other file touched."""

import sys

import pytest

from elo_desk.competition import systems
from tests.journeys.events import (
    all_games,
    choose_kind,
    command,
)
from tests.journeys.test_publishing import needs_poppler, pdf_pages, save_pdf

MODULE = """
from elo_desk.base.document import Paragraph
from elo_desk.base.settings import Number, Setting
from elo_desk.competition.match import planned
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.protocol import Competition


class Simul(Competition):
    label, summary = "Simul", "The strongest plays everyone."
    settings = [Setting("boards", "Boards at once", "", "2", Number(1, 40, whole=True), basic=True)]
    pacing = Schedule("Make the draw")

    def pair(self, state, call):
        master, *others = call.competitors
        chosen = others[: state.settings["boards"]]
        return [planned(number, [master], [other]) for number, other in enumerate(chosen, 1)]

    def layout(self, state, only):
        master = next(iter(state.entrants))
        return [Paragraph(f"{state.name(master)} has {state.placings[master].points:g}")]


SYSTEM = Simul()
"""


@pytest.fixture
def simul(tmp_path, monkeypatch):
    (folder := tmp_path / "systems").mkdir()
    (folder / "simul.py").write_text(MODULE)
    monkeypatch.setattr(systems, "__path__", [*systems.__path__, str(folder)])
    yield
    sys.modules.pop(f"{systems.__name__}.simul", None)


@needs_poppler
def test_it_pairs_prints_and_publishes(simul, scene, launch, cli, tmp_path):
    for name, rating in {"Ann": 2200, "Ben": 1600, "Cas": 1500, "Dov": 1400}.items():
        scene.add(name, rating)
    user = launch(scene.path)
    page = user.page("events")
    user.click("Start a club night…")
    choose_kind(user, "Simul")
    user.fill("Boards at once", "3\n")
    user.type("Ann\nBen\nCas\nDov\n")
    user.click("Make the draw")
    assert [row["Player 2"] for row in all_games(user, page)] == ["Ben", "Cas", "Dov"]
    user.type("121")

    command(user, "Print", "Cross-table")
    save_pdf(user, tmp_path / "simul.pdf")
    assert "Ann has 2" in pdf_pages(tmp_path / "simul.pdf")[0]
    assert cli("publish", scene.path, tmp_path / "site").code == 0
    pages = (tmp_path / "site").rglob("*.html")
    assert any("Ann has 2" in page.read_text(encoding="utf-8") for page in pages)
