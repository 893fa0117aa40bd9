"""Computer players. They get a view of the round, never the round."""
