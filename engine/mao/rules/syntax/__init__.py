"""From sentences to rules and back."""
