# How a question is read. Entries are regular expressions, matched in any case and with apostrophes removed.

# The person wonders whether something is enough, or gives no figure where one would decide.
vague: ['(?:long|often|high|many|old) enough', 'too (?:long|often|high|young)', 'counts? as', 'by now', yet, a while, fair while, poor, so-so, ages, some time, a few times, a bit now, a lot, quite a few, several times, keeps?, 'dont know (?:the|his|her|my|how)', 'not sure (?:how|of|what)']

# Words that bring up a measure without giving its value.
mentions:
  age: ['(?:my|his|her|their|that|this) age', old enough, too (?:young|old), young, 'pa?ediatric', 'pa?eds', little (?:one|girl|boy)]
  weight: ['(?:my|his|her|their) (?:size|weight)', by weight, per kg, heavy, 'small for']
  clearance: ['kidneys?', renal, ckd]
  child_pugh: [liver, hepatic, 'cirrho\w+']
  duration: ['(?:a|fair|good|quite a) while', ages, some time, '(?:long enough|too long)', 'lately', recently]
  count: [a few times, several times, keeps?, '(?:often enough|too often|too many)']
  temperature: ['(?:high enough|too high|too hot)', 'feels? (?:hot|warm)']

# A question about the measure itself, which must not be asked back.
sought:
  age: ['(?:what|which) ages?', '(?:minimum|youngest|lower) age', age (?:limit|range), 'how (?:old|young) (?:do|does|must|should|can)']
  weight: ['(?:what|which|minimum) weight']
  clearance: ['(?:what|which) (?:egfr|gfr|crcl|clearance)']
  duration: ['how long (?:do|does|will) \w+(?: \w+)? (?:last|take to)']

# Questions whose answer is a whole list of conditions.
who_must_not: ['who (?:should not|shouldnt|must not|cannot|cant) (?:take|use|have)', 'contraindications']
when_to_get_help: ['when (?:should|do|to|must)(?: i| you| we)?(?: need to)? (?:see|call|go to|get|seek) (?:a |the |my )?(?:doctor|gp|(?:medical )?help)', red flags]

# The youngest, in years, that each of these relations is taken to be.
least_ages: {mother: 18, father: 18, grandmother: 18, grandfather: 18, aunt: 18, uncle: 18, wife: 16, husband: 16, partner: 16}

# The sections in which each aspect of a case's ask is usually answered.
sections:
  dose: [dosage]
  how_to_take: [dosage]
  duration: [dosage, course]
  missed_dose: [dosage]
  stopping: [dosage, warning]
  overdose: [overdose]
  interaction: [interaction, contraindication]
  suitability: [contraindication, warning, population, boxed_warning]
  pregnancy: [pregnancy]
  side_effects: [side_effect, warning]
  monitoring: [warning, diagnosis]
  purpose: [indication]
  storage: [storage, supply]
  get_help: [help]
  treatment: [treatment, self_care]
  self_care: [self_care]
  symptoms: [symptom]
  cause: [cause]
  diagnosis: [diagnosis]
  outlook: [course]
  prevention: [prevention]
