"""The HTTP shell round `service.puzzles`."""
