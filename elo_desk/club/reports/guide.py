"""The page "How our ratings work", written from a ladder's own settings."""

from datetime import date
from itertools import pairwise

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, number_text, tr, trn
from elo_desk.base.lineups import side_counts
from elo_desk.base.numbers import percent, signed
from elo_desk.base.ranks import band_label, rank_text
from elo_desk.base.records import Ladder, Shape
from elo_desk.base.settings import Choice, Setting
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.handicaps import gap_table
from elo_desk.club.reports.ranks import run_text
from elo_desk.rating.cursor import DECAY_DAYS
from elo_desk.rating.rules import Rules


def how_ratings_work(ratings: Ratings) -> Document:
    rules = ratings.rules
    return [
        *rules.system.describe(rules.values),
        Heading(tr("What counts")),
        *map(Paragraph, _what_counts(ratings)),
        Heading(tr("New and absent players")),
        *map(Paragraph, _new_and_absent(rules)),
        *_seasons(ratings),
        *_handicaps(ratings),
        *_promotions(ratings.ladder),
        *_bands(ratings),
        *_rule_changes(ratings),
    ]


def _what_counts(ratings: Ratings) -> list[str]:
    rules, shape = ratings.rules, ratings.ladder.shape
    lines = [tr("Forfeits, byes and unrated games are recorded but move no rating.")]
    if rules.period == "event":
        lines.append(tr("All games of an event are rated from the ratings at its start."))
    if rules.period == "month":
        lines.append(tr("All games of a month are rated from the ratings at its start."))
    if rules.rates_shares:
        lines.append(tr("Where the score is known, your share of the points counts as your score."))
    if rules.side_edge:
        edge = signed(rules.side_edge, 0)
        lines.append(tr("The first side counts {points} points extra.", points=edge))
    if shape is Shape.MANY or (side_counts(ratings.games) > 2).any():
        lines.append(
            tr(
                "A game of many sides counts as a game between every two of them, which the better"
                " place wins. Together these weigh as much as one game."
            )
        )
    if shape is Shape.TEAMS:
        lines.append(tr("A team counts as the mean of its players' ratings, whatever its size."))
    elif shape is Shape.DOUBLES or (rules["doubles"] and shape is Shape.SINGLES):
        lines.append(tr("In doubles a side counts as the mean of its two ratings."))
    if rules.floor is not None:
        lines.append(tr("No rating falls below the floor of {floor:g}.", floor=rules.floor))
    return lines


def _new_and_absent(rules: Rules) -> list[str]:
    lines = []
    if games := rules.provisional_games:
        lines.append(
            trn(
                "A rating is provisional until it rests on {n} game.",
                "A rating is provisional until it rests on {n} games.",
                games,
            )
        )
    if rules["provisional"] == "unranked":
        lines.append(tr("Provisional players are listed without a rank."))
    lines.append(
        trn(
            "After {n} day without a game you are marked inactive. One game ends that.",
            "After {n} days without a game you are marked inactive. One game ends that.",
            rules["inactive_days"],
        )
    )
    if rules["inactive"] == "unranked":
        lines.append(tr("Inactive players are listed without a rank."))
    lines.append(
        tr(
            "For every further {days} days away, a rating above the club's mean moves {share:g}% of"
            " the way down to it. This decay never raises a rating.",
            days=DECAY_DAYS,
            share=rules.decay,
        )
        if rules.decay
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
    if ratings.rules.system.stones:
        return []
    gaps = {handicap.id: str(gap) for gap, handicap in gap_table(ratings)}
    rows = [
        [each.label, number_text(each.points, "g"), gaps.get(each.id, "")]
        for each in ratings.handicaps
    ]
    header = [tr("Handicap"), tr("Rating points"), *([tr("From ranks apart")] if gaps else [])]
    text = tr("Whoever receives a handicap is expected to play this many points stronger.")
    table = Table(header, [row[: len(header)] for row in rows], "lrr")
    return _section(tr("Handicaps"), text, table)


def _promotions(ladder: Ladder) -> Document:
    rows = [
        [rank_text(level), tr(" or ").join(map(run_text, runs))]
        for level, runs in ladder.promotions
    ]
    text = tr(
        "A rank is earned by any unbroken stretch of rated games at your present rank with"
        " these wins and no more losses. Draws are skipped. The organizer confirms it, and the"
        " count starts afresh."
    )
    if most := ladder.run_meetings:
        text += " " + tr("Games a day that count against one opponent: {n}.", n=most)
    if days := ladder.run_lapse:
        text += " " + tr("Days away after which the count starts afresh: {n}.", n=days)
    return _section(tr("Promotion"), text, Table([tr("Up to"), tr("Wins needed")], rows, "ll"))


def _bands(ratings: Ratings) -> Document:
    rows = [[band_label(band), str(lowest)] for lowest, band in reversed(ratings.ladder.titles)]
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
