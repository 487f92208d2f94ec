"""The `fdclab` command."""
