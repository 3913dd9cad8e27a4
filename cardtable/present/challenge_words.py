"""What is said about a challenge, to whoever sends it and to whoever gets it."""

from cardtable.play.challenge import Challenge
from cardtable.present.games import GAMES
from cardtable.present.words import Wording, Words, sentences


class ChallengeWords(Wording):
    def __init__(self, words: Words, challenge: Challenge) -> None:
        super().__init__(words.translator)
        self._words, self._challenge = words, challenge
        self._game = GAMES[challenge.kind].title(words)

    def invitation(self) -> str:
        """The code has a line of its own, so that no mail program breaks it."""
        opening = self.tr("Can you do better with my cards at {game}? Here is the challenge code:")
        how = self.tr("Copy this message, open Card Table, and choose File > Play a Challenge.")
        return "\n".join((opening.format(game=self._game), self._challenge.code, how))

    def copied(self, *, is_part_of_a_match: bool) -> str:
        text = self.tr(
            "The challenge is copied. Paste it into a message to a friend, or read out this code:"
        )
        paragraphs = [text, self._challenge.code]
        if is_part_of_a_match and not self._challenge.length:
            paragraphs.append(self.tr("It is for this game alone, not the whole match."))
        return "\n\n".join(paragraphs)

    def description(self) -> str:
        challenge = self._challenge
        what = self.tr("A match of {game}.") if challenge.length else self.tr("A game of {game}.")
        parts = [what.format(game=self._game)]
        if challenge.has_house_rules:
            parts.append(self.tr("It is played by your friend's rules."))
        if challenge.computers:
            levels = [self._words.level_name(level) for level, _ in challenge.computers]
            parts.append(self.tr("Computer players: {levels}.").format(levels=", ".join(levels)))
        return sentences(*parts)
