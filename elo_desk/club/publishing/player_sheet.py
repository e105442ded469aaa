"""One player's record in a few figures, for their page and for paper."""

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text, signed
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.card import Balance, Card, card, played_text
from elo_desk.club.reports.describing import side_text
from elo_desk.club.reports.standings import Row

_LINES = 7  # of each table, so that the sheet is one page with its chart


def facts(public: Public, row: Row, record: Card) -> list[tuple[str, str, str]]:
    """Each a label, a figure and a remark."""
    deviation = "" if row.deviation is None else f"± {rating_text(row.deviation)}"
    found = [
        (tr("Rating"), rating_text(row.rating), " · ".join(filter(None, [deviation, row.title]))),
        (tr("Rank"), str(row.rank or "–"), row.status_text),
        (tr("Games"), str(row.games), f"{row.wins}-{row.draws}-{row.losses}"),
    ]
    if record.peak:
        found.append((tr("Peak"), rating_text(record.peak[0]), date_text(record.peak[1])))
    if record.best_win:
        game, rating = record.best_win
        beaten = side_text(public.ratings.name, game.opponent, game.other_opponent)
        found.append((tr("Best win"), rating_text(rating), beaten))
    return found


def balance_cells(balance: Balance) -> tuple[str, str]:
    return f"{balance.wins}-{balance.draws}-{balance.losses}", signed(balance.change)


def player_document(public: Public, player: int) -> Document:
    row = next((row for row in public.standings() if row.player.id == player), None)
    if row is None:
        return [Heading(tr("No games yet."))]
    record, name = card(public.ratings, player), public.ratings.name
    labels, *figures = zip(*facts(public, row, record), strict=True)
    document: Document = [
        Paragraph(f"{public.title} · {date_text(public.ratings.as_of)}", muted=True),
        Table(labels, figures, "c" * len(labels)),
    ]
    if record.games:
        recent = [
            [date_text(game.day), played_text(game, name), signed(game.change)]
            for game in record.games[: -_LINES - 1 : -1]
        ]
        header = [tr("Date"), tr("Result"), tr("Change")]
        document += [Heading(tr("Recent games")), Table(header, recent, "llr")]
    if met := [each for each in record.opponents if each.player in public.shown][:_LINES]:
        rows = [[name(each.player), *balance_cells(each)] for each in met]
        header = [tr("Opponent"), tr("W-D-L"), tr("Change")]
        document += [Heading(tr("Head to head")), Table(header, rows, "lrr")]
    return document
