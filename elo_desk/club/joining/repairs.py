"""Mending what spans several rows, where changes that were sound in each copy clash."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date

from elo_desk.base.records import (
    TABLES,
    Fixture,
    Game,
    Handicap,
    Kind,
    Ladder,
    Player,
    Record,
    RuleSet,
    Stage,
    Step,
    Team,
)
from elo_desk.base.records.fields import referred_by
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.tables import KINDS, Tables
from elo_desk.competition.protocol import Competition
from elo_desk.competition.systems import competition_named
from elo_desk.competition.teams import Entrants


def break_merge_circles(draft: Draft) -> None:
    """Undo one merge of each circle, as when Ann went into Anne here and Anne into Ann there."""
    players = draft.rows[Player]
    for player in sorted(players.values(), key=draft.uuid):
        seen, at = set(), player.merged_into
        while at in players and at not in seen:
            seen.add(at)
            at = players[at].merged_into
        if player.id in seen:
            draft.put(player, player._replace(merged_into=None))


def revive(draft: Draft) -> None:
    """Bring back each row that one copy deleted, if the other has referred to it since."""
    gone = Tables(
        row
        for copy in draft.copies
        for row in copy.rows.records()
        if row.id not in draft.rows[type(row)]
    )
    if all(isinstance(row, Game) for row in gone.records()):
        return
    unchecked = {kind: list(draft.rows[kind].values()) for kind in KINDS}
    while unchecked:
        kind, rows = unchecked.popitem()
        for refers, numbers in referred_by(kind, rows).items():
            deleted: dict[int, Record] = gone[TABLES[refers.table]]
            for number in sorted(() if refers.may_be_gone else numbers & deleted.keys()):
                back = [deleted.pop(number)]
                draft.revived += back
                if isinstance(back[0], Ladder):
                    back += _rules_of(gone, number)
                for row in back:
                    draft.put(None, row)
                    unchecked.setdefault(type(row), []).append(row)


def keep_teams(draft: Draft) -> None:
    """Let an event stay one of teams if one copy played on while the other turned to singles."""
    events = {row.event for row in draft.revived if isinstance(row, Team)}
    for stage in [stage for stage in draft.rows[Stage].values() if stage.event in events]:
        for copy in draft.copies:
            own = copy.rows[Stage].get(stage.id)
            if own and own.settings.get("entrants") in (Entrants.PAIRS, Entrants.TEAMS):
                settings = {**stage.settings, "entrants": own.settings["entrants"]}
                is_same = own.system == stage.system
                draft.put(stage, stage._replace(settings=settings) if is_same else own)
                break


def settle_systems(draft: Draft) -> None:
    """Ask whose rules stand on a ladder left with two rating systems, or with no first rules."""
    for ladder in draft.rows[Ladder]:
        now = _rules_of(draft.rows, ladder)
        if len({rules.system for rules in now}) > 1 or all(rules.since for rules in now):
            mine, theirs = (_rules_of(copy.rows, ladder) for copy in draft.copies)
            chosen = mine if draft.prefers(draft.mine, (Ladder, ladder), mine, theirs) else theirs
            for rules in now:
                if rules not in chosen:
                    draft.put(rules, None, chosen=True)
            for rules in chosen:
                if rules not in now:
                    draft.put(None, rules, chosen=True)


def _rules_of(tables: Tables, ladder: int) -> list[RuleSet]:
    return [rules for rules in tables[RuleSet].values() if rules.ladder == ladder]


def settle_merges(draft: Draft) -> None:
    """Ask whether the merge or the game stands, where two merged players have played each other."""
    for number in list(draft.rows[Game]):
        while (game := draft.rows[Game].get(number)) and (merged := _merged_rival(draft, game)):
            is_my_merge = merged.merged_into == _merged_into(draft.mine, merged.id)
            merger = draft.mine if is_my_merge else draft.theirs
            if draft.prefers(merger, (Player, merged.id, number), [merged], [game]):
                draft.put(game, None, chosen=True)
            else:
                _undo_merge(draft, merged)


def _merged_into(copy: Copy, player: int) -> int | None:
    return copy.rows[Player][player].merged_into if player in copy.rows[Player] else None


def _merged_rival(draft: Draft, game: Game) -> Player | None:
    """Find a player whose merge puts someone in the game twice, one merged by hand if possible."""
    people = [draft.survivor(player) for player in game.players]
    twice = (p for p, person in zip(game.players, people, strict=True) if people.count(person) > 1)
    spellings = [row for player in twice if (row := draft.rows[Player][player]).merged_into]
    by_hand = (p for p in spellings if any(_merged_into(copy, p.id) for copy in draft.copies))
    return next(by_hand, spellings[0] if spellings else None)


def _undo_merge(draft: Draft, player: Player) -> None:
    """Take a merge back, with the games that it moved."""
    draft.put(player, player._replace(merged_into=None), chosen=True)
    for steps in (steps for copy in draft.copies for steps in copy.news.steps):
        changes = [
            pair for step in steps if isinstance(step, Step) for pair in zip(*step, strict=False)
        ]
        if any(isinstance(n, Player) and n.id == player.id and n.merged_into for _, n in changes):
            for old, new in changes:
                game = draft.rows[Game].get(new.id) if isinstance(new, Game) else None
                if game and game.teams == new.teams and player.id in old.players:
                    draft.put(game, game.with_teams(old.teams), chosen=True)


def settle_rounds(draft: Draft) -> None:
    """Ask whose pairing stands wherever both copies paired the same round, and differently."""
    games = {game.fixture: game for game in draft.rows[Game].values() if game.fixture}
    both = draft.one_sided(Fixture)
    for stage in draft.rows[Stage].values():
        mine, theirs = ([each for each in own if each.stage == stage.id] for own in both)
        if not (mine and theirs):
            continue
        competition = competition_named(stage.system) if stage.system else Competition()
        mine, theirs = competition.pacing.rival_pairings(mine, theirs, games)
        if mine or theirs:
            if draft.prefers(draft.mine, (Stage, stage.id), mine, theirs):
                _keep_pairing(draft, mine, theirs, games)
            else:
                _keep_pairing(draft, theirs, mine, games)


def _keep_pairing(
    draft: Draft, kept: list[Fixture], dropped: list[Fixture], games: dict[int, Game]
) -> None:
    """Delete the dropped fixtures. Their games leave the event, unless a kept one is alike."""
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


def number_boards(draft: Draft) -> None:
    """Renumber each round in which the two copies gave one number to different boards."""
    rounds = defaultdict(list)
    for fixture in draft.rows[Fixture].values():
        if fixture.number:
            rounds[fixture.stage, fixture.round].append(fixture)
    for boards in rounds.values():
        share_a_number = len({board.number for board in boards}) < len(boards)
        if share_a_number and any(map(draft.differed, boards)):
            in_order = sorted(boards, key=lambda board: (board.number, draft.uuid(board)))
            for number, board in enumerate(in_order, 1):
                draft.put(board, board._replace(number=number))


def fit_handicaps(draft: Draft) -> None:
    """Clear a handicap that one copy gave to a game which the other moved to another ladder."""
    for game in list(draft.rows[Game].values()):
        if game.handicap and draft.rows[Handicap][game.handicap].ladder != game.ladder:
            draft.put(game, game._replace(handicap=None, handicap_to_b=False))


def order_days(draft: Draft, read_rest_of_day: Callable[[int, date], list[Game]]) -> None:
    """Renumber each day on which two games have one place, so that the copies' games take turns.

    They would otherwise be replayed in order of id, which differs from copy to copy.
    """
    days: dict[tuple[int, date], list[Game]] = defaultdict(list)
    for game in draft.rows[Game].values():
        days[game.ladder, game.day].append(game)
    for (ladder, day), games in days.items():
        games += read_rest_of_day(ladder, day)
        if len({game.place for game in games}) < len(games):
            for place, game in enumerate(sorted(games, key=lambda g: (g.place, g.uuid)), 1):
                draft.put(game, game._replace(place=place))
