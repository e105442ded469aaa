"""The logistic curve that turns a rating gap into an expected score."""

USUAL_SCALE = 400.0


def expected_score(lead: float, scale: float = USUAL_SCALE) -> float:
    """Return the expected score of the side that is `lead` rating points ahead."""
    try:
        return 1.0 / (1.0 + 10.0 ** (-lead / scale))  # type: ignore[no-any-return]
    except OverflowError:
        return 0.0
