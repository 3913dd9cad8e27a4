"""What a game in play, a lesson and a replay share: telling each watcher what its seat may know."""

from collections.abc import Callable

from cardtable.coach.reasons import Reason
from cardtable.play.line_up import LineUp, occupants_of
from cardtable.play.pacing.pacing import pacing_of
from cardtable.play.update import Beat, Change, SeenCards, Update
from cardtable.rules.cards import Cards
from cardtable.rules.events import Events, Pile, since_shuffle
from cardtable.rules.game import (
    events_of,
    is_between_deals,
    latest_events,
    onlooker_view,
    position_of,
    sides_of,
)
from cardtable.rules.moves import Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting

NOT_YOUR_TURN = QT_TRANSLATE_NOOP("Reason", "It is not your turn yet.")


class Source:
    """A source of updates. By itself it only shows a game, and takes no move."""

    def __init__(self, sitting: Sitting, settings: Settings) -> None:
        self.sitting, self.settings = sitting, settings
        self.pacing = pacing_of(sitting.game.kind)
        # It goes up with every change to the game, so that a move meant for another is known.
        self.revision = 0
        self.beat = Beat()
        self.is_overlooked = False  # others can see this computer's screen just now
        self.watchers: list[Callable[[Change], None]] = []
        self._marked: tuple[Move, ...] = ()
        self._hint: tuple[Reason, ...] = ()

    def start(self) -> None:
        """The watchers are in place."""
        self._tell(Change.JUMPED)

    def stop(self) -> None:
        """Nothing more may happen."""
        self.watchers = []

    def refresh(self) -> None:
        """Take in a change of the settings."""
        self._tell(Change.NONE)

    def check(self, seat: int, move: Move | str, revision: int) -> Move:
        """The move, if it may be made. Otherwise raises IllegalMove, changing no game."""
        raise IllegalMove(NOT_YOUR_TURN)

    def submit(self, seat: int, move: Move | str, revision: int) -> None:
        """Make a move. Raises IllegalMove, changing no game."""
        raise IllegalMove(NOT_YOUR_TURN)

    def go_on(self, revision: int, *, lingers: bool) -> None:
        """End the pause that was being looked at, if it has not ended already."""

    @property
    def awaits_a_move(self) -> bool:
        """Whether nothing will happen until the seat to move does."""
        return False

    @property
    def hides_nothing(self) -> bool:
        return self.sitting.open_cards

    def finished_deal(self) -> Events:
        """With no card hidden, once it is over and the next has not been dealt. It is no help."""
        game = self.sitting.game
        return since_shuffle(events_of(game)) if is_between_deals(game) else ()

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        """Without `sees_hand`, the table is seen from that seat by an onlooker."""
        sitting, game, sees_all = self.sitting, self.sitting.game, self.hides_nothing
        position = position_of(game)
        view = game.view(seat) if sees_hand else onlooker_view(game)
        hands, piles = position.concealed()
        latest = latest_events(game)
        is_to_move = sees_hand and seat == game.to_move
        return Update(
            revision=self.revision,
            change=change,
            seat=seat,
            view=view,
            legal=(),
            hands=tuple(
                _seen(hand, sees_all or game.is_over or (each == view.seat and bool(view.hand)))
                for each, hand in enumerate(hands)
            ),
            piles={
                pile: _seen(cards, sees_all or (game.is_over and pile is Pile.CRIB))
                for pile, cards in piles.items()
            },
            sees_all=sees_all,
            latest=latest if sees_all else view.events[len(view.events) - len(latest) :],
            starts=self.pacing.schedule(latest)[0],
            speed=self.settings.speed,
            is_hurried=False,
            beat=self.beat,
            can_go_on=False,
            is_automatic=False,
            occupants=occupants_of(LineUp.of(sitting), self.settings),
            sides=sides_of(game),
            scores=position.shown_scores,
            to_move=game.to_move,
            winner=game.winner,
            match=sitting.match and sitting.match.after(game),
            is_assisted=sitting.assisted,
            you=None if sitting.is_shared else sitting.people[0],
            marked=self._marked if is_to_move else (),
            hint=self._hint if is_to_move else (),
            par=self.pacing.par(game) if game.is_over else None,
        )

    def _tell(self, change: Change) -> None:
        for watcher in list(self.watchers):
            watcher(change)


def _seen(cards: Cards, is_seen: bool) -> SeenCards:
    return cards if is_seen else (None,) * len(cards)
