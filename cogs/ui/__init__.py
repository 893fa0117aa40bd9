"""The kit that all screens are built from. A screen is a pure function from one person's view to a message."""
