"""What the goblins and squigs are called. A figure with any other id is called by it."""

from games.kit.text import Text, msg_in

_NAMES = {
    "a1": msg_in("a goblin's name", "Snik"),
    "a2": msg_in("a goblin's name", "Grub"),
    "a3": msg_in("a goblin's name", "Nobble"),
    "a4": msg_in("a goblin's name", "Wick"),
    "a5": msg_in("a goblin's name", "Dob"),
    "a6": msg_in("a goblin's name", "Skitter"),
    "a7": msg_in("a goblin's name", "Burp"),
    "a8": msg_in("a goblin's name", "Tatter"),
    "b1": msg_in("a goblin's name", "Fizz"),
    "b2": msg_in("a goblin's name", "Mugg"),
    "b3": msg_in("a goblin's name", "Pockle"),
    "b4": msg_in("a goblin's name", "Rint"),
    "b5": msg_in("a goblin's name", "Zed"),
    "b6": msg_in("a goblin's name", "Clink"),
    "b7": msg_in("a goblin's name", "Noodle"),
    "b8": msg_in("a goblin's name", "Warble"),
    "c1": msg_in("a goblin's name", "Bogle"),
    "c2": msg_in("a goblin's name", "Nit"),
    "c3": msg_in("a goblin's name", "Scrap"),
    "c4": msg_in("a goblin's name", "Tiddle"),
    "c5": msg_in("a goblin's name", "Yap"),
    "c6": msg_in("a goblin's name", "Dunk"),
    "c7": msg_in("a goblin's name", "Pickle"),
    "c8": msg_in("a goblin's name", "Snout"),
    "d1": msg_in("a goblin's name", "Crumb"),
    "d2": msg_in("a goblin's name", "Gimble"),
    "d3": msg_in("a goblin's name", "Lurk"),
    "d4": msg_in("a goblin's name", "Ozz"),
    "d5": msg_in("a goblin's name", "Sprig"),
    "d6": msg_in("a goblin's name", "Flub"),
    "d7": msg_in("a goblin's name", "Niggle"),
    "d8": msg_in("a goblin's name", "Toddle"),
    "e1": msg_in("a goblin's name", "Drib"),
    "e2": msg_in("a goblin's name", "Hobb"),
    "e3": msg_in("a goblin's name", "Jink"),
    "e4": msg_in("a goblin's name", "Quill"),
    "e5": msg_in("a goblin's name", "Twig"),
    "e6": msg_in("a goblin's name", "Bodge"),
    "e7": msg_in("a goblin's name", "Squint"),
    "e8": msg_in("a goblin's name", "Wheeze"),
    "f1": msg_in("a goblin's name", "Blot"),
    "f2": msg_in("a goblin's name", "Fidget"),
    "f3": msg_in("a goblin's name", "Midge"),
    "f4": msg_in("a goblin's name", "Rummage"),
    "f5": msg_in("a goblin's name", "Widge"),
    "f6": msg_in("a goblin's name", "Gristle"),
    "f7": msg_in("a goblin's name", "Plink"),
    "f8": msg_in("a goblin's name", "Scuttle"),
    "q01": msg_in("a squig's name", "Chomper"),
    "q02": msg_in("a squig's name", "Boing"),
    "q03": msg_in("a squig's name", "Gnasher"),
    "q04": msg_in("a squig's name", "Pudding"),
    "q05": msg_in("a squig's name", "Nibbles"),
    "q06": msg_in("a squig's name", "Wobble"),
    "q07": msg_in("a squig's name", "Gobbler"),
    "q08": msg_in("a squig's name", "Bumps"),
    "q09": msg_in("a squig's name", "Snapper"),
    "q10": msg_in("a squig's name", "Tumble"),
    "q11": msg_in("a squig's name", "Munch"),
    "q12": msg_in("a squig's name", "Pogo"),
    "q13": msg_in("a squig's name", "Crunch"),
    "q14": msg_in("a squig's name", "Dumpling"),
    "q15": msg_in("a squig's name", "Hiccup"),
    "q16": msg_in("a squig's name", "Jelly"),
    "q17": msg_in("a squig's name", "Slurp"),
    "q18": msg_in("a squig's name", "Thumper"),
    "q19": msg_in("a squig's name", "Toothy"),
    "q20": msg_in("a squig's name", "Turnip"),
}


def goblin_id(seat: int, number: int) -> str:
    return f"{'abcdef'[seat]}{number}"


def squig_id(number: int) -> str:
    return f"q{number:02}"


def name_of(piece: str) -> Text:
    return _NAMES.get(piece, piece)
