"""The simulator's inputs. Each calls its `changed` only when the user moves it."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QSpinBox, QWidget

from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.numbers import whole
from elo_desk.club.core.ratings import Ratings
from elo_desk.ui.kit.layouts import row
from elo_desk.ui.kit.widgets import Callback, Picker, named

USUAL_RATINGS = (400, 2800)


class NumberBox(QSpinBox):
    def __init__(self, name: str, changed: Callback, lowest: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(lowest, MAX_RATING)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.valueChanged.connect(lambda: changed())

    def set_value(self, value: float) -> None:
        if whole(value) != self.value():  # or the text would be reset while it is being typed
            with QSignalBlocker(self):
                self.setValue(whole(value))


class Dial(QWidget):
    """A slider over the usual values, and a box that takes any."""

    def __init__(self, name: str, usual: tuple[int, int], changed: Callback) -> None:
        super().__init__()
        self._changed = changed
        self.slider = named(QSlider(Qt.Orientation.Horizontal), name)
        self.slider.setRange(*usual)
        self.slider.setPageStep(usual[1] // 50)
        self.box = NumberBox(name, self._moved, lowest=min(usual[0], 1))
        self.slider.valueChanged.connect(self.box.setValue)
        self.setLayout(row((self.slider, 1), self.box))

    def value(self) -> int:
        return self.box.value()

    def set_value(self, value: float) -> None:
        self.box.set_value(value)
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.value())

    def _moved(self) -> None:
        self.set_value(self.value())
        self._changed()


class MemberPicker(Picker):
    """A drop-down of the members. Its first choice, None, is nobody."""

    def __init__(self, name: str, changed: Callback) -> None:
        super().__init__(name, changed=changed)
        self.setSizeAdjustPolicy(Picker.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.setMaximumWidth(10_000)

    def show_members(self, ratings: Ratings, nobody: str = "") -> None:
        members = (p.id for p in ratings.roster.people if not p.is_anonymized)
        choices = [(ratings.name(member), member) for member in members]
        self.set_choices([(nobody or tr("Pick a member…"), None), *choices])


def usual_rating(ratings: Ratings) -> float:
    return 1600 if ratings.rules.start is None else ratings.rules.start
