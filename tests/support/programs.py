"""Finds the real programs that the tests use. Run as a module, it names the Debian packages still missing."""

import os
import shutil
from pathlib import Path


def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def postgres_bin():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


if __name__ == "__main__":
    print(*(name for name, found in (("chromium", chromium()), ("postgresql", postgres_bin())) if not found))
