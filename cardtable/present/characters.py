"""This is what is said of each computer character, and what each of them says."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.present.words import Words
from cardtable.rules.reasons import QT_TRANSLATE_NOOP


class Occasion(Enum):
    """An occasion is a moment in either game at which a character may speak."""

    GREETING = auto()  # A game begins.
    PLEASED = auto()  # They count a big hand, or their side makes a march or a euchre.
    RUEFUL = auto()  # They count nothing, or their side is euchred.
    PRAISE = auto()  # An opposing person counts a big hand, or makes a march or a loner.
    WON = auto()
    LOST = auto()


class _Remarks(NamedTuple):
    """These are one character's words, in English. The commonest occasions have two remarks."""

    manner: str
    greeting: str
    pleased: tuple[str, str]
    rueful: tuple[str, str]
    praise: str
    won: str
    lost: str


def how_they_play(key: str, words: Words) -> str:
    """One line that is true of the character in both games."""
    return words.template("Characters", _VOICES[key].manner)


def remark(key: str, occasion: Occasion, words: Words, turn: int) -> str:
    """What the character says. Successive values of `turn` go round the occasion's remarks."""
    voice = _VOICES[key]
    remarks = {
        Occasion.GREETING: (voice.greeting,),
        Occasion.PLEASED: voice.pleased,
        Occasion.RUEFUL: voice.rueful,
        Occasion.PRAISE: (voice.praise,),
        Occasion.WON: (voice.won,),
        Occasion.LOST: (voice.lost,),
    }[occasion]
    return words.template("Characters", remarks[turn % len(remarks)])


_VOICES = {
    "leo": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "New to cards, and chases every long shot."),
        greeting=QT_TRANSLATE_NOOP("Characters", "I read the rules! Well, most of them."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Whoa! Did I do that?"),
            QT_TRANSLATE_NOOP("Characters", "That's good, right? That's good!"),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "It looked better in my head."),
            QT_TRANSLATE_NOOP("Characters", "Oops. Let's call that practice."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "You have to teach me that!"),
        won=QT_TRANSLATE_NOOP("Characters", "A win! I'm calling my grandma."),
        lost=QT_TRANSLATE_NOOP("Characters", "That was great! One more?"),
    ),
    "nora": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "Plays for the company, and takes no chances."),
        greeting=QT_TRANSLATE_NOOP("Characters", "Sit down, dear. The kettle's on."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Oh my, how lovely!"),
            QT_TRANSLATE_NOOP("Characters", "That calls for a biscuit."),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "Oh dear, I've dropped a stitch."),
            QT_TRANSLATE_NOOP("Characters", "Perhaps it's these spectacles."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "Beautifully done, dear."),
        won=QT_TRANSLATE_NOOP("Characters", "Goodness! Wait till I tell the cat."),
        lost=QT_TRANSLATE_NOOP("Characters", "Never mind. Such nice company!"),
    ),
    "pablo": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "Easygoing, and plays what is in front of him."),
        greeting=QT_TRANSLATE_NOOP("Characters", "The garden can wait. Let's play."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Now that's a fine crop."),
            QT_TRANSLATE_NOOP("Characters", "Ripe as an August tomato!"),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "Nothing but weeds."),
            QT_TRANSLATE_NOOP("Characters", "Ah well. Some days it rains."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "That would win a prize at the fair."),
        won=QT_TRANSLATE_NOOP("Characters", "A good day! Take some tomatoes home."),
        lost=QT_TRANSLATE_NOOP("Characters", "There's always next season."),
    ),
    "hugo": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "Knows the odds, and likes a safe margin."),
        greeting=QT_TRANSLATE_NOOP("Characters", "I've brought a spare pencil. Two, in fact."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Most satisfactory."),
            QT_TRANSLATE_NOOP("Characters", "I may permit myself a smile."),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "I shall enter that under losses."),
            QT_TRANSLATE_NOOP("Characters", "And I checked it twice, too."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "Impeccable. I've made a note."),
        won=QT_TRANSLATE_NOOP("Characters", "The books balance. Thank you kindly."),
        lost=QT_TRANSLATE_NOOP("Characters", "All in order. My congratulations."),
    ),
    "zuri": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "A sharp player who loves to take a chance."),
        greeting=QT_TRANSLATE_NOOP("Characters", "Let's make some noise!"),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Now that's my song!"),
            QT_TRANSLATE_NOOP("Characters", "Bring in the trumpets!"),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "Ouch. Wrong note!"),
            QT_TRANSLATE_NOOP("Characters", "No regrets. Well, one."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "Bravo! Take a bow!"),
        won=QT_TRANSLATE_NOOP("Characters", "What a finale! Encore?"),
        lost=QT_TRANSLATE_NOOP("Characters", "You stole the show!"),
    ),
    "mei": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "A club regular who plays by the book."),
        greeting=QT_TRANSLATE_NOOP("Characters", "Good, a break from the crossword."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Everything fits."),
            QT_TRANSLATE_NOOP("Characters", "I'll write that one in ink."),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "Four letters, starts with O: oops."),
            QT_TRANSLATE_NOOP("Characters", "Has anyone seen my eraser?"),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "Five letters, starts with B: bravo."),
        won=QT_TRANSLATE_NOOP("Characters", "Solved! Thank you for the game."),
        lost=QT_TRANSLATE_NOOP("Characters", "You're a puzzle I haven't solved yet."),
    ),
    "ingrid": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "A patient expert who gives nothing away."),
        greeting=QT_TRANSLATE_NOOP("Characters", "Calm seas. Shall we cast off?"),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "A fair wind."),
            QT_TRANSLATE_NOOP("Characters", "Not bad. From me, that's a cheer."),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "A little water in the boat."),
            QT_TRANSLATE_NOOP("Characters", "That rock was not on my chart."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "I'd have you on my crew."),
        won=QT_TRANSLATE_NOOP("Characters", "Safe in harbour. Thank you."),
        lost=QT_TRANSLATE_NOOP("Characters", "Well sailed. The coffee is on me."),
    ),
    "kofi": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "An old master who always plays for the big score."),
        greeting=QT_TRANSLATE_NOOP("Characters", "I wore my lucky hat for this."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "Ha! Fortune favours the brave."),
            QT_TRANSLATE_NOOP("Characters", "The old lion still has teeth!"),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "I blame the hat."),
            QT_TRANSLATE_NOOP("Characters", "That will make a good story."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "My hat is off to you, friend!"),
        won=QT_TRANSLATE_NOOP("Characters", "What a game! I'll tell it for years."),
        lost=QT_TRANSLATE_NOOP("Characters", "Beaten in style. I love it!"),
    ),
    "sita": _Remarks(
        manner=QT_TRANSLATE_NOOP("Characters", "A calm champion who weighs every card."),
        greeting=QT_TRANSLATE_NOOP("Characters", "Let's see what the cards teach us."),
        pleased=(
            QT_TRANSLATE_NOOP("Characters", "I do like it when a sum comes out."),
            QT_TRANSLATE_NOOP("Characters", "Sixty years of practice, you know."),
        ),
        rueful=(
            QT_TRANSLATE_NOOP("Characters", "The cards keep me humble."),
            QT_TRANSLATE_NOOP("Characters", "Unlikely is not impossible, I see."),
        ),
        praise=QT_TRANSLATE_NOOP("Characters", "Full marks, and a gold star."),
        won=QT_TRANSLATE_NOOP("Characters", "Thank you. You made me think."),
        lost=QT_TRANSLATE_NOOP("Characters", "Today I was the pupil. Thank you."),
    ),
}
