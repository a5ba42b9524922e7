"""Spaced repetition for quantitative subjects, in the terminal."""
