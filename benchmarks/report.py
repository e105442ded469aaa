"""The speed benchmark's figures as Markdown: the targets first, then every timing."""

import math
from collections.abc import Iterator
from pathlib import Path

USUAL, LARGE, LIMIT = 5000, 100_000, 1_000_000
LONG, EVENING = "sumo.csv", "club_b.csv"
SYSTEMS = ("classic", "fide", "glicko2", "adaptive", "points")
_TRANSLATIONS = Path(__file__).parent.parent / "elo_desk" / "assets" / "translations"
LANGUAGES = ("en", *sorted(path.stem for path in _TRANSLATIONS.glob("*.mo")))
PUBLISHED = ("classic", "adaptive")
SWISS, _SLOW_ROUND = "Swiss of 500", "pair round 2 after many draws"
SWISS_DRAWS = {"pair round 2 after no draws": 0, _SLOW_ROUND: 0.3}  # their share of round 1

Key = tuple[str, str, str]  # table, row, column
Target = tuple[str, float, float]  # the work, our figure over its yardstick's, the most allowed

_LARGE = f"{LARGE:,}"
_NOISE = 1.1
_PEERS = ("elote", "riix", "evalica", "bare", "empty")
_TABLES = {
    "window": ("In the window, to the finished repaint (ms)", 1000),
    "everyday": (f"Everyday actions in {EVENING}, to the finished repaint (ms)", 1000),
    "command": ("Whole processes (ms)", 1000),
    "replay": ("Replays in one process (ms)", 1000),
    "event": ("Events (ms)", 1000),
    "joining": ("Joining (ms)", 1000),
    "memory": ("Peak memory (MiB)", 1),
}


class Figures(dict[Key, float]):
    """What was not measured is NaN, and so is any ratio made of it."""

    def __init__(self) -> None:
        self.failures: list[str] = []

    def __missing__(self, key: Key) -> float:
        return math.nan

    def add(self, table: str, column: str, rows: dict[str, float]) -> None:
        self.update({(table, row, column): value for row, value in rows.items()})

    def own(self, *tables: str) -> list[Key]:
        return [key for key in self if key[0] in tables and not key[1].startswith(_PEERS)]


def report(ours: Figures, theirs: Figures | None = None) -> str:
    theirs = Figures() if theirs is None else theirs
    lines = [f"**Failed:** {what}\n" for what in ours.failures]
    lines += [f"**Failed in the other checkout:** {what}\n" for what in theirs.failures]
    lines += ["### Targets", "", "| Work | Ratio | Target | |", "|---|--:|--:|---|"]
    for work, ratio, limit in (*_yardsticks(ours), *_growth(ours), *_against(ours, theirs)):
        if not math.isnan(ratio):
            verdict = "met" if ratio <= limit else "**missed**"
            lines.append(f"| {work} | {ratio:.2f} | {limit:.3g} | {verdict} |")
    if theirs:
        lines += ["", "In brackets below: the ratio to the other checkout."]
    for table, (title, unit) in _TABLES.items():
        keys = [key for key in ours if key[0] == table]
        rows, columns = (list(dict.fromkeys(key[part] for key in keys)) for part in (1, 2))
        if keys:
            lines += ["", f"### {title}", "", f"| | {' | '.join(columns)} |"]
            lines.append("|---" + "|--:" * len(columns) + "|")
        for row in rows:
            cells = ((table, row, column) for column in columns)
            texts = (_cell(ours[key] * unit, ours[key] / theirs[key]) for key in cells)
            lines.append(f"| {row} | {' | '.join(texts)} |")
    return "\n".join(lines)


def _cell(value: float, ratio: float) -> str:
    if math.isnan(value):
        return "–"
    return f"{value:,.{value < 10:d}f}" + ("" if math.isnan(ratio) else f" ({ratio:.2f})")


def _yardsticks(ours: Figures) -> Iterator[Target]:
    def ratio(table: str, row: str, yardstick: str, column: str = _LARGE) -> float:
        return ours[table, row, column] / ours[table, yardstick, column]

    for system, name in (("classic", "Elo"), ("glicko2", "Glicko-2")):
        peers = (
            ratio("replay", f"replay, {system}", f"{peer} {name}") for peer in ("elote", "riix")
        )
        yield f"{name} replay, {_LARGE} games / the faster of elote and riix", max(peers), 0.5
    for system in SYSTEMS:
        found = ratio("command", f"export standings, {system}", "evalica standings", LONG)
        yield f"Export standings of {LONG}, {system} / the evalica script", found, 1 / 3
    yield f"Import of {LONG} / bare copy", ratio("command", "import csv", "bare copy", LONG), 8
    for games in (f"{USUAL:,}", LONG):
        for system in SYSTEMS:
            found = ratio("command", f"launch, {system}", "empty window", games)
            yield f"Launch, {games}, {system} / empty window", found, 1
        for language in LANGUAGES[1:] if games != LONG else ():
            found = ratio("command", f"launch, adaptive, {language}", "empty window", games)
            yield f"Launch, {games}, adaptive, {language} / empty window", found, 1
        for system in SYSTEMS:
            row = f"correct a game of the last month, {system}"
            found = ratio("window", row, "record a game, classic", games)
            yield f"Correct a game of the last month, {games}, {system} / record one", found, 2
    found = ours["window", "correct the oldest game", _LARGE] / ours["replay", "elote Elo", _LARGE]
    yield f"Correct the oldest of {_LARGE} / elote's recompute", found, 0.5
    yield f"Join an evening into {_LARGE} games / open them", ratio("joining", "join", "open"), 3
    yield (
        f"Peak memory, {_LARGE} games / empty window",
        ratio("memory", "window", "empty window"),
        1.5,
    )
    slowest = {key[1]: key for key in sorted(ours.own("everyday"), key=ours.__getitem__)}
    yield from _worst("Everyday action / 0.1 s", {k: ours[k] / 0.1 for k in slowest.values()}, 1)
    for table, work in (("event", "Slowest step of an event"), ("stall", "Longest standstill")):
        yield from _worst(f"{work} / 0.25 s", {k: ours[k] / 0.25 for k in ours.own(table)}, 1)


def _growth(ours: Figures) -> Iterator[Target]:
    def tenfold(table: str, row: str, column: str) -> float:
        games = column.replace(",", "")
        return ours[table, row, f"{int(games) * 10:,}"] if games.isdigit() else math.nan

    ratios = {key: tenfold(*key) / ours[key] for key in ours.own(*_TABLES)}
    yield from _worst("Ten times the games", ratios, 12)


def _against(ours: Figures, theirs: Figures) -> Iterator[Target]:
    ratios = {key: ours[key] / theirs[key] for key in ours.own(*_TABLES)}
    for system in PUBLISHED:
        found = ratios.get(("command", f"first publishing, {system}", EVENING), math.nan)
        yield f"First publishing of {EVENING}, {system} / the other checkout", found, 0.5
    found = ratios.get(("command", _SLOW_ROUND, SWISS), math.nan)
    yield f"A slow round of a {SWISS} / the other checkout", found, 0.25
    yield from _worst("Any row / the other checkout", ratios, _NOISE)


def _worst(work: str, ratios: dict[Key, float], limit: float) -> Iterator[Target]:
    """Each that misses, or else the nearest to it."""
    ranked = sorted(((r, key) for key, r in ratios.items() if not math.isnan(r)), reverse=True)
    for ratio, key in [each for each in ranked if each[0] > limit] or ranked[:1]:
        yield f"{work}, worst: {_name(key)}", ratio, limit


def _name(key: Key) -> str:
    table, row, column = key
    return f"{row} ({', '.join(filter(None, (table, column)))})"
