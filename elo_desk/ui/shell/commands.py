"""The menus' commands. Each loads its code when first chosen, so that the app starts quickly."""

from PySide6.QtWidgets import QApplication

from elo_desk.ui.parts.desk import Desk


def import_cells(desk: Desk) -> None:
    from elo_desk.ui.flows.importing import flow

    flow.import_pasted(desk, QApplication.clipboard().text())


def export_table(desk: Desk) -> None:
    from elo_desk.ui.flows.exporting import dialog

    dialog.export_table(desk)


def publish_site(desk: Desk) -> None:
    from elo_desk.ui.flows.publishing import flow

    flow.publish_site(desk)


def publish_site_to(desk: Desk) -> None:
    from elo_desk.ui.flows.publishing import flow

    flow.publish_site_to(desk)


def print_standings(desk: Desk) -> None:
    from elo_desk.ui.flows.publishing import flow

    flow.print_standings(desk)


def copy_as_text(desk: Desk) -> None:
    from elo_desk.ui.flows.publishing import flow

    flow.copy_as_text(desk)


def show_backups(desk: Desk) -> None:
    from elo_desk.ui.flows.backups import flow

    flow.show_backups(desk)


def show_change_log(desk: Desk) -> None:
    from elo_desk.ui.shell import change_log_dialog

    change_log_dialog.show_change_log(desk)


def add_player(desk: Desk) -> None:
    from elo_desk.ui.pages.players import dialog

    dialog.edit_player(desk)


def adjust_rating(desk: Desk) -> None:
    from elo_desk.ui.pages.results import adjustment

    adjustment.edit_adjustment(desk)


def open_members_screen(desk: Desk) -> None:
    from elo_desk.ui.pages.members import screen

    screen.open_members_screen(desk)


def edit_pin(desk: Desk) -> None:
    from elo_desk.ui.pages.members import pin

    pin.edit_pin(desk)


def join_copy(desk: Desk) -> None:
    from elo_desk.ui.flows.joining import flow

    flow.join_copy(desk)
