"""Playing Mau-Mau."""
