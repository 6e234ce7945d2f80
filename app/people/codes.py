"""The short codes that people read out to each other."""

import re
import secrets
import unicodedata

from cachetools import TTLCache

from app.refusals import Invalid, TooMany
from app.sources import Clock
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

MINUTE = 60
# A whole hall may share one address, so it gets more wrong guesses than one guest does.
GUESSES_BY_PERSON = 6
GUESSES_BY_ADDRESS = 30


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


class Guesses:
    """Counts each guesser's wrong codes, until a minute passes without one."""

    def __init__(self, clock: Clock) -> None:
        self._wrong: TTLCache[str, int] = TTLCache(maxsize=100_000, ttl=MINUTE, timer=clock)

    def judge(self, person_id: str, address: str, *, right: bool) -> None:
        """Past a limit even a right code is refused, or the refusal would tell right from wrong."""
        limits = {person_id: GUESSES_BY_PERSON, address: GUESSES_BY_ADDRESS}
        if any(self._wrong.get(guesser, 0) >= limit for guesser, limit in limits.items()):
            raise TooMany(msg("Too many wrong codes. Wait a minute, or use the invite link or its QR code."))
        if not right:
            for guesser in limits:
                self._wrong[guesser] = self._wrong.get(guesser, 0) + 1


def is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
