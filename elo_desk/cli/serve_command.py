"""The terminal is the organizer's list: reports are printed, and answered by their numbers."""

import argparse
import gc
import signal
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import opened, say
from elo_desk.cli.publish_command import add_language
from elo_desk.club.core.club import Club
from elo_desk.club.publishing.scope import Scope
from elo_desk.web.room import Room, Waiting
from elo_desk.web.server import USUAL_PORT, Server

_ATTEND_SECONDS = 0.2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1",
        help="this computer's address on the room's network; by default no phone can reach it",
    )  # fmt: skip
    parser.add_argument("--port", type=int, help=f"by default {USUAL_PORT}, or any free one")
    parser.add_argument(
        "--accept-agreed", action="store_true", help="record a result when all sides report it"
    )
    add_language(parser)


def run(arguments: argparse.Namespace) -> None:
    gc.enable()  # unlike the other commands, it runs for hours
    language.install_catalogue(arguments.language)
    with opened(arguments, write=True) as (club, ratings):
        room = Room(club, Scope(ratings.ladder.id, alone=True) if arguments.ladder else Scope())
        room.accepts_agreed = arguments.accept_agreed
        server = Server(room, arguments.host, arguments.port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if sys.platform != "win32":  # or reading the keyboard would halt a job in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        try:
            with suppress(KeyboardInterrupt):
                print(server.address, flush=True)
                say(tr("Type a report’s number to accept it, or -number to discard it."))
                say(tr("Ctrl+C switches off."))
                _Terminal(club, room).attend()
        finally:
            server.stop()


class _Terminal:
    def __init__(self, club: Club, room: Room) -> None:
        self._club, self._room = club, room
        self._typed: SimpleQueue[str] = SimpleQueue()
        self._printed: list[Waiting] = []  # each has its place here as its number, from 1
        self._seen: object = None
        Thread(target=self._read, daemon=True).start()

    def attend(self) -> None:
        trouble = ""
        while True:
            try:
                with suppress(Empty):
                    self._answer(self._typed.get(timeout=_ATTEND_SECONDS).strip())
                if self._club.changed_outside():
                    self._club.refresh()
                self._room.attend(lambda operation: operation(self._club))
                self._print_new()
                trouble = ""
            except Refusal as refusal:
                if str(refusal) != trouble:
                    say(trouble := str(refusal))

    def _read(self) -> None:
        # Unbuffered, or Python would wait for this thread's lock when it exits.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as keyboard:
            for line in keyboard:
                self._typed.put(line.decode(errors="replace"))

    def _print_new(self) -> None:
        if self._seen is not (waiting := self._room.reports.waiting):
            self._seen = waiting
            for line in self._room.waiting():
                if line not in self._printed:
                    self._printed.append(line)
                    by = tr("Reported by {name}", name=line.by)
                    parts = (line.game, line.event, by, line.remark)
                    say(f"{len(self._printed)}: {' · '.join(filter(None, parts))}")

    def _answer(self, text: str) -> None:
        line = {str(n): line for n, line in enumerate(self._printed, 1)}.get(text.removeprefix("-"))
        waiting = [(each.reported.number, each.result) for each in self._room.waiting()]
        if not line or (line.reported.number, line.result) not in waiting:
            say(tr("No such report is waiting."))
        elif text.startswith("-"):
            self._room.reports.discard(line.reported.number, line.result)
        else:
            self._room.accept(line.reported, line.result, lambda operation: operation(self._club))
            say(f"✓ {line.game}")
