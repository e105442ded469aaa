"""Where a player should be, in every event that is running."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.records import Event
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import latest_first, paired_events, records_of
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import round_heading
from elo_desk.club.reports.descriptions import side_text
from elo_desk.club.reports.handicaps import handicap_text, side_names
from elo_desk.competition import bracket
from elo_desk.competition.match import Match, meeting
from elo_desk.competition.match_texts import table_text, waiting_text


class Whereabouts(NamedTuple):
    event: Event
    text: str
    match: Match | None  # the player's next, once its sides are known


def whereabouts_in(state: EventState, player: int) -> Whereabouts | None:
    competitor = state.teams.of_player(player)
    own = state.by_competitor.get(competitor, [])
    for match in (*state.playing, *state.queue, *own):
        if competitor in match.competitors and match.is_open:
            return Whereabouts(state.event, _game_text(state, match, player), match)
    for match in own:
        if match.is_pending and competitor not in state.withdrawn:
            text = tr("{round}: your opponent is not yet known", round=round_heading(state, match))
            return Whereabouts(state.event, text, None)
    if competitor not in state.here or state.is_over:
        return None
    if is_out(state, player):
        return Whereabouts(state.event, tr("You are out, and have no more games here"), None)
    has_bye = bool(own and own[-1].is_bye and own[-1].round == state.last_round)
    text = state.pacing.idle_text(has_bye and bool(state.unfinished))
    return Whereabouts(state.event, text, None) if text else None


def is_out(state: EventState, player: int) -> bool:
    """Tell whether a cup goes on without the player, who was beaten or did not qualify."""
    competitor = state.teams.of_player(player)
    own = state.by_competitor.get(competitor, [])
    if not (state.ties and own) or any(match.is_open or match.is_pending for match in own):
        return False
    if (reached := bracket.progress(state).get(competitor)) is not None:
        return reached < inf
    ties = [matches[0] for matches in state.ties.values()]
    first_round = min(match.round for match in ties)
    return not any(match.is_pending for match in ties if match.round == first_round)


def _game_text(state: EventState, match: Match, player: int) -> str:
    side = match.side_of(state.teams.of_player(player))
    others = (party for number, party in enumerate(match.sides) if number != side)
    rivals = list_text(side_text(state.name, *party) for party in others)
    if match in state.playing:
        where = _table_text(state, match)
    elif match in state.queue[:1]:
        where = tr("You are next")
    elif match.fixture and match.fixture.day and not match.is_postponed:
        where = date_text(match.fixture.day)
    else:
        where = waiting_text(state, match) or state.competition.remark(state, match)
        where = where or round_heading(state, match)
    if mates := [mate for mate in match.game.teams[side] if mate != player]:
        where = tr("{where}, with {names}", where=where, names=side_text(state.name, *mates))
    text = tr("{where}, against {names}", where=where, names=rivals)
    if sport_of(state.ladder).ranks and len(match.sides) == 2:
        terms = (
            handicap_text(state.ratings, match.game),
            side_names(state.ratings, match.game)[side],
        )
        return f"{text} ({list_text(filter(None, terms))})"
    if len(match.sides) == 2 and match.game.sides_known and (own := state.ladder.side_names[side]):
        return tr("{where}. You play {side}", where=text, side=own)
    return text


def _table_text(state: EventState, match: Match) -> str:
    """Name the table. Without a queue, its number is only the match's own within its round."""
    if state.queue_tables or state.pacing.numbers_are_tables:
        return table_text(state, match)
    if any(other.queue_tables for other in state.neighbours):
        return round_heading(state, match)
    if state.pacing.has_strict_rounds and len({each.round for each in state.playing}) > 1:
        return f"{round_heading(state, match)} · {table_text(state, match)}"
    return table_text(state, match)


def open_fixtures(
    ratings: Ratings, teams: Sequence[Sequence[int]]
) -> list[tuple[EventState, Match]]:
    """Return the open fixtures that a game of these sides would close, the latest event first."""
    contents, closed = ratings.contents, ratings.games["fixture"]
    unplayed = contents.fixtures.keys() - closed[closed > 0].tolist()
    fixtures = (contents.fixtures[fixture] for fixture in unplayed)
    ids = {contents.stages[fixture.stage].event for fixture in fixtures if len(fixture.slots) > 1}
    events = latest_first(ratings, (event for event in paired_events(ratings) if event.id in ids))
    postponed = {contents.fixtures[f].stage for f in unplayed if contents.fixtures[f].postponed}
    found = []
    for event in events:
        *earlier, latest = records_of(contents, event.id).stages
        # Of earlier cycles only what was postponed is still expected, and it comes first.
        for stage in [*(stage for stage in earlier if stage.id in postponed), latest]:
            state = EventState(ratings, event.id, stage.number)
            sides = meeting(state.teams.sides(teams))
            found += [
                (state, match)
                for match in (() if state.is_over else state.matches)
                if match.is_open and match.meeting == sides
                if stage == latest or match.is_postponed
            ]
    return found
