"""Makes rules of the parts that were found."""
