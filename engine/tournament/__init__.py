"""A tournament: who takes part, who meets whom, and who goes on. Its heats are tables with closed seats."""
