"""What every feature uses: the shared services, routing of taps, and background work."""
