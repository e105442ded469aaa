"""Tables to export with the columns, headings and names that the window shows.

Whatever a spreadsheet would take for a date, such as 1–0 or 3–1–2, is split into numbers.
"""

from collections.abc import Iterator
from datetime import date

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.base.records import Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.describing import KIND_LABELS, MEMBERSHIP_LABELS, side_text
from elo_desk.club.reports.exports import figure_cell, number_cell, whole_cell
from elo_desk.club.reports.standings import standings
from elo_desk.formats.csv_out import Row


def standings_on_screen(ratings: Ratings, as_of: date | None, group: str | None) -> Iterator[Row]:
    system = ratings.rules.system
    optional = {
        tr("Title"): bool(ratings.ladder.titles),
        tr("Deviation"): system.has_deviation,
        tr("Published"): system.publishes,
    }
    yield [
        *(tr("Rank"), tr("Movement"), tr("Name"), tr("Rating")),
        *(label for label, wanted in optional.items() if wanted),
        *(tr("Change"), tr("Games"), tr("Wins"), tr("Draws"), tr("Losses"), tr("Status")),
    ]
    for row in standings(ratings, as_of, group):
        extras = (row.title, whole_cell(row.deviation), whole_cell(row.published))
        yield [
            *(row.rank, row.movement, row.name, whole_cell(row.rating)),
            *(extra for extra, wanted in zip(extras, optional.values(), strict=True) if wanted),
            *(
                figure_cell(row.change, 1),
                row.games,
                row.wins,
                row.draws,
                row.losses,
                row.status_text,
            ),
        ]


def games_on_screen(ratings: Ratings, as_of: date | None, group: str | None) -> Iterator[Row]:
    """Newest first."""
    contents, ladder = ratings.contents, ratings.ladder
    first, second = ladder.side_a or tr("Player 1"), ladder.side_b or tr("Player 2")
    yield [
        *(tr("Date"), first, "±", tr("Result"), second, "±", tr("Score 1"), tr("Score 2")),
        *(tr("Kind"), tr("Handicap"), tr("Event"), tr("Note")),
    ]
    count = ratings.positions_on(as_of or date.max).stop
    for position in reversed(range(count)):
        progress.report(count - position, count)
        game, moves = ratings.game_at(position), ratings.replay.moves(position)[:2]
        changes = [figure_cell(change, 1) for change in (moves["after"] - moves["before"]).tolist()]
        changes += [None, None]
        yield [
            game.day,
            side_text(ratings.name, game.a, game.partner_a),
            changes[0],
            None if game.kind is Kind.ADJUSTMENT else number_cell(game.result),
            side_text(ratings.name, game.b, game.partner_b),
            changes[1],
            number_cell(game.score_a),
            number_cell(game.score_b),
            tr(KIND_LABELS[game.kind]),
            game.handicap and contents.handicaps[game.handicap].name,
            game.event and contents.events[game.event].name,
            game.note,
        ]


def players_on_screen(ratings: Ratings, as_of: date | None, group: str | None) -> Iterator[Row]:
    yield [
        *(tr("Name"), tr("Reading"), tr("Number"), tr("Group")),
        *(tr("Rating"), tr("Games"), tr("Starting rating"), tr("Status"), tr("Note")),
    ]
    listed = {row.player.id: row for row in standings(ratings)}
    for player in ratings.roster.people:
        row, start = listed.get(player.id), ratings.starts.get(player.id)
        yield [
            *(player.name, player.reading, player.number, player.group),
            *((whole_cell(row.rating), row.games) if row else (None, 0)),
            number_cell(start.rating) if start else None,
            tr(MEMBERSHIP_LABELS[player.membership]),
            player.note,
        ]


ON_SCREEN = {
    "standings": standings_on_screen,
    "games": games_on_screen,
    "players": players_on_screen,
}
