"""Demo days, which pages and the API call events: the queue, the host's orders, tournaments and the wall."""
