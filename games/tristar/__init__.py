"""Tri-Star Racers: lay triangular tiles to fuel a team of three ships."""
