"""What a tournament shows and posts."""
