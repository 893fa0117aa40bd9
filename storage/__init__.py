"""Live tables and their records. Knows no Discord."""
