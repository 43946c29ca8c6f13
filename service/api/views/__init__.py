"""The routes, in a blueprint for each tag of the spec. A view's docstring is its description."""
