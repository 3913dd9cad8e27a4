"""The cards on a table, and their flight from where one scene had them to where the next does."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QPointF

from cardtable.play.timing import FLIGHT
from cardtable.present.scene import SceneCard, Transition
from cardtable.rules.cards import Card
from cardtable.ui.table.card import CardItem, Place
from cardtable.ui.table.motion import Motion

# Milliseconds at normal speed, for a card that is only lifted or put back.
NUDGE = 130

Placed = Sequence[tuple[SceneCard, Place]]


class LyingCard(msgspec.Struct, eq=False):
    """One of the scene's cards, with the item that draws it and the place where it belongs."""

    about: SceneCard
    item: CardItem
    place: Place
    start: float | None = None  # when it takes off, if a flight says


class CardLayer:
    """A back is known only by its pile, so nothing here can follow a hidden card."""

    def __init__(self, add_to_scene: Callable[[CardItem], CardItem], motion: Motion) -> None:
        self._add_to_scene, self._motion = add_to_scene, motion
        self.lying: list[LyingCard] = []  # in the scene's order
        self._spare: list[CardItem] = []

    def find(self, card: Card) -> LyingCard:
        return next(each for each in self.lying if each.about.card == card)

    @property
    def choices(self) -> list[LyingCard]:
        return [each for each in self.lying if each.about.can_be_chosen]

    def choice_at(self, point: QPointF) -> LyingCard | None:
        floor = max((each.place.rect.bottom() for each in self.choices), default=0)
        for each in reversed(self.choices):
            # A lifted card still answers where it lay, so a second click puts it back.
            rect = each.place.rect
            rect.setBottom(floor)
            if rect.contains(point):
                return each
        return None

    def move(
        self, placed: Placed, transition: Transition, offstage: Callable[[str], Place]
    ) -> None:
        """Add each card's way to the motion. `offstage` is where a pile lies out of sight."""
        faces = {about.card for about, _ in placed}
        left = self._follow_flights(transition, faces, offstage)
        pairs: dict[int, LyingCard] = {}

        def pair_off(suits: Callable[[SceneCard, SceneCard], bool]) -> None:
            for number, (new, _) in enumerate(placed):
                found = (each for each in left if number not in pairs and suits(each.about, new))
                if old := next(found, None):
                    left.remove(old)
                    pairs[number] = old

        pair_off(lambda old, new: new.card is not None and old.card == new.card)
        pair_off(lambda old, new: old.pile == new.pile)
        if transition.is_a_jump:
            # No flight says where a card went, so any that is over fills any gap.
            left.sort(key=lambda each: (each.about.pile == "turned", not each.place.shown))
            pair_off(lambda old, new: new.pile != "turned")
        self.lying = []
        for number, (about, place) in enumerate(placed):
            lying = pairs.get(number) or self._bring_on(about, offstage(about.pile))
            lying.about = about
            lying.item.turn_into(about.card or lying.item.card)
            self._send(lying, place, is_far=transition.is_far)
            self.lying.append(lying)
        for lying in left:
            self._send(lying, offstage(lying.about.pile), is_far=True)
        self._spare += [each.item for each in left]

    def _follow_flights(
        self, transition: Transition, faces: set[Card | None], offstage: Callable[[str], Place]
    ) -> list[LyingCard]:
        """Every card that is on the table or comes to it, in the pile where it ends."""
        cards, seen = list(self.lying), faces | {flight.card for flight in transition.flights}
        for each in cards:
            each.start = None
            if transition.is_shuffled:
                each.item.rest(each.place._replace(shown=False))
            elif each.about.card not in seen and each.about.pile.startswith("hand"):
                # Someone else may be looking already, so it is not seen to turn over.
                each.about = SceneCard(None, each.about.pile)
                each.item.turn_into(None)
                each.item.rest(each.item.place._replace(face_up=False, outlined=False))
        if transition.is_shuffled:
            self._spare += [each.item for each in cards]
            cards = []
        for at, card, source, target in (
            (each.at, each.card, each.source, each.target) for each in transition.flights
        ):
            same = [each for each in cards if card and each.about.card == card]
            backs = [each for each in cards if each.about.pile == source and not each.about.card]
            if same or backs:
                flyer = (same or backs)[-1]
                cards.remove(flyer)
            else:
                flyer = self._bring_on(SceneCard(card, source), offstage(source))
            flyer.about = SceneCard(card, target)
            flyer.start = at if flyer.start is None else flyer.start
            cards.append(flyer)
        return cards

    def _bring_on(self, about: SceneCard, place: Place) -> LyingCard:
        item = self._spare.pop() if self._spare else self._add_to_scene(CardItem(None, place))
        item.turn_into(about.card)
        item.rest(place)
        return LyingCard(about, item, place)

    def _send(self, lying: LyingCard, end: Place, *, is_far: bool) -> None:
        item, start, lying.place = lying.item, lying.item.place, end
        if (item.starred, item.guessed) != (
            marks := (lying.about.is_starred, lying.about.is_guessed)
        ):
            item.starred, item.guessed = marks
            item.update()
        if not start.shown and not end.shown:
            item.rest(end)
        elif start != end:
            length = FLIGHT if is_far or start.shown != end.shown else NUDGE
            self._motion.add(lying.start or 0, length, partial(item.travel, start, end))
