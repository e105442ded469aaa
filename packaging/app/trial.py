"""Frozen from the same parts as the app, to show that the trimming left it all that it needs.

It loads every module named in modules.txt, then uses the features that reach a library only when
they are called. It is not shipped.
"""

import os
import ssl
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from tempfile import TemporaryDirectory

import keyring.backend
import paramiko
import segno
from PySide6.QtGui import QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

import elo_desk
from elo_desk.base.parsing.dates import month_number
from elo_desk.club.edits import pin
from elo_desk.ui.flows.printing.flow import print_standings
from elo_desk.ui.flows.printing.preview import PrintDialog
from elo_desk.ui.shell import application, warm_up
from elo_desk.ui.shell.window import MainWindow


def load_modules() -> None:
    names = Path(sys.executable).with_name("modules.txt").read_text("utf-8").split()
    for name in names:
        import_module(name)
    # Rating systems and competitions are found by looking into their packages.
    found = {module.name for module in walk_packages(elo_desk.__path__, "elo_desk.")}
    assert not (hidden := {name for name in names if name.startswith("elo_desk.")} - found), hidden
    print(f"All {len(names)} modules load.")


def read_months() -> None:
    """The first look-up loads every language, and fails if the data of one was left out."""
    assert [month_number(word) for word in ("marca", "desember", "января")] == [3, 12, 1]


def prepare_to_upload() -> None:
    """keyring finds its stores through its metadata, and paramiko's ciphers are compiled."""
    keyring.backend.get_all_keyring()
    for store in ("macOS", "SecretService", "Windows"):
        assert f"keyring.backends.{store}" in sys.modules, store
    key = paramiko.ECDSAKey.generate()
    assert key.verify_ssh_sig(b"text", paramiko.Message(key.sign_ssh_data(b"text").asbytes()))
    assert ssl.create_default_context().check_hostname


def use_the_window(window: MainWindow, folder: Path) -> None:
    assert window.desk and window.workspace
    for name in window.workspace.page_names:
        window.workspace.show_page(name)
        assert not window.grab().isNull()
    pin.set_pin(window.desk.club, "2468")
    contents = window.desk.club.contents
    assert pin.pin_fits(contents, "2468") and not pin.pin_fits(contents, "1357")
    segno.make("http://127.0.0.1/").save(folder / "code.png")
    print_standings(window.desk)
    printout = window.findChild(PrintDialog).preview.printout
    QPrinter()  # looks for the system's printers
    with QPainter(paper := QPdfWriter(str(folder / "list.pdf"))) as painter:
        printout.paint(painter, 0, paper.pageLayout().paintRectPixels(paper.resolution()).toRectF())
    assert b"/FontFile" in (folder / "list.pdf").read_bytes()
    print("Every page, the PIN, the QR code and printing work.")


def fail(*error: object) -> None:
    """An error in a slot would only be printed."""
    sys.__excepthook__(*error)
    os._exit(1)


sys.excepthook = fail
load_modules()
read_months()
prepare_to_upload()
with TemporaryDirectory() as home:
    os.environ["ELO_DESK_HOME"] = home
    application.prepare(app := application.Application())
    main_window = application.start(demo=True)
    use_the_window(main_window, Path(home))
    main_window.close()
    warm_up.finish()
