"""The pack as it lies on the table: each card's item, and the place where it belongs."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPointF

from cardtable.rules.cards import Card, Cards
from cardtable.ui.table.card import CardItem, Place
from cardtable.ui.table.motion import FLIGHT, NUDGE, Motion


class Pack(dict[Card, CardItem]):
    """A card has an item from when it is first shown."""

    def __init__(self, add_to_scene: Callable[[CardItem], CardItem], motion: Motion) -> None:
        super().__init__()
        self._add_to_scene, self._motion = add_to_scene, motion
        self.places: dict[Card, Place] = {}

    def lay(self, places: dict[Card, Place]) -> None:
        self.places = places
        for card, place in places.items():
            if place.shown or card in self:
                self._item(card, place).rest(place)

    def gather(self, place: Place) -> None:
        """Have every card start its next flight from `place`."""
        self.places = dict.fromkeys(self.places, place)
        for item in self.values():
            item.rest(place)

    def move(self, places: dict[Card, Place], starts: Mapping[Card, float], *, far: bool) -> None:
        """Add each card's way there to the motion, from its time in `starts` or else at once."""
        before, self.places = self.places, places
        for card, end in places.items():
            start = before.get(card, end)
            if start.shown or end.shown:
                item = self._item(card, start)
                start = item.place
                if start != end:
                    length = FLIGHT if far or start.shown != end.shown else NUDGE
                    self._motion.add(starts.get(card, 0), length, partial(item.travel, start, end))
            elif card in self:
                self[card].rest(end)

    def card_at(self, point: QPointF, hand: Cards) -> Card | None:
        row = [self.places[card].rect for card in hand]
        floor = max((rect.bottom() for rect in row), default=0)
        for card, rect in reversed(list(zip(hand, row, strict=True))):
            # A lifted card still answers where it lay, so a second click puts it back.
            rect.setBottom(floor)
            if rect.contains(point):
                return card
        return None

    def _item(self, card: Card, place: Place) -> CardItem:
        if card not in self:
            self[card] = self._add_to_scene(CardItem(card, place))
        return self[card]
