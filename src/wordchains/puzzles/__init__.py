"""Puzzles: reviews and hints, the generator, the game and the worksheet."""
