"""One player's place on the monthly lists, and the games that wait for the next one."""

from dataclasses import dataclass, field, replace
from math import nan
from typing import NamedTuple

from elo_desk.rating.systems.fide import regulations

# An event's games go back at most two lists before the one in force.
_LISTINGS_KEPT = 3


class Listing(NamedTuple):
    """What the lists say of a player from the month `since` on."""

    since: int
    rating: int | None
    peak: int
    games: int


class Pool(NamedTuple):
    """An unrated player's games against rated opponents (7.1.4, 8.2)."""

    first_event: int
    # (games, sum of the opponents' ratings, score in hundredths) by (month, in the first event)
    parts: dict[tuple[int, bool], tuple[int, int, int]]
    scored_in_first: bool = False

    def plus(self, month: int, event: int, opponent: int, score: int) -> "Pool":
        first = event == self.first_event
        oldest = month - regulations.POOL_MONTHS
        parts = {key: part for key, part in self.parts.items() if key[0] > oldest}
        games, ratings, scored = parts.get((month, first), (0, 0, 0))
        parts[month, first] = games + 1, ratings + opponent, scored + score
        return Pool(self.first_event, parts, self.scored_in_first or (first and score > 0))

    def totals(self, month: int) -> tuple[int, int, int]:
        """Sum the games, ratings and score, less a first event without any score (8.2.1)."""
        games = ratings = scored = 0
        oldest = month - regulations.POOL_MONTHS
        for (played, first), part in self.parts.items():
            if played > oldest and (self.scored_in_first or not first):
                games, ratings, scored = games + part[0], ratings + part[1], scored + part[2]
        return games, ratings, scored


@dataclass(slots=True)
class Account:
    """One player's lists and games. Copies of an engine share it, so copy it to change it."""

    listings: tuple[Listing, ...]  # newest first
    birth_year: int | None
    total: float  # the live rating before the month's one rounding; NaN while unrated
    pool: Pool | None = None
    month: int = 0  # of the games that no list has taken in yet; 0 if there are none
    lowest: int = 0  # the lowest rating to be listed, as the rules stood for those games
    # A rated player's games of that month. Surplus is score less expectation, in hundredths.
    games: int = 0
    surplus: dict[int, int] = field(default_factory=dict)  # by K
    change: int = 0  # in hundredths of a point

    def copy(self) -> "Account":
        month = self.pool, self.month, self.lowest, self.games, self.surplus.copy(), self.change
        return Account(self.listings, self.birth_year, self.total, *month)

    def count(self, k: int, surplus: int) -> int:
        """Add a rated player's game, and return its K within the month's cap."""
        self.games = games = self.games + 1
        self.surplus[k] = self.surplus.get(k, 0) + surplus
        if games <= regulations.UNCAPPED_GAMES:
            self.change += k * surplus
        else:
            self.change = sum(regulations.capped_k(k, games) * s for k, s in self.surplus.items())
            k = regulations.capped_k(k, games)
        self.total = (100 * (self.listings[0].rating or 0) + self.change) / 100
        return k

    def add_to_pool(self, occasion: int, opponent: int, score: int) -> None:
        """Add an unrated player's game."""
        self.pool = (self.pool or Pool(occasion, {})).plus(self.month, occasion, opponent, score)
        self.total = nan if (first := self.live()) is None else first

    def listing_in(self, month: int) -> Listing:
        for listing in self.listings:
            if listing.since <= month:
                break
        return listing

    def pooled(self, month: int) -> tuple[int, int, int]:
        return self.pool.totals(month) if self.pool else (0, 0, 0)

    def next_listing(self) -> Listing:
        """Return what the list after `month` will say if no more games are played."""
        _, rating, peak, games = self.listings[0]
        if rating is not None:
            rating += regulations.rounded_change(self.change)
            games += self.games
        elif (pooled := self.pooled(self.month))[0] >= regulations.GAMES_FOR_FIRST_RATING:
            rating = regulations.first_rating(*pooled)
            games += pooled[0] if rating >= self.lowest else 0
        if rating is None or rating < self.lowest:  # 7.2.1
            return Listing(self.month + 1, None, peak, games)
        return Listing(self.month + 1, rating, max(peak, rating), games)

    def live(self) -> int | None:
        return (self.next_listing() if self.month else self.listings[0]).rating

    def as_of(self, month: int) -> "Account":
        """Return the account in `month`, with an earlier month's games taken into their list."""
        if not 0 < self.month < month:
            return self
        listing = self.next_listing()
        listings = (listing, *self.listings[: _LISTINGS_KEPT - 1])
        if listing.rating is None:
            return Account(listings, self.birth_year, nan, self.pool)
        return Account(listings, self.birth_year, listing.rating)

    def corrected(self, points: int, month: int) -> "Account":
        """Return the account with the list in force put right by `points`."""
        _, rating, peak, games = self.listings[0]
        if rating is None:
            return self
        listing = Listing(month, rating + points, max(peak, rating + points), games)
        earlier = [each for each in self.listings if each.since < month]
        total = (100 * (rating + points) + self.change) / 100
        return replace(self.copy(), listings=(listing, *earlier[: _LISTINGS_KEPT - 1]), total=total)


class FideSeat(NamedTuple):
    """What one game did to one player."""

    before: Account
    after: Account
    rating: int | None  # as listed for this game
    opponent: int | None
    lead: int | None  # after the handicap and the 400-point rule
    k: int | None  # before the month's cap
    expected: int | None  # in hundredths
