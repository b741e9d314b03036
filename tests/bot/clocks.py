def clock_of(table):
    """That of the one awaited seat."""
    [clock] = table.clocks.values()
    return clock
