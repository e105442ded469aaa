import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits.pin import has_pin, pin_fits, set_pin


def test_a_pin_is_kept_but_never_written_down(scene):
    set_pin(scene.club, "８６７５３０９１")
    scene.reopen()
    tries = ("86753091", "86753092", "")
    assert [pin_fits(scene.club.contents, typed) for typed in tries] == [True, False, False]
    assert "86753091" not in repr(scene.club.contents.options)
    with pytest.raises(Refusal, match="not the PIN"):
        set_pin(scene.club, "")
    set_pin(scene.club, "", old="86753091")
    assert not has_pin(scene.club.contents)


@pytest.mark.parametrize("typed", ["123", "abcd", "1" * 13, "١٢٣٤"])
def test_a_pin_that_the_keypad_cannot_type_is_refused(scene, typed):
    with pytest.raises(Refusal, match="4 to 12 digits"):
        set_pin(scene.club, typed)
