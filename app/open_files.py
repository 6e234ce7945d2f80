"""How many sockets a process may hold."""

import sys

WANTED = 10_240  # the most that macOS grants


def allow_many_sockets() -> None:
    """A hall of 500 holds over a thousand, and a shell commonly allows 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED if most == resource.RLIM_INFINITY else min(most, WANTED)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
