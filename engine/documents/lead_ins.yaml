# The people to whom a lead-in may limit the doses under it.
ages:
  young: [adolescent, adolescents, babies, child, children, infant, infants, neonatal, neonates, newborns, paediatric,
    pediatric, pediatrics]
  adult: [adult, adults, elderly, geriatric]
states:
  kidney: [dialysis, hemodialysis, kidney, renal]
  liver: [cirrhosis, hepatic, liver]
  pregnancy: [lactation, pregnancy, pregnant]
  interaction: [coadministration, concomitant, inducers, inhibitors, metabolizers]
