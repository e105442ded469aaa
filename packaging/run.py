"""Sets Elo Desk up if need be, then runs it. Needs only Python.

python3 packaging/run.py [ARGUMENTS]        the app; the arguments go to elo-desk
python3 packaging/run.py test [ARGUMENTS]   the tests; the arguments go to pytest
"""

import os
import subprocess
import sys
from pathlib import Path

import pythons

pythons.require_supported()  # before the imports, which an older Python cannot load

import environment  # noqa: E402
import system_packages  # noqa: E402


def main(words: list[str]) -> int:
    if words[:1] == ["test"]:
        return test(words[1:])
    python = environment.prepare()
    system_packages.for_the_window()
    command = [str(python), "-m", "elo_desk", *words]
    if sys.platform != "win32":  # on Windows, exec hands the prompt back while the app still runs
        os.execv(python, command)
    return subprocess.call(command)


def test(words: list[str]) -> int:
    python = environment.prepare(environment.TESTS)
    system_packages.for_the_tests()
    if sys.platform == "win32":  # Qt's offscreen platform does not look for the system's fonts
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
    return subprocess.call([python, "-m", "pytest", "-n", "auto", *words], cwd=environment.ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
