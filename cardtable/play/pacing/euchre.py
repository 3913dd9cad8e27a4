"""The pace of Euchre: each trick left on show, and the moves that a setting says not to ask for."""

from cardtable.play.pacing.pacing import Habits, Pacing, Step
from cardtable.play.timing import STAGGER
from cardtable.play.update import Beat
from cardtable.rules.cards import JOKER
from cardtable.rules.euchre.moves import Alone, Pass, TrickWon
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable
from cardtable.rules.events import CardMoved, Event
from cardtable.rules.game import Game, latest_events, table_of
from cardtable.rules.moves import Deal, Move, Play
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting

# Milliseconds at normal speed.
TO_PLAY, TO_BID, TO_READ = 500, 850, 1500
# Nobody needs to study tricks that have been claimed.
_WHILE_CLAIMING = 0.3


class EuchrePacing(Pacing):
    def beat_after(self, game: Game, before: Beat) -> Beat:
        ends_a_trick = any(isinstance(event, TrickWon) for event in latest_events(game))
        is_claiming = before.is_claiming and game.moves[-1] != Deal()
        return Beat(lingers=ends_a_trick, is_claiming=is_claiming)

    def by_itself(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        settings = habits.settings
        table, pace = (
            table_of(sitting.game, EuchreTable),
            _WHILE_CLAIMING if beat.is_claiming else 1,
        )
        if beat.lingers:
            # People who have been looking away would miss it, so it waits for the next lead.
            is_to_lead = table.turn in sitting.people and len(table.tricks) < TRICKS - 1
            if len(sitting.seats_here) > 1 and is_to_lead:
                return None
            return Step(TO_READ * pace, beat._replace(lingers=False))
        if table.phase is EuchrePhase.OVER or _waits_to_deal(sitting, table):
            return None
        if table.turn not in sitting.people:
            pauses = {EuchrePhase.PLAY: TO_PLAY, EuchrePhase.DEAL: 2 * TO_READ}
            # Whoever has gone under bids next, and the three cards need reading first.
            has_gone_under = table.phase is EuchrePhase.ORDER and table.went_under == table.turn
            return Step(pauses.get(table.phase, TO_BID) * pace + TO_READ * has_gone_under)
        if forced := _forced_bid(sitting):
            return Step(0 if table.phase is EuchrePhase.ALONE else 2 * TO_READ, move=forced)
        if table.phase is not EuchrePhase.PLAY or sitting.redo:
            return None
        view = sitting.game.view(table.turn)
        if len(view.hand) == 1:
            is_wanted = settings.auto_last_card or beat.is_claiming or sitting.is_shared
            return Step(TO_PLAY * pace, move=Play(view.hand[0])) if is_wanted else None
        # A guest has not asked for their cards to be played for them.
        if settings.auto_claim and not sitting.guests:
            from cardtable.players.euchre.claim import sure_tricks

            if cards := sure_tricks(view):
                return Step(TO_PLAY * pace, move=Play(cards[0]), is_claim=True)
        return None

    def when_asked(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        if beat.lingers:
            return Step(beat=beat._replace(lingers=False))
        if forced := _forced_bid(sitting):
            return Step(move=forced)
        return (
            Step(move=Deal())
            if _waits_to_deal(sitting, table_of(sitting.game, EuchreTable))
            else None
        )

    def is_hurried(self, sitting: Sitting, settings: Settings) -> bool:
        table = table_of(sitting.game, EuchreTable)
        all_sit_out = table.phase is EuchrePhase.PLAY and all(map(table.sits_out, sitting.people))
        return all_sit_out and settings.skip_sitting_out

    def is_second_half(self, game: Game) -> bool:
        """A dealer who had to call without looking is asked afresh."""
        table = table_of(game, EuchreTable)
        return table.phase is EuchrePhase.ALONE and table.turned != JOKER

    def length_of(self, event: Event) -> float:
        return STAGGER / 2 if isinstance(event, CardMoved) else super().length_of(event)


def _forced_bid(sitting: Sitting) -> Move | None:
    """A person's only answer. Among several people, giving it for them might tell of their hand."""
    table, legal = table_of(sitting.game, EuchreTable), sitting.game.legal_moves()
    is_secret = table.phase in (EuchrePhase.ORDER, EuchrePhase.CALL) and sitting.is_shared
    is_forced = len(legal) == 1 and legal[0] in (Pass(), Alone()) and table.turn in sitting.people
    return legal[0] if is_forced and not is_secret else None


def _waits_to_deal(sitting: Sitting, table: EuchreTable) -> bool:
    """A person deals for themselves, and says when a scored hand has been read."""
    is_wanted = bool(table.tricks) or table.dealer in sitting.people
    return table.phase is EuchrePhase.DEAL and is_wanted


PACING = EuchrePacing()
