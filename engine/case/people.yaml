# How a message speaks of people. Each relation has its sex where that is known, and its other names.
children:
  son: [male, boy, lad, stepson]
  daughter: [female, girl, stepdaughter]
  grandson: [male]
  granddaughter: [female]
  nephew: [male]
  niece: [female]
  child: ["", kid, kiddo, baby, bub, toddler, infant, newborn, teen, teenager, little one, youngest, eldest, oldest, grandchild]
others:
  mother: [female, mum, mom, mam, mummy, mommy]
  father: [male, dad, daddy]
  wife: [female, missus, girlfriend, gf, fiancee]
  husband: [male, hubby, boyfriend, bf, fiance]
  partner: ["", spouse, other half]
  sister: [female, sis]
  brother: [male]
  grandmother: [female, gran, granny, grandma, nan, nana, nanna]
  grandfather: [male, grandad, granddad, grandpa]
  aunt: [female, auntie, aunty]
  uncle: [male]
  cousin: [""]
  friend: ["", mate, buddy, neighbour, neighbor, colleague, coworker, roommate, flatmate, housemate]
  family: ["", parents, relatives]
  patient: ["", pt, resident, client]

pronouns:
  me: [i, im, ive, id, me, my, myself, mine]
  male: [he, hes, hed, him, his, himself]
  female: [she, shes, shed, her, hers, herself]

# These may stand between "my" and a relation.
describing: [little, baby, big, older, younger, elder, elderly, teenage, twin, old, year, years, yr, month, months, week, weeks, yo,
  own, best, young, eldest, youngest, oldest, other, new, next, second, different, late, adult]
# With one of these, it is not the person of that relation who was spoken of before.
another: [other, another, new, next, second, different]
# A fact is surely a person's if only these stand between them.
linking: [is, was, am, are, has, have, had, got, been, "on", takes, take, taking, took, with, who, whos, also, a, an, the, just, now,
  only, not, "no", dont, doesnt, does, do, isnt, hasnt, havent, never, bad, really, very, currently, still, about, weighs, weigh,
  aged, age, gets, uses, both, died, of, from, suffers, and, an, already]
# After "I", these show that the writer is only the teller.
speaking: [mean, meant, said, forgot to, should say, guess, wonder, wondered]
