"""Going over a game: what each decision cost, and how much of the result was luck.

Skill is value lost against the best move. Luck is the rest of the way from what could be expected
at the start to the result. Forced moves do not count.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Event

from cardtable.coach.advice import EFFORT, Advice, coach_of, consider
from cardtable.players import Player
from cardtable.players.register import Cancelled
from cardtable.rules.cribbage.show import Counted, Peg
from cardtable.rules.game import Game, events_of, rewound, sides_of, turns_of
from cardtable.rules.moves import Deal

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Decision:
    moves: int  # made before it
    seat: int
    made: Advice
    best: Advice
    cost: float  # in the unit of the review; 0 unless it was a mistake


@dataclass
class Review:
    """For one seat. Values are points in solitaire, and otherwise chances of winning."""

    in_points: bool
    missed: int  # points, in counting
    partners: tuple[int, ...] = ()
    rivals: int = 1  # the other sides, each of which is taken to gain alike by another's mistake
    decisions: list[Decision] = field(default_factory=list)  # the seat's, in order
    others: list[Decision] = field(default_factory=list)
    course: dict[int, float] = field(default_factory=dict)  # the outlook, by moves made
    settled: int = 0  # moves made at the end of the last whole deal, where the split is taken

    @property
    def worst_first(self) -> list[Decision]:
        return sorted(self.decisions, key=lambda each: -each.cost)

    @property
    def skill(self) -> float:
        return -sum(each.cost for each in self.decisions if each.moves < self.settled)

    @property
    def others_skill(self) -> float:
        """What the opponents' mistakes gave, less what the partner's cost."""
        settled = (each for each in self.others if each.moves < self.settled)
        return sum(
            each.cost * (-1 if each.seat in self.partners else 1 / self.rivals) for each in settled
        )

    @property
    def luck(self) -> float:
        return self.course[self.settled] - self.course[0] - self.skill - self.others_skill


def review(
    whole: Game,
    stop: Event,
    progress: Progress = lambda done: None,
    *,
    seat: int = 0,
    quickly: bool = False,
) -> Review:
    """`quickly` grades only that seat, with no more effort than a player's."""
    coach, game, sides = coach_of(whole.kind), rewound(whole, 0), sides_of(whole)
    counts = [each for each in events_of(whole) if isinstance(each, Counted) and each.seat == seat]
    partners = tuple(each for each, side in enumerate(sides) if side == sides[seat])
    rivals = len(whole.scores) - 1
    found = Review(not rivals, sum(each.missed for each in counts), partners, rivals)

    def outlook() -> float:
        return coach.outlook(game, sides[seat])

    for made, (move, turn) in enumerate(zip(whole.moves, turns_of(whole), strict=True)):
        if stop.is_set():
            raise Cancelled
        progress(made / len(whole.moves))
        if move == Deal():
            found.course[made], found.settled = outlook(), made
        elif turn.was_a_choice and not (quickly and turn.seat != seat):
            effort = 1 if quickly or turn.seat != seat else EFFORT
            advice = consider(game.view(turn.seat), stop, effort)
            chosen = next(each for each in advice if each.move == move)
            cost = coach.weigh(game, chosen) if chosen.is_mistake else 0
            # A count that was right is no decision.
            if chosen.is_mistake or not isinstance(move, Peg):
                decision = Decision(made, turn.seat, chosen, advice[0], cost)
                (found.decisions if turn.seat == seat else found.others).append(decision)
            if turn.seat == seat and not chosen.in_points:
                found.course[made] = advice[0].value
        game = game.play(move)
    if game.legal_moves() in ((), (Deal(),)):
        found.settled = len(game.moves)
        found.course[found.settled] = outlook()
    return found


def duplicate(original: Game, players: Sequence[Player], stop: Event) -> Game:
    """The same deals played again from the start, with a player for each seat."""
    game = rewound(original, 0)
    while (seat := game.to_move) is not None:
        if stop.is_set():
            raise Cancelled
        game = game.play(players[seat].choose(game.view(seat), stop))
    return game
