"""When one of these fails, run resources/translations/update.py and fill in what it lists."""

import ast
import os
import re
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
from babel.messages.mofile import read_mo

from elo_desk.base.language import LANGUAGES, TRANSLATIONS, trc_later
from elo_desk.base.sports import SPORTS
from elo_desk.competition.systems import competition_named, competition_names

FOLDER = Path(__file__).parents[2] / "resources" / "translations"
update = SimpleNamespace(**runpy.run_path(str(FOLDER / "update.py")))
each_language = pytest.mark.parametrize("code", sorted({*LANGUAGES} - {"en"}))


def catalogue(code):
    return catalogue_of(update.read(FOLDER / f"{code}.po"))


def catalogue_of(messages):
    """The last form of each text: the plural, where it has one."""
    return {
        (m.context, m.id[-1] if m.pluralizable else m.id): (
            m.string[-1] if m.pluralizable and m.string else m.string
        )
        for m in messages
        if m.id
    }


def placeholders(text):
    """Padding, as of a month's number, is each language's own affair."""
    fields = (field[1:] for field in Formatter().parse(text) if field[1] is not None)
    return {(name, "" if form.isdigit() else form, conversion) for name, form, conversion in fields}


@each_language
def test_every_text_is_translated_and_no_translation_is_left_over(code):
    messages = update.read(FOLDER / f"{code}.po")
    assert update.untranslated(messages) == []
    assert catalogue_of(messages).keys() == catalogue_of(update.source_texts()).keys()


@each_language
def test_placeholders_and_their_formats_are_kept(code):
    pairs = catalogue(code).items()
    assert [t for (_, t), done in pairs if done and placeholders(t) != placeholders(done)] == []


@each_language
def test_the_compiled_files_say_what_the_catalogue_says(code):
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        compiled = catalogue_of(read_mo(file))
    # Some versions of Babel give a context as bytes.
    compiled = {(c and os.fsdecode(c), text): done for (c, text), done in compiled.items()}
    assert compiled == {text: done for text, done in catalogue(code).items() if done}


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
