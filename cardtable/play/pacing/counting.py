"""The pacing that the games on a cribbage board share."""

from cardtable.play.pacing.pacing import Pacing
from cardtable.play.timing import FLIGHT, LEAP
from cardtable.rules.cribbage.show import Heels
from cardtable.rules.events import CardMoved, Event, Pile, PointsScored


class CountingPacing(Pacing):
    def length_of(self, event: Event) -> float:
        match event:
            case Heels():
                return FLIGHT
            case PointsScored():
                return LEAP
            case CardMoved(target=Pile.PLAY):
                return FLIGHT / 2
        return super().length_of(event)
