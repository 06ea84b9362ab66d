signs:
  face_droop:
    - (face|facial|mouth|smile|lip|nasolabial) + (pulled down|flatten*|droop*|dropped|drooped|lopsided|crooked|uneven|wonky|sagging|sagged|fallen|slumped|twisted|paraly*|asymmetr*|slack)
    - (face|smile|mouth) ~ (wrong|funny|odd|strange|different|down) on $side
    - (mouth|face) (go|goes|going|gone|is gone|has gone|went|pulled|pulling) ~ 1 side
    - (smile|face|mouth) ~ only (works|working|moves|moving) on
    - (face|mouth|smile) + (slid|sliding down|slipped|melted|melting|gone sideways|skew*|squint|gone slack|collapsed on|hanging down|hanging on)
    - (half|1 side of|left side of|right side of) (face|mouth) ~ (not moving|wont move|frozen|not working|hanging|gone)
  speech_loss:
    - (slur|slurs|slurred|slurring|slurry|wrong words|aphasi*|dysphasi*|dysarthri*|word salad)
    - (speech|words|talking|speaking) + (garbled|jumbled|muddled|mixed up|gibberish|nonsense|coming out wrong|wont come out|not coming out)
    - (cant|struggl* to|trouble|difficulty) (get|getting|find|finding|form|forming) ~ words
    - $sudden ~ (cant speak|cant talk|trouble speaking|difficulty speaking|lost speech)
    - (cant speak properly|cant talk properly|sound drunk|sounds drunk)
    - speech ~ (gone funny|gone strange|gone weird|is strange|is odd|affected|impaired)
    - (cant name objects|cant follow commands|cant understand speech|cant understand what)
    - (cant|no) (talk|speak) (good|right|clear|clearly) & ($limb|face|mouth) ~ (no moving|no move|not moving|not working|$side)
    - (speech|words|talking|speaking) + (gobbledygook|gobbledegook|scrambled|like soup|like mush|just noises|double dutch)
    - (speech|words) (has gone|have gone|gone|went) (.|,|and)
    - trying to (talk|speak) & (nothing comes out|nothing coming out|just noises|only noises|no words)
    - (speaking|talking|words) & (all nonsense|all gibberish|all jumbled)
  one_sided_weakness:
    - $side + $weak
    - (hemipare*|hemipleg*|pronator drift|hemianop*)
    - (arm and leg|face and arm|leg and arm|arm and face|face , arm) + $weak
    - (cant|barely) (move|lift|raise|feel|use) ~ $side
    - $side ~ (wont do anything|not do anything|gone heavy|given way|gave way)
    - (lost|no) ~ (feeling|use|movement|strength|power) ~ $side
  limb_weakness:
    - $limb + (weak|weakness|heavy|gone dead|went dead|limp|floppy|paraly*|useless|dragging|no strength|wont move|wont work|not working|gone numb|went numb|clums*)
    - (cant|barely) (move|lift|raise|feel) ~ $limb
    - $limb ~ (hanging|wont do what|lying still)
    - $limb (no moving|no move|no work|no working|not moving)
  explained_limb:
    - (slept on|lying on|lay on|sat on|sitting on|crossed legs|gym|workout|shoulder|vaccine|jab|injection|dentist|anaesthetic|anesthetic|carpal tunnel|sciatica|sprain*)
  stroke:
    - (having|just had|is this|might be|could this be|think its|suspected|symptoms of|signs of) (stroke|mini stroke|tia|brain bleed)
    - think ~ had stroke
    - stroke ~ (happening|right now)
  unsteady:
    - (cant walk straight|cant stand|cant walk|lost balance|loss of balance|ataxi*|staggering|stumbl*|falling to 1 side|uncoordinated|unsteady|veering)
  headache:
    - (headache*|migraine)
    - head + (hurts|hurting|pounding|splitting|throbbing|killing me|pain)
  severe_headache:
    - $severe ~ headache
    - headache ~ $severe
    - (splitting|pounding|bad|massive) headache
    - head + (splitting|pounding)
  thunderclap:
    - (thunderclap|head is exploding|head exploded|explosion in head|explosive headache)
    - worst ~ (headache|pain in head|migraine)
    - headache & (worst ever|worst of life|worst ive|worst pain|like being hit|like i was hit|like someone hit|like being kicked|within seconds|in seconds|in an instant|within a minute|during sex|10 / 10|like it .|like a bat|like a hammer)
    - $sudden & $severe ~ (headache|pain in head|pain in back of head|pain at back of head)
    - (popped|exploded|burst|snapped) in head
    - headache & (like lightning|like a gunshot|like an explosion|maximal at onset|peaked within)
    - (sledgehammer|baseball bat|axe|lightning bolt) ~ (head|skull) & $sudden
    - (went bang|went pop|burst|exploded|popped) inside (head|skull)
  stiff_neck:
    - neck + (stiff*|rigid*)
    - (nuchal rigidity|meningism*|kernig*|brudzinski*|meningeal sign*)
    - (cant|barely|hurts to|wont) (bend|move|flex|turn|touch|put) ~ (neck|chin)
    - neck (wont|cant|not) (bend|move|flex)
    - (pain|screams|cries|resist*) ~ (flexing|bending|moving|move) neck
    - neck flexion
  light_hurts:
    - (photophobi*|light sensitiv*)
    - (light|lights|daylight|sunlight) + (hurt*|sensitiv*|cant stand|cant bear|cant look|painful|bother*)
    - (light|lights|daylight|sunlight) + (like knives|unbearable|moaning)
  seizure:
    - (having|had|has had|just had|another|first|started) (seizure|fit|convulsion*)
    - (is seizing|still seizing|child seizing|patient seizing|started seizing|convulsing|status epilepticus|postictal|post ictal)
    - (is|hes|shes|started|still|been|keeps) fitting
    - (seizure|seizures|fit|fits|convulsion*) ~ (wont stop|not stop*|still going|back to back|4..90 minutes)
    - (jerking|shaking|twitching|stiff|rigid) & (eyes rolled|eyes rolling|eyes are rolling|foaming|frothing|not respond*|unresponsive)
    - (whole body|arms and legs|all over) + (jerking|jerks)
    - (tonic clonic|generalised|generalized|grand mal) ~ (seizure|convulsion|movements|activity)
    - (jerking|jerks|twitching|shaking) & (on the floor|on the ground|went stiff|gone stiff|went rigid)
    - (fit|seizure) & (longer than normal|longer than usual|rescue medic*)
    - (hes|shes|$person) (seizing|fitting) (.|,|and|on|now|again|help)
    - (thrashing|jerking|convuls*) & (foaming|frothing|bitten tongue|bit tongue|eyes rolled|eyes have rolled)
  unresponsive:
    - (unconscious|comatose|unrousable|unarousable|obtunded|stupor*|lifeless|out cold|semi conscious|semiconscious|barely conscious|barely responsive|in and out of consciousness|losing consciousness)
    - (and|now|,|him|still|lying) (unresponsive|not responsive) (.|,|and|on|in|after|with|but|at|what|help|please)
    - (is|hes|shes|found|became|gone|went|$person) unresponsive
    - (cant|wont|not|barely|hard to|difficult to|struggling to|impossible to|trouble) (wake|waking|rouse|arouse|awaken|be woken|come round|coming round|come to .)
    - (cant|barely) (keep|get) ~ (awake|to wake)
    - (hes|shes|he|she|$person|and|,) (not|wont|barely|stopped) (respond|responding|answering me|reacting)
    - (gcs|glasgow coma) ~ 3..13
    - (responds|responsive|responding) only to
    - (cant get|not getting|no) ~ (response|reaction) from
    - not (react*|respond*|stir*|move|moving) (when|to) ~ (pinch*|shak*|shout*|name|voice|pain|touch)
    - (still|has) not come (to|round|around)
    - not ~ woken up
    - cant get ~ (open eyes|to wake)
    - (he|she|hes|shes|has|and|just|suddenly|$person) (went|gone) limp
    - not (answer*|respond*|react*) ~ (shout*|shak*)
    - (foaming|frothing) at mouth
    - (he|she|$person) no (wake|waking|respond*|open eyes)
    - (wont|not) (stir|open eyes) & (shak*|shout*|pinch*|slumped|floor|whatever i do)
    - (cant|wont) bring ~ (round|around) (.|,|and)
    - only (groans|moans|grunts|mumbles) when
    - (shak*|shout*|slap*|pinch*) & (getting nothing|no response|no reaction|nothing back)
    - (hes|shes|$person) been out for 2..90 minutes
    - (still|and) not (awake|conscious) & (glucagon|naloxone|narcan|faint*|fit|seizure|fell)
    - eyes rolled ~ (back|up) & (went down|fell|dropped|floppy|limp|stiff)
    - (slipping|drifting) in and out (.|,|and)
    - knocked (spark|clean) out
  ordinary_sleep:
    - (laptop|computer|phone|server|app|screen|alarm clock|for school|for work|in the mornings|every morning|to pee|bedwetting|wets the bed|during the night|through the night|to treatment|to antibiotics|to medication|to texts|to messages)
  collapsed:
    - (hes|shes|he|she|i|ive|has|just|someone|and|suddenly|who|old|$person) collapsed
    - found ~ (on the floor|on the ground|slumped|collapsed|face down)
    - (keeled over|slumped over)
    - (dropped|went down|fell down|on the floor|on the ground) & (not moving|not getting up|motionless)
    - (he|she|$person) (crumpled|just crumpled|dropped like stone|went down like stone|just dropped .|just dropped ,|has just dropped .)
    - (on|in) ~ (floor|ground|pavement|sidewalk|road|street) & (not moving|motionless|not making sound|wont move|wont stir|not stirring)
    - (someone|someones|man|woman) ~ (lying|sprawled|face down) (in|on) (road|street|pavement|sidewalk|tracks)
    - found ~ (cold|blue|grey|stiff) (on|in) ~ (floor|bed|cot|chair)
  fainted:
    - (fainted|fainting|passed out|passing out|blacked out|blacking out|syncop*|lost consciousness|loss of consciousness|knocked out|collapse|loc)
  exertion:
    - (while|during|whilst|when|mid) ~ (running|exercis*|playing|training|swimming|cycling|match|game|sprint*|driving|lying down)
  vision_loss:
    - (lost|loss of|losing) ~ (vision|sight|eyesight)
    - (vision|sight|eyesight) ~ (loss|gone .|gone ,|gone in|gone black|gone dark|gone grey|went black|went dark|is missing|dimmed|disappeared|blacked out)
    - (gone|went|going|suddenly|sudden) (blind|blindness)
    - cant see ~ (eye|anything|at all|half)
    - (curtain|shadow|veil|shade|shutter) & (vision|eye|sight)
    - (lights went out|gone black|went black|gone dark|went dark) in ~ eye
    - half of ~ (vision|sight|everything) ~ (gone|vanished|missing|black)
  gradual_loss:
    - (slowly|gradually|over the years|inherited|hereditary|runs in family|genetic)
  vision_change:
    - (vision|sight|eyesight) + (spotty|shimmer*|blur*|double|fuzzy|hazy|cloudy|chang*|disturb*|reduced|decreased|worse|spots|funny)
    - (things|everything) (look|looks|seem|seems|is|are|has gone|went) (blur*|fuzzy|hazy)
    - (seeing double|diplopia|flashing lights|flashes|seeing spots|seeing stars|sparkl*|halos|haloes|visual disturbance*|scotoma*|zigzag*)
  floaters:
    - (shower of|lots of|loads of|new|sudden|many) ~ floaters
    - (cloud|swarm|shower|storm) of ~ (specks|dots|spots|soot) ~ (eye|vision|sight)
  double_vision:
    - (double vision|seeing double|diplopia)
    - see* 2 of everything
  eye_pain:
    - (eye|eyeball|ocular) + (pain|painful|agony|hurts|aching|rock hard)
  red_eye:
    - (red eye|pink eye|conjunctivitis|eye is red|eyes red|eyes are red|bloodshot eye)
    - eye (has gone|went|gone|is very|is all|looks|is bright|has turned) red
  severe_eye_pain:
    - $severe ~ (eye pain|painful eye|painful red eye)
    - $severe pain in ~ eye
    - eye & (agony|agonising|agonizing|excruciating|halos|haloes|rings round|rings around)
  unequal_pupils:
    - (pupil|pupils) + (unequal|different size*|bigger than|larger than|blown|fixed|pinpoint|pin point|tiny)
  temple_pain:
    - (jaw claudication|scalp tender*|tender scalp|tender temple*|temporal arter*)
  back_pain:
    - (back|lumbar|spine|interscapular) + ($pain|injur*|killing)
    - (backache|sciatica|slipped disc|herniated disc|prolapsed disc|bulging disc|bad disc|bad back)
  saddle_numbness:
    - (numb*|no feeling|cant feel|tingl*|pins and needles|loss of sensation|reduced sensation) + (saddle|groin|genital*|between legs|perine*|perianal|bum|buttocks|bottom|anus|crotch|inner thighs|private*|down there|when i wipe|toilet paper)
    - saddle (anaesthesia|anesthesia|paraesthesia|paresthesia)
    - (bum|buttocks|groin|genitals) and ~ (numb|dead)
    - (bum|buttocks|groin|genitals|privates) (feel|feels|gone|has gone|have gone) dead
  lost_continence:
    - (wet|wetting|soiled|soiling|peed|pooed|pooped) myself
    - (incontinen*|leaking urine|dribbling wee|dribbling urine)
    - (lost|losing|loss of|cant|no) control ~ (bladder|bowel*|$urine)
    - (lost|losing|loss of) (bladder|bowel) ~ control
    - cant (feel|tell) ~ $urine
  weak_legs:
    - (legs|lower limbs|lower extremities|leg) + (dead|weak*|giving way|paraly*|buckl*|wont move|wont work|gone numb)
    - (both legs|both feet) + numb*
    - both legs ~ jelly
  paralysed:
    - cant (move|feel) (legs|feet|arms|arms or legs|anything below|body|both legs)
    - (weakness|numbness|paralysis|tingling) ~ (spreading up|moving up|creeping up|climb*|ascending)
    - ascending (weakness|paralysis)
    - (cant feel anything|cant move|gone numb|went numb) ~ (waist down|neck down|chest down|below waist|below neck)
  psychosis:
    - voices ~ (telling|tell|saying|command*) ~ (hurt|kill|harm|attack)
    - (going to|want to|urge to|thoughts of|thinking of|thinking about) (hurt*|harm*|kill*) (someone|baby|people|others)
    - (thinks|believes|says|convinced) baby is ~ (demon|devil|possessed|evil|imposter|impostor)
  speech_change:
    - (speech|talking|words) + (weird|funny|strange|odd|thick|hard|difficult*|wrong|trouble)
  sudden_deafness:
    - (suddenly|sudden|woke|woke up|completely|gone) ~ (deaf|hearing loss|lost hearing)
  vertigo:
    - (vertigo|room spinning|room is spinning)
  dental_anaesthetic:
    - (dental|dentist|dentists) ~ (injection|anaesthetic|anesthetic|numbing)
  long_seizure:
    - (fit|seizure|convulsion) ~ after (another|other)
    - (gave|given|had|used) (buccal midazolam|midazolam|buccolam|rectal diazepam|diastat|rescue med*) & (not stop*|still going|still fitting|still jerking|still seizing|not work*)
    - (fit|seizure|fitting|seizing|convuls*) ~ (not coming round|not come round|not waking)
    - (fitting|seizing|having fit|having seizure) in (bath|pool|water|sea)
    - (third|fourth|fifth) (seizure|fit) ~ (hour|today|tonight|in row|this morning)
  long_lie:
    - (been|lying|lay|stuck) on floor (all night|all day|since yesterday|since last night|overnight|for hours)

background:
  epilepsy:
    - (epilep*|seizure disorder)
  migraine:
    - (migraine*)
  contact_lenses:
    - (contact lens*|contacts|eye surgery|cataract surgery|eye injection)
  cancer:
    - (cancer|metasta*|myeloma|lymphoma)

rules:
  emergency:
    Stroke:
      - speech_loss | one_sided_weakness | stroke
      - face_droop + unless dental_anaesthetic
      - limb_weakness + sudden | speech_change | drooling | confusion | vision_change | headache | dizzy + unless explained_limb
      - unsteady + sudden + dizzy | vision_change | headache | vomiting
      - double_vision + sudden | unsteady | headache | cannot_swallow
      - sudden_deafness + vertigo | unsteady
    Bleeding or pressure in the head:
      - thunderclap
      - severe_headache + sudden | stiff_neck | fainted | drowsy | anticoagulant
      - unequal_pupils + headache | drowsy | head_injury | vomiting | confusion | opioid
    Meningitis:
      - stiff_neck + fever
      - stiff_neck + light_hurts | confusion | drowsy | purple_rash
      - stiff_neck + rash + child
      - fever + headache + light_hurts
    Seizure:
      - seizure + no epilepsy
      - seizure + lasting | pregnant | head_injury | breathless | confusion
      - long_seizure
    Unconscious or collapsed:
      - unresponsive + unless ordinary_sleep
      - collapsed
      - fainted + vomiting + fell | head_injury
      - fainted + memory_loss | late_period | exertion | heart_risk | headache | belly_pain | bleeding | older | confusion | pregnant
      - long_lie + older | fell | cannot_get_up
    Threat to sight:
      - vision_loss + unless gradual_loss
      - vision_loss + sudden | severe_pain | headache
      - severe_eye_pain
      - contact_lenses + eye_pain + vision_change | light_hurts | severe_pain
      - floaters + vision_change | sudden
      - eye_pain + vision_change + nausea | vomiting | sudden | headache | severe_pain | light_hurts + unless migraine
      - temple_pain + vision_change
      - red_eye + severe_headache | eye_pain + nausea | vomiting
      - red_eye + headache + nausea | vomiting + no fever | migraine
      - red_eye + light_hurts + unless mild
    Pressure on the spinal cord:
      - back_pain + saddle_numbness | lost_continence | cannot_urinate | weak_legs
      - saddle_numbness + lost_continence | cannot_urinate | weak_legs
      - weak_legs + lost_continence | cannot_urinate
      - paralysed
      - cancer + back_pain + unsteady | limb_weakness
    Danger to others:
      - psychosis
  possible_emergency:
    Nerve or brain signs:
      - limb_weakness | fainted | seizure | unsteady | double_vision | saddle_numbness | weak_legs | unequal_pupils | floaters | temple_pain
      - severe_headache + fever | vomiting | vision_change
      - eye_pain + vision_change | light_hurts
