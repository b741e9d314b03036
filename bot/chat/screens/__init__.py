"""What the bot shows: each module turns a table into a Screen, and changes nothing."""
