"""A ladder as outsiders may see it: names, ratings and results, less whoever is left off."""

import copy
import re
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cache
from typing import Any, Self

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import KeptRating, Option, Player
from elo_desk.base.records.fields import converter, fields_of
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.roster import Roster
from elo_desk.club.files.other_copies import check_before_showing
from elo_desk.club.publishing.left_off import LeftOffNames, left_off_people
from elo_desk.club.reports.descriptions import title_of
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.standings import Row, standings

_KEYWORD_FIELDS = ("system", "sport", "key", "pairing")
_KEYWORD = re.compile("[a-z0-9_]*")


class Public:
    """A ladder whose `ratings` have the club's own figures, but hold nothing private.

    So no table, explanation or printout that is made from it can let a private detail out.
    """

    def __init__(
        self,
        ratings: Ratings,
        leave_off: Collection[int] = (),
        made_for: int | None = None,
        everyone: bool = False,
    ) -> None:
        """Leave off those who always are and `leave_off`, but not the one it is `made_for`.

        With `everyone`, nobody is left off.
        """
        people = ratings.roster.people
        left_off = left_off_people(ratings.contents, leave_off) - {made_for}
        if everyone:
            left_off.clear()
        else:
            check_before_showing(ratings.contents.file)
        self.leaves_some_off = bool(left_off)
        erased = {p.id for p in people if p.is_anonymized}
        self.shown = {p.id for p in people} - left_off - erased
        self.contents = _without_details(ratings.contents, left_off)
        self.contents.original = ratings.contents  # which only ever decides an order
        self._show(ratings)

    def beside(self, ratings: Ratings) -> Self:
        """Return the public view of another ladder of the same club at the same moment."""
        other = copy.copy(self)
        other._show(ratings)
        return other

    def standings(self, as_of: date | None = None, only: Filter | None = None) -> list[Row]:
        """List those who are shown. They keep their ranks in the club, so there may be gaps."""
        players, name = self.ratings.roster.players, self.ratings.name
        return [
            row._replace(player=players[row.player.id], name=name(row.player.id))
            for row in standings(self._private, as_of, only)
            if row.player.id in self.shown
        ]

    def _show(self, ratings: Ratings) -> None:
        _ = ratings.replay  # once, for both
        # A copy, whose working states no other thread is using.
        self._private = ratings.under(ratings.terms)
        self.ratings = Ratings(self.contents, ratings.ladder.id, ratings).under(ratings.terms)
        self.title = title_of(self.ratings)


def set_left_off(
    club: Club, players: Mapping[int, bool], ladders: Mapping[int, bool] | None = None
) -> Outcome:
    """Store whether each of these players and ladders, given by id, is left off from now on."""

    def work(action: Action) -> None:
        tables: list[Any] = [action.contents.players, action.contents.ladders]
        for table, changes in zip(tables, (players, ladders or {}), strict=True):
            before = [table[number] for number in changes if number in table]
            action.update_all(before, [r._replace(unlisted=changes[r.id]) for r in before])

    return club.act(tr_later("Change who is left off"), work)


def _without_details(contents: Contents, left_off: Collection[int]) -> Contents:
    alias = tr("Unnamed member")
    hidden = {player for person in left_off for player in contents.roster.ids_of(person)}
    tables, sparse = dict(contents.tables), {**contents.sparse, "note": {}}
    # What may be shown is listed, so that a new detail of a player is private from the start.
    tables[Player] = {
        p.id: Player(
            p.id,
            alias if p.id in hidden else p.name,
            membership=p.membership,
            merged_into=p.merged_into,
        )
        for p in contents.players.values()
    }
    tables[KeptRating] = {}
    if left_off:  # anything may be called after someone: "Simul by Ann Lee"
        names, roster = LeftOffNames(contents, left_off), Roster(tables[Player])
        # Each has their own alias, so that two teams that are called after their captains stay two.
        unnamed = cache(lambda text: names.reworded(text, roster.name))
        tables = {kind: _reworded(kind, own, unnamed) for kind, own in tables.items()}
        sparse["round_name"] = {game: unnamed(t) for game, t in sparse["round_name"].items()}
    return contents.with_tables(tables, sparse)


def _reworded(
    kind: Any, table: Mapping[int, Any], reword: Callable[[str], str]
) -> Mapping[int, Any]:
    """Apply `reword` to every text of a table that a user may have typed, in whichever field."""
    if kind is Player:
        return table
    if kind is Option:
        names = {n: o._replace(value=reword(o.value)) for n, o in table.items() if o.key == "name"}
        return {**table, **names}

    def in_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
        typed = (k for k, v in settings.items() if type(v) is str and not _KEYWORD.fullmatch(v))
        return {**settings, **{key: reword(settings[key]) for key in typed}}

    changes = {
        name: converter(field, lambda leaf: reword if leaf.hint is str else None)
        for name, field in fields_of(kind).items()
        if name not in _KEYWORD_FIELDS
    }
    if "settings" in changes:
        changes["settings"] = in_settings
    return {
        number: record._replace(**{n: c(getattr(record, n)) for n, c in changes.items() if c})
        for number, record in table.items()
    }
