"""Setting up an event, checking people in, and the club's standing wishes."""

from collections.abc import Collection, Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Entrant, Event, Membership, Player, Start
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_name
from elo_desk.club.edits import players
from elo_desk.club.night.acting import act_on, change_entries, take_away
from elo_desk.club.night.state import APART, Format, Night, Pairing, kept_apart, latest_first
from elo_desk.club.night.table import TIE_BREAKS
from elo_desk.pairing.field import couple
from elo_desk.pairing.tiebreaks import TieBreak


def suggested_name(ratings: Ratings, day: date) -> str:
    taken = {name_key(event.name) for event in ratings.events}
    name = plain = tr("Club night {date}", date=date_text(day))
    count = 1
    while name_key(name) in taken:
        count += 1
        name = f"{plain} ({count})"
    return name


def usual_format(ratings: Ratings) -> Format:
    """Close games, as the ladder last played them."""
    close = (event for event in ratings.events if event.pairing == Pairing.CLOSE)
    last = next(iter(latest_first(ratings, close)), None)
    return Night(ratings, last.id).format if last else Format(handicaps=bool(ratings.handicaps))


def start(club: Club, ladder: int, name: str, form: Format, day: date) -> Outcome:
    def work(action: Action) -> None:
        event = Event(0, ladder, name, options={"day": day.isoformat()})
        action.add(_checked(club.ratings(ladder), event, form))

    return club.act(tr_later("Start event"), work)


def edit(club: Club, event: int, name: str, form: Format | None) -> Outcome:
    """With no `form` it is only renamed. With one, a typed-in event can be paired from now on."""

    def work(action: Action, night: Night) -> None:
        changed = _checked(night.ratings, night.event._replace(name=name), form)
        kept = form and night.format._replace(handicaps=form.handicaps, doubles=form.doubles)
        if form != kept and any(match.board for match in night.matches):
            raise Refusal(tr("The way of pairing cannot change once there are boards."), "pairing")
        action.update(night.event, changed)

    return act_on(club, event, tr_later("Edit event"), work)


def delete(club: Club, event: int) -> Outcome:
    def work(action: Action, night: Night) -> None:
        byes = sum(bool(match.game.id) and not match.is_finished for match in night.matches)
        if len(night.ratings.positions_in(event)) > byes:
            raise Refusal(tr("The event has results. Delete them or move them to another first."))
        take_away(club, action, night.matches)
        action.delete(*(entry for entries in night.entries.values() for entry in entries))
        action.delete(night.event)

    return act_on(club, event, tr_later("Delete event"), work)


def _checked(ratings: Ratings, event: Event, form: Format | None) -> Event:
    name = checked_name(event.name)
    if any(name_key(e.name) == name_key(name) and e.id != event.id for e in ratings.events):
        raise Refusal(tr("Another event has this name."), "name")
    if form is None:
        return event._replace(name=name)
    if form.doubles and not (form.pairing is Pairing.CLOSE and ratings.rules["doubles"]):
        raise Refusal(tr("Doubles need close games, on a ladder that has doubles."), "pairing")
    options = {**event.options, **form._asdict()}
    return event._replace(name=name, pairing=options.pop("pairing").value, options=options)


def check_in(club: Club, event: int, who: Collection[int], present: bool = True) -> Outcome:
    def work(action: Action, night: Night) -> None:
        if present:
            change_entries(action, night, who, lambda _, entry: entry._replace(present=True))
            return
        # A tick made by mistake leaves no trace.
        paired = {player for match in night.matches for player in match.game.players}
        strays = {*who} - paired - night.sections.keys()
        action.delete(*(entry for player in strays for entry in night.entries.get(player, [])))
        leaving = sorted({*who} - strays)
        change_entries(action, night, leaving, lambda _, entry: entry._replace(present=False))

    return act_on(club, event, tr_later("Check in") if present else tr_later("Check out"), work)


def add_guest(club: Club, event: int, name: str, rating: float | None = None) -> Outcome:
    def work(action: Action, night: Night) -> None:
        guest = action.add(players.checked(Player(0, name, membership=Membership.GUEST)))
        players.set_starts(action, [Start(0, night.event.ladder, guest.id, rating)])
        action.add(Entrant(0, event, guest.id))

    return act_on(club, event, tr_later("Add guest"), work)


def last_time(night: Night) -> list[int]:
    """Who came to the latest other event or, where there is none, played on the latest day."""
    ratings = night.ratings
    others = (event for event in ratings.events if event.pairing and event.id != night.event.id)
    lists = (Night(ratings, event.id).entries for event in latest_first(ratings, others))
    came = set(next(filter(None, lists), ()))
    if not came and ratings.last_day:
        games = map(ratings.game_at, ratings.positions_on(ratings.last_day))
        came = {player for game in games for player in game.players}
    return sorted(filter(ratings.roster.can_play, came))


def request_bye(club: Club, event: int, player: int, wanted: bool = True) -> Outcome:
    """A half-point bye in the next round of a Swiss."""

    def work(action: Action, night: Night) -> None:
        def change(_: int, entry: Entrant) -> Entrant:
            byes = [
                number for number in entry.options.get("byes", []) if number <= night.last_round
            ]
            byes += [night.last_round + 1] if wanted else []
            return entry._replace(options={**entry.options, "byes": byes})

        change_entries(action, night, [player], change)

    return act_on(club, event, tr_later("Request bye"), work)


def keep_apart(club: Club, one: int, other: int, apart: bool = True) -> Outcome:
    """For every event of the club, from the next pairing on."""

    def work(action: Action) -> None:
        if one == other:
            raise Refusal(tr("Choose two different players."))
        couples = kept_apart(club.ratings()) - {couple(one, other)}
        couples |= {couple(one, other)} if apart else set()
        action.set_option(APART, [list(two) for two in sorted(couples)])

    return club.act(tr_later("Keep apart") if apart else tr_later("Allow to meet"), work)


def set_tie_breaks(club: Club, order: Sequence[TieBreak]) -> Outcome:
    values = [tie_break.value for tie_break in order]
    return club.act(tr_later("Change tie-breaks"), lambda act: act.set_option(TIE_BREAKS, values))
