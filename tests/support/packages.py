"""Games as installed packages."""

import os
from pathlib import Path

from markdown_it import MarkdownIt

from tests.support.servers import ROOT

_BLOCKS = [
    block
    for block in MarkdownIt().parse((ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8"))
    if block.type == "fence"
]
GUIDE = {block.info.split()[1]: block.content for block in _BLOCKS if " " in block.info}
GUIDE_COMMANDS = [line for block in _BLOCKS if block.info == "sh" for line in block.content.splitlines()]
POND = {name.removeprefix("pond_hop/"): text for name, text in GUIDE.items() if "/" in name}
PIG = {file.name: file.read_text(encoding="utf-8") for file in Path(__file__).with_name("pig").glob("*.*")}


def write_files(folder, files):
    """None leaves a file out."""
    for name, text in files.items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")


def install(site, package, files, ruleset="PondHop"):
    """Leaves what pip would, without the cost of a build."""
    write_files(site / package, files)
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: {package}-dist\nVersion: 1\n",
        "entry_points.txt": f"[trestle.games]\n{package} = {package}:{ruleset}\n",
    }
    write_files(site / f"{package}_dist-1.dist-info", metadata)


def put_on_path(site, monkeypatch):
    """For the processes that the test starts."""
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), str(ROOT)]))
