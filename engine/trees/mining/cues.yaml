# How layout and wording are read when a document is mined. Entries are regular expressions, matched in any case.

# What a section is for, by its heading or the publisher's name for it. The innermost heading that matches decides.
purposes:
  boxed_warning: [boxed warning, '^warning: \w+']
  overdose: ['overdos\w*', take too much]
  contraindication: ['contraindications?', do not (?:use|take), should not (?:take|use|receive), who (?:can.?t|cannot)]
  interaction: ['interactions?', other medicines, concomitant]
  pregnancy: ['pregnan\w*', lactation, nursing, 'breast.?feeding', reproductive, labor]
  supply: [dosage forms, how supplied, '(?<!overview and )description', 'ingredients?']
  storage: ['stor(?:age|e|ing)', 'dispos\w+']
  dosage: ['dos(?:age|e|es|ing)', directions, administration, 'how (?:should|do|to) (?:i |you )?(?:take|use|give)', how much, be used, instructions for use]
  side_effect: [adverse, 'side.effects?', postmarketing, clinical trials? experience]
  studies: [clinical studies, 'pharmaco\w+', toxicology, carcinogenesis, mechanism of action, microbiology, immunogenicity, references, animal data, human data, research]
  population: [specific populations, 'p(?:a?ediatric) use', geriatric use]
  warning: ['warnings?', 'precautions?', before (?:use|taking|using), important information]
  indication: [indications?, '^uses?$', '^purpose$', prescribed, used for]
  help: ['to the (?:gp|doctor)', '(?:see|call|contact|ask|speak to|talk to|go to) (?:a |an |your |the )?(?:urgent )?(?:gp|doctor|dentist|a&e|999|911|111)', when to (?:see|get|call|seek), get (?:medical |emergency |urgent )?help]
  prevention: ['prevent\w*', avoid, spreading, coming back]
  self_care: [yourself, at home, 'self.?(?:care|help)', you can do, relieve, ease, help yourself]
  treatment: ['treat\w*', pharmacist, therapy, 'manag\w+', surgery]
  diagnosis: ['diagnos\w+', 'tests?', appointment, exams]
  course: [how long, outlook, prognosis, recovery, 'complications?']
  cause: ['causes?', at risk, risk factors, 'inherit\w+', genetic]
  symptom: ['symptoms?', signs, check if]

# Sections of prescribing information that are written for patients.
patient_sections: [medguide, medication guide, patient package insert, patient information, instructions for use]
prescribing_sections: [dosage and administration, indications and usage]

# How soon a decision sends someone for help.
urgency:
  3:
    - '(?:call|dial|phone|ring) (?:999|911|112|000|(?:for )?an ambulance|emergency)'
    - 'a&e'
    - 'emergency (?:room|department|help|care|medical|services?|treatment|referral|admission|transfer|assessment)'
    - '(?:go|get|take|taken|bring|send|sent|refer(?:red)?|transfer(?:red)?|transport(?:ed)?|admit(?:ted)?)\b[^.]{0,40}\bhospital\b[^.]{0,20}\b(?:immediately|at once|now|right away|straight away|without delay|urgently)'
    - '(?:go|get|take \w+(?: \w+)?) (?:immediately|straight|at once|urgently) to (?:a |the |your )?(?:nearest )?hospital'
    - '(?<!not )(?:refer(?:red)?|transfer(?:red)?(?= (?:the )?(?:patient|child|person|woman|baby|immediately))|admit(?:ted)?)\b[^.,;]{0,30}\b(?:immediately|at once|without delay|as an emergency)'
    - 'immediate(?:ly)? (?:hospital |specialist |surgical )?(?:refer\w*|transfer\w*|admi(?:t\w*|ssion)|hospitali[sz]\w+|transport\w*)'
  2:
    - '(?:refer(?:red)?|transfer(?:red)?|admit(?:ted)?)\b[^.,;]{0,40}\b(?:urgently|same.day|within 24 hours)'
    - '(?<!non-)(?<!non )(?<!not )(?:urgent(?:ly)?|same.day) (?:\w+ ){0,2}(?:refer\w*|transfer\w*|admi(?:t\w*|ssion)|assessment|review|evaluation|consultation)'
    - '(?:gp|doctor|dentist|provider|pharmacist|help|attention|advice|care)\b[^.]{0,30}\b(?:urgently|right away|straight away|immediately|now|today|same day|as soon as)'
    - '(?<!non-)(?<!non )(?<!not )urgent (?:gp |medical |doctor.s )?(?:appointment|help|advice|care|attention)'
    - 'immediate(?:ly)? (?:medical|call|contact|seek)'
    - 'call 111|minor injur\w+ unit|poison control'
  1:
    - '(?<!to )(?:see|call|contact|ask|tell|consult|visit|speak (?:to|with)|talk (?:to|with)|go (?:back )?to|take \w+(?: \w+){0,3} to) (?:a |an |your |the )(?:child.s )?(?:gp|doctor|nurse|pharmacist(?= if)|dentist|optician|physician|specialist|midwife|health ?care provider|health professional|sexual health)'
    - '(?:get|seek) (?:medical )(?:help|advice|attention|care)'
    - 'when to (?:see|call|get|seek)'
# A column under such a title names people, so "under 6 months" in it is an age.
people_columns: ['groups?', 'populations?', 'patients?', who, 'category']

calming: [no need, 'don.t (?:usually |always )?need', do not (?:usually )?need, without (?:seeing|needing), before you go]

# A lead-in whose items are the conditions, as in "See a doctor if you:".
conditional_lead_ins:
  - '(?<!check )(?<!check\sto\ssee\s)(?<=\s)(?:if|when(?! to)|unless|who)\b[^.,]{0,90}$'
  - '\b(?:if|when|for)\b.*\b(?:any|one|some|two|\d) (?:or more )?of (?:the following|these)'
  - 'contraindicated|contraindications?$|^do not (?:use|take)$'
  - '\b(?:in|for) (?:patients|people|those)(?: with| taking)?(?: (?:any|at least \w+) of the following[^.]*)?:?$'
  - '^when to (?:see|call|get|seek|go)'

# A heading that the text below it completes.
open_headings: ['[:,]$', '^(?:if|when(?! to))\b[^?]*$', '\b(?:if|when(?! to)|unless)(?: \w+){0,3}$', '^(?:do|don.?t|do not(?: use| take)?|avoid)$']
conditional_headings: ['^(?:if|when(?! to| should)|unless)\b[^?]*$', '\b(?:patients|people|those|women|men) (?:with|who|taking|receiving|on|undergoing)\b']

# A heading that is advice in itself.
advising_headings: ['^(?:see|speak|call|go|get|ask|take|stay|stop|keep|do not|don.t|you (?:can.?t|cannot|should\w*|must|do\w*)|there.s no|there is no)\b(?: \S+){3}[^?]*$']

# A sentence that leans on the one before it.
pointers: ['^(?:it|they|this|these|that|those|such|however|but|then|otherwise|instead|also|if so|if not|if (?:this|that|these)|in (?:this|these|such|that)|for (?:these|such|this)|therefore|thus)\b']

# A column whose cells are decisions; the columns before the first of them are premises.
decision_columns: ['dos(?:e|es|age|ing)', 'recommend\w*', regimen, action, advice, what to do, how (?:much|many|often), amount, 'modifications?', 'intervention', 'management', treatment]

# A column or label that names one of these is an exception to the general rule beside it.
special_cases: ['allerg\w+', 'hypersensitiv\w+', 'pregnan\w+', 'breast.?feeding']
