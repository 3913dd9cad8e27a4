"""What is said at every table: the cards for a screen reader, a handover, a replay and a lesson."""

from collections.abc import Callable, Sequence

from cardtable.play.update import LessonStep, Occupant, ReplayStep
from cardtable.present.scene import Face, Message, SceneCard, Zone
from cardtable.present.words import Wording, Words, spaced
from cardtable.rules.view import View


class TableWords(Wording):
    def __init__(self, words: Words) -> None:
        super().__init__(words.translator)
        self._words = words

    def read(self, label: str, cards: Sequence[SceneCard]) -> str:
        """It says no more than the eye could see."""
        names = [self._name_of(each) for each in cards if each.card]
        if down := len(cards) - len(names):
            names.append(self.tr("{number} face down").format(number=down))
        listed = ", ".join(names) or self.tr("no cards")
        return self.tr("{pile}: {cards}.").format(pile=label, cards=listed)

    def name_the_cards(self, zone: Zone, notes_on: Callable[[SceneCard], list[str]]) -> None:
        zone.spoken = self.read(zone.label, zone.cards)
        for number, each in enumerate(zone.cards, 1):
            words = [self.tr("face-down card")]
            if each.card:
                words = [self._name_of(each), *notes_on(each)]
            where = self.tr("{number} of {cards}").format(number=number, cards=len(zone.cards))
            each.spoken = ", ".join([*words, *([] if each.can_be_chosen else [zone.label]), where])

    def _name_of(self, each: SceneCard) -> str:
        assert each.card
        name = self._words.card_name(each.card)
        return self._guessed(name) if each.is_guessed else name

    def _guessed(self, words: str) -> str:
        return self.tr("{words} (a guess)").format(words=words)

    def hinted(self) -> str:
        return self.tr("hinted")

    def playable(self, is_playable: bool) -> str:
        return self.tr("playable") if is_playable else self.tr("not playable")

    def deck(self, size: int) -> str:
        return self.tr("Deck: {number} face down.").format(number=size) if size else ""

    def handover(self, name: str) -> Message:
        heading = self.tr("{name}'s turn").format(name=name)
        text = self.tr("Everyone but {name}, please look away.").format(name=name)
        prompt = self.tr("{name}, choose Show My Cards (Enter) when nobody else is looking.")
        return Message(heading, text, prompt.format(name=name))

    def hide(self) -> str:
        return self.tr("&Hide My Cards")

    def dealing(self) -> str:
        return self.tr("Dealing…")

    def deal_again(self) -> str:
        return self.tr("Deal Again")

    def ready(self) -> str:
        return self.tr("Show My Cards")

    def choose_the_starred(self) -> str:
        return self.tr("Click the two starred cards, or press their numbers.")

    def choose_a_card(self, *, is_taught: bool = False) -> str:
        if is_taught:
            return self.tr("Click the starred card, or press its number from the left.")
        return self.tr("Click a card, or press its number from the left.")

    def face(self, name: str, occupant: Occupant) -> Face:
        character = occupant.character
        spoken = self.tr("{name}, a computer player").format(name=name) if character else name
        return Face(name, character, spoken, occupant.picture)

    def endings(self) -> dict[str, str]:
        """The labels of what can be done at the end of a game, by the kind of action."""
        return {
            "again": self.tr("Play Again"),
            "next_game": self.tr("Next Game"),
            "review": self.tr("Review"),
            "leave": self.tr("Title Screen"),
        }

    def match_card(self) -> str:
        return self.tr("&Match Card")

    def choose(self, button: str) -> str:
        return self.tr("Choose {button}, or press Enter.").format(button=button)

    def replayed(self, step: ReplayStep, stage: str, names: Sequence[str], view: View) -> Message:
        heading, text = self.tr("The start"), self.tr("Choose Forward to step through.")
        if step.move:
            heading = stage.format(number=step.deal)
            move = self._words.move_in_words(step.move, view, is_recalled=True)
            text = self._words.said_by(names[step.seat], move)
            text = self._guessed(text) if step.is_guessed else text
        return Message(heading, text, f"{heading} — {text}")

    def real_game(self) -> str:
        return self.tr("Play a Real Game")

    def taught(self, step: LessonStep, view: View) -> str:
        nudge = ""
        if step.missed:
            move = self._words.move_in_words(step.missed, view)
            nudge = self.tr("For this lesson: {move}.").format(move=move)
        return spaced(nudge, self._words.explain(step.words))
