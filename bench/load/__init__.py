"""The real bot under load, behind the loopback Discord of the tests. docs/benchmarks.md explains each scenario."""
