# Words by which the structure of flattened text is found again.

# Lower case inside a title.
small: [a, after, against, an, and, and/or, as, at, before, between, by, due, during, following, for, from, in,
  including, into, less, of, "on", or, other, over, per, than, that, the, to, under, versus, via, vs, vs., who, with,
  without, years, months, kg, mg]
# Those of them that may end it.
closing: [years, months, kg, mg]
# With a capital, these nearly always open a sentence.
openers: [A, After, All, Although, Among, An, Approximately, As, At, Based, Because, Before, Both, Each, For, Following,
  Given, If, In, It, Like, Many, Most, "No", "On", Once, One, Prior, Several, Since, Some, The, There, These, This, Those,
  Two, Three, Upon, When, While, With, You, Your, During, Of, To, Due, Table]
# A title never consists of one of these alone: "Advise Patients to", "Discontinue Calmex if".
commands: [Add, Adjust, Administer, Advise, Apply, Ask, Assess, Avoid, Call, Check, Confirm, Consider, Continue, Counsel,
  Decrease, Dilute, Discard, Discontinue, Dispense, Do, Ensure, Evaluate, Give, Increase, Inform, Infuse, Initiate, Inject, Inspect,
  Instruct, Interrupt, Keep, Monitor, Obtain, Perform, Permanently, Prepare, Protect, Read, Reconstitute, Reduce, Refer,
  Remove, Resume, See, Select, Start, Stop, Store, Swallow, Take, Talk, Tell, Test, Titrate, Treat, Verify, Withhold]
# A sentence has one of these, or a command. An item of a list mostly has not.
verbs: [are, can, cannot, could, did, do, does, had, has, have, include, included, includes, is, may, might, must,
  occur, occurred, occurs, shall, should, was, were, will, would]
# What follows these is no main clause.
subordinators: [if, that, unless, when, where, which, who, whom, whose]
# A number after these is a reference or a quantity, and no section's own.
before_references: [and, approximately, at, by, figure, from, is, of, or, section, sections, see, table, than, to, was]
abbreviations: [approx., dr., e.g., fig., i.e., inc., "no.", st., u.s., vs., ltd., co., mr., mrs.]
# Subheadings that are common to labels, and are often followed by another.
subheadings: [Risk Summary, Clinical Considerations, Data, Human Data, Animal Data, Contraception, Infertility, Females,
  Males, Pregnancy Testing, Absorption, Distribution, Elimination, Metabolism, Excretion, Specific Populations,
  Special Populations, Drug Interaction Studies, Cardiac Electrophysiology, Carcinogenesis, Mutagenesis,
  Impairment of Fertility, Limitations of Use, Limitation of Use, Adults, Children, Adolescents, Elderly, Pediatrics,
  Geriatrics, Infants, Neonates, Gender, Race, Age, Storage, Preparation, Administration, Reconstitution, Dilution]
