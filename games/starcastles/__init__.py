"""StarCastles: take three castles apart, cross the star and rebuild them."""
