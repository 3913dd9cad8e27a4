"""Spoilt saves, .egn files, cards and moves. Each gives a valid game or the documented error."""

import json
from collections import Counter
from random import Random
from typing import Any

from cardtable import BadSave, IllegalMove, count, new_game
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.game import Game
from cardtable.rules.ruleset import KINDS
from cardtable.storage.saves import decode_any, decode_sitting, encode_sitting
from cardtable.storage.sitting import Sitting
from tools.stress.mixes import in_notation, random_options

_ODD: list[Any] = [None, True, -1, 0, 1, 61, 2**53, 10**400, 1.5, float("nan"), "", "JK", "deal"]
_ODD += [
    "\ud800",
    "\0",
    "peg " + "9" * 5000,
    "peg ٣",
    "{x}",
    [],
    [[]],
    [[61, 0]],
    {},
    {"length": 3},
]
_SCRAPS = [*' ,"\\[]{}:-019AJKTCHS♥\n\0é', "null", "10", "\ufeff", "\\u0000", "[" * 3000]


def _sitting(chance: Random, kind: str) -> Sitting:
    game = new_game(kind, seed=chance.randrange(99), options=random_options(kind, chance))
    if chance.random() < 0.3:
        game = new_game(kind, seed=game.seed, options=game.options, scores=[1] * len(game.scores))
    sitting = Sitting(game, "one", stake=10)
    for _ in range(chance.randrange(2, 24)):
        sitting.play(chance.choice(sitting.game.legal_moves()))
    sitting.go_to(len(sitting.game.moves) - chance.randrange(2))
    if kind == "cribbage":
        sitting.match = CribbageMatch(5, 121, ((121, 100),))
    return sitting


def garbled(chance: Random, text: str) -> str:
    for _ in range(chance.randrange(1, 4)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(["", *_SCRAPS]) + text[at + chance.randrange(4) :]
    return text


def _spoil(chance: Random, holder: Any) -> None:
    key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    value, how = holder[key], chance.random()
    if isinstance(value, dict | list) and value and how < 0.8:
        _spoil(chance, value)
    elif isinstance(value, str) and how < 0.5:
        holder[key] = garbled(chance, value)
    elif how < 0.9:
        holder[key] = chance.choice(_ODD)
    else:
        del holder[key]


def spoilt(chance: Random, save: bytes) -> bytes:
    how = chance.random()
    if how < 0.6:
        fields = json.loads(save)
        _spoil(chance, fields)
        return json.dumps(fields).encode()
    if how < 0.9:
        return garbled(chance, save.decode()).encode(chance.choice(["utf-8", "utf-16"]))
    at = chance.randrange(len(save))
    return save[:at] + chance.randbytes(chance.randrange(3)) + save[at + chance.randrange(999) :]


def _try_text(chance: Random, game: Game) -> None:
    move = garbled(chance, str(chance.choice(game.legal_moves())))
    try:
        assert game.play(move).moves[-1] in game.legal_moves()
    except IllegalMove as refusal:
        assert str(refusal)
    try:
        assert 0 <= count(garbled(chance, "5H 10d J♠ 5C"), "5D").total <= 29
    except ValueError as refusal:
        assert str(refusal)


def run(files: int, seed: int) -> str:
    chance, outcomes = Random(seed), Counter[str]()
    sittings = [_sitting(chance, kind) for kind in KINDS for _ in range(12)]
    saves = [encode_sitting(each) for each in sittings]
    saves += [in_notation(chance) for _ in range(12)]
    for _ in range(files):
        _try_text(chance, chance.choice(sittings).game)
        try:
            sitting = decode_any(spoilt(chance, chance.choice(saves)))
        except BadSave as refusal:
            assert str(refusal)
            outcomes["refused"] += 1
        else:
            sitting.file = None
            assert decode_sitting(encode_sitting(sitting)) == sitting
            outcomes["valid"] += 1
    valid, refused = outcomes["valid"], outcomes["refused"]
    return f"{files} each of saves, moves and hands: {valid} saves valid, {refused} refused"
