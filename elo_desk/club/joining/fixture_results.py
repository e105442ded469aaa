"""Settling a fixture to which each copy gave a result. In a bracket, that includes its replays."""

from collections import defaultdict

from elo_desk.base.records import Fixture, Game, Kind
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.likeness import may_be_one, outcome


def settle_results(draft: Draft) -> None:
    """Leave every fixture with one game at most."""
    games_of = defaultdict(list)
    mine_first = [draft.mine, None, draft.theirs]
    for game in sorted(draft.rows[Game].values(), key=lambda g: mine_first.index(_by(draft, g))):
        if game.fixture:
            games_of[game.fixture].append(game)
    ties = _ties(draft)
    in_ties = {fixture.id for tie in ties for fixture in tie}
    for number in games_of.keys() - in_ties:
        _settle(draft, number, games_of[number], [])
    for tie in ties:
        for place, fixture in enumerate(tie):
            replays = [game for later in tie[place + 1 :] for game in games_of[later.id]]
            _settle(draft, fixture.id, games_of[fixture.id], replays)
        _drop_needless_replays(draft, tie, games_of)


def _ties(draft: Draft) -> list[list[Fixture]]:
    """List each place in a bracket as its first fixture, and then any replays."""
    ties = defaultdict(list)
    for fixture in sorted(draft.rows[Fixture].values(), key=lambda fixture: fixture.number):
        if fixture.key:
            ties[fixture.stage, fixture.key].append(fixture)
    return list(ties.values())


def _settle(draft: Draft, fixture: int, games: list[Game], replays: list[Game]) -> None:
    """Count a fixture's games once, or ask which stands. The other goes with its copy's replays."""
    games, replays = _remaining(draft, games), _remaining(draft, replays)
    while len(games) > 1:
        own, other, *more = games
        kept, dropped = sorted((own, other), key=lambda g: (not draft.is_common(g), g.uuid))
        are_alike = outcome(own) == outcome(other) and may_be_one(own, other)
        if are_alike and not draft.is_common(dropped):
            draft.count_once(kept, dropped)
        else:
            mine = [own, *(game for game in replays if _by(draft, game) is draft.mine)]
            theirs = [other, *(game for game in replays if _by(draft, game) is draft.theirs)]
            mine_stands = draft.prefers(draft.mine, (Fixture, fixture), mine, theirs)
            kept, losers = (own, theirs) if mine_stands else (other, mine)
            for game in losers:
                off_its_board = game._replace(fixture=None) if draft.is_common(game) else None
                draft.put(game, off_its_board, chosen=True)
        games, replays = [kept, *more], _remaining(draft, replays)


def _by(draft: Draft, game: Game) -> Copy | None:
    """Return the copy that put the game on its fixture, or None if both or neither did."""
    own, other = (copy.rows[Game].get(game.id) for copy in draft.copies)
    if not (own and other):
        return draft.mine if own else draft.theirs
    if (own.fixture == game.fixture) == (other.fixture == game.fixture):
        return None
    return draft.mine if own.fixture == game.fixture else draft.theirs


def _drop_needless_replays(
    draft: Draft, tie: list[Fixture], games_of: dict[int, list[Game]]
) -> None:
    """Delete the replay that one copy planned after a draw which no longer stands."""
    is_decided = False
    for fixture in tie:
        games = _remaining(draft, games_of[fixture.id])
        if is_decided and not (games or draft.is_common(fixture)):
            draft.put(fixture, None)
        is_decided |= any(game.result != 0.5 or game.kind is Kind.DOUBLE_FORFEIT for game in games)


def _remaining(draft: Draft, games: list[Game]) -> list[Game]:
    return [game for game in games if draft.rows[Game].get(game.id) == game]
