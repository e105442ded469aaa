"""A phone's own page: where to play, the result to report, the new rating and the event's table."""

from typing import Any

from elo_desk.base.language import tr, trc
from elo_desk.base.numbers import rating_text, signed
from elo_desk.base.records import Event, Fixture, Ladder, Player
from elo_desk.base.records.events import Presence
from elo_desk.base.sports import draw_word, score_example
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.game_checks import result_rules
from elo_desk.club.events.documents import table_document
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import whereabouts_in
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Draft
from elo_desk.club.reports.card import move_text
from elo_desk.club.reports.descriptions import side_text, sides_text
from elo_desk.club.reports.ranks import promotion_text
from elo_desk.web import forms
from elo_desk.web.questions import Form, Question, backers_text, report_text
from elo_desk.web.receipts import receipts
from elo_desk.web.reports import Reported
from elo_desk.web.room import Room
from elo_desk.web.view import View

_FEW_NAMES = 9  # which need no search


def names_page(view: View, wanted: str, refusal: str) -> str:
    """Return the choice of names, narrowed to those that are `wanted`."""
    values = {
        "title": tr("Who are you?"),
        "refusal": refusal,
        "members": {view.ids.key(Player, p): view.members[p] for p in view.find(wanted)},
        "wanted": wanted,
        "has_search": len(view.members) > _FEW_NAMES,
    }
    return _page(view, "who.html", values)


def member_page(
    room: Room, view: View, phone: str, player: int, turn: int, refusal: str, typed: Form
) -> str:
    """Return the player's page.

    `turn` counts what the phone has sent, so that a form sent twice is known.
    What was `typed` is filled in again, after a `refusal` or on the way back from a question.
    """
    due, later = _own_games(room, view, player)
    browsers = room.callers.browsers(phone)
    values = {
        "refusal": refusal,
        "receipts": receipts(view, room.ended(player, view.ids)),
        "title": view.members[player],
        "player": player,
        "turn": turn,
        "opponents": _opponents(view, player, typed),
        "typed": typed,
        "trouble": room.refusals.get(view.ids.key(Player, player), ""),
        "events": [e for state in view.events if (e := _event(room, view, state, player))],
        "games": [_game(view, browsers, game, typed) for game in due],
        "later": [_game(view, browsers, game, typed) for game in later],
        "ratings": [_rating(each, player) for each in view.site.ladders if player in each.rows],
        "casual": [] if view.read_only else [_ladder(view, r) for r in forms.casual_ladders(view)],
    }
    return _page(view, "me.html", values)


def question_page(view: View, player: int | None, question: Question, sent: Form) -> str:
    values = {"title": view.members.get(player or 0, ""), "question": question, "sent": sent}
    return _page(view, "question.html", values)


def _page(view: View, template: str, values: dict[str, Any]) -> str:
    return view.site.page(
        Draft("me", template, lambda: {"summary": "", "say": _words(view), **values})
    )


def _opponents(view: View, player: int, typed: Form) -> str:
    choices = view.choices.replace(view.option(player), "")
    if chosen := view.member(typed.get("opponent", "")):
        option = view.option(chosen)
        return choices.replace(option, option.replace("<option", "<option selected"))
    return choices


def _event(room: Room, view: View, state: EventState, player: int) -> dict[str, Any] | None:
    may_check_in = forms.takes_check_in(view, state, player)
    is_entered = bool(state.entrant_of(player))
    if not (may_check_in or is_entered):
        return None
    event, ratings = state.event, view.ratings(state.event.ladder)
    if is_entered and event.id not in view.tables:
        ladder = next(each for each in view.site.ladders if each.ratings is ratings)
        view.tables[event.id] = ladder.html(table_document(state))
    # A tick may be left from last week.
    is_current = event.id in view.today or state.presence(player, view.day) is Presence.PRESENT
    keys = (view.ids.key(Event, event.id), view.ids.key(Player, player))
    return {
        "id": event.id,
        "key": keys[0],
        "name": event.name,
        "where": where.text if (where := whereabouts_in(state, player)) else "",
        "may_check_in": may_check_in,
        "is_here": is_current
        and state.teams.of_player(player) in {*state.here, *state.without_team},
        "is_asked": any(each[:2] == keys for each in room.asked),
        "place": _place_text(state, player),
        "defenders": {
            key: f"{state.placings[each].place}. {state.name(each)}"
            for key, each in forms.defenders(view, state, player).items()
        },
        "table": view.tables[event.id] if is_entered else "",
    }


def _place_text(state: EventState, player: int) -> str:
    has_places = state.pacing.is_open_ended or state.is_over
    placing = state.placings.get(state.teams.of_player(player)) if has_places else None
    return tr("You are in place {place}.", place=placing.place) if placing else ""


def _own_games(room: Room, view: View, player: int) -> tuple[list[Reported], list[Reported]]:
    """Return the player's games that are reported or in play, and the other open ones."""
    if view.read_only:
        return [], []
    waiting = forms.waiting_for(room, view, player)
    known = {each.fixture for each in waiting}
    unreported = [game for game in forms.fixtures_of(view, player) if game.fixture not in known]
    playing = [g for g in forms.fixtures_of(view, player, in_play=True) if g.event in view.today]
    open_ended = {state.event.id for state in view.events if state.pacing.is_open_ended}
    playing += [game for game in unreported if game.event in open_ended]
    due = [game for game in unreported if game in playing]
    return [*waiting, *due], [game for game in unreported if game not in playing]


def _game(view: View, browsers: set[str], game: Reported, typed: Form) -> dict[str, Any]:
    ratings, fixture = view.ratings(game.ladder), view.ids.key(Fixture, game.fixture or 0)
    own = next((report.result for report in game.reports if report.phone in browsers), None)
    said = [
        {
            "text": report_text(ratings, game, result),
            "by": backers_text(ratings, game, result),
            "key": "" if own and result.covers(own) else forms.key_of(result),
        }
        for result in game.results
    ]
    said.sort(key=lambda version: bool(version["key"]))  # one's own comes first
    return {
        **_ladder(view, ratings),
        **_by_event(ratings, game),
        "title": sides_text(ratings.name, game.teams),
        "anchor": f"fixture-{fixture}" if game.fixture else f"waiting{game.number}",
        "event": ratings.contents.events.get(game.event or 0, ratings.ladder).name,
        "number": game.number,
        "fixture": game.fixture and forms.fixture_key(view, game),
        "sides": [side_text(ratings.name, *team) for team in game.teams],
        "said": said,
        "is_refused": "withdraw" not in typed
        and (
            typed.get("waiting") == str(game.number)
            or typed.get("fixture") == forms.fixture_key(view, game)
        ),
        "is_sent": bool(own),
    }


def _by_event(ratings: Ratings, game: Reported) -> dict[str, Any]:
    """Return where the game's event asks for another result than its ladder does."""
    rules = result_rules(ratings.contents, game.event)
    if not (rules.counts_rallies and rules.mean_score):
        return {}
    return {"draws": True, "example": f"{int(rules.mean_score) + 2}"}


def _ladder(view: View, ratings: Ratings) -> dict[str, Any]:
    ladder = ratings.ladder
    return {
        "ladder": ladder,
        "ladder_key": view.ids.key(Ladder, ladder.id),
        "draws": ratings.rules["draws"],
        "example": ladder.scores and score_example(ladder),
    }


def _rating(ladder: LadderPages, player: int) -> dict[str, Any]:
    ratings, row = ladder.ratings, ladder.rows[player]
    last = ratings.replay.history.take(ratings.history_indexes(player)[-1:])
    return {
        "ladder": ladder.ladder,
        "figure": rating_text(row.rating),
        "rank": row.rank,
        "change": signed(float(last["after"][0] - last["before"][0])) if len(last) else "",
        "cause": move_text(ratings, last, ratings.name) if len(last) else "",
        "promotion": promotion_text(ratings, player),
    }


def _words(view: View) -> dict[str, str]:
    return {
        "remembered": tr("Choose your name. This phone will remember it."),
        "missing": tr("Not on the list? Please ask the organizer."),
        "not_me": tr("This is not me"),
        "check_in": tr("Check in"),
        "check_out": tr("I am leaving"),
        "checked_in": tr("You are checked in."),
        "moment": tr("One moment…"),
        "defender": tr("Whom do you challenge?"),
        "challenge": trc("verb", "Challenge"),
        "report": tr("Report your result"),
        "later": tr("Report one of your other fixtures"),
        "casual": tr("Report a game outside any event"),
        "won": tr("I won"),
        "drew": draw_word(view.site.ladders[0].ladder),
        "lost": tr("I lost"),
        "score": tr("Score, yours first"),
        "place": trc("in one game", "Place"),
        "points": tr("Score"),
        "send": tr("Send"),
        "agree": tr("That is right"),
        "other": tr("Report another result"),
        "correct": tr("Correct this result"),
        "back": tr("Go back"),
        "yours": tr("Your report"),
        "adopt": tr("Change my report to this"),
        "settle": tr(
            "Talk it over. Whoever is wrong can change their report; if not, the organizer decides."
        ),
        "withdraw": tr("Take my report back"),
        "waiting": tr("Waiting for the organizer."),
        "disagree": tr("The reports disagree"),
        "opponent": tr("Opponent"),
        "rating": tr("Rating"),
        "chart": tr("My chart and games"),
    }
