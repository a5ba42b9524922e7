"""Card types, the YAML reader and writer, and card matching."""
