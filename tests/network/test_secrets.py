"""Every byte that a guest is sent in a whole game, searched for cards that they may not know."""

import json
import re
from random import Random

import pytest

from cardtable import computer_player, new_game
from cardtable.network import limits
from cardtable.present.guest_page import RECAPS
from cardtable.rules.cards import DECK, JOKER
from cardtable.rules.events import CardMoved, Shuffled
from cardtable.rules.game import events_of, sides_of
from tools.headless import WORDS

SEED = 7_654_321_098_765
GAMES = [
    ("cribbage", {"target": 61}, (35, 35)),
    ("cribbage", {"target": 61, "players": 3, "muggins": True}, (45, 45, 45)),
    ("cribbage", {"target": 61, "five_card": True}, (40, 40)),
    ("euchre", {}, (7, 7)),
    ("euchre", {"partners_best": True, "going_under": True, "discard_turned": True}, (7, 7)),
    ("euchre", {"players": 2, "pack": 32, "no_trump": True}, (7, 7)),
]
SPELLINGS = {
    card: ({f"[{card.rank:d},{card.suit:d}]", str(card)}, WORDS.card_name(card).lower())
    for card in (*DECK, JOKER)
}
# These hold pairs of numbers that are no cards.
PAIRS = re.compile(r'"(pegs|red_cells)":\[(\[-?\d+,-?\d+\],?)*\]|"side_tricks":\[[\d,]*\]')


def cards_in(text):
    text = PAIRS.sub("", text)
    words, lower = set(re.findall(r"\[\d+,\d+\]|\w+", text)), text.lower()
    return {card for card, (short, name) in SPELLINGS.items() if short & words or name in lower}


def shown_to(seat, game, deals_back=0):
    """From the whole game's events, and not from anything that the page was made of."""
    deals = [set(getattr(game.view(seat).table, "cut", ()))]
    for event in events_of(game):
        if isinstance(event, Shuffled):
            deals.append(set())
        elif isinstance(event, CardMoved) and seat in (
            event.seen_by or [seat] * (event.seen_by is None)
        ):
            deals[-1].add(event.card)
    return set().union(*deals[-1 - deals_back :])


@pytest.mark.parametrize(("kind", "options", "scores"), GAMES)
def test_no_hidden_card_and_no_deal_number_is_ever_sent(hosted, monkeypatch, kind, options, scores):
    monkeypatch.setattr(limits, "REQUESTS_EACH", (10**9, 0))
    game = new_game(kind, seed=SEED, options=options, scores=scores)
    table = hosted(game, range(len(sides_of(game))))
    clients, chance, heard, own_cards_found = table.start(), Random(1), set(), 0
    while not (game := table.sitting.game).is_over:
        for seat, client in enumerate(clients):
            client.look()
            if chance.random() < 0.2:
                for dialog in (*RECAPS, "hands"):
                    client.act("dialog", dialog)
            for answer in client.received:
                text = str(answer.headers) + answer.body.decode()
                # News is repeated from page to page, and was checked when it was new.
                for news in answer.json.get("news", ()):
                    written = json.dumps(news, separators=(",", ":"), ensure_ascii=False)
                    text = text.replace(written, "") if news[0] in heard else text
                    heard.add(news[0])
                found = cards_in(text)
                assert found <= shown_to(seat, game, deals_back="recap" in answer.json), text
                assert str(SEED) not in re.sub(r"\D", "", text)
                assert table.sitting.identity not in text
                own_cards_found += len(found & set(game.view(seat).hand))
            client.received.clear()
        mover = clients[game.to_move]
        if any(
            each["action"]["kind"] == "go_on"
            for each in mover.page["scene"]["buttons"]
            if each["role"] == "next"
        ):
            reply = mover.act("go_on")
        elif table.do(table.time.step):
            continue
        else:
            reply = mover.act(
                "move", str(computer_player(kind, "club").choose(game.view(game.to_move)))
            )
        assert reply == {}
        mover.received.clear()
    assert own_cards_found > 200
    for client in clients:
        client.look()
        assert str(SEED) not in re.sub(r"\D", "", client.received[-1].body.decode())


def test_the_search_finds_a_card_however_it_is_written():
    for text in ('{"card":[5,3]}', '"play 5H"', "The Five of hearts."):
        assert [*map(str, cards_in(text))] == ["5H"]
