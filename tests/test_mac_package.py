"""What can be checked of the Mac package without a Mac."""

import plistlib
import struct

import pytest
from packaging.requirements import Requirement

from tools.package.about import OLDEST_MACOS, ROOT
from tools.package.info_plist import info_plist
from tools.package.macos_version import check_runs_on, needed_by

INTEL, APPLE = 0x01000007, 0x0100000C


def thin(major, minor=0, patch=0, *, processor=APPLE, old_style=False):
    """A library with one load command. Its SDK is far later than the macOS that it needs."""
    version, sdk = major << 16 | minor << 8 | patch, 26 << 16
    if old_style:
        command = struct.pack("<4I", 0x24, 16, version, sdk)
    else:
        command = struct.pack("<6I", 0x32, 24, 1, version, sdk, 0)
    return struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 1, len(command), 0, 0) + command


def universal(intel, apple):
    places = (INTEL, 0, 64, len(intel), 6, APPLE, 0, 128, len(apple), 6)
    return struct.pack(">12I", 0xCAFEBABE, 2, *places).ljust(64) + intel.ljust(64) + apple


@pytest.mark.parametrize(
    ("data", "version"),
    [
        (thin(14, 4, 1), (14, 4, 1)),
        (thin(10, 13, processor=INTEL, old_style=True), (10, 13, 0)),
        (universal(thin(10, 9, processor=INTEL, old_style=True), thin(11)), (11, 0, 0)),
        (universal(thin(15, processor=INTEL), thin(11)), (15, 0, 0)),
    ],
    ids=["new style", "old style", "Apple's is later", "Intel's is later"],
)
def test_the_version_is_read_from_the_binary(tmp_path, data, version):
    (tmp_path / "QtCore").write_bytes(data)
    assert needed_by(tmp_path / "QtCore") == version


def test_the_build_stops_at_a_binary_that_needs_a_later_macos(tmp_path):
    (tmp_path / "Frameworks").mkdir()
    (tmp_path / "Frameworks/QtCore").write_bytes(thin(12))
    (tmp_path / "cardtable").write_bytes(thin(10, 15))
    (tmp_path / "help.html").write_text("<html>Not a binary at all</html>")
    (tmp_path / "empty").touch()
    check_runs_on(tmp_path, "12.0")

    (tmp_path / "Frameworks/kernel.so").write_bytes(thin(12, 0, 1))
    with pytest.raises(SystemExit, match=r"kernel\.so: 12\.0\.1") as stop:
        check_runs_on(tmp_path, "12.0")
    assert "QtCore" not in str(stop.value)


def test_a_bundle_with_no_binary_does_not_pass(tmp_path):
    with pytest.raises(SystemExit, match="no binary"):
        check_runs_on(tmp_path, "12.0")


def test_the_bundle_states_its_oldest_macos_and_its_languages():
    info = plistlib.loads(plistlib.dumps(info_plist()))
    assert info["LSMinimumSystemVersion"] == OLDEST_MACOS
    assert info["CFBundleAllowMixedLocalizations"] is True
    assert info["CFBundleLocalizations"] == ["de", "en", "es", "fr"]


def test_the_bundle_opens_saves_and_offers_to_open_a_league_s_files():
    info = info_plist()
    suffixes = {
        each["UTTypeIdentifier"]: each["UTTypeTagSpecification"]["public.filename-extension"][0]
        for each in (*info["UTExportedTypeDeclarations"], *info["UTImportedTypeDeclarations"])
    }
    ranks = {
        suffixes[each["LSItemContentTypes"][0]]: each["LSHandlerRank"]
        for each in info["CFBundleDocumentTypes"]
    }
    assert ranks == {"cardtable": "Owner", "egn": "Alternate"}


def test_the_bundle_says_why_it_wants_the_local_network():
    assert "invite guests" in info_plist()["NSLocalNetworkUsageDescription"]


def test_players_are_told_the_same_oldest_macos():
    text = (ROOT / "docs/installing.md").read_text(encoding="utf-8")
    assert f"macOS {OLDEST_MACOS.removesuffix('.0')} or later" in text


@pytest.mark.parametrize("lock", ["play", "dev", "package"])
def test_a_mac_gets_the_qt_that_serves_older_macs(lock):
    mac = {"sys_platform": "darwin", "python_version": "3.11", "python_full_version": "3.11.9"}
    pins = map(Requirement, (ROOT / f"requirements/{lock}.txt").read_text().splitlines())
    versions = [
        str(pin.specifier)
        for pin in pins
        if pin.name in ("pyside6-essentials", "shiboken6")
        and (pin.marker is None or pin.marker.evaluate(mac))
    ]
    assert versions == ["==6.9.3", "==6.9.3"]
