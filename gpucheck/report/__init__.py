"""Answers as JSON and as terminal text. Decides nothing."""
