"""What all screens are built from: components, ids, translation, escaping and card styles."""
