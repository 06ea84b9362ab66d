# How each discourse relation reads as a step from a premise to a decision.
# `premise` is the part that comes first in the step: the satellite, the nucleus, or the first in the text.
# Conditions are tested against a person's facts, so they need a cue as well: see engine/discourse/cues.yaml.
readings:
  mode-means: {relation: means, premise: satellite}
  purpose-goal: {relation: purpose, premise: satellite}
  causal-cause: {relation: cause, premise: satellite}
  causal-result: {relation: result, premise: nucleus}
  adversative-contrast: {relation: contrast, premise: first}
  adversative-antithesis: {relation: contrast, premise: satellite}
  adversative-concession: {relation: concession, premise: satellite}
  joint-sequence: {relation: sequence, premise: first}

# A purpose reads the other way round when its nucleus is a requirement: "you must be 18" enables "to buy it".
requirements: [must, need to, needs to, have to, has to, required]

# A relation that the network is less sure of than this makes no step.
least_confidence: 0.5

# The corpus leaves a step inside one clause uncut: "diet may bring your sugar down". These verbs make such a step,
# from their subject to the rest.
verbs:
  enablement: [allow, enable, help, let, permit]
  cause: [cause, lead, result, trigger, bring, produce, worsen, raise, increase, reduce, lower, prevent, relieve, stop]
# These need their preposition: "results in", but not "results from".
prepositions: {lead: to, result: in}
# As a subject, these stand for what was said just before.
pointers: [this, that, which]
# What these people do is no step.
agents: [doctor, gp, pharmacist, provider, physician, nurse, specialist, team, surgeon, dentist, researcher, patient,
  people, person]
# Nor is what follows a subject that starts with one of these: "no treatment can stop it".
denials: ["no", neither, none, nothing, few, "not"]

# The corpus leaves these phrases uncut too. Each is a premise of its own clause.
phrases:
  concession: [even in, even with, even after, even without, even during, despite, in spite of]
# So are these, at the front of a sentence.
front_phrases:
  means: [through, by means of, with the help of]
  cause: [because of, due to, as a result of]
