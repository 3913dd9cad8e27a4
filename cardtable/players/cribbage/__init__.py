"""These are the computer players of cribbage and of cribbage solitaire."""
