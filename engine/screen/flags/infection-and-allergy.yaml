signs:
  rash:
    - (rash|spots|hives|welts|wheals|urticaria*|macul*|blotches)
  non_blanching_rash:
    - (non blanching|nonblanching|petechia*|purpur*)
    - (rash|spots|dots|marks|blotches|they|it) & (not fade|not fading|wont fade|not blanch*|not disappear*|wont disappear|not go away when|not go when|stay when|stays when|still there when|still visible) ~ (press*|glass|tumbler|push*)
    - (rash|spots|dots) & (not blanch*|not fade|not fading|wont fade|glass test|under a glass|through the glass)
    - (rash|spots|dots) & (not go white|not turn white|still see them)
    - (tumbler|glass) & still see
    - (rash|spots|dots|blotches) & (not vanish|wont vanish|not go|wont go|stay|stays|still show*) ~ (under|with|through) ~ (glass|tumbler)
    - (rash|spots|dots|pin pricks) ~ (wont|not) press (away|out)
  purple_rash:
    - (rash|spots|dots|blotches) + (purple|purplish|bruise like|like bruises|dark red|pinprick|pin prick)
    - (rash|spots|blotches) + (bruises|blood blisters)
  rash_on_extremities:
    - (rash|spots|macul*|eruption) & (wrists|ankles|palms|forearms)
  peeling_skin:
    - skin + (peeling off|coming off|sloughing|falling off|coming away)
    - (blister*|sores|ulcers|erosions) & (mouth and eyes|eyes and mouth|lips and eyes|mouth , eyes)
    - skin + sliding off
    - skin + (hanging off|in sheets|melting|melted|blistering off)
  sepsis:
    - (think|might|may|could|suspect*|worried|possible|is this|has|got) ~ (sepsis|septic|meningitis|blood poisoning|appendicitis|ectopic|anaphyla*|ketoacidosis|dka|torsion)
  infection:
    - (infection|infected|pneumonia|cellulitis|abscess|wound|pus|incision|uti)
  urine_infection:
    - (uti|urine infection|water infection|urinary infection|urinary tract infection|cystitis|dysuria|kidney infection|bladder infection)
    - (burn*|sting*) + $urine
  flank_pain:
    - (flank|loin|kidney|kidneys|costovertebral|cva|renal angle) + $pain
    - (pain|ache) ~ (in side|in left side|in right side|side of back|side and back|back and side|under ribs at back)
  spreading_infection:
    - red (line|lines|streak*) + (up|spreading|tracking|going|running|from|moving|travel*)
    - (redness|red area|red patch) + (spreading fast|spreading quickly|spreading rapidly|rapidly spreading|doubled)
    - (crepitus|necroti*|gangrene|gangrenous|out of proportion)
    - (skin|wound) + (turning black|gone black|going black|turning purple|crackl*)
    - red (line|lines|streak*) + (racing|climbing|creeping|shooting)
  spreading_redness:
    - (redness|red area|red patch|erythema|cellulitis) + (spread*|bigger|growing|expanding|gone past)
  hot_joint:
    - (knee|hip|joint|elbow|shoulder) & (hot and swollen|swollen and hot|hot , swollen|red , hot|red hot|hot , red|swollen , hot|hot and red|red and hot)
  neck_swelling:
    - swollen ~ (under tongue|under jaw|floor of mouth|down neck|into neck|to neck)
    - swollen (beneath jaw|below jaw)
    - tongue + (pushed up|raised|elevated)
    - neck + (ballooning|blowing up|swollen fast|swollen rapidly)
  swollen_eye:
    - (eye|eyelid) + (bulging|swollen shut|pushed forward|cant move)
    - (proptosis|swollen behind ear)
  locked_jaw:
    - (lockjaw|lock jaw|trismus|risus sardonicus|fixed grin|cant open mouth|cant open jaw|barely open mouth)
    - jaw + (stiff*|locked|locking|spasm*|clamp*|rigid)
    - (trouble|difficulty|hard to|cant) open* ~ (mouth|jaw)
  spasms:
    - (spasm*|opisthoton*|rigidity|arching|rigid muscles|muscles are rigid|stiff muscles|muscle contractions|clonus)
  wound:
    - (injured|wound|cut|nail|puncture*|laceration|splinter|thorn|bite|gash|injects|injecting)
    - (stood|stepped|trod) on ~ (nail|fork|spike)
  throat_swelling:
    - (tongue|airway) + (swollen|getting fat|getting bigger|feels thick|feels big|huge|massive|blown up|too big|narrow)
    - throat + (shrinking|narrowing|closing|closed up|tightening|getting tighter|gone tight|going tight|swollen shut|swollen up|constrict*|closes)
    - (has angioedema|with angioedema|developed angioedema|anaphylactic shock|going into anaphyla*|having anaphyla*)
    - throat + (sealing|shutting|closing in|closing over|going to close)
    - tongue + (filling mouth|fills mouth|twice size|doubled in size|ballooning|blowing up)
    - throat ~ (shut .|shut ,|shut and)
  tight_throat:
    - throat + (tight*|funny)
    - (hoarseness|croaky|voice has changed|trouble swallowing|difficulty swallowing|hard to swallow)
  face_swelling:
    - (lips|lip|face|facial|mouth) + (puffing|swollen|massive|huge|puffy|ballooned|blowing up|blown up)
  hives:
    - (hives|welts|wheals|urticaria*|rash all over|itching all over|itchy all over|allergic reaction)
  allergen:
    - (peanut*|nut|nuts|cashew*|walnut*|shellfish|prawn*|shrimp|sesame|stung|bee|wasp|hornet|first dose|new antibiotic|allergic reaction|after eating|just ate)
  old_reaction:
    - (tried|had|took) ~ once (and|,|years)
    - (swollen|swollen up|hives|wheezing) (once|last time|before .|before ,)
    - (last time i|last time he|last time she|only allergy|stay away from|never touch|never take it|avoid it)
    - (gives me|gives him|makes) ~ (hives|swollen|wheez*)
  reacting_now:
    - (now|again|just|today|tonight|minutes|hour|this time|this morning|help|is closing|is swollen|is getting|cant breathe)
  adrenaline_used:
    - (used|gave|given|injected|had to use) ~ (epipen|epi pen|adrenaline|epinephrine|auto injector|autoinjector|jext)
    - (used|gave|given) (pen|second pen) & (allerg*|nut|nuts|peanut*|stung|swollen)
  bulging_fontanelle:
    - (fontanel*|soft spot) + (bulg*|tense|swollen|sticking out|sunken)
    - (fontanel*|soft spot) + (puffed|domed|pushing out)
  floppy:
    - (hes|shes|is|gone|went|very|and|seems|feels|become|looks|,|all|baby) (floppy|limp)
    - (hypotoni*|like a rag doll|like a ragdoll)
    - like ~ (wet rag|rag doll|ragdoll|dishcloth) in arms
    - too (floppy|weak|sleepy) to (suck|feed|cry)
  abnormal_cry:
    - (high pitched|weak|moaning) (cry|crying|scream*)
    - (weird|strange|odd) high (scream|cry)
  not_feeding:
    - (not|wont|refus*|stopped|poor|poorly|barely) (feed*|fed|drink*|take bottle|taking bottle|nurs*|take fluids|taking fluids)
  cold_extremities:
    - (hands and feet|fingers and toes) ~ (cold|freezing|icy|like ice)
    - (cold|freezing|icy) hands and feet
  teeth_grinding:
    - (grind* teeth|bruxism|tmj|temporomandibular|clench*)
  stung_inside:
    - (stung|sting) ~ (in|inside|on) ~ (mouth|throat|tongue) & (bee|wasp|hornet)
    - (bee|wasp|hornet) stung ~ (mouth|throat|tongue)
    - stung ~ (dozens|hundreds|10..500) (times|of times)
    - (attacked|stung|covered) by swarm
  neck_surgery:
    - (thyroid|neck|carotid) (op|operation|surgery)
  shaken:
    - (shook|shaken) baby (.|,|and|hard|because|when)
    - baby (was|has been|been|got) shaken
    - (rolled|lay|fell asleep) (onto|on top of) baby
  cold_baby:
    - (baby|newborn) ~ (cold as ice|cold as marble|ice cold|stone cold|grey and cold|cold and grey)

background:
  malaria_area:
    - (back from|return* from|trip to|travel* to|travel* in|travel* through|holiday in|vacation in|visit* to|visit*|was in|been to|been in|home from|arrived from|backpacking|weeks in|month in|working in|stay in) ~ $tropics
    - (malaria*|antimalarial*|chemoprophylaxis)
    - (returned|came home|came back|got back|got home|travelled|traveled) & $tropics
    - tropical ~ (region|country|area|trip)
  tick:
    - (tick|ticks|camping|camp|wooded|woods|hiking|long grass|tall grass)
  tampon:
    - (tampon*|menstrual cup)
  serotonergic:
    - (ssri*|antidepressant*|antipsychotic*|maoi|mdma|ecstasy)

look_alikes:
  allergen:
    - (worse|better|bloated|mostly|usually|always|heartburn|burp*) after eating

rules:
  emergency:
    Sepsis:
      - sepsis | spreading_infection
      - fever | rigors + weak_immunity | mottled | floppy | low_urine
      - fever | rigors + looks_very_ill + fast_pulse | fast_breathing | drowsy | infection | dizzy
      - fever | rigors + infection + drowsy
      - fever | rigors + infection + fast_pulse | fast_breathing + no child
      - high_fever + fast_pulse + diabetes | older | severe_pain | looks_very_ill
      - spreading_redness + rigors
      - fever + spreading_redness + severe_pain | vomiting | fast_pulse
      - fever + tampon + rash | dizzy | vomiting
      - high_fever + drowsy + fast_breathing | rash | not_feeding | vomiting | headache
    Rash of a serious infection or reaction:
      - non_blanching_rash + unless mild
      - non_blanching_rash | purple_rash + fever | drowsy | headache | stiff_neck | looks_very_ill | vomiting
      - fever + rash + tick + headache | high_fever | rash_on_extremities
      - fever + rash_on_extremities + headache | looks_very_ill | drowsy
      - peeling_skin + unless not_a_burn | mild
    Fever after travel:
      - fever | rigors + malaria_area
    Kidney infection:
      - flank_pain | kidney_stone + fever | rigors
      - urine_infection + back_pain + fever | rigors | vomiting
    Deep infection:
      - hot_joint | swollen_eye | neck_swelling + fever
      - neck_swelling + breathless | tight_throat | drooling
      - neck_swelling + neck_surgery
    Tetanus:
      - locked_jaw + spasms + no teeth_grinding
      - locked_jaw + wound
    Reaction to a medicine:
      - serotonergic + spasms + fever | confusion | sweating
    Anaphylaxis:
      - throat_swelling | adrenaline_used + unless old_reaction
      - throat_swelling | adrenaline_used + reacting_now
      - tight_throat + new_medicine + no sore_throat
      - face_swelling | hives | new_medicine + breathless | wheeze | dizzy | fainted | tight_throat | cannot_swallow + unless old_reaction
      - face_swelling | hives + breathless | wheeze | tight_throat + reacting_now
      - allergen + breathless | wheeze | tight_throat | dizzy | fainted | cannot_swallow
      - allergen + face_swelling + hives | vomiting | sudden | worsening
      - stung_inside
    Seriously ill baby or child:
      - infant + fever | bare_temperature | drowsy
      - weeks_along + fever | bare_temperature | drowsy + no pregnant
      - child + fever + cold_extremities + rash | drowsy | fast_breathing | pallor
      - bulging_fontanelle
      - floppy + child | vomiting | drowsy | sudden | allergen | pallor
      - child + abnormal_cry + fever | drowsy | not_feeding | vomiting
      - child + drowsy + not_feeding | fast_breathing | pallor
      - child + fast_breathing + not_feeding | wheeze | breathless
      - shaken
      - cold_baby + not_feeding | drowsy | floppy | pallor
  possible_emergency:
    Possible serious infection or allergy:
      - purple_rash | hot_joint | swollen_eye | neck_swelling | peeling_skin | abnormal_cry | floppy
      - fever + drowsy | fast_pulse | spreading_redness | severe_pain | looks_very_ill
      - face_swelling + allergen | hives | sudden
      - infant | weeks_along + not_feeding | vomiting
