"""A gunicorn configuration that shortens the service's time limits, so that tests need not wait."""

from service.serving import load

keepalive = load.SILENT_SECONDS = 2
load.TRANSFER_SECONDS = 5
load.MAX_WAIT_SECONDS = 0.5
