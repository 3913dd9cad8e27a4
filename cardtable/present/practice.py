"""What the coach's note says over a puzzle: the question, and then the verdict with its reason."""

from typing import Literal, NamedTuple

from cardtable.coach.lone_bids import LoneBid
from cardtable.play.update import PuzzleStep, Update
from cardtable.present.advice_words import AdviceWords
from cardtable.present.records.measures import records_of
from cardtable.present.scene import Scene
from cardtable.present.words import Wording, Words, sentences, spaced
from cardtable.rules.events import CardMoved, Pile
from cardtable.rules.moves import Move, cards_of
from cardtable.rules.ruleset import Options

# Only the 1992 game differs, so nobody would call this a house rule.
_TAKEN_FOR_GRANTED = ("must_hold_suit", "none")

Tone = Literal["asking", "right", "wrong", "best", "aside"]


class Comment(NamedTuple):
    tone: Tone
    heading: str
    text: str = ""

    @property
    def spoken(self) -> str:
        return sentences(self.heading, self.text)


class PuzzleWords(Wording):
    def __init__(self, words: Words) -> None:
        super().__init__(words.translator)
        self._words = words

    def set_on(self, scene: Scene, step: PuzzleStep) -> None:
        if not step.tries:
            return
        for message in (scene.message, *(scene.selection.messages if scene.selection else ())):
            message.status = self.tr("You can try other moves too, to hear what the coach says.")
        given = cards_of(step.given) if step.given else ()
        for card in (card for zone in scene.zones for card in zone.cards):
            card.is_outlined |= card.card in given

    def house_rules(self, kind: str, changed: Options) -> str:
        """Semicolons part them, since a rule's name may have a comma in it."""
        records = records_of(kind, self._words)

        def named(options: Options) -> list[str]:
            names = (records.rule(*each) for each in options.items() if each != _TAKEN_FOR_GRANTED)
            return list(filter(None, names))

        rules = named(changed)
        for name, preset in records.presets() if rules[1:] else ():
            if set(named(preset)) == set(rules):
                return self.tr("House rules: {rules}.").format(rules=name)
        text = self.tr("House rules: {rules}.") if rules[1:] else self.tr("House rule: {rules}.")
        return text.format(rules="; ".join(rules)) if rules else ""

    def _discarded(self, update: Update) -> str:
        """The person would remember it, had they played the hand from its start."""
        moved = (each for each in update.view.events if isinstance(each, CardMoved))
        thrown = tuple(
            each.card
            for each in moved
            if each.card
            and (each.seat, each.source) == (update.seat, Pile.HAND)
            and each.target in (Pile.CRIB, Pile.OUT)
        )
        if not thrown:
            return ""
        text = self.tr("Earlier, you discarded the {cards}.")
        return text.format(cards=self._words.cards_in_words(thrown))

    def comments(self, update: Update, opening: str, rules: str) -> list[Comment]:
        """`opening` goes with the question. The facts stay, since the reason may rest on them."""
        step, facts = update.puzzle, spaced(rules, self._discarded(update))
        assert step
        if step.best is None:
            said = [Comment("asking", self.tr("What is your best move?"), opening)]
        else:
            said = self._verdict(update, step, step.best)
        return [*said, Comment("aside", "", facts)] if facts else said

    def _verdict(self, update: Update, step: PuzzleStep, best: Move) -> list[Comment]:
        """A wrong move has no reason of its own, which would tell the same difference again."""

        def comment(tone: Tone, heading: str, move: Move, text: str = "") -> Comment:
            bid = move.bid if isinstance(move, LoneBid) else move
            named = self._words.move_in_words(bid, update.view)
            named = named if bid is move else AdviceWords(self._words).alone(named)
            return Comment(tone, heading.format(move=named), text)

        why = self._words.explain(step.why_best) if step.why_best else self.tr("Thinking…")
        if step.given == best:
            said = [comment("right", self.tr("Right! {move}"), best, why)]
        elif step.given is None:
            said = [comment("best", self.tr("The answer: {move}"), best, why)]
        else:
            wrong = self.tr("Not the best: {move}")
            if step.given == step.made:
                wrong = self.tr("Not the best, as in your game: {move}")
            better = comment("best", self.tr("Better: {move}"), best, why)
            said = [comment("wrong", wrong, step.given), better]
        if step.made and step.made != step.given:
            said.append(comment("wrong", self.tr("In your game you chose: {move}"), step.made))
        return said
