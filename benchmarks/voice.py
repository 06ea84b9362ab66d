"""How well and how quickly voice notes are heard: python -m benchmarks.voice [--model base]

Needs flite and opusenc. A synthesiser guesses how to say a medicine's name, and has none of a patient's accents.
"""

import argparse
import asyncio
import re
import statistics
import time
from collections import Counter
from itertools import cycle

import numpy as np
import psutil

from engine.api import Engine
from engine.names.names import Names
from engine.settings import VoiceSettings
from engine.speech.transcriber import Transcriber
from tests.speech.speaking import RATE, noise, ogg, speak

VOICES = ("rms", "slt", "awb")
MEDICINES = (  # None was looked at while engine/speech/soundalikes.py was made.
    "acetaminophen simvastatin lansoprazole lisinopril fluoxetine diclofenac clarithromycin salbutamol furosemide"
    " bisoprolol losartan morphine diazepam trimethoprim clopidogrel methotrexate amitriptyline loperamide"
    " rivaroxaban escitalopram azithromycin melatonin pregabalin allopurinol Zyrtec Motrin Ventolin Gaviscon Prozac"
    " Piriton"
)
QUESTIONS = (
    ("How much {medicine} can I give my son? He is {0} years old and weighs {1} kilos.", (4, 15), (7, 23), (13, 50)),
    ("I take {0} milligrams of {medicine} every {1} hours. Is that safe?", (500, 6), (250, 8), (40, 12), (14, 24)),
    ("My mother is {0} and has been on {medicine} for {1} days. Can she stop?", (82, 16), (70, 30), (90, 17)),
    ("My daughter has a temperature of {0}. She had {1} millilitres of {medicine}.", (38.5, 5), (39.2, 7.5), (40, 10)),
    ("I missed {0} doses of {medicine} {1} milligrams. What should I do?", (2, 20), (3, 60), (2, 2.5)),
)
WITHOUT_MEDICINES = (
    "I have had a sore throat for a week and it hurts to swallow.",
    "My baby is not feeding and her nappies are dry.",
    "How long does a sprained ankle take to heal?",
    "I keep getting heartburn after dinner. What can I do?",
    "My father fell in the garden and hit his head.",
    "Can my son go to nursery with chickenpox?",
    "There is an itchy red rash on both of my arms.",
    "I feel dizzy whenever I stand up in the morning.",
    "When should I see a doctor about a nosebleed?",
    "My wife is pregnant and has been vomiting all night.",
)
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def numbers(text):
    found = re.findall(r"\d+(?:\.\d+)?|[a-z]+", text.lower())
    return Counter(float(NUMBER_WORDS.index(w) if w in NUMBER_WORDS else w) for w in found if _is_number(w))


def _is_number(word):
    return word[0].isdigit() or word in NUMBER_WORDS


def not_speech():
    moment = np.arange(5 * RATE) / RATE
    yield from (np.zeros(3 * RATE), noise(4, 0.003), noise(4, 0.2), noise(0.3))
    yield np.convolve(noise(6, 1), np.ones(80) / 80)  # A rumble.
    yield 0.3 * np.sin(2 * np.pi * 50 * moment) + noise(5, 0.01)  # Mains hum.
    yield 0.3 * np.sin(2 * np.pi * 880 * moment) * (moment % 1 < 0.3)  # Beeps.
    yield noise(5, 0.5) * np.exp(-40 * (moment % 0.7))  # Knocks.
    yield 0.3 * np.sin(2 * np.pi * 220 * 2 ** (np.floor(3 * moment) % 5 / 6) * moment)  # A tune.
    yield speak("Somebody is talking, and the recording plays backwards.")[::-1]


async def measure(transcriber, names, verbose):
    async def hear(samples):
        note, started = ogg(samples), time.perf_counter()
        heard = await transcriber.hear(note)
        if verbose:
            print(heard)
        return heard, time.perf_counter() - started

    print(f"The first note, with loading: {(await hear(speak('How long does a cold last?')))[1]:.1f} s")
    (process,) = psutil.Process().children()
    tally, seconds, said, before = Counter(), [], [], process.cpu_times()
    cases = zip(MEDICINES.split(), cycle(QUESTIONS), cycle(VOICES))
    for turn, (medicine, (question, *pairs), voice) in enumerate(cases):
        values = pairs[turn // len(QUESTIONS) % len(pairs)]
        said.append(speak(question.format(*values, medicine=medicine), voice))
        heard, taken = await hear(said[-1] + noise(len(said[-1]) / RATE + 1, 0.005, turn)[: len(said[-1])])
        seconds.append(taken)
        meant, read = names.medicines_in(medicine), names.medicines_in(heard.words)
        tally["Taken for speech"] += heard.verdict == "speech"
        tally["Medicine spelt right"] += medicine.lower() in re.findall("[a-z]+", heard.words.lower())
        tally["Medicine recognised by the engine"] += bool(meant) and read == meant
        tally["Taken for another medicine"] += bool(read - meant)
        tally["Both numbers right"] += numbers(heard.words) == Counter(map(float, values))
    busy = (sum(process.cpu_times()[:2]) - sum(before[:2])) / len(said)
    for name, count in tally.items():
        print(f"{name}: {count} of {len(said)}")
    length = statistics.median(map(len, said)) / RATE
    print(f"A note of {length:.0f} s: median {statistics.median(seconds):.1f} s, and {busy:.1f} s of processor time")
    before, (_, taken) = process.cpu_times(), await hear(np.concatenate(said)[: 58 * RATE])
    busy = sum(process.cpu_times()[:2]) - sum(before[:2])
    print(f"A note of 58 s: {taken:.1f} s, and {busy:.1f} s of processor time")
    plain = [(await hear(speak(*each)))[0] for each in zip(WITHOUT_MEDICINES, cycle(VOICES))]
    invented = sum(bool(names.medicines_in(heard.words)) for heard in plain)
    print(f"A medicine heard where none was said: {invented} of {len(plain)}")
    verdicts = [(await hear(samples))[0].verdict for samples in not_speech()]
    print(f"Silence and noises taken for speech: {verdicts.count('speech')} of {len(verdicts)}")
    print(f"Memory: {process.memory_info().rss / 1e6:.0f} MB")
    await transcriber.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=("base", "small"), default="small")
    parser.add_argument("--verbose", action="store_true", help="print what was heard")
    arguments = parser.parse_args()
    with Engine() as engine:
        transcriber = Transcriber(VoiceSettings(60, arguments.model), engine.settings.models.folder)
        transcriber.fetch()
        asyncio.run(measure(transcriber, Names(engine.library, engine.models), arguments.verbose))


if __name__ == "__main__":
    main()
