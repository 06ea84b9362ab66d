# Words that weaken or strengthen a step, and the modality that each gives. The first kind that is present wins.
modalities:
  must: [must, need to, needs to, have to, has to, required, contraindicated, never]
  should: [should, ought, recommended, advised]
  may: [may, might, can, could, chance, possible, possibly, sometimes, perhaps, likely, rarely, occasionally]
negations: ["no", "not", "n't", "n’t", never, without, cannot, neither, nor, none, unable]
# Who is spoken of. They are the entity only when nothing else is named.
persons: [patient, people, person, individual, those, anyone, someone]
# Units are part of an attribute, and never an entity.
units: [mg, mcg, g, gram, kg, kilogram, pound, lb, ml, l, min, minute, hour, day, week, month, year, time, age, "%", percent,
  unit, degree, c, f]
# Nouns that only carry another: "blood sugar level" and "signs of infection" are about sugar and infection.
carriers: [level, amount, sign, history, kind, type, sort, form, case, chance, risk, lot, plenty, episode, use, presence, event]
# Verbs that say nothing of their own.
light_verbs: [be, have, do, get, become, feel, experience, develop, notice, seem, keep, make, bring, occur, happen, cause, lead,
  result]
# Adjectives that do not tell one state from another.
empty_adjectives: [other, such, same, own, certain, many, several, few, more, most, able]
