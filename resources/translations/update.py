"""Collect the app's texts into the .po files here, and compile those into elo_desk/assets.

A text without a translation shows in English, so changing one calls for nothing here.
To translate, run this, fill in what is empty (by hand or in Poedit), and run it again.
For a new language, add an empty file named after its code, such as de.po.
"""

import ast
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent / "elo_desk"
COMPILED = PACKAGE / "assets" / "translations"
TEXT_ARGUMENTS = {"tr": 1, "tr_later": 1, "trn": 2, "trc": 2, "trc_later": 2}


def source_texts() -> Catalog:
    """Babel's own extractor looks inside f-strings differently from one Python to the next."""
    texts = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        file = path.relative_to(PACKAGE).as_posix()
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            function = getattr(call.func, "id", "")
            forms = call.args[: TEXT_ARGUMENTS.get(function, 0)]
            if any(isinstance(form, ast.JoinedStr) for form in forms):
                raise SystemExit(f"{path}:{call.lineno}: an f-string cannot be translated")
            found = [form.value for form in forms if isinstance(form, ast.Constant)]
            context = found.pop(0) if found and function.startswith("trc") else None
            if found:
                text = tuple(found) if len(found) > 1 else found[0]
                texts.add(text, context=context, locations=[(file, None)])
    return texts


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def untranslated(catalogue: Catalog) -> list[str]:
    def is_done(string: str | tuple[str, ...]) -> bool:
        return bool(string) and all(string)

    return [str(m.id) for m in catalogue if m.id and not is_done(m.string)]


def write(path: Path, catalogue: Catalog) -> None:
    catalogue.project, catalogue.fuzzy = "Elo Desk", False
    catalogue.header_comment = f"# Elo Desk in {catalogue.locale.english_name}."
    catalogue.language_team = (
        catalogue.locale.display_name.capitalize()
    )  # what the window calls the language
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, no_location=True)
    with (COMPILED / f"{path.stem}.mo").open("wb") as file:
        write_mo(file, catalogue)


def main() -> None:
    texts = source_texts()
    for path in sorted(HERE.glob("*.po")):
        catalogue = read(path)
        catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        print(f"{path.name}: {len(untranslated(catalogue))} of {len(texts)} texts are in English")


if __name__ == "__main__":
    main()
