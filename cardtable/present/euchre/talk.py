"""What is said during a hand of Euchre. Sentences about a player also suit the name "You"."""

from collections.abc import Sequence

from cardtable.play.update import Update
from cardtable.present.euchre.details import Reminder
from cardtable.present.euchre.results import HandResults
from cardtable.present.scene import Scene
from cardtable.present.words import Wording, Words, capitalised, sentences, spaced
from cardtable.rules.cards import Card, Cards, Rank, Suit
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.moves import (
    Alone,
    Bid,
    Call,
    HandEnded,
    Order,
    Pass,
    Redeal,
    Together,
    TrickWon,
    Under,
)
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable, Trick, partner_of
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.events import CardMoved, Event, Events, Pile, Shuffled
from cardtable.rules.moves import Move

Phase = EuchrePhase


class EuchreTalk(Wording):
    def __init__(self, words: Words, names: Sequence[str]) -> None:
        super().__init__(words.translator)
        self._words, self._names = words, names

    def suit(self, suit: Suit) -> str:
        return capitalised(self._words.suit_name(suit))

    def trump(self, table: EuchreTable) -> str:
        if table.trump is Suit.NONE:
            return self.tr("No trump, aces high")
        if table.trump:
            return self.tr("{suit} are trump").format(suit=self.suit(table.trump))
        # Where no trump is a call, "No trump yet" would sound like it.
        return self.tr("Still bidding") if table.house.no_trump else self.tr("No trump yet")

    def standing_of(self, card: Card, trump: Suit | None) -> list[str]:
        """What kind of trump it is, if it is one."""
        if not trump or suit_of(card, trump) is not trump:
            return []
        if card.rank is not Rank.JACK:
            return [self.tr("trump")]
        return [self.tr("right bower") if card.suit is trump else self.tr("left bower")]

    def last_words(self, table: EuchreTable, events: Events) -> list[str]:
        """Each player's last words of this hand that still matter."""
        said = [""] * len(self._names)
        trump = self.suit(table.trump) if table.trump else ""
        playing = table.phase is Phase.PLAY or bool(table.tricks)
        passes = 0
        for event in events:
            if not isinstance(event, Bid):
                continue
            seat, passes = event.seat, passes + (event.move == Pass())
            match event.move:
                case Pass() if passes == len(said) and not playing:
                    # The first round's passes go, or nobody could tell who has passed again.
                    said = [""] * len(said)
                    said[seat] = self.tr("Turned it down")
                case Pass() if not playing:
                    said[seat] = self.tr("Pass")
                case Under() if not playing:
                    said[seat] = self.tr("Going under")
                case Call(Suit.NONE):
                    said[seat] = trump
                case Order() | Call() if playing:
                    said[seat] = self.tr("Made trump")
                case Order() if seat == table.dealer:
                    said[seat] = self.tr("I'll pick it up")
                case Order():
                    said[seat] = self.tr("Pick it up")
                case Call():
                    said[seat] = trump
                case Redeal():
                    said[seat] = self.tr("Redeal, please")
                case Alone() if seat == table.maker:
                    said[seat] = self.tr("{suit}, alone").format(suit=trump)
                case Alone():
                    said[seat] = self.tr("Defending alone")
        if table.phase is Phase.CALL:
            said[table.turn] = ""  # a dealer who must now speak again
        for seat in filter(table.sits_out, range(len(said))):
            is_out = table.has_left(seat)
            said[seat] = self.tr("Sitting out") if is_out else self.tr("Will give a card")
        return said

    def question(self, table: EuchreTable) -> str:
        """What the seat to move is being asked, above the buttons."""
        match table.phase:
            case Phase.ORDER if table.turned:
                suit = self._words.suit_name(table.turned.suit)
                return self.tr("Make {suit} trump?").format(suit=suit)
            case Phase.CALL:
                return self.tr("Which suit for trump?")
            case Phase.ALONE:
                return self.tr("Go Alone?")
            case Phase.DEFEND:
                return self.tr("Defend Alone?")
            case Phase.DISCARD | Phase.MAKE_ROOM:
                return self.tr("Choose a card to discard")
            case Phase.GIVE:
                text = self.tr("Choose your best card for {name}")
                return text.format(name=self._names[partner_of(table.turn)])
        return ""

    def instruction(self, table: EuchreTable, hand: Cards, legal: Sequence[Move]) -> str:
        """What a person must do on their turn."""
        may_go_under = any(isinstance(move, Under) for move in legal)
        match table.phase:
            case Phase.ORDER if Redeal() in legal and may_go_under:
                return self.tr("With a hand this poor, you may Go Under or ask for a Redeal.")
            case Phase.ORDER if may_go_under:
                return self.tr("You may first Go Under: swap three low cards.")
            case Phase.ORDER if Redeal() in legal:
                return self.tr("With a hand this poor, you may ask for a Redeal.")
            case Phase.ORDER | Phase.CALL if list(legal) == [Pass()]:
                return self.tr("You must pass.")
            case Phase.ORDER if table.turn == table.dealer:
                return self.tr("If you pick it up, you swap it for one of yours.")
            case Phase.ORDER if ordering_means_alone(table, table.turn):
                return self.tr("If you order it up, you must go alone.")
            case Phase.ORDER:
                text = self.tr("If you order it up, {dealer} takes the card.")
                return text.format(dealer=self._names[table.dealer])
            case Phase.CALL if table.house.no_trump and Pass() in legal:
                return self.tr("You may name another suit or no trump, or pass.")
            case Phase.CALL if table.house.no_trump:
                return self.tr("You must choose a suit, or no trump.")
            case Phase.CALL if Pass() in legal:
                return self.tr("You may name another suit, or pass.")
            case Phase.CALL:
                return self.tr("You must choose a suit for trump.")
            case Phase.ALONE if len(legal) == 1:
                return self.tr("You must go alone.")
            case Phase.ALONE | Phase.DEFEND:
                return self.tr("Going alone, you play without your partner.")
            case Phase.MAKE_ROOM:
                text = self.tr("{name} will give you a card in its place.")
                return text.format(name=self._names[partner_of(table.turn)])
            case Phase.GIVE:
                return self.tr("Your partner is going alone, and takes one card from you.")
            case Phase.DISCARD if table.house.discard_turned:
                return self.tr("Any of the six may go, even the one that you picked up.")
            case Phase.DISCARD if table.turned:
                text = self.tr("You take the {card} in its place.")
                return text.format(card=self._words.card_name(table.turned))
        if len(hand) == 1:
            return self.tr("Your turn. Play your last card.")
        if table.led is None or table.trump is None:
            return self.tr("Your lead. Play any card.")
        if any(suit_of(card, table.trump) is table.led for card in hand):
            text = self.tr("Your turn. Follow suit with {suit}.")
        else:
            text = self.tr("Your turn. You have no {suit}, so play any card.")
        return text.format(suit=self._words.suit_name(table.led))

    def turned_card(self, table: EuchreTable, dealer: int) -> Reminder | None:
        """What became of it."""
        if not table.turned:
            return None
        is_taken = table._replace(dealer=dealer).dealer_picks_up
        fate = self.tr("Picked up") if is_taken else self.tr("Turned down")
        spoken = self._words.said_by(fate, self._words.card_name(table.turned))
        return Reminder((table.turned,), fate, spoken)

    def gone_under(self, table: EuchreTable) -> Reminder | None:
        if table.went_under is None:
            return None
        label = self.tr("{name} went under").format(name=self._names[table.went_under])
        spoken = self._words.said_by(label, self._words.cards_in_words(table.shown))
        return Reminder(table.shown, label, sentences(spoken))

    def _gift(self, giver: int, receiver: int, card: Card | None) -> str:
        """Only the two partners see which card it is."""
        text = self.tr("{giver} gave {receiver} a card.")
        if card:
            text = self.tr("{giver} gave {receiver} the {card}.")
        return text.format(
            giver=self._names[giver],
            receiver=self._names[receiver],
            card=card and self._words.card_name(card),
        )

    def took_the_trick(self, seat: int) -> str:
        return self.tr("{name} took the trick.").format(name=self._names[seat])

    def stage(self, table: EuchreTable) -> str:
        """How far a replay has come."""
        tricks = len(table.tricks) + bool(table.trick.cards)
        return (
            self.tr("Deal {number}, the bidding"),
            self.tr("Deal {number}, first trick"),
            self.tr("Deal {number}, second trick"),
            self.tr("Deal {number}, third trick"),
            self.tr("Deal {number}, fourth trick"),
            self.tr("Deal {number}, last trick"),
        )[tricks]

    # For a screen reader

    def read_trick(self, trick: Trick) -> str:
        played = sentences(*(self._played(seat, card) for seat, card in zip(*trick, strict=True)))
        return played or self.tr("No card has been played to this trick.")

    def _played(self, seat: int, card: Card) -> str:
        return f"{self._names[seat]}: {self._words.card_name(card)}"

    def read_trump(self, scene: Scene, table: EuchreTable, dealer: int) -> str:
        details, turned = scene.details, scene.zones[2]
        who_deals = self.tr("Dealer: {name}").format(name=self._names[dealer])
        return sentences(
            details.trump_heading,
            who_deals if turned.cards else details.trump_detail,
            turned.spoken if any(each.card for each in turned.cards) else "",
            details.turned.spoken if details.turned else "",
            under.spoken if (under := self.gone_under(table)) else "",
        )

    def read_score(self, scene: Scene) -> str:
        details, tricks = scene.details, scene.details.side_tricks
        taken = (f"{side.name} {n}" for side, n in zip(scene.scores, tricks, strict=True))
        text = sentences(self.tr("Tricks: {tricks}").format(tricks=", ".join(taken)))
        return spaced(details.points_spoken, text * (any(tricks) and not details.is_between_hands))

    def _sits_out(self, seat: int) -> str:
        return self._words.said_by(self._names[seat], self.tr("Sitting out"))

    def news_of(self, event: Event, scene: Scene, update: Update, results: HandResults) -> str:
        view, you = update.view, update.you
        match event:
            case Shuffled() if view.hand:
                return scene.readings[0]
            case Bid(seat, Under()) if seat == view.seat:
                return scene.readings[0]
            case CardMoved(card, seat=seat, receiver=int(receiver)) if seat != you:
                return self._gift(seat, receiver, card)
            case Bid(seat, move) if move != Together():
                said = f"{self._names[seat]}: {self._words.move_in_words(move, view)}"
                trump = scene.details.trump_heading if move == Order() else ""
                is_left_out = move == Alone() and view.table.has_left(partner_of(seat))
                out = self._sits_out(partner_of(seat)) if is_left_out else ""
                return sentences(said * (seat != you), trump, out)
            case CardMoved(source=Pile.TURNED) if scene.details.turned:
                return sentences(scene.details.turned.spoken)
            case CardMoved(card, Pile.HAND, Pile.TRICK, seat) if card and seat != you:
                return sentences(self._played(seat, card))
            case CardMoved(card, Pile.DECK, Pile.TURNED, seat) if card:
                text = self.tr("Dealer: {name}. The {card} is turned up.")
                return text.format(name=self._names[seat], card=self._words.card_name(card))
            case TrickWon(seat):
                return self.took_the_trick(seat)
            case HandEnded():
                return sentences(results.heading(event), results.story(event))
        return ""
