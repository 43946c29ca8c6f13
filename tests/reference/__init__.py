"""Naive oracles and input generators. They import nothing from `service`."""

from reference import cave, maze

ORACLES = {"regolith-reservoir": cave, "pipe-maze": maze}
