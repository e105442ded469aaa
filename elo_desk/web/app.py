"""All that a phone can ask for. Every address begins with the secret."""

import secrets
import time
from collections import defaultdict, deque
from hmac import compare_digest
from io import BytesIO
from threading import Lock
from typing import Any

from flask import Flask, Response, abort, redirect, request, send_file
from werkzeug.exceptions import HTTPException

from elo_desk.base.errors import Refusal
from elo_desk.base.language import current, tr
from elo_desk.base.records import Player
from elo_desk.formats.site_out import filled
from elo_desk.web import forms
from elo_desk.web.member_page import member_page, names_page, question_page
from elo_desk.web.questions import Question
from elo_desk.web.room import Room
from elo_desk.web.view import View

MOST_BYTES = 2048  # of a form
_PATIENCE_SECONDS = 0.3
_MOST_COOKIE_LETTERS = 64
_YEAR = 365 * 24 * 3600
_POLICY = "Content-Security-Policy"
_HEADERS = {
    _POLICY: (
        "default-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none';"
        " base-uri 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_MOST_CALLERS = 10_000


def create_app(room: Room, secret: str) -> Flask:
    app, phones = Flask(__name__, static_folder=None), _Phones(room, secret)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.url_map.merge_slashes = app.url_map.strict_slashes = False
    app.before_request(phones.admit)
    app.after_request(phones.finish)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(Refusal, lambda refusal: _notice(str(refusal), 503))
    app.add_url_rule(f"/{secret}/", view_func=phones.start)
    app.add_url_rule(f"/{secret}/me", view_func=phones.me, methods=["GET", "POST"])
    app.add_url_rule(f"/{secret}/news", view_func=phones.news)
    app.add_url_rule(f"/{secret}/<path:path>", view_func=phones.page)
    return app


class _Phones:
    def __init__(self, room: Room, secret: str) -> None:
        self._room, self._secret = room, secret
        self._member_cookie = f"member-{room.mark}"
        # Behind some routers, a whole room has one address.
        self._reading = Allowance(100, 10), Allowance(1000, 400)  # by phone, and by address
        self._sending = Allowance(15, 1), Allowance(300, 50)
        # By phone, its latest forms, each with a count of all that it has sent.
        self._sent: dict[str, deque[Any]] = defaultdict(lambda: deque(maxlen=50))

    @property
    def _phone(self) -> str:
        return request.cookies.get("phone", "")[:32]

    @property
    def _claimed(self) -> str:
        """The uuid of the player whom the phone has chosen."""
        return request.cookies.get(self._member_cookie, "")[:_MOST_COOKIE_LETTERS]

    def admit(self) -> None:
        by_phone, by_address = self._sending if request.method == "POST" else self._reading
        if self._phone and not by_phone.admits(self._phone):
            abort(429)
        if not by_address.admits(request.remote_addr or ""):
            abort(429)
        if not compare_digest(f"{request.path}/".split("/")[1].encode(), self._secret.encode()):
            text = tr(
                "This address is no longer in use. Scan the code in the room again, or ask the "
                "organizer for it. Nothing that you have sent is lost."
            )
            abort(_notice(text, 404))
        self._hear(self._claimed)
        if not self._room.is_calm.wait(_PATIENCE_SECONDS):
            self._room.is_calm.set()

    def finish(self, response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if not self._phone and response.status_code < 400:
            _remember(response, "phone", secrets.token_hex(16))
        return response

    def start(self) -> Any:
        # Without its last slash, the address would lead the page's links astray.
        return self.me() if request.path.endswith("/") else redirect(f"{self._secret}/")

    def news(self) -> Response:
        """Answer with a text that changes whenever this phone's pages may have."""
        room, view = self._room, self._room.view
        player = view.ids.person(self._claimed) or 0
        key = view.ids.key(Player, player)
        ended = [each.game.number for each in room.ended(player, view.ids)]
        own = hash((*room.reports.of(player, view.ids), *ended, room.refusals.get(key)))
        asked = any(each.player == key for each in room.asked)
        return Response(f"{view.number} {own:x} {asked:d}", mimetype="text/plain")

    def page(self, path: str) -> Response:
        if not (found := self._room.view.page(path)):
            abort(404)
        content, tag = found
        return send_file(BytesIO(content), _TYPES[path.rpartition(".")[2]], etag=tag)

    def me(self) -> Any:
        room, phone, form = self._room, self._phone, request.form.to_dict()
        view, refusal = room.view, ""
        with view.lock:
            player = view.member(self._claimed)
            try:
                if request.method == "POST" and "back" not in form:
                    if "member" in form:
                        return self._change_name(view, player, form)
                    self._submit(view, player, form)
                    return redirect("me", 303)
            except Question as question:
                return question_page(view, player, question, form)
            except Refusal as error:
                refusal = str(error)
            if player:
                turn = self._sent[phone][-1][0] if self._sent.get(phone) else 0
                page = member_page(room, view, phone, player, turn, refusal, form)
            else:
                page = names_page(view, request.args.get("find", ""), refusal)
            return page, 400 if refusal else 200

    def _change_name(self, view: View, player: int | None, form: dict[str, str]) -> Any:
        if player and not view.member(form["member"]):  # "This is not me"
            forms.disown(self._room, view, self._phone, player, form)
        self._hear(form["member"][:_MOST_COOKIE_LETTERS])
        return _remember(redirect("me", 303), self._member_cookie, form["member"])

    def _hear(self, claimed: str) -> None:
        if self._phone:
            self._room.callers.hear(self._phone, claimed, request.remote_addr or "")

    def _submit(self, view: View, player: int | None, form: dict[str, str]) -> None:
        if not (player and self._phone):
            raise Refusal(tr("Choose your name first. The browser must accept cookies."))
        sent = self._sent[self._phone]
        if all(earlier != form for _, earlier in sent):  # else a double tap, or a retry
            forms.submit(self._room, view, self._phone, player, form)
            sent.append((sent[-1][0] + 1 if sent else 1, form))


def _remember(response: Any, name: str, value: str) -> Any:
    response.set_cookie(name, value[:_MOST_COOKIE_LETTERS], _YEAR, httponly=True, samesite="Lax")
    return response


def _notice(text: str, status: int) -> Response:
    """Return a page that says nothing of the club, and needs nothing from behind the secret."""
    response = Response(filled("blank.html", {"language": current(), "notice": text}), status)
    response.headers[_POLICY] = f"{_HEADERS[_POLICY]}; style-src 'unsafe-inline'"
    return response


def _refused(error: HTTPException) -> Response:
    texts = {
        404: tr("There is no such page. Go back, and choose again."),
        413: tr("That is too long to send. Shorten it, and try again."),
        429: tr("Too many requests. Wait a moment, and try again."),
    }
    response = _notice(texts.get(error.code or 0, error.name), error.code or 500)
    if error.code == 429:
        response.headers["Retry-After"] = "2"
    return response


class Allowance:
    """Limits how often each caller may make requests, by a token bucket."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when
        self._lock = Lock()

    def admits(self, caller: str) -> bool:
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(caller, (self._at_once, now))
            left = min(self._at_once, left + (now - then) * self._a_second)
            self._buckets[caller] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _MOST_CALLERS:
                del self._buckets[next(iter(self._buckets))]
            return left >= 1
