"""What pages and the API share: middleware, dependencies, rate limits, sockets and statuses."""
