"""We Are All Stars: gather elements, fuse them, and place real stars on the Hertzsprung-Russell diagram."""
