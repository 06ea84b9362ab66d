# How numbers, units and comparisons are written. Lists are plain words in lower case, set apart by commas.
# A space in a spelling may be left out, and "/" may be written "per".

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
fractions: {half: 0.5, a half: 0.5, one half: 0.5, quarter: 0.25, a quarter: 0.25, one quarter: 0.25,
            three quarters: 0.75, ½: 0.5, ¼: 0.25, ¾: 0.75, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75}
# These count only before a unit of time.
vague_numbers: {a: 1, an: 1, a couple of: 2, a couple: 2, couple of: 2, couple: 2}

# For each kind of unit: its name, its size in the base unit, and its spellings.
units:
  time:  # days
    minute: [0.000694444444444, 'minute, minutes, min, mins']
    hour: [0.041666666666667, 'hour, hours, hr, hrs, h']
    day: [1, 'day, days, night, nights, d, /7']
    week: [7, 'week, weeks, wk, wks, w, w/o, /52, /40']
    fortnight: [14, 'fortnight, fortnights']
    month: [30.4375, 'month, months, mth, mths, mnths, mo, mos, m/o, /12']
    year: [365.25, 'year, years, yr, yrs, y/o, y.o., y.o, yo, yom, yof, y']
  weight:  # kilograms
    kg: [1, 'kg, kgs, kilo, kilos, kilogram, kilograms, kilogramme, kilogrammes']
    lb: [0.45359237, 'lb, lbs, pound, pounds']
    oz: [0.028349523125, 'oz, ounce, ounces']
    stone: [6.35029318, 'stone, stones, st']
  temperature:  # Celsius
    C: [1, '° c, c, celsius, centigrade, degrees celsius, degrees centigrade, degrees c, degree c, deg c, ℃, oc']
    F: [1, '° f, f, fahrenheit, degrees fahrenheit, degrees f, degree f, deg f, ℉']
    degree: [1, 'degree, degrees, deg, °']
  clearance:
    mL/min: [1, 'ml/min, ml/minute, mls/min, cc/min, ml/min/1.73 m2, ml/min/1.73 m², ml/min/1.73 m^2, ml/min/1.73,
                 ml/minute/1.73 m2, ml/minute/1.73 m²']
  dose:  # milligrams
    mg: [1, 'mg, mgs, milligram, milligrams, milligramme, milligrammes']
    mcg: [0.001, 'mcg, µg, ug, microg, microgram, micrograms, microgramme, microgrammes']
    g: [1000, 'g, gm, gms, gram, grams, gramme, grammes']
  tablets:
    tablets: [1, 'tablet, tablets, tab, tabs, pill, pills, capsule, capsules, cap, caps, caplet, caplets, gelcap,
                  gelcaps, softgel, softgels, sachet, sachets, lozenge, lozenges, pastille, pastilles, gummy, gummies,
                  suppository, suppositories, pessary, pessaries']
  count:
    times: [1, 'times, bout, bouts, episode, episodes, attack, attacks, occasion, occasions, infections, st time,
                nd time, rd time, th time']
  size:  # centimetres
    cm: [1, 'cm, centimetre, centimetres, centimeter, centimeters']
    mm: [0.1, 'mm, millimetre, millimetres, millimeter, millimeters']
    inch: [2.54, 'inch, inches']
  length:  # centimetres
    m: [100, 'm, metre, metres, meter, meters']
    ft: [30.48, 'ft, foot, feet']
  laboratory:  # Each measure gives these its own sizes.
    mg/dL: [1, 'mg/dl, mg/deciliter, mg/decilitre, mg %']
    mg/L: [1, 'mg/l, mg/litre, mg/liter, mcg/ml, µg/ml']
    g/dL: [1, 'g/dl, gm/dl']
    g/L: [1, 'g/l, g/litre, g/liter']
    ng/mL: [1, 'ng/ml, mcg/l, µg/l, ug/l, micrograms/l, micrograms/litre']
    ng/L: [1, 'ng/l, pg/ml']
    ng/dL: [1, 'ng/dl']
    mmol/L: [1, 'mmol/l, mmol, mmols, mmol/litre, mmol/liter, millimoles, millimoles/litre']
    µmol/L: [1, 'µmol/l, umol/l, µmol, umol, micromol, micromol/l, micromol/litre, micromoles/l, micromoles/litre']
    nmol/L: [1, 'nmol/l']
    pmol/L: [1, 'pmol/l']
    mEq/L: [1, 'meq/l, meq/liter']
    mmol/mol: [1, 'mmol/mol']
    U/L: [1, 'u/l, iu/l, units/l']
    mU/L: [1, 'mu/l, miu/l, µiu/ml, miu/ml']
    copies/mL: [1, 'copies/ml, copies']
    x 10⁹/L: [1, 'x 10⁹/l, x 10^9/l, x 10 9/l, x 10*9/l, x 10e9/l, x 10(9)/l, x 10⁹, x 10^9, 10⁹/l, 10^9/l, x 10³/µl,
                  x 10^3/µl, x 10^3/ul, x 10 3/µl, x 10³/mm³, x 10^3/mm3, x 10 3/mm3, k/µl, k/ul, k, thousand']
    per µL: [1, '/µl, /ul, /mcl, /microlitre, /microliter, /mm 3, /mm³, /mm^3, /cubic millimeter, /cubic millimetre,
                 cells/µl, cells/ul, cells/mcl, cells/microliter, cells/microlitre, cells/mm 3, cells/mm³, cells/mm^3,
                 cells']
  reading:
    x ULN: [1, 'x uln, x the uln, x upper limit of normal, x the upper limit of normal, x the upper limit, x normal,
                uln, times uln, times the uln, times upper limit of normal, times the upper limit of normal,
                times the upper limit, times upper limit, times normal, fold uln, times the institutional uln']
    '%': [1, '%, percent, per cent']
    mmHg: [1, 'mm hg']
    per minute: [1, '/min, /minute, bpm, beats/min, beats/minute, beats a minute, beats, breaths/min, breaths/minute,
                     breaths a minute, breaths']
    L/min: [1, 'l/min, litres/minute, liters/minute']
    ms: [1, 'ms, msec, millisecond, milliseconds']
    m²: [1, 'm2, m², m^2, square metres, square meters']
    kg/m²: [1, 'kg/m 2, kg/m², kg/m^2']
    points: [1, 'point, points']
  measured_out:  # Amounts of medicine that no measure is made of.
    portion: [1, 'ml, mls, millilitre, millilitres, milliliter, milliliters, cc, unit, units, iu, international units,
                  million units, meq, nanogram, nanograms, puff, puffs, inhalation, inhalations, actuation, actuations,
                  spray, sprays, drop, drops, patch, patches, teaspoon, teaspoons, teaspoonful, teaspoonfuls, tsp,
                  tablespoon, tablespoons, tablespoonful, tablespoonfuls, tbsp, spoonful, spoonfuls, ampoule, ampoules,
                  vial, vials, nebule, nebules, applicatorful']
  other:
    other: [1, 'am, pm, a.m., p.m., oclock, o''clock, dose, doses, fold, l, litre, litres, liter, liters, second,
                seconds, sec, secs']

# A unit, the smaller one that may follow it, and spellings that mean the smaller one only there.
compounds:
  year: [month, 'm']
  month: [week, '']
  week: [day, '']
  day: [hour, '']
  hour: [minute, 'm']
  stone: [lb, '']
  lb: [oz, '']
  kg: [g, '']
  ft: [inch, 'in']

comparisons:
  at_least: at least, no less than, not less than, greater than or equal to, more than or equal to,
    equal to or greater than, equal to or more than, at or above, at or over, minimum of, ≥, >=, >/=, =>, > or =
  at_most: at most, no more than, not more than, no higher than, no greater than, up to, within, less than or equal to,
    equal to or less than, at or below, at or under, maximum of, not exceeding, ≤, <=, </=, =<, < or =
  above: more than, greater than, longer than, older than, higher than, heavier than, bigger than, larger than,
    faster than, over the age of, above the age of, in excess of, over, above, exceed, exceeds, exceeding, beyond, >
  below: less than, fewer than, younger than, lower than, shorter than, smaller than, lighter than, slower than,
    under the age of, below the age of, under, below, <
  nearly: nearly, almost, just under, not quite, coming up to
  and_above: or more, or over, or above, or older, or greater, or higher, or longer, or heavier, or later, or faster,
    and more, and over, and above, and older, and greater, and higher, and longer, and up, and upwards, and heavier
  and_below: or less, or under, or below, or younger, or lower, or fewer, or slower, or lighter, and less, and under,
    and below, and younger, and lower

words:
  # They may stand between an amount and "or more".
  qualifiers: late, overdue, ago, pregnant, gestation, of gestation, of pregnancy, in weight, body weight, a day, daily
  # They lead from a measure's name to its value.
  links: is, was, are, were, of, at, to, be, been, being, reads, read, reading, readings, says, said, shows, showed,
    showing, hit, hits, reached, reaches, back, now, still, only, just, about, around, approx, approximately, roughly,
    like, today, currently, level, levels, count, counts, value, values, result, score, scores, scored, total, falls,
    drops, rises, goes, gets, stays, remains, running, from, between, nadir, peak, range, concentration,
    concentrations, interval, has, have, s, the, a, in, elevation, elevations, elevated, raised
  # After a name they mark it as that of a score, or of another measure.
  score_marks: score, scores, scale, index
  level_marks: level, levels, concentration, concentrations, trough
  # They are never the name of a measure.
  not_names: a, an, the, my, his, her, their, your, our, its, this, that, these, those, any, each, no, not, and, or,
    but, if, when, with, without, for, in, on, by, as, than, has, have, had, he, she, i, it, they, we, you, who, which,
    what, high, low, higher, lower, mean, median, average, baseline, overall, same, current, last, latest, new, usual,
    normal, serum, plasma, blood, dose, doses, target, maximum, minimum, increase, increased, decrease, decreased,
    patient, patients, pt, icu, itu, picu, nicu, ward, bed, room, ckd, hiv, hsv, hpv, auc, nhs, usp, ndc, call, then,
    bid, tid, qid, tds, qds, prn, max, pmh, covid, covid19, uln, type, table, study, day, days, week, weeks, up, down
  # After these a single letter, such as the T of "don't", names no measure.
  before_letters: vitamin, vit, don, can, won, isn, wasn, didn, doesn, hasn, haven, aren, couldn
  changes: up, down, rose, risen, fell, fallen, dropped, went, gone, jumped, climbed, improved, bumped, drifted, slid
  people: i, im, i'm, you, you're, he, he's, hes, she, she's, shes, they, they're, who, who's, whos, son, daughter, boy,
    girl, baby, babies, bub, little one, child, children, kid, kids, toddler, toddlers, infant, infants, adult, adults,
    adolescent, adolescents, people, person, persons, patient, patients, pt, anyone, those, someone, woman, women, man,
    men, male, males, female, females, lady, gent, gentleman, guy, chap, lad, lass, mums, dads, mum, mom, mother, dad, father, wife, husband,
    partner, boyfriend, girlfriend, nan, nana, gran, granny, grandma, grandad, grandpa, grandmother, grandfather,
    grandson, granddaughter, niece, nephew, sister, brother, aunt, uncle, cousin, friend, neighbour, neighbor, caller,
    resident, client, customer, student, eldest, youngest, twins, boys, girls
  # A bare number ends its phrase when one of these follows it, as in "I'm 58 and".
  after_values: and, with, w, but, or, so, now, i, im, ive, is, was, has, have, had, who, on, can, could, should,
    shouldn, must, do, does, dont, male, female, man, woman, next, in, not, no, unless, if, without, ask, take, takes,
    taking, got, at, my, what, how, since, this, been, he, she, hes, shes, may, need, needs, will, last, yesterday,
    today, tonight, recently, weigh, weighs, weighing, after, before, despite, when, then, from, are, currently,
    otherwise, diabetic, pregnant, healthy, btw, too, myself, again, it, its, which, per, use, give
  # After a time they show that it is not an age.
  after_durations: ago, in, into, post, postpartum, late, after, out, of, off, overdue, past, from, sober, clean,
    without, behind, early, away, later, hx, history, before, prior, apart, short, s/p
  # Before "3/7" they show that it is a date or a reading.
  before_dates: on, dated, due, since, from, until, till, by, dob, lmp, edd, vision, acuity, va, date, born, exp, expires
