"""What a set of rules demands of a play."""
