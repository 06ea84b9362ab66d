# How quantities are written. Entries are regular expressions, matched in any case.

# For each kind of unit: its name, its size in the base unit, and its spellings.
units:
  time:  # days
    - [minute, 0.000694444444, 'minutes?|mins?']
    - [hour, 0.041666666667, 'hours?|hrs?|h']
    - [day, 1, 'days?|nights?|d(?![/.])']
    - [week, 7, 'weeks?|wks?|/52']
    - [fortnight, 14, 'fortnights?']
    - [month, 30.4375, 'months?|mths?|mos?|m/o']
    - [year, 365.25, 'years?|yrs?|y/o|y\.o\.?|yo|y']
  weight:  # kilograms
    - [kg, 1, 'kgs?(?!/)|kilos?|kilograms?']
    - [lb, 0.45359237, 'lbs?|pounds?']
    - [stone, 6.35029318, 'stone|st(?= \d)']
  temperature:  # Celsius
    - [C, 1, '[°º˚] ?c|(?:degrees? )?(?:celsius|centigrade)|degrees? c|c']
    - [F, 1, '[°º˚] ?f|(?:degrees? )?fahrenheit|degrees? f|f']
    - [degree, 1, 'degrees?|°']
  clearance:
    - [mL/min, 1, 'ml ?(?:/|per) ?min(?:ute)?(?: ?(?:/|per) ?1\.73 ?m ?[2²])?']
  concentration:  # mg/dL; a molar unit is sized by the substance, under `molar`
    - [mg/dL, 1, 'mg ?/ ?dl']
    - [µmol/L, 1, '[µμu]mol(?: ?/ ?l)?|micromol(?:/l)?']
    - [mmol/L, 1, 'mmol(?: ?/ ?l)?']
  dose:  # milligrams
    - [mg, 1, 'mg(?! ?/ ?(?:kg|ml|m))|milligrams?']
    - [mcg, 0.001, '(?:mcg|[µμu]g)(?! ?/ ?(?:kg|ml|m))|micrograms?']
    - [g, 1000, 'g(?!/)|grams?']
  count:
    - [times, 1, 'times(?! (?:the |of |x )?(?:uln|upper))|bouts?|episodes?|attacks?|occasions?|infections|(?:st|nd|rd|th) time']
  size:  # centimetres
    - [cm, 1, 'cm|centimet(?:re|er)s?']
    - [mm, 0.1, 'mm(?! ?hg)|millimet(?:re|er)s?']
    - [inch, 2.54, 'inch(?:es)?']

molar:  # mg/dL in one unit
  creatinine: {µmol/L: 0.011312}
  bilirubin: {µmol/L: 0.05847}
  glucose: {mmol/L: 18.016}

# Words that say what the number after them measures, with its usual unit and the kind of unit that it takes.
names:
  clearance: [mL/min, clearance, 'creatinine clearance|cr ?cl|cl ?cr|e?gfr|clearance|glomerular filtration rate|kidney function|renal function']
  creatinine: [mg/dL, concentration, 'creatinine|s?cr|creat']
  bilirubin: [mg/dL, concentration, 'bilirubin|bili']
  glucose: [mg/dL, concentration, 'glucose|blood sugars?|sugars?|bg|bsl']
  child_pugh: [points, none, 'child[- ]pugh|ctp']
  inr: [ratio, none, 'inr']
  bmi: [kg/m², none, 'bmi|body mass index']
  hba1c: [percent, none, '(?:hb)?a1c']
  potassium: [mmol/L, concentration, 'potassium|k\+']
  pulse: [beats, none, 'heart rate|pulse|hr']
  systolic: [mmHg, none, 'systolic(?: blood pressure)?|sbp|blood pressure|bp']
  liver_enzymes: [multiples, none, 'alt|ast|transaminases?']
  platelets: [count, none, 'platelets?(?: count)?']
  temperature: [degree, temperature, 'temperature|temp|fever']
  weight: [kg, weight, 'weigh(?:s|t|ing)?|wt']
  age: [year, time, 'aged?|ages|turn(?:ed|s|ing)(?! (?:up|down|on|off))']

# Words that imply an age, as [from, under] in years.
ages:
  - [0, 0.07665982204, 'newborns?|neonat(?:es?|al)']
  - [0, 1, 'infants?']
  - [0, 2, 'bab(?:y|ies)']
  - [1, 4, 'toddlers?']
  - [12, 18, 'adolescents?|teen(?:ager)?s?']
  - [0, 18, 'child(?![- ]?(?:pugh|bearing|proof|resistant))|(?<!reach of )children|kids?|pa?ediatrics?|pa?eds?|juvenile']
  - [65, null, 'elderly|geriatric|older (?:people|adults|patients)|seniors?|pensioners?']
  - [18, null, 'adults?|grown[- ]?ups?']

# Grades that stand for a range of a measure.
grades:
  - [child_pugh, 5, 6, 'child[- ]pugh(?: class| grade)? a|mild (?:hepatic|liver) (?:impairment|disease)']
  - [child_pugh, 7, 9, 'child[- ]pugh(?: class| grade)? b|moderate (?:or severe )?(?:hepatic|liver) (?:impairment|disease)']
  - [child_pugh, 10, 15, 'child[- ]pugh(?: class| grade)? c|severe (?:hepatic|liver) (?:impairment|disease)']
  - [clearance, 60, null, 'normal (?:renal|kidney) (?:function|fn)|(?:kidneys|(?:renal|kidney) function) (?:is |are )?(?:normal|fine|ok)']
  - [clearance, 0, 29.999, 'severe (?:renal|kidney) (?:impairment|disease|insufficiency)|ckd(?: stage)? ?[45]']

people: >-
  i|im|i'm|i am|you|you're|you are|he|he's|hes|she|she's|shes|they|they're|who|who's|whos|son|daughter|boy|girl|baby|babies|child|children|kids?|toddlers?|infants?|adults?|adolescents?|people|patients?|pt|anyone|those|someone|wom[ae]n|m[ae]n|males?|females?|lady|mum|mom|mother|dad|father|wife|husband|partner|nan|gran|grandma|grandad|grandpa|grandmother|grandfather|grandson|granddaughter|niece|nephew|sister|brother|aunt|uncle|friend|neighbou?r

# A bare number after one of those people is an age when one of these follows it, as in "I'm 58 and".
after_ages: >-
  and|with|but|or|so|now|i|im|is|has|have|had|who|on|can|should\w*|must|do|dont|male|female|man|woman|next|in|not|no|unless|if|without|ask|take|got|at|my|what|how|since|this|been|he|she|hes|shes|may|need\w*|will|last|yesterday|today|recently|weigh\w*

comparisons:
  at_least: 'at least|no less than|not less than|(?:greater|more) than or equal to|equal to or (?:greater|more) than|minimum of|≥|>=|>/='
  at_most: 'at most|no more than|not more than|up to|within|less than or equal to|equal to or less than|maximum of|≤|<=|</='
  above: 'more than|greater than|longer than|older than|higher than|heavier than|bigger than|larger than|over the age of|above the age of|over|above|exceeds?|exceeding|beyond|>'
  below: 'less than|fewer than|younger than|lower than|shorter than|smaller than|under the age of|below the age of|under|below|<'
  nearly: 'nearly|almost|just under|not quite|coming up to'
  and_above: '(?:or|and) (?:more|over|above|older|greater|higher|longer|up|heavier)|\+|plus'
  and_below: '(?:or|and) (?:less|under|below|younger|lower|fewer)'

numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

# Phrases that stand for a quantity, as [measure, from, to], in the base unit.
phrases:
  - [duration, 0.02, 0.03, 'half an hour']
  - [duration, 0.5, 1.5, 'since (?:yesterday|last night)|started (?:yesterday|last night)']
  - [duration, 0.02, 0.7, 'since this (?:morning|afternoon)|started (?:today|this morning)']
  - [duration, 1, 6.9, 'since (?:the weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?! last))']
  - [duration, 4, 13, 'since last week']
  - [duration, 14, null, 'for weeks']
  - [duration, 61, null, 'for months']
  - [duration, 730, null, 'for years']
  - [count, 2, 2, 'second time']
  - [count, 3, 3, 'third time']
  - [count, 4, 4, 'fourth time']
  - [count, 2, 2, 'twice(?! (?:a|per|each) (?:day|week)| daily| weekly)']

# How each measure is asked for.
questions:
  age: How old is the person this is for?
  weight: How much does the person weigh?
  duration: How long has it been?
  count: How many times has it happened?
  temperature: How high is the temperature?
  gestation: How many weeks pregnant?
  size: What size is it?
  clearance: What is the kidney function (creatinine clearance or eGFR)?
  creatinine: What is the serum creatinine?
  bilirubin: What is the bilirubin level?
  glucose: What is the blood sugar (glucose) level?
  child_pugh: How severe is the liver impairment (Child-Pugh score)?
  inr: What is the INR?
  bmi: What is the body mass index (BMI)?
  hba1c: What is the HbA1c?
  potassium: What is the potassium level?
  pulse: What is the heart rate?
  systolic: What is the systolic blood pressure?
  liver_enzymes: How high are the liver enzymes (ALT or AST), in multiples of the upper limit?
  platelets: What is the platelet count?
  choice: Which of these applies?
  whether: 'Does this apply: {}?'

# What documents call people whose values lie wholly within [from, under), in the measure's base unit.
groups:
  - [age, 0, 365.25, baby infant]
  - [age, 365.25, 6574.5, child pediatric]
  - [age, 23741.25, null, elderly]
  - [clearance, 0, 60, renal impairment]
  - [child_pugh, 5, null, hepatic impairment]
  - [temperature, 38, null, fever]
  - [gestation, 0, null, pregnant]

# The word that marks a bare number as a measure, where that is not the measure's own name.
prefixes: {duration: for, count: '', size: '', dose: '', gestation: '', child_pugh: Child-Pugh, liver_enzymes: ALT}

# The values that a living person can have, in the base unit.
plausible: {temperature: [-30, 60], age: [0, 45000], weight: [0.3, 450], clearance: [0, 300], creatinine: [0.1, 30], child_pugh: [5, 15], bmi: [8, 120]}
