"""An Americano on a member's phone."""

from datetime import date

import pytest

from tests.club.events.running import Running, seeded


@pytest.mark.parametrize(("typed", "button", "other"), [("15", "I won", 9), ("12", "Draw", 12)])
def test_a_members_own_rallies_are_enough(new_scene, serve, typed, button, other):
    scene = new_scene(sport="padel")
    evening = Running(scene, seeded(scene, "ABCD"), "mexicano", date.today())
    evening.pair()  # A and D against B and C
    served = serve(scene)
    phone = served.phone("B")
    assert "Court 1, with C, against A & D" in phone.ask("me").text
    assert "does not fit" in phone.ask("me", phone.form("I lost") | {"score": typed}).text
    phone.ask("me", phone.form(button) | {"score": typed})
    served.accept()
    assert evening.points() == {"A": other, "D": other, "B": int(typed), "C": int(typed)}
