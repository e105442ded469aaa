"""One player's record in a few figures, for their page and for paper."""

from elo_desk.base.document import Document, Heading, Table
from elo_desk.base.language import date_text, number_text, tr, trc
from elo_desk.base.numbers import rating_text, signed
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.card import Balance, Card, card, opponents_text, played_text
from elo_desk.club.reports.descriptions import balance_heading, balance_text
from elo_desk.club.reports.ranks import NamesInGames, promotion_text, rank_history, ranked_names
from elo_desk.club.reports.standings import Row
from elo_desk.club.reports.standings_columns import tally_columns

_LINES = 7  # of each table, so that the printout is one page with its chart


def facts(public: Public, row: Row, record: Card) -> list[tuple[str, str, str]]:
    """List a player's main figures, each as a label, the figure and a remark."""
    deviation = "" if row.deviation is None else f"± {rating_text(row.deviation)}"
    ratings = public.ratings
    *_, summary = tally_columns(ratings)
    found = [
        (tr("Rating"), rating_text(row.rating), " · ".join(filter(None, [deviation, row.band]))),
        (trc("place in the standings", "Rank"), str(row.rank or "–"), row.status_text),
        (tr("Games"), number_text(row.games, ","), f"{summary.title} {summary.text(row) or '–'}"),
    ]
    if row.held_rank:
        found.append((tr("Dan or kyu"), row.held_rank, promotion_text(ratings, row.player.id)))
    if record.peak:
        found.append((tr("Peak"), rating_text(record.peak[0]), date_text(record.peak[1])))
    if record.best_win:
        game, rating = record.best_win
        is_brief = len(game.opponents) <= 3  # a whole team's names would shrink the printed type
        beaten = opponents_text(game, ratings.name) if is_brief else date_text(game.day)
        found.append((tr("Best win"), rating_text(rating), beaten))
    return found


def balance_cells(balance: Balance, has_draws: bool) -> tuple[str, str]:
    record = balance_text(balance.wins, balance.draws, balance.losses, has_draws)
    return record, signed(balance.change)


def player_document(public: Public, player: int) -> Document:
    row = next((row for row in public.standings() if row.player.id == player), None)
    if row is None:
        return [Heading(tr("No games yet."))]
    record, name = card(public.ratings, player), ranked_names(public.ratings)
    has_draws = public.ratings.has_draws
    labels, *figures = zip(*facts(public, row, record), strict=True)
    document: Document = [Table(labels, figures, "c" * len(labels))]
    if record.moves:
        then = NamesInGames(public.ratings)
        recent = [
            [date_text(game.day), played_text(game, then(game.position)), signed(game.change)]
            for game in record.moves[: -_LINES - 1 : -1]
        ]
        header = [tr("Date"), tr("Result"), tr("Change")]
        document += [Heading(tr("Recent games")), Table(header, recent, "llr")]
    if met := [each for each in record.opponents if each.player in public.shown][:_LINES]:
        rows = [[name(each.player), *balance_cells(each, has_draws)] for each in met]
        header = [tr("Opponent"), balance_heading(has_draws), tr("Change")]
        document += [Heading(tr("Head to head")), Table(header, rows, "lrr")]
    return [*document, *rank_history(public.ratings, player)]
