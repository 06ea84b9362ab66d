signs:
  bleeding:
    - (bleeding|bleed|nosebleed*|nose bleed*|blood loss|losing blood)
  nosebleed:
    - (nosebleed*|nose bleed*)
    - nose ~ (bleeding|pouring blood)
  heavy_bleeding:
    - (blood|bleeding) + (spurt*|gush*|pouring|pumping|squirt*|everywhere|pool of|puddle|profuse*|uncontroll*|soaking through|soaked through|streaming)
    - (bleeding|nosebleed|nose bleed|blood) & (wont stop|cant stop|not stop*|still coming through|all over the floor|cant get it to stop|not slowing|wont slow)
    - (lot of|lots of|loads of|so much|full of|large amount* of|cupful* of|cups of|pints of) ~ blood (.|,|and|in|from|coming|when|on|is|with)
    - (bleeding heavily|bleeding very heavily|bleeding badly|bleeding a lot|bleeding so heavily|severe bleeding|haemorrhaging|hemorrhaging|massive bleed*|losing a lot of blood|lost a lot of blood)
    - (soak*|through|filling|flooding) ~ (pad|pads|towel|towels|tampon*) ~ (hour|minutes|hourly)
    - (nosebleed|nose bleed|nose has been bleeding|nose has been pouring) (for|lasting) ~ (30..120 minutes|hour|hours)
    - clots & (golf ball*|size of fist|size of lemon|size of egg|size of plum|size of orange|as big as)
    - (cut|wound|gash|slice*) & (pumping|spurting|squirting|gushing|pouring|soaked)
    - (spitting|bleeding) & (tonsils out|tonsillectomy)
    - (gushing|pouring|soaking|pumping) through
    - (bleeding|nosebleed|blood) & (soaked|filled) ~ (towel|towels|cup|mug|bowl)
    - (blood|vein|artery) & (spraying|spurting|squirting)
    - blood + (hosing|shooting out|jetting|spraying|pulsing out|flooding|bubbling out|pooling|up wall|up walls)
    - (hes|shes|im|is|$person) bleeding (out .|out ,|out and|to death)
    - (nicked|cut|hit|sliced|severed|opened|burst) (artery|main vein|jugular)
    - (drenched|soaked|covered|lying) in ~ blood
    - (bowl|bowls|bucket|buckets|basin|sink|toilet) (of|full of|is full of) blood
    - (put|tied|got|using|applied) tourniquet & (blood|bleed*|cut|wound)
    - (varicose vein|fistula) + (burst|ruptured|spurting)
    - (2|3|4|second|third|fourth) ~ (towel|towels) & (still coming|soaked|still bleeding)
    - cant (stem|staunch|control) (blood|bleeding|flow of blood)
    - lost (pints|litres|liters) (.|,|and|of blood)
    - blood + (welling|fountain*)
    - (ulcer|vein|stump|wound) ~ (squirting|spurting)
  bruising:
    - (bruis*|ecchymos*)
  head_injury:
    - (hit|hitting|banged|bumped|knocked|smacked|cracked|struck|whacked|smashed|bashed|landed on|fell on|kicked in|punched in|blow to|knock to|bump to|bump on|knock on|bang to|bang on|dropped on) ~ (head|forehead|skull|temple)
    - (knocked out|knocked unconscious|head injury|head trauma|concussion|head strike|headbutt*|clash of heads)
    - (elbow|kick|punch|knee|ball|bat) (to|in|hit) (head|forehead|temple)
    - (fell|landed|came off|coming off|went) ~ head first
  fluid_from_ear:
    - (clear fluid|clear liquid|blood|bleeding|watery) ~ (ear|ears)
    - (clear|straw coloured|watery) (fluid|liquid) ~ from nose
  memory_loss:
    - (cant remember|not remember|amnesi*|keeps repeating|keeps asking|repeating myself)
  major_accident:
    - (hit|struck|knocked down|knocked over|knocked off|run over|ran over|crushed|pinned) ~ (by|under|between|in) ~ (car|truck|lorry|van|bus|train|vehicle|tractor|forklift|machine*)
    - (hit|struck) (truck|lorry|van|bus|train)
    - (car|truck|lorry|van|bus|tractor|forklift) (hit|struck|ran over|knocked down|knocked over) (me|him|$person)
    - (been|was|got|just|is) (stabbed|impaled|electrocuted|strangled|struck by lightning)
    - (hes been|shes been|ive been|has been|sons been|just been|was|got) shot (in|.|,|and|by)
    - (gunshot|stab wound|bullet wound|knife wound|impaled|high voltage|ejected from)
    - (pulled|dragged|rescued|found) ~ (pool|water|lake|river|sea|pond|bath) & (cough*|breath*|blue|limp|sleepy|drowsy|vomit*)
    - (nearly drowned|almost drowned|near drowning|is drowning)
    - (mauled|trapped under|choked me|strangled me|see my insides|wound has burst open)
    - (mangled|chainsaw|nail gun) & (hand|leg|arm|chest|head|foot|neck)
    - face down in ~ (pool|water|bath|pond)
    - (wiped out|mown down|mowed down|clipped|flattened|dragged|rammed|thrown) by ~ (car|truck|lorry|van|bus|train|tram|motorbike)
    - (car|truck|lorry|van|bus|tractor|forklift) (gone over|went over|has gone over|reversed over|rolled over|rolled onto|backed over) (me|him|leg|legs|chest|foot|$person)
    - (went|thrown|gone|flew) through (windscreen|windshield)
    - (car|van|truck|tractor|quad) (rolled|flipped|overturned) & (trapped|stuck|cant get out|hurt|bleeding)
    - (caught|dragged|pulled|trapped|stuck|sucked) (in|into) ~ (machine|machinery|auger|shredder|lathe|conveyor|propeller|mincer)
    - (wardrobe|dresser|bookcase|chest of drawers|tv|wall|tree|gate|beam) ~ (fell|toppled|came down|collapsed|fallen) (on|onto|on top of) (him|me|$person)
    - (trench|roof|ceiling|tunnel|wall) (caved in|collapsed) on (him|me|us|$person)
    - (buried|dug) ~ (avalanche|rubble|landslide)
    - (been|was|got|just|is) (knifed|glassed|gored|trampled|slashed|shanked|run through)
    - (gored|trampled|crushed) by ~ (bull|cow|cows|cattle|horse|boar|stag|crowd)
    - (attacked|bitten) by (shark|bear|crocodile|alligator)
    - shot myself in ~ (leg|arm|chest|stomach|hand|head|thigh|belly)
    - (firework|gas bottle|gas canister|cylinder|grenade|pressure cooker) (blew up|exploded|went off) (in|over|next to) (hand|face|chest|him|me)
    - (beaten|battered|hit|attacked) with (bat|baseball bat|hammer|crowbar|axe|machete|brick|iron bar)
    - (fell|fallen|gone|jumped) (out of|from) ~ (upstairs window|bedroom window|balcony|first floor|second floor|third floor)
    - (lightning hit|lightning struck|hit by lightning)
    - (touched|hit|grabbed|fell on|stuck to) ~ (overhead line*|power line*|live rail|third rail|pylon)
    - (stamped|stamping|stomped) on ~ (head|face|chest|neck)
    - (crash|smash|collision|wreck) & (not moving|trapped|cant get out)
  fall_or_crash:
    - (fell|fallen|fall|thrown) (off|from|down|out of) ~ $high_place
    - (fell|fallen|fall) ~ 2..100 (metres|meters|feet|ft|m)
    - (car|motorbike|motorcycle|bike|road|traffic|vehicle) (crash|accident|collision|wreck)
    - (crashed car|crashed motorbike|crashed motorcycle|in a crash|came off ladder)
    - (dived|dove|diving) into
  fell:
    - (fell|fallen|had a fall|slipped|tripped)
  neck_pain:
    - neck + ($pain|injur*)
  cannot_get_up:
    - (cant get up|cant stand|cant move|cant get off the floor|cant walk|cant bear weight)
  hip_injury:
    - hip + ($pain|broke*)
    - leg + (shorter|shortened|turned out*|externally rotated)
  broken_bone:
    - bone + (sticking out|poking|through skin|showing|exposed|visible|can see|protrud*)
    - ($limb|wrist|ankle|elbow|knee|shin|forearm|shoulder) + (deformed|deformity|wrong way|wrong angle|out of line|odd angle|weird angle|funny angle|strange angle|out of shape|dislocated|out of socket)
    - (open fracture|compound fracture|severed|partial amputation)
    - (cut|chopped|sliced|sawed|sawn|ripped|torn) off ~ (finger*|thumb|toe*|hand|ear)
    - (cut|chopped|sliced|sawed) ~ (finger*|thumb|toe*|hand) off
    - (finger|fingers|fingertip*|thumb|toe|toes|ear|hand) + (hanging off|cut off|chopped off|came off)
    - ($limb|wrist|ankle|elbow|forearm) is bent
    - ($limb|wrist|ankle|knee|elbow) + (facing backwards|pointing backwards|on backwards|back to front|bent backwards|bent in half|snapped in half|snapped in 2|dangling by|hanging by)
    - can see ~ (bone .|bone ,|bone and|skull|tendons)
    - (mower|lawnmower|saw|blade|axe|machine|door|dog|propeller) ~ (taken|took|bitten|bit|ripped|torn|tore) ~ (finger|fingers|thumb|toe|toes|hand|foot|ear|nose|arm|leg) off
    - (degloved|degloving|scalped)
    - (dent|hole) in skull
    - skull + (caved in|dented|cracked open|split open|showing)
    - (finger|fingers|thumb|toe|toes|ear|hand|foot|arm|leg) ~ (clean off|ripped off|torn off|blown off|bitten off|sliced off|sawn off)
    - (ankle|wrist|shin|forearm|foot) + (hanging at right angle|snapped in 2|flopping about)
  deep_wound:
    - (deep|gaping) ~ (cut|wound|gash|laceration)
    - (cut|wound|gash|tore|bite) & (can see fat|can see tendon|can see muscle|gaping|very deep)
    - (knife|glass|nail|metal|rod|blade) ~ (stuck in|embedded in|sticking out of) ~ ($belly|chest|neck|back|head|thigh)
    - (guts|intestines|bowel|bowels|insides|brain) + (showing|hanging out|spilling out|poking out|sticking out)
    - (knife|blade|spike|arrow|pole|rod|screwdriver|scissors) (still in|is still in|stuck in|is stuck in|sticking out of) (him|me|$person|leg|arm|side)
    - (spike|railing|pole|rod|arrow|saw|drill|knife|branch|blade) ~ through (thigh|leg|arm|hand|foot|chest|neck|stomach|belly|cheek|wrist|shoulder)
    - (scalp|face|cheek|neck|throat|arm|leg|thigh|belly) + (hanging open|torn open|ripped open|sliced open|slashed open|laid open|in shreds)
    - (torn|tore|ripped|sliced|slashed) (scalp|face|cheek|neck|throat|arm|leg|thigh|wrist) open
    - (hole|wound) in chest ~ (sucking|bubbling|hissing)
    - (scar|incision|wound) ~ (split wide open|burst open|burst wide open)
    - (arrow|bolt|spear|harpoon|knife|axe) (stuck in|lodged in|embedded in|buried in) (back|chest|neck|head|leg|arm|shoulder|thigh|$belly)
  burn:
    - (burn|burns|burned|burnt|scald*|boiling water|hot oil|boiling oil|caught fire|on fire)
  serious_burn:
    - (burn|burns|burned|burnt|scald*|boiling water|hot oil|boiling oil|kettle) & (charred|leathery|white and|waxy|skin is peeling|skin is coming off|skin came off|come away|skin peeling|covers most|all over|whole arm|whole leg|bigger than hand|larger than hand|chest and|face and|over face|genitals)
    - (third degree|3rd degree|full thickness|chemical|electrical|acid) (burn|burns)
    - (clothes|clothing|hair|sleeve) + (caught fire|on fire|caught alight)
    - (nightie|nightdress|dress|shirt|jumper|pyjamas|dressing gown|trousers|coat|costume) + (caught fire|on fire|caught alight|went up in flames|in flames)
    - (fell|fallen|tripped|pushed) (into|in|onto) (fire .|fire ,|fire and|campfire|bonfire|fire pit|firepit)
    - (petrol|gasoline|chip pan|fat|oil|barbecue) ~ (flashed back|went up|exploded|flared up) ~ (face|arms|chest|over him|over me)
    - (acid|caustic|lye|drain cleaner|unblocker) ~ (eating into|eating through|burning through|thrown in|thrown at|thrown over)
    - (burn|scald|blisters) ~ all way (round|around) & (boiling|fire|hot|burn*|scald*)
    - soot ~ (mouth|nose|nostrils|spit)
    - (skin|hand|hands|arm|arms|leg|legs|face|fingers) + charred
    - (hes|shes|$person) on fire (.|,|help)
  not_a_burn:
    - (sunburn*|sun|razor|heartburn|calories)
  electric_shock:
    - (electric shock|electrical shock|live wire|live cable|in the socket|shock from)
    - mains shock
    - (bit|bitten|chewed|cut|drilled) (through|into) ~ (flex|cable|power cord|mains lead)
  eye_injury:
    - (bleach|battery acid|splashed acid|unblocker|chemical*|cleaner|alkali|lye|cement|lime|ammonia|caustic|superglue|detergent|firework) & (in|into) ~ (eye|eyes)
    - (metal|glass|nail|wire|stick|knife|pencil|hook|shard|splinter|pellet|dart|thorn) ~ (in|into|pierced|hit|punctured) ~ (eye|eyeball)
    - (flew|shot|went) into eye & (metal|grind*|drill*|hammer*|glass|leak*)
    - (sharp|knife|stick) ~ (in|into) eye
    - (oven spray|plaster dust|wet plaster|mortar|chlorine powder|acid|dishwasher liquid|laundry pod|washing capsule) (in|into|went in|went into|went right in|got in|splashed in|blew into|burst in) (eye|eyes)
    - (scissors|fork|screwdriver|arrow|fish hook|bb|branch|blade) ~ (in|into|through) (eye|eyeball)
    - (eye|eyeball) + (filling with blood|punctured|ruptured|burst open|out of socket|out of its socket|hanging out)
    - (pod|capsule|liquitab) (burst|squirted|exploded) ~ (eye|eyes)
    - eyeball + (cut|sliced|torn|pierced)
  swallowed_poison:
    - $swallowed ~ $poison
    - (button|coin|watch|lithium|round|disc) batter* & (swallow*|missing|mouth|nose|ear)
    - (been|was|got|is) poisoned
    - (mushroom*|berries) & (picked|foraged|from the garden|in the garden|from the woods) ~ (vomit*|sick|ate|eaten)
    - $swallowed ~ (mushroom*|berries) ~ (garden|woods|yard|bush|forest|picked|foraged|found)
    - (swallow*|drank|ingest*) & (magnet*|bleach|antifreeze|vape)
    - (hearing aid|remote|toy) batter* & (gone|missing|mouth)
    - (he|she|i|$person) (drink|eat) $poison
    - (swallow*|ate|eaten|drank|drunk|munched|swig|glug|gulp*|mouthful|bit into|bitten into|been at|got into|chewed) ~ (rat bait|mouse bait|ant killer|brake fluid|coolant|de icer|diesel|washing capsule*|laundry tab*|liquitab*|vape refill|reed diffuser|descaler|paint stripper|meths|methylated spirit*|rubbing alcohol|surgical spirit|camphor|wintergreen|paraquat|sheep dip|cyanide|laburnum|hemlock|oleander|monkshood|death cap*|water beads|stuff under sink)
    - $swallowed ~ (floor cleaner|glue remover|air freshener|dishwasher tab*|solvent|acetone|creosote|wood preserver|pool chemical*|rust remover|limescale remover)
  overdose:  # Tablets by number are in ../tablets.yaml.
    - (overdosed|overdosing|took overdose|taken overdose|had overdose|having overdose|after overdose|oded|oding)
    - $took ~ (whole|entire|full|half|all|rest of) ~ (bottle|bottles|pack|packet|packets|box|boxes|strip|strips|blister|jar|months supply)
    - $took (too many|way too many|far too many|way more|weeks worth|months worth|handful*|loads of|lots of|a lot of|bunch of|fistful*|load of) ~ $medicine
    - $took (too much|way too much|far too much) ~ ($medicine|heroin|fentanyl|cocaine|methadone|morphine)
    - (took|taken|swallowed|ingested) ~ 8..100 (g|grams)
    - (10..100|5) times ~ (dose|amount|too much)
    - (wrong|double|too much) + insulin ~ (injected|took|gave|instead)
    - (injected|took) & insulin instead
    - (took|taken|swallowed) all ~ $medicine ~ (at once|ago|together|tonight)
    - (took|taken|swallowed|injected) (way|far) too (many|much)
    - weekly ~ (every day|daily) & (mistake|accident*|instead)
    - (hes|shes|ive|has|have|just|$person) odd on ~ (heroin|fentanyl|$medicine)
    - $took ~ (whole|entire) (week|weeks|month|months) ~ (tablets|meds|medication) ~ (at once|in 1 go|together)
  harmless_amount:
    - (bottle of water|bottle of wine|bottle of milk|bottle of formula|bottle of juice|box of chocolates|pack of biscuits|packet of biscuits|packet of crisps|as prescribed|full course|whole course|too much time|too much on|too many days|too many photos)
  child_took_medicine:
    - (swallowed|ate|eaten|got into|gotten into|chewed|got hold of|chewing|eating|sucked on) ~ (tablets|meds|antidepressants|painkillers|medication|medications|medicine cabinet|pill|pill box|pillbox|edible*|cannabis|patch)
    - found & (open|empty) ~ (bottle|packet|blister|pack|pill*)
    - (he|she|$person) (eat|take) (many|much|all|lot of) ~ $medicine
    - (sucking|chewing) on ~ (patch|tablet|pill)
    - (crunched|munched|gobbled|scoffed) ~ tablets
  took_anothers:  # Also found by ../tablets.py, for a child: "two of my tablets".
    - (took|taken|swallowed|drank|gave him|given him) ~ (adult|grown up) (tablet|tablets|pill|capsule|medicine)
  empty_packets:
    - empty ~ (pill|tablets|tablet|medicine|medication|blister) (bottle*|packet*|pack*|box*|strip*)
  fumes:
    - (carbon monoxide|co) (alarm|detector) ~ (going off|went off|sounding|beeping|gone off)
    - (inhaled|breathed in|breathing in) ~ (smoke|fumes|chlorine|gas)
    - (mixed bleach|gas leak|smell gas|smell of gas|house fire|smoke inhalation|carbon monoxide|generator|gas heater|faulty boiler)
    - (heater|boiler|furnace|stove|barbecue|gas fire) & (whole family|all of us|both of us|we all|we both|weve all|everyone)
  venomous_bite:
    - (bitten|bit|bite|stung|got) + (snake|rattlesnake|adder|viper|cobra|copperhead|black widow|funnel web|scorpion|box jellyfish|bat|rabid)
    - snakebite
    - (snake|adder|rattlesnake|viper|cobra) (got|struck|has bitten|bit|sank)
    - fang marks
    - (bitten|bit|bite|stung) + (mamba|taipan|krait|cottonmouth|redback|blue ringed|stonefish|cone snail)
    - rattler ~ (bit|got|struck)
  opioid:
    - (heroin|fentanyl|opioid*|oxy|oxycodone|methadone|morphine|naloxone|narcan)
  stimulant:
    - (cocaine|coke|meth|amphetamine*|mdma|ecstasy|speed)
  withdrawal:
    - (stopped drinking|quit drinking|last drink|alcohol withdrawal|without a drink) & (seeing things|hallucinat*|confus*|seizure|fit|bugs)
    - (stopped drinking|quit drinking|last drink) & seeing
  heat:
    - (heatstroke|heat stroke|heatwave|heat wave|in the heat|hot car|in the sun|marathon|overheat*|hot day|sauna)
  weather:
    - (degrees|c|f) (at work|outside|out there|here|heat|weather|in shade|in this|in kitchen|in warehouse|in factory|in office|all week|tomorrow)
    - (forecast|ill be working|will be working|going to be working)
  measured_hot:
    - $temperature ~ (39..43|102.2..110) (.|,|and|now|degrees .|degrees ,|degrees and|c .|c ,|c and|f .|f ,|f and)
  stopped_sweating:
    - (stopped sweating|not sweating|hot and dry|hot , dry|hot dry skin)
  cold:
    - (hypotherm*|in the cold|in the snow|freezing cold|icy water|cold water|through the ice|ice cold|stopped shivering)
  frostbite:
    - (fingers|toes|nose|feet|hands) & (frozen solid|hard and white|white and hard|white , hard|waxy|frostbitten)
  diving:
    - (scuba|decompression|altitude sickness|high altitude)
  very_low_sugar:
    - $sugar ~ 0.5..2.9 (mmol|and|,|.|now)
    - $sugar ~ 34..53 (mg|and|,|.|now)
    - $sugar (is|of|was|reads|says|at|dropped to|down to) (0.5..2.9|34..53)
    - severe (hypo|hypoglyc*)
    - (meter|glucometer|monitor|sensor) ~ (says|reads|reading|shows|showing) lo
    - (sugars|sugar|glucose) 0.5..2.9 (.|,|and|now)
    - (gave|given|used|injected) glucagon
    - glucagon given
  low_sugar:
    - (hypo|hypoglyc*)
    - $sugar + (low|crash*|dropping|dropped)
  very_high_sugar:
    - $sugar ~ (300..2000|17..33|hi|very high|sky high|through the roof|too high to read)
    - $sugar ~ (off scale|off chart|off charts)
  ketones:
    - ketones + (high|large|moderate|positive|raised|1.5..9)
    - breath + (fruity|pear drops|acetone|nail polish|nail varnish|sweet)
    - (kussmaul*|ketonuria)
  thirst:
    - (very thirsty|so thirsty|extreme thirst|excessive thirst|polydipsia|constantly thirsty|drinking loads|drinking constantly)
  dangerous_result:
    - (potassium|k) (is|of|was|came back|level is|level of|:) (6.5..12|1..2.5)
    - (potassium|k) 6.5..12 (mmol|meq|on|,|.|and|with)
    - (sodium|na) (is|of|was|came back|level is|level of|:) 95..120
    - troponin + (raised|elevated|positive|rising)
  swallowed_object:
    - swallowed ~ (coin|toy|object|something|bone|pin)
  scald:
    - (scalded|boiling water|hot oil) & (blister*|legs|face|chest|back)
    - (pulled|spilt|spilled|knocked|tipped|poured) ~ (hot|boiling) (tea|coffee|drink|water|soup|pan) ~ (down|over|on|onto)
    - (was|got|been) scalded
    - (kettle|saucepan|pan|teapot) (tipped|fell|went|spilled|spilt) (over|on|onto) (him|$person)
    - (into|in) scalding (bath|water)
  rib_injury:
    - (rib|ribs) + (broken|broke|cracked|fractured|bruised|kicked)
  mounting_pain:
    - pain ~ (getting worse|worsening|increas*|not relieved|unrelieved|out of proportion|unbearable)
  tingling:
    - (pins and needles|tingl*|numb|numbness|paraesthesi*|paresthesi*)
  drowning:
    - (pulled|dragged|fished|rescued|hauled) ~ (out of|from) (pond|canal|river|lake|sea|surf|reservoir) (.|,|and)
    - (found|was|is) ~ (bottom of pool|floating in pool|floating in pond|floating face down|under bath water|under water in bath|underwater in bath)
    - (fell|fallen|went|gone) through ice
    - (went|slipped|been) under & (frothing|blue|grey|limp|not moving|drowsy) ~ (water|waves|pool|lake|sea|bath|hot tub)
  eye_blow:
    - (ball|cork|punch*|fist|elbow|shuttlecock|bungee|racket) ~ (in|hit|into|to) eye
  sight_dimmed:
    - (cant see|only see|barely see)
  spiked:
    - (drink|been|was|got) spiked (.|,|and|at|tonight)
    - drink (been|has been|was|got) spiked
  sickle_crisis:
    - sickle (crisis|cell crisis) & (having|im in|hes in|shes in|pain everywhere|now)
  thrown_by_shock:
    - (cable|wire|socket|mains|shock) & (thrown across|threw me across|threw him across|blown across|cant let go)

background:
  diabetes:
    - (diabet*|type 1|t1d|t1dm|t2dm|insulin)
  anticoagulant:
    - (blood thinner*|anticoagula*|warfarin|apixaban|rivaroxaban|dabigatran|edoxaban|eliquis|xarelto|coumadin|clopidogrel|haemophilia|hemophilia)
    - (pradaxa|lixiana|savaysa|jantoven|heparin|enoxaparin|clexane|lovenox|dalteparin|fragmin|plavix|ticagrelor|brilinta|brilique|prasugrel)
    - (acenocoumarol|sinthrome|phenindione|phenprocoumon|tinzaparin|innohep|fondaparinux|arixtra|effient|doac|noac)
  adrenal_failure:
    - (addison*|adrenal insufficiency)
    - steroid dependent
  sickle_cell:
    - sickle
  in_cast:
    - (cast|in plaster|fracture|crush injury)

lapsing: [anticoagulant]

look_alikes:
  electric_shock:
    - like (electric|electrical|little electric) shock
  very_low_sugar:
    - type (1|2) (and|,|.|now)

rules:
  emergency:
    Heavy bleeding:
      - heavy_bleeding
      - bleeding + dizzy | fainted | clammy + pallor | fast_pulse | anticoagulant | after_birth
    Head or spine injury:
      - head_injury + vomiting | fainted | confusion | drowsy | anticoagulant | fluid_from_ear | memory_loss | severe_headache | vision_change | unsteady | limb_weakness | infant | weeks_along | neck_pain | nosebleed
      - head_injury + headache + worsening
      - fell | fall_or_crash + fluid_from_ear
      - fell + confusion | drowsy + older
      - fall_or_crash + neck_pain | back_pain | belly_pain | chest_pain | breathless | cannot_get_up | head_injury | fainted | confusion | drowsy | vomiting | limb_weakness
    Serious injury:
      - major_accident | broken_bone | deep_wound | eye_injury
      - fell + cannot_get_up + hip_injury | older
      - serious_burn + unless not_a_burn
      - scald + child
      - rib_injury + breathless | coughing_blood | belly_pain
      - electric_shock + burn | chest_pain | fast_pulse | fainted | dizzy | child
      - in_cast + mounting_pain + tingling
      - drowning | thrown_by_shock
      - eye_blow + sight_dimmed | vision_change
    Poisoning or overdose:
      - swallowed_poison | venomous_bite | withdrawal
      - overdose + unless harmless_amount
      - child_took_medicine + child | drowsy
      - took_anothers + young_child
      - drooling + swallowed_object
      - empty_packets + drowsy | confusion | vomiting | child
      - fumes + headache | dizzy | drowsy | confusion | breathless | vomiting | nausea | wheeze | chest_pain
      - spiked + drowsy | confusion | cannot_get_up | vomiting | unsteady
    Heat stroke or hypothermia:
      - heat + confusion | fainted | stopped_sweating | unsteady | measured_hot
      - high_fever + heat + unless weather
      - cold + confusion | drowsy
      - frostbite
    Diving and altitude:
      - diving + confusion | unsteady | weak_legs | limb_weakness | chest_pain | coughing_blood | drowsy
    Diabetic emergency:
      - very_low_sugar
      - low_sugar + confusion | drowsy | fainted | cannot_swallow
      - very_high_sugar | ketones + vomiting | drowsy | confusion | fast_breathing | belly_pain | breathless
      - ketones + diabetes | very_high_sugar | thirst
      - diabetes | thirst + vomiting + fast_breathing | drowsy
    Crisis of a long-term illness:
      - adrenal_failure + cannot_keep_fluids | vomiting | dizzy | drowsy | confusion
      - sickle_cell + severe_pain | chest_pain | breathless
      - dangerous_result
      - sickle_crisis
  possible_emergency:
    Possible serious injury or poisoning:
      - fall_or_crash | electric_shock | fumes | empty_packets | very_high_sugar | ketones | overdose
      - head_injury + headache | dizzy | nausea | older
      - opioid + drowsy
