"""The memory model and the policies built on it. The clock and chance are arguments."""
