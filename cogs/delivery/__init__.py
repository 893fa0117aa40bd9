"""Getting screens to Discord: answers to taps, and refreshes of tables and hands."""
