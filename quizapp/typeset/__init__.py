"""Markdown and LaTeX as terminal text."""
