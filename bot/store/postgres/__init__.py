"""A database that several processes share. Only this package needs the `postgres` extra."""
