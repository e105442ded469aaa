from ipaddress import ip_address

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from elo_desk.base.document import Document, Heading, Paragraph
from elo_desk.base.language import tr, trn
from elo_desk.ui.flows.phones.code import PhoneCode, code_image
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Picker, check_box, heading, label, restyle
from elo_desk.ui.parts.desk import Desk

_THIS_COMPUTER = "127.0.0.1"
_Kind, _Flag = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
_VIRTUAL = ("vethernet", "vmnet", "vmware", "virtualbox", "vbox", "virbr", "docker", "br-", "veth")


def networks() -> list[tuple[str, str]]:
    """Return this computer's networks as (name, address), likeliest first. Nothing is sent."""
    found = []
    for card in QNetworkInterface.allInterfaces():
        if not card.flags() & _Flag.IsRunning or card.flags() & _Flag.IsLoopBack:
            continue
        name, kind = card.humanReadableName(), card.type()
        is_virtual = kind not in (_Kind.Wifi, _Kind.Ethernet) or name.lower().startswith(_VIRTUAL)
        for address in (entry.ip() for entry in card.addressEntries()):
            if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                ip = ip_address(address.toString())
                doubts = (ip.is_link_local, is_virtual, not ip.is_private, kind != _Kind.Wifi)
                found.append((doubts, "Wi-Fi" if kind == _Kind.Wifi else name, str(ip)))
    return [(f"{name} ({address})", address) for _, name, address in sorted(found)]


class PhonesDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.front, tr("Phones in the room"))
        self._desk, self._phones = desk, phones_of(desk)
        choices = [*networks(), (tr("This computer only, to try it out"), _THIS_COMPUTER)]
        self._hosts = [host for _, host in choices]
        self.network = self.form.add(
            tr("Network"), Picker(tr("Network"), choices, self._change_network)
        )
        if self._phones.server:
            self.network.set_value(self._phones.server.host)
        self.wifi = TextField(preference("wifi"), placeholder=tr("Shown beside the code"))
        self.form.add(tr("Wi-Fi name"), self.wifi).editingFinished.connect(self._name_wifi)
        accepts = bool(self._phones.room and self._phones.room.accepts_agreed)
        self.agreed = check_box(tr("Accept a result by itself when all sides agree"), accepts)
        self.agreed.toggled.connect(self._refresh)
        self.form.addRow(self.agreed)
        self._state, self._warning = heading(), label(role="warning", wrap=True)
        self._address = label(role="muted", wrap=True)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        about = tr(
            "Members see the site, their game and their new rating, and can check in and report "
            "results. They need the code, but no app, account or internet."
        )
        obstacles = tr(
            "If a phone cannot open it:\n"
            "• Join the same Wi-Fi before scanning, and switch mobile data and any VPN off.\n"
            "• The firewall must allow Elo Desk. On Windows, mark the network as private. "
            "If its prompt was cancelled, delete the inbound rules that block Elo Desk or Python.\n"
            "• Guest Wi-Fi often keeps devices apart. Use a small router, or a phone’s hotspot, "
            "which takes only 5 to 10 devices.\n"
            "• With several networks, try another one above."
        )
        self._obstacles = label(obstacles, "muted", wrap=True)
        self._print = self.add_button(tr("Print the code…"), self._print_code)
        self.switch = self.add_button("", self._toggle)
        texts = column(self._state, label(about, wrap=True), self.form, self._warning, STRETCH)
        top = row((texts, 1), PhoneCode(desk, 220), spacing=18)
        self.lay_out(top, self._address, self._obstacles, STRETCH)
        self.setMinimumWidth(self.minimumWidth() + 220)
        self._phones.changed.connect(self._refresh)
        self._refresh()
        self.switch.setFocus()

    def _refresh(self) -> None:
        room, server = self._phones.room, self._phones.server
        if room:
            room.accepts_agreed = self.agreed.isChecked()
        count = trn("{n} phone", "{n} phones", room.callers.listening if room else 0)
        self._state.setText(
            f"{tr('Open to phones')} · {count}" if server else tr("Closed to phones")
        )
        self._address.setText(self._phones.address)
        for part in (self._address, self._obstacles, self._print):
            part.setVisible(bool(server))
        self.switch.setText(tr("Switch off") if server else tr("Switch on"))
        self.switch.setDefault(not server)
        restyle(self.switch, "role", "" if server else "primary")
        warning = ""
        if server and server.host not in self._hosts:
            warning = tr("This computer has left that network. Switch off, and on again.")
        elif not self._hosts[1:]:
            warning = tr("This computer is on no network. Join the Wi-Fi, and open this again.")
        self._warning.setText(warning)
        self._warning.setVisible(bool(warning))

    def _toggle(self) -> None:
        if self._phones.server:
            self._phones.switch_off()
        else:
            self._switch_on()

    def _change_network(self) -> None:
        if self._phones.server:
            self._switch_on()

    def _switch_on(self) -> None:
        if self.attempt(lambda: self._phones.switch_on(self.network.value())):
            self._print.setFocus()

    def _name_wifi(self) -> None:
        remember("wifi", self.wifi.text().strip())
        self._phones.changed.emit()

    def _print_code(self) -> None:

        code = code_image(self._phones.address, 1000)
        picture = QImage(code.width() * 5 // 4, code.height(), QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.white)
        with QPainter(picture) as painter:
            painter.drawImage(code.width() // 8, 0, code)
        document: Document = [
            Heading(self._phones.invitation),
            Heading(tr("See your game and your rating, check in, and report your result.")),
            Paragraph(self._phones.address, muted=True),
        ]
        print_document(self._desk, tr("Scan with your phone"), document, picture)
