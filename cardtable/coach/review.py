"""Going over one seat's game, deal by deal: what it chose, what was better, and its grade.

Each decision is judged from what that seat could see. Forced moves do not count.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event

from cardtable.coach.advice import Advice, Rating, advice_on, coach_of, is_worse, options_to_judge
from cardtable.coach.grade import FEWEST_DECISIONS, Yardstick, worth_of_a_point, yardstick_of
from cardtable.coach.ideas import Idea
from cardtable.players import Player
from cardtable.players.options import Option
from cardtable.players.register import Cancelled
from cardtable.rules.game import (
    Game,
    is_between_deals,
    position_of,
    rewound,
    sides_of,
    turns_of,
)
from cardtable.rules.guesses import Guess
from cardtable.rules.moves import Deal, Move
from cardtable.rules.view import View

Progress = Callable[[float], None]
_AS_GOOD_AS_DECIDED = 0.01  # in the chance of winning, or of losing


@dataclass(frozen=True)
class Decision:
    """A decision is a move for which the seat had a choice, beside the best that it had."""

    moves: int  # made before it
    view: View
    made: Advice
    best: Advice
    cost: float  # in the unit of the review; 0 unless it was a mistake
    points: float  # the same cost, at what a point was worth in that deal
    at_stake: float  # what the worst move would have cost; 0 if none was a mistake

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def rating(self) -> Rating:
        return self.made.rating_against(self.best)

    @property
    def is_moot(self) -> bool:
        """The game was as good as won or lost, and so no move could be a mistake."""
        is_decided = min(self.best.value, 1 - self.best.value) < _AS_GOOD_AS_DECIDED
        return is_decided and not (self.at_stake or self.best.in_points)


@dataclass
class ReviewedDeal:
    """This is one deal of a review."""

    start: int  # moves made, once it has been dealt
    scores: tuple[int, ...]  # by side, before it
    decisions: list[Decision] = field(default_factory=list)
    guessed: int = 0  # decisions that are not judged, because they rest on guessed cards
    guess: Guess | None = None  # those cards

    @property
    def mistakes(self) -> list[Decision]:
        return [each for each in self.decisions if each.made.is_mistake]

    def decision_at(self, moves: int) -> Decision | None:
        """The one about to be made after so many moves, or else the last that was made."""
        return next((each for each in self.decisions[::-1] if each.moves <= moves), None)

    @property
    def lessons(self) -> list[Decision]:
        """What is worth going over: the mistakes, or failing any, what mattered most."""
        return self.mistakes or sorted(self.decisions, key=lambda each: -each.at_stake)[:1]


@dataclass
class Review:
    """A review is of one seat. Values are points in solitaire, and otherwise chances of winning."""

    in_points: bool
    miscounted: int  # points
    yardstick: Yardstick
    deals: list[ReviewedDeal] = field(default_factory=list)
    course: dict[int, float] = field(default_factory=dict)  # the outlook, by moves made
    settled: int = 0  # moves made at the end of the last whole deal

    @property
    def decisions(self) -> list[Decision]:
        return [each for deal in self.deals for each in deal.decisions]

    @property
    def mistakes(self) -> list[Decision]:
        return [each for deal in self.deals for each in deal.mistakes]

    @property
    def clear_mistakes(self) -> list[Decision]:
        return [each for each in self.mistakes if not each.made.is_close_call]

    @property
    def costliest(self) -> Decision | None:
        return max(self.clear_mistakes, key=lambda each: each.cost, default=None)

    @property
    def guessed(self) -> int:
        return sum(deal.guessed for deal in self.deals)

    def deal_at(self, moves: int) -> int:
        """The place in `deals` of the one that is on the table after so many moves."""
        return max(0, bisect_right([deal.start for deal in self.deals], moves) - 1)

    @property
    def choices(self) -> list[Decision]:
        """The decisions that could go wrong. A count is not among them, though it can."""
        return [d for d in self.decisions if d.at_stake and not d.made.move.is_a_count]

    @property
    def loss(self) -> float | None:
        """The points lost on an average choice, if there were enough to judge by."""
        lost = sum(min(each.points, self.yardstick.most) for each in self.mistakes)
        return lost / len(self.choices) if len(self.choices) >= FEWEST_DECISIONS else None

    @property
    def grade(self) -> int | None:
        return None if self.loss is None else self.yardstick.grade(self.loss)

    @property
    def weak_spot(self) -> Idea | None:
        """Of the ideas that were clearly missed more than once, the one that cost most."""
        missed = Counter(each.made.idea for each in self.clear_mistakes if each.made.idea)

        def cost(idea: Idea) -> float:
            return sum(each.points for each in self.mistakes if each.made.idea is idea)

        return max((idea for idea, times in missed.items() if times > 1), key=cost, default=None)

    @property
    def given_up(self) -> float:
        """By the mistakes of the whole deals."""
        return sum(each.cost for each in self.mistakes if each.moves < self.settled)

    @property
    def luck(self) -> float:
        """The rest of the way from the first outlook to the last: the cards, and others' play."""
        return self.course[self.settled] - self.course[0] + self.given_up


def review(
    whole: Game,
    stop: Event,
    progress: Progress = lambda done: None,
    *,
    seat: int = 0,
    guessed: Mapping[int, Guess] | None = None,
    made_up: int = 0,
) -> Review:
    """`guessed` has the moves made before each decision that must not be judged.

    The first `made_up` moves only lead to a position, and nobody chose them.
    """
    coach, game, side = coach_of(whole.kind), rewound(whole, 0), sides_of(whole)[seat]
    found = Review(len(whole.scores) == 1, coach.miscounted(whole, seat), yardstick_of(whole))
    worth = 1.0
    for made, (move, turn) in enumerate(zip(whole.moves, turns_of(whole), strict=True)):
        if stop.is_set():
            raise Cancelled
        if move == Deal():
            progress(made / len(whole.moves))
            found.course[made], found.settled = coach.outlook(game, side), made
            found.deals.append(ReviewedDeal(made + 1, position_of(game).shown_scores))
            worth = worth_of_a_point(game, side)
        elif turn.seat == seat and turn.was_a_choice and guessed and made in guessed:
            found.deals[-1].guessed += 1
            found.deals[-1].guess = guessed[made]
        elif turn.seat == seat and turn.was_a_choice and made >= made_up:
            decision = _judged(game, seat, move, worth, stop)
            # A count that was right is no decision.
            if decision.made.is_mistake or not move.is_a_count:
                found.deals[-1].decisions.append(decision)
            if not decision.best.in_points:
                found.course[made] = decision.best.value
        game = game.play(move)
    if is_between_deals(game):
        found.settled = len(game.moves)
        found.course[found.settled] = coach.outlook(game, side)
    return found


def _judged(game: Game, seat: int, move: Move, worth: float, stop: Event) -> Decision:
    coach, view = coach_of(game.kind), game.view(seat)
    in_points = coach.in_points(move)
    options = options_to_judge(view, move, stop)

    def cost_of(option: Option) -> float:
        return is_worse(option, options[0], in_points=in_points) * (options[0].value - option.value)

    chosen = next(each for each in options if each.move == move)
    made = advice_on(view, chosen, options)
    best = made if chosen is options[0] else advice_on(view, options[0], options)
    cost = coach.weigh(game, made) if made.is_mistake else 0
    at_stake = max(map(cost_of, options))
    return Decision(len(game.moves), view, made, best, cost, cost / worth, at_stake)


def duplicate(original: Game, players: Sequence[Player], stop: Event) -> Game:
    """The same deals played again from the start, with a player for each seat."""
    game = rewound(original, 0)
    while (seat := game.to_move) is not None:
        if stop.is_set():
            raise Cancelled
        game = game.play(players[seat].choose(game.view(seat), stop))
    return game
