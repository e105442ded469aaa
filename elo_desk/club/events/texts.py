"""An event's matches in words."""

from collections import defaultdict

from elo_desk.base.language import list_text, tr
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import result_text, side_headings, side_text, side_texts
from elo_desk.competition import bracket
from elo_desk.competition.match import Match, Meeting
from elo_desk.competition.match_texts import note, waiting_text


def round_heading(state: EventState, match: Match) -> str:
    heading = state.competition.round_heading(state, match)
    if state.stages and state.stage != state.stages[-1]:
        return list_text([tr("Cycle {number}", number=state.stage_number), heading])
    return heading


def side_titles(state: EventState) -> tuple[str, str]:
    """Return the headings over the two sides of the event's games."""
    usual = side_headings(state.ladder)
    if usual != (tr("Player 1"), tr("Player 2")):
        return usual
    if state.competition.plays_doubles(state.settings):
        return tr("Pair 1"), tr("Pair 2")
    return (tr("Team 1"), tr("Team 2")) if state.in_teams else usual


def side_names(state: EventState, match: Match) -> list[str]:
    """Name at least two sides. A handicap stands beside whoever takes it."""
    name = state.names_in(match)
    texts = [side_text(name, *party) for party in match.sides]
    if match.is_finished and state.in_teams:  # others may have played than its members of today
        texts = side_texts(name, match.game, state.ratings.contents)
    elif match.is_pending:
        sources = zip(texts, bracket.side_sources(state, match), strict=False)
        texts = [text or state.competition.source_text(state, source) for text, source in sources]
    if handicap := state.ratings.contents.handicaps.get(match.game.handicap or 0):
        texts[1 if match.game.handicap_to_b else 0] += f" ({handicap.label})"
    return texts + [""] * (2 - len(texts))


def match_text(state: EventState, match: Match) -> str:
    return " – ".join(side_names(state, match))


def outcome_text(state: EventState, match: Match) -> str:
    """Return the result, walkover or bye; "" for a match that has yet to be played."""
    if match.is_walkover:
        return tr("Not played") if match.is_struck else tr("Walkover")
    if match.is_bye:
        return state.pacing.bye_text(match)
    return result_text(match.game, state.ladder) if match.game.id else ""


def state_text(state: EventState, match: Match) -> str:
    return outcome_text(state, match) or waiting_text(state, match)


def group_of(state: EventState, match: Match) -> str:
    """Return the group within which the match is played, where the event has several."""
    groups = {state.entrants[each].group for each in match.competitors if len(state.groups) > 1}
    return groups.pop() if len(groups) == 1 and not match.key else ""


def points_of(state: EventState, competitor: int) -> str:
    placing = state.placings.get(competitor)
    return state.ranking.points_text(placing.points if placing else 0)


def warnings(state: EventState) -> dict[int, str]:
    """Return, by fixture, what the organizer should know about a pairing."""
    earlier: dict[Meeting, list[Match]] = defaultdict(list)
    found = {}
    waiting = {each for match in state.matches if not match.game.id for each in match.competitors}
    concerned = (m for m in state.matches if m.stale or waiting.issuperset(m.competitors))
    for match in sorted(concerned, key=lambda match: not match.game.id):
        if match.fixture and (text := _warning(state, match, earlier[match.meeting])):
            found[match.fixture.id] = text
        earlier[match.meeting].append(match)
    return found


def _warning(state: EventState, match: Match, earlier: list[Match]) -> str:
    if not match.is_open:
        return note(state, match) if match.stale else ""
    if len(set(players := match.game.players)) < len(players):
        return tr("Same player")
    if match in state.abandoned or not state.withdrawn.isdisjoint(match.competitors):
        return tr("One has left")
    if any(two in state.apart for two in match.facing):
        return tr("Kept apart")
    return tr("Rematch") if earlier and state.competition.is_rematch(state, match, earlier) else ""
