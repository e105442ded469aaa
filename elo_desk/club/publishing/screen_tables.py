"""Tables to export with the columns, headings and names that the window shows.

Whatever a spreadsheet would take for a date, such as 1–0 or 3–1–2, is split into numbers.
"""

from collections.abc import Iterator
from datetime import date

from elo_desk.base import progress
from elo_desk.base.language import tr, trc
from elo_desk.base.records import Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import figure_cell, number_cell, sheet_rows
from elo_desk.club.reports.descriptions import KIND_LABELS, side_labels, side_text
from elo_desk.club.reports.exports import positions_wanted
from elo_desk.club.reports.player_columns import player_columns
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.standings import standings
from elo_desk.club.reports.standings_columns import SHEET, standings_columns
from elo_desk.club.reports.tallies import goes_by_place
from elo_desk.formats.csv_out import Row


def standings_on_screen(ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    yield from sheet_rows(standings_columns(ratings, SHEET), standings(ratings, as_of, only))


def games_on_screen(ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    """Yield the games newest first. Where they go by place, each side has a row."""
    contents, by_place = ratings.contents, goes_by_place(ratings)
    first, second = side_labels(ratings.ladder)
    of_two = [first, "±", tr("Result"), second, "±", tr("Score 1"), tr("Score 2")]
    of_many = [tr("Game"), trc("in one game", "Place"), tr("Name"), "±", tr("Score")]
    last = [tr("Kind"), tr("Handicap"), tr("Event"), tr("Note")]
    yield [tr("Date"), *(of_many if by_place else of_two), *last]
    positions = positions_wanted(ratings, as_of, only)[::-1].tolist()
    for done, position in enumerate(positions, 1):
        progress.report(done, len(positions))
        game, moves = ratings.game_at(position), ratings.replay.moves(position)
        names = [side_text(ratings.name, *team) for team in game.teams]
        changes = [figure_cell(change, 1) for change in (moves["after"] - moves["before"]).tolist()]
        changes += [None] * (len(names) + 1)
        details = [
            tr(KIND_LABELS[game.kind]),
            game.handicap and contents.handicaps[game.handicap].label,
            game.event and contents.events[game.event].name,
            game.note,
        ]
        if by_place:
            lines = zip(game.sides, names, changes, strict=False)
            for side, name, change in sorted(lines, key=lambda line: line[0].place):
                own = (game.b and side.place, name, change, number_cell(side.score))
                yield [game.day, position + 1, *own, *details]
        else:
            result = None if game.kind is Kind.ADJUSTMENT else number_cell(game.result)
            sides = (names[0], changes[0], result, "".join(names[1:]), changes[1])
            yield [game.day, *sides, number_cell(game.score_a), number_cell(game.score_b), *details]


def players_on_screen(ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    yield from sheet_rows(player_columns(ratings), only.people(ratings, ratings.as_of))


ON_SCREEN = {
    "standings": standings_on_screen,
    "games": games_on_screen,
    "players": players_on_screen,
}
