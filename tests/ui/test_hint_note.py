"""The hint's note grows for a long reason, and keeps off the cards and the players."""

import pytest

from cardtable import new_game
from cardtable.present.scene import Message
from tests.ui.person import items

LONG = "The dealer turned down hearts, and is likelier to hold black. " * 4


@pytest.mark.parametrize("size", [(800, 500), (1200, 780)])
def test_a_long_reason_gets_a_taller_note_that_covers_no_card_or_plate(person, at, size):
    game = new_game("euchre", seed=1, options={"first_dealer": 3, "hands": 8})
    table = at(game.play("deal"))
    person.window.resize(*size)
    person.pause()
    furniture, heights = table.furniture, []
    for text in ("Pass.", LONG):
        table.shown.hint = Message("Pass", text)
        table.arrange()
        heights.append(table.hint.rect.height())
        covered = [*(each.place for each in items(table)), *furniture.plates, furniture.led]
        assert not any(each.rect.intersects(table.hint.rect) for each in covered)
        assert furniture.scores.goal == "Hand 1 of 8"
    assert heights[0] == furniture.hint_rect().height() < heights[1] / 1.3
