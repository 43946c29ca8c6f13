"""All that is run. This file imports nothing, so that each command loads only what it needs."""
