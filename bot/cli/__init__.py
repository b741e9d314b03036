"""The command line: it reads the settings and wires the rest together."""
