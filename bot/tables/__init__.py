"""The game manager: lobbies, turns, seats and clocks. It knows nothing of Discord or of SQL."""
