"""The papers' experiments on a user's own sources."""
