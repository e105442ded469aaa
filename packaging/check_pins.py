"""Checks that the pins resolve to wheels for every supported Python and platform."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import environment
import pythons
from environment import PINS, ROOT

MACOS = "14.0"  # the oldest that Qt's wheel allows


class Platform(NamedTuple):
    name: str
    for_uv: str
    for_pip: list[str]


def main() -> None:
    failures = 0
    with TemporaryDirectory(prefix="elo-desk-pins-") as name:
        tools = Path(name)
        environment.create(tools)
        environment.install(tools, "pip", "uv")
        for python in pythons.SUPPORTED:
            for platform in _platforms(python):
                try:
                    outcome = _summary(_resolve(tools, python, platform))
                except subprocess.CalledProcessError as error:
                    outcome = f"FAILS\n{error.stderr}"
                    failures += 1
                print(f"Python {python}, {platform.name}: {outcome}", flush=True)
    if failures:
        sys.exit(f"The pins do not suit {failures} of these.")


def _platforms(python: str) -> list[Platform]:
    macos = f"macosx_{MACOS.replace('.', '_')}"
    return [
        Platform("Windows", "x86_64-pc-windows-msvc", ["win_amd64"]),
        Platform("macOS on Apple silicon", "aarch64-apple-darwin", [f"{macos}_arm64"]),
        Platform("macOS on Intel", "x86_64-apple-darwin", [f"{macos}_x86_64"]),
        _linux("x86_64", glibc=34),
        # Qt 6.8 has no wheel for later Pythons, and later Qt needs the later glibc.
        _linux("aarch64", glibc=31 if python in ("3.11", "3.12", "3.13") else 39),
    ]


def _linux(processor: str, glibc: int) -> Platform:
    """Describes a Linux whose glibc is 2.`glibc`. pip has to be told each older one too."""
    standards = ["manylinux2014", *(f"manylinux_2_{older}" for older in range(5, glibc + 1))]
    return Platform(
        f"Linux on {processor} with glibc 2.{glibc}",
        f"{processor}-manylinux_2_{glibc}",
        [f"{standard}_{processor}" for standard in standards],
    )


def _resolve(tools: Path, python: str, platform: Platform) -> list[str]:
    """Returns the requirements that the app and its tests come to, such as "numpy==2.6.0".

    Each tool sees what the other misses: pip evaluates markers for the computer that it runs on,
    and uv ignores a library's upper limit on Python.
    """
    wheels_only = ["--only-binary", ":all:", "--python-version", python]
    uv = [str(environment.program(tools, "uv")), "pip", "compile", "pyproject.toml"]
    uv += ["--extra", "dev", "--constraint", str(PINS.relative_to(ROOT)), *wheels_only]
    uv += ["--python-platform", platform.for_uv, "--no-header", "--no-annotate"]
    requirements = _output(uv).split()
    pip = [str(environment.program(tools, "pip")), "install", "--dry-run", "--no-deps"]
    pip += ["--target", str(tools / "unused"), *wheels_only]
    pip += [f"--platform={tag}" for tag in platform.for_pip]
    _output([*pip, *requirements])
    return requirements


def _output(command: list[str]) -> str:
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS}
    return subprocess.run(
        command, cwd=ROOT, env=variables, capture_output=True, encoding="utf-8", check=True
    ).stdout


def _summary(requirements: list[str]) -> str:
    versions = dict(requirement.split("==") for requirement in requirements)
    return f"{len(versions)} wheels, Qt {versions['pyside6-essentials']}, NumPy {versions['numpy']}"


if __name__ == "__main__":
    main()
