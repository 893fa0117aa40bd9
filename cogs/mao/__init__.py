"""Playing Mao, and adding and guessing its rules."""
