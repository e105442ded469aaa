"""Listening for phones, on threads of its own."""

import logging
import secrets
import socket
import sys
from threading import Thread
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from elo_desk.base.awake import stay_awake
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.web.app import MOST_BYTES, create_app
from elo_desk.web.room import Room

USUAL_PORT = 8642  # so that a rule in a firewall lasts; any free one if it is taken
_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none is mistaken for another
_SECRET_LETTERS = 20
# Windows watches 512 sockets at most, and macOS gives a program 256 files, the club's included.
_MOST_CONNECTIONS = 200 if sys.platform == "darwin" else 500


class Server:
    """A server for the room, which starts at once, under a new secret address.

    The computer stays awake until it is stopped.
    """

    def __init__(self, room: Room, host: str, port: int | None = None) -> None:
        secret = "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LETTERS))
        listener = _listening(host, port)
        shown = socket.gethostname() if host in ("0.0.0.0", "::") else host
        shown = f"[{shown}]" if ":" in shown else shown
        self.host, self.address = host, f"http://{shown}:{listener.getsockname()[1]}/{secret}/"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
        self._sockets: dict[int, Any] = {}
        # Requests are read and answers sent without a thread, so a slow phone holds none.
        self._server: Any = create_server(
            create_app(room, secret),
            self._sockets,
            sockets=[listener],
            ident="Elo Desk",
            connection_limit=_MOST_CONNECTIONS,
            channel_timeout=10,
            cleanup_interval=2,
            max_request_header_size=4 * MOST_BYTES,
            # Refused unread, a body resets the connection, and on Windows the refusal is lost.
            max_request_body_size=32 * MOST_BYTES,
            outbuf_high_watermark=2**31,
            asyncore_use_poll=True,
            log_socket_errors=False,
        )
        self._thread = Thread(target=self._server.run, daemon=True, name="phones")
        self._thread.start()
        self._let_sleep = stay_awake()

    def stop(self) -> None:
        """Stop listening, and close the connections that are open."""
        self._let_sleep()
        if not self._thread.is_alive():
            return
        self._server.task_dispatcher.shutdown(timeout=2)
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join(2)


def _listening(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listening(host, 0)
        message = tr("Could not listen on {host}: {cause}", host=f"{host}:{port}", cause=error)
        raise Refusal(message) from error
