import random

import pytest

from engine.language.abbreviations import abbreviations
from engine.language.bands import closed_seams
from engine.language.doses import gives_dose
from engine.language.quantities import YEAR, measured, question_for, read_premise, read_quantities
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.question.options import described
from engine.trees.verdicts import check


def status(premise, message, header=""):
    return check(read_premise(premise, header), read_quantities(message), premise).status


@pytest.mark.parametrize(
    ("premise", "message", "expected"),
    [
        ("30 kg (66 lbs) and greater", "she weighs 66 pounds", "met"),
        ("15 kg (33 lbs) to less than 30 kg (66 lbs)", "she weighs 66 pounds", "not_met"),
        ("weight under 8 kg", "he weighs 7,5 kg", "met"),
        ("8,5 - 12,45 kg", "he weighs 10 kg", "met"),
        ("12,5 - 20 kg", "he weighs 10 kg", "not_met"),
        ("under 12³ years old", "she is 15 years old", "not_met"),
        ("Patients 3 to 11 years of age", "he is 11 and a half", "met"),
        ("Patients 3 to 11 years of age", "my son just turned 12", "not_met"),
        ("you’re under 16 or over 60", "78F with a rash", "met"),
        ("you’re under 16 or over 60", "im 34 and itchy", "not_met"),
        ("a cough for more than 3 weeks", "nearly a month now", "met"),
        ("a cough for more than 3 weeks", "for a fortnight", "not_met"),
        ("a cough for more than 3 weeks", "I take 2 tablets a day", "unknown"),
        ("over 38C (under 3 months), over 39C (3 to 6 months)", "my 4 month old is 38.5C", "not_met"),
        ("over 38C (under 3 months), over 39C (3 to 6 months)", "my 2 month old is 38.5C", "met"),
        ("serum creatinine of at least 1.5 mg/dL", "creatinine 160", "met"),
        ("adults and children over 6 years of age", "I am 40 years old", "met"),
        ("eGFR below 45", "her eGFR has drifted down to 41", "met"),
    ],
)
def test_a_premise_is_tested_by_its_numbers(premise, message, expected):
    assert status(premise, message) == expected


@pytest.mark.parametrize(
    ("message", "measure", "value"),
    [
        *(
            (f"she weighs {w}", "weight", 2.85)
            for w in ("2,85 kg", "2,850 kg", "2,850 g", "2 850 g", "2850g", "2 kg 850 g")
        ),
        *((w, "weight", 66.68) for w in ("10 stone 7", "10st7", "10 st 7 lbs", "ten and a half stone", "10½ stone")),
        *((w, "weight", 66.68) for w in ("147lbs", "a hundred and forty-seven pounds", "10 stone and 7 pounds")),
        *((w, "weight", 3.4) for w in ("7lb 8oz", "7 pounds 8 ounces", "baby is 3400 grams", "wt 3.4", "7 1/2 lb")),
        *((f"I am {t} late", "duration", 2.25 / 24) for t in ("2h15", "2 hours and 15 minutes", "2h 15m", "2 hrs 15")),
        *((t, "duration", 1.5 / 24) for t in ("an hour and a half ago", "one and a half hours ago", "1,5 h ago")),
        *((t, "duration", 0.25 / 24) for t in ("a quarter of an hour ago", "for quarter of an hour")),
        *((t, "duration", 4) for t in ("cough 4/7", "cough x4 days", "cough x 4d", "POD 4", "POD4", "on day 4 of it")),
        *((t, "duration", 21) for t in ("3/52 hx of cough", "x 3 wks", "wk 3 of treatment", "three weeks")),
        *(
            (a, "age", 2.25 * YEAR)
            for a in ("he is 2 years and 3 months", "2y 3m", "2y3m", "27mo", "27/12 old", "27m old")
        ),
        *((a, "age", 64 * YEAR) for a in ("I'm 64", "64, diabetic", "64F", "64yo", "64 y/o M", "aged sixty-four")),
        *((g, "gestation", 205) for g in ("29+2", "29+2 weeks", "29 weeks and 2 days pregnant", "GA 29w2d")),
        *((g, "gestation", 140) for g in ("20/40", "I'm 20 weeks", "week 20 of my pregnancy")),
        *((t, "temperature", 39.4) for t in ("T 39.4", "T39.4", "temp 39,4", "39.4°C", "fever of 102.9", "39·4 C")),
        *(
            (f"platelets {p}", "platelets", 45)
            for p in ("45", "45 x 10⁹/L", "45×10^9/L", "45,000", "45k", "45 000/mm3")
        ),
        *((f"ANC {n}", "neutrophils", 0.8) for n in ("0.8", "800", "800 cells/mm³", "of 0,8 x 10^9/L")),
        *((s, "oxygen_saturation", 89) for s in ("sats 89", "SpO2 89%", "89% on room air", "SpO₂: 89 %")),
        *((s, "curb65", 3) for s in ("CURB65=3", "CURB-65 of 3", "CURB 65 score 3", "scores three on CURB-65")),
        *(
            (t, "tablets", 24)
            for t in ("I took 24 velmarin tablets", "24 of my pills", "24 x 500mg tabs", "24 sachets")
        ),
        ("half a tablet", "tablets", 0.5),
        ("Hb 92", "haemoglobin", 9.2),
        ("HbA1c 64", "hba1c", 8.01),
        ("creatinine up from 1.1 to 2.3", "creatinine", 2.3),
        ("GCS 12/15", "gcs", 12),
        ("T-score -2.8", "t_score", -2.8),
        ("I'm 5'6", "height", 167.64),
        ("she's 38.6", "temperature", 38.6),
        ("his CAP scores three on CURB-65", "curb65", 3),
        ("5 ft 6", "height", 167.64),
    ],
)
def test_a_value_is_read_however_it_is_written(message, measure, value):
    (found,) = (quantity for quantity in read_quantities(message) if quantity.unit and quantity.measure != "dose")
    assert (found.measure, found.low, found.high) == (measure, *[pytest.approx(value, rel=0.002)] * 2)
    assert found.text in message


@pytest.mark.parametrize(
    "message",
    [
        *("seen on 3/7", "due 6/12/2031", "vision is 6/12", "at 14h30", "at 0800 hrs", "at 6 pm", "it hurts 24/7"),
        *(
            "Velmarin 250/50 twice daily",
            "on Velmarin 97/51",
            "a 500 g tub of cream",
            "5 mg/kg",
            "a poor 2D6 metaboliser",
        ),
        *("I lost 6 kg", "on the 21st", "I can walk 50m", "a 14F catheter", "vitamin K 10 mg", "PHQ-9 is due"),
        *("I'm 2 hours late", "he is 3 days into it", "I take 40", "I'm 100% sure", "she is 1 in 4", "4 oz of milk"),
        *("in these patients (2.3)", "I'm up 12 lbs", "weight -30 kg", "in SVT at 180"),
    ],
)
def test_other_numbers_are_not_facts_about_the_person(message):
    found = {quantity.measure for quantity in read_quantities(message)}
    assert found <= ({"duration"} if message.endswith(("late", "into it")) else {"dose"})


@pytest.mark.parametrize(
    ("premise", "message", "expected"),
    [
        ("blood pressure is 150/95 or higher", "BP 138/101", "met"),
        ("blood pressure is 150/95 or higher", "it was 138 over 82", "not_met"),
        ("blood pressure is 150/95 or higher", "systolic 138", "unknown"),
        ("blood pressure is 150/95 or higher", "systolic 171", "met"),
        ("blood pressure below 150/95 mmHg", "BP 138/101", "not_met"),
        ("blood pressure below 90/60", "BP 84/66", "met"),
        ("BP 140/90 to 159/99", "BP 132/94", "met"),
        ("BP 140/90 to 159/99", "BP 150/104", "not_met"),
        ("systolic below 90 mmHg or diastolic 60 mmHg or less", "BP 102/55", "met"),
        ("blood sugar is below 4 mmol/L", "my sugar is 15", "unknown"),
        ("blood sugar is below 4 mmol/L", "my sugar is 15.2", "not_met"),
        ("blood sugar is below 4 mmol/L", "my sugar is 58", "met"),
        ("blood sugar is below 4 mmol/L", "sugars in the 250s", "not_met"),
        ("glucose below 70 mg/dL", "glucose 6", "not_met"),
        ("ALT or AST above 3 times the upper limit of normal", "AST 50, ALT 400", "met"),
        ("ALT below 3 x ULN", "AST 50, ALT 400", "not_met"),
        ("ALT >3x ULN", "ALT 120", "unknown"),
        ("ALT >3x ULN", "ALT 5x ULN", "met"),
        ("ALT above 200 U/L", "ALT 120", "not_met"),
        ("Respiratory rate 30 per minute or more", "RR 34", "met"),
        ("Oxygen saturation 95% or more in air", "sats 93% RA", "not_met"),
        ("you are 2 hours late or more", "I'm 2h40 late", "met"),
        ("you are 28 weeks pregnant or more", "I'm 27+6", "not_met"),
        ("34 to 36 weeks of gestation", "36+5 weeks", "met"),
        ("between the ages of 45 and 55", "I'm 52", "met"),
        ("a cough for more than 3 weeks", "for 2-3 days", "not_met"),
        ("20 kg or more", "he weighs 30", "unknown"),
        ("15 to 29 kg", "29.5 kg", "met"),
        ("15 to 29 kg", "30 kg", "not_met"),
        ("10 to 30 kg", "30.5 kg", "not_met"),
        ("6 to 23 months of age", "she is 23 and a half months", "met"),
        ("30 ≤ CrCl < 60", "CrCl 22", "not_met"),
        ("CHA2DS2-VASc ≥ 2", "chads-vasc 4", "met"),
        ("If NEWS2 is 5 or 6", "NEWS2 6", "met"),
        ("Moderate (CURB-65 2)", "CURB65 3", "not_met"),
        ("Tolvane score 3-5", "her tolvane score is 4", "met"),
        ("Tolvane score 3-5", "her pain score is 4", "unknown"),
        ("Tolvane score 3-5", "score 7", "not_met"),
        ("a ZQI-12 of 10 or more", "ZQI-12 is 14", "met"),
        ("velmarin level above 2 ng/mL", "velmarin level 2.6", "met"),
        ("velmarin level above 2 ng/mL", "velmarin level 2.6 nmol/L", "unknown"),
    ],
)
def test_a_premise_has_its_clinical_meaning(premise, message, expected):
    assert status(premise, message) == expected


@pytest.mark.parametrize(
    ("header", "cell", "message"),
    [
        ("Weight (lb)", "24-35", "12 kg"),
        ("kg", "8,5 - 12,4", "12,45 kg"),
        ("Birth weight (g)", "1000 to 1499", "1.2 kg"),
        ("Age (months)", "6-11", "9 months old"),
        ("Glucose (mmol/L)", "Over 14", "sugar 300"),
        ("Platelets (x 10⁹/L)", "< 50", "plts 32,000"),
        ("ALT (x ULN)", "> 5", "ALT 600"),
        ("ZQI-12", "10-14", "ZQI-12 of 12"),
        ("Tolvane score", "2", "Tolvane score of 2"),
    ],
)
def test_a_unit_or_a_name_may_stand_only_in_the_header(header, cell, message):
    assert status(cell, message, header) == "met"


def test_the_bands_of_a_table_leave_no_value_out():
    bands = [read_premise(cell)[0] for cell in ("18-23 lb", "24-35 lb", "36-47 lb", "over 47 lb")]
    closed = closed_seams(bands)
    for tenths in range(180, 500):
        (weight,) = read_quantities(f"{tenths / 10} lb")
        assert sum(closed.get(band, band).covers(weight) for band in bands) == 1


def test_a_column_of_doses_is_not_one_of_weights():
    assert read_premise("5 to 10", "Dose (mg/kg body weight)") == ()


def test_a_measure_that_a_document_brings_is_asked_for_and_known_by_its_name_alone():
    (bounds,) = read_premise("Tolvane score 3-5")
    assert question_for(bounds.measure) == "What is the Tolvane score or result?"
    assert read_quantities("tolvane 4") == ()
    assert check([bounds], read_quantities("tolvane 4", measures={bounds.measure})).status == "met"


def test_a_value_in_doubt_is_one_range_without_a_unit():
    (sugar,) = read_quantities("my sugar is 15")
    assert (sugar.low, round(sugar.high), sugar.unit) == (15, 270, "")


@pytest.mark.parametrize(
    "text",
    [
        *("50 micrograms", "400 µg", "two tablets", "half a tablet", "1000 IU", "5 mg/kg", "one sachet", "2 puffs"),
        *("Dose (mg)", "Dose (mg/kg/day)", "1,500 units", "2.5 mL", "one velmarin tablet", "2*5 mg", "10-20mg", "1 g"),
        *("125 mg/5 mL", "Take a tablet", "0.1 mcg/kg/min"),
    ],
)
def test_an_amount_of_medicine_is_a_dose(text):
    assert gives_dose(text)


@pytest.mark.parametrize(
    "text",
    [
        "30 mL/min",
        "1.5 mg/dL",
        "CrCl (mL/min)",
        "Creatinine (mg/dL)",
        "40 kg",
        "weighs 2500 g",
        "Weight (g)",
        "ALT 90 IU/L",
    ],
)
def test_a_result_is_not_a_dose(text):
    assert not gives_dose(text)


@pytest.mark.parametrize("seed", range(20))
def test_every_way_to_write_a_value_reads_the_same(seed):
    chance = random.Random(seed)
    big, small = chance.randint(2, 9), chance.randint(1, 6)
    grams = chance.randint(101, 999)
    ways = {
        ("weight", big + grams / 1000): [
            f"{big}.{grams} kg",
            f"{big},{grams}kg",
            f"{big},{grams} g",
            f"{big} {grams} g",
        ],
        ("weight", (big * 14 + small) * 0.45359237): [
            f"{big}st {small}",
            f"{big} stone {small} lb",
            f"{big * 14 + small} lbs",
        ],
        ("duration", (big + small / 12) / 24): [
            f"{big}h{small * 5:02}",
            f"{big} hours and {small * 5} mins",
            f"{big * 60 + small * 5} minutes",
        ],
        ("age", (big + small / 12) * YEAR): [
            f"{big}y {small}m",
            f"{big} years {small} months old",
            f"{big * 12 + small} months old",
        ],
        ("gestation", (big + 20) * 7 + small): [f"{big + 20}+{small}", f"{big + 20} weeks {small} days pregnant"],
        ("platelets", grams): [f"platelets {grams}", f"plt {grams},000/µL", f"platelet count of {grams} x 10^9/L"],
    }
    for (measure, value), spellings in ways.items():
        for spelling in spellings:
            message = chance.choice(["{}", "Quick question. {}, what now?", "İ wonder\n({})"]).format(spelling)
            (found,) = read_quantities(message)
            assert (found.measure, found.low) == (measure, pytest.approx(value)), message
            assert found.text in message


@pytest.mark.parametrize("seed", range(20))
def test_every_option_reads_back_within_its_range(seed):
    chance = random.Random(seed)
    for name, unit, least, most in [
        *(("aged", "years", 2, 90), ("aged", "months", 1, 30), ("weight", "kg", 3, 120), ("weight", "lb", 9, 250)),
        *(("glucose", "mmol/L", 2, 30), ("glucose", "mg/dL", 40, 400), ("platelets", "x 10⁹/L", 10, 150)),
        *(("ANC", "/mm3", 100, 2000), ("ALT", "x ULN", 2, 20), ("HbA1c", "mmol/mol", 40, 100), ("sats", "%", 80, 99)),
        *(("systolic", "mmHg", 70, 200), ("Tolvane score", "", 1, 20), ("PHQ-9", "", 1, 27), ("QTc", "ms", 400, 550)),
        *(("gestation", "weeks", 6, 41), ("for", "minutes", 5, 200), ("INR", "", 2, 9), ("pulse", "bpm", 40, 150)),
        *(("BMI", "", 15, 45), ("eGFR", "", 10, 90), ("peak flow", "%", 30, 80), ("velmarin level", "ng/mL", 1, 40)),
    ]:
        low, high = sorted(chance.sample(range(least, most), 2))
        written = chance.choice(
            [f"{low} to {high} {unit}", f"over {low} {unit}", f"{high} {unit} or less", f"<{high} {unit}"]
        )
        (bounds,) = read_premise(f"{name} {written}".replace("  ", " "))
        for option in (bounds, *bounds.complement()):
            (tapped,) = read_quantities(measured(bounds.measure, described(option)))
            assert check([option], [tapped]).status == "met", (name, written, described(option))


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_numbers_and_units_is_read_without_error(seed):
    chance = random.Random(seed)
    pieces = "0 1 12 140 3,250 .5 ½ ٣ ² a half one hundred and to or - / + < ( ) x kg g st h m F %"
    pieces += " old BP sugar score ALT day s"
    for _ in range(200):
        text = "".join(chance.choice(pieces.split()) + chance.choice(["", " ", " "]) for _ in range(8))
        assert all(found.text in text for found in (*read_quantities(text), *read_premise(text, text[:9])))
        gives_dose(text)


def test_a_table_header_says_what_a_bare_range_measures():
    assert status("30 to 59", "CrCl 42", "Creatinine clearance (mL/min)") == "met"


@pytest.mark.parametrize("seed", range(20))
def test_a_range_and_its_complement_share_every_value_between_them(seed):
    chance = random.Random(seed)
    low, high = sorted(chance.sample(range(10), 2))
    bounds = Range(
        "weight", *chance.choice([(low, high), (None, high), (low, None)]), *chance.choices([True, False], k=2)
    )
    for half in range(-2, 22):
        value = Range("weight", half / 2, half / 2)
        assert sum(part.covers(value) for part in (bounds, *bounds.complement())) == 1


@pytest.mark.parametrize(
    "premise",
    [
        *("children 4 to under 6 years of age", "aged 6 to 23 months", "65 years or older", "babies under 28 days old"),
        *("over 40 kg", "33 to 66 lbs", "CrCl >30 to 59", "for more than 3 weeks", "temperature of 102F or higher"),
    ],
)
def test_a_button_reads_back_as_the_range_that_it_was_made_from(premise):
    (bounds,) = read_premise(premise)
    (tapped,) = read_quantities(measured(bounds.measure, described(bounds)))
    assert bounds.covers(tapped)


@pytest.mark.parametrize(
    ("clause", "denied"),
    [("no fever, rash or cough", {"fever", "rash", "cough"}), ("Pregnant: no", {"pregnant"}), ("no better", set())],
)
def test_a_denial_reaches_over_its_phrase(clause, denied):
    assert polarity(clause)[1] == denied


def test_a_document_defines_its_own_abbreviations():
    assert abbreviations("It treats panic disorder (PD) in adults (US).") == {"PD": "panic disorder"}


def test_a_word_split_before_a_number_word_is_no_measures_name():
    assert read_premise("Body W eight There was a relationship") == ()


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        ("AF, 84 years, creatinine 1.0", "age"),
        ("at 42 years, 80 kg", "age"),
        ("smoker, 30 years, coughing", "duration"),
    ],
)
def test_years_that_stand_alone(text, measure):
    assert read_quantities(text)[0].measure == measure
