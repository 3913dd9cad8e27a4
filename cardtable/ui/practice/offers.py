"""What each tile of the Practice home says, from how far the person has come."""

from datetime import timedelta

from cardtable.coach.practice import library
from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.puzzle import Puzzle
from cardtable.play.practice.counting import CountingLevel
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.rounds import drill_of
from cardtable.present.games import GAMES
from cardtable.present.words import Wording, spaced
from cardtable.rules.cards import Cards, read_cards
from cardtable.storage.practice import Activity
from cardtable.ui.practice.home import Offer
from cardtable.ui.widgets.language import WORDS

_RECENT_HANDS = 20


class Offers(Wording):
    def __init__(self, standing: Standing, kind: str) -> None:
        super().__init__(WORDS.translator)
        self._standing, self._kind = standing, kind

    def all(self) -> list[Offer]:
        """Raises OSError."""
        is_bidding = drill_of(self._kind) is Activity.BIDDING
        drills = [self._bids()] if is_bidding else [self._discards(), self._counting()]
        taught = [self._lessons()] if lessons(self._kind) else []
        return [self._daily(), self._mistakes(), *taught, self._puzzles(), *drills]

    def _daily(self) -> Offer:
        standing, kind = self._standing, self._kind
        answer, days = standing.todays_answer(kind), standing.days_in_a_row(kind)
        text = self.tr("A new one every day, the same for everybody.")
        if answer and answer.is_right:
            text = self.tr("You solved it! There will be another tomorrow.")
        elif answer:
            text = self.tr("Not solved this time. There will be another tomorrow.")
        run = self.tr("Days in a row: {number}.").format(number=days) * (days > 1)
        return Offer(
            Activity.DAILY,
            self.tr("Today's Puzzle"),
            spaced(text, run),
            self.tr("See It Again") if answer else self.tr("Solve It"),
            _glimpse(library.daily_puzzle(kind, standing.today)),
            is_done=answer is not None,
            was_missed=standing.missed_today(kind, Activity.DAILY),
        )

    def _mistakes(self) -> Offer:
        due = self._standing.mistakes(self._kind)
        text = self.tr("Finish a game, and any clear mistakes in it come back here as puzzles.")
        if due.today:
            text = self.tr("Moves from your own games to try again today: {number}.")
        elif due.next_day == self._standing.today + timedelta(1):
            text = self.tr("None are left for today. More will be ready tomorrow.")
        elif due.next_day:
            text = self.tr("None are left for today. The next comes back on {date}.")
        day = WORDS.long_date(due.next_day) if due.next_day else ""
        return Offer(
            Activity.MISTAKE,
            self.tr("My Mistakes"),
            text.format(number=len(due.today), date=day),
            self.tr("Try Them"),
            (None,) * 3,
            is_done=bool(due.next_day and not due.today),
            was_missed=self._standing.missed_today(self._kind, Activity.MISTAKE),
            is_open=bool(due.today),
        )

    def _lessons(self) -> Offer:
        every, done = lessons(self._kind), self._standing.lessons_done(self._kind)
        to_do = [each for each in every if each.idea not in done]
        text = self.tr("You have done them all. Read any of them again.")
        if to_do:
            text = self.tr("One idea at a time, with hands to try. Next: {lesson}.")
            text = text.format(lesson=WORDS.explain(to_do[0].title))
        return Offer(
            Activity.LESSON,
            self.tr("Lessons"),
            text,
            self.tr("Learn…"),
            _glimpse((to_do or every)[0].examples[0]),
            1 - len(to_do) / len(every),
            is_done=not to_do,
        )

    def _puzzles(self) -> Offer:
        every, done = library.puzzles(self._kind), self._standing.solved(self._kind)
        solved = sum(each.identity in done for each in every)
        text = self.tr("By theme, from easy to hard. Solved: {solved} of {total}.")
        return Offer(
            Activity.PUZZLE,
            self.tr("Puzzles"),
            text.format(solved=solved, total=len(every)),
            self.tr("Choose…"),
            read_cards(GAMES[self._kind].emblem)[-3:],
            solved / len(every),
        )

    def _discards(self) -> Offer:
        return self._drill(
            self.tr("Discard Drill"),
            self.tr("Ten fresh hands. Which cards go to the crib?"),
            self.tr("Lately you have found the best discard in {right} of {hands}."),
            "9C KD",
        )

    def _bids(self) -> Offer:
        return self._drill(
            self.tr("Bidding Drill"),
            self.tr("Ten fresh hands. Do you make trump, or pass?"),
            self.tr("Lately you have found the best bid in {right} of {hands}."),
            "9H JD AH",
        )

    def _drill(self, title: str, at_first: str, lately: str, cards: str) -> Offer:
        activity = drill_of(self._kind)
        recent = self._standing.of(self._kind, activity)[-_RECENT_HANDS:]
        text = lately.format(right=sum(each.is_right for each in recent), hands=len(recent))
        if len(recent) == 1 and recent[0].is_right:
            text = self.tr("You have tried one hand so far, and got it right.")
        elif len(recent) == 1:
            text = self.tr("You have tried one hand so far, and missed it.")
        return Offer(
            activity, title, text if recent else at_first, self.tr("Start"), read_cards(cards)
        )

    def _counting(self) -> Offer:
        passed, levels = len(self._standing.levels_passed()), len(CountingLevel)
        text = self.tr("Never miss a point again. Levels passed: {passed} of {levels}.")
        return Offer(
            Activity.COUNTING,
            self.tr("Counting Drill"),
            text.format(passed=passed, levels=levels),
            self.tr("Count…"),
            read_cards("7D 8S 9H"),
            passed / levels,
            is_done=passed == levels,
        )


def _glimpse(puzzle: Puzzle) -> Cards:
    return tuple(sorted(puzzle.view.hand))[-3:]
