"""One round of Mao: its state, moves and referee."""
