# Signs that many rules share, and vital signs by number. Notation: docs/screen.md.
signs:
  fever:
    - (fever|fevers|feverish|febrile|pyrexi*|burning up|burning hot|high temperature|boiling hot|is very hot|roasting|running a temperature|has a temperature|had a temperature|have a temperature|ive a temperature|got a temperature|with a temperature|hot to touch|hot to the touch|feels hot|feels very hot)
    - $temperature ~ (38..43|100.4..110)
    - (38..43|100.4..110) (c|f|degrees|celsius|fahrenheit)
    - (thermometer|rectal|rectally) + (38..43|100.4..110)
    - (hes|shes|old is|baby is|baby feels) (red hot|scorching|like furnace|like radiator|like oven)
  high_fever:
    - (high|raging|spiking) (fever|fevers|temperature)
    - $temperature ~ (39..43|102.2..110)
    - (39..43|102.2..110) (c|f|degrees|celsius|fahrenheit)
  bare_temperature:
    - (and|is|at|reading|reads|hot ,) (38..42|100.4..107) (.|,|and|under|this|now|tonight)
  extreme_temperature:
    - $temperature ~ (40.6..44|105..111)
    - (temperature|thermometer) ~ (28..34.9) (c|degrees)
    - (temperature|thermometer) ~ (82..94.9) (f|degrees)
  rigors:
    - (rigors|rigor|rigoring|shaking chills|teeth chattering|shaking uncontrollably|uncontrollable shivering|shivering|shivery|shivers|shaking violently|shaking with cold|with shakes|and shakes|chills|cant stop shaking)
  fast_pulse:
    - $pulse ~ 110..300
    - 110..300 (bpm|beats)
    - (tachycardi*|palpitations)
    - (heart|pulse|heartbeat) + (racing|pounding|fast|rapid|hammering|irregular|fluttering|thready)
    - (heart|heartbeat|hearts) ~ (all over the place|flopping|racing|skipping)
  extreme_pulse:
    - (pulse|heart rate|hr|heartbeat) ~ 150..300
    - 150..300 (bpm|beats)
    - (pulse|heart rate|hr) ~ 15..39 (bpm|beats|/|,|.|and|per)
    - heart is (going|racing|beating) ~ 150..300
    - (racing|beating|going) at 150..300
  low_pressure:
    - $pressure ~ 40..89 (/|over|systolic)
    - 40..89 (/|over) 20..65 (mmhg|mm hg)
    - (hypotensive|in shock|septic shock|unrecordable|poorly perfused|shocked and)
  very_high_pressure:
    - 180..300 (/|over) 80..200
    - 150..300 (/|over) 120..200
  high_pressure:
    - 140..300 (/|over) 90..200
    - $pressure + (high|raised|elevated)
  fast_breathing:
    - $breaths ~ 25..90
    - 25..90 breaths
    - (tachypn*|panting)
    - (breathing|breaths|respirations) + (fast|faster|rapid|rapidly|quickly|quick|heavily|heavy)
    - breathing ~ and (quick|fast|rapid)
  low_oxygen:
    - $oxygen ~ 50..91 (%|percent|on|,|.|and)
    - (sats|spo2|saturation*|oxygen level*|oximeter|pulse ox) ~ 50..91
    - (hypoxi*|hypoxaemi*|hypoxemi*|desaturat*)
  sweating:
    - (sweat|sweats|sweating|sweaty|clammy|diaphore*)
  pallor:
    - (pale|pallor|ashen|white as a sheet|gone white|gone grey|looks grey|turned grey|grey and|and grey|waxy)
  clammy:
    - (clammy|ashen|cold sweat*|diaphore*|cold and sweaty|pale and sweaty|pale and sweating|grey and sweat*|drenched in sweat)
  mottled:
    - (mottl*|marbled)
    - (skin|legs|knees) + blotchy ~ (cold|blue|purple|grey)
    - (capillary refill|cap refill|crt) ~ (4..10|delayed|prolonged)
    - skin + (marble|blotchy and cold)
    - skin ~ (like corned beef|lacy)
  nausea:
    - (nause*|feel sick|feels sick|feeling sick|felt sick|queasy|sick to stomach)
  vomiting:
    - (vomit*|throw up|retching|sick everywhere|keep anything down|sick twice)
  diarrhoea:
    - (diarrhoea|loose stools|watery stools|the runs|gastroenteritis|stomach bug)
  dizzy:
    - (dizzy|dizziness|lightheaded*|light headed*|woozy|giddy|presyncop*|feel faint|feels faint|feeling faint|felt faint|and faint|about to faint|going to faint|going to pass out|about to pass out|ill faint|ill pass out|going dark|might pass out|nearly fainted|almost fainted|nearly passed out|almost passed out)
  confusion:
    - (confusion|disorient*|delirious|delirium|incoherent|muddled|not making sense|not making any sense|making no sense|talking nonsense|talking rubbish|talking gibberish|rambling|hallucinating|encephalopath*)
    - (hes|shes|is|seems|seemed|became|become|becoming|gone|getting|very|more|increasingly|acting|appears|now|suddenly|and|newly|mildly|bit|,) confused
    - (altered|change in|changes in|decreased|reduced|fluctuating) (mental|consciousness|level of consciousness|mentation|sensorium)
    - not (know|recogni*) (where he|where she|where hes|where shes|who i|who we|me|us|what day)
    - acting (strange*|weird*|odd*|drunk)
    - (cant remember|not know) (what year|what day|who i am|own name|where she is|where he is)
    - (saying odd things|saying strange things|mumbling|agitated and disoriented)
    - (cant|not) get any sense (out of|from)
    - (talking to|seeing) (people|things) (who|that) not there
    - (hes|shes|is|started|now) babbling & (heat|fever|sugar|diabet*|sweat*)
  drowsy:
    - (drowsy|drowsiness|letharg*|listless|somnolen*|very sleepy|unusually sleepy|so sleepy|too sleepy|more sleepy|barely awake|barely keep eyes open|and sleepy|is sleepy|become sleepy|becoming sleepy|dopey|hard to keep awake|keeps falling asleep|groggy|out of it|sleepier)
  looks_very_ill:
    - (looks|appears|looking|seems|appearing) (toxic|very ill|very unwell|very sick|seriously ill|acutely ill|acutely unwell|terrible|awful|dreadful)
    - (toxic|ill) (appearing|looking)
    - in (obvious|severe|acute|marked|moderate|significant) distress
    - (feel|feels|think|feeling) ~ (im dying|hes dying|shes dying|im going to die|going to die)
    - (impending doom|feel like death|horrible colour|awful colour|never felt so ill|never felt this ill|never been this ill|too weak to stand|cant stand up)
  sudden:
    - $sudden
  worsening:
    - (getting worse|worsening|worsened|worse and worse|progressive*|increasing*|deteriorat*|spreading|much worse)
  severe_pain:
    - $severe + (pain|painful|hurts)
    - (in agony|writhing|doubled over|doubled up|screaming in pain|screaming with pain|crying in pain)
  mild:
    - (mild|mildly|slight|slightly|a little bit|minor)
  reassuring:
    - (been|otherwise|feel|feels|feeling|seems|looks|appears|im|hes|shes|its|all|breathing|breathing is|acting|feeding|drinking|eating) (well|fine|ok|okay|normal|normally|good|great|better)
    - (well appearing|playing|playful|happy|happily|smiling|running about|running around|alert|thriving|as usual|back to normal)
    - (fine|ok|better|gone|stopped|settled) (now|today)
    - (has|its|all) (stopped|settled|cleared)
    - (came back|went away|wore off|passed) after
    - (no acute distress|no distress|vital signs are normal|examination is normal|lungs are clear|chest is clear)
  calls_for_help:
    - (need|needs|send|get|call|calling|called) (ambulance|paramedics)
    - (this is|its|having|is) medical emergency
  new_medicine:
    - (after|since) ~ (new tablet|new medicine|new antibiotic|first dose|injection|contrast|antibiotic) & (minutes|just|now|suddenly)
    - after ~ new (tablet|medicine|pill)

background:
  infant:
    - (newborn|neonat*|new born)
    - 1..12 week old
    - 1..90 day old
    - 1..2 month old
    - (baby|son|daughter|infant|hes|shes) (month old|week old|is month old|is week old)
  weeks_along:  # An age, or the length of a pregnancy.
    - (baby|son|daughter|infant|little 1|hes|shes) ~ 1..12 weeks (and|,|.|with|has)
  child:
    - (baby|babys|babies|infant|newborn|toddler|toddlers|child|childs|kid|little 1|little boy|little girl|son|sons|daughter|daughters|kids|grandson|granddaughter|boy|girl)
    - 1..12 year old
    - 1..36 (month|week|day) old
  young_child:
    - (baby|infant|toddler|little 1|preschooler)
    - 1..7 year old
    - 1..36 month old
    - (hes|shes|son is|daughter is|hes only|shes only) 1..7 (.|,|and)
  older:
    - 55..110 (year old|m|f)
    - (im|hes|shes|aged|age|$person) 55..110
    - $person (is|,) 55..110
    - (elderly|grandma|grandad|grandpa|gran|nan|grandmother|grandfather|nursing home|care home)
  weak_immunity:
    - (chemo|chemotherapy|cancer treatment|neutropeni*|immunocompromised|immunosuppress*|transplant|splenectomy|no spleen|asplen*|leukaemia|leukemia|sickle cell)

lapsing: [weak_immunity]

# One of these with a final "s" lacks its apostrophe: "throats closing", "dads collapsed".
singular: [throat, tongue, mouth, face, smile, speech, vision, head, neck, jaw, heart, pulse, belly, tummy, stomach, bladder, skin,
  blood, dad, mum, husband, wife, partner, son, daughter, baby, toddler, grandad, grandma, nan, gran]

look_alikes:
  drowsy:
    - (coming|came|comes|leaking|oozing|hear|hear well|hear properly|see|see well|see properly|get|grow|grows|grown|snap) out of it
  diarrhoea:
    - (it|pain|that|which|nose|eye) runs
    - runs (down|along|from|across|up)
  sudden:
    - not (come on|start|begin|happen) (suddenly|all of a sudden)
  pallor:
    - (tongue|nail|nails|fingers|fingertips|scab|tonsils|it|its) (gone|has gone|have gone) white

rules:
  emergency:
    Dangerous vital signs:
      - low_oxygen | extreme_temperature
      - low_pressure + older | severe_pain | bleeding | fast_pulse | dizzy | confusion | drowsy | fever | clammy | pallor | fainted | vomiting | fast_breathing
      - extreme_pulse + high_fever | dizzy | breathless | chest_pain | fainted | clammy | at_rest | confusion
      - very_high_pressure + headache | chest_pain | breathless | vision_change | confusion | vomiting
      - fast_breathing + fast_pulse + fever | breathless | confusion | drowsy + no child | panic
      - 4 of fever | fast_pulse | fast_breathing | drowsy | pallor | looks_very_ill | low_urine | severe_pain | breathless + no reassuring
      - fast_breathing + breathless | fever | worsening + older | heart_risk | lung_disease | rigors + no child
    Shock:
      - clammy + dizzy | confusion | drowsy | fast_pulse | breathless | fainted | severe_pain + unless panic
      - mottled + fever | drowsy | confusion | fast_breathing | fast_pulse | looks_very_ill | child
    New confusion:
      - confusion + sudden | fever | drowsy | headache | vomiting | jaundice | diabetes | breathless | fast_breathing | rigors | urine_infection | fast_pulse
  possible_emergency:
    Abnormal vital signs:
      - low_pressure | extreme_pulse | very_high_pressure | fast_breathing | mottled
    Very unwell:
      - confusion | looks_very_ill | calls_for_help | clammy
      - severe_pain + sudden | vomiting | fever | worsening
