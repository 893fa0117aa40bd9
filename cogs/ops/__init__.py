"""For the operator: health, metrics and the upload of card emojis."""
