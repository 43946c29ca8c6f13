"""What a worker does round each request, whatever its route."""
