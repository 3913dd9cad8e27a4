"""A table as plain data that can be sent as JSON. Whatever draws it needs to know no rule.

A `place` is a position round the table: 0 at the bottom, and on clockwise.
"""

from typing import Any, Literal

from msgspec import Struct, field

from cardtable.rules.cards import Card, Cards

ActionKind = Literal[
    "move",  # submit `value`, which may be two moves with a comma between them
    "choose",  # submit the move for the cards selected
    "select",  # begin a selection that has its own buttons, or give it up
    "go_on",
    "ready",  # the person called for is the only one looking
    "hide",
    "dialog",  # open the one that `value` names
    "next_game",
    "again",  # with the same rules and company
    "review",
    "new_game",
    "leave",  # for the title screen, which says `value`
]


class Action(Struct, frozen=True):
    kind: ActionKind
    value: str = ""


GO_ON = Action("go_on")


class Button(Struct):
    """A gold button for the next step, an answer to a question, a tool, or a menu's command."""

    name: str
    label: str
    action: Action
    role: Literal["next", "answer", "tool", "command"] = "next"
    is_enabled: bool = True
    is_cautious: bool = False  # the answer that the keyboard's outline goes to first
    is_starred: bool = False
    key: str = ""  # a letter that presses it, perhaps after "Shift+"
    is_below: bool = False  # it goes under the button before it
    spoken: str = ""  # if the label alone is not enough
    suit: int = 0  # drawn in place of the label
    becomes: str = ""  # a command's later label, for which a toolbar keeps room


class SceneCard(Struct):
    """With no `card` it is a back, which nothing tells from any other."""

    card: Card | None
    pile: str  # where it belongs in the game, wherever it is lying
    spoken: str = ""
    place: int = 0  # of whoever played it
    is_dimmed: bool = False
    is_outlined: bool = False
    is_raised: bool = False
    is_starred: bool = False
    is_guessed: bool = False  # the record of the game does not say that it lay here
    can_be_chosen: bool = False
    move: str = ""  # what choosing it asks for, unless cards are being selected


class Zone(Struct):
    """Cards that lie together, from the left. One with no `label` is out of sight."""

    role: str
    cards: list[SceneCard]
    place: int = 0
    label: str = ""
    spoken: str = ""


class CountLine(Struct):
    """One breath of a count, with the cards that make it."""

    text: str
    cards: Cards


class Message(Struct):
    """What the table says. `prompt` is the one line that tells the player what to do."""

    heading: str = ""
    text: str = ""
    prompt: str = ""
    is_warning: bool = False
    is_grand: bool = False
    status: str = ""  # said in the status bar, where the table already shows the prompt
    spoken: str = ""  # said to the window's screen reader in the prompt's place


class Selection(Struct):
    """So many cards are to be selected. There is a message for each number selected so far."""

    number: int
    moves: dict[str, str]  # by the cards, in their order in the hand
    messages: list[Message]
    # With these it is optional: a "select" action begins it, and they replace the answers.
    buttons: list[Button] = []
    barred: Cards = ()
    why_barred: str = ""


class Score(Struct):
    name: str
    points: int


class TrackMark(Struct):
    """A medal's ring round a hole, or else a line just past it."""

    hole: int
    name: str
    medal: str = ""


class Track(Struct):
    """A pegging board. Each lane has its back peg and its front peg."""

    target: int
    pegs: list[tuple[int, int]]
    marks: list[TrackMark]
    spoken: str


class Face(Struct):
    """Who sits at a place. With no `character` it is a person."""

    name: str
    character: str
    spoken: str
    picture: str = ""  # a person's


class Remark(Struct):
    place: int
    text: str


class Figures(Struct):
    """A small table of text."""

    titles: list[str]
    rows: list[list[str]]


class CardRow(Struct):
    """Cards laid out to be looked back at."""

    title: str
    cards: Cards
    note: str = ""
    outlined: Cards = ()
    players: list[str] = []  # who played each card


class Recap(Struct):
    """A look back at earlier cards or scores."""

    rows: list[CardRow] = []
    figures: Figures | None = None
    spoken: list[str] = []  # each row's cards
    caption: str = ""


class Flourish(Struct):
    """A moment that deserves more than words."""

    at: float
    is_happy: bool


class Flight(Struct):
    """A card going from one pile to another, `at` milliseconds in at normal speed."""

    at: float
    card: Card | None
    source: str
    target: str


class Leap(Struct):
    at: float
    lane: int
    hole: int


class Transition(Struct):
    """How the last scene becomes this one. It can be finished at any instant."""

    pace: float  # against normal speed; 0 for no animation
    is_far: bool = False  # the game has moved, and not just the look of it
    is_shuffled: bool = False
    is_a_jump: bool = False  # to another point of the game, without the moves between
    flights: list[Flight] = []
    leaps: list[Leap] = []
    flourish: Flourish | None = None
    opens: str = ""  # the dialog that asks the next question
    sounds: dict[str, float] = {}  # when each is due
    meanwhile: str = ""  # if given, the only prompt until the cards are down
    is_new_question: bool = False  # a repeat of the last key or click must not answer it


class Scene(Struct, kw_only=True):
    kind: str
    revision: int
    name: str
    zones: list[Zone]
    scores: list[Score]
    message: Message
    details: Any  # what only this kind of game has
    buttons: list[Button] = []
    track: Track | None = None
    selection: Selection | None = None
    faces: list[Face] = []  # by place
    remark: Remark | None = None
    summary: Figures | None = None  # of a finished game
    match_card: Figures | None = None
    hint: Message | None = None
    handover: Message | None = None
    banner: str = ""  # what a teacher says
    dealer_place: int = 0
    help_page: str = ""  # the one with its rules, if that is not named after the kind
    is_paused: bool = False  # going on would end the pause
    takes_a_number: str = ""  # the dialog that typing a digit opens
    is_playable: bool = True
    awaits_move: bool = False  # of whoever is looking
    is_over: bool = False
    transition: Transition = field(default_factory=lambda: Transition(0))
    news: list[str] = []  # for a screen reader: what has just happened
    # To be read out on request: the hand, the cards in play, trump or the starter, the score.
    readings: tuple[str, str, str, str] = ("", "", "", "")
    standing: str = ""  # for a screen reader, on coming to a game that is under way
