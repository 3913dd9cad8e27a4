"""When each of a move's events begins, and what it sounds like."""

from collections.abc import Callable
from functools import partial

from cardtable.rules.events import CardMoved, Event, GameOver, Pile, Shuffled
from cardtable.storage.sitting import PERSON
from cardtable.ui.table.motion import FLIGHT, SHUFFLE, STAGGER, Motion


class Cues:
    """The sounds of the next motion. Each plays once, however many events ask for it."""

    def __init__(self, play: Callable[[str], None]) -> None:
        self._play = play
        self._due: dict[str, float] = {}

    def add(self, sound: str, at: float) -> None:
        self._due.setdefault(sound, at)

    def follow(self, event: Event, at: float, *, watched: bool) -> float:
        """Cue an event that begins at time `at`. Returns when the next may begin."""
        match event:
            case Shuffled():
                self.add("shuffle", at)
                return at + SHUFFLE
            case CardMoved(source=Pile.DECK, target=Pile.HAND | Pile.CRIB):
                self.add("deal", at)
            case CardMoved(source=Pile.HAND | Pile.CRIB, target=Pile.OUT):
                self.add("trick", at)
            case CardMoved():
                self.add("card", at + FLIGHT / 2)
            case GameOver(winner) if not watched:
                self.add("win" if winner == PERSON else "loss", at + FLIGHT)
        return at + STAGGER if isinstance(event, CardMoved) else at

    def hand_to(self, motion: Motion) -> None:
        for sound, when in self._due.items():
            motion.add(when, 0, partial(self._sound, sound))
        self._due.clear()

    def _sound(self, sound: str, done: float) -> None:
        self._play(sound)
