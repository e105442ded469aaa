"""Replays games onto monthly lists."""

import copy
from math import nan
from typing import Self

from elo_desk.base.document import Document
from elo_desk.base.language import tr
from elo_desk.base.numbers import whole
from elo_desk.rating.periods import month_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Standing, Values
from elo_desk.rating.seats import floats
from elo_desk.rating.systems.fide import regulations, wording
from elo_desk.rating.systems.fide.account import Account, Listing, Pool, Seat

_COLUMNS = ["day", "a", "b", "event", "score", "handicap"]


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
        self._accounts[player] = Account((listing,), newcomer.birth_year)

    def play(self, games: Games) -> Moves:
        figures: list[float] = []
        for game in games[_COLUMNS].tolist():
            for before, after, rating, _, _, expected, k in self._play(*game):
                figures += (
                    nan if expected is None else expected / 100,
                    nan if k is None else regulations.capped_k(k, after.tally.games),
                    before.running_total(),
                    after.running_total(),
                    after.listings[0].rating is None,
                    nan if rating is None else rating,
                )
        table = floats(figures).reshape(-1, 6).T
        return Moves(table[0], table[1], table[2], table[3], table[4] > 0, frozen=table[5])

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

    def explain(self, game: Games, names: Names) -> Document:
        day, a, b, event, score, handicap = game[_COLUMNS].item()
        seats = self.copy()._play(day, a, b, event, score, handicap)
        return wording.explanation(
            seats, (names(a), names(b)), score, whole(handicap), self._list_month(day, event)
        )

    def _list_month(self, day: int, event: int) -> int:
        """An event keeps the list of its first day, unless it goes on for over 30 days."""
        start = self._event_starts.get(event, day)
        return month_of(start if day - start <= regulations.LONGEST_EVENT_DAYS else day)

    def _play(
        self, day: int, a: int, b: int, event: int, score: float, handicap: float
    ) -> tuple[Seat, Seat]:
        if event:
            self._event_starts.setdefault(event, day)
        month, list_month = month_of(day), self._list_month(day, event)
        first, second = self._accounts[a].as_of(month), self._accounts[b].as_of(month)
        occasion = event or -day  # a day's games outside any event count as one event
        points, edge = round(100 * score), whole(handicap)
        seat_a = self._rate(first, second, points, edge, month, list_month, occasion)
        seat_b = self._rate(second, first, 100 - points, -edge, month, list_month, occasion)
        self._accounts[a], self._accounts[b] = seat_a.after, seat_b.after
        return seat_a, seat_b

    def _rate(
        self,
        own: Account,
        other: Account,
        score: int,
        edge: int,
        month: int,
        list_month: int,
        occasion: int,
    ) -> Seat:
        listings, birth_year, _, _, tally, pool = own
        listing, year = own.listing_in(list_month), list_month // 12
        if listing.rating is None or listings[0].rating is None:
            listing, year = listings[0], month // 12  # 8.2.4: first listed during the event
        rating, opponent = listing.rating, other.listing_in(list_month).rating
        if opponent is None:
            return Seat(own, own, rating)
        lead = expected = k = None
        if rating is None:
            pool = (pool or Pool(occasion, {})).plus(month, occasion, opponent - edge, score)
        else:
            lead = regulations.counted_lead(rating, opponent - edge, self._uncapped_from)
            expected = regulations.expected_hundredths(lead)
            age = None if birth_year is None else year - birth_year
            k = regulations.k_factor(listing.peak, listing.games, age)
            tally = tally.plus(k, score - expected)
        after = Account(listings, birth_year, month, self._lowest, tally, pool)
        return Seat(own, after, rating, opponent, lead, expected, k)
