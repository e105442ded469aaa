"""What a member may send: a result of their own, and whether they are here."""

from collections.abc import Mapping

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.parsing.scores import read_score, with_score
from elo_desk.base.records import Game, Shape, Side
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.game_checks import checked
from elo_desk.club.events.state import EventState
from elo_desk.web.reports import Report, Reported, Result
from elo_desk.web.room import CheckIn, Room
from elo_desk.web.view import View

Form = Mapping[str, str]

_OWN_RESULTS = {"won": 1.0, "drew": 0.5, "lost": 0.0}


def submit(room: Room, view: View, phone: str, player: int, form: Form) -> None:
    if view.read_only:
        raise Refusal(tr("This file is read-only, so the club is open for viewing."))
    if "withdraw" in form:
        room.reports.withdraw(number(form["withdraw"]), phone)
    elif "present" in form:
        event = number(form.get("event"))
        if not any(s.event.id == event and takes_check_in(view, s, player) for s in view.events):
            raise Outdated
        room.refusals.pop(player, None)
        room.check_ins.append(CheckIn(event, player, form["present"] == "yes"))
    else:
        reported = _game_meant(room, view, player, form)
        if "agree" in form:
            result = next((r for r in reported.results if key_of(r) == form["agree"]), None)
            if not result:
                raise Outdated
        else:
            result = _result(view.ratings(reported.ladder), reported.draft(), player, form)
        room.reports.add(reported, Report(phone, player, result))


def number(text: str | None) -> int:
    """0 for anything but an id."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else 0


def key_of(result: Result) -> str:
    return " ".join([*(f"{side.place}:{side.score}" for side in result.sides), result.sets])


def takes_check_in(view: View, state: EventState, player: int) -> bool:
    """Withdrawing, and entering once a draw is made, are for the organizer."""
    if view.read_only or state.is_over:
        return False
    if entrant := state.entrants.get(player):
        return not entrant.withdrawn
    if state.system.scheduled and state.fixtures:
        return False
    return state.event.id in view.today or state.system.takes_absences


def fixtures_of(view: View, player: int, in_play: bool = False) -> list[Reported]:
    """Those that are open."""
    return [
        Reported(state.event.ladder, view.day, match.sides, state.event.id, match.fixture.id)
        for state in view.events
        for match in state.by_player.get(player, ())
        if match.fixture and match.is_open and (not in_play or match in state.playing)
    ]


def casual_ladders(view: View) -> list[Ratings]:
    """Where a game outside any event can be reported."""
    ladders = (each.ratings for each in view.site.ladders)
    return [r for r in ladders if r.ladder.shape is Shape.SINGLES and not r.ladder.archived]


def _game_meant(room: Room, view: View, player: int, form: Form) -> Reported:
    if "waiting" in form:
        own = (each for each in room.reports.of(player) if each.number == number(form["waiting"]))
        if not (found := next(own, None)):
            raise Refusal(tr("The organizer has dealt with that game already."))
        return found
    paired = fixtures_of(view, player, in_play="fixture" not in form)
    if "fixture" in form:
        # The sides too, or a result could go to an opponent who was swapped in meanwhile.
        meant = (number(form["fixture"]), form.get("teams"))
        if not (found := next((g for g in paired if (g.fixture, str(g.teams)) == meant), None)):
            raise Refusal(tr("The organizer has dealt with that game already."))
        return found
    ladder, opponent = number(form.get("ladder")), number(form.get("opponent"))
    if ladder not in (ratings.ladder.id for ratings in casual_ladders(view)):
        raise Outdated
    if opponent == player or opponent not in view.members:
        raise Refusal(tr("Choose your opponent."))
    teams = tuple(sorted([(player,), (opponent,)]))
    same = (
        g
        for g in paired
        if g.ladder == ladder and g.event in view.today and set(g.teams) == set(teams)
    )
    return next(same, Reported(ladder, view.day, teams))


def _result(ratings: Ratings, game: Game, player: int, form: Form) -> Result:
    if len(game.teams) > 2:
        game = game.with_sides(_finish(game, form))
    elif (own := _OWN_RESULTS.get(form.get("result", ""))) is None:
        raise Refusal(tr("Choose the result."))
    else:
        score, is_first = read_score(form.get("score", "")), player in game.teams[0]
        if score and score.result == 1 - own != 0.5:
            raise Refusal(tr("The score does not fit the result. Type your own points first."))
        game = game._replace(result=own if is_first else 1 - own)
        game = with_score(game, score if is_first or not score else score.flipped())
    return Result.of(checked(ratings, game, sure={"day"}))


def _finish(game: Game, form: Form) -> list[Side]:
    """By scores if they are given, and else by places."""
    count = len(game.teams)
    typed = [form.get(f"score{side}", "").strip() for side in range(count)]
    if all(typed):
        scores = [read_number(text, -1e9, 1e9) or 0 for text in typed]
        places = [1 + sum(other > score for other in scores) for score in scores]
        return list(map(Side, game.teams, places, scores))
    given = [number(form.get(f"place{side}")) for side in range(count)]
    if not all(1 <= place <= count for place in given):
        raise Refusal(tr("Give everyone a place, or a score."))
    return list(map(Side, game.teams, (1 + sum(p < place for p in given) for place in given)))
