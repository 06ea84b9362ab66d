# What a row of units under a header is made of.
units:
  [ampoule, ampoules, bpm, breaths, c, capsule, capsules, cm, d, day, days, dl, dose, doses, drop, drops, f, g, gram,
   grams, h, hour, hours, hr, hrs, iu, kcal, kg, kilograms, kpa, l, lb, lbs, m, mcg, meq, mg, microg, microgram,
   micrograms, milligrams, millilitres, milliliters, min, mins, minute, minutes, ml, mm, mmhg, mmol, mo, mol, month,
   months, n, nanograms, ng, nmol, oz, per, percent, pounds, puff, puffs, s, sachet, sachets, sec, seconds, tab, tablet,
   tablets, tabs, times, tsp, u, ug, umol, unit, units, vials, week, weeks, wk, wks, y, year, years, yr, yrs, µg, µmol,
   μg, μmol, a, in, daily]
# A first cell that opens with one of these says whom a dose is for.
people: [adolescent, adolescents, adult, adults, babies, child, children, elderly, infant, infants, neonate, neonates]
# Headers over amounts, where a date has no place.
amounts:
  [age, ages, amount, capsules, dilution, dosage, dose, doses, drops, frequency, interval, kg, max, maximum, mg, ml,
   puffs, quantity, range, ratio, score, strength, tablet, tablets, volume, weight]
# Headers over dates, whatever else they say.
dates: [date, dated, dates, due, expiry, given, last, next, review, reviewed, updated, when]
