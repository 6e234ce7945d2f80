"""Measures of a recorded sound. Levels are in decibels below full scale."""

import cmath
import math
import wave
from array import array
from functools import cached_property

RATE = 44_100
FRAME = 1024  # samples in each spectrum
PHONE_SPEAKER = 300  # hertz; it gives little below this
_WINDOW = [0.5 - 0.5 * math.cos(2 * math.pi * index / FRAME) for index in range(FRAME)]
_TURNS = [cmath.exp(-2j * math.pi * index / FRAME) for index in range(FRAME // 2)]


def _fourier(values):
    if len(values) == 1:
        return values
    evens, odds = _fourier(values[::2]), _fourier(values[1::2])
    turned = [turn * odd for turn, odd in zip(_TURNS[:: FRAME // len(values)], odds, strict=True)]
    pairs = list(zip(evens, turned, strict=True))
    return [even + odd for even, odd in pairs] + [even - odd for even, odd in pairs]


def _decibels(power):
    return 10 * math.log10(power)


class Recording:
    def __init__(self, samples):
        """Cut to where it is within 40 dB of its peak."""
        self.highest = max(map(abs, samples))
        heard = [index for index, sample in enumerate(samples) if abs(sample) > self.highest / 100]
        self.samples = samples[heard[0] : heard[-1] + 1]

    @property
    def seconds(self):
        return len(self.samples) / RATE

    @property
    def peak(self):
        return _decibels(self.highest**2)

    @cached_property
    def spectra(self):
        """The power at each frequency, in frames that overlap by half."""
        padded = [0] * (FRAME // 2) + list(self.samples) + [0] * FRAME
        scale = 2 / (FRAME * sum(weight**2 for weight in _WINDOW))
        spectra = []
        for start in range(0, len(padded) - FRAME, FRAME // 2):
            frame = [sample * weight for sample, weight in zip(padded[start:], _WINDOW, strict=False)]
            spectra.append([abs(value) ** 2 * scale for value in _fourier(frame)[: FRAME // 2]])
        return spectra

    def loudness(self, above=0):
        """Of its loudest tenth of a second, counting only the frequencies above some hertz."""
        powers = [sum(spectrum[math.ceil(above * FRAME / RATE) :]) for spectrum in self.spectra]
        frames = round(0.1 * RATE / (FRAME // 2))
        return _decibels(max(sum(powers[start : start + frames]) for start in range(len(powers))) / frames)

    def pitch(self, start=0.0, end=1.0):
        """The frequency that halves its power, between two fractions of its length."""
        spectra = self.spectra[int(start * len(self.spectra)) : int(end * len(self.spectra))]
        powers = [sum(column) for column in zip(*spectra, strict=True)]
        left = sum(powers) / 2
        for index, power in enumerate(powers):
            if (left := left - power) <= 0:
                return index * RATE / FRAME
        raise AssertionError("it is silent")

    @property
    def strikes(self):
        """How often it leaps to three times its recent level."""
        step = RATE // 100
        levels = [max(map(abs, self.samples[at : at + step])) for at in range(0, len(self.samples), step)]
        strikes, lowest, struck = 0, 0.0, False
        for level in levels:
            leaps = level > 3 * lowest and level > self.highest / 8
            strikes += leaps and not struck
            lowest, struck = level if leaps else min(lowest, level), leaps
        return strikes

    def save(self, path):
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * 32767) for sample in self.samples)).tobytes())
