"""The full-screen interface: one module per screen or widget."""
