"""What is translated must be sound. What is not shows in English, and fails nothing."""

import ast
import os
import re
import runpy
from datetime import date
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.mofile import read_mo

from elo_desk.base.language import (
    LANGUAGES,
    TRANSLATIONS,
    date_text,
    speaking,
    tr,
    trc,
    trc_later,
    trn,
)
from elo_desk.base.names import family_first
from elo_desk.base.numbers import signed
from elo_desk.base.parsing.dates import read_day
from elo_desk.base.sports import SPORTS
from elo_desk.competition.systems import competition_named, competition_names

FOLDER = Path(__file__).parents[2] / "resources" / "translations"
update = SimpleNamespace(**runpy.run_path(str(FOLDER / "update.py")))
COUNT = {("n", "", None)}
each_language = pytest.mark.parametrize("code", sorted({*LANGUAGES} - {"en"}))


def catalogue(code):
    return catalogue_of(update.read(FOLDER / f"{code}.po"))


def catalogue_of(messages):
    """Each translated text by its context and English, with each form of a plural."""
    found = {}
    for message in filter(lambda message: message.id, messages):
        texts, done = (as_forms(each) for each in (message.id, message.string))
        for text, translation in ((texts[0], done[0]), (texts[-1], done[-1])):
            found[message.context, text] = translation
    return found


def as_forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """Padding, as of a month's number, is each language's own affair."""
    fields = (field[1:] for field in Formatter().parse(text) if field[1] is not None)
    return {(name, "" if form.isdigit() else form, conversion) for name, form, conversion in fields}


@each_language
def test_placeholders_and_their_formats_are_kept(code):
    pairs = catalogue(code).items()
    # "One game" may spell its number out.
    changed = (
        t for (_, t), done in pairs if done and (placeholders(t) ^ placeholders(done)) - COUNT
    )
    assert list(changed) == []


@each_language
def test_the_compiled_files_say_what_the_catalogue_says(code):
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        compiled = catalogue_of(read_mo(file))
    # Some versions of Babel give a context as bytes.
    compiled = {(c and os.fsdecode(c), text): done for (c, text), done in compiled.items()}
    assert compiled.items() >= {(text, done) for text, done in catalogue(code).items() if done}


def test_every_placeholder_is_given_its_value():
    lacking = []
    for path in update.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            function = getattr(getattr(call, "func", None), "id", "")
            if function in ("tr", "trc") and (given := {each.arg for each in call.keywords}):
                text = getattr(call.args[-1], "value", "")
                if isinstance(text, str) and None not in given:
                    lacking += [text for name, _, _ in placeholders(text) if name not in given]
    assert lacking == []


def test_sports_and_competitions_replace_only_texts_that_exist():
    known = {trc_later(m.context, m.id) if m.context else m.id for m in update.source_texts()}
    owners = [*SPORTS.values(), *map(competition_named, competition_names())]
    assert {text for owner in owners for words in owner.words for text in words} - known == set()


def test_no_english_word_is_left_in_the_japanese():
    def words(text):
        return set(re.findall(r"\b[a-z]{4,}\b", re.sub(r"{.*?}", "", text)))

    pairs = catalogue("ja").items()
    assert [
        text
        for (_, text), done in pairs
        if words(text) and words(text) <= words(done) and done.isascii()
    ] == []


def test_a_missing_translation_shows_in_english():
    with speaking("de"):
        assert tr("No catalogue has {this}.", this="it") == "No catalogue has it."
        assert trc("a context", "Nor this") == "Nor this"
        assert trn("{n} unknown", "{n} unknowns", 2) == "2 unknowns"


@pytest.mark.parametrize(
    ("code", "day", "count", "change"),
    [
        ("en", "2025-03-04", "12,345", "+7.5"),
        ("de", "04.03.2025", "12.345", "+7,5"),
        ("fr", "4 mars 2025", "12\u202f345", "+7,5"),
        ("es", "4 mar 2025", "12.345", "+7,5"),
        ("nl", "4 mrt 2025", "12.345", "+7,5"),
        ("ja", "2025/03/04", "12,345", "+7.5"),
    ],
)
def test_each_language_has_its_own_dates_and_numbers(code, day, count, change):
    with speaking(code):
        assert (date_text(date(2025, 3, 4)), signed(7.5)) == (day, change)
        assert tr("{a:,} {b:+g} {year}", a=12345, b=7.5, year=2025) == f"{count} {change} 2025"


@each_language
def test_a_date_reads_back_as_it_is_shown(code):
    days = [date(2025, month, 4) for month in range(1, 13)]
    with speaking(code):
        assert [read_day(date_text(day), "ymd" if code == "ja" else "dmy") for day in days] == days


@pytest.mark.parametrize(
    ("code", "name", "filed"),
    [
        ("nl", "Anna van der Berg", "Berg Anna van der"),
        ("nl", "Wout Van Aert", "Van Aert Wout"),
        ("de", "Ursula von Arx", "Arx Ursula von"),
        ("fr", "Yann Le Gall", "Le Gall Yann"),
        ("es", "Ana García López", "García López Ana"),
        ("es", "Luis de la Fuente Castillo", "Fuente Castillo Luis de la"),
        ("es", "Ana García", "García Ana"),
        ("en", "Mary Ann Smith", "Smith Mary Ann"),
    ],
)
def test_each_language_files_a_name_its_own_way(code, name, filed):
    with speaking(code):
        assert family_first(name) == filed
