# Paths merge into one tree only if their titles and headings agree on these.
populations:
  babies: [baby, babies, infant, infants, infancy, newborn, newborns, neonate, neonates, neonatal]
  children: [child, children, childrens, childhood, kids, toddler, toddlers, pediatric, paediatric, juvenile]
  teenagers: [teen, teens, teenager, teenagers, adolescent, adolescents]
  adults: [adult, adults]
  older people: [elderly, geriatric, seniors]
  pregnancy: [pregnant, pregnancy]
  breastfeeding: [breastfeeding, lactation]
  women: [woman, women, female, females]
  men: [man, men, male, males]
forms:
  tablets: [tablet, tablets]
  capsules: [capsule, capsules]
  liquid: [liquid, syrup, suspension, solution, elixir]
  injection: [injection, injections, intramuscular, subcutaneous]
  infusion: [infusion, intravenous]
  on the skin: [cream, ointment, gel, lotion, topical]
  patch: [patch, transdermal]
  inhaler: [inhaler, inhalation]
  spray: [spray]
  drops: [drops]
  suppository: [suppository, suppositories]
  modified release: [er, xr, xl, sr, extended, prolonged]

# Nouns that mean something else in each document, so that chains do not merge on them.
vague: [adult, area, baby, body, case, cause, change, child, combination, condition, day, difficulty, disease, disorder,
  doctor, effect, factor, function, gp, group, hour, man, medication, medicine, month, number, other, part, patient, people,
  person, problem, reason, result, risk, side, sign, study, subject, symptom, tablet, thing, time, treatment, trial, type,
  use, way, week, woman, year]
