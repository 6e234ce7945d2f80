"""Battle reports: what is worked out from a finished match, once."""
