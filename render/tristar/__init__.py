"""The pictures of Tri-Star Racers."""
