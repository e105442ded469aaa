from datetime import date

import pytest
from PySide6.QtCore import QLocale

from elo_desk.base.errors import Refusal
from elo_desk.ui.kit.fields import read_date


@pytest.fixture(autouse=True)
def restored_locale():
    before = QLocale()
    yield
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        *(
            ("en_GB", text)
            for text in (
                "2025-03-04",
                "4/3/2025",
                "4.3.25",
                "4 mar 2025",
                "March 4, 2025",
                "20250304",
            )
        ),
        *(("en_US", text) for text in ("3/4/2025", "Mar 4, 2025", "4 March 2025", "2025/3/4")),
        *(("ja_JP", text) for text in ("２０２５年３月４日", "25/3/4")),
    ],
)
def test_dates_as_people_type_them(locale, text):
    QLocale.setDefault(QLocale(locale))
    assert read_date(text) == date(2025, 3, 4)


@pytest.mark.parametrize(
    "text", ["", "soon", "2025-02-30", "2025-03", "1/2/3/4", "9" * 30 + "-1-1"]
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal, match="no such date"):
        read_date(text)
