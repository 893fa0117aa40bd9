"""The two databases behind one interface, and their schema."""
