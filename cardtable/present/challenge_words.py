"""What is said about a challenge, to whoever sends it and to whoever gets it."""

from cardtable.play.challenge import Challenge
from cardtable.play.line_up import LineUp
from cardtable.players.characters import CHARACTERS
from cardtable.present.games import GAMES
from cardtable.present.records.book import RecordWords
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
        if challenge.rules:
            rules = RecordWords(challenge.kind, self._words).rules_name(challenge.rules)
            parts.append(self.tr("Rules: {rules}.").format(rules=rules))
        if keys := list(filter(None, LineUp.of(challenge.sitting()).characters)):
            names = self._words.listed([CHARACTERS[key].name for key in keys])
            parts.append(self.tr("The computer plays as {names}.").format(names=names))
        return sentences(*parts)
