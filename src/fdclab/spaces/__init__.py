"""Sets of genomes: how to list, sample and step through them, and how far apart two are."""
