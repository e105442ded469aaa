import pytest


@pytest.fixture
def scripts(monkeypatch, pytestconfig):
    """packaging/ is no package: its scripts import each other from their own folder."""
    folder = pytestconfig.rootpath / "packaging"
    monkeypatch.syspath_prepend(folder)
    return folder
