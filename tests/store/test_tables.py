"""The SQLModel classes: they match the records and the manual, and are loaded only to write."""

import json
import re
import shutil
import subprocess
import sys
from datetime import date
from enum import StrEnum
from pathlib import Path

import pytest

from elo_desk.base.errors import Outdated
from elo_desk.base.records import Option, Player
from elo_desk.base.records.fields import fields_of
from elo_desk.store import tables
from elo_desk.store.log import ALL_TABLES
from tests.damage import sql

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "file-format.md").read_text(encoding="utf-8")

LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtCore import QEventLoop, QTimer
from elo_desk.ui.shell import application, warm_up
application.prepare(app := application.Application())
start, warm_up.start = warm_up.start, lambda: None
window = application.start(Path(sys.argv[1]))
app.processEvents()
window.repaint()
print("sqlmodel" in sys.modules)
warm_up.start, loop = start, QEventLoop()
watch = QTimer(interval=10, timeout=lambda: warm_up.is_done() and loop.quit())
watch.start()
start()
loop.exec()
print("elo_desk.store.writer" in sys.modules)
window.close()
"""


def of_record(name, declared):
    hint, refers = declared.hint, declared.refers
    if hint not in (int, float, bool, str, date) and StrEnum not in getattr(hint, "__bases__", ()):
        hint = "JSON"
    targets = [f"{refers.table}.id"] if refers and not refers.may_be_gone else []
    return name, hint, declared.optional, targets


def of_table(column):
    own = {tables.Day: date, tables.Json: "JSON"}.get(type(column.type))
    hint = own or getattr(column.type, "impl_instance", column.type).python_type
    return column.name, hint, column.nullable, [key.target_fullname for key in column.foreign_keys]


def test_each_table_has_the_columns_of_its_record():
    assert list(tables.MODELS) == list(ALL_TABLES)
    for table, record in ALL_TABLES.items():
        expected = [of_record(*field) for field in fields_of(record).items()]
        assert list(map(of_table, tables.MODELS[table].__table__.columns)) == expected


def test_the_manual_names_every_column():
    for table, record in ALL_TABLES.items():
        section = MANUAL.split(f"### {table}\n")[1].split("\n#")[0]
        assert [name for name in record._fields[1:] if f"`{name}`" not in section] == [], table


def test_the_manuals_examples_read_a_club(base, tmp_path):
    base.play("C", "A", day=date(2024, 12, 31))
    (query,) = re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL)
    assert sql(base.path, query)[1] == ("Main", "2025-03-01", "A", "B", 1.0, "rated")
    (script,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    shutil.copy(base.path, tmp_path / "copy.elodesk")
    command = [sys.executable, "-c", f"import os; os.chdir({str(tmp_path)!r})\n{script}"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert said.splitlines() == ["01 Mar A 1.0 []", "01 Mar B 1.0 []", "01 Mar A 1.0 []"]


@pytest.mark.parametrize("count", [2, 300], ids=["by sqlmodel", "in bulk"])
@pytest.mark.parametrize("value", [5, "5", None, [1, [2.5]], {"名": True}])
def test_a_value_is_stored_as_json_text_however_many_rows_are_written(scene, count, value):
    options = [Option(0, f"key {number}", value) for number in range(count)]
    scene.club.act("Edit club", lambda action: action.add_all(options))
    ((kind, text),) = sql(scene.path, "SELECT typeof(value), value FROM option WHERE key = 'key 1'")
    assert (kind, json.loads(text)) == ("text", value)
    scene.club.undo()
    assert sql(scene.path, "SELECT * FROM option WHERE key = 'key 1'") == []


@pytest.mark.parametrize("count", [2, 300], ids=["by sqlmodel", "in bulk"])
@pytest.mark.parametrize("stale", [{"note": "never stored"}, {"id": 9999}])
def test_a_step_from_what_the_file_does_not_hold_is_refused_whole(scene, count, stale):
    people = [Player(0, f"Player {number}") for number in range(count)]
    people = scene.club.act("Add players", lambda action: action.add_all(people)).added(Player)
    people[-1] = people[-1]._replace(**stale)

    def work(action):
        action.add(Player(0, "Written first"))
        action.update_all(people, [each._replace(group="Juniors") for each in people])

    with pytest.raises(Outdated):
        scene.club.act("Edit players", work)
    assert sql(scene.path, 'SELECT count(*), max("group") FROM player') == [(count, "")]


@pytest.mark.parametrize(
    "words",
    [
        "export games",
        "export history",
        "export attendance",
        "export table --event Swiss",
        "export fixtures --event Cup",
        "publish site",
        "compare",
    ],
)
def test_a_command_that_only_reads_does_not_load_sqlmodel(cli, tmp_path, words):
    path = shutil.copy(Path(__file__).parent / "format_2" / "club.elodesk", tmp_path)
    assert cli("ladder", path, "Upgraded").code == 0
    name, *rest = words.replace("site", "{}").split()
    rest = [word.format(tmp_path / "site") for word in rest]
    command = [sys.executable, "-X", "importtime", "-m", "elo_desk", name, path, *rest]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "numpy" in ran.stderr
    assert "sqlalchemy" not in ran.stderr


def test_the_window_loads_sqlmodel_only_after_its_first_paint(base):
    base.club.close()
    command = [sys.executable, "-c", LAUNCH, base.path]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert ran.stdout.split() == ["False", "True"], ran.stderr
