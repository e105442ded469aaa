"""A round robin's boards: all of them at the start, and those of a latecomer afterwards."""

from collections import Counter
from datetime import date
from itertools import chain

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Board
from elo_desk.club.core.action import Action
from elo_desk.club.night.acting import add_boards, change_entries
from elo_desk.club.night.contenders import rated
from elo_desk.club.night.state import Night
from elo_desk.pairing.field import Couple, Pair, by_rating, couple
from elo_desk.pairing.round_robin import MAX_GROUP, berger, fit_in, split_into_groups

MAX_BOARDS = 5000


def complete_schedule(action: Action, night: Night, day: date) -> None:
    groups = _groups(night, day)
    games = sum(len(group) * (len(group) - 1) // 2 for group in groups) * (1 + night.format.twice)
    if games > MAX_BOARDS or any(len(group) > MAX_GROUP for group in groups):
        message = tr(
            "A round robin takes at most {players} players in a group and {games:,} games. "
            "Choose smaller groups, or a Swiss.",
            players=MAX_GROUP,
            games=MAX_BOARDS,
        )
        raise Refusal(message)
    if any(match.board for match in night.matches):
        pairs = _missing_pairs(night, groups)
        planned = list(zip(fit_in(pairs, night.seats), pairs, strict=True))
    else:
        tables = (enumerate(berger(group, night.format.twice), 1) for group in groups)
        planned = [(number, pair) for table in tables for number, pairs in table for pair in pairs]
    if not planned:
        raise Refusal(tr("Everyone who is here has all their games. Check more players in."))
    places = {p: (g, seed) for g, group in enumerate(groups, 1) for seed, p in enumerate(group, 1)}
    change_entries(
        action, night, places, lambda p, e: e._replace(section=places[p][0], seed=places[p][1])
    )
    add_boards(action, night, [Board(0, night.event.id, n, 0, *pair) for n, pair in planned], day)


def _groups(night: Night, day: date) -> list[list[int]]:
    """Each in order of seed. A latecomer joins the group of whoever is nearest in rating."""
    players = by_rating(rated(night.ratings, night.here | night.sections.keys(), day))
    if not night.sections or not any(match.board for match in night.matches):
        here = [player.id for player in players if player.id in night.here]
        return split_into_groups(here, night.format.group_size)
    seeded = [player for player in players if player.id in night.sections]
    groups: list[list[int]] = [[] for _ in range(max(night.sections.values()))]
    for player in sorted(seeded, key=lambda player: night.entries[player.id][0].seed):
        groups[night.sections[player.id] - 1].append(player.id)
    for late in players:
        if late.id not in night.sections:
            _, nearest = min((abs(player.rating - late.rating), player.id) for player in seeded)
            groups[night.sections[nearest] - 1].append(late.id)
    return groups


def _missing_pairs(night: Night, groups: list[list[int]]) -> list[Pair]:
    """Among those who are here, so that nobody who has withdrawn is paired again."""
    met = Counter(two for match in night.matches for two in match.facing)
    latest = {two: (match.game.a, match.game.b) for match in night.matches for two in match.facing}
    due: Counter[Couple] = Counter()
    pairs = []
    for group in groups:
        for a, b in chain.from_iterable(berger(group, night.format.twice)):
            two = couple(a, b)
            due[two] += 1
            if met[two] < due[two] and {a, b} <= night.here:
                pairs.append((b, a) if latest.get(two) == (a, b) else (a, b))
    return pairs
