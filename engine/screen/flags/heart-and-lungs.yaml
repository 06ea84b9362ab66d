signs:
  chest_pain:
    - $chest + (pain|painful|ache|aches|aching|hurt|hurts|hurting|agony|discomfort|tight*|pressure|killing me)
    - (cp|heart hurts|heart pain|pain in heart)
    - (rubbing|holding|gripping) chest
    - angina & (at rest|worse|wont go|not going|not easing|spray)
    - grabb* chest
  cardiac_chest_pain:
    - $chest + (crush*|squeez*|heavy|heaviness|vice|vise|elephant|pressure|gripping|band around|band round|band across|tearing|ripping|clutching|clutches|grabbing|weight on|sitting on|sat on|standing on|brick*)
    - $severe + $chest (pain|hurts|tightness|discomfort)
    - $severe pain ~ $chest
    - (belt|band|strap|vice) ~ (round|around|across) ~ (ribs|chest)
    - $chest + (clamp*|fist|ton of|grabbed)
    - (lorry|truck|car|horse|boulder|anvil|concrete|slab) ~ on chest
    - weight (behind|in|across) $chest
    - $chest + (wrung|caving in)
  spreading_pain:
    - (spread*|radiat*|going|goes|moving|moves|shoot*|travel*|running|runs|creeping) (to|into|down|up|through|towards) ~ (arm|arms|jaw|neck|shoulder*|back|teeth)
    - (left arm|jaw|both arms) + (ache|aches|aching|pain|hurts|numb|heavy|tingl*)
    - (down|into) (left arm|jaw)
  arm_or_jaw_pain:
    - (left arm|jaw|both arms|between shoulder blades) + (ache|aches|aching|pain|hurts|heavy|heaviness)
  indigestion:
    - (indigestion|heartburn|epigastric|chest is burning|burning in chest)
  chest_wall:
    - (when|if) ~ (press|push|touch|poke|twist|stretch|cough|coughing|lift)
    - (from|after|with|on|during) ~ (cough|coughing|gym|workout|bench*|push ups|pushups|press ups|lifting|weights|spicy|meals|eating|curry)
    - (reproduc*|costochondritis|pulled muscle|sore to touch|tender to touch|sunburn*)
  at_rest:
    - (at rest|resting|sitting still|sitting down|lying still|doing nothing|wont slow|not slowing)
  lasting:
    - (for|last|past|started|began|about|over) ~ (minutes|hour|hours)
    - (wont go away|not going away|wont ease|not easing|not relieved|unrelieved|no relief|right now)
    - 5..90 minutes
  heart_attack:
    - (having|im having|just had|is this|might be|could this be|think its|suspected|symptoms of) (heart attack|cardiac arrest|mi)
    - (st elevation|st segment elevation|in cardiac arrest|doing cpr|giving cpr|started cpr|no pulse|pulseless|heart has stopped)
    - cant (find|feel) pulse
    - (defibrillator|icd) ~ (fired|firing|shocked|shocking|gone off|went off)
    - (cant find|cant feel|cant hear|cant get|has no|got no|theres no) (heartbeat|heart beat|pulse) (.|,|and|on him|at all)
    - (doing|giving|started) (chest compressions|compressions|mouth to mouth)
    - (pumping|pushing on|pressing on) chest & (not breathing|cpr|ambulance)
    - (implant|defib) ~ (zapped|shocked|fired)
    - (feels|feel) (like|just like|same as) (last|first|other|another) heart attack
    - no (heartbeat|sign of life|signs of life) (.|,|and|help)
    - (shock advised|using defibrillator|using defib|using aed)
    - (think|scared|afraid) (hes|shes|$person) dead (.|,|and|help)
  tearing_pain:
    - (tearing|ripping) + (pain|sensation|feeling) ~ (back|shoulder blades|$belly|$chest)
    - (tearing|ripping) ~ (back|interscapular|$belly) pain
    - (pulsat*|pulsing) ~ (mass|lump)
    - (something|felt) (rip|tear|ripping|tearing|burst) ~ (back|$chest|$belly)
    - expansile
    - (ripped|torn) (apart|in half|in 2|open) ~ (shoulder blades|chest)
  breathless:
    - (breathless*|short of breath|shortness of breath|out of breath|dyspn*|sob|winded|puffed out|orthopn*|air hunger)
    - ($struggling|problem*|hurts to) ~ (breath|breathe|breathing)
    - breathing + (difficult*|hard|problem*|worse|laboured|labored)
  cannot_breathe:
    - (cant|barely|struggl* to|fighting to|struggl* for|fighting for|gasp* for|cant get|cant catch) (breathe|breath|air|enough air|any air|get air|get breath|catch breath|get enough air)
    - (gasping .|gasping ,|gasping and|is gasping|im suffocating|is suffocating|being smothered|im drowning .|through a straw|respiratory distress|respiratory failure|tripod*|silent chest|accessory muscle*|agonal)
    - (cant|barely|too breathless to|not|struggl* to|difficulty) (speak*|talk*|finish*|complet*|say|get out|manage) ~ (sentence*|few words)
    - (only|barely) ~ (single|few|1|2|3|couple of) words
    - (speak*|talk*) in ~ (single words|short phrases|short sentences|broken sentences|words only)
    - ($severe|very|acute|marked|so) (breathless*|short of breath|shortness of breath|dyspn*|difficulty breathing|trouble breathing|hard to breathe)
    - (laboured|labored|working hard to|struggling with) (breathing|breathe|respirations)
    - breathing ~ (laboured|labored)
    - (cant|barely) get ~ (word out|words out|sentence out) & (inhaler|breath*|asthma|wheez*)
    - only ~ word at a time
    - (breathing|breath) + (bubbly|bubbling|stopping and starting|keeps stopping)
    - working ~ hard to breathe
    - (gulping|heaving|clawing|battling|straining) for (air|breath)
    - (fighting|struggling|gasping) for (each|every) breath
    - cant (fill lungs|get any air|draw breath|take breath .|get breath in)
    - no air (going in|getting in|is going in|is getting in|will go in)
    - drowning in ~ (lungs|fluid|phlegm|blood)
    - too (puffed|wheezy|out of breath|short of breath) to (speak|talk|feed|cry|finish)
  not_breathing:
    - (not|stopped|stops|barely|no longer) breathing
    - (breathing|breaths|respirations) + (shallow|very slow|slowly|slow and|gurgl*|pauses)
    - (apnoeic|apneic|respiratory arrest)
    - $breaths ~ 2..8 (/|,|.|breaths|per|and)
    - (not think|cant tell if|not know if|not sure if|not sure) (hes|shes|theyre|he is|she is|baby is) breathing
    - (he|she|baby|$person) no (breathing|breathe|breath)
    - chest (not|stopped|has stopped) (moving|rising|going up)
    - cant (see|feel|hear) (him|baby) (breathe|breathing)
    - (long|big) (gaps|pauses) (between|in) (breaths|breathing)
  sleep_apnoea:
    - (sleep apn*|snores|cpap|breathing exercise*|meditat*)
  cyanosis:
    - (lips|lip|face|mouth) + (blue|bluish|blueish|dusky)
    - (lips|lip) + (purple|grey|greyish|slate)
    - (lips|lip) & (turning blue|going blue|gone blue|turned blue|look blue)
    - (hes|shes|he|she|and|baby|$person) (turning|going|gone|turned|went|goes|is turning|is going|has gone|has turned) (blue|purple)
    - (cyanos*|cyanotic)
    - (blue|purple|grey|navy|dusky) (round|around) (mouth|lips)
    - $person (blue|purple) and (floppy|limp|cold|stiff|silent|not)
  chest_indrawing:
    - (ribs|chest|tummy|belly|neck|throat|skin) + (heaving|sucking in|sucks in|sucked in|pulling in|pulls in|caving in|caves in|drawing in|tugging)
    - (retractions|indrawing|intercostal recession|subcostal recession|tracheal tug|nasal flaring|nostrils flaring|nostrils are flaring|head bobbing)
    - grunt* + (breath*|respirat*)
    - (skin|tummy|chest) (dips|dipping|sinks|sinking|sucks|sucking|pulls|pulling|goes in|going in) ~ (under|between|below) ribs
    - grunt* ~ (every|each) breath
    - head (bobs|bobbing) ~ breath*
  noisy_airway:
    - stridor
    - (high pitched|squeak*|crowing|harsh|rasping) ~ (noise|sound) ~ (breath*|inhal*)
    - (noise|noisy|whistl*) ~ breathing in & (drool*|dribbl*|horrible|struggl*)
    - (crowing|squeal*|barking noise) + (breath in|breathes in|breathing in|every breath|each breath)
  choking:
    - (hes|shes|im|still|started|someone is|$person) choking
    - $person is choking
    - (choking|choked) on ~ (food|something|piece|bit|toy|grape|sweet|candy|meat|vomit|coin|bone)
    - (stuck|lodged) in (windpipe|airway)
    - (stuck|lodged) & (cant cough|cant cry|cant speak|not making any sound|no sound|cant talk)
    - $person choking (.|,|and|on|help)
    - (wedged|jammed|caught|something|food) ~ in (windpipe|airway)
    - (doing|done|tried|trying|giving|did) ~ (heimlich|back slaps|back blows|abdominal thrusts)
    - (heimlich|back slaps|back blows|abdominal thrusts) ~ (not work*|not shift*|not help*)
    - (down wrong way|gagged on|choked|choking) & (cant cough|cant cry|cant make sound|cant speak|cant talk|no sound|no noise|gone silent)
    - (clawing|clutching|grabbing) (at throat|throat)
    - (airway|windpipe) + (blocked|obstructed|crushed)
  stuck_in_throat:
    - (stuck|lodged) in ~ (throat|gullet|oesophagus|esophagus)
    - (wedged|jammed) in ~ (throat|gullet|oesophagus|esophagus)
  drooling:
    - (drool*|saliva running|spit running|dribbling|cant swallow saliva|cant swallow own|cant swallow spit|spitting out saliva)
    - cant ~ (saliva|spit) down
    - cant ~ secretions
    - (spit|saliva) (comes|coming) (back|straight back)
  cannot_swallow:
    - (cant|wont|barely) swallow
    - cant get ~ (water|drinks|fluids) down
    - ($struggling) ~ (saliva|spit) down
    - (muffled|hot potato) + (voice|mouth)
    - (trismus|cant open mouth|barely open mouth)
  sore_throat:
    - throat + (sore|$pain|infection)
    - (tonsil*|odynophagia|pharyngitis)
  wheeze:
    - (wheez*)
  reliever_failing:
    - (inhaler*|puffer|reliever|nebuli*|salbutamol|albuterol|ventolin|bronchodilator*|puffs|pump) & (in spite of|persist*|every hour|little benefit|still cant|5..30 times|not help*|not work*|not doing|no relief|no better|not improv*|no improvement|no effect|no difference|nothing|not respon*|unresponsive|without relief|without improvement|not touch*|not reliev*|little relief|despite|not last*|stopped working|barely help*|minimal relief)
  asthma_attack:
    - (having|in the middle of|severe|bad|acute) ~ (asthma attack|asthma exacerbation)
    - asthma attack & (inhaler|puffer) ~ (empty|at home|run out|lost)
  coughing_blood:
    - (cough*|hack*) (up|out) ~ (blood|clot|clots|pink froth*|pink foam)
    - (coughing|coughed) blood
    - (haemoptysis|hemoptysis|pink frothy|frothy pink)
    - coughed (some|lot of) blood
    - cough* (up|out) ~ (mouthful*|cupful*|pints) of ~ (red|blood)
    - pink (foam|froth) & (cough*|mouth|breath*)
  streaks:
    - (streak*|speck*|fleck*|tinge*|spot of|spots of|trace)
  pleuritic:
    - (pleuritic|hurts to breathe)
    - (pain|hurts|stabbing|worse) ~ (breathe in|breathing in|deep breath*|inspiration|inhal*|when i breathe|every breath)
  swollen_calf:
    - (calf|1 leg|left leg|right leg|lower leg|thigh|leg is|leg has) + (swollen|bigger than|twice the size|larger than)
    - calf & (swollen|warm|hot)
    - (1 of legs|lower limb|calf) + (ballooned|enlarged|swollen)
    - (leg|calf) & (than the other|than other 1) ~ (.|,|and|after|side|leg)
  calf_pain:
    - (calf|leg|thigh) & ($pain|sore|warm|hot|red|throbbing)
  clot:
    - (think|might|may|could|suspect*|worried) ~ (dvt|blood clot in|clot in|pulmonary embol*)
  strain:
    - (sprain*|twisted|pulled|strained|bruise*|kicked|football|soccer|bite|bitten|sting|stung|mosquito)
  cannot_lie_flat:
    - (cant lie flat|cant lie down|orthopn*|sit up to breathe|open window to breathe|sitting up to breathe|woke up gasping)
  cold_limb:
    - $limb & (cold and pale|pale and cold|white and cold|cold and white|cold and blue|blue and cold|cold and numb|numb and cold|cold , pale|pale , cold|cold , white|white , cold|pulseless|turning black|gone black)
    - (absent|impalpable) ~ pulses
    - $limb & (pale and cool|cool and pale|no pulses|numb and purple|numb and blue)
    - $limb & (white and icy|icy and white|cold and grey)
    - (ring|hair|thread) ~ (stuck|wrapped|tight) & (gone|going|turned|turning) ~ (blue|purple|black)
    - $limb & (white and stone cold|stone cold and white|blue and icy|icy and blue|icy , purple|purple and cold|cold and purple|white and freezing|freezing and white)
    - (hair|thread) (wound|wrapped|tight) ~ (round|around) (toe|finger|penis|willy)
  panic:
    - (panic attack*|anxiety attack*|when im anxious|when i get anxious|when im nervous|my anxiety is|hyperventilat*)
  blocked_nose:
    - (nose|nostril*|sinuses) + (blocked|stuffy|stuffed|congested|bunged)
    - (bunged up|stuffed up|so congested)
  panic_passed:
    - (had|get|during|after) (panic|anxiety) attack* & (yesterday|last week|fine now|fine today|prevent|usually|sometimes)
  blocked_tube:
    - (tracheostomy|trachy|trach|trache|breathing tube) + (blocked|come out|came out|fallen out|fell out|pulled out|dislodged)
    - ventilator + (stopped|failed|died|not working)
  strangled:
    - (cord|string|strap|ribbon|scarf) (got|is|was|caught|wrapped|tangled|tight) ~ (round|around) ~ neck
    - (bag|pillow|plastic) over ~ (face|head) & (found|limp|blue|not moving)
    - hands (round|around) throat
  cord_at_birth:
    - (born|birth|umbilical|scan|delivery)
  angina_spray:
    - (gtn|nitro|nitroglycerin*|angina spray|sprays under tongue|spray under tongue) & (still there|not work*|not help*|not touch*|no relief|not eas*|wont go)
  black_toe:
    - (toe|toes|finger|fingers) (gone|has gone|have gone|is going|going|turned|has turned|turning|is turning) black
  bruised_black:
    - (nail|toenail|bruis*|stubbed|black and blue|hammer*|dropped|dirt|dye|ink)

background:
  heart_risk:
    - (heart disease|coronary|angina|stent*|bypass|heart attack|myocardial infarction|heart failure|heart condition|heart problem*|hypertension|hyperlipid*|high cholesterol)
  lung_disease:
    - (asthma*|copd|emphysema|chronic obstructive|chronic bronchitis|cystic fibrosis|pulmonary fibrosis|home oxygen)
  clot_risk:
    - (flight|flew|long haul|long drive|long journey|bed rest|bedbound|bedridden|immobil*|plaster cast|in a cast|surgery|operation|post op*|postop*|hip replacement|knee replacement|on the pill|contracepti*|birth control|cancer|postpartum|gave birth)
    - (car journey|coach trip|oestrogen|estrogen|in plaster|hospital stay|hospitali*)

look_alikes:
  spreading_pain:
    - down back of (leg|legs|thigh|calf|throat)

rules:
  emergency:
    Heart attack:
      - heart_attack
      - cardiac_chest_pain + unless chest_wall | mild | blocked_nose
      - chest_pain | cardiac_chest_pain + spreading_pain | sweating | breathless | dizzy | fainted | pallor | cannot_breathe
      - chest_pain + nausea | vomiting | sudden | at_rest | lasting | heart_risk | older | diabetes | fast_pulse | stimulant + unless chest_wall | panic
      - arm_or_jaw_pain | indigestion | spreading_pain + clammy | sweating | breathless + unless chest_wall | lung_disease
      - angina_spray + chest_pain | heart_risk | lasting
    Torn or leaking aorta:
      - tearing_pain
      - back_pain | belly_pain | flank_pain + sudden + fainted | clammy | dizzy | low_pressure | sweating | very_high_pressure
    Dangerous heart rhythm:
      - fast_pulse + fainted
      - fast_pulse + dizzy + breathless | lasting + unless panic
    Cannot breathe:
      - cyanosis | chest_indrawing | noisy_airway | choking
      - cannot_breathe + unless blocked_nose | panic_passed
      - not_breathing + unless sleep_apnoea
      - breathless + sudden | at_rest | cannot_lie_flat | drowsy | fainted + unless blocked_nose | panic
      - breathless + high_fever + fast_breathing | fast_pulse | older | looks_very_ill
    Blocked throat:
      - drooling + cannot_swallow | stuck_in_throat
      - drooling + sore_throat + fever
      - cannot_swallow + stuck_in_throat | neck_swelling
      - cannot_swallow + sore_throat + fever
      - blocked_tube
      - strangled + unless cord_at_birth
    Severe asthma or COPD:
      - asthma_attack
      - reliever_failing + breathless | wheeze | chest_pain | fast_breathing | lung_disease
      - lung_disease + breathless + worsening + unless mild
      - cannot_lie_flat + fast_breathing | sweating | dialysis | heart_risk
    Clot in the lung or leg:
      - coughing_blood + unless streaks
      - coughing_blood + breathless | chest_pain | pleuritic | swollen_calf
      - pleuritic + breathless | clot_risk | swollen_calf | fast_pulse | pregnant
      - swollen_calf + breathless | chest_pain
      - swollen_calf + calf_pain + unless strain
      - swollen_calf + clot_risk | pregnant + unless strain | mild
      - clot + calf_pain | breathless | chest_pain | swollen_calf
    Blocked artery in a limb:
      - cold_limb
      - black_toe + unless bruised_black
  possible_emergency:
    Chest pain or breathlessness:
      - chest_pain | cardiac_chest_pain | coughing_blood | swollen_calf | reliever_failing | cannot_lie_flat | cannot_swallow
      - breathless + worsening | fever | lung_disease | heart_risk | clot_risk | child | wheeze
