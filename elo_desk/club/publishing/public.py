"""A ladder as outsiders may see it: names, ratings and results, less whoever is left off."""

from collections.abc import Collection
from datetime import date
from typing import Any

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Membership, Player, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.anonymizing import name_pattern
from elo_desk.club.reports.standings import Row, standings


class Public:
    """`ratings` has the same figures as the club's own, but its roster holds nothing private.

    So no table, explanation or sheet that is made from it can let a private detail out.
    """

    def __init__(
        self, ratings: Ratings, leave_off: Collection[int] = (), made_for: int | None = None
    ) -> None:
        """`leave_off` adds to the members who always are. The one it is `made_for` never is."""
        self._private, self.title = ratings, title_of(ratings)
        people = ratings.roster.people
        left_off = {p.id for p in people if p.unlisted or p.id in leave_off} - {made_for}
        self.leaves_some_off = bool(left_off)
        erased = {p.id for p in people if p.membership is Membership.ANONYMIZED}
        self.shown = {p.id for p in people} - left_off - erased
        contents = _without_details(ratings.contents, left_off)
        self.ratings = Ratings(contents, ratings.ladder.id, ratings).under(ratings.terms)

    def standings(self, as_of: date | None = None, group: str | None = None) -> list[Row]:
        """Everyone keeps the rank that they have in the club, so the list may have gaps."""
        players, name = self.ratings.roster.players, self.ratings.name
        return [
            row._replace(player=players[row.player.id], name=name(row.player.id))
            for row in standings(self._private, as_of, group)
            if row.player.id in self.shown
        ]


def title_of(ratings: Ratings) -> str:
    """The club, and the ladder if there are several."""
    contents = ratings.contents
    several = len(contents.open_ladders()) > 1 or ratings.ladder.archived
    return f"{contents.name} · {ratings.ladder.name}" if several else contents.name


def set_left_off(club: Club, changes: dict[int, bool]) -> Outcome:
    """By player: whether they are left off from now on."""

    def work(action: Action) -> None:
        players = [player for player in action.contents.roster.people if player.id in changes]
        action.update_all(players, [p._replace(unlisted=changes[p.id]) for p in players])

    return club.act(tr_later("Change who is left off"), work)


def _without_details(contents: Contents, left_off: Collection[int]) -> Contents:
    alias, survivor = tr("Unnamed member"), contents.roster.survivor
    players = list(contents.players.values())
    hidden = {player.id: player.name for player in players if survivor(player.id) in left_off}
    public = [
        Player(
            player.id,
            alias if player.id in hidden else player.name,
            membership=player.membership,
            merged_into=player.merged_into,
        )
        for player in players
    ]
    steps = [Step(players, public)]
    if hidden:
        # An event may be called after someone: "Simul by Ann Lee".
        mentions = name_pattern(hidden.values())
        tables: list[Any] = [contents.events, contents.seasons]
        for records in (list(table.values()) for table in tables):
            names = (mentions.sub(lambda _: alias, record.name) for record in records)
            steps.append(
                Step(records, [r._replace(name=n) for r, n in zip(records, names, strict=True)])
            )
    for step in steps:
        if step.after:
            contents = contents.after(step)
    return contents
