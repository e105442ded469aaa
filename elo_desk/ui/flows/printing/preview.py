"""The preview from which any document is printed or saved as a PDF."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPaintEvent,
    QPdfWriter,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QProgressDialog, QWidget

from elo_desk.base.document import Document
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.club.reports.table_files import check_target
from elo_desk.ui.flows.printing.paper import Caption, Printout
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, choose_save_file
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Callback, Picker, icon_button, label, named
from elo_desk.ui.parts.desk import Desk

T = TypeVar("T")

_DIALOG_NEEDS_A_PRINTER = sys.platform == "win32"  # elsewhere it can print to a file
_PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class PrintDialog(Dialog):
    def __init__(
        self, desk: Desk, caption: Caption, document: Document, picture: QImage | None
    ) -> None:
        super().__init__(desk.front, tr("Print"), tr("Print…"))
        self._desk, self._caption, self._document, self._picture = desk, caption, document, picture
        self._title = " ".join([caption.title, *caption.details])
        self.paper = Picker(tr("Paper"), [(name, name) for name in _PAPERS], self._change_paper)
        usual = "Letter" if QLocale.system().territory() in _LETTER_COUNTRIES else "A4"
        self.paper.set_value(preference("paper", usual))
        self.preview = named(_Preview(self._laid_out(desk.front)), tr("Preview"))
        self._back = icon_button("up", tr("Previous page"), lambda: self._turn(-1))
        self._on = icon_button("down", tr("Next page"), lambda: self._turn(1))
        self._page = label()
        self.add_button(tr("Save as PDF…"), self._choose_pdf)
        tools = row(label(tr("Paper")), self.paper, STRETCH, self._back, self._page, self._on)
        self.lay_out(tools, (self.preview, 1))
        self.resize(600, min(900, desk.window.height() - 40))
        self._turn(0)

    def submit(self) -> None:
        printout = self.preview.printout
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setDocName(self._title)
        self._printer.setFullPage(True)
        if _DIALOG_NEEDS_A_PRINTER and not self._printer.isValid():
            self.show_refusal(Refusal(tr("No printer is set up. Add one, or save a PDF.")))
            return
        # A printer rejects a whole layout if its margins are too small, so these are set singly.
        self._printer.setPageSize(printout.paper)
        self._printer.setPageOrientation(printout.orientation)
        chooser = QPrintDialog(self._printer, self)
        chooser.setMinMax(1, len(printout.pages))
        chooser.finished.connect(self._print)
        QDialog.open(chooser)  # PySide hides this form of `open` in the subclass

    def _print(self, accepted: int) -> None:
        printer, count = self._printer, len(self.preview.printout.pages)
        ranges = printer.pageRanges()
        numbers = [n for n in range(count) if ranges.isEmpty() or ranges.contains(n + 1)]
        if accepted and numbers:
            self._finish(lambda: self._send(printer, numbers))

    def _send(self, printer: QPrinter, numbers: list[int]) -> None:
        if printer.outputFileName():
            check_target(self._desk.club, Path(printer.outputFileName()))
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        self._paint_on(printer, numbers * copies)
        self._desk.notify(tr("Sent to the printer."))

    def _choose_pdf(self) -> None:
        def chosen(path: Path) -> None:
            self._finish(lambda: self._save_pdf(path))

        choose_save_file(self, tr("Save as PDF…"), f"{self._title}.pdf", "PDF (*.pdf)", chosen)

    def _save_pdf(self, path: Path) -> None:
        check_target(self._desk.club, path)
        printout, buffer = self.preview.printout, QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        writer.setCreator("Elo Desk")
        writer.setPageLayout(QPageLayout(printout.paper, printout.orientation, QMarginsF()))
        self._paint_on(writer, range(len(printout.pages)))
        # Qt 6.8.0 does not close the dictionary that holds the title, and PDF readers complain.
        pdf = bytes(buffer.data().data()).replace(
            b"/Trapped /False\n2\n", b"/Trapped /False>>\n", 1
        )
        with replacing(path) as draft:
            draft.write_bytes(pdf)
        self._desk.notify(tr("Saved {path}.", path=path))

    def _finish(self, work: Callback) -> None:
        if self.isVisible() and self.attempt(work):
            self.accept()

    def _paint_on(self, device: QPagedPaintDevice, numbers: Sequence[int]) -> None:
        with QPainter() as painter:
            if not painter.begin(device):
                raise Refusal(tr("The printer could not be started."))
            whole = QRectF(0, 0, device.width(), device.height())
            for count, number in enumerate(_with_progress(self, numbers)):
                if count:
                    device.newPage()
                self.preview.printout.paint(painter, number, whole)

    def _laid_out(self, parent: QWidget) -> Printout:
        paper = QPageSize(_PAPERS[self.paper.value()])
        printout = Printout(self._caption, self._document, paper, self._picture)
        for part in _with_progress(parent, printout.parts):
            printout.lay_out(part)
        return printout

    def _change_paper(self) -> None:
        remember("paper", self.paper.value())
        try:
            self.preview.printout, self.preview.number = self._laid_out(self), 0
        except Cancelled:
            self.reject()
        self._turn(0)

    def _turn(self, step: int) -> None:
        self.preview.number += step
        page, pages = self.preview.number + 1, len(self.preview.printout.pages)
        self._page.setText(f"{page} / {pages}")
        self._back.setEnabled(page > 1)
        self._on.setEnabled(page < pages)
        self.preview.update()


class _Preview(QWidget):
    def __init__(self, printout: Printout) -> None:
        super().__init__()
        self.printout, self.number = printout, 0

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        size = self.printout.size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        paper = QRectF(QPointF(), size)
        paper.moveCenter(room.center())
        hints = QPainter.RenderHint
        with QPainter(self) as painter:
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.setPen(QColor(theme.colours().border))
            painter.setBrush(QColor("white"))
            painter.drawRect(paper)
            self.printout.paint(painter, self.number, paper)


def _with_progress(parent: QWidget, items: Sequence[T]) -> Iterator[T]:
    """Yield the items, showing progress. Qt lays out text on the window's thread only."""
    dialog = QProgressDialog(tr("Working…"), tr("Cancel"), 0, len(items), parent)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(250)
    try:
        for done, item in enumerate(items):
            dialog.setValue(done)
            if dialog.wasCanceled():
                raise Cancelled
            yield item
    finally:
        dialog.reset()
        dialog.deleteLater()
