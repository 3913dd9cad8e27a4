"""A real game in play. It alone decides help and the assisted mark."""

from cardtable.play.coached import CoachedGame
from cardtable.play.keeper import Keeper
from cardtable.play.timing import Clock, Worker
from cardtable.play.update import Change, Update
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.storage.sitting import Sitting

NO_HELP = QT_TRANSLATE_NOOP("Reason", "The players chose to play this game without help.")


class LiveGame(CoachedGame):
    """Every change is stored before it is shown."""

    def __init__(self, sitting: Sitting, keeper: Keeper, clock: Clock, worker: Worker) -> None:
        super().__init__(sitting, keeper.settings, clock, worker)
        self._keeper = keeper

    def start(self) -> None:
        self._keeper.note_played(self.sitting.game.kind)
        super().start()

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        update = super().update_for(seat, change, sees_hand=sees_hand)
        bet = self._keeper.bet_on(self.sitting) if self.sitting.game.is_over else None
        return update._replace(winnings=bet.net) if bet else update

    # Help. Each of these marks the game as assisted, or raises Refusal if help is not allowed.

    def accept_help(self) -> None:
        if not self.sitting.allows_help:
            raise Refusal(NO_HELP)
        if not self.sitting.assisted:
            self._keeper.mark_assisted(self.sitting)
            self._tell(Change.NONE)

    def switch_open_cards(self) -> None:
        self.accept_help()
        self.sitting.open_cards = not self.sitting.open_cards
        self._store()
        self._tell(Change.NONE)

    @property
    def start_of_this_hand(self) -> int | None:
        """Where to go to play this hand again. None during the first."""
        moves = self.sitting.game.moves
        deals = [made + 1 for made, move in enumerate(moves) if move == Deal()]
        return deals[-1] if len(deals) > 1 else None

    def _store(self) -> None:
        self._keeper.store(self.sitting)

    def _refused(self, move: Move) -> None:
        if move.is_a_count:
            self.sitting.refused_claims += 1
            self._store()
