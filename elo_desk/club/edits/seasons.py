"""Adding and changing seasons, which are named ranges of dates."""

from datetime import date, timedelta

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import EARLIEST_DAY, MAX_GAMES
from elo_desk.base.names import name_key
from elo_desk.base.records import Season
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_name


def add(club: Club, season: Season) -> Outcome:
    return club.act(tr_later("Add season"), lambda action: action.add(checked(action, season)))


def edit(club: Club, before: Season, after: Season) -> Outcome:
    return club.act(tr_later("Edit season"), lambda act: act.update(before, checked(act, after)))


def delete(club: Club, season: Season) -> Outcome:
    return club.act(tr_later("Delete season"), lambda action: action.delete(season))


def suggestion(ratings: Ratings) -> Season:
    """Suggest the year after the latest season, run the same way, or at first the calendar year."""
    if ratings.seasons:
        model = ratings.seasons[-1]
        first = min(model.last_day, date(date.max.year - 2, 1, 1)) + timedelta(days=1)
    else:
        first = date(ratings.as_of.year, 1, 1)
        model = Season(0, ratings.ladder.id, "", first, first)
    last = date(first.year + 1, first.month, 1) + timedelta(days=first.day - 2)
    name = str(first.year) if first.year == last.year else f"{first.year}–{last.year % 100:02}"
    return model._replace(id=0, name=name, first_day=first, last_day=last)


def checked(action: Action, season: Season) -> Season:
    season = season._replace(name=checked_name(season.name))
    if season.first_day < EARLIEST_DAY:
        raise Refusal(tr("That date is too long ago. Check the year."), "first_day")
    if season.last_day < season.first_day:
        raise Refusal(tr("A season cannot end before it begins."), "last_day")
    if not 0 <= season.minimum_games <= MAX_GAMES:
        raise Refusal(tr("Type a number of games, like 10."), "minimum_games")
    if not 0 <= season.pull_back <= 1:
        raise Refusal(tr("Choose a share from 0 to 100%."), "pull_back")
    for other in action.contents.seasons.values():
        if other.ladder != season.ladder or other.id == season.id:
            continue
        if name_key(other.name) == name_key(season.name):
            raise Refusal(tr("There is already a season “{name}”.", name=other.name), "name")
        if other.first_day == season.first_day and other.pull_back and season.pull_back:
            message = tr("“{name}” already pulls ratings back on that day.", name=other.name)
            raise Refusal(message, "pull_back")
    return season
