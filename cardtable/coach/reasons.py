"""The coach's reasons are data: an English template and its details, which can be translated."""

from collections.abc import Mapping

from cardtable.coach.ideas import Idea
from cardtable.rules.cards import JOKER, Card
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

PARTNER = QT_TRANSLATE_NOOP("Reason", "your partner")


class Reason:
    """A reason is a sentence's template, and the details that fill it in.

    A detail may be a card, a bower, several cards, a suit, a number or another reason. `idea` is
    what the choice turns on, if it is something that the coach teaches.
    """

    def __init__(self, template: str, idea: Idea | None = None, **details: object) -> None:
        self.template = template
        self.idea = idea
        self.details = details

    def __str__(self) -> str:
        text = self.template.format_map({k: _in_english(v) for k, v in self.details.items()})
        return text[:1].upper() + text[1:] if self.template.endswith(".") else text

    def __repr__(self) -> str:
        return f"Reason({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def mentioned(template: str, details: Mapping[str, object]) -> dict[str, object]:
    """Those of the details that a template has a field for."""
    return {name: each for name, each in details.items() if f"{{{name}}}" in template}


def joined(*parts: Reason | None, idea: Idea | None = None) -> Reason:
    """Sentences one after another. The idea is the first that any has, unless one is given."""
    said = {f"part{place}": part for place, part in enumerate(parts) if part}
    idea = idea or next((part.idea for part in said.values() if part.idea), None)
    return Reason(" ".join(f"{{{name}}}" for name in said), idea, **said)


def _in_english(detail: object) -> str:
    if isinstance(detail, Card):
        return "joker" if detail == JOKER else f"{detail.rank.name.lower()} of {detail.suit}"
    if isinstance(detail, tuple):
        *first, last = map(_in_english, detail)
        return f"{', '.join(first)} and {last}" if first else last
    return f"{detail:.1f}" if isinstance(detail, float) else str(detail)
