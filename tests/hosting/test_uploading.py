import io
import json
import os
import posixpath
import re
import shutil
import socket
import subprocess
import sys
from datetime import date

import keyring
import pytest
from keyring.backends import fail

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled
from elo_desk.cli.common import opened
from elo_desk.club.demo import create_demo
from elo_desk.club.edits import players
from elo_desk.club.edits.anonymization import anonymize
from elo_desk.club.publishing.public import set_left_off
from elo_desk.hosting import ftps, protocol, sftp
from elo_desk.hosting.address import read_address
from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.test_lasting_addresses import add_ladder
from tests.hosting.servers import PASSWORD, Ftps, OpenSsh, Sftp, files_in

NOT_ON_THE_WEB = "The site is written to its folder, but the web is not up to date."
MANIFEST = "elo-desk-upload.json"


def on(*kinds):
    return pytest.mark.parametrize("server", kinds, indirect=True)


@pytest.fixture
def server(request, start_server, user_home):
    started = start_server(getattr(request, "param", OpenSsh))
    if isinstance(started, OpenSsh):
        started.admit(user_home)
    return started


@pytest.fixture
def terminal(monkeypatch):
    """`terminal("yes", "secret")` sits somebody at a terminal, who types those lines."""

    def sit(*lines):
        keys = io.StringIO("\n".join(lines))
        keys.isatty = lambda: True
        monkeypatch.setattr(sys, "stdin", keys)
        monkeypatch.setattr("elo_desk.cli.upload_questions.getpass", lambda _: input())

    return sit


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def publish(cli, base, folder):
    return lambda *words, club=base.path, folder=folder: cli("publish", club, folder, *words)


@pytest.fixture
def set_up(publish, server, terminal):
    """Publishes with the address, and answers every question rightly."""

    def run(*words, **options):
        terminal(PASSWORD)
        trust = ["--trust-key", server.fingerprint] if server.scheme == "sftp" else []
        return publish("--upload", server.address, *trust, *words, **options)

    return run


def evening(base):
    base.play("A", "Dora", day=date(2025, 4, 5))


def assert_site_works(server):
    """Every page that can be reached from the front is whole, and all its links lead somewhere."""
    files, seen, waiting = server.files(), set(), {"index.html"}
    while waiting:
        seen.add(name := waiting.pop())
        text = files[name].decode()
        if name.endswith(".html"):
            assert text.rstrip().endswith("</html>")
            links = re.findall(r'(?:href|src)="([^"#:]+)["#]', text)
            here = posixpath.dirname(name)
            waiting |= {posixpath.normpath(posixpath.join(here, link)) for link in links} - seen


@on(OpenSsh, Sftp, Ftps)
def test_later_uploads_need_no_address_and_send_only_changes(set_up, publish, server, base, folder):
    assert set_up().code == 0
    assert server.files() == files_in(folder)
    assert [path.name for path in server.site.rglob("*.json")] == [MANIFEST]
    assert f"The site in {server.site} on 127.0.0.1 is up to date." in publish().err

    before, untouched = server.files(), (server.site / "elo-desk.css").stat()
    evening(base)
    said = publish().err
    changed = files_in(folder).items() - before.items()
    assert f"Uploaded {len(changed)} files to {server.site} on 127.0.0.1." in said
    assert server.files() == files_in(folder)
    assert (server.site / "elo-desk.css").stat().st_mtime_ns == untouched.st_mtime_ns


def test_every_kind_of_page_is_uploaded_and_nothing_else(set_up, server, folder, tmp_path):
    create_demo(demo := tmp_path / "demo.elodesk", date(2025, 6, 3))
    folder.mkdir()
    (folder / "dues.txt").write_text("private")
    assert set_up(club=demo).code == 0
    assert server.files() | {"dues.txt": b"private"} == files_in(folder)
    assert "dues.txt" not in server.files()


@on(OpenSsh, Ftps)
def test_a_left_off_member_leaves_the_web(set_up, publish, server, base):
    base.play("A", "Zebedee")
    set_up()
    theirs = {"players/77.html": b"The treasurer's own", "photo.jpg": b"..."}
    for name, content in theirs.items():
        (server.site / name).write_bytes(content)
    assert "Removed 2 old files there." in publish("--leave-off", "Zebedee").err
    assert not [name for name, content in server.files().items() if b"Zebedee" in content]
    assert theirs.items() < server.files().items()


@pytest.mark.parametrize("left_out", [(), ("*.json",)])
def test_a_site_that_another_program_uploaded_is_taken_over(
    set_up, publish, server, base, folder, left_out
):
    base.play("A", "Zebedee")
    publish()
    shutil.copytree(folder, server.site, ignore=shutil.ignore_patterns(*left_out))
    assert "Removed 2 old files there." in set_up("--leave-off", "Zebedee").err
    assert server.files() == files_in(folder)


def test_an_older_site_that_is_copied_over_ours_is_noticed(set_up, publish, server, base, folder):
    set_up()
    older = shutil.copytree(folder, folder.with_name("older"))
    evening(base)
    publish()
    shutil.copytree(older, server.site, dirs_exist_ok=True)
    publish()
    assert server.files() == files_in(folder)


def test_a_second_laptop_sends_only_what_the_server_lacks(
    set_up, server, folder, tmp_path, monkeypatch
):
    set_up()
    monkeypatch.setenv("ELO_DESK_HOME", str(tmp_path / "second laptop"))
    (server.site / "about.html").unlink()
    assert "Uploaded 1 file to" in set_up(folder=tmp_path / "other").err
    assert server.files() == files_in(folder)


@pytest.mark.parametrize("name", ["index.html", MANIFEST])
def test_somebody_elses_file_is_never_replaced(set_up, publish, server, base, name):
    set_up()
    (server.site / name).write_text("Welcome to our bakery")
    before = server.files()
    evening(base)
    ran = publish()
    assert ran.code == 1 and f"{name} on the server was not written by Elo Desk" in ran.err
    assert server.files() == before and (server.site / name).read_text() == "Welcome to our bakery"


@pytest.mark.parametrize("name", ["Index.html", "PLAYERS"])
def test_a_name_that_differs_from_ours_only_in_letter_case(set_up, server, name):
    server.site.mkdir()
    (server.site / name).write_text("Welcome to our bakery")
    ran = set_up()
    assert ran.code == 1 and f"{name} on the server was not written by Elo Desk" in ran.err
    assert list(server.files()) == [name]


@on(OpenSsh, Ftps)
def test_a_file_that_is_named_in_another_encoding(set_up, server):
    server.site.mkdir()
    (server.site / os.fsdecode(b"caf\xe9.jpg")).touch()
    assert (
        "Uploaded" if server.scheme == "ftps" else "a name that is not in UTF-8"
    ) in set_up().err


def test_names_in_the_manifest_are_not_trusted(set_up, publish, server):
    set_up()
    theirs = [server.site / name for name in ("../home.html", "notes.txt", "players/99.html")]
    for path in theirs:
        path.write_text("Not ours")
    manifest = json.loads((server.site / MANIFEST).read_text())
    manifest["files"] |= {"../home.html": "0", "notes.txt": "0", "players/99.html": "0"}
    (server.site / MANIFEST).write_text(json.dumps(manifest))
    assert publish().code == 0
    assert all(path.exists() for path in theirs)


def test_another_clubs_site_is_left_alone(set_up, server, cli, tmp_path):
    set_up()
    before = server.files()
    cli("new", other := tmp_path / "Rivals.elodesk")
    options = {"club": other, "folder": tmp_path / "rivals"}
    assert "holds the site of another club" in set_up("--replace-site", **options).err
    (server.site / MANIFEST).unlink()
    assert "does not say whose it is" in set_up(**options).err
    assert server.files() == before
    assert set_up("--replace-site", **options).code == 0
    assert server.files() == files_in(tmp_path / "rivals")


def test_an_older_copy_cannot_put_an_erased_name_back(set_up, base, tmp_path):
    base.reopen()
    older = shutil.copy(base.path, tmp_path / "older.elodesk")
    anonymize(base.club, base.id("A"))
    set_up()
    assert "still names someone" in set_up(club=older, folder=tmp_path / "older").err


def is_online(server, text):
    return any(text.encode() in path.read_bytes() for path in server.site.rglob("*.*"))


@on(OpenSsh, Ftps)
def test_a_copy_cannot_put_a_left_off_member_back(set_up, publish, server, base, folder):
    base.play("A", "Bob Ray")
    set_up()
    deputy = copy_of(base, "deputy")
    theirs = {"club": deputy.path, "folder": shutil.copytree(folder, folder.with_name("theirs"))}
    publish("--leave-off", "Bob Ray")
    for ran in (set_up(**theirs), publish("--list-again", "Bob Ray", club=deputy.path)):
        assert ran.code == 1 and "left off the site" in ran.err and "First join" in ran.err
    assert not is_online(server, "Bob") and "Bob" not in (folder / "elo-desk.json").read_text()

    joined(deputy, base)
    deputy.club.undo()
    assert "First join" in publish(**theirs).err
    joined(deputy, base)
    assert publish(**theirs).code == 0 and not is_online(server, "Bob")
    assert publish("--list-again", "Bob Ray", **theirs).code == 0 and is_online(server, "Bob")


def test_a_copy_that_missed_the_second_leaving_off_is_refused(set_up, publish, server, base):
    base.play("A", "Bob Ray")
    set_left_off(base.club, {base.id("Bob Ray"): True})
    set_up()
    base.club.undo()
    assert publish().code == 0 and is_online(server, "Bob")
    deputy = copy_of(base, "deputy")
    publish("--leave-off", "Bob Ray")
    assert "First join" in publish(club=deputy.path).err


def test_a_copy_cannot_show_a_spelling_that_was_merged_into_a_left_off_member(set_up, base):
    base.play("A", "Bob Ray")
    base.play("A", "Bobby")
    set_left_off(base.club, {base.id("Bob Ray"): True})
    deputy = copy_of(base, "deputy")
    players.merge(base.club, base.id("Bob Ray"), base.id("Bobby"))
    set_up()
    assert "First join" in set_up(club=deputy.path).err


def test_a_copy_cannot_put_a_kept_off_ladder_back(set_up, server, base, tmp_path):
    base.play("A", "B", ladder=(blitz := add_ladder(base, "Blitz")))
    theirs = {"club": copy_of(base, "deputy").path, "folder": tmp_path / "theirs"}
    set_left_off(base.club, {}, {blitz: True})
    set_up()
    assert set_up("--ladder", "Main", **theirs).code == 0
    assert "a ladder that is kept off" in set_up("--all-ladders", **theirs).err
    assert not is_online(server, "Blitz")
    base.club.undo()
    assert set_up().code == 0 and is_online(server, "Blitz")


def test_a_read_only_copy_neither_lifts_a_leaving_off_nor_binds_others(
    set_up, publish, server, base, tmp_path, monkeypatch
):
    base.play("A", "Bob Ray")
    base.play("A", "Zebedee")
    theirs = {"club": copy_of(base, "deputy").path, "folder": tmp_path / "theirs"}
    set_up("--leave-off", "Bob Ray")
    with monkeypatch.context() as patch:
        patch.setattr("elo_desk.cli.publish_command.opened", lambda given, write: opened(given))
        ran = set_up("--leave-off", "Bob Ray", "--leave-off", "Zebedee", **theirs)
    assert ran.code == 0 and "read-only" in ran.err and not is_online(server, "Zebedee")
    assert "First join" in publish(**theirs).err and not is_online(server, "Bob")
    assert publish().code == 0 and is_online(server, "Zebedee")


@on(OpenSsh, Ftps)
def test_a_mistyped_folder_is_not_made(set_up, server):
    right, mistyped = server.address, server.folder / "wwx"
    server.address = right.replace("/www/", "/wwx/")
    ran = set_up()
    assert ran.code == 1 and f"has no folder {mistyped}." in ran.err and not mistyped.exists()
    server.address = right
    ran = set_up()
    assert ran.code == 0 and "stays online" not in ran.err


def test_a_site_that_is_left_behind_is_pointed_out(set_up, publish, server):
    set_up()
    assert "stays online" not in publish("--upload", f"{server.address}/").err
    said = publish("--upload", f"{server.address}2").err
    assert f"Uploading to {server.site} on 127.0.0.1 has stopped" in said and "stays online" in said
    assert f"Uploading to {server.site}2 on" in publish("--stop-uploading").err
    assert "stays online" not in publish("--stop-uploading").err


@on(Sftp, Ftps)
def test_a_password_is_kept_once_it_has_worked_and_only_in_the_store(
    set_up, publish, server, terminal, password_store, home, tmp_path, folder
):
    terminal(*["yes"] * (server.scheme == "sftp"), "wrong")
    ran = publish("--upload", server.address)
    assert ran.code == 1 and NOT_ON_THE_WEB in ran.err and "did not accept that password" in ran.err
    assert (folder / "index.html").exists() and not password_store and not server.site.exists()

    assert PASSWORD not in set_up().err
    assert list(password_store.values()) == [PASSWORD]
    written = [p for top in (home, tmp_path, server.site) for p in top.rglob("*") if p.is_file()]
    assert not [path for path in written if b"correct h" in path.read_bytes()]
    assert [path.name for path in written if b"ann@club" in path.read_bytes()] == ["uploads.json"]

    password_store.update(dict.fromkeys(password_store, "outdated"))
    terminal(PASSWORD)
    assert publish().code == 0 and list(password_store.values()) == [PASSWORD]


@on(Ftps)
def test_with_no_store_the_password_is_asked_for_each_time(set_up, publish, monkeypatch):
    keyring.set_keyring(fail.Keyring())
    assert set_up().code == 0
    monkeypatch.setattr(sys, "stdin", io.StringIO(PASSWORD))
    ran = publish()
    assert ran.code == 1 and "can only be typed in a terminal" in ran.err


@on(Ftps)
def test_stopping_forgets_the_address_and_the_password(set_up, publish, server, password_store):
    set_up()
    connections = len(server.connections)
    assert publish("--stop-uploading").code == publish().code == 0
    assert len(server.connections) == connections and not password_store


@on(Sftp)
def test_no_password_goes_to_an_unknown_or_changed_key(set_up, publish, server, terminal):
    assert server.fingerprint in publish("--upload", server.address).err
    assert publish("--trust-key", "SHA256:another").code == 1
    terminal("no", PASSWORD)
    assert publish().code == 1 and server.logins() == 0
    assert set_up().code == 0 and server.logins() == 1

    old = server.fingerprint
    server.new_identity()
    terminal("yes", PASSWORD)
    ran = publish("--trust-key", old)
    assert ran.code == 1 and "has changed" in ran.err and server.fingerprint in ran.err
    assert server.logins() == 1
    assert publish("--trust-key", server.fingerprint).code == publish().code == 0


def test_the_users_known_hosts_and_key_let_it_run_unattended(publish, server, user_home):
    known = user_home / ".ssh" / "known_hosts"
    known.write_text(f"[127.0.0.1]:{server.port} {server.public_key}")
    subprocess.run(["ssh-keygen", "-H", "-f", known], check=True, capture_output=True)
    known.write_text(f"@cert-authority * {server.public_key}a ssh-rsa A\n{known.read_text()}")
    assert publish("--upload", server.address).code == 0
    server.new_identity()
    assert "has changed" in publish().err
    assert publish("--trust-key", server.fingerprint).code == 0


@on(Ftps)
@pytest.mark.parametrize(
    ("certificate", "cause"),
    [({"days": -1}, "expired"), ({"host": "127.0.0.2"}, "mismatch"), ({}, "")],
)
def test_a_bad_certificate_is_refused(set_up, server, monkeypatch, certificate, cause):
    server.new_identity(**certificate)
    if certificate:  # otherwise it is the authority that is unknown
        monkeypatch.setenv("SSL_CERT_FILE", str(server.authority))
    ran = set_up()
    assert ran.code == 1 and "cannot be trusted" in ran.err and cause in ran.err
    assert server.logins() == 0


@on(Ftps)
def test_a_server_without_tls_gets_no_password(set_up, server):
    server.has_tls = False
    assert "offers only plain FTP" in set_up().err and server.logins() == 0


@on(OpenSsh, Ftps)
def test_a_full_disk_leaves_a_site_that_works(set_up, publish, server, base, folder):
    set_up()
    evening(base)
    server.room = 2048
    ran = publish()
    assert ran.code == 1 and NOT_ON_THE_WEB in ran.err and "space left" in ran.err
    assert_site_works(server)
    assert any(name.endswith(".tmp") for name in server.files())
    server.room = None
    assert publish().code == 0 and server.files() == files_in(folder)


@on(OpenSsh, Ftps)
def test_a_dropped_connection_leaves_a_site_that_works_at_every_step(
    set_up, publish, server, base, folder, monkeypatch
):
    set_up()
    evening(base)
    kind = sftp.Sftp if server.scheme == "sftp" else ftps.Ftps
    rename, pages = kind.rename, []

    def drop_at_the_third_page(self, path, to):
        if not to.endswith(MANIFEST):
            pages.append(to)
            if len(pages) % 3 == 0:
                server.drop()
        rename(self, path, to)
        assert_site_works(server)

    monkeypatch.setattr(kind, "rename", drop_at_the_third_page)
    for _ in range(20):
        if not (ran := publish("--leave-off", "B")).code:
            break
        assert NOT_ON_THE_WEB in ran.err and "broke off" in ran.err
        assert_site_works(server)
    assert len(pages) > 3 and server.files() == files_in(folder)


def test_a_change_that_is_taken_back_after_a_cancelled_upload(set_up, publish, server, folder):
    set_up()
    before = server.files()

    def cancel_once_a_file_has_changed(done, total):
        if server.files() != before:
            raise Cancelled

    with pytest.raises(Cancelled), progress.watched_by(cancel_once_a_file_has_changed):
        publish("--leave-off", "B")
    assert publish("--list-again", "B").code == 0
    assert server.files() == files_in(folder) == before


@on(Sftp)
def test_a_server_that_renames_nothing_over_a_file(set_up, publish, server, base, folder):
    server.settings = "SFTPExtensions -posixRename"
    set_up()
    evening(base)
    assert publish().code == 0 and server.files() == files_in(folder)


@on(Sftp, Ftps)
def test_a_path_may_start_where_the_user_logs_in(set_up, server, folder):
    server.address = server.address.replace(str(server.site), "/~/new/将棋%20club/")
    assert "The server has no folder ~/new." in set_up().err
    (server.site.parent / "new").mkdir()
    shutil.chown(server.site.parent / "new", server.account.pw_uid)
    assert "to ~/new/将棋 club on 127.0.0.1." in set_up().err
    assert files_in(server.site.parent / "new" / "将棋 club") == files_in(folder)


@pytest.mark.parametrize("scheme", ["sftp", "ftps"])
@pytest.mark.usefixtures("user_home", "password_store")
def test_a_silent_server_is_given_up_on(publish, monkeypatch, scheme):
    monkeypatch.setattr(protocol, "TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        ran = publish("--upload", f"{scheme}://ann@127.0.0.1:{silent.getsockname()[1]}/www")
    assert ran.code == 1 and "127.0.0.1 did not answer in time." in ran.err


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("sftp://ann:secret@127.0.0.1/www", "Leave the password out"),
        ("ftps://ann%3Asecret@127.0.0.1/www", "Leave the password out"),
        ("sftp://ann:secret/1@127.0.0.1/www", "starts with sftp://"),
        ("ann:secret@127.0.0.1", "starts with sftp://"),
        ("ftp://ann:secret@127.0.0.1/www", "Plain FTP"),
        ("ftps://ann@127.0.0.1/www%0D%0ADELE", "starts with sftp://"),
        ("sftp://127.0.0.1/www", "names the user"),
        ("", "names the user"),
    ],
)
def test_a_bad_address_is_refused_and_not_repeated(publish, folder, address, reason):
    ran = publish("--upload", address)
    assert ran.code == 1 and reason in ran.err and "secret" not in ran.err
    assert not folder.exists()


def test_the_parts_of_an_address():
    assert read_address("sftp://ann@example.org")[1:] == ("sftp", "ann", "example.org", 22, "")
    assert read_address("FTPS://a%40b@[::1]/")[1:] == ("ftps", "a@b", "::1", 21, "/")


def test_publishing_without_an_address_loads_nothing_that_connects(base, folder):
    script = "import sys, elo_desk.cli as c; c.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "publish", base.path, folder]
    loaded = subprocess.check_output(command, text=True).split()
    assert (folder / "index.html").exists()
    assert not {"paramiko", "keyring", "ftplib"}.intersection(loaded)
