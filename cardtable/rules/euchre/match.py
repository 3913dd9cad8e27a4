"""A match of Euchre: the best of an odd number of games.

It goes on until one side has won more than half that number, which may take more games than that
with three players, or after a tied league round.
"""

from typing import NamedTuple, Self

from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.public import leader_of
from cardtable.rules.game import Game, another_game
from cardtable.rules.match import Results, next_seed

LENGTHS = (3, 5, 7)


class EuchreMatch(NamedTuple):
    length: int
    target: int | None  # None for league rounds
    results: Results = ()
    sides: int = 2

    @classmethod
    def before(cls, game: Game, length: int, results: Results) -> Self | None:
        house = HouseRules.of(game.options)
        match = cls(length, None if house.hands else house.target, results, len(game.scores))
        were_played = all(map(match._could_end_at, results))
        return match if length in LENGTHS and were_played and not match.is_over else None

    def _could_end_at(self, scores: tuple[int, ...]) -> bool:
        if len(scores) != self.sides or self.target is None:
            return len(scores) == self.sides
        # Only among three can two sides pass the target together.
        has_a_loser = min(scores) < self.target or self.sides > 2
        return has_a_loser and max(scores) >= self.target and leader_of(scores) is not None

    def after(self, game: Game) -> Self:
        return self._replace(results=(*self.results, game.scores)) if game.is_over else self

    def up_to(self, games: int) -> Self:
        return self._replace(results=self.results[:games])

    def as_shown(self, score: int) -> int:
        return score

    @property
    def points(self) -> tuple[int, ...]:
        """The games that each side has won."""
        winners = list(map(leader_of, self.results))
        return tuple(map(winners.count, range(self.sides)))

    @property
    def is_over(self) -> bool:
        return max(self.points) > self.length // 2

    @property
    def winner(self) -> int | None:
        return self.points.index(max(self.points)) if self.is_over else None

    def next_game(self, last: Game) -> Game:
        """The deal goes on to the left."""
        table = last.view(0).table
        dealer = table.house.left_of(table.dealer)
        return another_game(last, seed=next_seed(last), options={"first_dealer": dealer})


MATCH = EuchreMatch
