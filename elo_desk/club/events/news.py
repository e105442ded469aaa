"""What an action has done to an event, as the organizer would say it."""

from collections.abc import Sequence

from elo_desk.base.language import list_text, short_list_text, tr, tr_later, trn
from elo_desk.base.records import Fixture, Game, Kind, R
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import match_text, round_heading
from elo_desk.club.reports.descriptions import result_text, score_text, side_texts
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_text

_MOST_NAMED = 3

# By the title in the log, for the actions whose effect needs no names.
_SENTENCES = {
    tr_later("Arrange players"): tr_later("The players are arranged."),
    tr_later("Change handicap"): tr_later("The handicap is changed."),
    tr_later("Change tie-breaks"): tr_later("The tie-breaks are changed."),
    tr_later("Edit team"): tr_later("The team is changed."),
    tr_later("Give points"): tr_later("The points are given."),
    tr_later("Keep games as played"): tr_later("The games stand as they were played."),
    tr_later("Let the game count"): tr_later("The game counts now."),
    tr_later("Remove team"): tr_later("The team is removed."),
    tr_later("Set the date of a game"): tr_later("The game's date is saved."),
    tr_later("Set the dates of rounds"): tr_later("The dates of the rounds are saved."),
}


def news(before: EventState, after: EventState, outcome: Outcome) -> str:
    """Tell what has happened between two states of an event; "" where there is no sentence."""
    if outcome.title in _SENTENCES:
        return tr(_SENTENCES[outcome.title])
    if after.stage_number > before.stage_number:
        return tr("Cycle {number} has begun.", number=after.stage_number)
    fixtures = _changes(outcome, Fixture)
    said = (
        _results(after, outcome) or _pairings(before, after, fixtures) or _arrivals(before, after)
    )
    has_replay = any(new and not old and new.key for old, new in fixtures) and bool(before.ties)
    return " ".join(
        filter(None, [said, tr("A replay decides.") if has_replay else "", _calls(after, fixtures)])
    )


def _changes(outcome: Outcome, kind: type[R]) -> list[tuple[R | None, R | None]]:
    """Return each record of one type that was touched, as it was and as it is."""
    was: dict[int, R | None] = {}
    now: dict[int, R | None] = {}
    for step in (step for step in outcome.steps if step.table is kind):
        was = {row.id: None for row in step.after} | {row.id: row for row in step.before} | was
        now |= {row.id: None for row in step.before} | {row.id: row for row in step.after}
    return [(was[number], now[number]) for number in sorted(now)]


def _results(state: EventState, outcome: Outcome) -> str:
    games = [two for two in _changes(outcome, Game) if any(game and game.b for game in two)]
    if gone := [old for old, new in games if old and not new]:
        listed = (" – ".join(_sides(state, game)) for game in gone)
        return tr("The result is cleared: {games}.", games=short_list_text(listed, _MOST_NAMED))
    for old, new in games:
        if new and not old:
            return _result(state, new)
        if new and old and outcome.title == tr_later("Edit game"):
            was = result_text(old, state.ladder)
            return f"{_result(state, new)} {tr('The result was {result} before.', result=was)}"
    return ""


def _sides(state: EventState, game: Game) -> list[str]:
    return side_texts(state.ratings.name, game, state.ratings.contents)


def _result(state: EventState, game: Game) -> str:
    names = _sides(state, game)
    if game.kind is Kind.DOUBLE_FORFEIT:
        return tr("{one} and {other} both forfeited.", one=names[0], other=names[1])
    ranked = sorted(zip(game.sides, names, strict=True), key=lambda two: two[0].place)
    first = [name for side, name in ranked if side.place == ranked[0][0].place]
    if len(names) > 2:
        return tr("{names} came first.", names=list_text(first))
    (best, one), (worst, other) = ranked
    if game.kind is Kind.FORFEIT:
        return tr("{one} won by forfeit against {other}.", one=one, other=other)
    if best.score is None or worst.score is None:
        text = tr("{one} beat {other}.") if len(first) == 1 else tr("{one} drew with {other}.")
        return text.format(one=one, other=other)
    score = f"{score_text(best.score)}–{score_text(worst.score)}"
    if len(first) == 1:
        return tr("{one} beat {other} {score}.", one=one, other=other, score=score)
    return tr("{one} drew {score} with {other}.", one=one, other=other, score=score)


def _pairings(
    before: EventState, after: EventState, changes: Sequence[tuple[Fixture | None, Fixture | None]]
) -> str:
    if added := _matches(after, [new for old, new in changes if not old]):
        return _paired(after, added)
    if gone := _matches(before, [old for old, new in changes if not new]):
        games = [match for match in gone if not match.is_bye]
        if len(games) == 1:
            return tr("{game} is called off.", game=match_text(before, games[0]))
        return trn("{n} game is taken back.", "{n} games are taken back.", len(games))
    return _changed_pairings(after, [(old, new) for old, new in changes if old and new])


def _changed_pairings(after: EventState, changed: Sequence[tuple[Fixture, Fixture]]) -> str:
    for match in _matches(after, [new for old, new in changed if old.postponed != new.postponed]):
        text = tr("{game} is postponed.") if match.is_postponed else tr("{game} is on again.")
        return text.format(game=match_text(after, match))
    moved = _matches(after, [new for old, new in changed if old.slots != new.slots])
    if games := [match for match in moved if not match.is_bye]:
        listed = short_list_text((match_text(after, match) for match in games), _MOST_NAMED)
        return f"{tr('Now it is {games}.', games=listed)} {_resting(after, moved)}".strip()
    return _resting(after, moved)


def _matches(state: EventState, fixtures: Sequence[Fixture | None]) -> list[Match]:
    ids = {fixture.id for fixture in fixtures if fixture}
    return [match for match in state.matches if match.fixture and match.fixture.id in ids]


def _paired(state: EventState, added: Sequence[Match]) -> str:
    games = [match for match in added if not match.is_bye]
    if len({match.round for match in games}) > 1:
        return trn("The draw is made: {n} game.", "The draw is made: {n} games.", len(games))
    if len(games) > 1:
        one, many = round_heading(state, games[0]), len(games)
        said = trn("{round} is paired: {n} game.", "{round} is paired: {n} games.", many, round=one)
    else:
        said = " ".join(tr("{game} is on.", game=match_text(state, match)) for match in games)
    return f"{said} {_resting(state, added)}".strip()


def _resting(state: EventState, matches: Sequence[Match]) -> str:
    who = [state.plain_name(m.competitors[0]) for m in matches if m.is_bye and m.competitors]
    if not who:
        return ""
    if state.pacing.bye_points is not None:
        return tr("The bye goes to {names}.", names=list_text(who))
    return tr("Sitting out: {names}.", names=short_list_text(who, _MOST_NAMED))


def _arrivals(before: EventState, after: EventState) -> str:
    def names(competitors: set[int]) -> str:
        return short_list_text(map(after.plain_name, after.in_name_order(competitors)), _MOST_NAMED)

    if withdrawn := after.withdrawn - before.withdrawn:
        return tr("Withdrawn: {names}.", names=names(withdrawn))
    was, now = ({*state.here, *state.without_team} for state in (before, after))
    if len(came := now - was) == 1:
        return tr("{name} is here.", name=names(came))
    if came:
        return trn("{n} is checked in.", "{n} are checked in.", len(came))
    if len(left := was - now) == 1:
        return tr("{name} has left.", name=before.plain_name(*left))
    return trn("{n} is unticked.", "{n} are unticked.", len(left)) if left else ""


def _calls(state: EventState, changes: Sequence[tuple[Fixture | None, Fixture | None]]) -> str:
    """Name the game that has just got a table. After a draw, the list shows them all."""
    called = [new for old, new in changes if old and new and new.table not in (0, old.table)]
    if len(matches := _matches(state, called)) != 1:
        return ""
    place, game = table_text(state, matches[0]), match_text(state, matches[0])
    return tr("{place} goes to {game}.", place=place, game=game)
