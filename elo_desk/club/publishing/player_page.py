"""What a player's page shows of one ladder: the curve, every game in words, and head-to-head."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from itertools import groupby
from math import inf, isnan
from typing import Any

import numpy as np

from elo_desk.base.game_rows import ADJUSTMENT, RATED
from elo_desk.base.language import labelled, tr
from elo_desk.base.lineups import seats_of
from elo_desk.base.numbers import rating_text, signed
from elo_desk.base.records import Game
from elo_desk.club.publishing.game_lines import TRENDS, GameLines
from elo_desk.club.publishing.player_summary import balance_cells, facts
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.card import Balance, Card, card, played_text
from elo_desk.club.reports.descriptions import KIND_LABELS, balance_heading, game_text
from elo_desk.club.reports.ranks import rank_history
from elo_desk.club.reports.standings import Row
from elo_desk.formats.html import web_html
from elo_desk.rating import history
from elo_desk.rating.brief_explanations import BriefExplanations

_Placed = tuple[int, int, float, str]  # a line's day, position and point on the curve, and its HTML


class PlayerPages:
    def __init__(self, public: Public, lines: GameLines) -> None:
        self._public, self._ratings = public, public.ratings
        self._lines = lines
        self._more = tr("The whole game")
        self._sums = BriefExplanations(self._ratings.rules.system, self._ratings.replay.history)
        self._has_ranks = bool(self._ratings.ranks)
        self._texts: dict[object, str] = {}

    def section(self, row: Row) -> dict[str, Any]:
        player, ratings = row.player.id, self._ratings
        record = card(ratings, player)
        # Decay and a pull-back have the position of the game that follows them.
        lines = sorted([*self._moves(player, record), *self._unrated(player)], reverse=True)
        years = groupby(lines, lambda line: date.fromordinal(line[0]).year)
        balances = {tr("Head to head"): record.opponents, tr("Partners"): record.partners}
        return {
            "ladder": ratings.ladder,
            # The rank moves with everyone's games, so a script fills it in and the page can stay.
            "facts": facts(self._public, row._replace(rank=None), record),
            "ranks": web_html(rank_history(ratings, player)),
            "years": [(year, "".join([line[3] for line in own])) for year, own in years],
            "record": balance_heading(ratings.has_draws),
            "balances": {heading: self._balance_rows(own) for heading, own in balances.items()},
        }

    def _balance_rows(self, balances: list[Balance]) -> str:
        rows = []
        for balance in (each for each in balances if each.player in self._public.shown):
            results, change = balance_cells(balance, self._ratings.has_draws)
            rows.append(
                f'<tr><td class="name">{self._lines.link(balance.player)}<td class="r">{results}'
                f'<td class="r {TRENDS.get(change[0], "")}">{change}\n'
            )
        return "".join(rows)

    def curve(self, player: int) -> dict[str, Any] | None:
        """Return the chart's columns, with days from 1970. Point 0 is the starting rating."""
        moves = self._ratings.history_of(player)
        points = np.flatnonzero(~np.isnan(moves["after"]))
        if not len(points):
            return None
        rows = moves.take(points)
        curve = {
            "point": (points + 1).tolist(),
            "day": (rows["day"] - date(1970, 1, 1).toordinal()).tolist(),
            "rating": rows["after"].round(1).tolist(),
            "provisional": rows["provisional"].astype(int).tolist(),
            "deviation": np.fmax(rows["deviation"], 0).round().astype(int).tolist(),
        }
        if not isnan(start := round(float(rows["before"][0]), 1)):
            first = {"point": 0, "rating": start}
            curve = {key: [first.get(key, column[0]), *column] for key, column in curve.items()}
        return curve

    def _moves(self, player: int, record: Card) -> Iterator[_Placed]:
        ratings, lines = self._ratings, self._lines
        indexes = ratings.history_indexes(player)
        rows = ratings.replay.history.take(indexes)
        games = ratings.games.take(rows["position"], mode="clip")
        plain = (games["lineup"] == 0) & (games["handicap"] == 0) & np.isnan(games["score_a"])
        changes = map(signed, (rows["after"] - rows["before"]).tolist())
        sums = self._sums.of(indexes, lines.name)
        figures, ids = rows[["day", "position", "after"]].tolist(), games[["id", "event"]].tolist()
        about = enumerate(zip(record.moves, changes, sums, plain.tolist(), strict=True), 1)
        for point, (move, change, why, is_plain) in about:
            (day, position, after), (number, event) = figures[point - 1], ids[point - 1]
            attributes = f' data-point="{point}"'
            if move.cause != history.GAME:
                event = number = 0
            elif is_plain and number not in lines.with_more:
                attributes += f' data-against="{move.opponents[0]}"'
            else:
                game = ratings.game_at(position)
                attributes += _against(game, player)
                why = f"<p>{lines.details(position, game)}</p>{why}"
            # Without held ranks, what happened reads the same on any day.
            if not (what := self._texts.get(key := (move[3:], self._has_ranks and position))):
                what = self._texts[key] = played_text(move, lines.links_in(position))
            summary = (
                f'<span>{what}</span><i class="{TRENDS.get(change[0], "")}">{change}</i>'
                f"<b>{rating_text(after)}</b>"
            )
            line = self._line(attributes, day, event, summary, why, position, number)
            yield day, position, point, line

    def _unrated(self, player: int) -> Iterator[_Placed]:
        for position in self._unrated_positions.get(player, ()):
            game = self._ratings.game_at(position)
            day = game.day.toordinal()
            what = game_text(self._lines.links_in(position), game, self._ratings.ladder)
            if game.b:
                what = labelled(tr(KIND_LABELS[game.kind]), what)
            parts = (_against(game, player), day, game.event or 0, f"<span>{what}</span>")
            line = self._line(*parts, self._lines.unrated_text, position, game.id)
            yield day, position, inf, line

    def _line(
        self,
        attributes: str,
        day: int,
        event: int,
        summary: str,
        why: str,
        position: int,
        game: int,
    ) -> str:
        lines = self._lines
        if game:
            attributes += f' id="{lines.anchor(game)}"'
            why += f' <a href="{lines.address(position, game)}">{self._more}</a>'
        return (
            f"<details{attributes}><summary><small><time>{lines.date(day)}</time>{lines.event(event)}"
            f'</small>{summary}</summary><div class="why">{why}</div></details>\n'
        )

    @cached_property
    def _unrated_positions(self) -> dict[int, list[int]]:
        """The positions of each player's unrated games, forfeits and byes."""
        games, found = self._ratings.games, defaultdict(list)
        positions = np.flatnonzero((games["kind"] != RATED) & (games["kind"] != ADJUSTMENT))
        seats = seats_of(games.take(positions))
        for player, position in zip(
            seats["player"].tolist(), positions[seats["game"]].tolist(), strict=True
        ):
            found[player].append(position)
        return found


def _against(game: Game, player: int) -> str:
    others = (str(other) for team in game.teams if player not in team for other in team)
    return f' data-against="{" ".join(others)}"'
