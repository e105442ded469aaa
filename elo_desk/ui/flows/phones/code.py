"""The QR code of the phones' address."""

from io import BytesIO

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.kit.layouts import column
from elo_desk.ui.kit.widgets import label, named
from elo_desk.ui.parts.desk import Desk


def code_image(address: str, about: int) -> QImage:
    """Return a QR code about that many pixels wide, in black on white for any camera."""

    import segno

    code, png = segno.make_qr(address, error="m"), BytesIO()
    code.save(png, "png", scale=max(2, about // int(code.symbol_size()[0])))
    return QImage.fromData(png.getvalue())


class PhoneCode(QWidget):
    """The QR code and its caption, shown while the club is open to phones."""

    def __init__(self, desk: Desk, size: int = 180) -> None:
        super().__init__()
        self._phones, self._size, self._address = phones_of(desk), size, ""
        self._picture, self._caption = named(label(), tr("QR code")), label(wrap=True)
        for part in (self._picture, self._caption):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._picture, self._caption, spacing=4))
        self.setFixedWidth(size + 20)
        self._phones.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        address = self._phones.address
        if address and address != self._address:
            self._picture.setPixmap(QPixmap.fromImage(code_image(address, self._size)))
        self._address = address
        self._caption.setText(self._phones.invitation)
        if not address or self.parentWidget():  # else it would be a window of its own
            self.setVisible(bool(address))
