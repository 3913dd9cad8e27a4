"""What the two cribbage games show alike: the board, choosing discards, and Deal, Cut and Peg."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

from msgspec import Struct

from cardtable.present.cribbage.count_words import CountWords
from cardtable.present.presenter import Presenter
from cardtable.present.scene import (
    Action,
    Button,
    Message,
    Scene,
    Selection,
    Track,
    TrackMark,
    Zone,
)
from cardtable.present.words import sentences
from cardtable.rules.cards import Cards, write_cards
from cardtable.rules.cribbage.counting import POSSIBLE_TOTALS, Count
from cardtable.rules.cribbage.show import Counted, Heels, Peg
from cardtable.rules.events import CardMoved, Event, Events, Pile, PointsScored
from cardtable.rules.moves import Discard

CHOOSE = Action("choose")


class Claim(Struct):
    """What the peg dialog asks."""

    question: str
    cards: Cards  # with the starter last
    spoken: str
    moves: dict[int, str]  # by total
    preselected: int | None
    help_page: str  # its counting table


def head_start(events: Events, scores: Sequence[int]) -> list[int]:
    """The hole that each side began in."""
    starts = list(scores)
    for event in reversed(events):
        if isinstance(event, PointsScored):
            starts[event.side] = event.total - event.points
    return starts


class CountingPresenter(Presenter):
    # The total that the peg dialog opens on, when no hint has given one.
    USUAL_CLAIM: int | None = None

    @property
    def discards(self) -> int:
        """The cards that a seat gives the crib."""
        return 2

    @property
    def possible_totals(self) -> tuple[int, ...]:
        return POSSIBLE_TOTALS

    @property
    def counting_page(self) -> str:
        return "counting"

    def to_count(self) -> tuple[Cards, Count, bool]:
        """The cards that the seat must count, starter last; their count; and if it is a crib."""
        raise NotImplementedError

    @cached_property
    def count_words(self) -> CountWords:
        return CountWords(self.translator)

    @property
    def must_count(self) -> bool:
        return any(isinstance(move, Peg) for move in self.legal)

    @property
    def must_discard(self) -> bool:
        return any(isinstance(move, Discard) for move in self.legal)

    def track(self, target: int, marks: list[TrackMark]) -> Track:
        events = self.update.view.events
        holes = [
            [-1, 0] + [start] * bool(start) for start in head_start(events, self.update.scores)
        ]
        for event in events:
            if isinstance(event, PointsScored):
                holes[event.side].append(min(event.total, target))
        return self.count_words.track(target, [(each[-2], each[-1]) for each in holes], marks)

    def selection(self, hand: Zone, message_for: Callable[[int], Message]) -> Selection | None:
        """A player may select their discards while an earlier one is still choosing."""
        cards = [
            each.card for each in hand.cards if each.card and each.can_be_chosen and not each.move
        ]
        if not cards:
            return None
        number = self.discards
        moves = {write_cards(each): str(Discard(each)) for each in combinations(cards, number)}
        return Selection(number, moves, [message_for(chosen) for chosen in range(number + 1)])

    def peg_action(self) -> Action:
        if self.must_count and self.preferences.auto_count:
            return Action("move", str(Peg(self.to_count()[1].total)))
        return Action("dialog", "peg")

    def counting_step(self, *, is_crib: bool) -> tuple[Message, Button]:
        """For the seat that must peg. With automatic counting, it is told the answer."""
        total = (
            self.to_count()[1].total if self.must_count and self.preferences.auto_count else None
        )
        message, label = self.count_words.step(total, is_crib=is_crib)
        if total is not None:
            message.text = self.count_words.spoken(self.to_count()[1])
        return message, Button("next", label, self.peg_action())

    def claim(self) -> Claim | None:
        if not self.must_count or self.preferences.auto_count:
            return None
        cards, _, crib = self.to_count()
        question, marked = self.addressed(self.count_words.question(crib=crib)), self.update.marked
        return Claim(
            question,
            cards,
            self._to_count_in_words(cards),
            {total: str(Peg(total)) for total in self.possible_totals},
            next((each.points for each in marked if isinstance(each, Peg)), self.USUAL_CLAIM),
            self.counting_page,
        )

    def _to_count_in_words(self, cards: Cards) -> str:
        """Flushes and nobs depend on which card is the starter. The last hand alone has none."""
        starter = self.update.view.table.starter
        held = self.words.cards_in_words([card for card in cards if card != starter])
        turned = self.count_words.starter(self.words.card_name(starter)) if starter else ""
        return sentences(held, turned)

    def commands(self, deal: Action | None, cut: Action | None, label: str = "") -> list[Button]:
        """`label` is for the discard, which the 1990 game calls Cut."""
        actions = deal, cut, self.peg_action() if self.must_count else None
        return [
            Button(name, text, action or CHOOSE, "command", is_enabled=action is not None)
            for name, text, action in zip(
                ("deal", "cut", "peg"), self.count_words.commands(label), actions, strict=True
            )
        ]

    def hint(self) -> Message:
        hint = super().hint()
        if isinstance(self.update.marked[0], Peg):
            hint.text = self.count_words.spoken(self.to_count()[1])
        return hint

    def news_of(self, event: Event, scene: Scene) -> str:
        match event:
            case CardMoved(card, Pile.DECK, Pile.TURNED) if card:
                return self.count_words.starter(self.words.card_name(card))
            case PointsScored(side, points, total):
                return self.count_words.pegged(
                    self.side_names()[side], points, min(total, self.update.scores[side])
                )
            case Counted(seat, count=count) if (
                self.is_computer(seat) or self.preferences.show_count
            ):
                return self.count_words.spoken(count)
            case Heels():
                return self.count_words.heels()
        return ""
