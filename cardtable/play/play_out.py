"""One hand from Analyse, played out. Nothing of it is stored."""

from collections.abc import Callable, Sequence

from cardtable.play.coached import CoachedGame
from cardtable.play.line_up import LineUp
from cardtable.play.pacing.pacing import Step
from cardtable.play.timing import Clock, Worker
from cardtable.play.update import Beat, Change, Update
from cardtable.players.characters import CHARACTERS
from cardtable.rules.cards import Cards
from cardtable.rules.game import Game, is_between_deals, rewound, sides_of
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting, decisions

HELD = QT_TRANSLATE_NOOP("Reason", "You hold these cards in an unfinished game. Use Hint there.")


def company_of(sitting: Sitting, seat: int) -> tuple[str, ...]:
    """The characters in the other seats, from the left. An expert takes a person's place."""
    keys = LineUp.of(sitting).characters
    others = keys[seat + 1 :] + keys[:seat]
    free = (key for key, each in CHARACTERS.items() if each.level == "expert" and key not in others)
    return tuple(key or next(free) for key in others)


class PlayedOutHand(CoachedGame):
    """`deal` gives the position with fresh unseen cards. There is no next hand, only it again.

    `is_held` says whether advice on a hand would help a real game that has had no help.
    `company` is the characters of the game that it came from. Without it, experts play.
    """

    def __init__(
        self,
        deal: Callable[[], Game],
        is_held: Callable[[Cards], bool],
        settings: Settings,
        clock: Clock,
        worker: Worker,
        company: Sequence[str] = (),
    ) -> None:
        self._deal, self._is_held, game = deal, is_held, deal()
        others = len(sides_of(game)) - 1
        line_up = LineUp.of_levels([None, *["expert"] * others], ())
        if len(company) == others:
            line_up = LineUp.of_characters(["", *company], (), allows_help=True)
        super().__init__(line_up.sit_down(game), settings, clock, worker)
        self.sitting.assisted = True  # so that nobody is asked before taking help
        self._begin_at(game)

    @property
    def is_done(self) -> bool:
        return is_between_deals(self.sitting.game)

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        update, step = super().update_for(seat, change, sees_hand=sees_hand), self._step_asked_for()
        return update._replace(deals_again=step is not None and step.move == Deal())

    def accept_help(self) -> None:
        if not self.sitting.allows_help:
            raise Refusal(HELD)

    def deal_again(self) -> None:
        self._begin_at(self._deal())
        self._changed(Change.JUMPED, Beat())

    def _begin_at(self, game: Game) -> None:
        """A review can step back to the made-up moves, and be asked about them too."""
        sitting = self.sitting
        earlier = [rewound(game, made) for made in decisions(game, sitting.people)]
        sitting.game, sitting.made_up, sitting.redo = game, len(game.moves), ()
        sitting.allows_help = not any(map(self._has_held_cards, (*earlier, game)))

    def _has_held_cards(self, game: Game) -> bool:
        seat = self.sitting.people[0]
        hand = game.view(seat).hand if game.to_move == seat else ()
        return len(hand) > 1 and self._is_held(hand)

    def _changed(self, change: Change, beat: Beat) -> None:
        """Playing on can reach a real game's cards. Help ends there, or Review would tell."""
        self.sitting.allows_help &= not self._has_held_cards(self.sitting.game)
        super()._changed(change, beat)

    def _make(self, move: Move) -> None:
        if move == Deal():
            self.deal_again()
        else:
            super()._make(move)

    def _next_step(self) -> Step | None:
        step = super()._next_step()
        return step if not self.is_done or (step and step.beat is not None) else None

    def _step_asked_for(self) -> Step | None:
        may_deal = self.sitting.game.legal_moves() == (Deal(),)
        return super()._step_asked_for() or (Step(move=Deal()) if may_deal else None)
