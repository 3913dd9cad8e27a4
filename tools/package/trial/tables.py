"""Making the player's move at each table, by keys or by mouse."""

from tools.package.trial import sight
from tools.package.trial.program import DELIBERATE_S, Game, Program
from tools.package.trial.screen import expect, wait_for

_BID_KEYS = {"pass": "p", "order, together": "o", "order, alone": "a"}


class Table:
    """The table as it stands in `game`."""

    def __init__(self, program: Program, game: Game) -> None:
        self._program, self._screen, self._game = program, program.screen, game
        self._hand = [str(card) for card in game.view(0).hand]

    def make(self, move: str) -> set[str]:
        """Take a move in its notation, and return those that the program may rightly store.

        Making trump is two moves, with a comma between them.
        """
        verb, *details = move.split()
        if verb == "deal":
            self._deal()
        elif verb == "peg":
            self._peg(int(details[0]))
        elif verb not in ("play", "discard"):
            self._bid(move)
        elif self._game.kind == "euchre":
            return self._choose_a_lit_card()
        else:
            self._choose([self._hand.index(card) for card in details])
            if verb == "discard":
                self.go_on()
        return {move}

    def go_on(self) -> None:
        """Use the gold button, once it is there."""
        button = wait_for(lambda: sight.gold_button(self._program.felt()), "the gold button")
        if self._program.by_mouse:
            self._screen.click(button)
        else:
            self._screen.press("Return")

    def _deal(self) -> None:
        if self._game.kind == "cribbage" and not self._game.moves:
            self.go_on()  # This cuts for the first deal.
            self._screen.settle(DELIBERATE_S)
            self._screen.photograph("cribbage-cut")
            if self._game.to_move != 0:
                return
        self.go_on()

    def _cards(self) -> list[sight.Card]:
        return sight.hand(self._program.felt(), len(self._hand))

    def _choose(self, places: list[int]) -> None:
        cards = wait_for(self._cards, "the hand")
        for place in places:
            if self._program.by_mouse:
                self._screen.click(cards[place].point)
            else:
                self._screen.press(str(place + 1))

    def _choose_a_lit_card(self) -> set[str]:
        """The table sorts a Euchre hand in its own way, so any card that it leaves lit will do."""
        legal = {str(move) for move in self._game.legal_moves()}

        def lit() -> list[int]:
            places = [place for place, card in enumerate(self._cards()) if card.is_lit]
            return places if len(places) >= len(legal) else []

        places = wait_for(lit, f"{len(legal)} lit cards")
        self._choose([places[len(places) // 2]])
        return legal

    def _bid(self, move: str) -> None:
        legal = [str(each) for each in self._game.legal_moves()]
        # From the left they are in the order of the rules' own list, but for Pass.
        calls = [each for each in legal if each.startswith("call")]
        if not calls:
            row = ["order, together", "order, alone", "pass"]
        elif move.endswith("alone"):
            row = [f"{call}, alone" for call in calls]
        else:
            row = [*(f"{call}, together" for call in calls), "pass"]
        buttons = wait_for(
            lambda: sight.bid_buttons(self._program.felt(), len(row)), f"buttons for {row}"
        )
        if self._program.by_mouse:
            self._screen.click(buttons[row.index(move)])
        else:
            letter = move.removeprefix("call ")[0].lower()
            self._screen.press(_BID_KEYS.get(move) or "shift+" * move.endswith("alone") + letter)

    def _peg(self, points: int) -> None:
        program, screen, kind = self._program, self._screen, self._game.kind
        if kind == "solitaire" or waits_after_a_count(self._game):
            self.go_on()
        program.peg_dialog()
        screen.settle(DELIBERATE_S)
        if not screen.has_photograph(f"{kind}-peg-dialog"):
            screen.photograph(f"{kind}-peg-dialog")
            self._reopen_by_typing()
        if program.by_mouse:
            screen.click(sight.total_to_peg(program.peg_dialog(), points))
        else:
            screen.type(str(points))
        button = wait_for(lambda: sight.peg_button(program.peg_dialog()), "the Peg button")
        if program.by_mouse:
            screen.click(button)
        else:
            screen.press("Return")

    def _reopen_by_typing(self) -> None:
        """The keys must go back to the table, and then to the dialog again."""
        program, screen, kind = self._program, self._screen, self._game.kind
        screen.press("Escape")
        wait_for(lambda: not sight.peg_dialog(program.felt()), "the peg dialog to close")
        screen.photograph(f"{kind}-peg-cancelled")
        screen.type("12")
        program.peg_dialog()
        screen.settle(DELIBERATE_S)
        screen.photograph(f"{kind}-peg-typed")
        is_chosen = sight.is_chosen_total(program.peg_dialog(), 12)
        expect(is_chosen, f"two digits typed at the table of {kind} open it on that total")


def waits_after_a_count(game: Game) -> bool:
    """Nobody here miscounts, so only a perfect hand stays on the table until the player goes on."""
    return game.kind == "cribbage" and bool(game.moves) and str(game.moves[-1]) == "peg 29"
