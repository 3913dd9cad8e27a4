"""The tutor's clues: questions that set a player thinking, and give no answer away."""

from cardtable.coach.advice import Advice
from cardtable.coach.ideas import Idea
from cardtable.present.words import Wording


class ClueWords(Wording):
    """An idea may speak for a move or against it, so its question must suit both."""

    def clue(self, mistake: Advice) -> str:
        if mistake.move.is_a_count:
            return self.tr("Count the cards again.")
        if mistake.idea is None:
            return self.tr("Look again at your other choices.")
        return self.question(mistake.idea)

    def question(self, idea: Idea) -> str:
        board = self.tr("Look at the board: is this a time to take risks, or to play safe?")
        return {
            Idea.HAND_STRENGTH: self.tr("How many tricks can this hand really expect to win?"),
            Idea.SEAT: self.tr("Who has passed already, and who has yet to speak?"),
            Idea.TURNED_CARD: self.tr("Who would get the turned card, and how much would it help?"),
            Idea.NEXT: self.tr(
                "What does the suit that was turned down tell you about the bowers?"
            ),
            Idea.CROSSING: self.tr(
                "After turning that card down, which colour is the dealer likely to hold?"
            ),
            Idea.DONATING: self.tr(
                "What is the most that the other side could score on this hand?"
            ),
            Idea.GOING_ALONE: self.tr("How much does this hand need a partner?"),
            Idea.THE_SCORE: self.tr("How many points does each side still need?"),
            Idea.MAKING_A_VOID: self.tr(
                "Which suits would you have left, and which could you trump?"
            ),
            Idea.DRAWING_TRUMPS: self.tr(
                "Which trumps are still out, and who is likely to hold them?"
            ),
            Idea.LEADING: self.tr("Who made trump, and whom would your lead help?"),
            Idea.GUARDING_THE_LEFT: self.tr("What happens to your trumps if a higher one is led?"),
            Idea.SECOND_HAND_LOW: self.tr("Who has yet to play to this trick?"),
            Idea.TAKING_THE_TRICK: self.tr(
                "What would it take to win this trick, and is it worth it?"
            ),
            Idea.TRUSTING_PARTNER: self.tr("What can your partner do in this trick?"),
            Idea.KEEPING_WINNERS: self.tr("Which of your cards could still win a trick later?"),
            Idea.STOPPING_A_LONER: self.tr(
                "Where could one trick against the lone player come from?"
            ),
            Idea.KEEPING_POINTS: self.tr(
                "What do the cards that you keep count, and which starters would help them?"
            ),
            Idea.FEEDING_THE_CRIB: self.tr("What could your discard make in the crib?"),
            Idea.BALKING: self.tr("Whose crib is it, and what could your discard make there?"),
            Idea.KEEPING_PEGGERS: self.tr("How well would the cards that you keep peg?"),
            Idea.TAKING_POINTS: self.tr("What would each of your cards score right now?"),
            Idea.OFFERING_NOTHING: self.tr("What could the next player score on your card?"),
            Idea.TRAPPING: self.tr("What might they play next, and could you answer it?"),
            Idea.THE_GO: self.tr("Who is likely to play the last card before 31?"),
            Idea.PLAYING_ON: board,
            Idea.PLAYING_OFF: board,
            Idea.FIRST_COUNT: self.tr(
                "In what order will the hands be counted, and who is near the end?"
            ),
            Idea.PEGGING_OUT: self.tr("Could the game end before the hands are counted?"),
        }[idea]
