"""The marshmallow schemas: `arguments.py` for requests, and a module for each kind of response."""
