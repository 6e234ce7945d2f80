"""Who is connected to each table, on this worker and on the others."""
