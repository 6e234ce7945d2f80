"""Games that are installed as packages."""
