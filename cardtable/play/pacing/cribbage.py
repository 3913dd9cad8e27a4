"""The pace of cribbage: the cut for deal, the end of each count, and counting aloud."""

from cardtable.play.pacing.counting import CountingPacing
from cardtable.play.pacing.pacing import Habits, Step
from cardtable.play.timing import STAGGER
from cardtable.play.update import Beat
from cardtable.rules.cribbage.counting import PERFECT, calls_of
from cardtable.rules.cribbage.pegging import Called
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.cribbage.show import Counted, Peg
from cardtable.rules.events import CardMoved, Event, Pile
from cardtable.rules.game import Game, latest_events, table_of
from cardtable.rules.moves import Deal
from cardtable.storage.sitting import Sitting

# Milliseconds at normal speed. Each runs while the last move is still being shown.
TO_DISCARD, TO_PLAY, TO_GATHER, TO_READ, TO_DEAL = 150, 350, 650, 750, 1200
TO_READ_A_CUT = 3200  # two cards and two sentences, once in a game
# A count with many calls goes faster, so that no count keeps the table waiting for long.
TO_CALL, TO_COUNT = 300, 700
_WHEN_PATIENT = 4
# With more than two, several computers move in a row, and each must be followed.
_WITH_MORE = 2


class CribbagePacing(CountingPacing):
    PAUSES_OVERLAP = True

    def first_beat(self, game: Game) -> Beat:
        return Beat(is_opening=not game.moves and bool(table_of(game, CribbageTable).cut))

    def beat_after(self, game: Game, before: Beat) -> Beat:
        ends_the_play = _brought(game, Called) and not table_of(game, CribbageTable).pile
        return Beat(lingers=ends_the_play or _brought(game, Counted))

    def by_itself(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        game, table = sitting.game, table_of(sitting.game, CribbageTable)
        is_patient = habits.is_patient or habits.settings.wait_after_counts
        is_person, slower = table.turn in sitting.people, _WHEN_PATIENT if is_patient else 1
        is_left = _brought(game, Counted) and (is_patient or _deserves_a_look(game))
        if game.is_over or beat.is_opening or (beat.lingers and is_left):
            return None
        if table.phase is CribbagePhase.DEAL:
            wait = TO_READ_A_CUT if table.cut else TO_DEAL
            return None if is_person else Step(wait, move=Deal())
        company = _WITH_MORE if table.variant.players > 2 else 1
        if beat.lingers and _brought(game, Counted):
            return Step(TO_READ * company, Beat())
        if beat.lingers:
            to_see_the_rest = TO_READ * table.variant.five_card  # the cards left are turned up
            return Step((TO_GATHER * company + to_see_the_rest) * slower**0.5, Beat())
        if not table.is_in_show:
            return None if is_person else Step(TO_PLAY * company if table.starter else TO_DISCARD)
        if not _is_counted_aloud(sitting, habits):
            return None
        calls = len(calls_of(table.true_count))
        pause = min(TO_CALL, TO_COUNT / max(1, calls)) * slower
        if beat.calls_made < calls:
            return Step(pause, Beat(calls_made=beat.calls_made + 1))
        peg = Peg(table.true_count.total)
        # The result takes the winning count's place, so that count waits before it is pegged.
        if is_patient and game.play(peg).is_over:
            return None
        return Step(pause if is_patient else 0, move=peg)

    def when_asked(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        table = table_of(sitting.game, CribbageTable)
        if table.phase is CribbagePhase.DEAL and not beat.is_opening:
            return Step(move=Deal())
        if beat.is_opening or (beat.lingers and table.phase is not CribbagePhase.OVER):
            return Step(beat=Beat())
        if table.is_in_show and _is_counted_aloud(sitting, habits):
            return Step(move=Peg(table.true_count.total))
        return None

    def lets_each_choose_counting(self, game: Game) -> bool:
        """In muggins, counting is part of the contest."""
        return not game.options["muggins"]

    def length_of(self, event: Event) -> float:
        is_dealt = isinstance(event, CardMoved) and event.source in (Pile.DECK, Pile.CRIB)
        return STAGGER / 3 if is_dealt else super().length_of(event)


def _is_counted_aloud(sitting: Sitting, habits: Habits) -> bool:
    """By the computer: its own cards, or those of a person who asked it to."""
    return sitting.game.to_move not in sitting.people or (habits.auto_count and not sitting.redo)


def _brought(game: Game, kind: type) -> bool:
    """Whether the last move caused such an event."""
    return any(isinstance(event, kind) for event in latest_events(game))


def _deserves_a_look(game: Game) -> bool:
    """A miscount or a perfect hand stays on the table until it has been seen."""
    counts = (event for event in latest_events(game) if isinstance(event, Counted))
    return any(each.claimed != each.count.total or each.claimed == PERFECT for each in counts)


PACING = CribbagePacing()
