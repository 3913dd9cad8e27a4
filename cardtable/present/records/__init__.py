"""The statistics in words. Which rows a game shows is in that game's own folder."""
