refused-workers-busy = Jag har för mycket att göra just nu. Försök igen om en stund.
refused-still-working = Jag håller fortfarande på med det du skickade förut. Försök igen när det är klart.
refused-too-costly = Det där är för krävande att bedöma. Försök med färre eller enklare regler.
bad-rules-too-costly = Reglerna i { $key } kräver fler ord på en gång än jag kan bedöma. Använd färre fraser eller luckor.
