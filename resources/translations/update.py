"""Collect the app's texts into the .ts files here, and compile those into elo_desk/assets.

Run it after changing a text, fill in what it lists (by hand or in Qt Linguist), and run it again.
Qt's lupdate is not used because it would file each text under the class around the call.
"""

import ast
import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent / "elo_desk"
COMPILED = PACKAGE / "assets" / "translations"
CONTEXT = "EloDesk"
TEXT_ARGUMENTS = {"tr": 1, "tr_later": 1, "trn": 2}


def source_texts() -> dict[str, str]:
    """Each text, with the first file that uses it."""
    texts: dict[str, str] = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            for argument in call.args[: TEXT_ARGUMENTS.get(getattr(call.func, "id", ""), 0)]:
                if isinstance(argument, ast.JoinedStr):
                    raise SystemExit(f"{path}:{call.lineno}: an f-string cannot be translated")
                if isinstance(argument, ast.Constant):
                    texts.setdefault(str(argument.value), path.relative_to(PACKAGE).as_posix())
    return texts


def read(catalogue: Path) -> dict[str, str]:
    messages = ElementTree.parse(catalogue).iter("message")
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write(catalogue: Path, known: dict[str, str]) -> dict[str, str]:
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, file in source_texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../elo_desk/{file}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, " ")
    ElementTree.ElementTree(root).write(catalogue, "utf-8", xml_declaration=True)
    return read(catalogue)


def compile_into_assets(catalogue: Path, table: dict[str, str]) -> None:
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    target = COMPILED / catalogue.with_suffix(".qm").name
    subprocess.run([lrelease, "-silent", catalogue, "-qm", target], check=True)
    done = {text: translation for text, translation in table.items() if translation}
    target.with_suffix(".json").write_text(json.dumps(done, ensure_ascii=False, indent=0), "utf-8")


def main() -> int:
    missing = []
    for catalogue in HERE.glob("*.ts"):
        table = write(catalogue, read(catalogue))
        compile_into_assets(catalogue, table)
        missing += [f"{catalogue.name}: {text!r}" for text, done in table.items() if not done]
    print("\n".join(missing) or "Every text is translated.")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
