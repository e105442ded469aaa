"""A club that is open to phones on 127.0.0.1, and phones without a browser."""

import re
from datetime import date
from html import unescape
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from elo_desk.base.records import Event
from elo_desk.club.events import entries, rounds, setup
from tests.club.publishing.reading import Page


class Answer(NamedTuple):
    status: int
    html: str
    headers: dict

    @property
    def text(self):
        return Page(self.html).text


class Phone:
    def __init__(self, address):
        parts = urlsplit(address)
        assert parts.hostname == "127.0.0.1"
        self.root, self.cookies = parts.path, {}
        self.connection = HTTPConnection(parts.hostname, parts.port, timeout=20)

    def ask(self, path="", form=None, method=None):
        """A path that begins with a slash does without the secret."""
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        self.connection.request(
            method or ("GET" if form is None else "POST"),
            path if path.startswith("/") else self.root + path,
            form and urlencode(form),
            headers,
        )
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self.cookies.update([cookie.split(";")[0].split("=", 1)])
        return Answer(response.status, response.read().decode(), dict(response.headers))

    def be(self, player):
        self.ask()
        assert self.ask("me", {"member": player}).status == 303
        self.ask()
        return self

    def form(self, button, **fields):
        """What pressing that button of the member's page would send. None if it is not there."""
        for form in re.findall("<form.*?</form>", self.ask("me").html, re.DOTALL):
            if pressed := re.search(f"<button([^>]*)>{button}<", form):
                tags = "".join(re.findall('<input type="hidden"[^>]*>', form)) + pressed[1]
                pairs = re.findall('name="(.*?)" value="(.*?)"', tags)
                return {name: unescape(value) for name, value in pairs} | fields
        return None

    def press(self, button, **fields):
        form = self.form(button, **fields)
        assert form, f"no {button!r} on the page"
        return self.ask("me", form)


def start_event(scene, system="close", names=(), name="Club evening", **settings):
    """Pairs a round if any `names` are given."""
    today, settings = date.today(), {key: str(value) for key, value in settings.items()}
    event = setup.start(scene.club, scene.ladder, name, system, settings, today).added(Event)[0].id
    if names:
        entries.check_in(scene.club, event, [scene.id(name) for name in names])
        rounds.pair_next(scene.club, event, today)
    return event
