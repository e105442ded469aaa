"""The speed benchmark's figures as Markdown: the targets first, then every timing."""

import math
from collections.abc import Iterator

Figures = dict[str, dict[str, float]]  # by kind of figure, then by what was timed

_SMALL, _LARGE, _LIMIT = "1,000", "100,000", "1,000,000"
_TABLES = {
    "window": ("In the window, to the finished repaint (ms)", 1000),
    "command": ("Whole processes (ms)", 1000),
    "replay": ("Replays in one process (ms)", 1000),
    "memory": ("Peak memory (MiB)", 1),
}


def report(results: dict[str, Figures], launch: Figures) -> str:
    lines = ["### Targets", "", "| Work | Ratio | Target | |", "|---|--:|--:|---|"]
    for work, ratio, limit in _ratios(results, launch):
        if not math.isnan(ratio):
            target, verdict = (
                (f"{limit:g}", "met" if ratio <= limit else "**missed**") if limit else ("", "")
            )
            lines.append(f"| {work} | {ratio:.2f} | {target} | {verdict} |")
    for kind, (title, unit) in _TABLES.items():
        lines += [
            "",
            f"### {title}",
            "",
            f"| | {' | '.join(results)} |",
            "|---" + "|--:" * len(results) + "|",
        ]
        for name in dict.fromkeys(name for figures in results.values() for name in figures[kind]):
            values = (figures[kind].get(name, math.nan) * unit for figures in results.values())
            cells = ("–" if math.isnan(v) else f"{v:,.{v < 10:d}f}" for v in values)
            lines.append(f"| {name} | {' | '.join(cells)} |")
    return "\n".join(lines)


def _ratios(results: dict[str, Figures], launch: Figures) -> Iterator[tuple[str, float, float]]:
    """Our figure over the yardstick's, so smaller is better. NaN where a part was not run."""

    def get(kind: str, name: str, size: str = _LARGE) -> float:
        return results[size][kind].get(name, math.nan) if size in results else math.nan

    for ours, system in (("classic", "Elo"), ("glicko2", "Glicko-2")):
        peer = min(get("replay", f"{name} {system}") for name in ("elote", "riix"))
        yield (
            f"{system} replay, 100,000 games / the faster of elote and riix",
            get("replay", f"replay, {ours}") / peer,
            0.5,
        )
    yield (
        "Elo replay / evalica (Rust, no history)",
        get("replay", "replay, classic") / get("replay", "evalica Elo"),
        0,
    )
    yield (
        "Launch, 5,000 games / empty window",
        launch["command"]["launch"] / launch["command"]["empty window"],
        1,
    )
    yield (
        "Launch, 100,000 games / empty window",
        get("command", "launch") / get("command", "empty window"),
        1.5,
    )
    yield (
        "Record a game, 100,000 / 1,000 games",
        get("window", "record a game") / get("window", "record a game", _SMALL),
        1.5,
    )
    yield (
        "Correct the oldest of 100,000 / elote's recompute",
        get("window", "correct the oldest game") / get("replay", "elote Elo"),
        0.5,
    )
    size = "sumo.csv" if "sumo.csv" in results else _LARGE
    sqlmodel = get("command", "import sqlmodel", size) - get("command", "bare python", size)
    yield (
        f"Import of {size}, less sqlmodel's loading / bare copy",
        (get("command", "import csv", size) - sqlmodel) / get("command", "bare copy", size),
        8,
    )
    yield (
        "Export standings, 100,000 games / CSV and elote",
        get("command", "export standings") / get("command", "elote standings"),
        1,
    )
    yield (
        "Peak memory, 100,000 games / empty window",
        get("memory", "window") / get("memory", "empty window"),
        1.5,
    )
    if {_SMALL, _LARGE, _LIMIT} <= results.keys():
        yield from _growth(results)
    stalls = [
        (s, f"{name}, {size}")
        for size, each in results.items()
        for name, s in each["stall"].items()
    ]
    if stalls:
        yield (
            f"Longest standstill of the window ({max(stalls)[1]}) / 0.25 s",
            max(stalls)[0] / 0.25,
            1,
        )


def _growth(results: dict[str, Figures]) -> Iterator[tuple[str, float, float]]:
    small, large, limit = (results[size] for size in (_SMALL, _LARGE, _LIMIT))
    yardsticks = ("elote", "riix", "evalica", "bare", "empty", "import sqlmodel")
    times = [
        (limit[kind][name] / large[kind][name], f"{name}, {kind}")
        for kind in ("window", "command", "replay")
        for name in limit[kind]
        if not name.startswith(yardsticks)
    ]
    memory = [
        ((peak - small["memory"][name]) / (large["memory"][name] - small["memory"][name]), name)
        for name, peak in limit["memory"].items()
        if not name.startswith(yardsticks)
    ]
    for what, ratios in (("Time", times), ("Added memory", memory)):
        ranked = sorted(ratios, reverse=True)
        for ratio, name in [each for each in ranked if each[0] > 12] or ranked[:1]:
            yield f"{what} at ten times the games, worst: {name}", ratio, 12
