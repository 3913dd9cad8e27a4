"""What each person's picture shows, for those who cannot see it."""

from cardtable.present.words import Words
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

_NAMES = {
    "fox": QT_TRANSLATE_NOOP("Pictures", "Fox"),
    "owl": QT_TRANSLATE_NOOP("Pictures", "Owl"),
    "cat": QT_TRANSLATE_NOOP("Pictures", "Cat"),
    "dog": QT_TRANSLATE_NOOP("Pictures", "Dog"),
    "rabbit": QT_TRANSLATE_NOOP("Pictures", "Rabbit"),
    "bear": QT_TRANSLATE_NOOP("Pictures", "Bear"),
    "robin": QT_TRANSLATE_NOOP("Pictures", "Robin"),
    "frog": QT_TRANSLATE_NOOP("Pictures", "Frog"),
    "sunflower": QT_TRANSLATE_NOOP("Pictures", "Sunflower"),
    "sailboat": QT_TRANSLATE_NOOP("Pictures", "Sailboat"),
    "teapot": QT_TRANSLATE_NOOP("Pictures", "Teapot"),
    "lighthouse": QT_TRANSLATE_NOOP("Pictures", "Lighthouse"),
}


def picture_name(picture: str, words: Words) -> str:
    return words.template("Pictures", _NAMES[picture])
