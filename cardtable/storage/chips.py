"""Play money. The bankroll is a sum over one row for each game, so no game can settle twice."""

from typing import NamedTuple

from cardtable.rules.game import Game, position_of
from cardtable.rules.ruleset import rules_of
from cardtable.storage.database import Database
from cardtable.storage.sitting import Sitting, new_identity

FIRST_BANKROLL = 1000
STAKES = (10, 20, 50, 100)

_BANKROLL = f"""(SELECT {FIRST_BANKROLL} + total(coalesce(net, -set_aside))
    FROM stakes WHERE person = ?1)"""


class Bet(NamedTuple):
    stake: int
    set_aside: int
    net: int | None  # None until it is settled


def to_set_aside(game: Game, stake: int) -> int:
    return stake * rules_of(game.kind).greatest_loss(game.options)


class Chips:
    def __init__(self, database: Database, person: str) -> None:
        self._run, self._person = database.run, person

    def bankroll(self) -> int:
        """Less what is set aside."""
        return int(self._run(f"SELECT {_BANKROLL}", self._person)[0][0])

    def bet_on(self, sitting: Sitting) -> Bet | None:
        rows = self._run(
            "SELECT stake, set_aside, net FROM stakes WHERE identity = ?", sitting.identity
        )
        return Bet(*rows[0]) if rows else None

    def place(self, sitting: Sitting) -> None:
        """Does nothing if the bankroll cannot cover the greatest loss."""
        self._run(
            f"INSERT OR IGNORE INTO stakes SELECT ?2, ?3, ?4, NULL, ?1 WHERE {_BANKROLL} >= ?4",
            self._person,
            sitting.identity,
            sitting.stake,
            to_set_aside(sitting.game, sitting.stake),
        )

    def settle(self, sitting: Sitting) -> None:
        self._close(sitting, position_of(sitting.game).payout(sitting.own_side))

    def forfeit(self, sitting: Sitting) -> None:
        self._close(sitting, -position_of(sitting.game).forfeit(sitting.own_side))

    def _close(self, sitting: Sitting, payout: float) -> None:
        self._run(
            "UPDATE stakes SET net = round(stake * ?) WHERE identity = ? AND net IS NULL",
            payout,
            sitting.identity,
        )

    def is_empty(self) -> bool:
        """Too little for the smallest stake, even counting what is set aside."""
        (settled,) = self._run("SELECT total(net) FROM stakes WHERE person = ?", self._person)[0]
        return bool(FIRST_BANKROLL + settled < STAKES[0])

    def start_again(self) -> None:
        if self.is_empty():
            top_up = FIRST_BANKROLL - self.bankroll()
            self._run(
                "INSERT INTO stakes VALUES (?, 0, 0, ?, ?)", new_identity(), top_up, self._person
            )
