"""A join's questions in the club's own words."""

from datetime import datetime
from typing import NamedTuple

from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.records import Fixture, Game, Player, Record, RuleSet
from elo_desk.club.core.contents import Contents
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.join import Joined
from elo_desk.club.joining.questions import Question, Topic, Version
from elo_desk.club.joining.wording import few, knowing_everyone
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.changes import FIELD_LABELS, record_text, value_text
from elo_desk.rating.rules import Rules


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
    contents = knowing_everyone(joined)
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
        about = f"{event}, {tr('Round {number}', number=row.round)}"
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
        return few([record_text(contents, each) or tr("Kept") for each in version.records])
    return _differing_fields(contents, conflict, row)


def _differing_fields(contents: Contents, conflict: Question, row: Record) -> str:
    both = conflict.records
    differing = [
        n for n in conflict.fields if not both[1:] or getattr(both[0], n) != getattr(both[1], n)
    ]
    labels = (f"{tr(FIELD_LABELS[n])}: " if n in FIELD_LABELS else "" for n in differing)
    values = (_value(contents, row, name) or "–" for name in differing)
    return list_text(map(str.__add__, labels, values))


def _game(contents: Contents, game: Game) -> str:
    return f"{descriptions.game_text(contents.roster.name, game)} {game.sets}".strip()


def _value(contents: Contents, row: Record, field: str) -> str:
    if isinstance(row, Game) and field == "fixture":
        fixture = contents.fixtures.get(row.fixture or 0)
        return tr("Board {number}", number=fixture.number) if fixture else ""
    return value_text(contents, row, field)


def _rules(conflict: Question, row: RuleSet) -> str:
    rules = Rules(row.system, row.settings)
    others = [each for each in conflict.records if isinstance(each, RuleSet) and each != row]
    if any(other.system != row.system for other in others):
        return tr(rules.system.label)
    return list_text(
        f"{tr(setting.label)}: {row.settings.get(setting.key, '')}"
        for setting in rules.system.settings
        if any(other.settings.get(setting.key) != row.settings.get(setting.key) for other in others)
    )


def _time(at: str) -> str:
    local = datetime.fromisoformat(at).astimezone() if at else None
    return f"{date_text(local.date())} {local:%H:%M}" if local else ""
