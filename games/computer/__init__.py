"""Computer opponents, written once against the rules contract."""
