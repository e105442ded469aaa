"""The page "How our ratings work", written from a ladder's own settings."""

from datetime import date
from itertools import pairwise

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import percent, signed
from elo_desk.base.settings import Choice, Setting
from elo_desk.club.core.ratings import Ratings
from elo_desk.rating.cursor import DECAY_DAYS
from elo_desk.rating.protocol import Values


def how_ratings_work(ratings: Ratings) -> Document:
    rules = ratings.rules
    return [
        *rules.system.describe(rules.values),
        Heading(tr("What counts")),
        *map(Paragraph, _what_counts(rules.values)),
        Heading(tr("New and absent players")),
        *map(Paragraph, _new_and_absent(rules.values)),
        *_seasons(ratings),
        *_handicaps(ratings),
        *_titles(ratings),
        *_rule_changes(ratings),
    ]


def _what_counts(values: Values) -> list[str]:
    lines = [tr("Forfeits, byes and unrated games are recorded but move no rating.")]
    if values.get("period") == "event":
        lines.append(tr("All games of an event are rated from the ratings at its start."))
    if values.get("period") == "month":
        lines.append(tr("All games of a month are rated from the ratings at its start."))
    if values.get("score") == "share":
        lines.append(tr("Where the score is known, your share of the points counts as your score."))
    if (edge := values.get("side_edge")) and isinstance(edge, float):
        lines.append(tr("The first side counts {points} points extra.", points=signed(edge, 0)))
    if values["doubles"]:
        lines.append(tr("In doubles a side counts as the mean of its two ratings."))
    if values.get("floor") is not None:
        lines.append(tr("No rating falls below the floor of {floor:g}.", floor=values["floor"]))
    return lines


def _new_and_absent(values: Values) -> list[str]:
    lines = []
    if games := values.get("provisional_games"):
        lines.append(tr("A rating is provisional until it rests on {games} games.", games=games))
    if values["provisional"] == "unranked":
        lines.append(tr("Provisional players are listed without a rank."))
    lines.append(
        tr(
            "After {days} days without a game you are marked inactive. One game ends that.",
            days=values["inactive_days"],
        )
    )
    if values["inactive"] == "unranked":
        lines.append(tr("Inactive players are listed without a rank."))
    lines.append(
        tr(
            "For every further {days} days away, a rating above the club's mean moves {share:g}% of"
            " the way down to it. This decay never raises a rating.",
            days=DECAY_DAYS,
            share=values["decay"],
        )
        if values.get("decay")
        else tr("There is no decay: your rating waits for you.")
    )
    return lines


def _section(title: str, text: str, table: Table) -> Document:
    return [Heading(title), Paragraph(text), table] if table.rows else []


def _seasons(ratings: Ratings) -> Document:
    rows = [
        [season.name, date_text(season.first_day), percent(season.pull_back)]
        for season in ratings.seasons
        if season.pull_back
    ]
    text = tr("As these seasons begin, ratings move part of the way back to the start.")
    return _section(tr("Seasons"), text, Table([], rows, "llr"))


def _handicaps(ratings: Ratings) -> Document:
    rows = [[handicap.name, f"{handicap.points:g}"] for handicap in ratings.handicaps]
    text = tr("Whoever receives a handicap is expected to play this many points stronger.")
    return _section(tr("Handicaps"), text, Table([tr("Handicap"), tr("Rating points")], rows, "lr"))


def _titles(ratings: Ratings) -> Document:
    rows = [[title, str(lowest)] for lowest, title in reversed(ratings.ladder.titles)]
    text = tr("Your title follows your rating, up and down.")
    return _section(tr("Titles"), text, Table([tr("Title"), tr("From rating")], rows, "lr"))


def _rule_changes(ratings: Ratings) -> Document:
    rows = [
        [
            date_text(date.fromordinal(day)),
            tr(setting.label),
            f"{_shown(setting, old.settings[setting.key])} → "
            f"{_shown(setting, new.settings[setting.key])}",
        ]
        for (_, old), (day, new) in pairwise(ratings.terms.rules)
        for setting in new.system.settings
        if old[setting.key] != new[setting.key]
    ]
    text = tr("The rules above are the newest. Each game keeps the rules of its own date.")
    return _section(tr("Rule changes"), text, Table([], rows))


def _shown(setting: Setting, text: str) -> str:
    labels = setting.parse.labels if isinstance(setting.parse, Choice) else {}
    return tr(labels[text]) if text in labels else text
