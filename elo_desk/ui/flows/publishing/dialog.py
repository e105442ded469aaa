import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.publishing.name_parts import NamePart, answer_name_parts, name_parts
from elo_desk.club.publishing.public import set_left_off
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site_folder import SiteFolder
from elo_desk.club.publishing.upload import address_of, set_address
from elo_desk.hosting.address import EXAMPLE, read_address
from elo_desk.ui.flows.publishing.uploading import upload_soon
from elo_desk.ui.kit.dialogs import Dialog, choose_folder, file_stem, last_folder, present, tell
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, wrapping_row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Picker, button, check_box, label, named, search_field
from elo_desk.ui.parts.desk import Desk

_TICKED = Qt.CheckState.Checked


def known_folder(desk: Desk) -> Path | None:
    """Return the folder that the ladder on show was last published to, or else the club was."""
    own = _folder_key(desk, _ladder_key(desk))
    by_row_id = _folder_key(desk, str(desk.ladder))  # release 2.0.0's key, which is moved over
    if own != by_row_id and preference(by_row_id):
        remember(own, preference(by_row_id))
        remember(by_row_id, "")
    text = preference(own) or preference(_folder_key(desk))
    return Path(text) if text else None


def write_site(
    desk: Desk,
    folder: Path,
    scope: Scope | None = None,
    show: bool = False,
    code: str | None = None,
) -> None:
    """Publish the site, in the language `code` if given, and with `show` open it in the browser.

    First ask about headings that hold part of a left-off name: all of them if a `scope` is given,
    and otherwise those not yet answered.
    """
    contents = desk.club.contents
    parts = name_parts(contents, SiteFolder(folder, contents).scope(scope))  # may refuse
    write = partial(_write_site, desk, folder, scope, show, code)
    if asked := [part for part in parts if scope or not part.is_answered]:
        dialog = NamePartsDialog(desk, asked, write)
        QTimer.singleShot(0, dialog, lambda: present(dialog))  # once the folder's dialog has closed
    else:
        write()


def _write_site(
    desk: Desk, folder: Path, scope: Scope | None, show: bool, code: str | None
) -> None:
    from elo_desk.club.publishing.site import ladders_of, publish

    ladders, target = ladders_of(desk.club), SiteFolder(folder, desk.club.contents, code)
    news = desk.wait(lambda: publish(ladders, target, scope))
    if scope:
        remember(_folder_key(desk, _ladder_key(desk)), str(folder) if scope.alone else "")
        if not scope.alone:
            remember(_folder_key(desk), str(folder))
    desk.notify(news)
    if show:
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder / "index.html"))
    upload_soon(desk, folder)


def _ladder_key(desk: Desk) -> str:
    return LastingIds(desk.club.contents, Ladder).key(Ladder, desk.ladder).replace("/", "-")


def _folder_key(desk: Desk, ladder: str = "0") -> str:
    """Return the preference that holds a site's folder, which means nothing on another computer."""
    club = hashlib.sha256(os.fsencode(desk.club.file.path)).hexdigest()[:16]
    return f"sites/{club}-{ladder}"


class PublishDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.front, tr("Publish the site"), tr("Publish"))
        self._desk = desk
        ratings, known = desk.ratings, known_folder(desk)
        suggested = last_folder() / file_stem(tr("{club} site", club=ratings.contents.name))
        self.folder = named(TextField(str(known or suggested)), tr("Folder"))
        browse = button(tr("Choose…"), lambda: choose_folder(self, tr("Folder"), self._chosen))
        self.form.add(tr("Folder"), holder(row((self.folder, 1), browse)), "folder")
        hint = tr(
            "Your web host’s address for SFTP or FTPS, without the password. "
            "Leave it empty to upload nothing."
        )
        self.address = self.form.add(tr("Upload to"), TextField("", EXAMPLE), "upload", hint)
        offer = button(tr("Upload to a web host…"), self._offer_upload, role="link")
        self._offer_row = holder(row(offer, STRETCH))
        self.form.addRow("", self._offer_row)

        ladders = list(ratings.contents.ladders.values())
        choices = [
            (tr("The whole club"), None),
            *((tr("Only {ladder}", ladder=each.name), each.id) for each in ladders),
        ]
        self.shows = Picker(tr("Ladders"), choices, self._show_ladders)
        self.ladders = {each.id: check_box(each.name, not each.unlisted) for each in ladders}
        self._ladder_boxes = holder(wrapping_row(*self.ladders.values()))
        self._ladder_boxes.setEnabled(not desk.read_only)
        self._has_choice = len(ladders) > 1 or ladders[0].unlisted
        self.form.add(tr("Ladders"), self.shows, "ladders")
        self.form.addRow(label(tr("On the site")), self._ladder_boxes)
        languages = [(language.own_name(code), code) for code in language.LANGUAGES]
        self.language = self.form.add(tr("Language"), Picker(tr("Language"), languages))
        self.folder.textChanged.connect(self._follow_folder)
        self._follow_folder()

        self._people = [p for p in ratings.roster.people if not p.is_anonymized]
        self._people.sort(key=lambda player: not player.unlisted)
        self.left_off = named(QListWidget(), tr("Leave off"))
        self.left_off.setUniformItemSizes(True)
        size = QSize(0, self.fontMetrics().height() + 10)  # Qt's own leaves out the style's padding
        self.left_off.setEnabled(not desk.read_only)
        for player in self._people:
            item = QListWidgetItem(ratings.name(player.id), self.left_off)
            item.setSizeHint(size)
            item.setCheckState(_TICKED if player.unlisted else Qt.CheckState.Unchecked)
        self.search = self.form.add(tr("Leave off"), search_field(tr("Find a name"), self._filter))
        self.form.addRow("", self.left_off)
        hint = tr("Whoever is ticked gets no page and is named nowhere.")
        self.form.addRow("", label(hint, "muted", wrap=True))
        self.open_after = check_box(tr("Open it in the browser"), not known)
        self.form.addRow("", self.open_after)
        about = tr(
            "The site holds names, ratings and results, and nothing else about anyone. "
            "It opens from its folder, or from any web host that you copy the folder to."
        )
        self.lay_out(label(about, "muted", wrap=True), (self.form, 1))
        self.resize(560, 460)

    def save(self) -> None:
        folder = self._folder()
        if not folder.is_absolute():
            raise Refusal(tr("Choose a folder for the site."), "folder")
        address = read_address(self.address.text()) if self.address.text().strip() else None
        if self.shows.currentIndex() < 0:
            SiteFolder(folder, self._desk.club.contents).scope(None)  # refuses with its question
            self._follow_folder()
        only = self.shows.value()
        players = self._desk.ratings.roster.players
        ticks = {
            player.id: self.left_off.item(number).checkState() == _TICKED
            for number, player in enumerate(self._people)
        }
        changes = {
            p: tick for p, tick in ticks.items() if p in players and tick != players[p].unlisted
        }
        kept_off = {
            ladder.id: not ladder.unlisted
            for ladder in self._desk.ratings.contents.ladders.values()
            if ladder.id in self.ladders and self.ladders[ladder.id].isChecked() == ladder.unlisted
        }
        if changes or kept_off:
            self._desk.perform(lambda club: set_left_off(club, changes, kept_off))
        scope, show = Scope(only, alone=bool(only)), self.open_after.isChecked()
        write_site(self._desk, folder, scope, show, self.language.value())
        # The upload begins once this dialog has closed. It would replace a mere notice.
        if warning := set_address(folder, self._desk.club.contents, address):
            tell(self._desk.window, warning)

    def _folder(self) -> Path:
        return Path(os.path.expanduser(self.folder.text().strip()))  # noqa: PTH111  # never raises

    def _follow_folder(self) -> None:
        """Preselect the folder's language and ladders, but no ladders if its site does not say."""
        code = language.current()
        with suppress(Refusal):
            folder = SiteFolder(self._folder(), self._desk.ratings.contents)
            code = folder.language
            if folder.question:
                self.shows.setCurrentIndex(-1)
            elif folder.earlier and folder.earlier.alone:
                self.shows.set_value(folder.earlier.front)
            elif folder.earlier or self.shows.currentIndex() < 0 or not self._has_choice:
                self.shows.set_value(None)
        self.form.show_field(self.shows, self._has_choice or self.shows.currentIndex() != 0)
        self.language.set_value(code)
        self.form.show_field(self.language, code != language.current())
        self._show_ladders()
        if not self.address.isModified():
            known = address_of(self._folder(), self._desk.ratings.contents)
            self.address.setText(known.text if known else "")
            self._show_address(bool(known))

    def _show_address(self, shown: bool) -> None:
        self.form.show_field(self.address, shown)
        self.form.setRowVisible(self._offer_row, not shown)

    def _offer_upload(self) -> None:
        self._show_address(True)
        self.address.setFocus()

    def _show_ladders(self) -> None:
        self.form.setRowVisible(self._ladder_boxes, self._has_choice and not self.shows.value())

    def _chosen(self, folder: Path) -> None:
        self.folder.setText(str(folder))

    def _filter(self) -> None:
        found = self._desk.ratings.roster.search(self.search.text())
        for number, player in enumerate(self._people):
            self.left_off.setRowHidden(number, player.id not in found)
        # Or Space would tick somebody who is out of sight.
        shown = (number for number, player in enumerate(self._people) if player.id in found)
        self.left_off.setCurrentRow(next(shown, -1))


class NamePartsDialog(Dialog):
    """Asks whether to hide a family or given name that stands alone in a title, then publishes."""

    def __init__(self, desk: Desk, parts: Sequence[NamePart], publish: Callable[[], None]) -> None:
        super().__init__(desk.window, tr("Publish the site"), tr("Publish"))
        self._desk, self._publish = desk, publish
        self._boxes: dict[int, QCheckBox] = {}
        questions = []
        for part in parts:
            is_ticked = part.is_hidden or not (part.is_answered or desk.read_only)
            box = check_box(tr("Hide every part of the name {name}", name=part.name), is_ticked)
            box.setEnabled(not desk.read_only)
            self._boxes[part.player] = box
            questions.append(column(label(part.finding, wrap=True), box, spacing=4))
        hint = tr(
            "A hidden name reads “Unnamed member” on the site, on phones, on printed lists and in "
            "the chat text. The club’s own titles stay as they are."
        )
        if desk.read_only:
            hint = tr("The club is read-only, so it cannot remember who is left off.")
        self.lay_out(*questions, label(hint, "muted", wrap=True), STRETCH)

    def save(self) -> None:
        if not self._desk.read_only:
            hidden = {player: box.isChecked() for player, box in self._boxes.items()}
            self._desk.perform(lambda club: answer_name_parts(club, hidden))
        self._publish()
