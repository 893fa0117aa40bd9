"""What a rule is, as data."""
