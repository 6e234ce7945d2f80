"""A package, so that its tests can share one browser that is gone before any others run."""
