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

here, work = Path(SPECPATH), Path(workpath)
datas = collect_data_files("elo_desk") + collect_data_files("chardet")
if sys.platform == "linux":
    datas += [(here / name, "desktop") for name in ("elo-desk.desktop", "elo-desk.xml")]

found = Analysis(
    [here / "launcher.py"],
    datas=datas,
    # Pages, commands and rating systems are loaded by name, and chardet is compiled.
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


if sys.platform == "win32":
    # A Windows program either has a console or has none, so the window and the commands get one each.
    programs = [program("Elo Desk", console=False), program("elo-desk", console=True)]
elif sys.platform == "darwin":
    programs = [program("elo-desk", console=False)]
else:
    trial = [*found.scripts[:-1], ("import_all", str(here / "import_all.py"), "PYSOURCE")]
    programs = [program("elo-desk", True), program("import-all", True, trial)]
folder = COLLECT(*programs, binaries, datas, name="elo-desk", upx=False)

if sys.platform == "linux":
    trimming.strip(Path(folder.name))
    trimming.check_imports(Path(folder.name, "import-all"), found.graph)
if sys.platform == "darwin":
    club = "org.elodesk.club"
    BUNDLE(
        folder,
        name="Elo Desk.app",
        icon=icon,
        bundle_identifier="org.elodesk.EloDesk",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": ["en", "ja"],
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
