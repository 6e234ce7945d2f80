"""Finds the real programs that the tests use. Run as a module, it names the Debian packages still missing."""

import os
import shutil
from pathlib import Path


def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit_driver():
    return shutil.which("WebKitWebDriver")


def xvfb():
    return shutil.which("Xvfb")


def nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def caddy():
    return shutil.which("caddy")


def japanese_font():
    """Android's, so that a phone's lines are as long as they would really be."""
    return next(Path("/usr/share/fonts").rglob("NotoSansCJK-Regular.*"), None)


def postgres_bin():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


if __name__ == "__main__":
    needed = {
        "chromium": chromium(),
        "firefox-esr": firefox(),
        "webkit2gtk-driver": webkit_driver(),
        "xvfb": xvfb(),
        "fonts-noto-cjk": japanese_font(),
        "postgresql": postgres_bin(),
        "nginx-light": nginx(),
        "caddy": caddy(),
        "npm": shutil.which("npm"),
    }
    print(*(name for name, found in needed.items() if not found))
