"""A ladder's games as lines of a page. They are most of a site, so no template is used."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, cached_property, partial
from html import escape
from itertools import groupby
from operator import itemgetter

import numpy as np

from elo_desk.base.game_rows import ADJUSTMENT, RATED
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.numbers import signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.stamps import Part, Parts
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.descriptions import Names
from elo_desk.club.reports.explanations import explain_each
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.club.reports.ranks import NamesInGames
from elo_desk.formats.html import web_html
from elo_desk.rating import history
from elo_desk.rating.seats import Ints

# Working a game out in full replays it, which costs fifty times as much as its line.
GAMES_IN_FULL = 1500
TRENDS = {"+": "up", "▲": "up", "−": "down", "▼": "down"}

_DECIDING = ["kind", "result", "score_a", "score_b", "handicap"]


class GameLines:
    """Writes games as HTML. Its links are for a page that is one folder down."""

    def __init__(self, public: Public, parts: Parts, on_ladder: str) -> None:
        """`on_ladder` is the anchor that opens a member's page at this ladder."""
        self._ratings, self._shown, self._parts = public.ratings, public.shown, parts
        self._on_ladder, self.anchor = on_ladder, parts.anchors.of
        self.name: Names = cache(lambda player: escape(self._ratings.name(player)))
        self.link: Names = cache(self._link)
        self.links_in = NamesInGames(self._ratings, self.link)
        self.event: Callable[[int], str] = cache(self._event)
        self.date: Callable[[int], str] = cache(lambda n: escape(date_text(date.fromordinal(n))))
        self._path = cache(partial(part_path, self._ratings.ladder.id))
        self._results: dict[bytes, str] = {}
        self._workings: dict[int, str] = {}
        self.unrated_text = tr("Unrated games, forfeits and byes are kept, and move no rating.")
        self._see = tr("Why each rating moved:")

    def address(self, position: int, game: int) -> str:
        return f"../{self._path(self._parts.holding(position))}#{self.anchor(game)}"

    def page_of(self, player: int) -> str:
        return f"../players/{player}.html{self._on_ladder}"

    def results(self, positions: range) -> str:
        """Write games newest first, under days and events. Each opens to say why ratings moved."""
        ratings = self._ratings
        games = ratings.games[positions.start : positions.stop]
        recent = range(max(positions.start, len(ratings.games) - GAMES_IN_FULL), positions.stop)
        if missing := [position for position in recent if position not in self._workings]:
            new = range(missing[0], missing[-1] + 1)
            documents = explain_each(ratings, new, ratings.name)
            self._workings.update(zip(new, map(web_html, documents), strict=True))
        changes, starts = self._changes(positions)
        wanted = games[["day", "event", "id", "a", "b", "lineup"]].tolist()
        # A key for each result's text, as bytes because NaN is not equal to itself.
        deciding = np.column_stack([games[name] for name in _DECIDING])
        deciding = deciding.view(f"V{8 * len(_DECIDING)}")
        lines = []
        for position, (day, event, number, a, b, lineup), kind, outcome, start in zip(
            positions,
            wanted,
            games["kind"].tolist(),
            deciding.ravel().tolist(),
            starts,
            strict=True,
        ):
            is_plain = b and not lineup and number not in self.with_more
            game = None if is_plain else ratings.game_at(position)
            players = game.players if game else (a, b)
            if kind == ADJUSTMENT or self._shown.isdisjoint(players):
                continue
            link = self.links_in(position)
            own = changes[start : start + len(players)] if kind == RATED else [""] * len(players)
            if game:
                seats = {p: f"<span>{link(p)}{c}</span>" for p, c in zip(players, own, strict=True)}
                summary = self._summary(game, seats)
            else:
                if outcome not in self._results:
                    self._results[outcome] = self._result(ratings.game_at(position))
                summary = (
                    f'<summary><span class="a">{link(a)}{own[0]}</span>{self._results[outcome]}'
                    f'<span class="b">{link(b)}{own[1]}</span></summary>'
                )
            why = self._workings.get(position) or self._pointers(players, kind, number)
            start_tag = f'<details class="result" id="{self.anchor(number)}">'
            lines.append(((day, event), f'{start_tag}{summary}<div class="why">{why}</div>'))
        return "".join(
            f"<h3>{self.date(day)}{self.event(event)}</h3>\n"
            + "".join([f"{line}</details>\n" for _, line in own])
            for (day, event), own in groupby(reversed(lines), itemgetter(0))
        )

    def details(self, position: int, game: Game) -> str:
        """Write what a player's line adds to who won: the score, the handicap and the like."""
        has_score = game.score_a is not None or game.finish
        link = self.links_in(position)
        text = descriptions.game_text(link, game, self._ratings.ladder) if has_score else ""
        return " · ".join(filter(None, [text, self._remarks(game)]))

    @cached_property
    def with_more(self) -> set[int]:
        """The ids of the games that have more to say than their rows hold, such as sets."""
        return set().union(*self._ratings.contents.sparse.values())

    @cached_property
    def _game_rows(self) -> tuple[Ints, Ints]:
        """Which rows of the history are of games, and their games' positions."""
        rows = self._ratings.replay.history
        played = np.flatnonzero(rows["cause"] == history.GAME)
        return played, rows["position"][played]

    def _changes(self, positions: range) -> tuple[list[str], list[int]]:
        """Return the change of every seat in these games, and where each game's seats begin."""
        played, of_game = self._game_rows
        starts = np.searchsorted(
            of_game, np.arange(positions.start, positions.stop + 1, dtype="i4")
        )
        rows = self._ratings.replay.history.take(played[starts[0] : starts[-1]])
        texts = map(signed, (rows["after"] - rows["before"]).tolist())
        changes = [f' <small class="{TRENDS.get(text[0], "")}">{text}</small>' for text in texts]
        return changes, (starts[:-1] - starts[0]).tolist()

    def _pointers(self, players: Sequence[int], kind: int, game: int) -> str:
        """Link to the players' pages, which explain a game that is too old to be replayed."""
        if kind != RATED:
            return self.unrated_text
        shown, anchor = (p for p in players if p in self._shown), self.anchor(game)
        links = [f'<a href="../players/{p}.html#{anchor}">{self.name(p)}</a>' for p in shown]
        return f"{self._see} {' · '.join(links)}"

    def _link(self, player: int) -> str:
        if player not in self._shown:
            return self.name(player)
        return f'<a href="{self.page_of(player)}">{self.name(player)}</a>'

    def _event(self, event: int) -> str:
        if not event:
            return ""
        name = escape(self._ratings.contents.events[event].name)
        return f' · <a href="../events/{event}.html">{name}</a>'

    def _summary(self, game: Game, seats: dict[int, str]) -> str:
        sides = [(side, "".join(map(seats.__getitem__, side.players))) for side in game.sides]
        if not game.finish:
            first, second, *_ = (*(names for _, names in sides), "")
            return (
                f'<summary><span class="a">{first}</span>{self._result(game)}'
                f'<span class="b">{second}</span></summary>'
            )
        places = (
            f"<b>{side.place}</b><span>{names}</span>"
            f"<i>{'' if side.score is None else descriptions.score_text(side.score)}</i>"
            for side, names in sorted(sides, key=lambda each: each[0].place)
        )
        return f'<summary class="many">{"".join(places)}{_small(self._remarks(game))}</summary>'

    def _result(self, game: Game) -> str:
        text = escape(descriptions.result_text(game, self._ratings.ladder))
        return f"<b>{text}</b>{_small(self._remarks(game))}"

    def _remarks(self, game: Game) -> str:
        remarks = [
            "" if game.kind is Kind.RATED else tr(descriptions.KIND_LABELS[game.kind]),
            game.round_name,
            handicap_text(self._ratings, game),
            descriptions.sets_text(game),
        ]
        return escape(list_text(filter(None, remarks)))


def part_path(ladder: int, part: Part) -> str:
    further = f"-{part.number}" if part.number > 1 else ""
    return f"games/{ladder}-{part.month.isoformat()[:7]}{further}.html"


def _small(text: str) -> str:
    return text and f'<small class="remark">{text}</small>'
