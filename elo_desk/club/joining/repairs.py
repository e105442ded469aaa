"""What two copies' changes mean for each other where they touch different rows."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from elo_desk.base.records import (
    TABLES,
    Fixture,
    Game,
    Handicap,
    Kind,
    Ladder,
    Player,
    RuleSet,
    Stage,
    Step,
)
from elo_desk.base.records.fields import referred_by
from elo_desk.club.joining.draft import Draft
from elo_desk.competition.systems import competition_named


def end_merges(draft: Draft) -> None:
    """One copy may have merged Ann into Anne, and the other Anne into Ann."""
    players = draft.rows[Player]
    for player in sorted(players.values(), key=draft.uuid):
        seen, at = set(), player.merged_into
        while at in players and at not in seen:
            seen.add(at)
            at = players[at].merged_into
        if player.id in seen:
            draft.put(player, player._replace(merged_into=None))


def revive(draft: Draft) -> None:
    """What one copy deleted stays if the other has used it since."""
    gone = {
        kind: {
            n: row for n, row in (draft.mine[kind] | draft.theirs[kind]).items() if n not in rows
        }
        for kind, rows in draft.rows.items()
    }
    if not any(rows for kind, rows in gone.items() if kind is not Game):
        return
    unchecked = {kind: list(rows.values()) for kind, rows in draft.rows.items()}
    while unchecked:
        kind, rows = unchecked.popitem()
        for refers, numbers in referred_by(kind, rows).items():
            parent = TABLES[refers.table]
            for number in sorted(() if refers.may_be_gone else numbers & gone[parent].keys()):
                back = [gone[parent].pop(number)]
                draft.revived += back
                if parent is Ladder:
                    back += [rules for rules in gone[RuleSet].values() if rules.ladder == number]
                for row in back:
                    draft.put(None, row)
                    unchecked.setdefault(type(row), []).append(row)


def settle_systems(draft: Draft) -> None:
    """A ladder has one rating system for all its history, and rules from its first day."""
    for ladder in draft.rows[Ladder]:
        mine, theirs, now = (
            [rules for rules in tables[RuleSet].values() if rules.ladder == ladder]
            for tables in (draft.mine, draft.theirs, draft.rows)
        )
        if len({rules.system for rules in now}) > 1 or all(rules.since for rules in now):
            chosen = theirs if draft.ask((Ladder, ladder), mine, theirs) else mine
            for rules in now:
                if rules not in chosen:
                    draft.put(rules, None, chosen=True)
            for rules in chosen:
                if rules not in now:
                    draft.put(None, rules, chosen=True)


def settle_merges(draft: Draft) -> None:
    """Two spellings that one copy merged have played each other in the other copy."""
    for number in list(draft.rows[Game]):
        while (game := draft.rows[Game].get(number)) and (merged := _merged_rival(draft, game)):
            is_my_merge = merged.merged_into == _merged_into(draft.mine, merged.id)
            versions = ([merged], [game]) if is_my_merge else ([game], [merged])
            if draft.ask((Player, merged.id, number), *versions) != is_my_merge:
                draft.put(game, None, chosen=True)
            else:
                _part(draft, merged)


def _merged_into(tables: Any, player: int) -> int | None:
    return tables[Player][player].merged_into if player in tables[Player] else None


def _merged_rival(draft: Draft, game: Game) -> Player | None:
    people = [draft.survivor(player) for player in game.players]
    twice = (p for p, person in zip(game.players, people, strict=True) if people.count(person) > 1)
    spellings = [row for player in twice if (row := draft.rows[Player][player]).merged_into]
    by_hand = (
        p for p in spellings if _merged_into(draft.mine, p.id) or _merged_into(draft.theirs, p.id)
    )
    return next(by_hand, spellings[0] if spellings else None)


def _part(draft: Draft, player: Player) -> None:
    """Take a merge back, with the games that it moved."""
    draft.put(player, player._replace(merged_into=None), chosen=True)
    for steps in (steps for news in draft.news for steps in news.steps):
        changes = [
            pair for step in steps if isinstance(step, Step) for pair in zip(*step, strict=False)
        ]
        if any(isinstance(n, Player) and n.id == player.id and n.merged_into for _, n in changes):
            for old, new in changes:
                game = draft.rows[Game].get(new.id) if isinstance(new, Game) else None
                if game and game.teams == new.teams and player.id in old.players:
                    draft.put(game, game.with_teams(old.teams), chosen=True)


def settle_rounds(draft: Draft) -> None:
    """Both copies paired the same round, and differently."""
    games = {game.fixture: game for game in draft.rows[Game].values() if game.fixture}
    both = draft.one_sided(Fixture)
    for stage in draft.rows[Stage].values():
        mine, theirs = ([each for each in own if each.stage == stage.id] for own in both)
        if not (mine and theirs):
            continue
        competition = competition_named(stage.system) if stage.system else None
        if competition and competition.rolling:
            # A round is only a batch of boards, and any that were played can all stand.
            mine, theirs = (
                [each for each in own if each.id not in games] for own in (mine, theirs)
            )
        rounds = {seat[0] for seat in _seats(mine) & _seats(theirs)}
        if rounds and competition and competition.scheduled:
            # Its rounds are one draw, and one copy's may be the longer.
            rounds = {each.round for each in (*mine, *theirs)}
        mine, theirs = ([each for each in own if each.round in rounds] for own in (mine, theirs))
        if rounds:
            both_ways = (
                (theirs, mine) if draft.ask((Stage, stage.id), mine, theirs) else (mine, theirs)
            )
            _keep_pairing(draft, *both_ways, games)


def _keep_pairing(
    draft: Draft, kept: list[Fixture], dropped: list[Fixture], games: dict[int, Game]
) -> None:
    """A game of the dropped pairing leaves the event, unless the kept one has its players meet."""
    meetings = {(each.round, frozenset(each.slots)): each.id for each in kept}
    for fixture in dropped:
        draft.put(fixture, None, chosen=True)
        if not (game := games.get(fixture.id)):
            continue
        if same := meetings.get((fixture.round, frozenset(fixture.slots))):
            draft.put(game, game._replace(fixture=same), chosen=True)
        else:
            friendly = game._replace(event=None, round=None, round_name="", fixture=None)
            draft.put(game, None if game.kind is Kind.BYE else friendly, chosen=True)


def _seats(fixtures: list[Fixture]) -> set[tuple[int, object]]:
    """Each player in each round, and each line of a bracket in whichever round it falls."""
    seats = {(f.round, player) for f in fixtures for slot in f.slots for player in slot.players}
    return {*seats, *((0, fixture.key) for fixture in fixtures if fixture.key)}


def number_boards(draft: Draft) -> None:
    """Each copy may have given one number of a round to a board of its own."""
    rounds = defaultdict(list)
    for fixture in draft.rows[Fixture].values():
        if fixture.number:
            rounds[fixture.stage, fixture.round].append(fixture)
    for boards in rounds.values():
        is_news = any(
            draft.mine[Fixture].get(b.id) != draft.theirs[Fixture].get(b.id) for b in boards
        )
        if is_news and len({board.number for board in boards}) < len(boards):
            in_order = sorted(boards, key=lambda board: (board.number, draft.uuid(board)))
            for number, board in enumerate(in_order, 1):
                draft.put(board, board._replace(number=number))


def fit_handicaps(draft: Draft) -> None:
    """One copy moved a game to another ladder, and the other gave it a handicap of the first."""
    for game in list(draft.rows[Game].values()):
        if game.handicap and draft.rows[Handicap][game.handicap].ladder != game.ladder:
            draft.put(game, game._replace(handicap=None, handicap_to_b=False))


def order_days(draft: Draft, untouched_on: Callable[[int, date], Iterator[Game]]) -> None:
    """Games that share a place in their day would be replayed by id, which differs by copy."""
    days: dict[tuple[int, date], list[Game]] = defaultdict(list)
    for game in draft.rows[Game].values():
        days[game.ladder, game.day].append(game)
    for (ladder, day), games in days.items():
        games += untouched_on(ladder, day)
        if len({game.place for game in games}) < len(games):
            for place, game in enumerate(sorted(games, key=lambda g: (g.place, g.uuid)), 1):
                draft.put(game, game._replace(place=place))
