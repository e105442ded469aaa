"""Carrying out a plan, as one action."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from operator import attrgetter
from typing import Any

import numpy as np

from elo_desk.base.columns import all_alike
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.game_rows import RATED, SEATS
from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import (
    Event,
    Fingerprint,
    Game,
    Handicap,
    Kind,
    Membership,
    Player,
    Start,
)
from elo_desk.club.core.action import Action, Columns
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.players import set_starts
from elo_desk.club.importing.cells import is_uuid
from elo_desk.club.importing.entries import Details, GameEntry, RosterEntry, Skip
from elo_desk.club.importing.game_rows import read_games
from elo_desk.club.importing.handicaps import handicap_key
from elo_desk.club.importing.known_games import digest, mirror_digest
from elo_desk.club.importing.people import Person
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.results import GameResult
from elo_desk.club.importing.wording import problem_list
from elo_desk.store import reading

_NEGLIGIBLE = 1e-6
_ROSTER_FIELDS = ("reading", "number", "group", "birth_year", "note", "unlisted")


def check(plan: Plan) -> None:
    """Refuses a plan that cannot be carried out."""
    if plan.question:
        raise plan.question
    if plan.open_problems:
        raise Refusal(problem_list(plan), "skip_bad")


def apply_plan(club: Club, plan: Plan) -> Outcome:
    check(plan)

    def work(action: Action) -> None:
        if action.contents is not plan.ratings.contents:
            raise Outdated
        ids = _add_players(action, plan)
        if plan.layout.roster:
            _apply_roster(action, plan, ids)
        else:
            _apply_games(action, plan, ids)

    title = tr_later("Import players") if plan.layout.roster else tr_later("Import games")
    changes = bool(plan.games or plan.corrections or plan.players)
    return club.act(title, work, risky=changes and bool(plan.ratings.contents.players))


def _add_players(action: Action, plan: Plan) -> dict[Person | None, int]:
    """The id of everyone in the plan."""
    listed = {entry.person: entry.player for entry in plan.players}
    numbers = {name_key(player.number) for player in action.contents.players.values()}
    uuids, new = set(), []
    for person in plan.newcomers:
        number = "" if name_key(person.number) in numbers else person.number
        uuid = "" if person.uuid in uuids else person.uuid
        numbers.add(name_key(number))
        uuids.add(uuid)
        new.append(listed.get(person) or Player(0, person.name, number=number, uuid=uuid))
    added = {person: p.id for person, p in zip(plan.newcomers, action.add_all(new), strict=True)}
    ids: dict[Person | None, int] = {
        person: who if isinstance(who, int) else added[who]
        for person, who in plan.who.items()
        if isinstance(who, int) or who in added
    }
    # An accepted spelling stays, as after a merge, so that the next import knows it.
    respelt = (p for p, _ in plan.misspellings if plan.who[p] is not p and p in ids)
    action.add_all([Player(0, person.name, merged_into=ids[person]) for person in respelt])
    return ids


def _apply_games(action: Action, plan: Plan, ids: Mapping[Person | None, int]) -> None:
    ladder = plan.ratings.ladder.id
    columns = {**_as_played(plan.games, ids), **_surroundings(action, plan)}
    added = action.add_columns(Game, len(plan.games), columns)
    _correct(action, plan.corrections, ids)
    _leave_fingerprints(action, plan, added)
    seeded = (person for person in plan.newcomers if person.seed)
    set_starts(action, [Start(0, ladder, ids[p], p.seed and p.seed[1]) for p in seeded])
    if plan.choices.ratings_include_games and added:
        day = added[-1].day
        played = Counter(p for game in added if game.kind is Kind.RATED for p in game.players)
        starts = [s for p, s in plan.ratings.starts.items() if p in played and s.rating is not None]
        set_starts(action, [_less_games(start, played) for start in starts])
        targets = {s.player: plan.ratings.standing(s.player, day).rating for s in starts}
        _land_on(action, ladder, day, targets)


def _as_played(entries: list[GameEntry], ids: Mapping[Person | None, int]) -> Columns:
    """All that a correction takes from a row."""
    outcomes, details = _column(entries, "outcome"), _column(entries, "details")
    return {
        "day": _column(entries, "day"),
        **{field: _column(outcomes, field) for field in GameResult._fields},
        **{field: _column(details, field) for field in ("amount", "sides_known")},
        **{seat: _column(entries, seat, ids) for seat in ("a", "b")},
        "more_players": [
            ((ids[d.partner_a],), (ids[d.partner_b],)) if d.partner_a else () for d in details
        ],
    }


def _surroundings(action: Action, plan: Plan) -> Columns:
    details = _column(plan.games, "details")
    distinct = list(dict(zip(map(id, details), details, strict=True)).values())
    return {
        "ladder": [plan.ratings.ladder.id] * len(details),
        "event": _column(details, "event", _event_ids(action, plan, distinct)),
        "round": _column(details, "round"),
        "handicap": _column(details, "handicap", _handicap_ids(action, plan, distinct)),
        "handicap_to_b": [bool(each.handicap) and each.handicap_to_b for each in details],
        "note": _column(details, "note"),
        "uuid": _free_uuids(plan, _column(plan.games, "label")),
    }


def _column(rows: Sequence[Any], field: str, ids: Mapping[Any, int] | None = None) -> list[Any]:
    if len(rows) > 1 and all_alike(rows):
        return _column(rows[:1], field, ids) * len(rows)  # most files give no details
    values = map(attrgetter(field), rows)
    return list(values if ids is None else map(ids.get, values))


def _free_uuids(plan: Plan, labels: list[str]) -> list[str]:
    """A row's own, unless a game or an earlier row has it."""
    free = {label for label in set(labels) if is_uuid(label) and label not in plan.known.by_uuid}
    uuids = [""] * len(labels)
    for at, label in enumerate(labels if free else ()):
        if label in free:
            free.remove(label)
            uuids[at] = label
    return uuids


def _correct(
    action: Action, corrections: list[tuple[GameEntry, int]], ids: Mapping[Person | None, int]
) -> None:
    played = _as_played([entry for entry, _ in corrections], ids)
    before, after = reading.by_ids(action.file, Game, [game for _, game in corrections]), []
    for at, old in enumerate(before):
        game = old._replace(**{field: column[at] for field, column in played.items()})
        place = old.place if game.day == old.day else 0
        board = old.board if game.players == old.players else None
        after.append(game._replace(place=place, board=board))
    action.update_all(before, after)


def _leave_fingerprints(action: Action, plan: Plan, added: list[Game]) -> None:
    others = [*plan.corrections, *plan.matched]
    entries = plan.games + [entry for entry, _ in others]
    games = _column(added, "id") + [game for _, game in others]
    for entry, game in _before_edits(plan, zip(entries, games, strict=True)):
        entries.append(entry)
        games.append(game)
    digests, labels = list(map(digest, entries)), _column(entries, "label")
    if plan.skipped[Skip.MIRROR]:
        digests += map(mirror_digest, entries)
        games, labels = games * 2, labels + [""] * len(labels)
    ladders = [plan.ratings.ladder.id] * len(games)
    columns: Columns = {"ladder": ladders, "digest": digests, "game": games, "label": labels}
    action.add_columns(Fingerprint, len(games), columns)


def _before_edits(plan: Plan, rows: Iterable[tuple[GameEntry, int]]) -> list[tuple[GameEntry, int]]:
    """The file still has a row as it was before the preview's edits, and will bring it again."""
    if not plan.choices.edits:
        return []
    try:
        entries = read_games(plan.sheet, plan.layout, replace(plan.choices, edits={})).entries
    except Refusal:
        return []
    in_file = {entry.row: entry for entry in entries}
    return [
        (in_file[entry.row], game)
        for entry, game in rows
        if digest(in_file.get(entry.row, entry)) != digest(entry)
    ]


def _event_ids(action: Action, plan: Plan, details: list[Details]) -> dict[str, int]:
    keys = {name: name_key(name) for name in dict.fromkeys(d.event for d in details) if name}
    ids = {name_key(event.name): event.id for event in plan.ratings.events}
    new: dict[str, Event] = {}
    for name, key in keys.items():
        if key not in ids:
            new.setdefault(key, Event(0, plan.ratings.ladder.id, name))
    ids |= {name_key(event.name): event.id for event in action.add_all(list(new.values()))}
    return {name: ids[key] for name, key in keys.items()}


def _handicap_ids(action: Action, plan: Plan, details: list[Details]) -> dict[str, int]:
    """One that the ladder has keeps the ladder's points."""
    ids = {handicap_key(handicap.name): handicap.id for handicap in plan.ratings.handicaps}
    points = {each.handicap: each.handicap_points for each in details if each.handicap}
    for name, worth in points.items():
        if handicap_key(name) not in ids:
            ids[handicap_key(name)] = action.add(
                Handicap(0, plan.ratings.ladder.id, name, worth or 0)
            ).id
    return {name: ids[handicap_key(name)] for name in points}


def _apply_roster(action: Action, plan: Plan, ids: Mapping[Person | None, int]) -> None:
    ratings, ladder = plan.ratings, plan.ratings.ladder.id
    old = {entry: ratings.contents.players.get(ids[entry.person]) for entry in plan.players}
    known = {entry: player for entry, player in old.items() if player}
    action.update_all(
        list(known.values()), [_updated(p, entry, plan) for entry, p in known.items()]
    )
    starts = [_start(ratings, ids[entry.person], entry) for entry in plan.players]
    if not (plan.choices.ratings_include_games and ratings.last_day):
        set_starts(action, starts)
        return
    day = plan.choices.day or ratings.last_day
    games = ratings.games[: ratings.positions_on(day).stop]
    games = games[games["kind"] == RATED]
    played = Counter(np.concatenate([games[seat] for seat in SEATS]).tolist())
    rows = list(zip(plan.players, starts, strict=True))
    set_starts(action, [_less_games(s, played) if e.previous_games else s for e, s in rows])
    _land_on(action, ladder, day, {s.player: e.rating for e, s in rows if played[s.player]})


def _updated(player: Player, entry: RosterEntry, plan: Plan) -> Player:
    """An empty cell changes nothing."""
    if player.membership is Membership.ANONYMIZED:
        return player
    listed = entry.player
    fields = {field: getattr(listed, field) or getattr(player, field) for field in _ROSTER_FIELDS}
    # Anonymizing erases far more than a roster can, so it counts only where the name is gone.
    erased = listed.membership is not Membership.ANONYMIZED or listed.name == player.name
    if "membership" in plan.layout.roles and erased:
        fields["membership"] = listed.membership
    return player._replace(**fields)


def _start(ratings: Ratings, player: int, entry: RosterEntry) -> Start:
    start = ratings.starts.get(player, Start(0, ratings.ladder.id, player))
    given = {field: getattr(entry, field) for field in ("rating", "deviation", "previous_games")}
    return start._replace(**{field: value for field, value in given.items() if value is not None})


def _less_games(start: Start, played: Counter[int]) -> Start:
    return start._replace(previous_games=max(start.previous_games - played[start.player], 0))


def _land_on(action: Action, ladder: int, day: date, targets: Mapping[int, float | None]) -> None:
    """The games stay rated, so that the charts have them; an adjustment cancels their sum."""
    ratings, adjustments = Ratings(action.contents, ladder), []
    note = tr("To match the imported rating, which already includes the games so far")
    for player, target in targets.items():
        rating = ratings.standing(player, day).rating
        if target is not None and rating is None:
            message = tr(
                "Under these rules the games leave {name} unrated, so the rating cannot be kept.",
                name=ratings.name(player),
            )
            raise Refusal(message)
        if target is not None and rating is not None and abs(target - rating) > _NEGLIGIBLE:
            adjustment = Game(0, ladder, day, player, None, 0.0, kind=Kind.ADJUSTMENT)
            adjustments.append(adjustment._replace(amount=target - rating, note=note))
    action.add_all(adjustments)
