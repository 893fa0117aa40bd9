refused-restarting = I am restarting. Your table is saved: try again in a moment.
