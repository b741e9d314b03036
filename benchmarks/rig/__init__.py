"""What the benchmarks of the whole bot share: a Discord on loopback, people to play there, and a report."""
