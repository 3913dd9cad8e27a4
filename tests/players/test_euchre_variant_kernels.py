"""The kernels for Euchre's variants, held to the real rules and to the club player."""

from collections import Counter
from itertools import pairwise

import pytest

from cardtable import computer_player
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.variant_encoding import (
    STRAINS,
    VariantKnowledge,
    bits,
    new_hand,
    rules_of_thumb,
    variant_codes,
)
from cardtable.players.euchre.variant_playouts import gains_of
from cardtable.players.kernels.constants import euchre_variant as codes
from cardtable.players.kernels.constants.euchre import OVER
from cardtable.players.kernels.euchre_variant_cards import with_bowers
from cardtable.players.kernels.euchre_variant_worlds import VariantWorlds
from cardtable.rules.cards import read_cards
from cardtable.rules.euchre.moves import Alone, Call, Order, Pass, Redeal, Under
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.game import position_of
from tests.players.deals import SOUTH, WEST, after, dealt, passes, random_hand


def ranked(cards, table):
    return with_bowers(bits(cards), STRAINS.index(table.trump))


def worlds_of(view, seed):
    worlds = VariantWorlds(VariantKnowledge(view), seed, rules_of_thumb(view.table))
    worlds.expect(10)
    return worlds


def test_the_kernel_plays_by_the_rules_of_any_house():
    phases, outcomes = set(), set()
    for seed in range(400):
        games = random_hand(seed)
        first = position_of(games[0])
        blind_call = games[1].moves[-1].suit if first.table.is_blind_call else None
        hand = new_hand(first.table._replace(trump=blind_call))
        hand.stack(bits(first.kitty[:3]), 0)
        for seat, cards in enumerate(first.hands):
            hand.give(seat, bits(cards))
        for game, later in pairwise(games):
            position, legal, move = position_of(game), game.legal_moves(), later.moves[-1]
            table = position.table
            phases.add(table.phase)
            assert hand.turn == table.turn and hand.phase != OVER
            if table.phase is EuchrePhase.ALONE:
                assert hand.must_go_alone() == (legal == (Alone(),))
            elif table.trump is None and not table.is_blind_call:
                suits = {m.suit for m in legal if isinstance(m, Call)} | (
                    {table.turned.suit} if Order() in legal else set()
                )
                assert {suit for n, suit in enumerate(STRAINS) if hand.may_make(n)} == suits
                assert hand.must_call() == (Pass() not in legal)
                assert hand.may_redeal() == (Redeal() in legal)
                assert hand.may_go_under() == any(isinstance(m, Under) for m in legal)
            elif table.trump and table.phase is not EuchrePhase.DEFEND:
                assert hand.cards_open() == sum(1 << variant_codes(table, m)[0] for m in legal)
            if table.phase is EuchrePhase.PLAY:
                memory = CardMemory(game.view(table.turn))
                for seat in memory.others:
                    assert hand.might_hold(seat) == ranked(memory.might_hold(seat), table)
                    assert set(position.hands[seat]) <= set(memory.might_hold(seat))
            # With partners, the kernel takes a bid along with the "alone" or "together" after it.
            if len(moves := variant_codes(table, move)) == 1:
                hand.play(moves[0])
        gains = tuple(now - then for now, then in zip(later.scores, game.scores, strict=True))
        assert hand.is_settled() and gains_of(table.house, hand.ending()) == gains
        assert (hand.ending() == codes.THROWN_IN) == (move == Redeal())
        outcomes.add(hand.ending() % codes.OUTCOMES)
    assert phases == set(EuchrePhase) - {EuchrePhase.DEAL, EuchrePhase.OVER}
    assert len(outcomes) == codes.OUTCOMES


def agreement():
    """By verb: whether each choice of the kernel's was the club player's."""
    club, agreed = computer_player("euchre", "club"), Counter()
    for seed in range(300):
        for game in random_hand(seed, club)[:-1]:
            view = game.view(game.to_move)
            if len(view.legal_moves()) > 1 and not view.table.is_blind_call:
                move, ours = (
                    club.choose(view),
                    rules_of_thumb(view.table).choose(VariantKnowledge(view).now),
                )
                if isinstance(move, Under):
                    agreed["under", ours >= codes.GO_UNDER] += 1
                else:
                    agreed[move.verb, ours in variant_codes(view.table, move)] += 1
    return agreed


def test_the_rules_of_thumb_are_the_club_players():
    """If this fails after a change to the club player, make the same change in the kernel."""
    agreed = agreement()
    verbs = ("pass", "order", "call", "under", "together", "alone", "discard", "give", "play")
    assert [verb for verb in verbs if agreed[verb, True] <= 9 * agreed[verb, False]] == []


def test_every_world_fits_what_the_seat_has_seen():
    for seed in range(150):
        for game in random_hand(seed)[:-1]:
            view, real = game.view(game.to_move), position_of(game)
            table, worlds = view.table, worlds_of(view, seed)
            assert worlds.deal() > 0
            hand = worlds.hand
            held = hand.held[: table.house.players]
            sizes = [len(cards) for cards in real.hands]
            sizes[table.dealer] += table.phase is EuchrePhase.DISCARD
            assert [cards.bit_count() for cards in held] == sizes
            piles = [*held, hand.gone, hand.stock]
            assert sum(piles).bit_count() == sum(cards.bit_count() for cards in piles)
            assert hand.turn == view.seat
            if table.phase is EuchrePhase.PLAY:
                memory = CardMemory(view)
                assert held[view.seat] == ranked(view.hand, table)
                for seat in memory.others:
                    assert not held[seat] & ~ranked(memory.might_hold(seat), table)
            elif table.trump is None and view.hand:
                assert held[view.seat] == bits(view.hand)


def share_holding(game, seat, card, number=2000):
    view, weights = game.view(game.to_move), Counter()
    worlds, cards = worlds_of(view, 1), read_cards(card)
    wanted = ranked(cards, view.table) if view.table.trump else bits(cards)
    for _ in range(number):
        weight = worlds.deal()
        weights[bool(worlds.hand.held[seat] & wanted)] += weight
    return weights[True] / weights.total()


def test_hands_that_have_said_nothing_are_dealt_evenly():
    game = dealt("9H", "9C TC 9S TS QD", players=3, dealer=2, pack=32)
    assert share_holding(game, WEST, "JH") == pytest.approx(5 / 26, abs=0.03)


def test_the_bidding_shows_in_the_worlds():
    game = dealt("9H", "9C TC 9S TS QD", "JH JD AH KH AS", players=3, dealer=2)
    ordered = after(game, "pass, order")
    assert share_holding(ordered, WEST, "JH") > 0.6 > 5 / 18
    assert share_holding(after(game, passes(3)), 2, "JH") < 0.2


def test_the_turned_card_is_surely_kept_only_if_the_house_says_so():
    def share(**options):
        game = dealt("9H", "9C TC 9S TS QD", "JH JD AH KH QH", players=2, dealer=WEST, **options)
        return share_holding(after(game, "pass, order, discard QH"), WEST, "9H")

    assert share() == 1 > share(discard_turned=True) > 0.8


def test_a_loner_is_likely_to_have_been_given_the_turned_bower():
    game = dealt("JH", "9C TC 9S TS QD", "JD AH KH AS 9D", east="QC KC", partners_best=True)
    game = after(game, "pass, order, alone, discard QC, discard 9D, give JH")
    assert game.to_move == SOUTH and 1 > share_holding(game, WEST, "JH") > 0.7
