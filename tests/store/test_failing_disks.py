"""Real files that cannot be written to, with nothing mocked."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.files import soundness
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import create_club
from tests.club.test_cases import BASE
from tests.damage import sql

resource = pytest.importorskip("resource")

NOBODY = 65534
LONG_NOTE = "ノート" * 600

# Root may write anywhere, so the child gives that up, once it has loaded all it will need.
VIEWER = f"""
import os, sys
from pathlib import Path
from elo_desk.base.errors import Refusal
from elo_desk.club.edits import ladders
from elo_desk.club.files.clubs import open_club
from elo_desk.club.reports.standings import standings

def look(club):
    return [round(row.rating, 2) for row in standings(club.ratings())]

look(open_club(Path(sys.argv[1])))
if os.getuid() == 0:
    os.setuid({NOBODY})
club = open_club(Path(sys.argv[2]))
print(club.file.read_only, look(club))
try:
    ladders.rename_club(club, "Changed")
except Refusal as refusal:
    print(refusal)
"""


@contextmanager
def no_file_larger_than(size):
    """The system itself fails each write past `size`, which leaves a save half written."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_file_or_folder_opens_for_viewing(base, file_mode, folder_mode):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "club.elodesk"
        path.write_bytes(before := base.path.read_bytes())
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        command = [sys.executable, "-c", VIEWER, base.path, path]
        said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert said.splitlines() == [
            f"True {BASE}",
            f"{path} is open for viewing only, so nothing was changed.",
        ]
        assert (os.listdir(folder), path.read_bytes()) == ([path.name], before)  # noqa: PTH208


def test_a_full_disk_is_named_and_the_game_can_be_saved_later(base):
    base.club.file.query("PRAGMA max_page_count = 1")
    undoable = list(base.club.undoable)
    with pytest.raises(Refusal, match=r"Not saved: the disk with .* is full"):
        base.play("C", "A", note=LONG_NOTE)
    assert (base.figures(), base.club.undoable) == (BASE, undoable)
    base.club.file.query("PRAGMA max_page_count = 10000")
    base.play("C", "A", note=LONG_NOTE)
    assert sql(base.path, "SELECT id, note FROM game WHERE id > 3") == [(4, LONG_NOTE)]


@pytest.mark.parametrize("share", [0, 0.1, 0.4, 0.7, 1])
def test_a_write_that_fails_part_way_leaves_the_club_as_it_was(base, share):
    with (
        pytest.raises(Refusal, match="full"),
        no_file_larger_than(int(base.path.stat().st_size * share)),
    ):
        base.play("C", "A", note=LONG_NOTE)
    assert base.figures() == BASE
    base.play("C", "A")
    base.reopen()
    assert [game.note for game in base.games()] == [""] * 4
    assert soundness.faults(base.club) == []


def test_a_backup_that_does_not_fit_leaves_the_earlier_one_and_no_litter(base):
    backups = Backups(base.club.file)
    earlier = backups.take()
    base.play("C", "A")
    with pytest.raises(Refusal, match="full"), no_file_larger_than(20_000):
        backups.take()
    assert sorted(backups.folder.iterdir()) == [earlier.path, backups.folder / "latest.mirror"]
    base.play("C", "A")


def test_a_new_club_that_does_not_fit_leaves_nothing(tmp_path):
    with pytest.raises(Refusal, match=r"new\.elodesk"), no_file_larger_than(20_000):
        create_club(tmp_path / "new.elodesk")
    assert list(tmp_path.iterdir()) == []
