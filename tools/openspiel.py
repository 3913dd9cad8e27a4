"""OpenSpiel as an opponent at Euchre. It deals the hidden cards afresh for every simulation."""

from importlib import import_module
from typing import Any

from cardtable.players.kernels.constants.euchre import SEATS, TRICKS
from cardtable.rules.game import Game
from cardtable.rules.moves import Deal, Discard, Move

PRESET = "stick_the_dealer"
SIMULATIONS = 1000


class OpenSpiel:
    """OpenSpiel's information-set tree search. It plays each hand for points, not for the game."""

    def __init__(self, seed: int) -> None:
        self.spiel = spiel = import_module("pyspiel")
        self.rules = spiel.load_game("euchre")
        self.cards = {spiel.euchre.card_string(number)[::-1]: number for number in range(24)}
        self.bot = spiel.ISMCTSBot(
            seed,
            spiel.RandomRolloutEvaluator(1, seed),
            4.0,  # exploration, to suit returns of -4 to 4
            SIMULATIONS,
            -1,  # the hidden cards are dealt afresh for every simulation
            spiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            False,
            False,
        )

    def __call__(self, game: Game, seat: int) -> Move:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        state = self._dealt(game)
        start = len(game.moves) - game.moves[::-1].index(Deal())
        made = game.moves[start:]
        discard = next((move for move in made if isinstance(move, Discard)), None)
        for move in made:
            if move is discard or (
                isinstance(moves[0], Discard) and move.verb in ("alone", "together")
            ):
                continue
            state.apply_action(self._action(game, move))
            # OpenSpiel takes the discard straight after the order, before it asks who is alone.
            if move.verb == "order" and not isinstance(moves[0], Discard):
                if discard:
                    state.apply_action(self._action(game, discard))
                elif state.current_player() == seat:
                    state.apply_action(self.bot.step(state))
                else:
                    state.apply_action(state.legal_actions()[0])  # hidden from this seat
        assert state.current_player() == seat
        return {self._action(game, move): move for move in moves}[self.bot.step(state)]

    def _dealt(self, game: Game) -> Any:
        first = game.view(0).table.dealer
        cards = [self.cards[card] for card in game.deals[-1].split()]
        state = self.rules.new_initial_state()
        state.apply_action(first)
        for number in range(SEATS * TRICKS):
            state.apply_action(cards[(first + number) % SEATS * TRICKS + number // SEATS])
        state.apply_action(cards[SEATS * TRICKS])
        return state

    def _action(self, game: Game, move: Move) -> int:
        names, (verb, _, rest) = self.spiel.euchre, str(move).partition(" ")
        if verb in ("order", "call"):
            suit = rest or game.deals[-1].split()[SEATS * TRICKS][1]
            return int(names.CLUBS_TRUMP_ACTION) + "CDHS".index(suit)
        said = {
            "pass": names.PASS_ACTION,
            "alone": names.GO_ALONE_ACTION,
            "together": names.PLAY_WITH_PARTNER_ACTION,
        }
        return int(self.cards[rest] if rest else said[verb])
