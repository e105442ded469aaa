"""The stand-alone app's script that adds it to a Linux desktop."""

import os
import shutil
import subprocess
import sys

import pytest

from elo_desk.base.folders import ASSETS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Linux script")


def test_the_app_is_added_to_the_desktop_and_removed(scripts, tmp_path):
    app, data = tmp_path / "100% $club", tmp_path / "data"
    shutil.copytree(scripts / "app", app / "_internal" / "desktop")
    shutil.copytree(ASSETS / "icons", app / "_internal" / "elo_desk" / "assets" / "icons")
    script = shutil.copy(scripts / "app" / "add-to-desktop", app)
    variables = os.environ | {"XDG_DATA_HOME": str(data)}
    entry = data / "applications" / "elo-desk.desktop"
    others = ["mime/packages/elo-desk.xml", "icons/hicolor/scalable/apps/elo-desk.svg"]

    subprocess.run([script], env=variables, check=True)
    commands = [line for line in entry.read_text("utf-8").splitlines() if line.startswith("Exec")]
    # The Desktop Entry Specification writes % as %% and, within quotes, $ as \\$.
    assert commands == [rf'Exec=env "{tmp_path}/100%% \\$club/elo-desk" %f']
    assert all((data / name).exists() for name in others)

    subprocess.run([script, "--remove"], env=variables, check=True)
    assert not any((data / name).exists() for name in [entry, *others])
