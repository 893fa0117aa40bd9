"""What all games are made of: cards, a round, and the events and waits of a reducer."""
