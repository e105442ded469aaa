"""When each member of a challenge ladder came and left: their spells on it."""

from datetime import date
from typing import Any

from elo_desk.base.records import Entrant
from elo_desk.base.records.events import Moment
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import StageView

_FROM_THE_START: Moment = ("", 0)
_AFTER_ALL_GAMES = 10**9  # a place within a day


def by_competitor(state: StageView) -> dict[int, tuple[Moment, ...]]:
    """Return everyone's spells, in order of seed, with what their entries do not say yet."""
    entry = _now() if _has_begun(state) else _FROM_THE_START
    return {each: _spells_of(state, each, entry) for each in state.entrants}


def entry_changes(state: StageView) -> dict[int, dict[str, Any]]:
    """Keep the starting order from following the ratings, and note who comes and goes."""
    entered, is_running = state.entered, _has_begun(state)
    if not (is_running or state.matches):
        return {each: {"seed": seed} for seed, each in enumerate(state.entrants, 1)}
    if not (unnoted := [each for each in entered if _is_unnoted(state, each)]):
        return {}
    # Those who only appear in the first games are newcomers, unless nobody was entered.
    first = [each for each in unnoted if not (is_running or entered[each].spells)]
    starters = [each for each in first if entered[each].id] or first
    in_order = [each for each in state.entrants if each in unnoted]
    latest = _moment_of(state.finished[-1]) if state.finished else (_today(), 0)
    last_seed = max(entrant.seed for entrant in entered.values()) if is_running else 0
    changes: dict[int, dict[str, Any]] = {}
    for each in sorted(in_order, key=lambda each: each not in starters):
        changes[each] = {"spells": _with_next(entered[each], each in starters, latest)}
        if not entered[each].spells:
            changes[each] |= {"seed": last_seed + len(changes), "present": True}
    return changes


def _moment_of(match: Match) -> Moment:
    return match.game.day.isoformat(), match.game.place


def _has_begun(state: StageView) -> bool:
    return any(_FROM_THE_START in entrant.spells for entrant in state.entered.values())


def _is_unnoted(state: StageView, competitor: int) -> bool:
    """Tell whether they have come or gone, and their spells do not say so yet."""
    entrant = state.entered[competitor]
    has_come = entrant.present or entrant.spells or competitor in state.by_competitor
    takes_part = bool(has_come) and not entrant.withdrawn and state.can_play(competitor)
    return takes_part != (len(entrant.spells) % 2 == 1)


def _spells_of(state: StageView, competitor: int, entry: Moment) -> tuple[Moment, ...]:
    """Return when they came and left. `entry` stands for a first coming that is not noted yet."""
    spells, now = state.entered[competitor].spells, _now()
    if _is_unnoted(state, competitor):  # before the first game, or after a join
        spells += (now if spells else entry,)
    elif not spells and competitor in state.by_competitor:  # they left before it was set up
        spells = (entry, now)
    if spells and len(spells) % 2 == 0:  # a game of theirs may have been entered late
        own = (match for match in state.by_competitor.get(competitor, ()) if match.is_finished)
        spells = (*spells[:-1], max([spells[-1], *map(_moment_of, own)]))
    return spells


def _now() -> Moment:
    return _today(), _AFTER_ALL_GAMES


def _today() -> str:
    return date.today().isoformat()


def _with_next(entrant: Entrant, starts: bool, latest: Moment) -> tuple[Moment, ...]:
    """Add an entrant's coming or going. Going takes effect right after the `latest` game."""
    spells = entrant.spells
    if len(spells) % 2:
        return (*spells, max(latest, spells[-1]))
    if spells and spells[-1] >= latest:  # nobody has played since, so they have their place back
        return spells[:-1]
    return (*spells, _FROM_THE_START if starts else max(latest, (_today(), 0)))
