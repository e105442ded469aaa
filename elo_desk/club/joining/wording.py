"""What a join brings and what it asks, in the club's own words."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from elo_desk.base.language import date_text, labelled, list_text, short_list_text, tr, trn
from elo_desk.base.records import (
    Event,
    Fingerprint,
    Fixture,
    Game,
    Ladder,
    Player,
    R,
    Rank,
    Record,
    RuleSet,
    Stage,
    Team,
)
from elo_desk.club.core.contents import Contents
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.lookup import paired_events
from elo_desk.club.events.objections import objection_text, objections
from elo_desk.club.events.state import EventState
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.join import Joined
from elo_desk.club.joining.questions import Question, Topic, Version
from elo_desk.club.joining.tables import KINDS
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.changes import FIELD_LABELS, record_text, value_text
from elo_desk.rating.rules import Rules

_MOST_LISTED = 4


def summary(joined: Joined) -> str:
    """Say what the join brings, such as "14 games and 2 players from 10 March; 1 correction"."""
    parts = list(_parts(joined.draft, joined.has_erased)) if joined.draft else []
    if not parts and joined.draft and _differs(joined.draft, *set(KINDS) - {Fingerprint}):
        parts = [tr("small changes")]
    if not parts and joined.draft and joined.questions:
        parts = [tr("the copies differ only where they conflict")]
    text = tr("; ").join(parts)
    return text[:1].upper() + text[1:] or tr("The other copy has nothing that this one lacks.")


def _parts(draft: Draft, has_erased: bool) -> Iterator[str]:
    if additions := _additions(draft):
        yield additions
    yield from _changes_to_games(draft)
    yield from _changes_to_players(draft)
    if has_erased and any(player.is_anonymized for player in draft.rows[Player].values()):
        yield tr("someone anonymized")
    if _differs(draft, Event, Fixture, Team):
        yield tr("events")
    if _differs(draft, RuleSet, Ladder):
        yield tr("ladders and rules")
    if _differs(draft, Rank):
        yield tr("ranks")


def _changes_to_games(draft: Draft) -> Iterator[str]:
    if n := sum(_is_corrected(draft, old, new) for old, new in _changed(draft, Game)):
        yield trn("{n} correction", "{n} corrections", n)
    if n := sum(_was_deleted(draft, game) for game in draft.mine.rows[Game]):
        yield trn("{n} game deleted", "{n} games deleted", n)
    if n := sum(isinstance(row, Game) for row in draft.counted_once):
        yield trn(
            "{n} game in both copies, counted once", "{n} games in both copies, counted once", n
        )


def _changes_to_players(draft: Draft) -> Iterator[str]:
    changed = _changed(draft, Player)
    added_twice = {row.id for row in draft.counted_once if isinstance(row, Player)}
    merges = [new.merged_into for old, new in changed if new.merged_into and not old.merged_into]
    if n := sum(into not in added_twice for into in merges):
        yield trn("{n} merge of players", "{n} merges of players", n)
    if n := sum(new.merged_into == old.merged_into for old, new in changed):
        yield trn("{n} player edited", "{n} players edited", n)


def remarks(joined: Joined) -> list[str]:
    """Say what was settled without asking, and whose ratings move."""
    if not (draft := joined.draft):
        return []
    contents, found = _knowing_everyone(joined), []
    if names := [row.name for row in draft.counted_once if isinstance(row, Player)]:
        found.append(
            tr("Added in both copies, and taken for one person: {names}.", names=_few(names))
        )
    if names := list(filter(None, (record_text(contents, row) for row in draft.revived))):
        found.append(
            tr("Deleted in one copy, but kept as the other uses it: {names}.", names=_few(names))
        )
    found += _misfits(joined)
    if joined.has_erased:
        found.append(
            tr("Whoever was anonymized there is anonymized here. Undo cannot take that back.")
        )
    for ladder in joined.outcome.after.values():
        if moves := joined.outcome.moved(ladder.ladder.id):
            moved = descriptions.moves_text(ladder.name, moves, 8)
            heading = ladder.ladder.name if len(joined.outcome.after) > 1 else tr("Ratings")
            found.append(labelled(heading, moved))
    return found


def _misfits(joined: Joined) -> list[str]:
    """Name the games that an event cannot take now that it has both copies' changes."""
    found, draft = [], joined.draft
    assert draft
    changed = (row for kind in (Game, Team, Stage) for row in draft.rows[kind].values())
    events = {getattr(row, "event", None) for row in changed if draft.differed(row)}
    for ratings in joined.outcome.after.values():
        for event in (event for event in paired_events(ratings) if event.id in events):
            state = EventState(ratings, event.id)
            games = state.games_at(state.positions)
            found += [objection_text(state, *each) for each in objections(state, games)]
            found += contradictions(ratings, event.id) if state.teams.records else []
    return found


def _was_deleted(draft: Draft, game: int) -> bool:
    """Tell whether a person deleted the game in the other copy, and not a join as a duplicate."""
    touch = draft.theirs.news.touches[Game].get(game)
    return game not in draft.rows[Game] and touch is not None and not touch.was_fitted


def _changed(draft: Draft, kind: type[R]) -> list[tuple[R, R]]:
    rows = draft.rows[kind]
    return [(old, rows[n]) for n, old in draft.mine.rows[kind].items() if rows.get(n, old) != old]


def _differs(draft: Draft, *kinds: type[Record]) -> bool:
    return any(draft.rows[kind] != draft.mine.rows[kind] for kind in kinds)


def _is_corrected(draft: Draft, old: Game, new: Game) -> bool:
    unmoved = draft.as_merged(old)._replace(place=new.place, fixture=new.fixture)
    return unmoved != new and new.id in draft.theirs.news.touches[Game]


def _additions(draft: Draft) -> str:
    games = [game for game in draft.one_sided(Game)[1] if game.b]
    players = [player for player in draft.one_sided(Player)[1] if not player.merged_into]
    counts = [descriptions.games_text(len(games))] if games else []
    counts += [descriptions.players_text(len(players))] if players else []
    what = (
        tr("{one} and {other}", one=counts[0], other=counts[1]) if counts[1:] else "".join(counts)
    )
    days = [date_text(day) for day in sorted({game.day for game in games})]
    if len(days) > 1:
        return tr("{what} from {first} to {last}", what=what, first=days[0], last=days[-1])
    return tr("{what} from {date}", what=what, date=days[0]) if days else what


def _few(texts: Sequence[str]) -> str:
    return short_list_text(texts, _MOST_LISTED)


def _knowing_everyone(joined: Joined) -> Contents:
    """Return the joined club plus the rows that went, which a rejected version may mention."""
    assert joined.draft
    mine, theirs = joined.draft.mine.rows, joined.draft.theirs.rows
    after = next(iter(joined.outcome.after.values())).contents
    tables = {kind: {**theirs[kind], **mine[kind], **rows} for kind, rows in after.tables.items()}
    return after.with_tables(tables, after.sparse)


class Worded(NamedTuple):
    """A question with two versions to choose from, as shown."""

    about: str
    mine: str
    theirs: str
    mine_made: str  # when
    theirs_made: str


class Newcomer(NamedTuple):
    player: Player
    games: str  # the first few, by which the organizer may know them


class WhoIsIt(NamedTuple):
    """The question which of the other copy's newcomers someone anonymized is, as shown."""

    about: str
    anonymized: Newcomer
    candidates: list[Newcomer]


def worded(joined: Joined) -> list[Worded | WhoIsIt]:
    """Word each of the join's questions, in their order."""
    if not (joined.draft and joined.questions):
        return []
    contents = _knowing_everyone(joined)
    return [
        _who_is_it(contents, joined.draft, question)
        if question.topic is Topic.ANONYMIZED
        else _question(contents, question)
        for question in joined.questions
    ]


def _who_is_it(contents: Contents, draft: Draft, question: Question) -> WhoIsIt:
    (person,) = question.mine.records or question.theirs.records
    assert isinstance(person, Player)
    if question.mine.records:
        about = tr(
            "“{name}” was anonymized here. Did the other copy add them too?", name=person.name
        )
    else:
        about = tr(
            "“{name}” was anonymized in the other copy. Were they added here too?", name=person.name
        )

    def newcomer(player: Player) -> Newcomer:
        def name(row: int) -> str:
            return player.name if row == player.id else contents.roster.name(row)

        games = (draft.theirs.rows[Game] | draft.mine.rows[Game]).values()
        own = sorted((g for g in games if player.id in g.players), key=lambda g: (g.day, g.place))
        texts = [f"{date_text(game.day)}, {descriptions.game_text(name, game)}" for game in own[:2]]
        return Newcomer(player, tr("; ").join([*texts, *(["…"] if own[2:] else [])]))

    return WhoIsIt(about, newcomer(person), list(map(newcomer, question.candidates)))


def _question(contents: Contents, conflict: Question) -> Worded:
    if conflict.topic is Topic.NAME_PART:
        about = tr("Does “{text}” mean the member who is anonymized?", text=conflict.mine.text)
        return Worded(about, conflict.mine.text, conflict.theirs.text, "", "")
    versions, row = (conflict.mine, conflict.theirs), conflict.records[0]
    if {type(version.records[0]) for version in versions if version.records} == {Player, Game}:
        about = tr("One person, or two who played each other?")
    elif isinstance(row, Fixture) and set(conflict.fields) <= {"slots"}:
        event = record_text(contents, contents.stages[row.stage])
        about = list_text([event, tr("Round {number}", number=row.round)])
    elif isinstance(row, Game):
        sides = descriptions.sides_text(contents.roster.name, row.teams)
        about = f"{date_text(row.day)}, {sides}"
    else:
        about = record_text(contents, row) or tr("Settings")
    mine, theirs = (_version(contents, conflict, version) for version in versions)
    return Worded(about, mine, theirs, _time(conflict.mine.at), _time(conflict.theirs.at))


def _version(contents: Contents, conflict: Question, version: Version) -> str:
    if not version.records:
        return tr("Deleted")
    row = version.records[0]
    if isinstance(row, RuleSet):
        return _rules(conflict, row)
    if isinstance(row, Player) and row.merged_into and set(conflict.fields) <= {"merged_into"}:
        kept = contents.players[row.merged_into].name
        return tr("{name} merged into {kept}", name=row.name, kept=kept)
    if isinstance(row, Game) and (not conflict.fields or {"a", "b", "result"} & {*conflict.fields}):
        return tr(", then ").join(
            _game(contents, g) for g in version.records if isinstance(g, Game)
        )
    if not conflict.fields or "slots" in conflict.fields:
        return _few([record_text(contents, each) or tr("Kept") for each in version.records])
    return _differing_fields(contents, conflict, row)


def _differing_fields(contents: Contents, conflict: Question, row: Record) -> str:
    both = conflict.records
    differing = [
        n for n in conflict.fields if not both[1:] or getattr(both[0], n) != getattr(both[1], n)
    ]
    labels = (labelled(tr(FIELD_LABELS[n]), "") if n in FIELD_LABELS else "" for n in differing)
    values = (_value(contents, row, name) or "–" for name in differing)
    return list_text(map(str.__add__, labels, values))


def _game(contents: Contents, game: Game) -> str:
    return f"{descriptions.game_text(contents.roster.name, game)} {game.sets}".strip()


def _value(contents: Contents, row: Record, field: str) -> str:
    if isinstance(row, Game) and field == "fixture":
        fixture = contents.fixtures.get(row.fixture or 0)
        return tr("Game {number}", number=fixture.number) if fixture else ""
    return value_text(contents, row, field)


def _rules(conflict: Question, row: RuleSet) -> str:
    rules = Rules(row.system, row.settings)
    others = [each for each in conflict.records if isinstance(each, RuleSet) and each != row]
    if any(other.system != row.system for other in others):
        return tr(rules.system.label)
    return list_text(
        labelled(tr(setting.label), row.settings.get(setting.key, ""))
        for setting in rules.system.settings
        if any(other.settings.get(setting.key) != row.settings.get(setting.key) for other in others)
    )


def _time(at: str) -> str:
    local = datetime.fromisoformat(at).astimezone() if at else None
    return f"{date_text(local.date())} {local:%H:%M}" if local else ""
