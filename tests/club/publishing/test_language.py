"""A folder keeps its site's language, whatever the program's is."""

import json

from elo_desk.base import language
from tests.club.publishing.reading import Page, files, publish


def test_the_command_keeps_the_language_until_another_is_asked_for(base, cli, tmp_path):
    cli("publish", base.path, folder := tmp_path / "site", "--language", "ja")
    japanese = files(folder)
    assert '<html lang="ja">' in japanese["index.html"]
    (folder / "players/1.html").unlink()
    assert "Published to" in cli("publish", base.path, folder).err
    assert files(folder) == japanese
    for options in (["--language", "en"], []):
        cli("publish", base.path, folder, *options)
        assert "Beat C" in Page(folder / "players/1.html").text


def test_a_folder_of_release_2_0_0_says_its_language_in_its_pages(base, tmp_path):
    with language.speaking("ja"):
        publish(base, folder := tmp_path / "site")
    before, record = files(folder), folder / "elo-desk.json"
    old = json.loads(record.read_text())
    assert old.pop("language") == "ja"
    record.write_text(json.dumps(old))
    publish(base, folder)
    assert files(folder) == before
    assert language.current() == "en"
