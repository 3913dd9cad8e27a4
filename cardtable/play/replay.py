"""Stepping through a game with every card face up. Nobody plays, and nothing is stored."""

from dataclasses import replace

from cardtable.play.source import Source
from cardtable.play.update import Beat, Change, ReplayStep, Update
from cardtable.rules.game import is_between_deals, provenance_of, rewound, turns_of
from cardtable.rules.guesses import guessed_cards, is_last_move_a_guess
from cardtable.rules.moves import Deal, Move
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting, new_identity


class Replay(Source):
    def __init__(self, original: Sitting, settings: Settings, start: int = 0) -> None:
        super().__init__(replace(original, redo=(), stake=0), settings)
        self.original = original
        self._stand_at(start)

    @property
    def made(self) -> int:
        return len(self.sitting.game.moves)

    @property
    def last(self) -> int:
        return len(self.original.game.moves)

    @property
    def deals(self) -> list[int]:
        """Where to go to see each just after it is dealt."""
        return [made for made, move in enumerate(self.original.game.moves, 1) if move == Deal()]

    def go_to(self, moves: int) -> None:
        is_one_on = moves == self.made + 1
        self._stand_at(moves)
        self._tell(Change.MOVED if is_one_on else Change.JUMPED)

    @property
    def holds_back_a_result(self) -> bool:
        """The cards that ended a hand still lie where its result will be shown."""
        return self.beat.lingers and is_between_deals(self.sitting.game)

    def show_the_result(self) -> None:
        if self.holds_back_a_result:
            self.beat = Beat()
            self._tell(Change.JUMPED)

    def mark(self, move: Move) -> None:
        """Star a move of the seat to move, until the next step."""
        self._marked, self.beat = (move,), Beat()  # what the last move ended is cleared away
        self._tell(Change.JUMPED)

    def from_here(self) -> Sitting:
        """A new, assisted game among the same players that goes on from this point."""
        return self.original.seat_the_same_players(
            Sitting(self.sitting.game, new_identity(), assisted=True)
        )

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        game, step = (
            self.sitting.game,
            ReplayStep(self.made, self.last, self.sitting.game.moves.count(Deal())),
        )
        if provenance := provenance_of(game):
            step = step._replace(title=provenance.title, date=provenance.date)
        if game.moves:
            step = step._replace(
                seat=turns_of(game)[-1].seat,
                move=game.moves[-1],
                is_guessed=is_last_move_a_guess(game),
            )
        return super().update_for(seat, change)._replace(replay=step, guessed=guessed_cards(game))

    @property
    def hides_nothing(self) -> bool:
        return True

    def _stand_at(self, moves: int) -> None:
        self.sitting.game = game = rewound(self.original.game, moves)
        self.revision, self._marked = self.revision + 1, ()
        self.beat = self.pacing.beat_after(game, Beat()) if moves else Beat()
