"""What lives around a game and is never undone."""

import os
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path

from cardtable.rules.game import (
    Game,
    another_game,
    play_all,
    position_of,
    provenance_of,
    rewound,
    sides_of,
    turns_of,
)
from cardtable.rules.match import Match, match_before
from cardtable.rules.moves import Move

# Where the one person sits, unless the sitting says otherwise.
FIRST_SEAT = 0
_COMPANY = ("levels", "styles", "people", "guests", "names", "members", "pictures", "allows_help")


class Assist(Enum):
    """Why taking up a game would make it assisted."""

    MARKED = auto()
    BEHIND = auto()
    PLAYED_BEFORE = auto()
    ARRANGED = auto()
    EDITED = auto()
    UNCHECKED = auto()


@dataclass
class Sitting:
    game: Game
    identity: str
    assisted: bool = False
    refused_claims: int = 0
    levels: tuple[str | None, ...] = ()  # by seat; None for a person
    file: Path | None = None  # where Save writes
    redo: tuple[Move, ...] = ()
    open_cards: bool = False
    match: Match | None = None  # as it stood before this game
    stake: int = 0
    people: tuple[int, ...] = (FIRST_SEAT,)  # the seats that no computer plays
    names: tuple[str, ...] = ()  # by seat, where several people play
    allows_help: bool = True
    styles: tuple[str, ...] = ()  # by seat, if any computer is bold or careful
    # By seat, where several people play. Both are empty for a visitor or a computer.
    members: tuple[str, ...] = ()  # each person's identity in the household
    pictures: tuple[str, ...] = ()
    is_challenge: bool = False  # a friend's cards, which take no stake and enter no hall of fame
    guests: tuple[int, ...] = ()  # the people's seats that are on other devices
    # By seat: the moves chosen ahead of their turn, where several choose at once.
    chosen_early: dict[int, Move] = field(default_factory=dict)
    made_up: int = 0  # moves, to reach a position from Analyse; such a sitting is never stored

    @property
    def is_shared(self) -> bool:
        """Several people or a guest play, so the game is nobody's own and takes no stake."""
        return len(self.people) > 1 or bool(self.guests)

    @property
    def is_imported(self) -> bool:
        """It was recorded elsewhere, and is only ever watched."""
        return provenance_of(self.game) is not None

    @property
    def seats_here(self) -> tuple[int, ...]:
        """Those of the people who play at this computer."""
        return tuple(seat for seat in self.people if seat not in self.guests)

    def has_own_screen(self, seat: int) -> bool:
        return seat in self.guests or self.seats_here == (seat,)

    @property
    def own_side(self) -> int:
        """That of the person, in a game that is not shared."""
        return sides_of(self.game)[self.people[0]]

    @property
    def scores(self) -> tuple[int, ...]:
        """As the players would give them. One person's own side comes first."""
        scores, first = position_of(self.game).shown_scores, 0 if self.is_shared else self.own_side
        return scores[first:] + scores[:first]

    @property
    def is_unfinished(self) -> bool:
        if self.game.is_over:
            return self.match is not None and not self.match.after(self.game).is_over
        return bool(self.game.moves or self.redo or self.stake or self.match)

    @property
    def series(self) -> str:
        """The part of the identity that all the games of one match share."""
        return self.identity.partition("_")[0][:80]

    def has_cards_of(self, other: "Sitting") -> bool:
        return (self.game.kind, self.game.seed) == (other.game.kind, other.game.seed)

    def is_same_game_or_match(self, other: "Sitting") -> bool:
        if self.identity == other.identity:
            return self.has_cards_of(other)
        return bool(self.match and other.match) and self.series == other.series

    def supersedes(self, other: "Sitting") -> bool:
        """Whether `other` is an earlier copy of this game or match, with nothing left to play."""
        if not self.is_same_game_or_match(other):
            return False
        if self.match and other.match and self.identity != other.identity:
            return len(other.match.results) < len(self.match.results)
        theirs = other.game.moves + other.redo
        if self.game.is_over:
            return True
        return (self.game.moves + self.redo)[: len(theirs)] == theirs

    def play(self, move: Move) -> None:
        """Raises IllegalMove, changing nothing."""
        mover, self.game = self.game.to_move, self.game.play(move)
        self.chosen_early = {seat: own for seat, own in self.chosen_early.items() if seat != mover}
        self.redo = self.redo[1:] if self.redo[:1] == (move,) else ()

    def go_to(self, moves: int) -> None:
        """Stand after so many moves, of those made and those taken back."""
        line = self.game.moves + self.redo
        made = len(self.game.moves)
        self.game = (
            rewound(self.game, moves) if moves < made else play_all(self.game, line[made:moves])
        )
        self.redo, self.chosen_early = line[moves:], {}

    @property
    def last_decision(self) -> int | None:
        """Where Undo goes. Nobody chose the made-up moves, so they cannot be taken back."""
        chosen = (at for at in decisions(self.game, self.people) if at >= self.made_up)
        return max(chosen, default=None)

    @property
    def next_decision(self) -> int:
        """Where Redo goes."""
        made, whole = len(self.game.moves), play_all(self.game, self.redo)
        return min(
            (at for at in decisions(whole, self.people) if at > made), default=len(whole.moves)
        )

    def again(self, seed: int | None = None) -> "Sitting":
        """A new game or match, with the same rules, company and stake."""
        is_the_matchs_choice = bool(self.match and self.match.results)
        options = {"first_dealer": None} if is_the_matchs_choice else {}
        game = another_game(self.game, seed=seed, options=options)
        match = match_before(game, self.match.length) if self.match else None
        fresh = Sitting(game, new_identity(), match=match, stake=self.stake if seed is None else 0)
        return self.seat_the_same_players(fresh)

    def seat_the_same_players(self, other: "Sitting") -> "Sitting":
        return replace(other, **{name: getattr(self, name) for name in _COMPANY})

    def next_in_match(self) -> "Sitting":
        """Restoring an earlier save of the match leads to this same game, not to fresh cards."""
        assert self.match
        return replace(
            self,
            game=self.match.next_game(self.game),
            identity=f"{self.series}_{len(self.match.results) + 2}",
            refused_claims=0,
            redo=(),
            open_cards=False,
            match=self.match.after(self.game),
            stake=0 if self.assisted else self.stake,
        )


def decisions(game: Game, seats: tuple[int, ...]) -> list[int]:
    """How many moves had been made each time that one of these seats had a choice."""
    turns = enumerate(turns_of(game))
    return [made for made, turn in turns if turn.seat in seats and turn.was_a_choice]


def new_identity() -> str:
    return os.urandom(16).hex()
