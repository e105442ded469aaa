"""How figures are shown, the same on screen, on paper and on the site."""

import math


def whole(value: float) -> int:
    """Round halves up; `round` would send them to the even number."""
    return math.floor(value + 0.5)


def rating_text(rating: float | None, decimals: int = 0) -> str:
    if rating is None or math.isnan(rating):
        return "–"
    return f"{rating:.{decimals}f}" if decimals else str(whole(rating))


def signed(change: float, decimals: int = 1) -> str:
    if math.isnan(change):
        return "–"
    digits = f"{abs(change):.{decimals}f}"
    return ("±" if not float(digits) else "+" if change > 0 else "−") + digits


def percent(share: float, decimals: int = 0) -> str:
    return "–" if math.isnan(share) else f"{share:.{decimals}%}"


def points_text(points: float) -> str:
    """Write 2.5 as 2½."""
    if points % 1 != 0.5 or points < 0:
        return f"{points:g}"
    return f"{int(points) or ''}½"
