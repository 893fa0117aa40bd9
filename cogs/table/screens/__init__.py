"""Screens that both games share: the lobby, the results and the More menu."""
