from PySide6.QtGui import QDesktopServices


def test_a_folder_keeps_its_language_until_another_is_chosen(
    base, launch, cli, tmp_path, monkeypatch
):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: None)
    index = tmp_path / "web" / "index.html"
    cli("publish", base.path, index.parent, "--language", "ja")
    user = launch(base.path)
    dialog = user.menu("Publish the site to")
    assert not dialog.language.isVisible()
    user.fill(dialog.folder, str(index.parent))
    assert dialog.language.currentText() == "日本語"
    user.click("Publish")
    index.with_name("about.html").unlink()
    user.press("Ctrl+Shift+P")
    assert '<html lang="ja">' in index.with_name("about.html").read_text("utf-8")
    assert "Published to" in user.reads()

    user.menu("Publish the site to")
    user.choose("Language", "English")
    user.click("Publish")
    assert "<h1>Standings</h1>" in index.read_text("utf-8")
