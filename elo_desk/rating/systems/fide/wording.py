"""FIDE's arithmetic put into words: one game, a player's statement, and the rules as a whole."""

import math
from collections.abc import Sequence
from datetime import date

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, number_text, tr, trc
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.rating.periods import month_of
from elo_desk.rating.protocol import Values
from elo_desk.rating.statement import StatementLine, table_of
from elo_desk.rating.systems.fide import regulations
from elo_desk.rating.systems.fide.account import FideSeat
from elo_desk.rating.wording import edge_lines


def _list_date(month: int) -> str:
    return date_text(date(month // 12, month % 12 + 1, 1))


def explanation(
    seats: Sequence[FideSeat], names: Sequence[str], score: float, handicap: int, list_month: int
) -> Document:
    sides = list(zip(seats, names, (score, 1 - score), (handicap, -handicap), strict=True))
    labels = [
        trc("rating", "Published"),
        tr("Gap"),
        tr("Scored"),
        tr("Expected"),
        "K",
        tr("Change"),
        tr("Live rating"),
    ]
    columns = [
        [rating_text(seat.rating), *_workings(seat, points), rating_text(seat.after.live())]
        for seat, _, points, _ in sides
    ]
    table = Table(["", *names], list(zip(labels, *columns, strict=True)), "lrr", total=True)
    notes = edge_lines(names, 0, handicap)
    notes += [note for seat, name, _, edge in sides for note in _notes(seat, name, edge)]
    method = tr(
        "Change = K × (score − expected), by FIDE's table and the list of {date}."
        " K is 40 for newcomers and juniors, 10 once listed at 2400, and otherwise 20."
        " A month's changes are added up and rounded once.",
        date=_list_date(list_month),
    )
    return [table, *map(Paragraph, notes), Paragraph(method, muted=True)]


def _workings(seat: FideSeat, score: float) -> list[str]:
    if seat.lead is None or seat.expected is None or seat.k is None:
        return ["–", points_text(score), "–", "–", "–"]
    k, expected = regulations.capped_k(seat.k, seat.after.games), seat.expected / 100
    change = signed(k * (score - expected), 2)
    return [signed(seat.lead, 0), points_text(score), number_text(expected, ".2f"), str(k), change]


def _notes(seat: FideSeat, name: str, edge: int) -> list[str]:
    if seat.opponent is None:
        return [tr("The game does not count for {name}: the opponent is unrated.", name=name)]
    if seat.rating is None or seat.k is None:
        return [_first_rating_note(seat, name)]
    notes = []
    if seat.lead != seat.rating + edge - seat.opponent:
        notes.append(tr("For {name}, a gap of over 400 points counts as 400.", name=name))
    games = seat.after.games
    if (k := regulations.capped_k(seat.k, games)) != seat.k:
        notes.append(
            tr(
                "K × games may not pass 700 in a month, so all {games} games of {name} count with"
                " K {k}. With this game the month's total moves by {change}.",
                games=games,
                name=name,
                k=k,
                change=signed(seat.after.total - seat.before.total, 2),
            )
        )
    if seat.after.live() is None:
        notes.append(
            tr(
                "Below {rating}, {name} would be unrated on the next list.",
                rating=seat.after.lowest,
                name=name,
            )
        )
    return notes


def _first_rating_note(seat: FideSeat, name: str) -> str:
    games, ratings, scored = seat.after.pooled(seat.after.month)
    if games < regulations.GAMES_FOR_FIRST_RATING:
        return tr(
            "{name} has {games} of the 5 games needed for a first rating."
            " A first event counts only if they score in it.",
            name=name,
            games=games,
        )
    return tr(
        "{name} has {points} from {games} games against ratings that add up to {sum}. With two"
        " added draws against 1800 that makes {rating}. It is listed if it is {lowest} or more.",
        name=name,
        points=points_text(scored / 100),
        games=games,
        sum=ratings,
        rating=regulations.first_rating(games, ratings, scored),
        lowest=seat.after.lowest,
    )


def statement(lines: Sequence[StatementLine]) -> Document:
    """Lay the games out as the federation does: by list and event, with the month's final K."""
    months: dict[int, list[StatementLine]] = {}
    for line in lines:
        months.setdefault(month_of(line.day.toordinal()), []).append(line)
    return [block for month, games in months.items() for block in _month_statement(month, games)]


def _month_statement(month: int, lines: Sequence[StatementLine]) -> Document:
    games = sum(not math.isnan(line.k) for line in lines)
    events: dict[tuple[str, str], list[StatementLine]] = {}
    total = 0.0
    for line in lines:
        if not math.isnan(line.k):
            k = regulations.capped_k(int(line.k), games)
            line = line._replace(k=k, change=k * (line.score - line.expected))
            total += line.change
        else:
            line = line._replace(change=math.nan if math.isnan(line.rating) else 0.0)
        if line.asked_for:
            events.setdefault((line.event, rating_text(line.rating)), []).append(line)
    if not events:
        return []
    document: Document = [Heading(tr("For the list of {date}", date=_list_date(month + 1)))]
    for (event, rating), played in events.items():
        caption = tr("{event}, own rating {rating}", event=event or tr("No event"), rating=rating)
        document += [Paragraph(caption), table_of(played, decimals=2)]
    if games:
        summary = tr(
            "All games of the month add up to {total}, which is rounded to {change}.",
            total=signed(total, 2),
            change=signed(regulations.rounded_change(round(100 * total)), 0),
        )
        document.append(Paragraph(summary))
    return document


def describe(values: Values) -> Document:
    gaps = (0, 25, 50, 100, 200, 300, 400)
    expected = [number_text(regulations.expected_hundredths(gap) / 100, ".2f") for gap in gaps]
    cap = [tr("A gap of over 400 points counts as 400.")]
    if values["uncapped_from"] is not None:
        cap.append(
            tr("Players rated {rating} or more use the real gap.", rating=values["uncapped_from"])
        )
    return [
        Paragraph(tr("We use FIDE's arithmetic. These are not official FIDE ratings.")),
        Heading(tr("What is expected of you")),
        Paragraph(tr("FIDE's table turns the rating gap into the score expected of each player.")),
        Table([tr("Gap"), *map(str, gaps)], [[tr("Expected"), *expected]], "l" + "r" * len(gaps)),
        *map(Paragraph, cap),
        Heading(tr("What a game is worth")),
        Paragraph(
            tr(
                "Change = K × (score − expected). Beating a stronger player earns much, beating a"
                " weaker one little. With equal K, one player gains what the other loses."
            )
        ),
        Paragraph(
            tr(
                "K is 40 for your first 30 games, and for juniors until the end of the year they"
                " turn 18 or until they reach 2300. It is 10 once you have been listed at 2400,"
                " and otherwise 20. K × games may not pass 700 in a month."
            )
        ),
        Heading(tr("Published and live ratings")),
        Paragraph(
            tr(
                "A list is published on the first of each month, and all that month's games are"
                " rated from it. An event keeps the list of its first day for 30 days. The live"
                " rating is what the next list would say: the month's changes, rounded once."
            )
        ),
        Heading(tr("Your first rating")),
        Paragraph(
            tr(
                "It takes 5 games against rated players within 26 months, and is your performance"
                " in them with two added draws against 1800, up to 2200. A first event without any"
                " score is left out. Games against unrated players do not count."
            )
        ),
        Paragraph(
            tr(
                "Whoever falls below {rating} is unrated on the next list and starts again.",
                rating=values["unrated_below"],
            )
        ),
    ]
