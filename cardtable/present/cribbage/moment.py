"""A game of cribbage as the table shows it, which may be a little behind the game itself."""

from functools import cached_property

from cardtable.present.cribbage.counting import CountingPresenter
from cardtable.present.cribbage.talk import CribbageTalk
from cardtable.rules.cards import Cards
from cardtable.rules.cribbage.counting import Count, Formation, calls_of
from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.pegging import Called, count_of
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.cribbage.show import Counted
from cardtable.rules.events import Pile

Phase = CribbagePhase


class CribbageMoment(CountingPresenter):
    """This works out what is on show just now. `CribbagePresenter` lays it out and words it."""

    @cached_property
    def table(self) -> CribbageTable:
        table = self.update.view.table
        assert isinstance(table, CribbageTable)
        return table

    @property
    def variant(self) -> Variant:
        return self.table.variant

    @property
    def is_for_two(self) -> bool:
        return self.variant.players == 2

    @property
    def discards(self) -> int:
        return self.variant.thrown

    @property
    def possible_totals(self) -> tuple[int, ...]:
        return self.table.possible_totals

    @property
    def counting_page(self) -> str:
        return "five_card_counting" if self.variant.five_card else super().counting_page

    @cached_property
    def talk(self) -> CribbageTalk:
        return CribbageTalk(self.words, self.names, self.you, self.variant)

    def side_names(self) -> list[str]:
        return self.talk.side_names()

    @cached_property
    def counted(self) -> Counted | None:
        """The count that is still on show."""
        at_rest = self.table.phase in (Phase.DEAL, Phase.OVER)
        return self.latest(Counted) if self.update.beat.lingers or at_rest else None

    @cached_property
    def in_play(self) -> bool:
        ended_by_the_cut = self.is_over and not self.table.played
        is_left_out = (self.update.beat.lingers or self.is_over) and self.latest(Called) is not None
        return self.table.phase is Phase.PLAY or ended_by_the_cut or is_left_out

    @property
    def in_show(self) -> bool:
        return self.table.is_in_show and not self.update.beat.lingers

    @property
    def counts_aloud(self) -> bool:
        """A computer is counting its own cards, or those of a person who asked it to."""
        update = self.update
        is_held = update.can_go_on and update.beat.calls_made > 0
        return self.in_show and (update.is_automatic or is_held)

    @property
    def dealer(self) -> int:
        """Whose crib lies on the table."""
        is_crib = self.counted and self.counted.pile is Pile.CRIB
        return self.counted.seat if self.counted and is_crib else self.table.dealer

    @cached_property
    def laid_out(self) -> tuple[Pile, int] | None:
        """The hand or crib in the middle, beside the starter, and whose it is."""
        if self.counted:
            return self.counted.pile, self.counted.seat
        pile = Pile.CRIB if self.table.phase is Phase.CRIB else Pile.HAND
        return (pile, self.table.turn) if self.in_show else None

    @cached_property
    def pile(self) -> Cards:
        """The cards of the count in the play, or of the one just ended."""
        called, played = self.latest(Called), self.table.played
        if self.table.pile or not called or not (self.update.beat.lingers or self.is_over):
            return self.table.pile
        tails = (played[start:] for start in range(len(played)))
        return next(tail for tail in tails if count_of(tail) == called.count)

    @cached_property
    def calls(self) -> list[Formation]:
        """Those of the count on show that have been said."""
        if self.counted:
            return calls_of(self.counted.count)
        made = self.update.beat.calls_made
        return calls_of(self.table.true_count)[:made] if self.counts_aloud else []

    def to_count(self) -> tuple[Cards, Count, bool]:
        table = self.table
        assert table.starter
        return (*table.to_be_counted, table.starter), table.true_count, table.phase is Phase.CRIB
