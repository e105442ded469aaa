"""Why one line of the record moved ratings as it did."""

from collections.abc import Iterator

from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text, signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.descriptions import Names, side_text
from elo_desk.club.reports.handicaps import receivers


def explain(ratings: Ratings, position: int) -> Document:
    return next(explain_each(ratings, range(position, position + 1), ratings.name))


def explain_each(ratings: Ratings, positions: range, names: Names) -> Iterator[Document]:
    """Explain the games at these positions. Notes are private, so none is included."""
    sums = ratings.replay.explanations(positions, names)
    for position in positions:
        game = ratings.game_at(position)
        if game.kind is Kind.RATED:
            yield [*_handicap(ratings, game, names), *sums[position]]
        elif game.kind is Kind.ADJUSTMENT:
            before, after = ratings.replay.moves(position)[["before", "after"]][0].item()
            rows = [
                [tr("Before"), rating_text(before, 2)],
                [tr("Adjustment"), signed(game.amount or 0, 2)],
                [tr("After"), rating_text(after, 2)],
            ]
            yield [Table(["", names(game.a)], rows, align="lr", total=True)]
        else:
            yield [Paragraph(tr("Unrated games, forfeits and byes are kept, and move no rating."))]


def _handicap(ratings: Ratings, game: Game, names: Names) -> Document:
    if not game.handicap:
        return []
    handicap = ratings.contents.handicaps[game.handicap].label
    name = side_text(names, *receivers(game))
    return [Paragraph(tr("Handicap: {handicap} to {name}", handicap=handicap, name=name))]
