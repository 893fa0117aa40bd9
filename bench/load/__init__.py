"""The real bot under load, behind the loopback Discord of the tests. docs/speed.md explains each scenario."""
