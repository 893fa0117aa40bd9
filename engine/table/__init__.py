"""A table: the people around a game, from the lobby to the last round."""
