"""Copies of either kind of database: making them, and how long they are kept."""
