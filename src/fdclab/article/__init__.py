"""The replication article: what its notebook calls, and how it becomes HTML and PDF."""
