from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.reading import publish


def test_a_comparison_s_address_stays_with_its_two_members(base, new_phone, tmp_path):
    deputy = copy_of(base, "deputy")
    base.play("Nina", "Pia")
    deputy.play("Oscar", "A")
    publish(base, folder := tmp_path / "site")
    joined(deputy, base)
    publish(deputy, folder)
    deputy.club.close()
    page = new_phone()
    page.goto(f"{folder.as_uri()}/players/4.html#with5")
    page.wait_for_selector(".curve.second", state="attached")
    assert (page.inner_text("h1"), page.inner_text(".legend a")) == ("Nina", "Pia")
    page.locator(".part select").select_option(label="Oscar")
    with page.expect_navigation():
        page.locator(".legend a", has_text="Oscar").click()
    assert page.inner_text("h1") == "Oscar"
