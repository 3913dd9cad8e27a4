"""Who sits where, and with whom, at a table of any game for two or more."""

from abc import abstractmethod


class Seating:
    """A game's rules inherit this. Seats count clockwise, and four play as two partnerships."""

    __slots__ = ()

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    def has_partners(self) -> bool:
        return self.players == 4

    @property
    def sides(self) -> tuple[int, ...]:
        """By seat."""
        return (0, 1, 0, 1) if self.has_partners else tuple(range(self.players))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def round_from(self, seat: int) -> list[int]:
        """Every seat, from this one's left round to itself."""
        return [(seat + 1 + step) % self.players for step in range(self.players)]
