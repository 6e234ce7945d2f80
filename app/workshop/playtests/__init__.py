"""Computers playing each other, for the workshop and for `trestle simulate`."""
