"""Numbered SQL files, applied in order at start-up. A released one is never edited."""
