"""Servers, and a user who has no keys or passwords but those that a test gives them."""

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail

from tests.hosting.servers import Ftps


class MemoryStore(KeyringBackend):
    priority = 0

    def __init__(self):
        self.passwords = {}

    def get_password(self, service, username):
        return self.passwords.get((service, username))

    def set_password(self, service, username, password):
        self.passwords[service, username] = password

    def delete_password(self, service, username):
        del self.passwords[service, username]


@pytest.fixture
def user_home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    return folder


@pytest.fixture
def password_store():
    keyring.set_keyring(store := MemoryStore())
    yield store.passwords
    keyring.set_keyring(fail.Keyring())


@pytest.fixture
def start_server(user_home, password_store, monkeypatch):
    started = []

    def start(kind):
        started.append(server := kind())
        if kind is Ftps:
            trusted = user_home / "authority.pem"
            trusted.write_bytes(server.authority.read_bytes())
            monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        return server

    yield start
    for server in started:
        server.close()
