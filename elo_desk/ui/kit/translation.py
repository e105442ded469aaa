"""Chooses the language, for the app's texts and Qt's own, and the way of writing dates."""

from datetime import date
from functools import cache, lru_cache

from PySide6.QtCore import QCollator, QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from elo_desk.base import language, names
from elo_desk.base.language import tr
from elo_desk.ui.kit.preferences import preference

_installed: list[QTranslator] = []


def apply_language() -> None:
    """Set the user's language, or else the system's. Widgets that exist keep their texts."""
    system = QLocale.system()
    spoken = (name.partition("-")[0] for name in system.uiLanguages())
    code = preference("language") or next((c for c in spoken if c in language.LANGUAGES), "en")
    usual = QLocale("en_GB" if code == "en" else code)  # Qt's plain English puts the month first
    locale = system if system.language() == usual.language() else usual
    QLocale.setDefault(locale)
    alphabet = (system if code == "en" else locale).collation()
    is_known = alphabet.language() != QLocale.Language.C
    # On Windows two keys of one text differ, which would shuffle namesakes. So each is made once.
    names.collate_with((lambda: cache(QCollator(alphabet).sortKey)) if is_known else None)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator = QTranslator()
    if code != "en" and translator.load(f"qtbase_{code}", qt_folder):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
    pattern = {"y": "yyyy/MM/dd", "M": "MMM d, yyyy", "d": "d MMM yyyy"}[date_order()[0]]

    @lru_cache(4096)
    def english_date(day: date) -> str:
        return locale.toString(QDate(day.year, day.month, day.day), pattern)

    language.install_catalogue(code, english_date)
    _use_font()


def _use_font() -> None:
    """Use a font that the catalogue names, as the system's may give kanji Chinese shapes."""
    font = QApplication.font()
    wanted = tr("Fonts that suit this language, best first").split(", ")
    usual = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    family = next(filter(QFontDatabase.hasFamily, wanted), usual)
    if family != font.family():
        font.setFamily(family)
        QApplication.setFont(font)


def date_order() -> str:
    """Return the letters y, M and d, in the order in which the locale writes them."""
    return "".join(sorted("yMd", key=QLocale().dateFormat(QLocale.FormatType.ShortFormat).find))
