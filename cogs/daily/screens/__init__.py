"""The daily post, and its page in the settings."""
