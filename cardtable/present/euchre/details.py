"""What a scene of Euchre holds besides its cards and buttons."""

from msgspec import Struct

from cardtable.present.scene import Figures
from cardtable.rules.cards import Cards


class NamePlate(Struct):
    """One seat's name plate."""

    name: str
    message: str
    tricks: int
    deals: bool
    is_awaited: bool
    spoken: str = ""  # all but the name and the message


class ScoreSheet(Struct):
    caption: str
    figures: Figures
    red_cells: list[tuple[int, int]]  # each a row and a column


class Reminder(Struct):
    """Cards that everyone saw, kept in a corner once they have left the middle of the table."""

    cards: Cards
    label: str
    spoken: str


class Progress(Struct):
    """How far a league round has come."""

    text: str
    hand: int  # the one on the table, counting from 1
    scored: int
    hands: int
    # By the one person's side. A hand is neither without one, or if it came before a made-up one.
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()


class EuchreDetails(Struct, kw_only=True):
    players: list[NamePlate]  # by place
    labels: dict[str, str]
    trump: int  # a suit, which may be Suit.NONE; 0 until it is made
    trump_heading: str
    trump_detail: str
    points_spoken: str
    goal: str
    progress: Progress | None
    side_tricks: list[int]  # in the order of the scores
    shows_score_cards: bool
    turned: Reminder | None
    gone_under: Reminder | None
    led: int
    led_name: str
    kitty_size: int
    kitty_spoken: str
    shows_ring: bool
    question: str
    why_not: str
    is_between_hands: bool
    score_sheet: ScoreSheet
