# PyInstaller's recipe. packaging/freeze.py runs it, with the folder of licence texts as argument.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import icons
import notices
import trimming

from elo_desk import __version__
from elo_desk.base.folders import ASSETS
from elo_desk.base.language import LANGUAGES

here, work = Path(SPECPATH), Path(workpath)
datas = collect_data_files("elo_desk") + collect_data_files("chardet")
if sys.platform == "linux":
    datas += [(here / name, "desktop") for name in ("elo-desk.desktop", "elo-desk.xml")]

found = Analysis(
    [here / "launcher.py"],
    datas=datas,
    # Commands, rating systems, competitions and upgrades are loaded by name; chardet is compiled.
    hiddenimports=collect_submodules("elo_desk", on_error="raise") + collect_submodules("chardet"),
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = trimming.trim(found.binaries, found.datas)
notice = work / "THIRD-PARTY-NOTICES.txt"
notices.write(notice, [Path(source) for _, source, _ in found.pure + binaries], Path(sys.argv[1]))
datas.append((notice.name, str(notice), "DATA"))

modules = PYZ(found.pure)
icon = icons.render(ASSETS / "icons" / "app.svg", work)


def program(name, console, scripts=found.scripts):
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


def collect(name, *programs):
    folder = COLLECT(*programs, binaries, datas, name=name, upx=False)
    if sys.platform == "linux":
        trimming.strip(Path(folder.name))
    return folder


script = ("trial", str(here / "trial.py"), "PYSOURCE")
trial = collect("trial", program("trial", True, [*found.scripts[:-1], script]))
Path(trial.name, "modules.txt").write_text("\n".join(trimming.needed_modules(found.graph)), "utf-8")

if sys.platform == "win32":
    # A Windows program either has a console or has none, so the window and the commands get one each.
    folder = collect("elo-desk", program("Elo Desk", console=False), program("elo-desk", True))
else:
    folder = collect("elo-desk", program("elo-desk", console=sys.platform == "linux"))

if sys.platform == "darwin":
    club = "org.elodesk.club"
    BUNDLE(
        folder,
        name="Elo Desk.app",
        icon=icon,
        bundle_identifier="org.elodesk.EloDesk",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),
            "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Editor", "LSItemContentTypes": [club]}],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": club,
                    "UTTypeDescription": "Elo Desk club",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["elodesk"]},
                }
            ],
        },
    )
