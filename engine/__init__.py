"""The games, pure: no I/O, no clock and no randomness but the seeds that are passed in."""
