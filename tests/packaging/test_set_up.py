"""When the set-up script installs, and what it says when it cannot. pip and apt are stand-ins."""

import os
import shutil
import sys
import tomllib
from contextlib import suppress
from importlib import import_module, metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.fixture
def environment(scripts, tmp_path, monkeypatch):
    module = import_module("environment")
    (tmp_path / "pyproject.toml").write_text("")
    (tmp_path / "pins.txt").write_text("numpy==2.0")
    monkeypatch.setattr(module, "ROOT", tmp_path)
    monkeypatch.setattr(module, "PINS", tmp_path / "pins.txt")
    monkeypatch.setattr(module, "_is_reusable", lambda python: python.exists())

    def create(folder):
        module.program(folder, "python").parent.mkdir(parents=True, exist_ok=True)
        module.program(folder, "python").touch()

    monkeypatch.setattr(module, "create", create)
    return module


@pytest.fixture
def installs(environment, monkeypatch):
    calls = []
    monkeypatch.setattr(environment, "install", lambda folder, *wanted: calls.append(wanted[-1]))
    return calls


def test_each_command_sets_up_once(environment, installs):
    for wanted in (environment.APP, environment.APP, environment.TESTS) * 2:
        environment.prepare(wanted)
    assert installs == [".", ".[dev]"]


def test_setting_up_the_tests_sets_up_the_app_too(environment, installs):
    environment.prepare(environment.TESTS)
    environment.prepare()
    assert installs == [".[dev]"]


@pytest.mark.parametrize("changed", ["pins.txt", "pyproject.toml"])
def test_new_pins_or_dependencies_are_installed(environment, installs, tmp_path, changed):
    environment.prepare(environment.TESTS)
    (tmp_path / changed).write_text("numpy==2.1")
    environment.prepare()
    environment.prepare(environment.TESTS)
    assert installs == [".[dev]", ".", ".[dev]"]


def test_an_environment_whose_python_has_gone_is_made_again(environment, installs):
    environment.prepare().unlink()
    assert environment.prepare().exists()
    assert installs == [".", "."]


def test_a_failed_install_is_tried_again(environment, installs, monkeypatch):
    with monkeypatch.context() as offline, pytest.raises(SystemExit):
        offline.setattr(environment, "install", lambda *_: sys.exit("No connection."))
        environment.prepare()
    environment.prepare()
    assert installs == ["."]


@pytest.fixture
def machine(scripts, tmp_path, monkeypatch):
    """Lacks one library, and has only the given programs. `user` 0 is root."""
    module, log = import_module("system_packages"), tmp_path / "log"
    for name in ("env", "true"):
        (tmp_path / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(module, "QT_LIBRARIES", {"libc.so.6": "libc6"})
    monkeypatch.setattr(module, "SCREEN_LIBRARIES", {"libabsent.so.1": "libabsent1"})

    def start(user, job="for_the_window", **programs):
        monkeypatch.setattr(os, "geteuid", lambda: user)
        for name, line in programs.items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f"#!/bin/sh\n{line.replace('LOG', str(log))}\n")
            program.chmod(0o755)
        getattr(module, job)()
        return log.read_text().splitlines()

    return start


@linux_only
@pytest.mark.parametrize("user", [0, 1000])
def test_only_the_missing_library_is_installed(machine, user):
    sudo = {"sudo": '[ "$1" = -n ] && shift; exec "$@"'} if user else {}
    assert machine(user, apt_get='echo "$@" >> "LOG"', **sudo) == [
        "-qq update",
        "-qq install -y --no-install-recommends libabsent1",
    ]


@linux_only
def test_a_server_for_the_tests_is_never_started_as_a_service(machine, tmp_path, monkeypatch):
    module, policy = import_module("system_packages"), tmp_path / "policy"
    for name in ("sh", "chmod", "rm"):
        (tmp_path / name).symlink_to(shutil.which(name, path=os.defpath))
    for table in ("SCREEN_LIBRARIES", "FONTS", "TEST_PROGRAMS"):
        monkeypatch.setattr(module, table, {})
    monkeypatch.setattr(module, "TEST_SERVERS", {"/absent": "proftpd-core", "/": "openssh-server"})
    monkeypatch.setattr(module, "POLICY", str(policy))
    apt_get = f'[ "$2" = update ] || {{ "{policy}"; echo "$? $@" >> "LOG"; }}'
    others = dict.fromkeys(("update-rc.d", "systemctl"), 'echo "$@" >> "LOG"')
    assert machine(0, "for_the_tests", apt_get=apt_get, **others) == [
        "101 -qq install -y --no-install-recommends proftpd-core --no-remove",
        "proftpd disable",
        "disable --now proftpd.socket proftpd.service",
    ]
    assert not policy.exists()


@linux_only
@pytest.mark.parametrize("sudo", [{}, {"sudo": "exit 1"}])
def test_a_user_who_may_not_install_is_given_the_line(machine, sudo):
    with pytest.raises(SystemExit, match=r"sudo apt-get install libabsent1$"):
        machine(1000, apt_get="exit 0", **sudo)


@linux_only
def test_other_systems_are_told_which_library_is_missing(machine):
    with pytest.raises(SystemExit, match=r"try again: libabsent\.so\.1$"):
        machine(0)


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_every_dependency_has_one_pin_that_satisfies_it(scripts, python, processor):
    def applying(lines):
        platform = {"python_version": python, "platform_machine": processor, "extra": ""}
        parsed = [Requirement(line) for line in lines if line and not line.startswith("#")]
        return [each for each in parsed if not each.marker or each.marker.evaluate(platform)]

    pins = applying((scripts / "constraints.txt").read_text("utf-8").splitlines())
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(versions) == len(pins)
    keeps_old_qt = processor == "aarch64" and python in ("3.11", "3.12", "3.13")
    assert (versions["pyside6-essentials"] == "6.8.0.2") == keeps_old_qt
    project = tomllib.loads((scripts.parent / "pyproject.toml").read_text("utf-8"))["project"]
    direct = applying(project["dependencies"] + project["optional-dependencies"]["dev"])
    versions["shiboken6"] = versions["pyside6-essentials"]  # PySide6 pins that itself
    for needed in direct:
        assert versions[canonicalize_name(needed.name)] in needed.specifier
    waiting = [each.name for each in direct]
    while waiting:
        name = canonicalize_name(waiting.pop())
        assert name in versions
        with suppress(metadata.PackageNotFoundError):  # only other Pythons need it
            waiting += [each.name for each in applying(metadata.requires(name) or [])]
