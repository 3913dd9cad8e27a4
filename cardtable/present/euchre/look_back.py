"""A finished hand of Euchre laid out: what everyone held, the kitty and the tricks."""

from collections.abc import Iterator, Sequence
from math import ceil

from cardtable.present.scene import CardRow
from cardtable.present.words import Wording, Words, spaced
from cardtable.rules.cards import Cards, Suit, without
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.events import CardMoved, Events, Pile

_LONGEST_ROW = 8


class LookBack(Wording):
    """`deal` is the hand's events, with no card hidden."""

    def __init__(
        self, words: Words, names: Sequence[str], table: EuchreTable, deal: Events
    ) -> None:
        super().__init__(words.translator)
        self._words, self._names, self._table = words, names, table
        self._moved = [
            (each.card, each) for each in deal if isinstance(each, CardMoved) and each.card
        ]

    def _taken(self, seat: int, source: Pile, target: Pile) -> Cards:
        way = seat, source, target
        return tuple(
            card for card, each in self._moved if (each.seat, each.source, each.target) == way
        )

    def _held(self, seat: int) -> Cards:
        """When the play began."""
        held: Cards = ()
        for card, each in self._moved:
            if each.seat == seat and each.source is Pile.HAND and each.target is not Pile.TRICK:
                held = without(held, (card,))
            if each.target is Pile.HAND and seat == (
                each.seat if each.receiver is None else each.receiver
            ):
                held += (card,)
        return held

    def hands(self) -> list[CardRow]:
        """As they were played, with the turned card outlined wherever it ended."""
        table, rows, kitty = self._table, [], self._table.house.deck
        turned = tuple(filter(None, [table.turned]))
        for seat, name in enumerate(self._names):
            hand = in_order(self._held(seat), table.trump)
            kitty = without(kitty, hand)
            rows.append(CardRow(name, hand, spaced(*self._notes(seat)), turned))
        kitty = in_order(kitty, table.trump)
        # A large kitty takes several rows, all about as long.
        across = ceil(len(kitty) / ceil(len(kitty) / _LONGEST_ROW)) if kitty else 1
        for start in range(0, len(kitty), across):
            title = self.tr("Kitty, continued") if start else self.tr("Kitty")
            rows.append(CardRow(title, kitty[start : start + across], "", turned))
        for row in rows:
            if table.turned in row.cards:
                row.note = spaced(row.note, self.tr("The outlined card was the one turned up."))
        return rows

    def _notes(self, seat: int) -> Iterator[str]:
        table, words = self._table, self._words
        if any(each.seat == seat and each.target is Pile.TURNED for _, each in self._moved):
            yield self.tr("Dealt.")
        if seat == table.went_under:
            text = self.tr("Went under with the {cards}.")
            yield text.format(cards=words.cards_in_words(table.shown))
        if seat == table.maker and table.trump is Suit.NONE:
            yield (
                self.tr("Went alone with no trump.")
                if table.loners
                else self.tr("Called no trump.")
            )
        elif seat == table.maker and table.trump:
            text = (
                self.tr("Went alone in {suit}.") if table.loners else self.tr("Made {suit} trump.")
            )
            yield text.format(suit=words.suit_name(table.trump))
        if discards := without(self._taken(seat, Pile.HAND, Pile.OUT), table.shown):
            yield self.tr("Discarded the {card}.").format(card=words.cards_in_words(discards))
        for card, each in self._moved:
            if each.seat == seat and each.receiver is not None:
                yield self.tr("Gave the {card}.").format(card=words.card_name(card))
        if table.sits_out(seat):
            yield self.tr("Sat out.")

    def tricks(self) -> list[CardRow]:
        """In the order of play, with each winner outlined."""
        rows = []
        for number, trick in enumerate(self._table.tricks, 1):
            assert self._table.trump
            winner = trick.winner(self._table.trump)
            rows.append(
                CardRow(
                    self.tr("Trick {number}").format(number=number),
                    trick.cards,
                    self.tr("{name} took the trick.").format(name=self._names[winner]),
                    (trick.cards[trick.seats.index(winner)],),
                    [self._names[seat] for seat in trick.seats],
                )
            )
        return rows

    def last_trick(self) -> list[CardRow]:
        """A row for each card, as suits a phone."""
        trick, trump = self._table.tricks[-1], self._table.trump
        assert trump
        rows = [CardRow(self._names[seat], (card,)) for seat, card in zip(*trick, strict=True)]
        winner = rows[trick.seats.index(trick.winner(trump))]
        rows[0].note, winner.outlined = self.tr("Led."), winner.cards
        winner.note = spaced(winner.note, self.tr("Won."))
        return rows
