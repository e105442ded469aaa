"""A ladder's games as lines of a page. They are most of a site, so no template is used."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache, cached_property, partial
from html import escape
from itertools import groupby
from math import isnan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.game_rows import ADJUSTMENT, RATED, Rows
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.numbers import signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.publishing.layout import workings_html
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.stamps import Part, Parts
from elo_desk.club.reports import describing
from elo_desk.club.reports.describing import Names
from elo_desk.club.reports.explaining import explain_each
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.rating import history
from elo_desk.rating.seats import Ints

# Working a game out in full replays it, which costs twenty times as much as its line.
GAMES_IN_FULL = 1000
FIGURES = ["player", "score", "expected", "k", "before", "after"]
TRENDS = {"+": "up", "▲": "up", "−": "down", "▼": "down"}

_DECIDING = ["kind", "result", "score_a", "score_b", "handicap"]


class Move(NamedTuple):
    player: int
    score: float
    expected: float
    k: float
    before: float
    after: float
    against: float  # the other sides' rating


class GameLines:
    """Links are as from a page one folder down."""

    def __init__(self, public: Public, parts: Parts) -> None:
        self._ratings, self._shown, self._parts = public.ratings, public.shown, parts
        self.name: Names = cache(lambda player: escape(self._ratings.name(player)))
        self.link: Names = cache(self._link)
        # With the rank that was held on the day.
        self.links_on: Callable[[int], Names] = cache(
            lambda day: ranked_names(self._ratings, date.fromordinal(day), self.link)
        )
        self.event: Callable[[int], str] = cache(self._event)
        self.date: Callable[[int], str] = cache(lambda n: escape(date_text(date.fromordinal(n))))
        self._path = cache(partial(part_path, self._ratings.ladder.id))
        self._results: dict[str, str] = {}
        self._workings: dict[int, str] = {}
        self.unrated_text = tr("Unrated games, forfeits and byes are kept, and move no rating.")
        self._sum = tr(
            "{name} was expected to score {expected:.4f} against a rating of {against:.0f}, and"
            " scored {score:.4g}. K × (score − expected) = {k:.4g} × ({score:.4g} −"
            " {expected:.4f}) = {change}."
        )

    def address(self, position: int, game: int) -> str:
        return f"../{self._path(self._parts.holding(position))}#g{game}"

    def moves(self, indexes: Ints | slice) -> Iterator[Move]:
        """Of those rows of the history."""
        columns = (self._ratings.replay.history[name][indexes].tolist() for name in FIGURES)
        return map(Move, *columns, self._against[indexes].tolist())

    def words(self, move: Move) -> str:
        """Why a rated game moved one rating as it did, from the history alone."""
        player, score, expected, k, before, after, against = move
        name, step = self.name(player), step_text(before, after)
        if not isnan(change := k * (score - expected)):
            text = self._sum.format(
                name=name,
                expected=expected,
                against=against,
                score=score,
                k=k,
                change=signed(change, 2),
            )
            if abs(before + change - after) >= 0.01:
                return f"{text} {step} ({tr('after rounding, or a limit in the rules')})"
        elif isnan(against):
            return tr("The game does not count for {name}: the opponent is unrated.", name=name)
        else:
            text = tr(
                "{name} was not on the rating list yet. The game counts towards a first rating,"
                " with a score of {score:g} against {against:.0f}.",
                name=name,
                score=score,
                against=against,
            )
        return f"{text} {step}"

    def results(self, positions: range) -> str:
        """Newest first, under their days and events. Each opens to say why ratings moved."""
        ratings = self._ratings
        games = ratings.games[positions.start : positions.stop]
        recent = range(max(positions.start, len(ratings.games) - GAMES_IN_FULL), positions.stop)
        new = [position for position in recent if position not in self._workings]
        documents = explain_each(ratings, new, ratings.name)
        self._workings.update(zip(new, map(workings_html, documents), strict=True))
        moves = self._moves_by_position(positions)
        wanted = games[["day", "event", "id", "a", "b", "lineup", *_DECIDING]].tolist()
        lines = []
        for position, (day, event, number, a, b, lineup, *deciding) in zip(
            positions, wanted, strict=True
        ):
            game = ratings.game_at(position) if lineup or self.has_more(number) else None
            players = game.players if game else (a, b)
            if deciding[0] == ADJUSTMENT or self._shown.isdisjoint(players):
                continue
            own = moves.get(position, ())
            if not (why := self._workings.get(position)):
                texts = map(self.words, own) if deciding[0] == RATED else [self.unrated_text]
                why = f"<p>{'</p><p>'.join(texts)}</p>"
            changes = {move.player: signed(move.after - move.before) for move in own}
            link = self.links_on(day)
            if game and game.finish:
                summary = self._finish(game, link, changes)
            else:
                first, second, *_ = (*game.teams, ()) if game else ((a,), (b,) if b else ())
                result = self._result(game) if game else self._usual_result(position, deciding)
                summary = (
                    f'<summary><span class="a">{_side(first, link, changes)}</span>{result}'
                    f'<span class="b">{_side(second, link, changes)}</span></summary>'
                )
            line = f'<details class="result" id="g{number}">{summary}<div class="why">{why}</div>'
            lines.append(((day, event), f"{line}</details>\n"))
        return "".join(
            f"<h3>{self.date(day)}{self.event(event)}</h3>\n{''.join(line for _, line in own)}"
            for (day, event), own in groupby(reversed(lines), lambda line: line[0])
        )

    def details(self, game: Game) -> str:
        """What a player's line adds to who won."""
        has_score = game.score_a is not None or game.finish
        link = self.links_on(game.day.toordinal())
        text = describing.game_text(link, game, self._ratings.ladder) if has_score else ""
        return " · ".join(filter(None, [text, self._remarks(game)]))

    @cached_property
    def _against(self) -> NDArray[np.float64]:
        rows = self._ratings.replay.history
        basis = rows["frozen"].astype(float)
        if not self._ratings.rules.system.publishes:
            basis = np.where(np.isnan(basis), rows["before"], basis)
        against = np.full(len(rows), np.nan)
        played = np.flatnonzero(rows["cause"] == history.GAME)
        against[played] = history.sides_of(rows, played, basis).opposition
        return against

    @cached_property
    def _history_positions(self) -> NDArray[np.int32]:
        return np.ascontiguousarray(self._ratings.replay.history["position"])

    def _moves_by_position(self, positions: range) -> dict[int, list[Move]]:
        span = slice(*np.searchsorted(self._history_positions, [positions.start, positions.stop]))
        rows: Rows = self._ratings.replay.history[span]
        found: dict[int, list[Move]] = {}
        for (position, cause), move in zip(
            rows[["position", "cause"]].tolist(), self.moves(span), strict=True
        ):
            if cause == history.GAME:
                found.setdefault(position, []).append(move)
        return found

    def has_more(self, game: int) -> bool:
        return any(game in own for own in self._ratings.contents.sparse.values())

    def _link(self, player: int) -> str:
        if player not in self._shown:
            return self.name(player)
        return f'<a href="../players/{player}.html">{self.name(player)}</a>'

    def _event(self, event: int) -> str:
        if not event:
            return ""
        name = escape(self._ratings.contents.events[event].name)
        return f' · <a href="../events/{event}.html">{name}</a>'

    def _finish(self, game: Game, link: Names, changes: dict[int, str]) -> str:
        sides = (
            f"<b>{side.place}</b><span>{_side(side.players, link, changes)}</span>"
            f"<i>{'' if side.score is None else describing.score_text(side.score)}</i>"
            for side in sorted(game.sides, key=lambda side: side.place)
        )
        return f'<summary class="many">{"".join(sides)}{_small(self._remarks(game))}</summary>'

    def _usual_result(self, position: int, deciding: list[float]) -> str:
        if (key := str(deciding)) not in self._results:
            self._results[key] = self._result(self._ratings.game_at(position))
        return self._results[key]

    def _result(self, game: Game) -> str:
        text = escape(describing.result_text(game, self._ratings.ladder))
        return f"<b>{text}</b>{_small(self._remarks(game))}"

    def _remarks(self, game: Game) -> str:
        remarks = [
            "" if game.kind is Kind.RATED else tr(describing.KIND_LABELS[game.kind]),
            game.round_name,
            handicap_text(self._ratings, game),
            describing.sets_text(game),
        ]
        return escape(list_text(filter(None, remarks)))


def part_path(ladder: int, part: Part) -> str:
    further = f"-{part.number}" if part.number > 1 else ""
    return f"games/{ladder}-{part.month.isoformat()[:7]}{further}.html"


def step_text(before: float, after: float) -> str:
    if isnan(after):
        return ""
    return f"→ {after:.2f}" if isnan(before) else f"{before:.2f} → {after:.2f}"


def _small(text: str) -> str:
    return text and f'<small class="remark">{text}</small>'


def _side(players: Sequence[int], link: Names, changes: dict[int, str]) -> str:
    side = ""
    for player in players:
        change = changes.get(player, "")
        trend = TRENDS.get(change[:1], "")
        side += f'<span>{link(player)} <small class="{trend}">{change}</small></span>'
    return side
