"""The record of a finished match, and checking one."""
