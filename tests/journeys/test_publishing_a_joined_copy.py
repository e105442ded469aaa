"""One click publishes a ladder to its own folder, whatever its id is in the file by now."""

import shutil

from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.test_lasting_addresses import add_ladder


def test_a_ladder_keeps_its_folder(base, launch, tmp_path):
    deputy, index = copy_of(base, "deputy"), tmp_path / "web" / "index.html"
    base.play("Nina", "A", ladder=add_ladder(base, "Blitz"))
    deputy.play("Oscar", "A", ladder=add_ladder(deputy, "Rapid"))
    joined(deputy, base)
    deputy.play("Pia", "A", ladder=deputy.club.ladder_named("Blitz"))
    deputy.club.close()
    base.club.close()
    user = launch(base.path)
    user.page("standings")
    user.choose("Ladder", "Blitz")
    user.fill(user.click("Publish").folder, str(index.parent))
    user.choose("Ladders", "Only Blitz")
    user.click("Open it in the browser")
    user.click("Publish")
    user.quit()

    shutil.copy(deputy.path, base.path)
    user = launch(base.path)
    user.page("standings")
    user.choose("Ladder", "Blitz")
    assert user.click("Publish") is None
    assert "Pia" in index.read_text("utf-8") and "Oscar" not in index.read_text("utf-8")
