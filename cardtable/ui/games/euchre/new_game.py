"""Choosing the house rules and the players for a new game of Euchre."""

from cardtable.rules.euchre.house import OPTIONS, PRESETS
from cardtable.rules.euchre.match import LENGTHS
from cardtable.ui.games.new_game import NewGameDialog
from cardtable.ui.games.presets import Preset
from cardtable.ui.games.seats import SeatTitles


class NewEuchreDialog(NewGameDialog):
    def add_choices(self) -> None:
        you, left, right = self.tr("Your seat"), self.tr("On your left"), self.tr("On your right")
        south, west = self.tr("South"), self.tr("West")
        self.add_seats(
            {
                2: SeatTitles((you, self.tr("Your opponent")), (south, self.tr("North"))),
                3: SeatTitles((you, left, right), (south, west, self.tr("East"))),
                4: SeatTitles(
                    (you, left, self.tr("Your partner"), right),
                    (south, west, self.tr("North, with South"), self.tr("East, with West")),
                ),
            },
            (self.tr("Four, as partners"), self.tr("Three"), self.tr("Two")),
        )
        self.add_presets(
            Preset(
                self.tr("Classic 1992"),
                self.tr("To 10. If everyone passes twice, the deal moves on."),
                PRESETS["classic"],
            ),
            Preset(
                self.tr("Stick the Dealer"),
                self.tr("To 10. If all others pass twice, the dealer must call."),
                PRESETS["stick_the_dealer"],
            ),
            Preset(
                self.tr("Ontario"),
                self.tr("Stick the dealer, and order up your partner only to go alone."),
                PRESETS["ontario"],
            ),
            Preset(
                self.tr("British"),
                self.tr("To 11, with the joker as the best trump."),
                PRESETS["british"],
            ),
            Preset(
                self.tr("Michigan"),
                self.tr("Stick the dealer, and a poor hand may change three low cards."),
                PRESETS["michigan"],
            ),
            Preset(
                self.tr("League round"),
                self.tr("Eight hands, with stick the dealer. The higher score wins."),
                PRESETS["league_round"],
            ),
        )
        self.add_lengths(
            {games: self.tr("Best of {games} games").format(games=games) for games in LENGTHS}
        )
        self.add_cards(self.rest)
        self._add_rules()

    def _add_rules(self) -> None:
        self.rules.add(
            "target",
            self.tr("Play to"),
            self.tr("The points that win the game."),
            [str(points) for points in OPTIONS["target"]],
        )
        self.rules.add(
            "hands",
            self.tr("The game ends"),
            self.tr("A league round has no target, and can end in a tie."),
            [self.tr("At the target"), self.tr("After eight hands")],
        )
        self.rules.make_moot("target", by="hands")
        self.rules.add(
            "pack",
            self.tr("Cards in the pack"),
            self.tr("28 adds the eights, and 32 the sevens too."),
            [str(cards) for cards in OPTIONS["pack"]],
        )
        self.rules.add(
            "must_hold_suit",
            self.tr("Must hold the suit"),
            self.tr("Who must hold a card of a suit to make it trump."),
            [self.tr("Dealer"), self.tr("Everyone"), self.tr("Nobody")],
        )
        self.rules.add(
            "loner_lead",
            self.tr("Lead against a loner"),
            self.tr("Who leads when the maker goes alone."),
            [self.tr("Left of dealer"), self.tr("Left of loner")],
        )
        self.rules.add_seat_choice(
            "first_dealer",
            self.tr("First dealer"),
            self.tr("Who deals the first hand."),
            self.tr("By chance"),
        )
        for option, title, line in (
            (
                "stick_the_dealer",
                self.tr("Stick the dealer"),
                self.tr("If everyone else passes twice, the dealer must call a suit."),
            ),
            (
                "canadian_loner",
                self.tr("Canadian loner"),
                self.tr("Order up your partner and you must go alone."),
            ),
            (
                "defend_alone",
                self.tr("Defend alone"),
                self.tr("You may go alone against a loner. A euchre then scores 4."),
            ),
            (
                "super_euchre",
                self.tr("Super euchre"),
                self.tr("Defenders who take all five tricks score 4."),
            ),
            (
                "farmers_hand",
                self.tr("Farmer's hand"),
                self.tr("With only nines and tens, you may ask for a redeal."),
            ),
            (
                "ace_no_face",
                self.tr("Ace, no face"),
                self.tr("With one ace, the rest nines and tens, you may ask for a redeal."),
            ),
            ("benny", self.tr("Benny"), self.tr("A joker is added, and is the highest trump.")),
            (
                "no_trump",
                self.tr("No trump"),
                self.tr(
                    "In the second round you may call no trump. Aces are high. Not with Benny."
                ),
            ),
            (
                "discard_turned",
                self.tr("Discard the turned card"),
                self.tr("The dealer may discard the very card that was picked up."),
            ),
            (
                "going_under",
                self.tr("Going under"),
                self.tr("Before you bid, you may change three low cards for undealt ones."),
            ),
            (
                "partners_best",
                self.tr("Partner's best"),
                self.tr("A loner discards, and is given a card by their partner."),
            ),
        ):
            self.rules.add(option, title, line)
