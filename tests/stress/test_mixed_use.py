import pytest

from tests.stress import mixed_use


@pytest.mark.parametrize("seed", [1, 2, 3, 238])
def test_nothing_is_lost_leaked_or_damaged(seed):
    assert mixed_use.run(seed, steps=30)["joins in both directions"] == 30
