"""A first hand of each game, with every move fixed, and what to tell a newcomer at theirs."""

from typing import NamedTuple

from cardtable.rules.game import Game, new_game, play_all
from cardtable.rules.moves import Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP


class Lesson(NamedTuple):
    kind: str
    first_dealer: int | None
    deal: str
    steps: tuple[tuple[str, str], ...]  # a move, and the words before it; none keeps the last
    closing: str

    def start(self) -> Game:
        options = {} if self.first_dealer is None else {"first_dealer": self.first_dealer}
        return new_game(self.kind, seed=0, options=options, deals=[self.deal])

    def moves(self) -> tuple[Move, ...]:
        return play_all(self.start(), [move for move, _ in self.steps]).moves

    def words(self, made: int) -> str:
        if made >= len(self.steps):
            return self.closing
        return next(text for _, text in self.steps[made::-1] if text)


_SOLITAIRE = Lesson(
    "solitaire",
    None,
    "5H TS JD 7C 8H 5C 2D 2S KH",
    (
        (
            "deal",
            QT_TRANSLATE_NOOP(
                "Reason",
                "In cribbage you score for combinations of cards. Let us play one round together. "
                "Choose Deal.",
            ),
        ),
        (
            "discard 2D 2S",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Keep four cards, and put two in the crib, a second hand that is also yours. "
                "Fives and court cards go well together, so click the two twos, then Cut.",
            ),
        ),
        (
            "peg 14",
            QT_TRANSLATE_NOOP(
                "Reason",
                "The king is the starter, and counts with your hand. Each five makes fifteen with "
                "the ten, the jack and the king: six fifteens, at 2 each. The pair of fives is 2 "
                "more. Peg 14.",
            ),
        ),
        (
            "peg 4",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Now the crib, with the same starter. The seven and eight make fifteen for 2, and "
                "the pair of twos is 2 more. Peg 4.",
            ),
        ),
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "That is one round, and 18 points on the board. A game is six rounds and a last hand. "
        "Runs and flushes score too: see Rules. Reach 81 for a medal!",
    ),
)
_CRIBBAGE = Lesson(
    "cribbage",
    0,
    "5H 6C 7D KS 2C 3D TH 9S 9C QD AH KC 8S",
    (
        (
            "deal",
            QT_TRANSLATE_NOOP(
                "Reason",
                "You and the computer race to 121, scoring for combinations of cards. Let us play "
                "one hand together. You are the dealer: choose Deal.",
            ),
        ),
        (
            "discard AH KC",
            QT_TRANSLATE_NOOP(
                "Reason",
                "You each put two cards in the crib, an extra hand that scores for the dealer. "
                "Keep your run of 5, 6, 7: click the two and the three, then the gold button.",
            ),
        ),
        ("discard 2C 3D", ""),
        (
            "play TH",
            QT_TRANSLATE_NOOP(
                "Reason",
                "The eight turned up is the starter, for later. Now take turns to lay a card, "
                "adding them up. Making 15 scores, or “pegs”, 2: play your five on the ten.",
            ),
        ),
        ("play 5H", ""),
        (
            "play 9S",
            QT_TRANSLATE_NOOP(
                "Reason",
                "The count may never pass 31, and making exactly 31 pegs 2. After the computer's "
                "nine it is 24, so play your seven.",
            ),
        ),
        ("play 7D", ""),
        (
            "play QD",
            QT_TRANSLATE_NOOP(
                "Reason",
                "The count starts again from nothing, and court cards count ten. Pairs and runs "
                "would score here too. When it is your turn, play the six.",
            ),
        ),
        ("play 6C", ""),
        (
            "play 9C",
            QT_TRANSLATE_NOOP(
                "Reason",
                "After the computer's nine it is 25, and your king will not fit. You say “go”, "
                "and the computer pegs 1. Then lead the king: the last card also pegs 1.",
            ),
        ),
        ("play KS", ""),
        (
            "peg 8",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Now each hand is counted, with the starter as a fifth card. The computer counts "
                "first, because you dealt.",
            ),
        ),
        (
            "peg 8",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Now your own hand. The five and king make fifteen for 2, and so do the "
                "seven and eight. The run of 5, 6, 7, 8 is 4 more. Peg 8.",
            ),
        ),
        (
            "peg 5",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Now your crib. The king, two and three make fifteen for 2, and the run "
                "of ace, two, three is 3 more. Peg 5.",
            ),
        ),
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "That is a whole hand. The deal and the crib now pass to the computer, and the first to "
        "121 wins.",
    ),
)
_EUCHRE = Lesson(
    "euchre",
    3,
    "JH JD QH TS 9C TH QS KC JS QC TC AC 9S TD 9D AH AS AD KD JC 9H KS KH QD",
    (
        (
            "deal",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Your partner sits opposite. Everyone plays one card, and the best card takes that "
                "“trick”. The side that names trump must take three of the five.",
            ),
        ),
        (
            "order",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Trump is the suit that beats all others. If it is hearts, like the card turned "
                "up, your two red jacks are the best cards of all. So choose Order Up.",
            ),
        ),
        (
            "together",
            QT_TRANSLATE_NOOP(
                "Reason",
                "With an unbeatable hand you could play without your partner, for more points. "
                "This one could use help, so choose No.",
            ),
        ),
        (
            "discard JC",
            QT_TRANSLATE_NOOP(
                "Reason",
                "The dealer takes the turned card. You lead, which is to play first. Draw out the "
                "others' trumps with the jack of hearts, called the right bower.",
            ),
        ),
        *(("play " + card, "") for card in ("JH", "TH", "9S", "9H")),
        (
            "play JD",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Everyone must follow suit if they can, and the winner leads again. The jack of "
                "diamonds is now a heart, the left bower. Lead it to draw the ace.",
            ),
        ),
        *(("play " + card, "") for card in ("JS", "TC", "AH")),
        (
            "play 9C",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Keep your last trump for later, and lead the nine of clubs. Your partner may win "
                "it, and your tricks count together.",
            ),
        ),
        *(("play " + card, "") for card in ("QC", "AC", "KD", "TD", "AD")),
        (
            "play QH",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Three tricks are worth a point, and all five are worth two. You have no "
                "diamonds, so take a fourth with your last trump.",
            ),
        ),
        ("play QS", ""),
        (
            "play TS",
            QT_TRANSLATE_NOOP(
                "Reason",
                "Play your last card. The highest card of the suit led takes a trick that nobody "
                "trumps.",
            ),
        ),
        *(("play " + card, "") for card in ("KC", "9D", "AS")),
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Four tricks, and a point to your side. Had you taken fewer than three, you would be "
        "euchred, and they would score two. The first side to 10 wins.",
    ),
)
LESSONS = {lesson.kind: lesson for lesson in (_SOLITAIRE, _CRIBBAGE, _EUCHRE)}
