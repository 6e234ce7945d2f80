"""Starting the server and its workers."""
