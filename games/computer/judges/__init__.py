"""What the search knows about each game, beyond the rules contract."""
