"""The one-folder build for every system. `python3 tools/run.py package` runs it."""

import re
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from tools.package import about, contents  # noqa: E402

ICONS = ROOT / "build" / "icons"

analysis = Analysis(
    [str(ROOT / "cardtable" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=contents.sdl_library(),
    datas=contents.data_files() + contents.shiboken_support(Path(workpath)),
    hiddenimports=contents.own_modules() + contents.kernel_imports(),
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "packaging" / "start_pyside.py")],
)
analysis.binaries = contents.trim(analysis.binaries)
analysis.datas = contents.trim(analysis.datas)

extras = {}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", about.VERSION)[:3]), 0)
    strings = {
        "CompanyName": about.MAKERS,
        "FileDescription": about.NAME,
        "FileVersion": about.VERSION,
        "LegalCopyright": about.COPYRIGHT,
        "OriginalFilename": "cardtable.exe",
        "ProductName": about.NAME,
        "ProductVersion": about.VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    extras["icon"] = str(ICONS / "cardtable.ico")
    extras["version"] = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])]),
        ],
    )

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="cardtable",
    console=False,
    upx=False,
    **extras,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="cardtable", upx=False)

if sys.platform == "darwin":
    from tools.package.info_plist import info_plist

    BUNDLE(
        folder,
        name=f"{about.NAME}.app",
        icon=str(ICONS / "cardtable.icns"),
        bundle_identifier=about.APP_ID,
        version=about.VERSION,
        info_plist=info_plist(),
    )
