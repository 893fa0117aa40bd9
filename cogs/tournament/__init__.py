"""Tournaments: the sign-up, the heats in their threads, and the message with the bracket."""
