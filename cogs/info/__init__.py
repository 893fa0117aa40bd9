"""Commands that need no table: help, lessons, statistics and privacy."""
