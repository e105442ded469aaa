"""A fixture to which each copy gave a result of its own. In a bracket, that includes replays."""

from collections import defaultdict

from elo_desk.base.records import Fixture, Game, Kind
from elo_desk.club.joining.draft import Draft


def settle_results(draft: Draft) -> None:
    games_of = defaultdict(list)
    for game in sorted(draft.rows[Game].values(), key=lambda game: game.id not in draft.mine[Game]):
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
    """Ask which of a fixture's games is to stand. The other goes, with its copy's replays."""
    games, replays = _remaining(draft, games), _remaining(draft, replays)
    while len(games) > 1:
        own, other, *more = games
        mine = [own, *(game for game in replays if game.id not in draft.theirs[Game])]
        theirs = [other, *(game for game in replays if game.id not in draft.mine[Game])]
        kept, dropped = (
            (theirs, mine) if draft.ask((Fixture, fixture), mine, theirs) else (mine, theirs)
        )
        for game in dropped:
            is_common = game.id in draft.mine[Game] and game.id in draft.theirs[Game]
            draft.put(game, game._replace(fixture=None) if is_common else None, chosen=True)
        games, replays = [kept[0], *more], _remaining(draft, replays)


def _drop_needless_replays(
    draft: Draft, tie: list[Fixture], games_of: dict[int, list[Game]]
) -> None:
    """Delete the replay that one copy planned after a draw which no longer stands."""
    is_decided = False
    for fixture in tie:
        games = _remaining(draft, games_of[fixture.id])
        is_one_sided = (fixture.id in draft.mine[Fixture]) != (fixture.id in draft.theirs[Fixture])
        if is_decided and is_one_sided and not games:
            draft.put(fixture, None)
        is_decided |= any(game.result != 0.5 or game.kind is Kind.DOUBLE_FORFEIT for game in games)


def _remaining(draft: Draft, games: list[Game]) -> list[Game]:
    return [game for game in games if draft.rows[Game].get(game.id) == game]
