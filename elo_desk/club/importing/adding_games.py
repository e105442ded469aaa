"""Storing the games of an import, a column at a time."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any

from elo_desk.base import progress
from elo_desk.base.columns import all_alike, column
from elo_desk.base.errors import Refusal
from elo_desk.base.handicaps import handicap_key
from elo_desk.base.limits import MAX_NAME_LENGTH
from elo_desk.base.records import Fingerprint, Game, Handicap, Kind, Start
from elo_desk.club.core.action import Action
from elo_desk.club.edits import seasons
from elo_desk.club.edits.games import event_named
from elo_desk.club.edits.players import set_starts
from elo_desk.club.importing import fitted_starts
from elo_desk.club.importing.adding_players import Ids
from elo_desk.club.importing.fingerprints import Digests, marks_of, mirrored, source_of
from elo_desk.club.importing.game_plan import shape_of
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheet import Tournament
from elo_desk.formats.sheets.cells import is_uuid
from elo_desk.formats.sheets.details import read_pull_backs
from elo_desk.formats.sheets.entries import Details, GameEntry, Skip
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.people import Team
from elo_desk.formats.sheets.results import GameResult
from elo_desk.store import queries

_AS_READ = ("sides_known", "round", "round_name", "amount", "handicap_to_b", "komi", "note")
# A correction leaves these as they are, unless its row has them.
_SURROUNDINGS = ("event", "round", "round_name", "handicap", "handicap_to_b", "komi", "note")


def add_games(action: Action, plan: Plan, ids: Ids) -> None:
    ladder = plan.ratings.ladder
    if plan.games and (shape := shape_of(plan)) is not ladder.shape:
        action.update(ladder, ladder._replace(shape=shape))
    columns = _columns(action, plan, plan.games, ids)
    if any(labels := _values(plan.games, "label")):
        columns["uuid"] = _free_uuids(plan, labels)
    added = action.add_columns(Game, len(plan.games), columns)
    _correct(action, plan, ids)
    ids_added, others = column(added, "id"), [*plan.corrections, *plan.matched]
    others += _before_edits(plan, chain(zip(plan.games, ids_added, strict=True), others))
    _leave_fingerprints(action, plan, plan.games, ids_added)
    _leave_fingerprints(action, plan, [entry for entry, _ in others], [game for _, game in others])
    seeded = (person for person in plan.newcomers if person.seed)
    set_starts(action, [Start(0, ladder.id, ids[p], p.seed and p.seed[1]) for p in seeded])
    if plan.sheet.tournament:
        _adopt(action, plan, plan.sheet.tournament, ids)
    if "pull_backs" in plan.layout.roles:
        _add_pull_backs(action, plan)
    if plan.choices.ratings_include_games and plan.games:
        _keep_ratings(action, plan, ids)


def _columns(action: Action, plan: Plan, entries: list[GameEntry], ids: Ids) -> dict[str, Any]:
    """Return the games' fields by column, less those that hold nothing but their default."""
    outcomes, details, teams = (_values(entries, name) for name in ("outcome", "details", "teams"))
    ladder = plan.ratings.ladder.id
    players = {team: tuple(map(ids.__getitem__, team)) for team in plan.teams}
    blank = Game(0, ladder, plan.choices.today, 0, 0, 0)
    firsts = {team: own[0] for team, own in players.items()}
    columns = {
        "ladder": [ladder] * len(entries),
        "day": _values(entries, "day"),
        "a": list(map(firsts.__getitem__, map(itemgetter(0), teams))),
        "b": [firsts[own[1]] if len(own) > 1 else None for own in teams],
    }

    def more_players(sides: tuple[Team, ...]) -> tuple[tuple[int, ...], ...]:
        return blank.with_teams([players[team] for team in sides]).more_players

    if any(len(team) > 1 for team in players) or max(map(len, teams), default=0) > 2:
        columns["more_players"] = list(map(more_players, teams))
    event = cache(lambda name: event_named(action, ladder, name))
    handicap = cache(lambda name, points: _handicap(action, ladder, name, points))
    by_details: dict[str, Callable[[Details], Any]] = {
        **{name: attrgetter(name) for name in _AS_READ},
        "event": lambda own: event(own.event or (plan.sheet.event if own.round else "")),
        "handicap": lambda own: handicap(own.handicap, own.handicap_points),
    }
    by_outcome = {name: attrgetter(name) for name in GameResult._fields}
    for rows, fields in ((details, by_details), (outcomes, by_outcome)):
        distinct = rows[:1] if rows and all_alike(rows) else dict.fromkeys(rows)
        for name, read in fields.items():
            if {read(each) for each in distinct} != {Game._field_defaults.get(name, ...)}:
                columns[name] = list(map(read, rows))
    return columns


def _values(entries: list[GameEntry], field: str) -> list[Any]:
    return list(map(attrgetter(field), entries))


def _handicap(action: Action, ladder: int, name: str, points: float | None) -> int | None:
    """Return the id of the ladder's handicap of that name, adding it with `points` if it is new."""
    if not name:
        return None
    own = (each for each in action.contents.handicaps.values() if each.ladder == ladder)
    found = next((each for each in own if handicap_key(each.name) == handicap_key(name)), None)
    return (found or action.add(Handicap(0, ladder, name, points or 0))).id


def _free_uuids(plan: Plan, labels: list[str]) -> list[str]:
    """Return each row's id as its game's uuid, if it is one that no game or earlier row has."""
    free = {label for label in set(labels) if is_uuid(label) and label not in plan.known.by_uuid}
    uuids = [""] * len(labels)
    for at, label in enumerate(labels if free else ()):
        if label in free:
            free.remove(label)
            uuids[at] = label
    return uuids


def _correct(action: Action, plan: Plan, ids: Ids) -> None:
    columns = _columns(action, plan, [entry for entry, _ in plan.corrections], ids)
    before, after = queries.by_ids(action.file, Game, [game for _, game in plan.corrections]), []
    for at, old in enumerate(before):
        new = Game(old.id, **{name: values[at] for name, values in columns.items()}, uuid=old.uuid)
        new = new._replace(**{n: getattr(old, n) for n in _SURROUNDINGS if not getattr(new, n)})
        stays = set(new.players) == set(old.players) and new.event == old.event
        place = old.place if new.day == old.day else 0
        after.append(new._replace(place=place, fixture=old.fixture if stays else None))
    action.update_all(before, after)


def _leave_fingerprints(
    action: Action, plan: Plan, entries: list[GameEntry], games: Sequence[int]
) -> None:
    if plan.as_written:  # a row stays known when its team's members change
        entries = [plan.as_written.get(entry, entry) for entry in entries]
    digests, prints = Digests(), array("q")
    for part in progress.in_parts(len(entries)):
        prints.extend(digests.of(entries[part]))
    columns: dict[str, Any] = {
        "ladder": [plan.ratings.ladder.id] * len(games),
        "source": [source_of(plan.sheet)] * len(games),
        "game": games,
    }
    scored = any(own.score_a is not None or own.finish for own in set(_values(entries, "outcome")))
    if scored or {"event", "round"}.intersection(plan.layout.roles):
        columns["marks"] = list(map(marks_of, entries))
    if plan.reading.skipped[Skip.MIRROR]:
        mirrors = list(map(mirrored, prints))
        action.add_columns(Fingerprint, len(games), {**columns, "digest": mirrors})
    if "id" in plan.layout.roles:
        columns["label"] = _values(entries, "label")
    action.add_columns(Fingerprint, len(games), {**columns, "digest": prints})


def _before_edits(plan: Plan, rows: Iterable[tuple[GameEntry, int]]) -> list[tuple[GameEntry, int]]:
    """Pair each row that was edited in the preview, as the file still has it, with its game.

    The unedited row needs a fingerprint too, or the next import would bring it again.
    """
    if not plan.choices.edits:
        return []
    try:
        entries = read_games(plan.sheet, plan.layout, replace(plan.choices, edits={})).entries
    except Refusal:
        return []

    def fingerprint(entry: GameEntry) -> tuple[int, int]:
        return Digests().of([entry])[0], marks_of(entry)

    edited = set(map(fingerprint, plan.reading.entries))
    in_file = {entry.row: entry for entry in entries if fingerprint(entry) not in edited}
    return [(in_file.pop(entry.row), game) for entry, game in rows if entry.row in in_file]


def _adopt(action: Action, plan: Plan, tournament: Tournament, ids: Ids) -> None:
    """Give the event of a tournament report its entrants, settings and unplayed games."""
    from elo_desk.club.events.imported_event import adopt  # slow to load, and rarely needed

    players = {entry.row: ids[entry.person] for entry in plan.players}
    event = event_named(action, plan.ratings.ladder.id, tournament.name[:MAX_NAME_LENGTH])
    if event:
        adopt(
            action,
            event,
            {player: number for number, player in players.items()},
            tournament.settings,
            tournament.details,
            [(at, players[n]) for at, n in tournament.absences if n in players],
            [
                (at, players[a], players[b])
                for at, a, b in tournament.unplayed
                if a in players and b in players
            ],
        )


def _add_pull_backs(action: Action, plan: Plan) -> None:
    """Add the seasons that an export lists, without which its ratings would come out otherwise."""
    for text in dict.fromkeys(entry.details.pull_backs for entry in plan.games):
        for season in read_pull_backs(text):
            with suppress(Refusal):  # the ladder has it already
                action.add(seasons.checked(action, season._replace(ladder=plan.ratings.ladder.id)))


def _keep_ratings(action: Action, plan: Plan, ids: Ids) -> None:
    """Refit the starting ratings, so that with the new games everyone stands where they did."""
    ratings = plan.ratings
    rated = (entry for entry in plan.games if entry.outcome.kind is Kind.RATED)
    played = Counter(ids[person] for entry in rated for person in entry.people)
    starts = [s for p, s in ratings.starts.items() if p in played and s.rating is not None]
    day = max(plan.games[-1].day, ratings.last_day or plan.games[-1].day)
    fewer = [s._replace(previous_games=max(s.previous_games - played[s.player], 0)) for s in starts]
    set_starts(action, fewer)
    everyone = (p for p, start in ratings.starts.items() if start.rating is not None)
    earlier = fitted_starts.played_until(ratings, day)
    standings = {p: ratings.standing(p, day).rating for p in everyone if played[p] or earlier[p]}
    targets = {player: rating for player, rating in standings.items() if rating is not None}
    fitted_starts.lead_up_to(action, ratings.ladder.id, day, targets)
