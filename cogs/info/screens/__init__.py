"""The screens of the help, the lessons and the stats."""
