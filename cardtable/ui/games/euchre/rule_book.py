"""The names and descriptions of Euchre's rules."""

from collections.abc import Sequence

from cardtable.present.euchre.briefing import EuchreSwitches
from cardtable.rules.euchre.house import OPTIONS, PRESETS
from cardtable.ui.games.house_rules import RuleChoices
from cardtable.ui.games.presets import Preset, RuleBook
from cardtable.ui.widgets.language import WORDS


class EuchreRuleBook(RuleBook):
    def player_counts(self) -> Sequence[str]:
        return (self.tr("Four, as partners"), self.tr("Three"), self.tr("Two"))

    def presets(self) -> Sequence[Preset]:
        return (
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

    def add_to(self, rules: RuleChoices, *, asks_who_deals: bool) -> None:
        rules.add(
            "target",
            self.tr("Play to"),
            self.tr("The points that win the game."),
            [str(points) for points in OPTIONS["target"]],
        )
        rules.add(
            "hands",
            self.tr("The game ends"),
            self.tr("A league round has no target, and can end in a tie."),
            [self.tr("At the target"), self.tr("After eight hands")],
        )
        rules.make_moot("target", by="hands")
        rules.add(
            "pack",
            self.tr("Cards in the pack"),
            self.tr("28 adds the eights, and 32 the sevens too."),
            [str(cards) for cards in OPTIONS["pack"]],
        )
        rules.add(
            "must_hold_suit",
            self.tr("Must hold the suit"),
            self.tr("Who must hold a card of a suit to make it trump."),
            [self.tr("Dealer"), self.tr("Everyone"), self.tr("Nobody")],
        )
        rules.add(
            "loner_lead",
            self.tr("Lead against a loner"),
            self.tr("Who leads when the maker goes alone."),
            [self.tr("Left of dealer"), self.tr("Left of loner")],
        )
        if asks_who_deals:
            rules.add_seat_choice(
                "first_dealer",
                self.tr("First dealer"),
                self.tr("Who deals the first hand."),
                self.tr("By chance"),
            )
        for option, title, line in EuchreSwitches(WORDS.translator).explained():
            rules.add(option, title, line)
