# How each discourse relation reads as a step from a premise to a decision.
# `premise` is the part that comes first in the step: the satellite, the nucleus, or the first in the text.
readings:
  contingency-condition: {relation: condition, premise: satellite}
  mode-means: {relation: means, premise: satellite}
  purpose-goal: {relation: purpose, premise: satellite}
  causal-cause: {relation: cause, premise: satellite}
  causal-result: {relation: result, premise: nucleus}
  adversative-contrast: {relation: contrast, premise: first}
  adversative-antithesis: {relation: contrast, premise: satellite}
  adversative-concession: {relation: concession, premise: satellite}
  joint-sequence: {relation: sequence, premise: first}

# The corpus leaves a step inside one clause uncut: "diet may bring your sugar down". These verbs make such a step,
# from their subject to the rest. A subject such as "this" or "which" stands for what was said just before.
verbs:
  enablement: [allow, enable, help, let, permit]
  cause: [cause, lead, result, trigger, bring, produce, worsen, raise, increase, reduce, lower, prevent, relieve]
pointers: [this, that, which, these]

# These start a phrase that the decision holds in spite of: "even in remission".
concessions: [even if, even when, even in, even with, even after, even without, even though, despite, in spite of]
