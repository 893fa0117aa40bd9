"""What results add up to in a venue: ratings, months and the daily rule."""
