"""What the goblins and squigs are called. A figure with any other id is called by it."""

TRIBES = "abcdef"
_GOBLINS = (
    "Snik Grub Nobble Wick Dob",
    "Fizz Mugg Pockle Rint Zed",
    "Bogle Nit Scrap Tiddle Yap",
    "Crumb Gimble Lurk Ozz Sprig",
    "Drib Hobb Jink Quill Twig",
    "Blot Fidget Midge Rummage Widge",
)
_SQUIGS = "Chomper Boing Gnasher Pudding Nibbles Wobble Gobbler Bumps Snapper Tumble Munch Pogo"

_NAMES = {
    f"{tribe}{number}": name
    for tribe, names in zip(TRIBES, _GOBLINS, strict=True)
    for number, name in enumerate(names.split(), start=1)
} | {f"q{number:02}": name for number, name in enumerate(_SQUIGS.split(), start=1)}


def name_of(piece: str) -> str:
    return _NAMES.get(piece, piece)
