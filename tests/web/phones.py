"""A club that is open to phones on 127.0.0.1, and phones without a browser."""

import re
from datetime import date
from html import unescape
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from elo_desk.base.records import Event, Ladder
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.events import entries, rounds, setup
from elo_desk.club.publishing.scope import Scope
from elo_desk.web.room import Room
from elo_desk.web.server import Server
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

    def be(self, uuid):
        self.ask()
        assert self.ask("me", {"member": uuid}).status == 303
        self.ask()
        return self

    def form(self, button, page=None, **fields):
        """What pressing that button of the member's page would send. None if it is not there."""
        for form in re.findall("<form.*?</form>", (page or self.ask("me")).html, re.DOTALL):
            if pressed := re.search(f"<button([^>]*)>{button}<", form):
                tags = "".join(re.findall('<input type="hidden"[^>]*>', form)) + pressed[1]
                pairs = re.findall('name="(.*?)" value="(.*?)"', tags)
                return {name: unescape(value) for name, value in pairs} | fields
        return None

    def press(self, button, **fields):
        form = self.form(button, **fields)
        assert form, f"no {button!r} on the page"
        return self.ask("me", form)

    def answer(self, question, button):
        form = self.form(button, question)
        assert form, f"no {button!r} in {question.text!r}"
        return self.ask("me", form)


class Served:
    def __init__(self, scene):
        self.scene, self.room = scene, Room(scene.club, Scope())
        self.server = Server(self.room, "127.0.0.1", 0)
        self.port, self.phones = urlsplit(self.server.address).port, []

    def phone(self, name=None):
        self.phones.append(phone := Phone(self.server.address))
        return phone.be(self.scene.player(name).uuid) if name else phone

    def perform(self, operation):
        operation(self.scene.club)

    def attend(self):
        self.room.attend(self.perform)

    def accept(self, number=0):
        line = self.room.waiting()[number]
        self.room.accept(line.reported, line.result, self.perform)
        self.attend()

    def lines(self):
        return [(line.game, line.by, line.remark) for line in self.room.waiting()]


def ladder_key(scene):
    return LastingIds(scene.club.contents, Ladder).key(Ladder, scene.ladder)


def start_event(scene, system="close", names=(), name="Club evening", **settings):
    """Pairs a round if any `names` are given."""
    today, settings = date.today(), {key: str(value) for key, value in settings.items()}
    event = setup.start(scene.club, scene.ladder, name, system, settings, today).added(Event)[0].id
    if names:
        entries.check_in(scene.club, event, [scene.id(name) for name in names])
        rounds.pair_next(scene.club, event, today)
    return event
