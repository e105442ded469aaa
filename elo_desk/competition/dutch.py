"""A round by FIDE's Dutch system (C.04.3). The only module that knows the gacrux library."""

from collections.abc import Collection, Mapping, Sequence

from elo_desk.competition.field import Couple, Round
from elo_desk.competition.stage_view import FORFEITS, Match

_ABSENT = "  0000 - Z"


def dutch_round(
    seeds: Sequence[int],
    earlier: Sequence[Sequence[Match]],
    players: Collection[int],
    rounds: int,
    first_side: str,
    apart: Collection[Couple],
) -> Round | None:
    """Of `players`, after the `earlier` rounds. None if no round is legal."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch
    from gacrux.trf2json import trf2json

    numbers, current = {player: n for n, player in enumerate(seeds, 1)}, len(earlier) + 1
    reader = trf2json()
    lines = ["012 Event", f"142 {max(rounds, current)}", f"152 {'W' if first_side == 'a' else 'B'}"]
    reader.parse_file("\n".join([*lines, *_player_lines(numbers, earlier, players)]) + "\n", 0)
    tournament = reader.get_tournament(1)
    tournament["prohibited"] = [
        {"firstRound": current, "lastRound": current, "competitors": [numbers[a], numbers[b]]}
        for a, b in apart
        if a in numbers and b in numbers
    ]
    try:
        engine = pairing_dutch(tournament, current, {"experimental": [], "verbose": 0})
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    boards = sorted((p["board"], p["w"], p["b"]) for bracket in brackets for p in bracket["pairs"])
    pairs = [(seeds[w - 1], seeds[b - 1]) for _, w, b in boards if w and b]
    return Round(pairs, [seeds[w + b - 1] for _, w, b in boards if not (w and b)])


def standing_in(match: Match) -> tuple[float, ...]:
    """Each side's result, as pairing takes it."""
    if match.game.id or not match.fixture:
        return match.results
    return match.fixture.stand_in, 1 - match.fixture.stand_in


def _player_lines(
    numbers: Mapping[int, int], earlier: Sequence[Sequence[Match]], players: Collection[int]
) -> list[str]:
    """As in a TRF file, which is what the library reads."""
    cells = {player: [_ABSENT] * len(earlier) for player in numbers}
    points = dict.fromkeys(numbers, 0.0)
    for index, matches in enumerate(earlier):
        for match in sorted(matches, key=lambda match: match.is_bye):
            if any(cells[player][index] != _ABSENT for player in match.players):
                continue
            for side, (player, result) in enumerate(
                zip(match.players, standing_in(match), strict=False)
            ):
                halves = min(2, round(2 * (match.game.result if match.is_bye else result)))
                points[player] += halves / 2
                if match.is_bye:
                    cells[player][index] = f"  0000 - {'ZHU'[halves]}"
                else:
                    code = ("-D+" if match.game.kind in FORFEITS else "0=1")[halves]
                    rival = numbers[match.players[1 - side]]
                    cells[player][index] = f"  {rival:4} {'wb'[side]} {code}"
    return [
        f"001 {number:4}      Player {number}".ljust(80)
        + f"{points[player]:4.1f} {number:4}"
        + "".join(cells[player])
        + _ABSENT * (player not in players)
        for player, number in numbers.items()
    ]
