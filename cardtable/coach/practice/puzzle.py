"""This module says what a puzzle is, cuts one out of a game, and writes it as a line of text."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from hashlib import blake2b
from typing import Literal

import msgspec

from cardtable.coach.ideas import Idea
from cardtable.coach.league_round import after_hands, hands_scored
from cardtable.rules.game import (
    Game,
    changed_options,
    head_start_of,
    move_in,
    new_game,
    play_all,
    rewound,
    turns_of,
)
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import OptionValue
from cardtable.rules.view import View

VERSION = 1
_IDENTITY_BYTES = 5

DAMAGED = QT_TRANSLATE_NOOP("Reason", "This puzzle is damaged, and cannot be read.")
TOO_NEW = QT_TRANSLATE_NOOP("Reason", "This puzzle needs a newer version of Card Table.")


class Difficulty(IntEnum):
    """This is one more than the number of computer players, beginner and club, that go wrong."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


class Setting(msgspec.Struct, frozen=True, array_like=True):
    """A setting is one deal from a score, as far as a decision, in the notation of saves."""

    kind: str
    options: tuple[tuple[str, OptionValue], ...]  # those that are not at their defaults
    scores: tuple[int, ...]  # before the deal; empty if nobody had scored
    deal: str
    moves: tuple[str, ...]  # after the deal
    hands_scored: int = 0  # before the deal, in a league round

    @classmethod
    def of(cls, game: Game) -> "Setting":
        """Of the deal that is being played, whatever came before it."""
        starts = [made for made, move in enumerate(game.moves) if move == Deal()]
        start, options = starts[-1], changed_options(game)
        if "first_dealer" in game.options:
            options["first_dealer"] = turns_of(game)[start].seat
        scores = rewound(game, start).scores if start else head_start_of(game)
        return cls(
            game.kind,
            tuple(options.items()),
            # With no rival the score has no bearing, and would only look odd in a first round.
            scores if any(scores) and len(scores) > 1 else (),
            game.deals[len(starts) - 1].replace(" ", ""),
            tuple(map(str, game.moves[start + 1 :])),
            hands_scored(game),
        )

    def game(self) -> Game:
        """Raises Refusal."""
        options, scores = dict(self.options), self.scores or None
        start = new_game(self.kind, seed=0, options=options, deals=[self.deal], scores=scores)
        return play_all(after_hands(start, self.hands_scored), (Deal(), *self.moves))

    @property
    def written(self) -> tuple[object, ...]:
        """The fields that are stored. Only a league round needs the last."""
        return msgspec.structs.astuple(self)[: None if self.hands_scored else -1]

    def digest(self) -> str:
        return blake2b(msgspec.json.encode(self.written), digest_size=_IDENTITY_BYTES).hexdigest()


# A library's worth would be slow to deal until needed, and too large to keep once dealt.
_dealt = lru_cache(maxsize=16)(Setting.game)


@dataclass(frozen=True)
class Puzzle:
    """A puzzle is a decision at which every legal move is either accepted or clearly wrong.

    Its `identity` outlasts a change of suits, idea or difficulty, so progress can be kept by it.
    """

    identity: str
    setting: Setting
    answers: tuple[str, ...]  # the accepted moves in the notation, the best first
    idea: Idea | None = None
    difficulty: Difficulty = Difficulty.MEDIUM
    mistake: str = ""  # the wrong move that was made, if it came from a person's own game

    @property
    def kind(self) -> str:
        return self.setting.kind

    @property
    def game(self) -> Game:
        """It stands at the decision."""
        return _dealt(self.setting)

    @property
    def seat(self) -> int:
        seat = self.game.to_move
        assert seat is not None
        return seat

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def accepted(self) -> tuple[Move, ...]:
        return tuple(move_in(self.game, answer) for answer in self.answers)

    @property
    def made(self) -> Move | None:
        return move_in(self.game, self.mistake) if self.mistake else None

    def accepts(self, move: Move | str) -> bool:
        return move_in(self.game, move) in self.accepted


class _StoredPuzzle(msgspec.Struct, array_like=True):
    version: Literal[1]
    identity: str
    setting: Setting
    answers: tuple[str, ...]
    idea: str | None
    difficulty: Difficulty
    mistake: str = ""


_DECODER = msgspec.json.Decoder(_StoredPuzzle)
_IDEAS: dict[str | None, Idea] = {idea.value: idea for idea in Idea}


def write_puzzle(puzzle: Puzzle) -> str:
    """One line of JSON, which begins with the format's version."""
    fields = (
        puzzle.identity,
        puzzle.setting.written,
        puzzle.answers,
        puzzle.idea,
        puzzle.difficulty,
    )
    return msgspec.json.encode((VERSION, *fields, *filter(None, [puzzle.mistake]))).decode()


def read_puzzle(line: str) -> Puzzle:
    """Raises Refusal unless the line is a puzzle that can be set and answered."""
    puzzle = decode_puzzle(line)
    try:
        accepted, legal = set(puzzle.accepted), set(puzzle.game.legal_moves())
        is_sound = set() < accepted < legal and puzzle.made in (None, *(legal - accepted))
    except Refusal:
        is_sound = False
    if not is_sound:
        raise Refusal(DAMAGED)
    return puzzle


def decode_puzzle(line: str) -> Puzzle:
    """This deals no cards, and so is for the bundled lines, which the tests have played."""
    try:
        match msgspec.json.decode(line):
            case [int(version), *_] if version > VERSION:
                raise Refusal(TOO_NEW)
        read = _DECODER.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(DAMAGED) from None
    # A later release may know more ideas, and its puzzles are as good without one.
    idea = _IDEAS.get(read.idea)
    return Puzzle(read.identity, read.setting, read.answers, idea, read.difficulty, read.mistake)
