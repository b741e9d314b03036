"""How well the computer plays, how long it thinks, and what its games say about ours."""
