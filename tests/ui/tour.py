"""A walk through every screen, dialog and panel, for tests that must hold on all of them."""

from random import Random

from cardtable import new_game
from cardtable.present.scene import GO_ON
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.ruleset import KINDS
from cardtable.storage.sitting import Sitting, new_identity
from cardtable.ui.dialogs.who_is_who import WhoIsWhoDialog
from tests.games import best_played
from tests.play.evening import seated, short_game
from tests.play.household import Computer
from tests.ui.person import command

OPTIONS = {
    **{kind: {} for kind in KINDS},
    "cribbage": {"target": 61, "muggins": True},
    "euchre": {"target": 5, "defend_alone": True, "farmers_hand": True},
}


def close_dialogs(person):
    while dialog := person.dialog:
        dialog.reject()
        person.pause()


def walk_on(person, chance, is_a_stop):
    """Make one move at random, and draw it only if the walk stops there or the game ends."""
    close_dialogs(person)
    move = chance.choice(person.game.legal_moves())
    after = person.game.play(move)
    stops = after.is_over or is_a_stop(after)
    (person.play if stops else person.play_unseen)(move)
    return stops


def tables(person, stride=1):
    """Stops at moves of a game of each kind, with the peg dialog open at each claim."""
    window = person.window
    for kind in KINDS:
        chance = Random(5)
        sitting = Sitting(new_game(kind, seed=5, options=OPTIONS[kind]), new_identity(), True)
        sitting.match = CribbageMatch(5, 61) if kind == "cribbage" else None
        window.screens.show_game(sitting)
        person.pause()
        table, hinted = window.screens.stage, set()
        yield kind
        while not sitting.game.is_over:
            game = sitting.game
            verb = game.legal_moves()[0].verb
            if game.to_move == 0 and verb != "deal" and verb not in hinted:
                hinted.add(verb)
                person.source.refresh()
                window.menus.coach.hint.trigger()
                person.wait_for(table.hint.isVisible)
                yield f"{kind} hint"
                if verb == "peg":
                    command(table, "peg").trigger()
                    person.type("19")
                    yield f"{kind} peg"
                    close_dialogs(person)
            is_due = len(game.moves) % stride == 0
            if walk_on(person, chance, lambda after, is_due=is_due: is_due):
                yield f"{kind} {len(game.moves)}"
            if is_due and table.shown.is_paused:
                table.act(GO_ON)
                yield f"{kind} {len(game.moves)} and on"
        if kind == "euchre":
            table.act(GO_ON)
            yield "euchre ending"
            person.press("V")
            yield "the hands"
            close_dialogs(person)
        for action in table.commands()[-1]:
            action.trigger()
            yield action.text()
            close_dialogs(person)
        window.screens.show_title()
        yield "title"
    window.screens.show_game(Sitting(best_played(0), new_identity(), True))
    yield "medal"
    for kind in ("cribbage", "euchre"):
        chance, sitting = Random(5), seated(short_game(kind), (0, 1))
        sitting.names, sitting.match = (), CribbageMatch(3, 61) if kind == "cribbage" else None
        window.screens.show_game(sitting)
        while not sitting.game.is_over:
            if walk_on(person, chance, lambda after: len(after.moves) % (3 * stride) == 1):
                yield f"shared {kind} {len(sitting.game.moves)}"
                window.screens.side.screen.ready(person.source.revision)
                yield f"shared {kind} {len(sitting.game.moves)} and ready"


def household(person):
    window, host = person.window, person.window.host
    window.screens.show_title()
    window.menus.people.trigger()
    yield "one person"
    person.dialog.add.click()
    yield "first, who are you"
    close_dialogs(person)
    other = Computer(host.home.folder.with_name("other"), "001", "002")
    window.backups.bring_in(other.back_up())
    person.wait_for(lambda: isinstance(person.dialog, WhoIsWhoDialog))
    yield "who is who"
    person.dialog.accept()
    person.wait_for_dialog()
    yield "brought in"
    close_dialogs(person)
    yield "title for several"
    window.menus.people.trigger()
    person.dialog.list.setCurrentRow(1)
    yield "people"
    person.dialog.remove.click()
    yield "remove"
    person.dialog.buttons()[0].click()
    yield "removed"
    close_dialogs(person)


def sharing(person):
    menus, game = person.window.menus, short_game("euchre", benny=True).play("deal")
    person.screens.show_game(seated(game))
    menus.replay.share.send.trigger()
    yield "challenge copied"
    close_dialogs(person)
    menus.replay.share.take.trigger()
    yield "play a challenge"
    for text in ("", "7700-0000-0000-0D22", "7QDX-4PYW-KP0W-1D10-0E6R"):
        person.dialog.code.setText(text)
        yield f"challenge {text}"
    close_dialogs(person)


def dialogs(person):
    window = person.window
    menus = window.menus
    for kind in KINDS:
        window.screens.filing.new(kind)
        yield f"new {kind}"
        person.dialog.more.click()
        person.dialog.cards.setCurrentIndex(person.dialog.cards.count() - 1)
        yield f"new {kind} by number"
        close_dialogs(person)
        if kind != "solitaire":
            window.screens.filing.new(kind)
            for box in person.dialog.seats.boxes:
                box.setCurrentIndex(box.findData("") + 1)  # a visitor
            yield f"new {kind} for several"
            close_dialogs(person)
        window.screens.teach(kind)
        yield f"{kind} lesson"
    sitting = Sitting(best_played(1), new_identity())
    window.host.keeper.results.note(sitting)
    sitting.go_to(5)
    window.screens.show_game(sitting)
    for action in (
        *(menus.settings, menus.about, menus.view.looks, menus.drill, menus.replay.finished),
        *(menus.replay.restart, menus.replay.undo, menus.coach.hint, menus.coach.statistics),
    ):
        action.trigger()
        yield action.text()
        close_dialogs(person)
    person.source.accept_help()
    for switch in (menus.coach.options, menus.coach.track):
        switch.trigger()
        person.wait_for(lambda: menus.coach.panel.table.advice)
        yield switch.text()
        switch.trigger()
