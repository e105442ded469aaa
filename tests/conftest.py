import csv
import io
import os
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from elo_desk.cli import main
from tests.clubs import Scene
from tests.hosting.fixtures import password_store, start_server, user_home  # noqa: F401

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # so that no test asks the real desktop to stay awake
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # or for a password

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings, backups and logs go to a throwaway folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ELO_DESK_HOME", str(folder))
    return folder


@pytest.fixture
def new_scene(tmp_path):
    """Makes clubs: `new_scene("fide")`, `new_scene(k="24", sport="go")`."""
    scenes = []

    def make(preset="classic", **options):
        scenes.append(Scene(tmp_path / f"club{len(scenes) or ''}.elodesk", preset, **options))
        return scenes[-1]

    yield make
    for scene in scenes:
        scene.club.close()


@pytest.fixture
def scene(new_scene):
    return new_scene()


@pytest.fixture
def base(scene):
    """A beats B, B beats C and A beats C, all on 1 March 2025."""
    for winner, loser in ("AB", "BC", "AC"):
        scene.play(winner, loser)
    return scene


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.out)))


@pytest.fixture
def cli(capsys):
    def run(*words):
        code = main([str(word) for word in words])
        return Ran(code, *capsys.readouterr())

    return run
