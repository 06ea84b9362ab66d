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

# A clause that asks rather than tells.
asking: ['^(?:(?:so|and|but|also|please) )?(?:what|whats|how|when|which|why|where|who|can|could|should|shall|is|are|does|do|will|would|may|any|ok|need)\b', 'want to know', 'wondering', 'like to know']

# A denial reaches from one of these to the end of its phrase, and over a list that follows.
denials: ['no(?! (?:better|longer|idea|matter|reason|improvement))', '(?<!who should )(?<!who must )not(?! (?:sure|only|just|getting better|improving))', never, without, neither, nor, nothing, denies, denied, nil, negative for, free of, '(?:is|are|was|were|has|have|had|do|does|did)nt(?! (?:know|go away|stop|improve))', non]
# These deny the phrase before them, as in "Pregnant: no".
closing_denials: ['[:?=-] ?(?:no|none|negative|absent|nil)', '(?:is |was |are )?(?:negative(?! for)|absent|ruled out|excluded)']
denial_ends: [but, just, only, except, apart, however, though, although, so, because, and, what, how, can, should, is it, i, im, he, she, hes, shes, it, its, they, with, for, since, after]
past: ['as a (?:kid|child|baby|teenager)', years ago, used to, in the past, history of, last year, 'in (?:19|20)\d\d']

children: ['(?:my|our|her|his|the) (?:little |young )?(?:son|daughter|boy|girl|kids?|child|children|baby|toddler|grandson|granddaughter|grandchild|nephew|niece|one)', 'pa?ediatric', 'pa?eds', child, children, kids?, infant, baby, toddler]
others: ['(?:my|our) (?:\w+ )?(?:son|daughter|boy|girl|kid|child|baby|toddler|grand\w+|nephew|niece|mum|mom|mother|dad|father|wife|husband|partner|nan|gran|sister|brother|friend|boyfriend|girlfriend)']
# The asker is the patient, so what they say of others is background.
own_case: ['(?:can|should|do|may|could|must) i (?:still )?take(?! (?:him|her|them|my|our))', my own, my dose, for myself]
# Said so firmly that the rest is left out of the search.
own_sake: [my own, for myself]
# These deny the clause before them, as in "My mother has it but I do not".
unlike: ['^but (?:i|he|she|we|they) (?:do not|dont|does not|doesnt|am not|is not|isnt|have not|havent|has not|hasnt)\W*$', '^but (?:im|hes|shes) not\W*$']
# Said just before a medicine, these mean that the person is not on it. "Should not take" and "have not taken" do not.
not_on: ['(?:not|isnt|never been) (?:on|taking)', 'no', '(?:dont|doesnt|do not|does not) (?:take|use)', never (?:taken|took), 'or', 'nor']
selves: [i, im, ive, me, myself]

# Turns of a conversation.
new_topics: ['(?:different|another|separate|new|unrelated|next) (?:thing|question|topic|subject|issue|problem|matter|one|drug)', unrelated, separately, something else, changing the subject]
new_people: ['(?:different|another|next|new|second|other) (?:pt|patient|person|case|child)', '(?:what|how) about (?:for )?(?:me|myself)', 'and (?:for )?me']
continuations: ['^(?:and|but|also|so|oh|oops|now|turns out|sorry|actually|no|yes|wait|correction|what about|how about|what if|if|its|hes|shes|he|she|they|it|i meant?)']
pronouns: [it, its, that, this, them, they, he, she, him, her, his]
together: [with, also, too, as well, 'on', 'takes?', taking, started, 'add\w*']
switches: ['(?:what|how) about', instead, 'dos(?:e|age|ing)', 'and for']
corrections: [sorry, actually, oops, typo, misread, i meant?, correction, my mistake]
not_sure: ['^(?:im |i am |i )?(?:not sure|dont know|do not know|no idea|unsure|dunno|unknown|not known)\W*$']
