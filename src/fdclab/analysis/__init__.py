"""From the experiments' tables to fits, summaries and verdicts."""
