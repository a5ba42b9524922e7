"""Foreign formats: Anki, tables, Markdown notes, GIFT and worksheets."""
