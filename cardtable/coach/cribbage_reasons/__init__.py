"""A cribbage reason compares two moves, and names the difference that a teacher would."""
