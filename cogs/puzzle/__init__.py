"""The daily puzzle and its practice."""
