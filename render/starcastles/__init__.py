"""The pictures of StarCastles."""
