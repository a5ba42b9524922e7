"""Draw a question from a card, grade an answer, prove a deck."""
