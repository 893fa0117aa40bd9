"""One round of Mau-Mau: its state, moves and scoring."""
