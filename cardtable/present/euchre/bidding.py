"""The answers that a seat can give in Euchre's bidding, as buttons."""

from cardtable.present.reading import TableWords
from cardtable.present.scene import Action, Button, Message, Selection
from cardtable.present.words import Wording, Words, capitalised, sentences
from cardtable.rules.cards import SUITS, Cards, Suit, write_cards
from cardtable.rules.euchre import choices
from cardtable.rules.euchre.moves import Alone, Call, Order, Pass, Redeal, Together, Under
from cardtable.rules.euchre.public import UNDER, EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import in_order, is_low
from cardtable.rules.moves import Move
from cardtable.rules.reasons import IllegalMove
from cardtable.rules.view import View

GO_UNDER = "under"  # the name of its button


class Bidding(Wording):
    def __init__(self, words: Words, view: View[EuchreTable], legal: tuple[Move, ...]) -> None:
        super().__init__(words.translator)
        self._words, self._table, self._hand, self._legal = words, view.table, view.hand, legal
        self._ways_under = [move for move in legal if isinstance(move, Under)]

    @property
    def answers(self) -> list[Move]:
        """Every answer to the question being asked, whether or not the rules allow it."""
        suits = (*SUITS, Suit.NONE) if self._table.house.no_trump else SUITS
        answers: dict[EuchrePhase, list[Move]] = {
            EuchrePhase.ORDER: [Order(), Pass(), *[Redeal()] * (Redeal() in self._legal)],
            EuchrePhase.CALL: [*map(Call, suits), Pass()],
            EuchrePhase.ALONE: [Alone(), Together()],
            EuchrePhase.DEFEND: [Alone(), Together()],
        }
        return answers.get(self._table.phase, []) if self._legal else []

    def buttons(self) -> list[Button]:
        table, answers = self._table, self.answers
        if table.house.no_trump and table.turned:
            # No Trump needs the room of the suit that cannot be called.
            answers = [move for move in answers if move != Call(table.turned.suit)]
        buttons = [button for move in answers for button in self._buttons_for(move)]
        if ways := self._ways_under:
            action = Action("select") if ways[1:] else Action("move", str(ways[0]))
            buttons.append(Button(GO_UNDER, self.tr("Go Under"), action, "answer", key="U"))
        return buttons

    def selection(self) -> Selection | None:
        """The three cards to go under with, if there are more that could."""
        if len(self._ways_under) < 2:
            return None
        hand = in_order(self._hand, None)

        def as_held(cards: Cards) -> str:
            return write_cards(sorted(cards, key=hand.index))

        return Selection(
            UNDER,
            {as_held(move.cards): str(move) for move in self._ways_under},
            [*map(self._while_choosing, range(UNDER + 1))],
            buttons=[
                Button("under-these", self.tr("Go Under"), Action("choose"), key="U"),
                Button("under-back", self.tr("Back to Bidding"), Action("select"), "tool", key="B"),
            ],
            barred=tuple(card for card in hand if not is_low(card)),
            why_barred=self._words.explain(IllegalMove(choices.THREE_LOW)),
        )

    def _while_choosing(self, chosen: int) -> Message:
        heading = self.tr("Choose three low cards to swap")
        text = self.tr("Choose %n more card(s).", "", UNDER - chosen)
        status = self.tr("Click a card, or press its number. B goes back to the bidding.")
        if not chosen:
            text = self.tr("Everyone sees them, and you get three new ones.")
        elif chosen == UNDER:
            text = self.tr("Go Under with these three, or change your choice.")
            status = TableWords(self._words).choose(self.tr("Go Under"))
        return Message(heading, text, sentences(heading * (not chosen), text), status=status)

    def keys(self) -> str:
        """How to answer. Empty if nothing is being asked."""
        buttons = [each for each in self.buttons() if each.is_enabled]
        keys = ", ".join(f"{each.key} ({each.label})" for each in buttons if not each.is_below)
        text = self.tr("Click a button, or press {keys}.").format(keys=keys) if keys else ""
        can_go_alone = any(each.is_below for each in buttons)
        return sentences(text, self.tr("Add Shift to go alone.") * can_go_alone)

    def why_not(self) -> str:
        """Why an answer is barred: the most telling reason, if there are several."""
        turned = self._table.turned
        barred = [move for move in self.answers if move not in self._legal]
        barred.sort(
            key=lambda move: (move != Pass(), turned is not None and move == Call(turned.suit))
        )
        if not barred:
            return ""
        return self._words.explain(choices.why_not(self._table, self._hand, barred[0]))

    def _buttons_for(self, move: Move) -> list[Button]:
        """With partners, making trump has two buttons: together, and alone."""
        table = self._table
        labels: dict[Move, tuple[str, str]] = {
            Order(): (
                self.tr("Pick It Up") if table.turn == table.dealer else self.tr("Order Up"),
                "O",
            ),
            Call(Suit.NONE): (self.tr("No Trump"), Suit.NONE.letter),
            Pass(): (self.tr("Pass"), "P"),
            Redeal(): (self.tr("Redeal"), "R"),
            Alone(): (self.tr("Yes"), "Y"),
            Together(): (self.tr("No"), "N"),
        }
        suit = move.suit if isinstance(move, Call) and move.suit in SUITS else None
        label, key = (
            (capitalised(self._words.suit_name(suit)), suit.letter) if suit else labels[move]
        )
        plain = Button(
            str(move), label, Action("move", str(move)), "answer", move in self._legal, key=key
        )
        plain.is_cautious, plain.suit = move in (Pass(), Together()), suit or 0
        if (
            not isinstance(move, Order | Call)
            or table.is_blind_call
            or not table.house.has_partners
        ):
            return [plain]
        plain.action = Action("move", f"{move}, {Together()}")
        name = f"{move}, {Alone()}"
        alone = Button(
            name, self.tr("Go Alone"), Action("move", name), "answer", plain.is_enabled, key="A"
        )
        alone.spoken = self.tr("{bid}, and go alone").format(bid=label)
        if isinstance(move, Call):
            alone.label, alone.key, alone.is_below = self.tr("Alone"), f"Shift+{key}", True
        elif choices.ordering_means_alone(table, table.turn):
            plain.action = alone.action
            return [plain]
        return [plain, alone]
