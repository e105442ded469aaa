"""What a member may send: a result of their own, a challenge, and whether they are here."""

from collections.abc import Sequence
from itertools import permutations
from zlib import crc32

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.parsing.scores import read_points, read_score, with_score
from elo_desk.base.places import places_by_score
from elo_desk.base.records import Event, Fixture, Game, Ladder, Player, Shape, Side
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.game_checks import Doubt, checked, result_rules
from elo_desk.club.events.objections import objections
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import is_out
from elo_desk.club.reports.descriptions import Names, side_text
from elo_desk.competition.protocol import Command
from elo_desk.web import questions
from elo_desk.web.questions import Form
from elo_desk.web.reports import AlreadyDealtWith, Report, Reported, Result
from elo_desk.web.room import Challenge, CheckIn, Room
from elo_desk.web.view import View

_OWN_RESULTS = {"won": 1.0, "drew": 0.5, "lost": 0.0}


def submit(room: Room, view: View, phone: str, player: int, form: Form) -> None:
    """Carry a form out, or raise a `Refusal` or a `Question` that has to be answered first."""
    if view.read_only:
        raise Refusal(tr("This file is read-only, so the club is open for viewing."))
    browsers = room.callers.browsers(phone)
    if "present" in form:
        _check_in(room, view, phone, player, form)
    elif "challenge" in form:
        _challenge(room, view, player, form)
    elif "withdraw" in form:
        game = _game_meant(room, view, player, form)
        for report in game.reports:
            if report.phone in browsers:
                questions.confirm_withdrawal(view, game, report.result, form)
                room.reports.withdraw([game.number], browsers)
    else:
        game, result = _reported(room, view, player, form)
        room.reports.add(game, Report(phone, player, result), view.ids, browsers)


def disown(room: Room, view: View, phone: str, player: int, form: Form) -> None:
    """Take back the check-ins and waiting reports that a phone has made in the player's name."""
    browsers, key = room.callers.browsers(phone), view.ids.key(Player, player)
    reports = {
        game.number: questions.report_text(view.ratings(game.ladder), game, report.result)
        for game in waiting_for(room, view, player)
        for report in game.reports
        if report.phone in browsers and report.player == player
    }
    # If the name is chosen on another phone too, its member is here and relies on the check-in.
    states = [] if player in room.callers.claimed_twice(view.ids) else view.events
    names = {view.ids.key(Event, state.event.id): state.event.name for state in states}
    events = [event for event in names if room.checked_in_by.get((event, key)) in browsers]
    done = [tr("Checked in for {event}", event=names[event]) for event in events]
    if questions.takes_back(view.members[player], [*done, *reports.values()], form):
        room.reports.withdraw(reports, browsers)
        for event in events:
            del room.checked_in_by[event, key]
            room.check_ins.append(CheckIn(event, key, present=False))


def waiting_for(room: Room, view: View, player: int) -> list[Reported]:
    """Return the player's reported games, on the ladders that phones may see."""
    ladders = {each.ladder.id for each in view.site.ladders}
    return [each for each in room.reports.of(player, view.ids) if each.ladder in ladders]


def fixture_key(view: View, game: Reported) -> str:
    """Return a key of the fixture and its sides, so that no result goes to a swapped-in player."""
    teams = [[view.ids.key(Player, player) for player in team] for team in game.teams]
    return f"{view.ids.key(Fixture, game.fixture or 0)} {crc32(repr(teams).encode()):x}"


def key_of(result: Result) -> str:
    return " ".join([*(f"{side.place}:{side.score}" for side in result.sides), result.sets])


def takes_check_in(view: View, state: EventState, player: int) -> bool:
    """Tell whether the player may check in. Coming back or entering late is for the organizer."""
    if view.read_only or state.is_over or state.pacing.is_open_ended:
        return False
    if entrant := state.entrant_of(player):
        return not (entrant.withdrawn or is_out(state, player))
    return state.pacing.takes_newcomers(state, state.event.id in view.today)


def defenders(view: View, state: EventState, player: int) -> dict[str, int]:
    """Return whom the player may challenge now, each by the key of one who has a phone page."""
    if view.read_only or Command.CHALLENGE not in state.competition.commands:
        return {}
    allowed = state.competition.opponents_for(state, state.teams.of_player(player), view.day)
    firsts = ((state.teams.members(each)[0], each) for each in allowed)
    return {view.ids.key(Player, first): each for first, each in firsts if first in view.members}


def fixtures_of(view: View, player: int, in_play: bool = False) -> list[Reported]:
    """Return the player's open fixtures."""
    return [
        Reported(state.event.ladder, view.day, match.game.teams, state.event.id, match.fixture.id)
        for state in view.events
        for match in state.by_competitor.get(state.teams.of_player(player), ())
        if match.fixture and match.is_open and (not in_play or match in state.playing)
    ]


def casual_ladders(view: View) -> list[Ratings]:
    """Return the ladders on which a game outside any event can be reported."""
    ladders = (each.ratings for each in view.site.ladders)
    return [r for r in ladders if r.ladder.shape is Shape.SINGLES and not r.ladder.archived]


def _check_in(room: Room, view: View, phone: str, player: int, form: Form) -> None:
    event = view.ids.row(Event, form.get("event", ""))
    if not any(s.event.id == event and takes_check_in(view, s, player) for s in view.events):
        raise Outdated
    key = view.ids.key(Player, player)
    room.refusals.pop(key, None)
    is_present = form["present"] == "yes"
    room.checked_in_by[form["event"], key] = phone if is_present else ""
    room.check_ins.append(CheckIn(form["event"], key, is_present))


def _challenge(room: Room, view: View, player: int, form: Form) -> None:
    event, key = view.ids.row(Event, form.get("event", "")), view.ids.key(Player, player)
    own = (defenders(view, state, player) for state in view.events if state.event.id == event)
    if form["challenge"] not in next(own, {}):
        raise Refusal(tr("That challenge cannot be made now. Choose again."))
    room.refusals.pop(key, None)
    if not any(each.player == key for each in list(room.challenges)):
        room.challenges.append(Challenge(form["event"], key, form["challenge"]))


def _reported(room: Room, view: View, player: int, form: Form) -> tuple[Reported, Result]:
    game = _game_meant(room, view, player, form)
    if "agree" in form:
        if not (agreed := next((r for r in game.results if key_of(r) == form["agree"]), None)):
            raise Outdated
        return game, agreed
    ratings = view.ratings(game.ladder)
    played = _played(ratings, game.draft()._replace(event=game.event), player, form)
    try:
        sure = {"day", "score"} if "sure" in form else {"day"}
        result = Result.of(checked(ratings, played, sure=sure))
    except Doubt as doubt:
        questions.confirm_score(ratings, game, Result.of(played), str(doubt))
    if game.fixture:
        for state in (each for each in view.events if each.event.id == game.event):
            for _, reason in objections(state, [result.fill(game.draft())]):
                raise Refusal(reason)
        return game, result
    new = Reported(game.ladder, view.day, game.teams)
    waiting = [game] if game.number else _unanswered(room, view, player, new)
    game = questions.which_game(view, new, result, waiting, form)
    return (game if game.number else questions.with_terms(view, game, result, form)), result


def _unanswered(room: Room, view: View, player: int, game: Reported) -> list[Reported]:
    """Return this pair's games outside any event that only the opponent has reported."""
    return [
        each
        for each in room.reports.of(player, view.ids)
        if each.meeting == game.meeting and not each.fixture and not each.is_reported_by(player)
    ]


def _game_meant(room: Room, view: View, player: int, form: Form) -> Reported:
    if "waiting" in form:
        own = [g for g in room.reports.of(player, view.ids) if str(g.number) == form["waiting"]]
    elif "fixture" in form:
        own = [g for g in fixtures_of(view, player) if fixture_key(view, g) == form["fixture"]]
    else:
        return _casual_game(view, player, form)
    if not own:
        raise AlreadyDealtWith
    return own[0]


def _casual_game(view: View, player: int, form: Form) -> Reported:
    ladder = view.ids.row(Ladder, form.get("ladder", ""))
    if not ladder or ladder not in (ratings.ladder.id for ratings in casual_ladders(view)):
        raise Outdated
    opponent = view.member(form.get("opponent", ""))
    if not opponent or opponent == player:
        raise Refusal(tr("Choose your opponent."))
    return Reported(ladder, view.day, tuple(sorted([(player,), (opponent,)])))


def _played(ratings: Ratings, game: Game, player: int, form: Form) -> Game:
    """Return the game with the result that the form gives, not yet checked."""
    if len(game.teams) > 2:
        return game.with_sides(_read_finish(ratings.name, game.teams, form))
    if (own := _OWN_RESULTS.get(form.get("result", ""))) is None:
        raise Refusal(tr("Choose the result."))
    typed = result_rules(ratings.contents, game.event).completed(form.get("score", ""))
    score, is_first = read_score(typed, ratings.ladder), player in game.teams[0]
    if score and score.result == 1 - own != 0.5:
        raise Refusal(tr("The score does not fit the result. Type your own points first."))
    game = game._replace(result=own if is_first else 1 - own)
    return with_score(game, score if is_first or not score else score.flipped())


def _read_finish(name: Names, teams: Sequence[tuple[int, ...]], form: Form) -> list[Side]:
    """Return the sides with their places and scores. Without places, the scores decide them."""
    names, seats = [side_text(name, *team) for team in teams], range(len(teams))
    scores = [read_points(form.get(f"score{n}", "")) for n in seats]
    choices = {str(seat + 1): seat + 1 for seat in seats}
    places = [choices.get(form.get(f"place{n}", ""), 0) for n in seats]
    unscored = [names[n] for n in seats if scores[n] is None]
    unplaced = [names[n] for n in seats if not places[n]]
    if 0 < len(unscored) < len(teams):
        message = tr(
            "No score is given for {names}. Type a score for everyone, or for nobody.",
            names=list_text(unscored),
        )
        raise Refusal(message)
    if 0 < len(unplaced) < len(teams):
        raise Refusal(tr("No place is given for {names}.", names=list_text(unplaced)))
    if unscored and unplaced:
        raise Refusal(tr("Give everyone a place, or a score."))
    points = [score for score in scores if score is not None]
    if unplaced:
        places = places_by_score(points)
    _check_places_fit(names, places, points)
    return list(map(Side, teams, places, scores))


def _check_places_fit(names: Sequence[str], places: Sequence[int], points: Sequence[float]) -> None:
    """Refuse a higher score that is not placed higher. A club may part level ones by seat."""
    for one, other in permutations(range(len(points)), 2):
        if points[one] > points[other] and places[one] >= places[other]:
            message = tr(
                "The places do not fit the scores: "
                "{one} scored more than {other}, but is not placed higher.",
                one=names[one],
                other=names[other],
            )
            raise Refusal(message)
