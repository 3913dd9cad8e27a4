"""A game as an immutable value: its options, the cards that chance dealt, and the moves made."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from typing import NamedTuple, TypeVar

from cardtable.rules.cards import Cards, read_cards, write_cards
from cardtable.rules.chance import MAX_SEED, Chance
from cardtable.rules.events import Events, GameOver
from cardtable.rules.moves import Deal, Move, read_move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove, Refusal, excerpt
from cardtable.rules.ruleset import Options, OptionValue, Position, Ruleset, rules_of
from cardtable.rules.values import frozen
from cardtable.rules.view import View

Table = TypeVar("Table")

ONLOOKER = -1  # the seat of someone who has none

OVER = QT_TRANSLATE_NOOP("Reason", "The game is over.")
BAD_SEED = QT_TRANSLATE_NOOP(
    "Reason", "The seed (deal number) must be a whole number from 0 to {most}, not {seed}."
)
BAD_OPTIONS = QT_TRANSLATE_NOOP("Reason", "The options must map names to values.")
UNKNOWN_OPTION = QT_TRANSLATE_NOOP("Reason", "{name} is not one of this game's options.")
BAD_OPTION = QT_TRANSLATE_NOOP("Reason", "In options, {name} must be one of {values}, not {value}.")
CONFLICT = QT_TRANSLATE_NOOP(
    "Reason", "In options, {one} {value} cannot be combined with {other} {other_value}."
)
BAD_SCORES = QT_TRANSLATE_NOOP(
    "Reason",
    "The scores must be one whole number from 0 to {most} for each side ({sides}), not {scores}.",
)
BAD_DEALS = QT_TRANSLATE_NOOP("Reason", "The deals must be a list, each entry a string of cards.")
BAD_DEAL = QT_TRANSLATE_NOOP("Reason", "Entry {number} of deals is wrong. {reason}")
EXTRA_DEAL = QT_TRANSLATE_NOOP("Reason", "The game does not have that many deals.")
DEAL_SIZE = QT_TRANSLATE_NOOP("Reason", "The number of cards must be {size}, not {found}.")
NOT_IN_DECK = QT_TRANSLATE_NOOP("Reason", "That card is not in the deck: {card}.")
BAD_MOVE = QT_TRANSLATE_NOOP("Reason", "Move {number}, {move}, breaks the rules. {reason}")


class Turn(NamedTuple):
    """How a move came to be made."""

    seat: int
    was_a_choice: bool
    first_event: int


class Provenance(NamedTuple):
    """What a game keeps of having been recorded elsewhere, however it is played on or saved."""

    names: tuple[str, ...]  # by seat
    guessed: tuple[Cards, ...]  # by deal: the cards that the record gives no sure place
    title: str = ""
    date: str = ""  # as the record gives it

    def guessed_in(self, deal: int) -> Cards:
        return self.guessed[deal] if 0 <= deal < len(self.guessed) else ()


@frozen
class Game:
    kind: str
    seed: int
    _options: tuple[tuple[str, OptionValue], ...]
    _head_start: tuple[int, ...]  # by side; empty if all start from nothing
    _deals: tuple[Cards, ...]
    moves: tuple[Move, ...]
    _dealt: int = field(compare=False, repr=False)
    _position: Position = field(compare=False, repr=False)
    _events: Events = field(compare=False, repr=False)
    _turns: tuple[Turn, ...] = field(compare=False, repr=False, default=())
    _seen: tuple[Events, ...] = field(compare=False, repr=False, default=())  # by seat
    _provenance: Provenance | None = field(compare=False, repr=False, default=None)
    _start: Position | None = field(compare=False, repr=False, default=None)  # if it was made up

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self._options)

    @property
    def deals(self) -> tuple[str, ...]:
        """The deals made or fixed so far."""
        return tuple(map(write_cards, self._deals))

    @property
    def to_move(self) -> int | None:
        return self._position.to_move

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def winner(self) -> int | None:
        return self._position.winner

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores

    def legal_moves(self) -> tuple[Move, ...]:
        return self._position.legal_moves()

    def play(self, move: Move | str) -> "Game":
        """The game after `move`. Raises IllegalMove with the reason."""
        replay = _GameBuilder(self)
        replay.play(move)
        return replay.game()

    def view(self, seat: int) -> View:
        seats = len(sides_of(self))
        if type(seat) is not int or not 0 <= seat < seats:
            raise ValueError(f"seat must be from 0 to {seats - 1}, not {excerpt(seat)}")
        return View(
            self.kind,
            seat,
            self._position.hand_of(seat),
            self._position.in_plain_sight(),
            self._seen[seat] if self._seen else (),
            self.legal_moves() if seat == self.to_move else (),
        )


class _GameBuilder:
    """A game being moved on in place, so that loading a long one takes linear time."""

    def __init__(self, game: Game) -> None:
        self.start = game
        self.rules = rules_of(game.kind)
        self.position, self.dealt = game._position, game._dealt
        self.deals = list(game._deals)
        self.moves, self.events = list(game.moves), list(game._events)
        self.turns = list(game._turns)

    def play(self, given: Move | str) -> None:
        move = move_in(self.start, given)
        if self.position.to_move is None:
            raise IllegalMove(OVER)
        legal = self.position.legal_moves()
        if move not in legal:
            raise self.position.why_not(move)
        self.turns.append(Turn(self.position.to_move, len(legal) > 1, len(self.events)))
        if isinstance(move, Deal):
            if self.dealt == len(self.deals):
                self.deals.append(_seeded_deal(self.start, self.deals))
            self.position, events = self.position.deal(self.deals[self.dealt])
            self.dealt += 1
        else:
            self.position, events = self.position.play(move)
        self.moves.append(move)
        self.events += events
        if self.position.to_move is None:
            self.events.append(GameOver(self.position.winner))

    def game(self) -> Game:
        new = self.events[len(self.start._events) :]
        seen = self.start._seen or ((),) * len(sides_of(self.start))
        return replace(
            self.start,
            _deals=tuple(self.deals),
            moves=tuple(self.moves),
            _dealt=self.dealt,
            _position=self.position,
            _events=tuple(self.events),
            _turns=tuple(self.turns),
            _seen=tuple(
                (*old, *[event.as_seen_by(seat) for event in new]) for seat, old in enumerate(seen)
            ),
        )


def new_game(
    kind: str,
    *,
    seed: int | None = None,
    options: Options | None = None,
    deals: Iterable[str] = (),
    scores: Sequence[int] | None = None,
) -> Game:
    """Start a game, from `scores` by side if they are given.

    `deals` fixes the first deals; the rest come from `seed`, which is random if None.
    """
    rules = rules_of(kind)
    if seed is None:
        seed = random_seed()
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise Refusal(BAD_SEED, most=MAX_SEED, seed=excerpt(seed))
    chosen = _read_options(rules, {} if options is None else options)
    head_start = () if scores is None else _read_scores(rules, chosen, scores)
    return _begun(kind, seed, chosen, head_start, _read_deals(rules, chosen, deals))


def another_game(
    like: Game, *, seed: int | None, options: Options | None = None, deals: Iterable[str] = ()
) -> Game:
    """A new game with the same head start and rules, but for any of `options`."""
    changed, scores = {**like.options, **(options or {})}, like._head_start or None
    return new_game(like.kind, seed=seed, options=changed, deals=deals, scores=scores)


def _begun(
    kind: str, seed: int, options: Options, head_start: tuple[int, ...], deals: tuple[Cards, ...]
) -> Game:
    position = rules_of(kind).start(options, Chance(seed, 0))
    if head_start:
        position = position.at_score(head_start)
    return Game(kind, seed, tuple(options.items()), head_start, deals, (), 0, position, ())


def random_seed() -> int:
    return int.from_bytes(os.urandom(8)) & MAX_SEED


def play_all(game: Game, moves: Iterable[Move | str]) -> Game:
    """Play a list of moves. A refusal says which one was illegal."""
    replay = _GameBuilder(game)
    for number, move in enumerate(moves, 1):
        try:
            replay.play(move)
        except IllegalMove as reason:
            quoted = excerpt(str(move))
            raise IllegalMove(BAD_MOVE, number=number, move=quoted, reason=reason) from None
    return replay.game()


def rewound(game: Game, moves: int) -> Game:
    """The game as it stood after so many moves. The same cards are still to come."""
    start = _begun(game.kind, game.seed, game.options, game._head_start, game._deals)
    start = starting_from(start, game._start) if game._start else start
    return play_all(with_provenance(start, game._provenance), game.moves[:moves])


def provenance_of(game: Game) -> Provenance | None:
    """None for a game that was dealt by Card Table."""
    return game._provenance


def with_provenance(game: Game, provenance: Provenance | None) -> Game:
    return replace(game, _provenance=provenance)


def supposing_scores(game: Game, scores: Sequence[int]) -> Game:
    """The same position at other scores. It is only for weighing, since no moves lead to it."""
    return replace(game, _position=game._position.at_score(tuple(scores)))


def head_start_of(game: Game) -> tuple[int, ...]:
    """The scores that it began from, by side. Empty if they were all nothing."""
    return game._head_start


def sides_of(game: Game) -> tuple[int, ...]:
    """The side that each seat plays for."""
    return rules_of(game.kind).sides(game.options)


def deck_for(kind: str, options: Options) -> Cards:
    return rules_of(kind).next_deal(options, ())[0]


def has_company(kind: str) -> bool:
    """Whether that game is for more than one."""
    return len(sides_of(new_game(kind))) > 1


def move_in(game: Game, move: Move | str) -> Move:
    """Read a move of this kind of game. Raises IllegalMove."""
    return move if isinstance(move, Move) else read_move(move, rules_of(game.kind).moves)


def onlooker_view(game: Game) -> View:
    """What someone with no seat has seen."""
    events = tuple([event.as_seen_by(ONLOOKER) for event in game._events])
    return View(game.kind, ONLOOKER, (), game._position.in_plain_sight(), events, ())


def turns_of(game: Game) -> tuple[Turn, ...]:
    """One for each move."""
    return game._turns


def is_between_deals(game: Game) -> bool:
    """So it is before the first, and after the last."""
    return game.legal_moves() in ((), (Deal(),))


def latest_events(game: Game) -> Events:
    """Those of the last move, hidden cards included."""
    return game._events[game._turns[-1].first_event :] if game.moves else ()


def position_of(game: Game) -> Position:
    """The whole position. Computer players and screens get a view instead."""
    return game._position


def table_of(game: Game, kind: type[Table]) -> Table:
    """What every seat knows, as the type that this kind of game gives it."""
    table = game._position.in_plain_sight()
    assert isinstance(table, kind)
    return table


def starting_from(start: Game, position: Position) -> Game:
    """For a game with no moves yet. It can be rewound, but a save would not hold the position."""
    return replace(start, _position=position, _start=position)


def events_of(game: Game) -> Events:
    """Every event so far, hidden cards included."""
    return game._events


def changed_options(game: Game) -> dict[str, OptionValue]:
    """Those that are not at their defaults."""
    values = rules_of(game.kind).options
    return {name: value for name, value in game._options if value != values[name][0]}


def is_fairly_dealt(game: Game) -> bool:
    """Whether every deal is the one that the seed gives."""
    deals = game._deals
    return all(deal == _seeded_deal(game, deals[:n]) for n, deal in enumerate(deals))


def _seeded_deal(game: Game, earlier: Sequence[Cards]) -> Cards:
    deck, size = rules_of(game.kind).next_deal(game.options, earlier)
    return Chance(game.seed, len(earlier) + 1).draw(deck, size)


def _read_options(rules: Ruleset, given: Options) -> Options:
    if not isinstance(given, Mapping):
        raise Refusal(BAD_OPTIONS)
    for name, value in given.items():
        if name not in rules.options:
            raise Refusal(UNKNOWN_OPTION, name=excerpt(name))
        values = rules.options[name]
        # By type too, or True would pass for 1.
        if not any(type(value) is type(each) and value == each for each in values):
            listed = ", ".join(map(repr, values))
            raise Refusal(BAD_OPTION, name=name, values=listed, value=excerpt(value))
    options = {name: given.get(name, values[0]) for name, values in rules.options.items()}
    for one, other in rules.conflicts(options):
        value, other_value = repr(options[one]), repr(options[other])
        raise Refusal(CONFLICT, one=one, value=value, other=other, other_value=other_value)
    return options


def _read_scores(rules: Ruleset, options: Options, given: Sequence[int]) -> tuple[int, ...]:
    sides, most = len(set(rules.sides(options))), rules.greatest_head_start(options)
    is_a_list = isinstance(given, Sequence) and len(given) == sides
    if not is_a_list or not all(type(each) is int and 0 <= each <= most for each in given):
        raise Refusal(BAD_SCORES, most=most, sides=sides, scores=excerpt(given))
    return tuple(given) if any(given) else ()


def _read_deals(rules: Ruleset, options: Options, given: Iterable[str]) -> tuple[Cards, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise Refusal(BAD_DEALS)
    deals: list[Cards] = []
    for number, text in enumerate(given, 1):
        try:
            deals.append(_read_deal(text, *rules.next_deal(options, deals)))
        except Refusal as reason:
            raise Refusal(BAD_DEAL, number=number, reason=reason) from None
    return tuple(deals)


def _read_deal(text: str, deck: Cards, size: int) -> Cards:
    if not size:
        raise Refusal(EXTRA_DEAL)
    cards = read_cards(text)
    if len(cards) != size:
        raise Refusal(DEAL_SIZE, size=size, found=len(cards))
    for card in cards:
        if card not in deck:
            raise Refusal(NOT_IN_DECK, card=card)
    return cards
