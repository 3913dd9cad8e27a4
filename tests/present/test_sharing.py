import re
import textwrap
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from cardtable import IllegalMove, new_game
from cardtable.present.pasted import HandReader, PastedHand
from cardtable.present.sharing import SHARERS, sharer_of, together
from cardtable.rules.cards import read_cards
from cardtable.rules.game import play_all, sides_of
from cardtable.ui.widgets.catalogues import every_language
from tests.games import PERFECT, dealt
from tests.present.test_scenes import sent_to
from tests.rules.test_every_game import goes, random_play, redealt
from tools.headless import WORDS

LANGUAGES = list(every_language().values())
READER = HandReader(LANGUAGES)

MAILINGS = {
    "as copied": lambda text: text,
    "quoted": lambda text: "On 5 May, Ann wrote:\r\n" + re.sub("(?m)^", "> > ", text),
    "wrapped": lambda text: textwrap.fill(text, 22, subsequent_indent="AB> "),
    "emoji": lambda text: re.sub("([♣♦♥♠])", "\\1\ufe0f", text).replace(" ", "\u00a0"),
    "forum": lambda text: text.replace("♥", ":hearts:").replace("\n", "<br/>").upper(),
}


def sharer(game, seat=0, words=WORDS):
    *_, (update, _) = sent_to(seat, game, (seat,))
    return sharer_of(update, words)


def shared_by(each):
    return each.hand and each.deal(), each.counts()


def test_a_deal_and_its_count_read_well():
    game = dealt(PERFECT, "9H KD").play("peg 29")
    assert sharer(game).deal().text.splitlines() == [
        "Card Table: Solitaire Cribbage",
        "I was dealt: 5♦ 5♥ 5♠ 9♥ J♣ K♦",
        "Round 1 of 7. Score so far: 0",
        "To the crib: 9♥ K♦",
        "Starter: 5♣",
    ]
    assert together(sharer(game).counts()).lines[0] == "Me: 5♦ 5♥ 5♠ J♣, with the starter 5♣"
    assert together(sharer(game).counts()).text.endswith("Total: 29.")


def test_a_deal_of_euchre_reads_well():
    game = play_all(
        new_game("euchre", seed=7, options={"first_dealer": 1}), ["deal", *["pass"] * 4]
    )
    assert sharer(game, 3).deal().text.splitlines() == [
        "Card Table: Euchre",
        "I was dealt: A♠ 10♠ K♥ Q♦ 9♦",
        "Turned up: 9♥",
        "Dealer: my partner",
        "Score: 0 for us and 0 for them, playing to 10 points",
        "Everyone passed in the first round.",
    ]


def test_a_count_that_has_yet_to_be_claimed_is_not_given_away():
    assert sharer(dealt(PERFECT, "9H KD")).counts() == []


@pytest.mark.parametrize("kind", SHARERS)
def test_nothing_shared_depends_on_a_card_that_the_seat_cannot_see(kind):
    chance, compared = Random(1), 0
    for game in chance.choices(random_play(kind, 1)[1:-1], k=80):
        seat = chance.randrange(len(sides_of(game)))
        with suppress(IllegalMove):
            twin = redealt(game, seat, chance)
            if goes(twin) == goes(game):
                assert shared_by(sharer(twin, seat)) == shared_by(sharer(game, seat))
                compared += twin.deals != game.deals
    assert compared >= 10


@pytest.mark.parametrize("kind", SHARERS)
def test_every_deal_and_count_is_read_back_in_every_language_however_it_is_mailed(kind):
    chance, counts = Random(2), 0
    for game in (each for seed in range(3) for each in random_play(kind, seed)[1::11]):
        seat = chance.randrange(len(sides_of(game)))
        readings = set()
        for each in (sharer(game, seat, words) for words in LANGUAGES):
            clippings = filter(None, (each.hand and each.deal(), *each.counts()))
            for clipping, mail in product(clippings, MAILINGS.values()):
                (found,) = READER.hands_in(mail(clipping.text))
                ((row,),) = clipping.columns
                cards = read_cards(found.cards)
                assert (found.kinds, cards) == ((kind,), row.cards[: len(cards)])
                assert len(cards) >= len(row.cards) - 1  # only a deal's starter is left out
                readings.add(found)
        english = sharer(game, seat)
        assert len(readings) == bool(english.hand) + len(english.counts())
        counts += len(english.counts())
    assert counts or kind == "euchre"


@pytest.mark.parametrize(
    ("message", "hand"),
    [
        (
            "Card Table: Cribbage\nI was dealt: 2♣ 5♥ 5♠ 10♦ J♣ Q♥\nDealer: my opponent\n"
            "Score: 44 for me and 51 against, playing to 61 points",
            PastedHand(("cribbage",), "2♣ 5♥ 5♠ 10♦ J♣ Q♥", False, 1, (44, 51), 61),
        ),
        (
            "Ich bekam: 9♣ J♥ J♦ A♥ Joker\nAufgedeckt: 10♥\nGeber: rechts von mir\n"
            "Stand: 3 für uns und 9 für die anderen, gespielt bis 11 Punkte\n"
            "In der ersten Ansagerunde haben alle gepasst.",
            PastedHand(("euchre",), "9♣ J♥ J♦ A♥ JK 10♥", False, 3, (3, 9), 11, True),
        ),
        (
            "Moi : 5♦ 5♥ 5♠ J♣ dans le crib, avec la retourne 5♣",
            PastedHand(("solitaire", "cribbage"), "5♦ 5♥ 5♠ J♣ 5♣", True, is_count=True),
        ),
    ],
)
def test_old_messages_keep_their_meaning(message, hand):
    assert READER.hands_in(message) == [hand]


@pytest.mark.parametrize(
    "text", ["", "5H 5S 10D JC QH 2C", "Card Table: Euchre", "I was dealt: 5♥"]
)
def test_other_text_holds_no_hand(text):
    assert READER.hands_in(text) == []
