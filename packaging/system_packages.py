"""What pip cannot install on Linux: the libraries that Qt links to, fonts and a few programs.

On Debian and Ubuntu they are installed if the user may do so; otherwise the user is told how.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))  # the app is not installed yet

from elo_desk.ui.shell.system_libraries import QT_LIBRARIES, SCREEN_LIBRARIES, advice, missing

# Each table maps a thing to the Debian package that holds it.
FONTS = {"DejaVuSans.ttf": "fonts-dejavu-core", "NotoSansCJK*": "fonts-noto-cjk"}
FONT_FOLDER = Path("/usr/share/fonts")
TEST_PROGRAMS = {"chromium": "chromium", "pdftotext": "poppler-utils"}
VIRTUAL_SCREEN = {"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"}
TEST_SERVERS = {
    "/usr/sbin/sshd": "openssh-server",
    "/usr/sbin/proftpd": "proftpd-core",
    "/usr/lib/proftpd/mod_tls.so": "proftpd-mod-crypto",
}
SERVICES = {"openssh-server": "ssh", "proftpd-core": "proftpd"}
POLICY = "/usr/sbin/policy-rc.d"

# Debian starts a server as it installs it, unless the policy forbids that, and then at every boot.
# The arguments are the policy's file, the new services, and the command that installs them.
_WITHOUT_SERVICES = """
policy=$1 services=$2
shift 2
if [ ! -e "$policy" ]; then
    trap 'rm -f "$policy"' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\\nexit 101\\n' >"$policy" && chmod +x "$policy" || exit
fi
"$@" --no-remove || exit
for service in $services; do
    update-rc.d "$service" disable
    systemctl disable --now "$service.socket" "$service.service" 2>/dev/null
done
exit 0
"""


def for_environments() -> None:
    if not find_spec("ensurepip"):  # Debian ships this part of Python separately
        _require({"ensurepip": f"python3.{sys.version_info.minor}-venv"})


def for_the_window() -> None:
    _require(missing(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_the_tests() -> None:
    """The tests draw off screen. They measure text, read printouts, and visit and upload sites."""
    for_the_window()
    if sys.platform != "linux":
        return
    fonts = {name: package for name, package in FONTS.items() if not any(FONT_FOLDER.rglob(name))}
    servers = {path: package for path, package in TEST_SERVERS.items() if not Path(path).exists()}
    for wanted in (fonts, _missing_programs(TEST_PROGRAMS), servers):
        if wanted and not _install(wanted):
            print(advice(wanted), file=sys.stderr)


def for_a_virtual_screen() -> None:
    _require(_missing_programs(VIRTUAL_SCREEN) | missing(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_freezing() -> None:
    """PyInstaller copies the libraries that it finds, and reads them with objdump."""
    for_the_window()
    if sys.platform == "linux" and not shutil.which("objdump"):
        _require({"objdump": "binutils"})


def _missing_programs(programs: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in programs.items() if not shutil.which(name)}


def _require(lacking: dict[str, str]) -> None:
    if lacking and not _install(lacking):
        sys.exit(advice(lacking))


def _install(lacking: dict[str, str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Elo Desk needs these system packages: {' '.join(lacking.values())}", file=sys.stderr)
    sudo = []
    if os.geteuid() != 0:
        # sudo may ask for a password only where somebody is there to type it.
        sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
        if not shutil.which("sudo") or subprocess.call([*sudo, "true"]):
            return False
    # One unreachable source fails the update, though the packages may well be in another.
    subprocess.call([*sudo, *apt, "update"], stdout=subprocess.DEVNULL)
    install = [*apt, "install", "-y", "--no-install-recommends", *lacking.values()]
    if services := [SERVICES[package] for package in lacking.values() if package in SERVICES]:
        print("They are for the tests, so their services are left switched off.", file=sys.stderr)
        install = ["sh", "-c", _WITHOUT_SERVICES, "sh", POLICY, " ".join(services), *install]
    return subprocess.call([*sudo, *install], stdout=subprocess.DEVNULL) == 0
