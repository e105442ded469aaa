"""A round by FIDE's Dutch system (C.04.3)."""

from collections.abc import Collection, Mapping, Sequence

from elo_desk.competition.field import Couple, Round
from elo_desk.competition.match import Match

_ABSENT = "  0000 - Z"


def dutch_round(
    seeds: Sequence[int],
    earlier: Sequence[Sequence[Match]],
    competitors: Collection[int],
    rounds: int,
    first_side: str,
    apart: Collection[Couple],
) -> Round | None:
    """Pair the competitors after the `earlier` rounds. Return None if no round is legal."""
    from elo_desk.competition import dutch_engine

    numbers, current = {competitor: n for n, competitor in enumerate(seeds, 1)}, len(earlier) + 1
    lines = ["012 Event", f"142 {max(rounds, current)}", f"152 {'W' if first_side == 'a' else 'B'}"]
    trf = "\n".join([*lines, *_player_lines(numbers, earlier, competitors)]) + "\n"
    barred = ([numbers[a], numbers[b]] for a, b in apart if a in numbers and b in numbers)
    if (boards := dutch_engine.boards(trf, current, barred)) is None:
        return None
    pairs = [(seeds[w - 1], seeds[b - 1]) for w, b in boards if w and b]
    return Round(pairs, [seeds[w + b - 1] for w, b in boards if not (w and b)])


def standing_in(match: Match) -> tuple[float, ...]:
    """Return each side's result for pairing: the real one, or a postponed game's stand-in."""
    if match.game.id or not match.fixture:
        return match.results
    return match.fixture.stand_in, 1 - match.fixture.stand_in


def _player_lines(
    numbers: Mapping[int, int], earlier: Sequence[Sequence[Match]], competitors: Collection[int]
) -> list[str]:
    """Write the earlier rounds as the lines of a TRF file, which is what the library reads."""
    cells = {competitor: [_ABSENT] * len(earlier) for competitor in numbers}
    points = dict.fromkeys(numbers, 0.0)
    for index, matches in enumerate(earlier):
        for match in sorted(matches, key=lambda match: match.is_bye):
            if any(cells[competitor][index] != _ABSENT for competitor in match.competitors):
                continue
            for side, (competitor, result) in enumerate(
                zip(match.competitors, standing_in(match), strict=False)
            ):
                halves = min(2, round(2 * (match.game.result if match.is_bye else result)))
                points[competitor] += halves / 2
                if match.is_bye:
                    cells[competitor][index] = f"  0000 - {'ZHU'[halves]}"
                else:
                    code = ("-D+" if match.is_forfeit else "0=1")[halves]
                    rival = numbers[match.competitors[1 - side]]
                    cells[competitor][index] = f"  {rival:4} {'wb'[side]} {code}"
    return [
        f"001 {number:4}      Player {number}".ljust(80)
        + f"{points[competitor]:4.1f} {number:4}"
        + "".join(cells[competitor])
        + ("" if competitor in competitors else _ABSENT)
        for competitor, number in numbers.items()
    ]
