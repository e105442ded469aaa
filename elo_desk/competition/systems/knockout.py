"""A cup: the loser is out, at once or after a second loss."""

from collections.abc import Collection, Mapping, Sequence

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.competition import bracket, crosstable
from elo_desk.competition.matching import check_count
from elo_desk.competition.protocol import Call, Competition, Groups, check_enough
from elo_desk.competition.ranking import Figure, Ranking
from elo_desk.competition.stage_view import Contest, Match
from elo_desk.competition.tiebreaks import Figures, placed, split_by


class Knockout(Competition):
    label = tr_later("Knockout")
    summary = tr_later("A cup with seeds and a bracket. The loser is out, or has a second chance.")
    settings = bracket.SETTINGS
    draw_settings: Collection[str] = tuple(setting.key for setting in bracket.SETTINGS)
    scheduled = True

    def draw_groups(self, contest: Contest) -> Groups:
        drawn = {*contest.by_player, *(() if contest.fixtures else contest.here)}
        return {"": [player for player in contest.entrants if player in drawn]}

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        if any(fixture.key for fixture in contest.fixtures):
            return []
        players = [p for p in contest.entrants if p in call.players or p in contest.by_player]
        check_enough(players)
        check_count(len(players))
        return bracket.plan(contest, [(p,) if p else () for p in _seeds(contest, players)])

    def resolved(self, contest: Contest, matches: list[Match]) -> list[Match]:
        return bracket.resolved(contest, matches, {})

    def follow_up(self, contest: Contest) -> tuple[list[Fixture], list[Fixture]]:
        return bracket.replays(contest)

    def may_meet(self, contest: Contest, players: Collection[int]) -> bool:
        return False

    def ranking(self, contest: Contest) -> Ranking:
        return by_progress(contest, dict.fromkeys(contest.listed, 0.0))

    def layout(self, contest: Contest, only: Collection[int] | None) -> Document:
        drawn = bracket.document(contest) if only is None else []
        return drawn or crosstable.document(contest, contest.ranking, only)

    def round_title(self, contest: Contest, match: Match) -> str:
        if match.key:
            return bracket.round_title(contest, match.key)
        return super().round_title(contest, match)

    def source_text(self, contest: Contest, source: str) -> str:
        return bracket.source_text(contest, source)


def by_progress(contest: Contest, outside: Mapping[int, float]) -> Ranking:
    """Points are matches won. `outside` orders those who are not in the bracket."""
    won, figures = dict.fromkeys(outside, 0.0), dict[int, Figures]()
    for player in outside:
        played = [match for match in contest.by_player.get(player, ()) if match.is_decided]
        won[player] = sum(m.results[m.side_of(player)] == 1 for m in played if not m.is_struck)
        figures[player] = {"games": sum(match.is_finished for match in played)}
    levels = split_by(list(outside), {**outside, **bracket.progress(contest)})
    placings = placed(levels, won, figures)
    return Ranking({"": placings} if placings else {}, [Figure("games", tr_later("Games"))])


def _seeds(contest: Contest, players: Sequence[int]) -> list[int]:
    """As given, unless a cup begun elsewhere was drawn otherwise: then as its games have it."""
    lines = bracket.seed_lines(len(players))
    seated = [players[seed - 1] if seed <= len(players) else 0 for seed in lines]
    blocks = {player: [player] for player in players}  # the lines of which each is the survivor
    for match in contest.finished:
        winner, *beaten = match.players[:: 1 if match.results[0] else -1]
        if match.results[0] != 0.5 and len(beaten) == 1 and {*match.players} <= blocks.keys():
            both = blocks.pop(winner), blocks.pop(beaten[0])
            blocks[winner] = [p for block in both for p in _spread(block, max(map(len, both)))]
    if not all(_lies_together(seated, block) for block in blocks.values()):
        seated = _packed(list(blocks.values()), len(lines))
    if len(seated) != len(lines) or not all(map(any, zip(seated[::2], seated[1::2], strict=True))):
        message = tr(
            "The event's games do not fit a bracket of {count} players.", count=len(players)
        )
        raise Refusal(message)
    by_seed = dict(zip(lines, seated, strict=True))
    return [by_seed[seed] for seed in range(1, max(s for s in by_seed if by_seed[s]) + 1)]


def _spread(block: list[int], size: int) -> list[int]:
    """Over that many lines, by giving everyone a bye, which is 0."""
    return [p for player in block for p in [player] + [0] * (size // len(block) - 1)]


def _lies_together(lines: Sequence[int], block: Sequence[int]) -> bool:
    """Whether each half of the block, and of each half, has a part of the bracket to itself."""
    places = [lines.index(player) for player in block if player]
    if len(places) < 2:
        return True
    half = len(block) // 2
    span = max((place ^ places[0]).bit_length() for place in places)
    own = lines[places[0] >> span << span :][: 1 << span]
    alone = len(places) == sum(map(bool, own))
    return alone and _lies_together(lines, block[:half]) and _lies_together(lines, block[half:])


def _packed(blocks: list[list[int]], size: int) -> list[int]:
    """The byes go to the best of those who have yet to play, and then to the latest games."""
    blocks, byes = sorted(blocks, key=len, reverse=True), size - sum(map(len, blocks))
    for n, block in enumerate(blocks):
        later = sum(len(other) for other in blocks[n + 1 :] if all(other))
        if all(block) and len(block) <= byes and (later < byes or len(block) == 1):
            blocks[n], byes = _spread(block, 2 * len(block)), byes - len(block)
    return [player for block in sorted(blocks, key=len, reverse=True) for player in block]


SYSTEM = Knockout()
