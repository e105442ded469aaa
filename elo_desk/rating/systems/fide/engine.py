"""Replays games onto monthly lists."""

import copy
from math import isnan, nan
from typing import Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.language import tr
from elo_desk.base.numbers import whole
from elo_desk.rating.periods import month_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Rated, Standing, Values
from elo_desk.rating.seats import Floats, floats
from elo_desk.rating.systems.fide import regulations, wording
from elo_desk.rating.systems.fide.account import Account, FideSeat, Listing

_COLUMNS = ("day", "a", "b", "event")
# Expected hundredths, K within the cap, the totals before and after, whether unrated; and the
# rating, opponent, lead and K of a `FideSeat`. NaN stands for "none".
_Figures = tuple[float, ...]


class FideEngine:
    def __init__(self, values: Values) -> None:
        self._accounts: dict[int, Account] = {}
        self._event_starts: dict[int, int] = {}
        self.use(values)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._accounts, twin._event_starts = self._accounts.copy(), self._event_starts.copy()
        return twin

    def use(self, values: Values) -> None:
        self._lowest: int = values["unrated_below"]
        self._uncapped_from: int | None = values["uncapped_from"]

    def enter(self, player: int, newcomer: Newcomer) -> None:
        rating = None if newcomer.rating is None else whole(newcomer.rating)
        listing = Listing(0, rating, rating or 0, newcomer.previous_games)
        self._accounts[player] = Account(
            (listing,), newcomer.birth_year, nan if rating is None else rating
        )

    def play(self, games: Games) -> Rated:
        expected, k, before, after, unrated, rating, *_ = self._play(games).T
        moves = Moves(expected / 100, k, before, after, unrated > 0, frozen=rating)
        return Rated(moves, expected[::2] / 100)

    def shift(self, player: int, amount: float, day: int) -> None:
        month, points = month_of(day), regulations.rounded_change(round(100 * amount))
        self._accounts[player] = self._accounts[player].as_of(month).corrected(points, month)

    def standing(self, player: int, day: int) -> Standing:
        month = month_of(day)
        account = self._accounts[player].as_of(month)
        live, published = account.live(), account.listings[0].rating
        progress = ""
        if live is None:
            games, needed = account.pooled(month)[0], regulations.GAMES_FOR_FIRST_RATING
            progress = (
                tr("{games} of {needed} games", games=games, needed=needed)
                if published is None and games < needed
                else tr("Below {rating}", rating=account.lowest or self._lowest)
            )
        return Standing(live, published is None, published=published, progress=progress)

    def explain(self, games: Games, names: Names) -> list[Document]:
        twin = self.copy()
        return [twin._play_and_explain(game, names) for game in games.reshape(-1, 1)]

    def _play_and_explain(self, game: Games, names: Names) -> Document:
        day, a, b, event, score, handicap = game[[*_COLUMNS, "score", "handicap"]].item()
        earlier, month = self.copy(), self._list_month(day, event)
        seats = [
            FideSeat(
                earlier._accounts[player].as_of(month_of(day)),
                self._accounts[player],
                *(None if isnan(figure) else int(figure) for figure in (*figures[5:], figures[0])),
            )
            for player, figures in zip((a, b), self._play(game).tolist(), strict=True)
        ]
        return wording.explanation(seats, (names(a), names(b)), score, whole(handicap), month)

    def _list_month(self, day: int, event: int) -> int:
        """Return the list for a game. An event keeps that of its first day for 30 days."""
        start = self._event_starts.get(event, day)
        return month_of(start if day - start <= regulations.LONGEST_EVENT_DAYS else day)

    def _play(self, games: Games) -> Floats:
        """Rate the games, and return a row of `_Figures` for each seat."""
        figures: list[float] = []
        opened: dict[int, Account] = {}  # made here, and so ours to change
        today = this_event = 0
        points = np.rint(100 * games["score"]).astype(int)
        edges = {handicap: whole(handicap) for handicap in set(games["handicap"].tolist())}
        for day, a, b, event, score, edge in zip(
            *(games[name].tolist() for name in _COLUMNS),
            points.tolist(),
            map(edges.__getitem__, games["handicap"].tolist()),
            strict=True,
        ):
            if day != today or event != this_event:
                if event:
                    self._event_starts.setdefault(event, day)
                today, this_event = day, event
                month, list_month = month_of(day), self._list_month(day, event)
                # A day's games outside any event count as one event.
                when = event or -day, month, list_month
            if (one := opened.get(a)) is None or 0 < one.month < month:
                one = opened[a] = self._open(a, month)
            if (other := opened.get(b)) is None or 0 < other.month < month:
                other = opened[b] = self._open(b, month)
            of_a, of_b = one.listing_in(list_month), other.listing_in(list_month)
            figures += self._rate(one, of_a, of_b.rating, score, edge, when)
            figures += self._rate(other, of_b, of_a.rating, 100 - score, -edge, when)
        return floats(figures).reshape(2 * len(games), -1)

    def _open(self, player: int, month: int) -> Account:
        account = self._accounts[player].as_of(month)
        if account is self._accounts[player]:
            account = account.copy()
        self._accounts[player] = account
        return account

    def _rate(
        self,
        own: Account,
        listing: Listing,
        opponent: int | None,
        score: int,
        edge: int,
        when: tuple[int, int, int],
    ) -> _Figures:
        occasion, month, list_month = when
        newest = own.listings[0]
        unrated = newest.rating is None
        if unrated or listing.rating is None:
            listing, list_month = newest, month  # 8.2.4: first listed during the event
        _, rating, peak, games = listing
        before = own.total
        if opponent is None:
            listed = nan if rating is None else rating
            return nan, nan, before, before, unrated, listed, nan, nan, nan
        own.month, own.lowest = month, self._lowest
        if rating is None:
            own.add_to_pool(occasion, opponent - edge, score)
            return nan, nan, before, own.total, unrated, nan, opponent, nan, nan
        lead = regulations.counted_lead(rating, opponent - edge, self._uncapped_from)
        expected = regulations.expected_hundredths(lead)
        age = None if own.birth_year is None else list_month // 12 - own.birth_year
        k = regulations.k_factor(peak, games, age)
        capped = own.count(k, score - expected)
        return expected, capped, before, own.total, unrated, rating, opponent, lead, k
