import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from elo_desk.ui.kit.tasks import Waiting
from tests.hosting.servers import PASSWORD, Ftps, Sftp, files_in

NOT_ON_THE_WEB = "The site is written to its folder, but the web is not up to date."


@pytest.fixture
def user(base, launch):
    user = launch(base.path)
    user.notices = []
    user.desk.noticed.connect(lambda notice: user.notices.append(notice.text or notice.warning))
    return user


def wait_to_read(user, text):
    user.qtbot.waitUntil(lambda: text in user.reads() and not user.desk.busy, timeout=30_000)
    user.settle()


def wait_for_notice(user, text):
    user.qtbot.waitUntil(lambda: text in user.notices[-1] and not user.desk.busy, timeout=30_000)
    user.settle()


def set_up(user, folder, address):
    user.menu("Publish the site to")
    assert "Upload to" not in user.reads()
    user.fill("Folder", str(folder))
    user.click("Open it in the browser")
    user.click("Upload to a web host…")
    user.type(f"{address}\n")


def test_from_the_first_upload_to_the_last(user, start_server, tmp_path, password_store):
    server, folder = start_server(Sftp), tmp_path / "site"
    set_up(user, folder, server.address.replace("@club", ":secret"))
    assert "Leave the password out" in user.reads() and not folder.exists()
    user.fill("Upload to", f"{server.address}\n")
    wait_to_read(user, server.fingerprint)
    user.click("Trust this key")
    wait_to_read(user, "needs the password")
    assert user.find("Password", QLineEdit).echoMode() == QLineEdit.EchoMode.Password
    user.type("wrong\n")
    wait_to_read(user, "did not accept that password")
    user.type(f"{PASSWORD}\n")
    wait_for_notice(user, f"Uploaded {len(files_in(folder))} files to {server.site} on 127.0.0.1.")

    user.page("results")
    user.enter("A", "B")
    user.press("Ctrl+Shift+P")
    wait_for_notice(user, "Uploaded")
    assert not user.dialog and server.files() == files_in(folder)

    server.new_identity()
    user.press("Ctrl+Shift+P")
    wait_to_read(user, "has changed")
    assert not user.find("Trust this key", QAbstractButton).isEnabled()
    user.click("The web host has confirmed the new key")
    user.click("Trust this key")
    wait_for_notice(user, f"The site in {server.site} on 127.0.0.1 is up to date.")

    connections = len(server.connections)
    user.menu("Publish the site to")
    assert user.find("Upload to", QLineEdit).text() == server.address
    user.fill("Upload to", "\n")
    wait_to_read(user, f"Uploading to {server.site} on 127.0.0.1 has stopped.")
    user.click("OK")
    user.press("Ctrl+Shift+P")
    assert len(server.connections) == connections and not password_store


def test_a_failed_upload_says_that_only_the_folder_is_written(user, start_server, tmp_path):
    server = start_server(Ftps)
    server.new_identity()
    set_up(user, tmp_path / "site", server.address)
    wait_to_read(user, "The certificate of 127.0.0.1 cannot be trusted")
    assert NOT_ON_THE_WEB in user.reads() and (tmp_path / "site" / "index.html").exists()


def test_an_upload_is_cancelled_and_then_completed(user, start_server, tmp_path, monkeypatch):
    server, folder = start_server(Ftps), tmp_path / "site"
    set_up(user, folder, server.address)
    wait_to_read(user, "needs the password")
    with monkeypatch.context() as impatient:
        impatient.setattr("elo_desk.ui.kit.tasks._PATIENCE_SECONDS", 0)
        impatient.setattr(Waiting, "show", lambda waiting: waiting.cancel_button.click())
        user.notices[:] = [""]
        user.type(f"{PASSWORD}\n")
        wait_for_notice(user, NOT_ON_THE_WEB)
    assert server.files() != files_in(folder)
    user.press("Ctrl+Shift+P")
    wait_for_notice(user, "Uploaded")
    assert server.files() == files_in(folder)
