"""A match of cribbage."""

from typing import NamedTuple, Self

from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.public import skunks
from cardtable.rules.game import Game, another_game
from cardtable.rules.match import next_seed

NINE_GAMES = 9
# Match points to play to, or the fixed nine games.
LENGTHS = (3, 5, 7, NINE_GAMES)


class CribbageMatch(NamedTuple):
    length: int
    target: int
    results: tuple[tuple[int, ...], ...] = ()  # each finished game's scores
    sides: int = 2

    @classmethod
    def before(cls, game: Game, length: int, results: tuple[tuple[int, ...], ...]) -> Self | None:
        """None unless this game could follow those."""
        match = cls(length, int(game.options["target"] or 0), results, len(game.scores))
        were_played = all(
            len(each) == match.sides and sorted(each)[-2] < match.target <= max(each)
            for each in results
        )
        return match if length in LENGTHS and were_played and not match.is_over else None

    def after(self, game: Game) -> Self:
        """With this game counted, if it is over."""
        return self._replace(results=(*self.results, game.scores)) if game.is_over else self

    def up_to(self, games: int) -> Self:
        return self._replace(results=self.results[:games])

    def as_shown(self, score: int) -> int:
        return min(score, self.target)

    @property
    def points(self) -> tuple[int, ...]:
        points = [0] * self.sides
        for scores in self.results:
            skunked = skunks(self.target, min(scores)) > 0
            points[scores.index(max(scores))] += 1 + (self.length == NINE_GAMES) + skunked
        return tuple(points)

    @property
    def holes(self) -> tuple[int, ...]:
        """All that each side has pegged. The winner's peg stops in the game hole."""
        return tuple(
            sum(self.as_shown(each[side]) for each in self.results) for side in range(self.sides)
        )

    @property
    def spread(self) -> int:
        """Side 0's lead in holes over the best of the others."""
        return self.holes[0] - max(self.holes[1:])

    @property
    def is_over(self) -> bool:
        if self.length == NINE_GAMES:
            return len(self.results) >= NINE_GAMES
        return max(self.points) >= self.length

    @property
    def winner(self) -> int | None:
        """None while it goes on, and if points and spread both end level."""
        standings = list(zip(self.points, self.holes, strict=True))
        is_clear = standings.count(best := max(standings)) == 1
        return standings.index(best) if self.is_over and is_clear else None

    def next_game(self, last: Game) -> Game:
        """The side that lost by most deals first: of its seats, the next whose turn it was."""
        variant, dealer = Variant.of(last.options), last.view(0).table.dealer
        loser = min(variant.round_from(dealer), key=lambda seat: last.scores[variant.sides[seat]])
        return another_game(last, seed=next_seed(last), options={"first_dealer": loser})


MATCH = CribbageMatch
