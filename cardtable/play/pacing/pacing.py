"""What every game's pacing provides, and the register of them."""

from importlib import import_module
from typing import NamedTuple

from cardtable.play.timing import FLIGHT, SHUFFLE, STAGGER
from cardtable.play.update import Beat, Par
from cardtable.rules.events import CardMoved, Event, Events, Shuffled
from cardtable.rules.game import Game
from cardtable.rules.moves import Move
from cardtable.rules.view import View
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting

# Each module has a PACING.
PACINGS = {
    "solitaire": "cardtable.play.pacing.solitaire",
    "cribbage": "cardtable.play.pacing.cribbage",
    "euchre": "cardtable.play.pacing.euchre",
}


class Step(NamedTuple):
    """What comes next: a beat, a move, or with neither the move that a computer chooses."""

    pause: float = 0  # before it, in milliseconds at normal speed
    beat: Beat | None = None
    move: Move | None = None
    is_claim: bool = False


class Habits(NamedTuple):
    settings: Settings
    is_patient: bool  # several people are reading the table, or a newcomer is
    auto_count: bool = False  # for the person whose turn it is


class Pacing:
    """By itself, this is the pacing of a game in which nothing happens unasked."""

    # Whether a pause runs while the last move is being shown, or only after that.
    PAUSES_OVERLAP = False

    def first_beat(self, game: Game) -> Beat:
        """For a game that has just come to the table."""
        return Beat()

    def beat_after(self, game: Game, before: Beat) -> Beat:
        """For the move just made."""
        return Beat()

    def by_itself(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        """None when the table waits for a person."""
        return None

    def when_asked(self, sitting: Sitting, beat: Beat, habits: Habits) -> Step | None:
        """What any person can have happen at once, by saying to go on."""
        return None

    def is_hurried(self, sitting: Sitting, settings: Settings) -> bool:
        return False

    def is_second_half(self, game: Game) -> bool:
        """Whether the choice to be made is one that a person makes along with their last."""
        return False

    def second_halves(self, game: Game) -> dict[Move, View]:
        """What the mover would see after each move that is only the first half of a choice."""
        games = {move: game.play(move) for move in game.legal_moves()}
        return {
            move: after.view(after.to_move)
            for move, after in games.items()
            if after.to_move is not None and self.is_second_half(after)
        }

    def lets_each_choose_counting(self, game: Game) -> bool:
        """Whether one person may have their cards counted for them while another does not."""
        return False

    def par(self, finished: Game) -> Par | None:
        return None

    def length_of(self, event: Event) -> float:
        """How long after this event the next may begin to be shown."""
        return SHUFFLE if isinstance(event, Shuffled) else STAGGER * isinstance(event, CardMoved)

    def schedule(self, events: Events) -> tuple[tuple[float, ...], float]:
        """When each event begins to be shown, and when all is still again."""
        starts, at, end = [], 0.0, 0.0
        for event in events:
            starts.append(at)
            end = max(end, at + FLIGHT * isinstance(event, CardMoved))
            at += self.length_of(event)
        return tuple(starts), max(end, at)


def pacing_of(kind: str) -> Pacing:
    pacing: Pacing = import_module(PACINGS[kind]).PACING
    return pacing
