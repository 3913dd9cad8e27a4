"""Games under any mix of rules, for the stress runs and the tests."""

from random import Random

from cardtable.rules.game import new_game
from cardtable.rules.moves import Deal
from cardtable.rules.ruleset import KINDS, OptionValue, rules_of
from cardtable.storage.egn.writing import encode_notation
from cardtable.storage.settings import Settings

_SELDOM = 0.1

SHORT_GAMES: dict[str, dict[str, OptionValue]] = {
    **{kind: {} for kind in KINDS},
    "cribbage": {"target": 61},
    "euchre": {"target": 5},
}


def random_options(kind: str, chance: Random) -> dict[str, OptionValue]:
    """Where two options conflict, one goes back to its default: seldom the number of players."""
    rules = rules_of(kind)
    options = {name: chance.choice(values) for name, values in rules.options.items()}
    while conflicts := list(rules.conflicts(options)):
        name = conflicts[0][chance.random() < _SELDOM]
        options[name] = rules.options[name][0]
    return options


def in_notation(chance: Random) -> bytes:
    """Two hands of Euchre as an .egn file, under rules that let cards change hands or none."""
    rules = ("partners_best", "going_under", "defend_alone", "discard_turned")
    options = {name: chance.random() < 0.5 for name in rules}
    game = new_game("euchre", seed=chance.randrange(99), options=options)
    while game.moves.count(Deal()) < 3:
        game = game.play(chance.choice(game.legal_moves()))
    return encode_notation(game, ["Ann", "Bo", "Cy", "Di"])


def choose_company(settings: Settings, kind: str, chance: Random) -> None:
    """The next game may have family rules, or several people at the screen."""
    settings.people[kind] = chance.choice([[0], [0], [1], [0, 1], [0, 2], [0, 1, 2, 3]])
    settings.options[kind] = random_options(kind, chance) if chance.random() < 0.6 else {}
