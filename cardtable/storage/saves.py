"""Saved games. Loading replays the moves, so an illegal position cannot be loaded."""

import os
from pathlib import Path
from typing import Annotated

import msgspec

from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.game import (
    Game,
    Provenance,
    changed_options,
    head_start_of,
    new_game,
    play_all,
    position_of,
    provenance_of,
    sides_of,
    with_provenance,
)
from cardtable.rules.match import match_before
from cardtable.rules.moves import Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import OptionValue, rules_of
from cardtable.storage import documents
from cardtable.storage.files import write_safely
from cardtable.storage.sitting import FIRST_SEAT, Sitting

FORMAT, VERSION = "cardtable", 2
# A save that uses nothing newer says this version, so that a friend's older copy opens it.
FIRST_VERSION = 1
SUFFIX = ".cardtable"
NOTATION_SUFFIX, NOTATION_KIND = ".egn", "euchre"
MAX_MOVES = 20_000

TOO_LONG = QT_TRANSLATE_NOOP("Reason", "The file has more than 20,000 moves or deals.")
BAD_PEOPLE = QT_TRANSLATE_NOOP("Reason", "The file seats its people where the game has no seats.")

_Score = Annotated[int, msgspec.Meta(ge=0, le=200)]
_Name = Annotated[str, msgspec.Meta(max_length=200)]


class BadSave(Refusal):
    """The file is no valid game."""


class _SavedMatch(msgspec.Struct):
    length: int
    results: tuple[tuple[_Score, ...], ...]


class _SavedSitting(msgspec.Struct, omit_defaults=True):
    identity: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,100}\Z")]
    assisted: bool = False
    refused_claims: Annotated[int, msgspec.Meta(ge=0)] = 0
    levels: tuple[str | None, ...] = ()
    file: str | None = None
    redo: tuple[str, ...] = ()
    open_cards: bool = False
    match: _SavedMatch | None = None
    stake: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 0
    # These came with version 2.
    people: tuple[int, ...] | None = None
    names: tuple[_Name, ...] = ()
    allows_help: bool = True
    styles: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    challenge: bool = False
    guests: tuple[int, ...] = ()
    chosen_early: tuple[tuple[int, str], ...] = ()


class _SavedProvenance(msgspec.Struct, omit_defaults=True):
    names: tuple[_Name, ...]
    guessed: tuple[str, ...]
    title: _Name = ""
    date: _Name = ""


class _SavedGame(msgspec.Struct, omit_defaults=True):
    game: str
    seed: int
    options: dict[str, OptionValue]
    deals: list[str]
    moves: list[str]
    scores: tuple[int, ...] | None = None  # It came with version 2.
    sitting: _SavedSitting | None = None
    imported: _SavedProvenance | None = None  # It came with version 2.


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write `game`. Raises OSError, leaving any earlier file whole."""
    write_safely(Path(path), _encode(game, None))


def load(path: str | os.PathLike[str]) -> Game:
    """Read a save, or a game in Euchre Game Notation. Raises BadSave with the cause, or OSError."""
    return load_sitting(Path(path)).game


def save_sitting(sitting: Sitting, path: Path) -> None:
    write_safely(path, encode_sitting(sitting))


def load_sitting(path: Path) -> Sitting:
    """Read a file of the user's. Save goes back to that file, whatever the file says."""
    sitting = decode_any(documents.read_bytes(path))
    sitting.file = None if sitting.is_imported else path.absolute()
    return sitting


def decode_any(data: bytes) -> Sitting:
    """A save, or a game in Euchre Game Notation. The data folder holds only the first."""
    from cardtable.storage.egn.reading import read_if_notation

    try:
        recorded = read_if_notation(data)
    except Refusal as refusal:
        raise BadSave(refusal.template, **refusal.details) from None
    return _to_watch(recorded) if recorded else decode_sitting(data)


def _to_watch(game: Game) -> Sitting:
    """A game from elsewhere has its own people in every seat, and nothing of ours around it."""
    provenance, seats = provenance_of(game), tuple(range(len(sides_of(game))))
    assert provenance
    return Sitting(game, "imported", assisted=True, people=seats, names=provenance.names)


def holds_something_else(path: Path, sitting: Sitting) -> bool:
    """Whether writing this game there would destroy anything but an earlier save of it."""
    try:
        return not sitting.is_same_game_or_match(load_sitting(path))
    except BadSave as cause:
        return cause.template != documents.EMPTY
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return False
    except OSError:
        return True


def encode_sitting(sitting: Sitting, *, with_file: bool = False) -> bytes:
    """Only the data folder's copies name the user's file: saves get mailed."""
    saved = _SavedSitting(
        identity=sitting.identity,
        assisted=sitting.assisted,
        refused_claims=sitting.refused_claims,
        levels=sitting.levels,
        file=os.fspath(sitting.file) if with_file and sitting.file else None,
        redo=tuple(map(str, sitting.redo)),
        open_cards=sitting.open_cards,
        match=_SavedMatch(sitting.match.length, sitting.match.results) if sitting.match else None,
        stake=sitting.stake,
        people=None if sitting.people == (FIRST_SEAT,) else sitting.people,
        names=sitting.names,
        allows_help=sitting.allows_help,
        styles=sitting.styles,
        members=sitting.members,
        pictures=sitting.pictures,
        challenge=sitting.is_challenge,
        guests=sitting.guests,
        chosen_early=tuple((seat, str(move)) for seat, move in sitting.chosen_early.items()),
    )
    return _encode(sitting.game, saved)


def decode_sitting(data: bytes) -> Sitting:
    try:
        saved = documents.decode(data, FORMAT, VERSION, _SavedGame)
        # A bare game needs the same identity each time, or it could enter the hall of fame twice.
        around = saved.sitting or _SavedSitting(f"{saved.game}-{saved.seed}")
        if max(len(saved.moves) + len(around.redo), len(saved.deals)) > MAX_MOVES:
            raise Refusal(TOO_LONG)
        start = new_game(
            saved.game,
            seed=saved.seed,
            options=saved.options,
            deals=saved.deals,
            scores=saved.scores,
        )
        game = play_all(start, saved.moves)
        if kept := saved.imported:
            guessed = tuple(map(read_cards, kept.guessed))
            provenance = Provenance(kept.names, guessed, kept.title, kept.date)
            return _to_watch(with_provenance(game, provenance))
        match = (
            match_before(game, around.match.length, around.match.results) if around.match else None
        )
        people = (FIRST_SEAT,) if around.people is None else tuple(sorted(set(around.people)))
        if not people or not set(people) <= set(range(len(sides_of(game)))):
            raise Refusal(BAD_PEOPLE)
    except Refusal as refusal:
        raise BadSave(refusal.template, **refusal.details) from None
    guests = tuple(seat for seat in people if seat in around.guests)
    is_own = len(people) == 1 and not guests
    return Sitting(
        game,
        identity=around.identity,
        assisted=around.assisted or around.open_cards or bool(around.redo),
        refused_claims=around.refused_claims,
        levels=around.levels,
        file=Path(around.file) if around.file else None,
        redo=_read_redo(around.redo, game),
        open_cards=around.open_cards and not guests,
        match=match,
        stake=around.stake if is_own and not (around.challenge or head_start_of(game)) else 0,
        people=people,
        names=around.names,
        allows_help=around.allows_help and not guests,
        styles=around.styles,
        members=around.members,
        pictures=around.pictures,
        is_challenge=around.challenge,
        guests=guests,
        chosen_early={
            seat: move
            for seat, chosen in around.chosen_early
            if seat in people
            for move in position_of(game).simultaneous_moves(seat)
            if str(move) == chosen
        },
    )


def _read_redo(moves: tuple[str, ...], game: Game) -> tuple[Move, ...]:
    """Moves that no longer follow on are no reason to refuse the game itself."""
    try:
        return play_all(game, moves).moves[len(game.moves) :]
    except Refusal:
        return ()


def _encode(game: Game, sitting: _SavedSitting | None) -> bytes:
    moves = [str(move) for move in game.moves]
    added, changed = rules_of(game.kind).added_options, changed_options(game)
    options = {
        name: value for name, value in game.options.items() if name in changed or name not in added
    }
    scores = head_start_of(game) or None
    saved = _SavedGame(game.kind, game.seed, options, list(game.deals), moves, scores, sitting)
    if provenance := provenance_of(game):
        guessed = tuple(map(write_cards, provenance.guessed))
        saved.imported = _SavedProvenance(
            provenance.names, guessed, provenance.title, provenance.date
        )
    return documents.encode(FORMAT, VERSION if _uses_anything_new(saved) else FIRST_VERSION, saved)


def _uses_anything_new(saved: _SavedGame) -> bool:
    """Whether a copy that knows only the first version would refuse or misread it."""
    around = saved.sitting or _SavedSitting("")
    is_new_match = around.match is not None and saved.game != "cribbage"
    is_new_company = bool(around.people or around.guests or around.styles or not around.allows_help)
    is_new_game = bool(saved.scores or saved.options.keys() & rules_of(saved.game).added_options)
    return is_new_game or is_new_company or is_new_match or around.challenge or bool(saved.imported)
