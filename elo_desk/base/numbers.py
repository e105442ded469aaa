"""How figures are shown, the same on screen, on paper and on the site."""

import math

from elo_desk.base.language import number_text


def whole(value: float) -> int:
    """Round halves up; `round` would send them to the even number."""
    return math.floor(value + 0.5)


def rating_text(rating: float | None, decimals: int = 0) -> str:
    if rating is None or math.isnan(rating):
        return "–"
    return number_text(rating, f".{decimals}f") if decimals else str(whole(rating))


def signed(change: float, decimals: int = 1) -> str:
    if math.isnan(change):
        return "–"
    is_level = not round(float(change), decimals)
    return ("±" if is_level else "+" if change > 0 else "−") + number_text(
        abs(change), f".{decimals}f"
    )


def percent(share: float, decimals: int = 0) -> str:
    return "–" if math.isnan(share) else number_text(share, f".{decimals}%")


def points_text(points: float) -> str:
    """Write 2.5 as 2½."""
    if points % 1 != 0.5 or points < 0:
        return number_text(points, "g")
    return f"{int(points) or ''}½"
