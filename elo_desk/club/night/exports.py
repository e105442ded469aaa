"""An event's table as CSV rows and as a TRF file."""

from collections import defaultdict
from datetime import date
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.base.numbers import whole
from elo_desk.club.core.club import Club
from elo_desk.club.night.sheets import result_cells
from elo_desk.club.night.state import Match, Night
from elo_desk.club.night.table import cross_table, has_rounds, outings
from elo_desk.club.reports.saving import check_target
from elo_desk.formats import trf_out
from elo_desk.formats.csv_out import Figure, Row
from elo_desk.formats.trf_out import TrfPlayer, TrfRound


def table_rows(night: Night) -> list[Row]:
    table, ratings = cross_table(night), night.ratings
    results = [result_cells(ratings.ladder, table.layout, lines) for lines in table.groups]
    width = max((len(group[0]) for group in results), default=0)
    header = ["group", "rank", "number", "name", "rating", "points"]
    header += [*(tie_break.value for tie_break in table.tie_breaks), "performance", "change"]
    rows: list[Row] = [[*header, *(f"result_{n}" for n in range(1, width + 1))]]
    for group, (lines, cells) in enumerate(zip(table.groups, results, strict=True), 1):
        rows += [
            [
                group,
                line.rank,
                number,
                ratings.name(line.player),
                None if line.rating is None else whole(line.rating),
                line.points,
                *map(line.tie_breaks.get, table.tie_breaks),
                line.performance,
                None if line.change is None else Figure(f"{line.change:.4f}"),
                *own,
                *[None] * (width - len(own)),
            ]
            for number, (line, own) in enumerate(zip(lines, cells, strict=True), 1)
        ]
    return rows


def save_trf(club: Club, night: Night, path: Path) -> None:
    check_target(club, path)
    text = trf_text(night)
    with replacing(path) as draft:
        draft.write_bytes(text.encode())


def trf_text(night: Night) -> str:
    if any(match.game.partner_a for match in night.matches):
        raise Refusal(tr("A TRF file cannot hold doubles."))
    lines = [line for group in cross_table(night).groups for line in group]
    lines.sort(key=lambda line: (-(line.rating or 0), night.ratings.roster.order[line.player]))
    numbers = {line.player: number for number, line in enumerate(lines, 1)}
    by_round = _in_rounds(night)
    count = max(by_round, default=0)
    trf_out.check_size(len(lines), count)
    cards = {line.player: [TrfRound()] * count for line in lines}
    days: list[date | None] = [None] * count
    for number, matches in by_round.items():
        days[number - 1] = min((m.game.day for m in matches if m.game.id), default=None)
        for match in matches:
            game, scored = match.game, outings(match)
            for player, opponent in zip(game.players, (game.b, game.a), strict=False):
                cards[player][number - 1] = TrfRound(
                    None if match.is_open else game.kind,
                    scored[player].points if scored else 0.0,
                    numbers[opponent] if opponent else 0,
                    player == game.a,
                )
    players = [
        TrfPlayer(
            night.ratings.name(line.player),
            None if line.rating is None else whole(line.rating),
            line.rank,
            cards[line.player],
        )
        for line in lines
    ]
    return trf_out.to_trf(night.event.name, days, players)


def _in_rounds(night: Night) -> dict[int, list[Match]]:
    """Where the event has no rounds, a game comes right after its players' earlier ones."""
    numbered = has_rounds(night)
    latest: dict[int, int] = defaultdict(int)
    by_round = defaultdict(list)
    for match in night.matches:
        if match.game.id or match.is_open:
            number = match.round if numbered else 1 + max(latest[p] for p in match.game.players)
            latest.update(dict.fromkeys(match.game.players, number))
            by_round[number].append(match)
    return by_round
