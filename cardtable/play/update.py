"""All that one seat is told about a sitting, each time that anything changes."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from cardtable.coach.reasons import Reason
from cardtable.rules.cards import Card, Cards
from cardtable.rules.events import Events, Pile
from cardtable.rules.match import Match
from cardtable.rules.moves import Move
from cardtable.rules.view import View
from cardtable.storage.settings import Speed

# None stands for a card that the seat may not see.
SeenCards = tuple[Card | None, ...]


class Change(Enum):
    """What has happened since the last update."""

    MOVED = auto()  # one move was made
    JUMPED = auto()  # the game went to another point without the moves between
    WENT_ON = auto()  # a pause ended
    HANDED_OVER = auto()  # the next person at a shared screen took up their cards
    NONE = auto()


class Beat(NamedTuple):
    """Where the table is between one move and the next."""

    is_opening: bool = False  # what decides the first deal is still to be seen
    lingers: bool = False  # what the last move ended stays on show until it has been read
    calls_made: int = 0  # by a computer that is counting aloud
    is_claiming: bool = False  # a person's sure tricks are being played for them


class Occupant(NamedTuple):
    """Whoever fills a seat. With no name, they go by the usual one."""

    name: str
    is_person: bool
    character: str = ""  # a computer's
    picture: str = ""  # a person's
    is_host: bool = False  # the one person at the computer, in a game with guests


class Par(NamedTuple):
    """What a deal was worth, in a game with no opponent."""

    best_play: int
    hindsight: int


class ReplayStep(NamedTuple):
    """How far a replay has come, and the move that brought it there."""

    made: int
    last: int
    deal: int = 0  # counting from 1
    seat: int = 0
    move: Move | None = None
    is_guessed: bool = False
    title: str = ""  # of a game from elsewhere, as is the date
    date: str = ""


class LessonStep(NamedTuple):
    """What the teacher says now. `missed` is the move to make, once another has been tried."""

    words: Reason
    missed: Move | None
    is_done: bool


class PuzzleStep(NamedTuple):
    """How a puzzle stands. Nothing of its answer is told until one has been tried or asked for."""

    tries: int = 0
    given: Move | None = None  # the latest, perhaps a LoneBid; None if they asked to be shown
    best: Move | None = None  # the one given, if that is as good as any
    made: Move | None = None  # in the person's own game, if the puzzle came from one
    why_best: Reason | None = None  # None while the coach is still thinking


class Update(NamedTuple):
    """It holds no seed, and no card that the seat may not see."""

    revision: int
    change: Change
    seat: int  # the one that the table is seen from
    view: View  # that seat's; or an onlooker's, while its hand is hidden
    legal: tuple[Move, ...]  # what the seat may do here and now
    hands: tuple[SeenCards, ...]
    piles: Mapping[Pile, SeenCards]
    sees_all: bool
    latest: Events  # those of the last move
    starts: tuple[float, ...]  # when each of them is shown, in milliseconds at normal speed
    speed: Speed
    is_hurried: bool  # moves are being skipped over, unseen and unheard
    beat: Beat
    can_go_on: bool
    is_automatic: bool  # the next thing will happen without being asked for
    occupants: tuple[Occupant, ...]
    sides: tuple[int, ...]  # by seat
    scores: tuple[int, ...]  # by side, as the players would give them
    to_move: int | None
    winner: int | None
    match: Match | None  # with this game counted, if it is over
    is_assisted: bool
    you: int | None  # the seat of the one person who looks at this screen, if only one does
    is_passed_round: bool = False  # several people take turns at this screen
    chosen_early: Move | None = None  # it will be made when the seat's turn comes
    handover: int | None = None  # the seat that must say that it is ready
    can_hide: bool = False  # a hand that others must not see is on a shared screen
    marked: tuple[Move, ...] = ()  # a move, and any that goes with it
    hint: tuple[Reason, ...] = ()  # for each marked move
    winnings: int | None = None  # chips, once a stake is settled
    par: Par | None = None
    replay: ReplayStep | None = None
    lesson: LessonStep | None = None
    puzzle: PuzzleStep | None = None
    deals_again: bool = False  # going on brings the same hand, and not the next
    guessed: Cards = ()  # of this deal, in a game from elsewhere
