"""The short codes that people read out to each other."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from app.people.limits import Limit, Limits
from app.refusals import Invalid
from games.kit.text import msg

# No vowels, and no letter that passes for a digit.
LETTERS = "BCDFGHJLMNPQRSTVWXZ"
LENGTH = 4
# Children read codes out, and a rude word shows through without its vowels. No letter is used twice either.
_UNFIT = re.compile(
    "BJ|FC|FG|FQ|FX|HJ|JP|JW|JZ|NG|NZ|PQ|SX|VG|WG|WP|XS|"
    "BCH|BDS|BGR|BLC|BLS|BLX|BNR|BST|BTC|BTH|CHN|CLT|CMS|CNT|CRP|CSL|DCH|DCS|DGS|DMB|DMN|DMT|DSM|DTF|"
    "FML|FRT|FST|GSM|GTF|HML|HMS|HRN|HTL|JHD|JRC|LSB|MFR|MLF|MNG|MTH|NDS|NSF|PDF|PHC|PHL|PMP|PNS|PRC|PRN|PRV|"
    "PST|QNT|QRS|RCT|RGS|RPS|RTD|SCM|SCR|SHG|SHT|SLG|SLT|SLV|SMN|SMT|SNF|SPC|SPD|SPZ|SPR|STD|STF|THC|TRD|TRN|"
    "TSR|WHR|WNC|WNQ|WNX|WTF|WTH|ZPR"
)

_TOO_MANY = msg("Too many wrong codes. Wait a minute, or use the invite link or its QR code.")
# A whole hall may share one address, so it gets more wrong guesses than one guest does.
GUESSES_BY_PERSON = Limit("guesses", 6, 60, _TOO_MANY)
GUESSES_BY_ADDRESS = Limit("guesses at an address", 30, 60, _TOO_MANY)


def new_code(length: int = LENGTH) -> str:
    while True:
        code = "".join(secrets.SystemRandom().sample(LETTERS, length))
        if not _UNFIT.search(code):
            return code


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def read_code(typed: str) -> str:
    code = tidy_code(typed)
    if len(code) != LENGTH:
        raise Invalid(msg("A table's code has {length} letters.", length=LENGTH))
    return code


class Guesser(NamedTuple):
    limits: Limits
    id: str | None  # a person's, or a browser's that is nobody yet
    address: str

    async def judge(self, *, right: bool) -> None:
        if self.id:
            await self.limits.guess(GUESSES_BY_PERSON, self.id, right=right)
        await self.limits.guess(GUESSES_BY_ADDRESS, self.address, right=right)


def is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
