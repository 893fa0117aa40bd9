"""Settings as typed data: presets, which options matter, and reading what people typed or saved."""
