"""Pure functions from what a seat may see to a message."""
