import json
import os
import stat

import pytest

from cardtable import BadSave, load, new_game, save
from cardtable.rules.ruleset import rules_of
from cardtable.storage.saves import load_sitting, save_sitting
from tests.games import PERFECT, dealt, finished, sitting_of

PLAIN = {
    "format": "cardtable",
    "version": 1,
    "game": "solitaire",
    "seed": 1,
    "options": {},
    "deals": [PERFECT],
    "moves": ["deal", "discard 9H KD", "peg 29"],
}
GAME = dealt(PERFECT, "9H KD").play("peg 29")


def written(**changes):
    return json.dumps({**PLAIN, **changes}, indent=2, ensure_ascii=False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Frïday’s 游戏.cardtable"


def test_the_format(path):
    save(GAME, str(path))
    assert json.loads(path.read_bytes()) == PLAIN


@pytest.mark.parametrize(
    "data",
    [
        written().encode("utf-8-sig"),
        written().encode("utf-16"),
        written().encode("utf-16-be"),
        written().replace("\n", "\r\n").encode(),
        written().replace("  ", "\xa0 ").encode(),
        json.dumps(dict(reversed(PLAIN.items()))).encode(),
        written(notes={"from": "a later release"}).encode(),
        written(
            deals=["5♥5♦ 5s 2c 3c  jc 9h kd 5♣"], moves=["Deal", "discard k♦ 9♥", "peg  29"]
        ).encode(),
    ],
    ids=["bom", "utf-16", "utf-16-no-bom", "crlf", "nbsp", "order", "unknown-key", "spelling"],
)
def test_edited_and_mailed_files_load_the_same(path, data):
    path.write_bytes(data)
    assert load(path) == GAME


BAD = {
    "empty": b" \n",
    "not UTF-8": b"\x89PNG\xff\xfe\xfd",
    "cut short": written().encode()[:90],
    "not JSON": b"[" * 200_000,
    "its format": b"[1, 2]",
    "not Card Table's": written(format="other").encode(),
    "newer Card Table": written(version=3, moves=7).encode(),
    "version: 0": written(version=0).encode(),
    "version: True": written(version=True).encode(),
    "kind of game": written(game="poker").encode(),
    "seed": written(seed=2**53).encode(),
    r"\$.seed": written(seed=None).encode(),
    "got `float`": written(seed=float("nan")).encode(),
    r"\$.moves\[1\]": written(moves=["deal", 5]).encode(),
    "moves": written().replace("moves", "mvoes").encode(),
    "Move 3, 'peg 29'.*less than 29": written(moves=["deal", "discard 5H 5D", "peg 29"]).encode(),
    "Entry 1 of deals": written(deals=["5H"]).encode(),
    "'seed' twice": written().replace('"seed": 1', '"seed": 1, "seed": 2').encode(),
    "over 1 MB": written(padding="x" * 2**20).encode(),
    "20,000 moves": written(moves=["deal"] * 20_001).encode(),
    "identity": written(sitting={"identity": ""}).encode(),
    "missing or wrong|not a move": written().replace("peg 29", "\\ud800").encode(),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_names_the_cause(path, cause):
    path.write_bytes(BAD[cause])
    with pytest.raises(BadSave, match=cause):
        load(path)


def test_failing_to_read_or_write_is_an_os_error(path):
    with pytest.raises(FileNotFoundError):
        load(path)
    with pytest.raises(FileNotFoundError):
        save(GAME, path / "no such folder" / "game")


def test_a_full_disk_leaves_the_earlier_file_whole(path, full_disk):
    save(GAME, path)
    full_disk()
    with pytest.raises(OSError, match="No space") as failure:
        save(finished(1), path)
    assert failure.value.filename == str(path)
    assert load(path) == GAME
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_saving_keeps_a_link_and_the_file_s_mode(path):
    save(GAME, path)
    path.chmod(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    save(finished(1), link)
    assert link.is_symlink()
    assert (load(path), stat.S_IMODE(path.stat().st_mode)) == (finished(1), 0o600)


def test_a_sitting_round_trips_but_a_save_never_says_where_to_write(path):
    sitting = sitting_of(GAME)
    sitting.assisted, sitting.refused_claims, sitting.file = True, 2, path
    save_sitting(sitting, path)
    assert load_sitting(path) == sitting
    assert "file" not in json.loads(path.read_bytes())["sitting"]
    path.write_text(written(sitting={"identity": "a", "file": "elsewhere"}))
    assert load_sitting(path).file == path


@pytest.mark.parametrize(
    ("kind", "given", "version", "new"),
    [
        ("cribbage", {"options": {"target": 61, "players": 2}, "scores": (0, 0)}, 1, set()),
        ("euchre", {"options": {"benny": True, "pack": 24}}, 1, set()),
        ("cribbage", {"options": {"players": 3}}, 2, {"players"}),
        ("euchre", {"options": {"hands": 8}}, 2, {"hands"}),
        ("euchre", {"scores": (9, 6)}, 2, set()),
    ],
)
def test_only_a_save_that_uses_something_new_is_version_2(path, kind, given, version, new):
    save(game := new_game(kind, **given).play("deal"), path)
    saved = json.loads(path.read_bytes())
    assert saved["options"].keys() & rules_of(kind).added_options == new
    assert (saved["version"], load(path)) == (version, game)
