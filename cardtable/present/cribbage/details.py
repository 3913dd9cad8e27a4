"""What only a scene of cribbage has."""

from msgspec import Struct

from cardtable.present.cribbage.counting import Claim
from cardtable.present.scene import CountLine


class SeatLabel(Struct):
    """What is shown beside a face, where more than two play."""

    lane: int
    badge: str  # for the dealer
    note: str
    has_the_turn: bool
    spoken: str


class CribbageDetails(Struct, kw_only=True):
    goal: str
    match: str
    scores_spoken: str
    starter_caption: str  # empty until it is turned
    deck_size: int
    deck_spoken: str
    crib_caption: str  # empty until the dealer is known
    counting_caption: str  # whose cards are being counted
    count: int | None  # in the play
    count_label: str
    count_spoken: str
    earlier: list[str]  # the last scores
    pegged: list[tuple[str, int]]  # by place: the label of a hand already counted, and its lane
    lines: list[CountLine]  # those of a count that have been said
    room_for: int  # lines, so that those said do not move as more come
    claim: Claim | None
    awaited_place: int | None  # of whoever the table is attending to
    is_shared_table: bool  # everyone looks at this screen, and nobody plays at it
    seats: list[SeatLabel]  # by place; empty for two players
