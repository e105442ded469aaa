"""Storing the people of an import, and what a roster says of them."""

from collections.abc import Mapping

from elo_desk.base.names import name_key
from elo_desk.base.ranks import parse_rank
from elo_desk.base.records import Player, Start
from elo_desk.base.sports import sport_of
from elo_desk.club.core.action import Action
from elo_desk.club.edits.players import set_starts
from elo_desk.club.edits.ranks import set_ranks
from elo_desk.club.importing import fitted_starts
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheets.entries import RosterEntry
from elo_desk.formats.sheets.people import Person

Ids = Mapping[Person, int]

_LISTED_FIELDS = (
    *("reading", "number", "group", "birth_year", "birth_date", "note", "unlisted"),
    *("federation_id", "official_rating", "federation", "title", "sex"),
    *("national_id", "national_rating"),
)


def add_players(action: Action, plan: Plan) -> Ids:
    """Add the newcomers, update the listed players, and return the id of everyone in the plan."""
    listed = {entry.person: entry.player for entry in plan.players}
    players = action.contents.players
    numbers = {name_key(player.number) for player in players.values()}
    uuids, new = set(), []
    for person in plan.newcomers:
        number = "" if name_key(person.number) in numbers else person.number
        uuid = "" if person.uuid in uuids else person.uuid
        numbers.add(name_key(number))
        uuids.add(uuid)
        player = listed.get(person) or Player(0, person.name)
        new.append(player._replace(number=number, uuid=uuid))
    added = {person: p.id for person, p in zip(plan.newcomers, action.add_all(new), strict=True)}
    ids = {
        person: who if isinstance(who, int) else added[who]
        for person, who in plan.who.items()
        if isinstance(who, int) or who in added
    }
    known = {ids[e.person]: e for e in plan.players if ids[e.person] in players}
    before = [players[player] for player in known]
    action.update_all(before, [_updated(player, known[player.id], plan) for player in before])
    _keep_other_names(action, plan, ids)
    return ids


def _updated(player: Player, entry: RosterEntry, plan: Plan) -> Player:
    """Return the player with what the roster says of them. An empty cell changes nothing."""
    if player.is_anonymized:
        return player
    listed = entry.player if plan.layout.roster else entry.player._replace(number="")
    fields = {field: getattr(listed, field) or getattr(player, field) for field in _LISTED_FIELDS}
    if fields["birth_date"] and fields["birth_date"].year != fields["birth_year"]:
        fields["birth_date"] = None
    # Anonymizing erases far more than a roster can, so it counts only where the name is gone.
    would_keep_name = listed.is_anonymized and listed.name != player.name
    if "membership" in plan.layout.roles and not would_keep_name:
        fields["membership"] = listed.membership
    return player._replace(name=plan.new_names.get(player.id, player.name), **fields)


def _keep_other_names(action: Action, plan: Plan, ids: Ids) -> None:
    """Store nicknames and accepted misspellings as merged spellings, for later imports to find."""
    roster = action.contents.roster
    respelt = (p for p, _ in plan.misspellings if plan.who[p] is not p and p in ids)
    names = {(name_key(person.name), ids[person]): person.name for person in respelt}
    for entry in plan.players:
        player = ids[entry.person]
        if not roster.players[player].is_anonymized:
            own = (name for name in entry.person.nicknames if not roster.named(name))
            names |= {(name_key(name), player): name for name in own}
    action.add_all([Player(0, name, merged_into=player) for (_, player), name in names.items()])


def apply_ratings(action: Action, plan: Plan, ids: Ids) -> None:
    """Store a roster's ranks and ratings."""
    ratings, ladder = plan.ratings, plan.ratings.ladder
    entries = {ids[entry.person]: entry for entry in plan.players}
    if sport_of(ladder).ranks:
        levels = {player: parse_rank(entry.rank) for player, entry in entries.items()}
        # An old roster must not demote whoever has been promoted since.
        has_held = ratings.ranks.has_held
        new = {
            p: level for p, level in levels.items() if level is not None and not has_held(p, level)
        }
        set_ranks(action, ladder.id, new)
    starts = {player: _start(plan, player, entry) for player, entry in entries.items()}
    if not (plan.choices.ratings_include_games and ratings.last_day):
        set_starts(action, list(starts.values()))
        return
    day = plan.choices.day or ratings.last_day
    played = fitted_starts.played_until(ratings, day)
    targets = {p: e.rating for p, e in entries.items() if played[p] and e.rating is not None}
    for player, entry in entries.items():
        if entry.previous_games:
            earlier = max(entry.previous_games - played[player], 0)
            starts[player] = starts[player]._replace(previous_games=earlier)
    set_starts(action, list(starts.values()))
    fitted_starts.lead_up_to(action, ladder.id, day, targets)


def _start(plan: Plan, player: int, entry: RosterEntry) -> Start:
    start = plan.ratings.starts.get(player, Start(0, plan.ratings.ladder.id, player))
    given = {field: getattr(entry, field) for field in ("rating", "deviation", "previous_games")}
    return start._replace(**{field: value for field, value in given.items() if value is not None})
