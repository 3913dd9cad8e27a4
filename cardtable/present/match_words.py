"""How a match stands, in words and as a score card."""

from collections.abc import Sequence

from cardtable.present.scene import Figures
from cardtable.present.words import Wording, Words, score_line
from cardtable.rules.match import Match


class MatchWords(Wording):
    def standing(self, match: Match, sides: Sequence[int]) -> str:
        return self.tr("Match: {score}").format(
            score=score_line([match.points[side] for side in sides])
        )

    def result(self, match: Match, own_side: int | None, names: Sequence[str]) -> str:
        """After a game. With no `own_side`, it is told from that of whoever is ahead."""
        ahead = match.points.index(max(match.points)) if match.winner is None else match.winner
        side = ahead if own_side is None else own_side
        if len(match.points) > 2:
            return self._among_three(match, own_side, names)
        if not match.is_over:
            text = self.tr("The match stands at {ours} to {theirs}.")
            if own_side is None and match.points.count(max(match.points)) == 1:
                text = self.tr("The match stands at {ours} to {theirs} for {name}.")
        elif match.winner is None:
            text = self.tr("The match is drawn, {ours} to {theirs}.")
        elif own_side is None:
            text = self.tr("The match goes to {name}, {ours} to {theirs}!")
        elif match.winner == own_side:
            text = self.tr("You win the match, {ours} to {theirs}!")
        else:
            text = self.tr("You lose the match, {ours} to {theirs}.")
        return text.format(name=names[side], **Words(self.translator).against(match.points, side))

    def _among_three(self, match: Match, own_side: int | None, names: Sequence[str]) -> str:
        """Three bare numbers would not say whose each was."""
        if not match.is_over:
            text = self.tr("In the match: {scores}.")
        elif match.winner is None:
            text = self.tr("The match is drawn ({scores}).")
        elif match.winner == own_side:
            text = self.tr("You win the match ({scores})!")
        else:
            text = self.tr("The match goes to {name} ({scores}).")
        scores = map("{} {}".format, names, match.points)
        return text.format(name=names[match.winner or 0], scores=", ".join(scores))

    def card(self, match: Match, sides: Sequence[int], names: Sequence[str]) -> Figures:
        """`names` are by side."""
        rows = [
            [
                self.tr("Game {number}").format(number=number),
                *(str(match.as_shown(scores[side])) for side in sides),
                score_line([match.up_to(number).points[side] for side in sides]),
            ]
            for number, scores in enumerate(match.results, 1)
        ]
        return Figures(["", *(names[side] for side in sides), self.tr("Match")], rows)
