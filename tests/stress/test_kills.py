import subprocess
import sys
from pathlib import Path

from tests.club.test_cases import BASE

ROOT = Path(__file__).parents[2]

ENTER_THE_BASE = """
import sys
from pathlib import Path
from tests.clubs import Scene
scene = Scene(Path(sys.argv[1]))
for winner, loser in ("AB", "BC", "AC"):
    scene.play(winner, loser)
print("confirmed", flush=True)
sys.stdin.read()
"""


def test_a_short_run_of_the_stress_script():
    command = [
        sys.executable,
        "-m",
        "tests.stress.kills",
        "--kills",
        "20",
        "--swaps",
        "12",
        "--seed",
        "7",
    ]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "20 kills and 12 swaps: nothing lost" in ran.stdout


def test_killed_just_after_the_third_game_is_confirmed(tmp_path, cli):
    path = tmp_path / "club.elodesk"
    command = [sys.executable, "-c", ENTER_THE_BASE, path]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline().strip() == b"confirmed"
        app.kill()
    assert len(cli("export", path, "games").rows) == 3
    standings = cli("export", path, "standings").rows
    assert [round(float(row["rating_exact"]), 2) for row in standings] == BASE
