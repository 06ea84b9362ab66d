# How a question is read. Entries are regular expressions, matched in any case and with apostrophes removed.

# What is asked. Where an intent has the name of a section's purpose, the two are known to go together.
intents:
  dosage: ['dos(?:e|es|age|ing)', how (?:much|many|often), 'regimen', 'titrat\w+', 'reduce \w+ to', loading, mg, max(?:imum)?, 'how (?:do|should|to) (?:i |we |you )?(?:take|give|use|start)']
  help: [doctors?, gp, docs?, be seen, see (?:someone|anyone), 'worr\w+', serious, can it wait, hospital, a&e, er, 'urgent\w*', checked, appointment, disposition, 'take (?:him|her|them) (?:somewhere|in)']
  action: ['what (?:should|do|can|shall) (?:i|we|he|she) do', what now, what next, next step, 'can i just', do anything, advice, what to do]
  self_care: [at home, myself, what helps, what can (?:i|we), remed(?:y|ies), ease, relieve, soothe, get rid, tips]
  treatment: ['treat\w*', 'cure\w*', 'manag\w+', therapy, surgery, cream, 'medic(?:ine|ation)s? for', fix]
  course: [how long, 'when (?:will|does|should) it', outlook, prognosis, life expectancy, 'recover\w*']
  cause: ['caus\w+', why, 'inherit\w*', 'hereditary', 'genetic\w*', 'how (?:do|did|does) (?:i|you|people) (?:get|catch)']
  symptom: ['symptoms?', 'signs?', how (?:do|can|would) (?:i|you) (?:know|tell), 'looks? like']
  diagnosis: ['diagnose', 'test(?:s|ing)?', 'monitor\w*', 'check']
  prevention: ['prevent\w*', 'avoid\w*', coming back, contagious, catch, spread, infectious, 'back to (?:work|school)']
  permission: ['(?:is it |be )?(?:ok|okay|safe|alright)', 'can (?:i|he|she|we|my|they|you) (?:still )?(?:take|use|have|give|drink)', 'contraindicat\w+', allowed]
  interaction: ['interact\w*', together, same time, alongside, alcohol, 'mix\w*']
  side_effect: ['side ?effects?', adverse, since starting]
  storage: ['stor(?:e|ed|age|ing)', fridge, 'refrigerat\w+', 'expir\w+', 'dispos\w+']
  pregnancy: ['pregnan\w+', 'breast ?fe\w+', nursing]
  missed: ['missed', 'forg[eo]t\w*', skipped]
  stopping: ['stop(?:ping)?', hold, 'discontinu\w+', come off, 'switch\w*', 'taper\w*']
  overdose: ['overdos\w+', too (?:much|many)]
  indication: ['what (?:is|are|does) \w+(?: \w+)? (?:for|used for|do|treat)', used for, 'indicat\w+']
  definition: ['^whats? (?:is |are )?(?:an? )?\w+(?: \w+){0,2}$', information, info, 'tell me about', know more]
  enough: ['(?:long|often|high|many|old) enough', 'too (?:long|often|high|young)', 'counts? as', 'by now', yet]
  vague: [a while, fair while, poor, so-so, ages, some time, a few times, a bit now, a lot, quite a few, several times, keeps?, 'dont know (?:the|his|her|my|how)', 'not sure (?:how|of|what)']

# Words that bring up a measure without giving its value.
mentions:
  age: ['(?:my|his|her|their|that|this) age', old enough, too (?:young|old), young, 'pa?ediatric', 'pa?eds', little (?:one|girl|boy)]
  weight: ['(?:my|his|her|their) (?:size|weight)', by weight, per kg, heavy, 'small for']
  clearance: ['kidneys?', renal, ckd]
  child_pugh: [liver, hepatic, 'cirrho\w+']
  duration: ['(?:a|fair|good|quite a) while', ages, some time, '(?:long enough|too long)', 'lately', recently]
  count: [a few times, several times, keeps?, '(?:often enough|too often|too many)']
  temperature: ['(?:high enough|too high|too hot)', 'feels? (?:hot|warm)']

# Matters that a passage cannot answer without naming them, however near its topic.
aspects:
  - ['costs?', 'prices?', expensive, 'cheap\w*', insurance]
  - [drive, driving]
  - [fly, flying, 'flights?']

# Questions whose answer is a whole list of conditions.
who_must_not: ['who (?:should not|shouldnt|must not|cannot|cant) (?:take|use|have)', 'contraindications']
when_to_get_help: ['when (?:should|do|to|must)(?: i| you| we)?(?: need to)? (?:see|call|go to|get|seek) (?:a |the |my )?(?:doctor|gp|(?:medical )?help)', red flags]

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
