"""The contract between a game and everything that hosts, draws or plays it."""
