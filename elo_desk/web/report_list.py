"""The reports that wait for the organizer. They are beside the club, not in it, until accepted."""

from collections.abc import Callable, Collection, Iterable
from datetime import date, timedelta
from pathlib import Path
from threading import RLock

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.web.report_file import (
    Ended,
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
_TOLD_FOR = timedelta(days=14)


class Reports:
    """The waiting reports, safe for any thread, and kept in a file so that closing loses none.

    `waiting` is in the ids that were last given to `follow`. A phone may still be looking at an
    earlier snapshot, so it passes its own. What has `ended` stays until its member reports again.
    """

    def __init__(self, path: Path, ids: LastingIds) -> None:
        self._path, self._lock = path, RLock()
        games, ended = read_reports(path, ids)
        self._kept = {game.number: game for game in games}
        self.ended = tuple(e for e in ended if e.day >= (date.today() - _TOLD_FOR).isoformat())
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

    def add(self, game: Reported, report: Report, ids: LastingIds, phones: Collection[str]) -> None:
        """Add the report to the waiting game with that number or fixture, or else to a new one.

        It takes the place of any that one of the `phones` has made of that game.
        """
        with self._lock:
            if known := next((g for g in self.of(report.player, ids) if _is_same(g, game)), None):
                kept = self._kept[known.number]
                others = [each for each in kept.reports if each.phone not in phones]
                kept = kept._replace(reports=[*others, kept_report(ids, known, report)])
            else:
                kept = kept_game(ids, self._numbered(game, report))
            self.ended = tuple(e for e in self.ended if ids.person(e.player) != report.player)
            self._keep([kept])

    def withdraw(self, numbers: Collection[int], phones: Collection[str]) -> None:
        self._remove(numbers, lambda report: report.phone in phones)

    def discard(self, number: int, result: Result) -> None:
        self._end([number], lambda report: result.covers(report.result), is_discarded=True)

    def drop(self, numbers: Collection[int]) -> None:
        """End the reports of games that have been recorded, or are no longer to be played."""
        self._end(numbers, lambda report: True, is_discarded=False)

    def _numbered(self, game: Reported, report: Report) -> Reported:
        if game.number:
            raise AlreadyDealtWith
        own = sum(r.phone == report.phone for each in self.waiting for r in each.reports)
        if own >= _MOST_FROM_ONE_PHONE or len(self.waiting) >= _MOST_WAITING:
            raise Refusal(tr("Too many reports are waiting. Please tell the organizer."))
        self._last_number += 1
        return game._replace(reports=(report,), number=self._last_number)

    def _end(
        self, numbers: Collection[int], is_meant: Callable[[Report], bool], is_discarded: bool
    ) -> None:
        with self._lock:
            today, ended = date.today().isoformat(), list(self.ended)
            for game in (g for g in self.waiting if g.number in numbers and not g.is_converted):
                kept = self._kept[game.number]
                for own, report in zip(kept.reports, game.reports, strict=True):
                    if is_meant(report):
                        ended.append(Ended(kept._replace(reports=[own]), is_discarded, today))
            self.ended = tuple(ended[-_MOST_WAITING:])
            self._remove(numbers, is_meant)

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
        write_reports(self._path, list(self._kept.values()), self.ended)


def _is_same(known: Reported, game: Reported) -> bool:
    if game.number:
        return known.number == game.number
    return bool(game.fixture) and (known.fixture, {*known.teams}) == (game.fixture, {*game.teams})
