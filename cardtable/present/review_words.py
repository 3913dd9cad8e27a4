"""What Review says of a deal and of a whole game, in plain words."""

from cardtable.coach.advice import Rating
from cardtable.coach.grade import Band
from cardtable.coach.practice.names import idea_name
from cardtable.coach.reasons import Reason
from cardtable.coach.review import Review, ReviewedDeal
from cardtable.present.advice_words import AdviceWords
from cardtable.present.words import Wording, Words, sentences
from cardtable.rules.guesses import Guess

# All the mistakes together, in the chance of winning: too little to matter, and a great deal.
_LITTLE, _MUCH = 0.05, 0.2
# Solitaire deals differ from the average by less than this, in points, about a third of the time.
_USUAL_LUCK = 5


class GradeWords(Wording):
    """These are the names of the grades, and what each means."""

    def name(self, band: Band) -> str:
        return {
            Band.EXCELLENT: self.tr("Excellent"),
            Band.VERY_GOOD: self.tr("Very good"),
            Band.GOOD: self.tr("Good"),
            Band.FAIR: self.tr("Fair"),
            Band.LEARNING: self.tr("Room to improve"),
        }[band]

    def meaning(self, band: Band) -> str:
        return {
            Band.EXCELLENT: self.tr("That is in the expert's class."),
            Band.VERY_GOOD: self.tr("That is better than a club player's usual game."),
            Band.GOOD: self.tr("That is a club player's usual game."),
            Band.FAIR: self.tr("That is well on the way to a club player's game."),
            Band.LEARNING: self.tr("The mistakes are worth going over."),
        }[band]

    def out_of(self, grade: int) -> str:
        return self.tr("Grade: {grade} out of 100").format(grade=grade)

    def spoken(self, grade: int) -> str:
        band = Band.of(grade)
        return sentences(self.out_of(grade), self.name(band), self.meaning(band))

    def no_luck(self) -> str:
        return self.tr(
            "Luck has no part in a grade: each move is judged on what could be seen at the time."
        )


class ReviewWords(Wording):
    """These are the words of one seat's review. With no name, they are said to its player."""

    def __init__(self, words: Words, name: str | None) -> None:
        super().__init__(words.translator)
        self._words, self._name = words, name

    def chose(self, rating: Rating) -> str:
        text = self.tr("{name} chose") if self._name else self.tr("You chose")
        return f"{text.format(name=self._name)} · {AdviceWords(self._words).rating(rating)}"

    def better(self, rating: Rating) -> str:
        """`rating` is of the move that was made."""
        if rating is Rating.CLOSE_CALL:
            return self.tr("Perhaps a little better")
        return self.tr("The better move")

    def at_the_time(self, reason: Reason) -> str:
        """A reason speaks to someone who has yet to move, so afterwards it is quoted."""
        text = self.tr("The coach would have said: “{reason}”")
        return text.format(reason=AdviceWords(self._words).reason(reason))

    def chart_title(self, found: Review) -> str:
        if found.in_points:
            return self.tr("Your score, against par (dashed)")
        if self._name:
            return self._words.said_by(self._name, self.tr("chance of winning"))
        return self.tr("Your chance of winning")

    def of_a_deal(self, deal: ReviewedDeal) -> str:
        if deal.mistakes:
            text = self.tr(
                "%n move(s) in this deal could have been better.", "", len(deal.mistakes)
            )
        elif deal.decisions:
            text = (
                self._agreed(deal.guessed)
                if deal.guessed
                else self.tr("This deal was well played.")
            )
        else:
            text = "" if deal.guessed else self.tr("There was nothing to decide in this deal.")
        which = self.guess(deal.guess) if deal.guess else ""
        return sentences(text, self._not_graded(deal.guessed), which)

    def guess(self, guess: Guess) -> str:
        if guess.is_a_discard:
            text = self.tr(
                "The file does not name the discard, so the {cards} is a guess. "
                "The player knew the real card, and that can change the best move."
            )
        else:
            text = self.tr("Guessed in this hand: {cards}.")
        return text.format(cards=self._words.cards_in_words(guess.cards))

    def grade_caption(self, found: Review) -> str:
        """It is empty if the grade is for the whole game."""
        return self.tr("Only for the decisions that could be judged.") if found.guessed else ""

    def _agreed(self, guessed: int) -> str:
        if guessed:
            return self.tr("The coach agreed with every decision that it could judge.")
        return self.tr("The coach agreed with every decision.")

    def _not_graded(self, guessed: int) -> str:
        if not guessed:
            return ""
        return self.tr(
            "Some cards had to be guessed, so the coach leaves %n decision(s) ungraded.",
            "",
            guessed,
        )

    def closing(self, found: Review, *, has_won: bool | None) -> list[str]:
        """`has_won` is None unless the game has been won or lost."""
        costliest, idea = found.costliest, found.weak_spot
        lines = [self._tally(found), self._counting(found.miscounted)]
        if costliest:
            text = self.tr("The costliest mistake was in deal {number}.")
            lines.append(text.format(number=found.deal_at(costliest.moves) + 1))
        if idea:
            text = self.tr("Worth practising: {idea}.")
            lines.append(text.format(idea=self._words.explain(idea_name(idea))))
        if found.in_points:
            lines.append(self._solitaire_luck(found))
        elif has_won is not None and not self._name and not found.guessed:
            lines.append(self._result(found.given_up, has_won=has_won))
        guesses = [deal.guess for deal in found.deals if deal.guess]
        lines.append(self._not_graded(found.guessed))
        if guesses and all(each.is_a_discard for each in guesses):
            lines.append(self.tr("In those deals, the file does not name the discard."))
        return [*filter(None, lines)]

    def _tally(self, found: Review) -> str:
        choices = [each for each in found.decisions if not each.made.move.is_a_count]
        if not (number := len(choices)):
            return ""
        right = sum(not each.made.is_mistake for each in choices)
        close = sum(each.made.is_close_call for each in choices)
        if right == number:
            text = self._agreed(found.guessed)
        elif not (right or found.guessed):
            text = self.tr("At every decision, the coach found a better move.")
        elif self._name:
            text = self.tr(
                "{name} chose the best move, or one as good, in {right} of %n decision(s).",
                "",
                number,
            )
        else:
            text = self.tr(
                "You chose the best move, or one as good, in {right} of %n decision(s).", "", number
            )
        narrowly = self.tr("The misses include %n close call(s).", "", close) if close else ""
        moot = sum(each.is_moot for each in choices)
        late = self.tr("The game was as good as over during %n decision(s).", "", moot)
        return sentences(text.format(name=self._name, right=right), narrowly, late * (moot > 2))

    def _counting(self, out_by: int) -> str:
        if not out_by:
            return ""
        if self._name:
            text = self.tr("{name} miscounted by %n point(s) in all.", "", out_by)
            return text.format(name=self._name)
        return self.tr("You miscounted by %n point(s) in all.", "", out_by)

    def _result(self, given_up: float, *, has_won: bool) -> str:
        if has_won and given_up < _LITTLE:
            return self.tr("You won, and gave almost nothing away.")
        if has_won:
            return self.tr("You won, but made it harder than it need have been.") * (
                given_up > _MUCH
            )
        if given_up < _LITTLE:
            return self.tr("You lost, but better play would hardly have helped.")
        return self.tr("Better play would have given you a real chance.") * (given_up > _MUCH)

    def _solitaire_luck(self, found: Review) -> str:
        if not found.settled:
            return ""
        lost = round(found.given_up)
        cost = self.tr("In all, mistakes cost you about %n point(s).", "", lost) if lost else ""
        if abs(found.luck) < _USUAL_LUCK:
            return sentences(cost, self.tr("The cards were about average."))
        if found.luck > 0:
            return sentences(cost, self.tr("The cards were kinder than usual."))
        return sentences(cost, self.tr("The cards were poorer than usual."))
