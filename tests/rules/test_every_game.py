"""What every kind of game must do. A new kind is picked up from the register."""

import pickle
from functools import lru_cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import IllegalMove, load, new_game, save
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.cribbage.pegging import Go, LastCard
from cardtable.rules.events import CardMoved, GameOver, PointsScored
from cardtable.rules.game import (
    another_game,
    events_of,
    play_all,
    position_of,
    rewound,
    sides_of,
    turns_of,
)
from cardtable.rules.ruleset import KINDS, rules_of
from tests.games import usual_seats
from tools.stress.mixes import random_options

every_kind = pytest.mark.parametrize("kind", KINDS)


def seeds(number):
    return pytest.mark.parametrize("seed", range(number))


@lru_cache(maxsize=4)
def random_play(kind, seed):
    """Each stage of a game with random options and moves."""
    chance = Random(seed)
    options = random_options(kind, chance)
    rules = rules_of(kind)
    most = rules.greatest_head_start(options) // 2 if seed % 3 == 2 else 0
    scores = [chance.randint(0, most) for _ in set(rules.sides(options))]
    stages = [new_game(kind, seed=seed, options=options, scores=scores)]
    while not stages[-1].is_over:
        assert len(stages) < 5000, "the game does not end"
        stages.append(stages[-1].play(chance.choice(stages[-1].legal_moves())))
    return tuple(stages)


@every_kind
@seeds(60)
def test_random_play_ends_and_its_events_add_up(kind, seed):
    start, *_, end = random_play(kind, seed)
    assert (end.to_move, end.legal_moves()) == (None, ())
    events = events_of(end)
    assert events[-1] == GameOver(end.winner)
    scored = [event for event in events if isinstance(event, PointsScored)]
    assert end.scores == tuple(
        first + sum(e.points for e in scored if e.side == side)
        for side, first in enumerate(start.scores)
    )
    assert all(str(event).endswith(".") for event in events)


@every_kind
@seeds(8)
def test_only_legal_moves_are_taken(kind, seed):
    stages = random_play(kind, seed)
    every_move = {move for game in stages for move in game.legal_moves()}
    for game in stages:
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert game.play(str(move).lower()) == game.play(move) != game
        for move in every_move - set(legal):
            with pytest.raises(IllegalMove) as refusal:
                game.play(move)
            assert str(refusal.value).endswith(".")


@every_kind
@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(data=st.data())
def test_nonsense_is_refused_cleanly(kind, data):
    game = data.draw(st.sampled_from(random_play(kind, 0)[:12]))
    verb = data.draw(st.sampled_from(["", *(move.verb for move in rules_of(kind).moves)]))
    text = verb + data.draw(st.text() | st.text(" 0159AJKCHS♥-", max_size=6))
    try:
        assert game.play(text).moves[-1] in game.legal_moves()
    except IllegalMove as refusal:
        assert str(refusal)


@every_kind
@seeds(4)
def test_saves_round_trip_at_every_move(kind, seed, tmp_path):
    stages = random_play(kind, seed)
    for game, after in zip(stages, [*stages[1:], None], strict=True):
        save(game, tmp_path / "game.cardtable")
        restored = load(tmp_path / "game.cardtable")
        assert restored == game
        assert hash(restored) == hash(game)
        assert restored.view(0) == game.view(0)
        assert (position_of(restored), events_of(restored)) == (position_of(game), events_of(game))
        assert after is None or restored.play(after.moves[-1]) == after


def redealt(game, seat, chance, view=None):
    """The same game from another seed, with cards that `seat` has not seen swapped about."""
    *earlier, deal = map(read_cards, game.deals)
    moved = [event for event in (view or game.view(seat)).events if isinstance(event, CardMoved)]
    last_deal = max(n for n, move in enumerate(game.moves) if move.verb == "deal")
    before = events_of(game)[: turns_of(game)[last_deal].first_event]
    already = sum(isinstance(event, CardMoved) for event in before)
    seen = {event.card for event in moved[already:]}
    deck, _ = rules_of(game.kind).next_deal(game.options, earlier)
    hidden = [card for card in deck if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    deals = [*game.deals[:-1], write_cards(swap.get(card, card) for card in deal)]
    names = {str(old): str(new) for old, new in swap.items()}
    moves = [
        " ".join(names.get(word, word) for word in str(move).split())
        for move in game.moves[last_deal:]
    ]
    options = game.options
    if "first_dealer" in options and options["first_dealer"] is None:
        other_seed = game.seed  # the seed chose the dealer, which everyone saw
    else:
        other_seed = game.seed + 1
    start = another_game(game, seed=other_seed, deals=deals)
    return play_all(start, [*game.moves[:last_deal], *moves])


def goes(game):
    """Each time that a seat had to own that none of its hidden cards would fit."""
    return [(n, e) for n, e in enumerate(events_of(game)) if isinstance(e, Go | LastCard)]


@every_kind
@seeds(8)
def test_views_leak_nothing(kind, seed):
    chance, compared, told_apart = Random(seed), 0, 0
    stages = random_play(kind, seed)[1:]
    for game in chance.sample(stages, min(60, len(stages))):
        for seat in range(len(sides_of(game))):
            try:
                twin = redealt(game, seat, chance)
            except IllegalMove:
                continue  # the other seats' moves rule that deal out
            if goes(twin) != goes(game):
                told_apart += 1
                continue
            assert twin.view(seat) == game.view(seat)
            compared += twin.deals != game.deals
    assert compared >= 10
    assert told_apart <= compared / 4, "the goes excuse too many differences"


@every_kind
def test_a_view_holds_no_seed_and_no_game(kind):
    game = new_game(kind, seed=0x1234567890AB).play("deal")
    stored = pickle.dumps(game.view(0))
    assert (0x1234567890AB).to_bytes(6, "little") in pickle.dumps(game)
    assert (0x1234567890AB).to_bytes(6, "little") not in stored
    assert b"Game" not in stored
    with pytest.raises(ValueError, match="seat"):
        game.view(usual_seats(kind))


@every_kind
def test_a_game_cannot_be_changed(kind):
    game = new_game(kind, seed=1)
    game.play("deal")
    game.options["anything"] = True
    with pytest.raises(AttributeError):
        game.seed = 2
    assert game == new_game(kind, seed=1)


@every_kind
def test_a_head_start_is_part_of_the_game(kind):
    plain = new_game(kind, seed=1)
    most = rules_of(kind).greatest_head_start(plain.options)
    scores = (most, *[most // 2] * (len(plain.scores) - 1))
    game = new_game(kind, seed=1, scores=list(scores))
    assert (game.scores, rewound(game.play("deal"), 0).scores) == (scores, scores)
    assert game != plain == new_game(kind, seed=1, scores=(0,) * len(scores))
    assert game.play("deal").deals == plain.play("deal").deals


@pytest.mark.parametrize(
    "scores", [(10, 0), (-1, 0), (1,), (1, 2, 3), (1.0, 2), (True, 0), "12", 5]
)
def test_a_bad_head_start_is_refused(scores):
    with pytest.raises(ValueError, match="scores must be one whole number from 0 to 9"):
        new_game("euchre", scores=scores)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *(("cribbage", {"five_card": True, "players": players}) for players in (3, 4)),
        ("cribbage", {"first_dealer": 3, "players": 3}),
        ("euchre", {"first_dealer": 2, "players": 2}),
        ("euchre", {"no_trump": True, "benny": True}),
        *(
            ("euchre", {name: value, "players": players})
            for players in (2, 3)
            for name, value in {
                "canadian_loner": True,
                "defend_alone": True,
                "super_euchre": True,
                "partners_best": True,
                "loner_lead": "loner",
                "hands": 8,
            }.items()
        ),
    ],
)
def test_a_forbidden_mix_is_refused_by_name(kind, options):
    with pytest.raises(ValueError, match="{} .* combined with {} ".format(*options)):
        new_game(kind, options=options)
