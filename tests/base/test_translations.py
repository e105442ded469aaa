"""When one of these fails, run resources/translations/update.py and fill in what it lists."""

import json
import re
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTranslator

from elo_desk.base.language import LANGUAGES, TRANSLATIONS

FOLDER = Path(__file__).parents[2] / "resources" / "translations"
update = SimpleNamespace(**runpy.run_path(str(FOLDER / "update.py")))
each_language = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))


def catalogue(code):
    return update.read(FOLDER / f"{code}.ts")


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@each_language
def test_every_text_is_translated_and_no_translation_is_left_over(code):
    translated = {text for text, translation in catalogue(code).items() if translation}
    assert translated == set(update.source_texts())


@each_language
def test_placeholders_and_their_formats_are_kept(code):
    pairs = catalogue(code).items()
    assert [text for text, done in pairs if done and placeholders(text) != placeholders(done)] == []


@each_language
def test_the_compiled_files_say_what_the_catalogue_says(code):
    table = {text: translation for text, translation in catalogue(code).items() if translation}
    assert json.loads((TRANSLATIONS / f"{code}.json").read_bytes()) == table
    translator = QTranslator()
    assert translator.load(code, str(TRANSLATIONS))
    assert {text: translator.translate(update.CONTEXT, text) for text in table} == table


def test_only_abbreviations_have_no_japanese_in_them():
    latin = {done for done in catalogue("ja").values() if done and not re.search("[ぁ-鿿]", done)}
    assert latin == {
        "FIDE",
        "ID",
        "SB",
        "SOS",
        "SOS-1",
        "、",
        "{short}：{full}。",
        "{system}（K {k}）",
    }
