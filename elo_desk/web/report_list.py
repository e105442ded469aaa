"""The reports that wait for the organizer. They are beside the club, not in it, until accepted."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from threading import RLock

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.web.report_file import (
    KeptGame,
    kept_game,
    kept_report,
    read_reports,
    resolved,
    write_reports,
)
from elo_desk.web.reports import AlreadyDealtWith, Report, Reported, Result

_MOST_WAITING = 500
_MOST_FROM_ONE_PHONE = 20


class Reports:
    """The waiting reports, safe for any thread, and kept in a file so that closing loses none.

    `waiting` is in the ids that were last given to `follow`. A phone may still be looking at an
    earlier snapshot, so it passes its own.
    """

    def __init__(self, path: Path, ids: LastingIds) -> None:
        self._path, self._lock = path, RLock()
        self._kept = {game.number: game for game in read_reports(path, ids)}
        self._last_number = max(self._kept, default=0)
        self.follow(ids)

    def follow(self, ids: LastingIds) -> None:
        with self._lock:
            self._ids = ids
            self.waiting = tuple(resolved(ids, game) for game in self._kept.values())

    def of(self, player: int, ids: LastingIds) -> list[Reported]:
        """Return a member's games, less the converted ones, which may be somebody else's."""
        own = (each for each in self._seen_in(ids) if any(player in team for team in each.teams))
        return [each for each in own if not each.is_converted]

    def add(self, game: Reported, report: Report, ids: LastingIds) -> None:
        """Add the report to the waiting game with that number or fixture, or else to a new one."""
        with self._lock:
            known = next((g for g in self.of(report.player, ids) if _is_same(g, game)), None)
            if known:
                kept = self._kept[known.number]
                others = [each for each in kept.reports if each.phone != report.phone]
                self._keep([kept._replace(reports=[*others, kept_report(ids, known, report)])])
                return
            if game.number:
                raise AlreadyDealtWith
            own = sum(r.phone == report.phone for each in self.waiting for r in each.reports)
            if own >= _MOST_FROM_ONE_PHONE or len(self.waiting) >= _MOST_WAITING:
                raise Refusal(tr("Too many reports are waiting. Please tell the organizer."))
            self._last_number += 1
            self._keep([kept_game(ids, game._replace(reports=(report,), number=self._last_number))])

    def withdraw(self, number: int, phone: str) -> None:
        self._remove([number], lambda report: report.phone == phone)

    def discard(self, number: int, result: Result) -> None:
        self._remove([number], lambda report: result.covers(report.result))

    def drop(self, numbers: Collection[int]) -> None:
        self._remove(numbers, lambda report: True)

    def _seen_in(self, ids: LastingIds) -> Iterable[Reported]:
        with self._lock:
            if ids is self._ids:
                return self.waiting
            return [resolved(ids, game) for game in self._kept.values()]

    def _remove(self, numbers: Collection[int], is_meant: Callable[[Report], bool]) -> None:
        def without(game: Reported) -> KeptGame:
            kept = self._kept[game.number]
            pairs = zip(kept.reports, game.reports, strict=True)
            return kept._replace(reports=[own for own, report in pairs if not is_meant(report)])

        with self._lock:
            self._keep([without(game) for game in self.waiting if game.number in numbers])

    def _keep(self, changed: Collection[KeptGame]) -> None:
        """Store new and changed games. One that has no report left stops waiting."""
        if not changed:
            return
        waiting = {game.number: game for game in self.waiting}
        for game in changed:
            self._kept[game.number], waiting[game.number] = game, resolved(self._ids, game)
        self._kept = {number: game for number, game in self._kept.items() if game.reports}
        self.waiting = tuple(waiting[number] for number in self._kept)
        write_reports(self._path, list(self._kept.values()))


def _is_same(known: Reported, game: Reported) -> bool:
    if game.number:
        return known.number == game.number
    return bool(game.fixture) and (known.fixture, {*known.teams}) == (game.fixture, {*game.teams})
