"""Where a landscape comes from: a built-in name, a Python file or a table file."""
