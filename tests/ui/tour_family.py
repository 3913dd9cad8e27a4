"""A walk through the tables of the family rules, for tests that must hold on all of them."""

from random import Random

from cardtable import new_game
from cardtable.rules.match import match_before
from tests.euchre_deals import arranged
from tests.play.evening import seated
from tests.ui.tour import close_dialogs, walk_on

# The options, a head start that makes the game short, and the seats of the people.
GAMES = [
    ("cribbage", {"players": 3, "target": 61, "muggins": True}, (10, 45, 5), (0,)),
    ("cribbage", {"players": 4, "target": 61}, (40, 35), (0, 1)),
    ("cribbage", {"five_card": True, "target": 61}, (50, 50), (0,)),
    ("euchre", {"players": 2, "pack": 32, "no_trump": True, "going_under": True}, (8, 8), (0,)),
    ("euchre", {"players": 3, "discard_turned": True}, (2, 8, 8), (0, 2)),
    ("euchre", {"hands": 8, "partners_best": True, "pack": 28}, None, (0,)),
]


def family(person, stride):
    """Stops at the first move of each kind, and at every so many others."""
    screens = person.window.screens
    for kind, options, scores, people in GAMES:
        chance, met = Random(5), set()
        sitting = seated(new_game(kind, seed=5, options=options, scores=scores), people)
        sitting.names, sitting.match = (), match_before(sitting.game, 3)
        screens.show_game(sitting)

        def is_a_stop(game, people=people, met=met):
            question = game.view(0).table.phase, game.to_move in people
            is_new = question not in met
            met.add(question)
            return is_new or len(game.moves) % stride == 0

        while not sitting.game.is_over:
            if walk_on(person, chance, is_a_stop):
                game = sitting.game
                yield f"{options} {len(game.moves)}"
                if screens.side.update.handover is not None:
                    screens.side.screen.ready(person.source.revision)
                    yield f"{options} {len(game.moves)} and ready"
        for action in screens.stage.commands()[-1]:
            action.trigger()
            yield action.text()
            close_dialogs(person)
    screens.show_game(seated(arranged(going_under=True, farmers_hand=True)))
    for key in "U5123":
        person.press(key)
        yield f"going under {key}"
    screens.filing.new("euchre")
    person.dialog.rules.controls["no_trump"].setChecked(True)
    person.dialog.more.click()
    yield "own rules"
    person.dialog.presets.keep.click()
    yield "name the rules"
    close_dialogs(person)
