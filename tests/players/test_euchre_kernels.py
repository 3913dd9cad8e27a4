"""The Euchre kernels, held to the real rules."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from cardtable.players.euchre.encoding import NUMBERS, SeatKnowledge, bits, move_codes
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.networks import CLUB_TABLE, new_policy
from cardtable.players.kernels.constants import euchre as codes
from cardtable.players.kernels.euchre_cards import ranked
from cardtable.players.kernels.euchre_hand import HandState
from cardtable.players.kernels.euchre_network import Network
from cardtable.players.kernels.euchre_worlds import WorldSampler
from cardtable.rules.cards import JOKER, SUITS, read_cards
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.euchre.trumps import power, suit_of
from cardtable.rules.game import position_of
from tests.players.deals import EAST, NORTH, SOUTH, WEST, after, dealt, passes, random_hand
from tools.euchre import benchmark_solver
from tools.euchre.solver import OpenHandSolver


def face_up(game):
    """The kernel's hand with every card in it."""
    table, cards = position_of(game).table, read_cards(game.deals[-1])
    knowledge, hand = SeatKnowledge(game.view(table.dealer)), HandState()
    hand.copy(knowledge.start)
    for seat in range(4):
        hand.give(seat, bits(cards[5 * seat : 5 * seat + 5]))
    for move in knowledge.history:
        hand.play(move)
    return hand


def exhaustive_points(game):
    """Every legal card is tried, by the rules' own ranking."""
    table, hands = position_of(game).table, position_of(game).hands
    trump, makers = table.trump, table.side_of(table.maker)

    # Numbers are much quicker to compare and hash than cards.
    suits = {n: suit_of(card, trump) for card, n in NUMBERS.items()}
    powers = {(n, led): power(card, trump, led) for card, n in NUMBERS.items() for led in SUITS}
    hands = tuple(tuple(map(NUMBERS.get, hand)) for hand in hands)
    after, players = [table.next_in_hand(seat) for seat in range(4)], 4 - len(table.loners)
    is_a_maker = [table.side_of(seat) == makers for seat in range(4)]

    @cache
    def tricks(hands, seat, trick):
        led = suits[trick[0][1]] if trick else None
        if len(trick) == players:
            winner, _ = max(trick, key=lambda played: powers[played[1], led])
            return is_a_maker[winner] + (tricks(hands, winner, ()) if hands[winner] else 0)
        return (max if is_a_maker[seat] else min)(
            tricks(
                (*hands[:seat], tuple(c for c in hands[seat] if c != card), *hands[seat + 1 :]),
                after[seat],
                (*trick, (seat, card)),
            )
            for card in [c for c in hands[seat] if suits[c] is led] or hands[seat]
        )

    trick = tuple((seat, NUMBERS[card]) for seat, card in zip(*table.trick, strict=True))
    taken = table.tricks_of_side(makers) + tricks(hands, table.turn, trick)
    if taken >= 3:
        return 1 if taken < 5 else 4 if table.loners else 2
    return -4 if len(table.loners) == 2 or (table.house.super_euchre and not taken) else -2


def test_the_kernel_plays_by_the_rules_of_any_house():
    phases = set()
    for seed in range(150):
        *games, end = random_hand(seed, standard=True)
        for game in games:
            table, hand = position_of(game).table, face_up(game)
            phases.add(table.phase)
            if table.is_blind_call:
                continue
            legal = {code for move in game.legal_moves() for code in move_codes(table, move)}
            listed = set(hand.choices())
            assert hand.turn == table.turn
            if table.phase is EuchrePhase.PLAY:
                assert listed == {hand.stand_in(card) for card in legal} <= legal
            elif table.phase is EuchrePhase.ALONE:
                assert {code for code in listed if code // 2 == min(legal) // 2} == legal
            else:
                assert {code // 2 for code in listed} == {code // 2 for code in legal}
                assert listed == legal or table.house.canadian_loner
        hand.play(move_codes(table, end.moves[-1])[0])
        result = codes.DRAWN + end.scores[0] - end.scores[1]
        assert hand.result(0) == (codes.REDEALT if str(end.moves[-1]) == "redeal" else result)
    assert {phase.name for phase in phases} == {
        "ORDER",
        "CALL",
        "ALONE",
        "DISCARD",
        "DEFEND",
        "PLAY",
    }


@pytest.mark.parametrize(
    ("hand", "option", "allowed"),
    [
        ("9C TC 9S TS 9D", "farmers_hand", True),
        ("9C TC 9S TS AD", "farmers_hand", False),
        ("9C TC 9S TS AD", "ace_no_face", True),
        ("9C TC 9S TS JK", "ace_no_face", False),
        ("9C TC 9S AS AD", "ace_no_face", False),
    ],
)
def test_the_kernel_knows_a_redeal(hand, option, allowed):
    game = dealt("KH", hand, benny=True, **{option: True})
    assert (codes.REDEAL in face_up(game).choices()) is allowed


def test_the_solver_agrees_with_an_exhaustive_search():
    solver, met = OpenHandSolver(), set()
    for seed in range(80):
        games = [
            g
            for g in random_hand(seed, standard=True)
            if position_of(g).table.phase is EuchrePhase.PLAY
        ]
        if not games:
            continue
        # Four full hands are slow to exhaust; the benchmark's alpha-beta checks those.
        loners = len(position_of(games[0]).table.loners)
        first = 0 if loners else 4
        for game in games[first + seed % 3 :: 3]:
            points = exhaustive_points(game)
            assert solver.points(face_up(game)) == points
            met |= {(loners, points), any(JOKER in hand for hand in position_of(game).hands)}
    assert met >= {True, (0, -4), (0, -2), (0, 1), (0, 2), (1, -2), (1, 1), (1, 4), (2, -4), (2, 1)}


def test_the_benchmark_checks_full_deals_against_its_baseline(capsys):
    benchmark_solver.main(["--deals", "40", "--plain", "40"])
    assert "with the same scores" in capsys.readouterr().out


def test_the_kernels_refuse_what_they_cannot_use():
    with pytest.raises(ValueError, match="weights must be"):
        Network(96, 32, bytearray(8))
    with pytest.raises(ValueError, match="layers cannot have 96 and 33"):
        Network(96, 33, bytearray(8))
    with pytest.raises(ValueError, match="reached the play"):
        OpenHandSolver().points(face_up(dealt("9H")))


def test_every_world_fits_what_the_seat_has_seen():
    for seed in range(40):
        for game in random_hand(seed, standard=True)[:-1]:
            view, real = game.view(game.to_move), face_up(game)
            worlds = WorldSampler(SeatKnowledge(view), seed, new_policy())
            worlds.expect(0.2, 0.05, 0.05, 2)
            assert worlds.deal() > 0
            hand = worlds.hand
            assert [cards.bit_count() for cards in hand.dealt] == [5] * 4
            assert (sum(hand.dealt) + (1 << hand.turned)).bit_count() == 21
            assert not view.hand or hand.dealt[view.seat] == real.dealt[view.seat]
            assert (hand.turn, hand.played, hand.won) == (real.turn, real.played, real.won)
            if hand.phase == codes.PLAY:
                assert [c.bit_count() for c in hand.held] == [c.bit_count() for c in real.held]
                memory = CardMemory(view)
                for seat in memory.others:
                    allowed = ranked(bits(memory.might_hold(seat)), hand.suit)
                    assert not hand.held[seat] & ~allowed


def share_holding(worlds, seat, card, number):
    weights = Counter()
    for _ in range(number):
        weight = worlds.deal()
        weights[worlds.hand.dealt[seat] >> NUMBERS[card] & 1] += weight
    return weights[1] / weights.total()


def test_unread_worlds_are_dealt_evenly_around_the_voids():
    game = dealt("9C", "AS JH JD AD KC", "9D TD QD 9H TH", "9S QH KH TC JC", "KD AH AC QS KS")
    game = after(game, passes(4) + "call H, together, AS 9D 9S QS, JH 9H QH AH, AD TD TC KD")
    view = game.view(SOUTH)
    memory, counted = CardMemory(view), Counter()
    for west in combinations(memory.might_hold(WEST), 2):
        for north in combinations(set(memory.might_hold(NORTH)) - set(west), 2):
            for east in combinations(set(memory.might_hold(EAST)) - {*west, *north}, 2):
                counted.update(["deals", *((WEST, c) for c in west), *((EAST, c) for c in east)])
    worlds = WorldSampler(SeatKnowledge(view), 1)
    for seat in (WEST, EAST):
        for card in read_cards("QD KS AC"):
            exact = counted[seat, card] / counted["deals"]
            assert share_holding(worlds, seat, card, 4000) == pytest.approx(exact, abs=0.03)


def test_a_bid_shows_in_the_worlds():
    (right,) = read_cards("JH")

    def share(moves):
        game = after(dealt("9H", "9C TC 9S TS QD", "JH JD AH KH AS"), moves)
        worlds = WorldSampler(SeatKnowledge(game.view(game.to_move)), 1, new_policy())
        worlds.expect(0.2, 0.05, 0.02, 40)
        return share_holding(worlds, WEST, right, 500)

    assert share("pass, order, alone") > 0.5 > 5 / 18 > share("pass, pass")


def test_a_lead_shows_who_plays_as_a_club_player_does():
    def share(lead):
        game = dealt("9H", "9C TC KC", "TH 9S TS AD 9D", "JH JD AH KH QH", dealer=SOUTH)
        game = after(game, "pass, order, together, discard 9C, " + lead)
        worlds = WorldSampler(SeatKnowledge(game.view(game.to_move)), 1, new_policy())
        worlds.allow_club(new_policy(CLUB_TABLE), [0, 0.5, 0, 1], 1)
        worlds.expect(0.08, 0.035, 0.001, 40)
        weights = Counter()
        for _ in range(1000):
            weight = worlds.deal()
            assert worlds.club_seats & ~(1 << WEST) == 1 << EAST
            weights[worlds.club_seats >> WEST & 1] += weight
        return weights[1] / weights.total()

    # The club player leads its aces, and never a trump to the opponents' call.
    assert share("AD") > 0.5 > 0.2 > share("TH")
