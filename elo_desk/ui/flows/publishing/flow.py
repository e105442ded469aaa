"""The commands that publish the site."""

from elo_desk.ui.kit.dialogs import present, showing_refusals
from elo_desk.ui.parts.desk import Desk


def publish_site(desk: Desk) -> None:
    """Publish again without a question if the site is still in its folder, and else ask."""
    from elo_desk.ui.flows.publishing.dialog import PublishDialog, known_folder, write_site

    folder = known_folder(desk)
    if folder and (folder / "index.html").is_file():
        with showing_refusals(lambda refusal: present(PublishDialog(desk)).show_refusal(refusal)):
            write_site(desk, folder)
    else:
        publish_site_to(desk)


def publish_site_to(desk: Desk) -> None:
    from elo_desk.ui.flows.publishing.dialog import PublishDialog

    present(PublishDialog(desk))
