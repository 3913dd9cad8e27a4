"""Where each game's furniture and dialogs are. Each is imported only when it is wanted."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from cardtable.ui.platform.host import Host

if TYPE_CHECKING:
    from cardtable.ui.games.context import TableContext
    from cardtable.ui.games.new_game import NewGameDialog
    from cardtable.ui.games.presets import RuleBook
    from cardtable.ui.table.furniture import Furniture


class Parts(NamedTuple):
    """Each is a module in this folder, and a name in it."""

    furniture: str
    new_game: str
    follow_up: str = ""  # what asks about a finished game
    rule_book: str = ""  # if it has options


PARTS = {
    "solitaire": Parts(
        "solitaire.furniture:SolitaireFurniture",
        "solitaire.new_game:NewSolitaireDialog",
        "solitaire.fame:offer_a_place",
    ),
    "cribbage": Parts(
        "cribbage.furniture:CribbageFurniture",
        "cribbage.new_game:NewCribbageDialog",
        rule_book="cribbage.rule_book:CribbageRuleBook",
    ),
    "euchre": Parts(
        "euchre.furniture:EuchreFurniture",
        "euchre.new_game:NewEuchreDialog",
        rule_book="euchre.rule_book:EuchreRuleBook",
    ),
}
# By the names that scenes give them.
DIALOGS = {
    "peg": "cribbage.peg_dialog:ask_for_the_count",
    "fame": "solitaire.fame:show_the_hall",
    "last-show": "cribbage.last_count:show_last_count",
    "last-trick": "euchre.look_back:show_last_trick",
    "hands": "euchre.look_back:show_hands",
    "score-sheet": "euchre.look_back:show_score_sheet",
    "match-card": "match_card:show_match_card",
}


def furniture_of(kind: str) -> "type[Furniture]":
    furniture: type[Furniture] = resolve_name(f"{__package__}.{PARTS[kind].furniture}")
    return furniture


def new_game_dialog(parent: QWidget, host: Host, kind: str) -> "NewGameDialog":
    dialog: type[NewGameDialog] = resolve_name(f"{__package__}.{PARTS[kind].new_game}")
    return dialog(parent, host, kind)


def rule_book_of(kind: str) -> "RuleBook":
    book: type[RuleBook] = resolve_name(f"{__package__}.{PARTS[kind].rule_book}")
    return book()


def open_dialog(name: str, at: "TableContext") -> None:
    show: Callable[[TableContext], None] = resolve_name(f"{__package__}.{DIALOGS[name]}")
    show(at)


def follow_up(kind: str, window: QWidget, host: Host) -> None:
    if name := PARTS[kind].follow_up:
        resolve_name(f"{__package__}.{name}")(window, host)
