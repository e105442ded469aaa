"""Updating 40 members from an invented list as large as FIDE's. Prints seconds and peak MiB.

python benchmarks/rating_list.py
"""

import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))  # for the tests' club and user

LINES, MEMBERS = 1_950_000, 40  # 320 MB unpacked


def invent(folder: Path) -> None:
    from tests.clubs import Scene
    from tests.rating_lists import FIDE, fide_line

    scene, chance = Scene(folder / "club.elodesk", sport="chess"), random.Random(1)
    with (
        zipfile.ZipFile(folder / "list.zip", "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("players_list_foa.txt", "w") as file,
    ):
        file.write(f"{FIDE}\r\n".encode())
        for number in range(LINES):
            name = f"{chance.getrandbits(32):x}, {chance.getrandbits(20):x}"
            ratings = (chance.randrange(1400, 2700) for _ in range(3))
            file.write(f"{fide_line(100_000 + 7 * number, name, *ratings)}\r\n".encode())
            if not number % (LINES // MEMBERS):
                scene.add(name, federation_id=str(100_000 + 7 * number))
    scene.club.close()


def peak_mib() -> float:
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def on_the_command_line(club: Path, path: Path) -> dict[str, float]:
    start = time.perf_counter()
    from elo_desk.cli import main

    assert not main(["import", str(club), str(path), "--official"])
    return {"seconds": time.perf_counter() - start, "MiB": peak_mib()}


def in_the_window(club: Path, path: Path) -> dict[str, float]:
    from in_window import Stopwatch, User, application, idle
    from PySide6.QtWidgets import QApplication

    application.prepare(QApplication([]))
    user = User(application.start(club), None)
    idle(3)  # for what it loads in the background
    watch, before = Stopwatch(user), peak_mib()
    watch.time("preview", lambda: user.window.clubs.import_file(path), once=True)
    assert f"{MEMBERS} ratings will change." in user.reads()
    found = {"seconds": watch.seconds["preview"], "longest stall": watch.stalls["preview"]}
    user.dialog.reject()
    user.quit()
    return found | {"MiB before": before, "MiB": peak_mib()}


WAYS = {"window": in_the_window, "command line": on_the_command_line}


def main() -> None:
    if sys.argv[1:]:  # each way has a process, and so a peak, of its own
        way, folder = sys.argv[1], Path(sys.argv[2])
        print(json.dumps({way: WAYS[way](folder / "club.elodesk", folder / "list.zip")}))
        return
    with tempfile.TemporaryDirectory() as name:
        invent(Path(name))
        for way in WAYS:
            command = [sys.executable, __file__, way, name]
            print(
                subprocess.run(command, check=True, capture_output=True, text=True).stdout, end=""
            )


if __name__ == "__main__":
    main()
