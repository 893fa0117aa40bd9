"""A server's daily post, with the month's winners, and its settings."""
