"""The genetic algorithms: their settings, and the loop that runs them on a problem."""
