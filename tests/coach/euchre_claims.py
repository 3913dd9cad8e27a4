"""What each Euchre reason claims, checked by other means than those that chose it.

A claim that something is sure is held against the real hands. A claim that something may happen is
held against the cards that the seat has not seen. Each check takes a `Sight` and the details.
"""

from random import Random

from cardtable.rules.cards import Rank
from cardtable.rules.euchre.public import Trick
from cardtable.rules.moves import cards_of


def left_of(p):
    (left,) = (c for c in p.trumps if c.rank is Rank.JACK and c.suit is not p.trump)
    return left


def ruffs(p, card):
    return p.is_trump(card) and not p.held(p.table.led) and p.takes(card)


def only_better_wins(p, d):
    return p.takes(d.better) and not p.takes(d.worse) and p.is_top(d.top)


def only_worse_wins(p, d):
    return p.takes(d.worse) and not p.takes(d.better) and p.is_top(d.top)


def against_a_foe(p, d):
    return only_better_wins(p, d) and p.winner in p.foes


def both_win(p, d):
    return p.takes(d.better) and p.takes(d.worse) and p.is_top(d.top)


def trump_over_side(p, d):
    return p.is_trump(d.better) and not p.is_trump(d.worse)


def side_over_trump(p, d):
    return p.is_trump(d.worse) and not p.is_trump(d.better)


def faces_a_loner(p):
    is_ours = p.table.led and p.winner == p.ally and not any(s in p.foes for s in p.later)
    return p.defending and p.table.loners and not p.lost and not is_ours


def needs_all(p, d):
    return {
        "You need every trick": not p.defending and p.theirs == 2 and p.ours < 3,
        "You are playing for all five tricks": not p.defending and p.ours >= 3 and not p.theirs,
        "A euchre needs every trick that is left": p.defending and p.theirs == 2 and p.ours < 3,
    }[str(d.need)]


def ally_may_have_trumps(p):
    """An ally who could have trumped an opponent's trick after this seat, and did not, has none."""
    for seats, cards in p.table.tricks:
        for place in range(2, len(seats)):
            winner = Trick(seats[:place], cards[:place]).winner(p.trump)
            is_thrown = seats[place] == p.ally and p.suit(cards[place]) is not p.suit(cards[0])
            is_lost = winner in p.foes and p.seat in seats[:place]
            if is_thrown and is_lost and not any(map(p.is_trump, cards[: place + 1])):
                return False
    return p.out(p.trump, [p.ally])


def all_follow(p, card):
    """The share of deals of the unseen cards in which every opponent holds this card's suit."""
    unseen, size = sorted(set().union(*map(p.possible, p.others))), len(p.hand)
    chance, deals, found = Random(0), 200, 0
    for _ in range(deals):
        chance.shuffle(unseen)
        hands = (unseen[n * size : (n + 1) * size] for n in range(len(p.foes)))
        found += all(p.suit(card) in map(p.suit, hand) for hand in hands)
    return found / deals


def are_twins(p, card, twin):
    rivals = p.held(p.suit(card), p.others)
    is_pair = twin != card and twin in p.held(p.suit(card))
    return is_pair and all(p.outranks(c, twin) == p.outranks(c, card) for c in rivals)


def more_out(p, card, other):
    return len(p.out(p.suit(card))) > len(p.out(p.suit(other)))


def guards(p, guard, card):
    pair = sorted(p.held(p.suit(card)), key=p.rank)
    return pair == [guard, card] and p.above(card) == 1


def two_voids(p, d):
    return p.held(d.suit) == [d.better] and p.is_single(d.worse) and p.trumps


KEEPING = {
    "KEEP_THE_GUARD": lambda p, d: (
        guards(p, d.worse, left_of(p))
        and d.better != left_of(p)
        and (p.table.led or d.worse.rank is not Rank.ACE)
    ),
    "KEEP_IT_COMPANY": lambda p, d: (
        sorted(p.held(p.suit(d.worse)), key=p.rank) == [d.worse, d.guarded] and p.above(d.guarded)
    ),
    "STRANDED": lambda p, d: (
        len(p.hand) == 2 and p.suit(d.better) is d.suit and not p.held(d.suit, p.late_winners())
    ),
    "SAVE_THE_LEFT": lambda p, d: (
        d.worse == left_of(p)
        and len(p.trumps) == 2
        and p.outranks(d.top, d.worse)
        and p.winner in p.foes
    ),
    "KEEP_THE_TRUMP": side_over_trump,
    "DISCARD_NO_TRUMP": side_over_trump,
    "KEEP_A_STOPPER": lambda p, d: (
        faces_a_loner(p) and p.is_high(d.worse) and p.suit(d.worse) is d.suit and p.out(d.suit)
    ),
    "KEEP_THE_WINNER": lambda p, d: (
        p.is_high(d.worse)
        and p.above(d.better)
        and (p.out(p.suit(d.worse)) or not p.held(p.trump, p.foes))
    ),
    "KEEP_THE_ACE": lambda p, d: (
        d.worse.rank is Rank.ACE
        and p.is_high(d.worse)
        and p.above(d.better)
        and (p.out(p.suit(d.worse)) or not p.held(p.trump, p.foes))
    ),
    "A_VOID": lambda p, d: (
        (d.card,) == d.high.move.cards and p.held(d.suit) == [d.card] and p.trumps
    ),
    "NO_VOID": lambda p, d: (
        (d.card,) == d.high.move.cards
        and p.trumps
        and all(p.is_trump(c) or c.rank is Rank.ACE for c in (d.card, *p.hand) if p.is_single(c))
    ),
    "THROW_LOW": lambda p, d: p.outranks(d.worse, d.better),
    "TOP_TRUMP_NOW": lambda p, d: p.is_trump(d.worse) and p.is_high(d.worse),
    "LOWER_STILL": lambda p, d: p.outranks(d.worse, d.better) and p.above(d.worse) > 1,
    "BETTER_VOID": lambda p, d: two_voids(p, d) and more_out(p, d.better, d.worse),
    "EITHER_VOID": two_voids,
    "MAKE_A_VOID": lambda p, d: (
        p.held(d.suit) == [d.better] and p.trumps and not p.is_single(d.worse)
    ),
    "KEEP_IT_GUARDED": lambda p, d: guards(p, d.worse, d.guarded),
    "COVER_BOTH": lambda p, d: (
        p.held(d.suit) == [d.worse] and d.cover in p.hand and p.outranks(d.cover, d.better)
    ),
    "YOURS_TO_GUARD": lambda p, d: (
        p.suit(d.worse) is d.suit
        and any(
            (seat, p.suit(card)) == (p.ally, d.suit) and p.suit(trick.cards[0]) is not d.suit
            for trick in (*p.table.tricks, p.table.trick)
            for seat, card in zip(*trick, strict=True)
        )
    ),
    "MAY_COME_AGAIN": lambda p, d: (
        p.defending
        and p.is_high(d.worse)
        and p.suit(d.worse) is d.suit
        and p.out(d.suit, [p.table.maker])
        and (p.table.maker, d.suit) in {(t.seats[0], p.suit(t.cards[0])) for t in p.table.tricks}
    ),
    "NEVER_LED": lambda p, d: (
        p.suit(d.better) is d.suit
        and not p.held(d.suit, p.foes)
        and len(p.out(p.suit(d.worse))) > p.above(d.worse)
    ),
    "BETTER_CHANCE": lambda p, d: p.above(d.worse) < p.above(d.better),
    "LIVELIER_SUIT": lambda p, d: p.suit(d.worse) is d.suit and more_out(p, d.worse, d.better),
    "KEEP_THE_PAIR": lambda p, d: {d.cover, d.worse} <= {*p.held(d.suit)} and p.is_high(d.cover),
}
FOLLOWING = {
    "ALREADY_OURS": lambda p, d: only_worse_wins(p, d) and p.winner == p.ally and p.is_sure(d.top),
    "TRUST": lambda p, d: only_worse_wins(p, d) and p.winner == p.ally,
    "PROTECT": lambda p, d: (
        only_better_wins(p, d) and p.winner == p.ally and p.threats(d.better) < p.threats(d.top)
    ),
    "TOO_LOW_TO_TRUST": lambda p, d: (
        only_better_wins(p, d) and p.winner == p.ally and ruffs(p, d.better) and p.above(d.top) > 1
    ),
    "MAKE_IT_SURE": lambda p, d: p.winner == p.ally and p.threats(d.top) and p.wins(d.better),
    "TAKE_THE_LEAD": lambda p, d: only_better_wins(p, d) and p.winner == p.ally,
    "STOP_THE_LONER": lambda p, d: against_a_foe(p, d) and faces_a_loner(p) and p.wins(d.better),
    "THIRD_TRICK": lambda p, d: against_a_foe(p, d) and p.ours == 2 and p.wins(d.better),
    "LAST_CHANCE": lambda p, d: against_a_foe(p, d) and p.theirs == 2,
    "SURE_RUFF": lambda p, d: (
        against_a_foe(p, d) and ruffs(p, d.better) and p.wins(d.better) and d.suit is p.table.led
    ),
    "RUFF": lambda p, d: against_a_foe(p, d) and ruffs(p, d.better) and d.suit is p.table.led,
    "OVERTRUMP": lambda p, d: against_a_foe(p, d) and ruffs(p, d.better) and p.is_trump(d.top),
    "SURE_TRICK": lambda p, d: against_a_foe(p, d) and p.wins(d.better),
    "COVER": against_a_foe,
    "GO_UP": lambda p, d: (
        against_a_foe(p, d)
        and not p.is_trump(d.better)
        and not any(p.outranks(c, d.better) for s in p.later if s in p.foes for c in p.hands[s])
    ),
    "GIVE_WAY": lambda p, d: (
        p.euchre_loses
        and (
            only_worse_wins(p, d)
            if p.table.led
            else p.threats(d.better) or not p.is_trump(d.better)
        )
    ),
    "SECOND_HAND_LOW": lambda p, d: (
        only_worse_wins(p, d)
        and len(p.table.trick.cards) == 1
        and d.better.rank is not Rank.ACE
        and any(map(p.takes, p.possible(p.ally)))
    ),
    "MAY_BE_BEATEN": lambda p, d: only_worse_wins(p, d) and p.threats(d.worse),
    "OVERTRUMPED": lambda p, d: (
        ruffs(p, d.worse)
        and p.threats(d.worse)
        and p.shows_out([s for s in p.later if s in p.foes], d.suit)
    ),
    "HOLD_UP": lambda p, d: only_worse_wins(p, d) and p.wins(d.worse),
    "LEAD_TO_ME": lambda p, d: (
        only_worse_wins(p, d)
        and p.winner in p.foes
        and not p.later
        and {*p.hand} - {*p.trumps} == {d.better}
    ),
    "ANY_TIME": lambda p, d: (
        only_worse_wins(p, d) and p.is_trump(d.worse) and p.is_high(d.worse) and p.out(p.trump)
    ),
    "ENOUGH": lambda p, d: p.wins(d.better) and p.outranks(d.worse, d.better),
    "MAY_BE_ENOUGH": lambda p, d: both_win(p, d) and p.outranks(d.worse, d.better),
    "HIGH_ENOUGH": lambda p, d: both_win(p, d) and p.wins(d.better) and p.threats(d.worse),
    "HIGHER": lambda p, d: both_win(p, d) and p.threats(d.better) < p.threats(d.worse),
    "KEEP_AN_EXIT": lambda p, d: both_win(p, d) and p.outranks(d.better, d.worse),
}
LEADING = {
    "DRAW_FIRST": lambda p, d: (
        trump_over_side(p, d) and p.out(p.trump) and d.winner in p.hand and p.is_high(d.winner)
    ),
    "DRAW": lambda p, d: trump_over_side(p, d) and p.out(p.trump) and p.wins(d.better),
    "FOR_PARTNER": lambda p, d: trump_over_side(p, d) and p.table.maker == p.partner,
    "FORCE_OUT": lambda p, d: trump_over_side(p, d) and p.above(d.better),
    "ONE_ABOVE": lambda p, d: trump_over_side(p, d) and p.above(d.better) == 1,
    "PROMOTE": lambda p, d: (
        trump_over_side(p, d) and p.above(d.twin) == 1 and are_twins(p, d.better, d.twin)
    ),
    "WIN_OR_FORCE": lambda p, d: side_over_trump(p, d) and p.is_high(d.better) and p.out(p.trump),
    "ALL_OR_NOTHING": lambda p, d: (
        trump_over_side(p, d) and needs_all(p, d) and len(p.out(p.trump)) > p.above(d.better)
    ),
    "TRUMP_FIRST": lambda p, d: p.wins(d.better) and p.above(d.worse),
    "ONLY_PARTNERS": lambda p, d: (
        side_over_trump(p, d) and not p.held(p.trump, p.foes) and p.out(p.trump, [p.ally])
    ),
    "NONE_TO_DRAW": lambda p, d: side_over_trump(p, d) and not p.held(p.trump, p.others),
    "NOT_INTO_THE_MAKER": lambda p, d: side_over_trump(p, d) and p.defending,
    "CASH_FIRST": lambda p, d: (
        side_over_trump(p, d) and p.is_high(d.better) and all_follow(p, d.better) > 0.4
    ),
    "SEPARATELY": lambda p, d: (
        side_over_trump(p, d) and needs_all(p, d) and ally_may_have_trumps(p)
    ),
    "FORCE_HIGH": lambda p, d: p.is_trump(d.worse) and 0 < p.above(d.better) < p.above(d.worse),
    "LAST_TRUMP": lambda p, d: p.trumps == [d.worse],
    "KEEP_TRUMPS": lambda p, d: side_over_trump(p, d) and len(p.trumps) > 1 and p.above(d.better),
    "LET_THEM_COME": lambda p, d: side_over_trump(p, d) and p.above(d.worse),
    "TOP_TRUMP": lambda p, d: p.is_trump(d.worse) and p.wins(d.better) and p.above(d.worse),
    "LEAD_HIGH": lambda p, d: (
        p.outranks(d.better, d.worse) and p.above(d.better) < p.above(d.worse)
    ),
    "LEAD_LOW": lambda p, d: p.outranks(d.worse, d.better) and p.above(d.worse),
    "LOW_TO_PARTNER": lambda p, d: (
        p.outranks(d.worse, d.better) and any(p.outranks(c, d.better) for c in p.possible(p.ally))
    ),
    "KEEP_THE_HIGH_ONE": lambda p, d: p.outranks(d.worse, d.better),
}
SIDE_LEADS = {
    "THEY_WOULD_TRUMP": lambda p, d: p.suit(d.worse) is d.suit and p.shows_out(p.foes, d.suit),
    "ALLY_MAY_TRUMP": lambda p, d: (
        p.suit(d.better) is d.suit and p.shows_out([p.ally], d.suit) and ally_may_have_trumps(p)
    ),
    "CASH": lambda p, d: (
        p.suit(d.better) is d.suit and p.is_high(d.better) and p.above(d.worse) and p.out(p.trump)
    ),
    "SURE_LEAD": lambda p, d: p.wins(d.better) and p.threats(d.worse),
    "SAVE_THE_STOPPER": lambda p, d: faces_a_loner(p) and p.is_high(d.worse) and p.out(p.trump),
    "FORCE_A_TRUMP": lambda p, d: p.suit(d.better) is d.suit and p.shows_out(p.foes, d.suit),
    "WINNER_LATER": lambda p, d: p.is_high(d.worse) and p.out(p.trump),
    "LEAD_TO_A_VOID": lambda p, d: p.held(d.suit) == [d.better] and p.trumps,
    "KEEP_THE_SECOND": lambda p, d: (
        {d.worse, d.guarded} <= {*p.held(d.suit)} and p.above(d.guarded) == 1
    ),
    "FRESH_SUIT": lambda p, d: (
        p.suit(d.better) is d.suit and more_out(p, d.better, d.worse) and d.gap("trick") > 0
    ),
    "BACKED_UP": lambda p, d: (
        d.better in p.held(d.suit) and sum(map(p.is_high, p.held(d.suit))) > 1 and p.out(p.trump)
    ),
    "SHORT_SUIT": lambda p, d: (
        more_out(p, d.worse, d.better) and ally_may_have_trumps(p) and d.gap("trick") > 0
    ),
    "BEST_CHANCE": lambda p, d: p.above(d.better) < p.above(d.worse) and d.gap("trick") > 0,
    "LOSER_FIRST": lambda p, d: p.above(d.better) > p.above(d.worse),
}


def are_equals(p, d):
    rivals = [*p.held(p.suit(d.card), p.others), *filter(p.is_top, p.table.trick.cards)]
    return p.suit(d.card) is p.suit(d.other) and all(
        p.outranks(each, d.card) == p.outranks(each, d.other) for each in rivals
    )


def are_peers(p, d):
    return d.card != d.other and {d.card, d.other} <= d.good_cards


CARDS = {
    "GIVE_A_TRUMP": lambda p, d: p.phase == "GIVE" and d.better == max(p.trumps, key=p.rank),
    "GIVE_A_WINNER": lambda p, d: (
        (p.is_trump(d.better), p.rank(d.better)) > (p.is_trump(d.worse), p.rank(d.worse))
    ),
    "PLAYS_BETTER": lambda p, d: d.better in d.good_cards and d.worse not in d.good_cards,
    "ONLY_CARD": lambda p, d: len(p.game.legal_moves()) == 1,
    "CLOSE": are_peers,
    "AS_GOOD": are_peers,
    "INSTEAD": are_peers,
    "SELDOM_SCORES": lambda p, d: (
        d.card in d.good_cards
        and p.suit(d.card) is d.suit
        and not p.takes(d.card)
        and p.out(p.trump)
    ),
    "BETTER_HABIT": lambda p, d: p.table.led and not p.takes(d.high.move.card),
    "SOUNDER": lambda p, d: cards_of(d.high.move) == (d.other,) and d.gap("points") > 0,
    "UNUSUAL": are_peers,
    "COSTS_LITTLE": lambda p, d: d.low in d.good,
    "JUST_THE_SAME": lambda p, d: are_peers(p, d) and are_equals(p, d),
    "HARDLY_MATTERS": are_peers,
}


def makes(option):
    return 1 - option.figures["euchred"]


def lead(p):
    scores = [*p.table.scores]
    return scores.pop(p.side) - max(scores)


def looks_set(defending, *figures):
    """That the one result named is nearly sure, or that neither of the two is at all likely."""

    def check(p, d):
        shares = [sum(each.figures[name] for name in figures) for each in (d.high, d.low)]
        return p.defending == defending and (
            max(shares) < 0.05 if figures[1:] else min(shares) > 0.95
        )

    return check


TIES = {
    "DECIDED": lambda p, d: (
        p.made >= 3 and p.winner_after({p.table.side_of(p.table.maker): 1}) is not None
    ),
    "WE_WIN": lambda p, d: p.wins_with(p.side, 1) and makes(d.high) > 0.95 and not p.defending,
    "THEY_WIN": lambda p, d: (
        p.wins_with(p.table.side_of(p.table.maker), 1)
        and d.high.figures["euchres"] < 0.05
        and p.defending
    ),
    "NO_TURN": lambda p, d: (
        {p.suit(each.move.card) for each in (d.high, d.low)} == {d.suit}
        and not p.held(d.suit, p.foes)
    ),
    "SURE_TRUMP": lambda p, d: (
        d.sure in p.trumps and p.is_high(d.sure) and (p.ours == 2 or (p.defending and p.made >= 3))
    ),
    "SURE_TRUMPS": lambda p, d: sum(map(p.is_high, p.trumps)) >= 3 - p.ours > 1,
    "STILL_HIGH": lambda p, d: are_twins(p, d.card, d.twin),
    "IDLE": lambda p, d: (
        d.card in p.held(d.suit)
        and not p.held(d.suit, p.foes)
        and not p.trumps
        and p.winner in p.foes
    ),
    "FAR_AHEAD": lambda p, d: d.high.value > 0.95 and lead(p) > 2,
    "FAR_BEHIND": lambda p, d: d.high.value < 0.05 and lead(p) < -2,
    "NEED_BOTH": lambda p, d: len(p.hand) == 2 and needs_all(p, d),
    "BOTH_BEATABLE": lambda p, d: are_peers(p, d) and p.above(d.card) and p.above(d.other),
    "BOTH_NEED_LUCK": lambda p, d: (
        are_peers(p, d) and not (p.is_trump(d.card) or p.is_trump(d.other))
    ),
    "BOTH_HIGH": lambda p, d: are_peers(p, d) and p.is_high(d.card) and p.is_high(d.other),
    "OTHER_GOES_OUT": lambda p, d: p.euchre_loses and d.high.figures["euchres"] > 0.95,
    "WE_SWEEP": looks_set(False, "march"),
    "WE_MAKE_ONE": looks_set(False, "march", "euchred"),
    "WE_ARE_EUCHRED": looks_set(False, "euchred"),
    "THEY_SWEEP": looks_set(True, "marched"),
    "THEY_MAKE_ONE": looks_set(True, "marched", "euchres"),
    "MARCH_STOPPED": lambda p, d: p.defending and p.ours and d.high.figures["euchres"] < 0.05,
    "THEY_ARE_EUCHRED": looks_set(True, "euchres"),
    "EITHER_WINS": lambda p, d: all(p.wins(each.move.card) for each in (d.high, d.low)),
    "SETTLED": lambda p, d: p.settles(p.made, p.lost),
    "SETTLES": lambda p, d: all(
        p.settles(p.made + won, p.lost + (not won))
        for won in (p.table.side_of(s) == p.table.side_of(p.table.maker) for s in p.late_winners())
    ),
    "EQUALS": lambda p, d: are_peers(p, d) and are_equals(p, d),
    "BOTH_WIN": lambda p, d: len(p.hand) == 2 and p.wins(d.card) and p.wins(d.other),
    "NO_HOPE": lambda p, d: are_peers(p, d) and min(p.above(d.card), p.above(d.other)) > 1,
    "CANNOT_WIN": lambda p, d: (
        p.is_top(d.top) and not any(p.takes(move.card) for move in p.game.legal_moves())
    ),
    "ALLY_IS_WINNING": lambda p, d: p.is_top(d.top) and p.winner == p.ally,
}
