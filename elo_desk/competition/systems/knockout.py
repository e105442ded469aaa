"""A cup: the loser is out, at once or after a second loss."""

from collections.abc import Collection, Mapping, Sequence

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Setting
from elo_desk.competition import bracket, crosstable
from elo_desk.competition.columns import with_usual_columns
from elo_desk.competition.common_settings import ENTRANTS
from elo_desk.competition.match import Match
from elo_desk.competition.matching import check_count
from elo_desk.competition.pacing import Call, Pacing, check_enough
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.protocol import Competition, Groups
from elo_desk.competition.ranking import Figure, Ranking
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import Figures, placed, split_by

_GAMES = Figure("games", tr_later("Games"))


class Knockout(Competition):
    label = tr_later("Knockout")
    summary = tr_later("A cup with seeds and a bracket. The loser is out, or has a second chance.")
    pacing: Pacing = Schedule(tr_later("Make the draw"))
    settings: Sequence[Setting] = (ENTRANTS, *bracket.SETTINGS)
    draw_settings: Collection[str] = tuple(setting.key for setting in bracket.SETTINGS)

    def draw_groups(self, state: StageView) -> Groups:
        drawn = {*state.by_competitor, *(() if state.fixtures else state.here)}
        return {"": [competitor for competitor in state.entrants if competitor in drawn]}

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        if any(fixture.key for fixture in state.fixtures):
            return []
        competitors = [
            c for c in state.entrants if c in call.competitors or c in state.by_competitor
        ]
        check_enough(competitors)
        check_count(len(competitors))
        return bracket.plan(state, [(c,) if c else () for c in _seeds(state, competitors)])

    def resolved(self, state: StageView, matches: list[Match]) -> list[Match]:
        return bracket.resolved(state, matches, {})

    def follow_up(self, state: StageView) -> tuple[list[Fixture], list[Fixture]]:
        return bracket.replays(state)

    def may_meet(self, state: StageView, competitors: Collection[int]) -> bool:
        return False

    def ranking(self, state: StageView) -> Ranking:
        return by_progress(state, dict.fromkeys(state.listed, 0.0))

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        drawn = bracket.document(state) if only is None else []
        return drawn or crosstable.document(state, state.ranking, only)

    def round_heading(self, state: StageView, match: Match) -> str:
        if match.key:
            return bracket.round_heading(state, match.key)
        return super().round_heading(state, match)

    def source_text(self, state: StageView, source: str) -> str:
        return bracket.source_text(state, source)


def by_progress(state: StageView, outside: Mapping[int, float]) -> Ranking:
    """Rank by how far each came, with matches won as points. `outside` orders the others."""
    won, figures = dict.fromkeys(outside, 0.0), dict[int, Figures]()
    for competitor in outside:
        played = [match for match in state.by_competitor.get(competitor, ()) if match.is_decided]
        won[competitor] = sum(
            m.results[m.side_of(competitor)] == 1 for m in played if not m.is_struck
        )
        figures[competitor] = {"games": sum(match.is_finished for match in played)}
    levels = split_by(list(outside), {**outside, **bracket.progress(state)})
    placings = placed(levels, won, figures)
    return with_usual_columns(state, {"": placings} if placings else {}, [_GAMES])


def _seeds(state: StageView, competitors: Sequence[int]) -> list[int]:
    """Return the order of seed, changed where the games of a cup begun elsewhere call for it."""
    lines = bracket.seed_lines(len(competitors))
    seated = [competitors[seed - 1] if seed <= len(competitors) else 0 for seed in lines]
    blocks = {
        competitor: [competitor] for competitor in competitors
    }  # the lines of which each is the survivor
    for match in state.finished:
        winner, *beaten = match.competitors[:: 1 if match.results[0] else -1]
        if match.results[0] != 0.5 and len(beaten) == 1 and {*match.competitors} <= blocks.keys():
            both = blocks.pop(winner), blocks.pop(beaten[0])
            blocks[winner] = [c for block in both for c in _spread(block, max(map(len, both)))]
    if not all(_lies_together(seated, block) for block in blocks.values()):
        seated = _packed(list(blocks.values()), len(lines))
    if len(seated) != len(lines) or not all(map(any, zip(seated[::2], seated[1::2], strict=True))):
        message = tr(
            "The event's games do not fit a bracket of {count} players.", count=len(competitors)
        )
        raise Refusal(message)
    by_seed = dict(zip(lines, seated, strict=True))
    return [by_seed[seed] for seed in range(1, max(s for s in by_seed if by_seed[s]) + 1)]


def _spread(block: list[int], size: int) -> list[int]:
    """Spread a block over that many lines, by giving everyone in it byes, which are 0."""
    return [c for competitor in block for c in [competitor] + [0] * (size // len(block) - 1)]


def _lies_together(lines: Sequence[int], block: Sequence[int]) -> bool:
    """Tell whether the block, and each of its halves, has a part of the bracket to itself."""
    places = [lines.index(competitor) for competitor in block if competitor]
    if len(places) < 2:
        return True
    half = len(block) // 2
    span = max((place ^ places[0]).bit_length() for place in places)
    own = lines[places[0] >> span << span :][: 1 << span]
    alone = len(places) == sum(map(bool, own))
    return alone and _lies_together(lines, block[:half]) and _lies_together(lines, block[half:])


def _packed(blocks: list[list[int]], size: int) -> list[int]:
    """Lay the blocks down the lines. Byes go to the best who have yet to play, then to games."""
    blocks, byes = sorted(blocks, key=len, reverse=True), size - sum(map(len, blocks))
    for n, block in enumerate(blocks):
        later = sum(len(other) for other in blocks[n + 1 :] if all(other))
        if all(block) and len(block) <= byes and (later < byes or len(block) == 1):
            blocks[n], byes = _spread(block, 2 * len(block)), byes - len(block)
    return [competitor for block in sorted(blocks, key=len, reverse=True) for competitor in block]


SYSTEM = Knockout()
