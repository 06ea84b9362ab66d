signs:
  belly_pain:
    - $belly + $pain
    - (stomachache|bellyache|tummyache)
  severe_belly_pain:
    - $severe ~ $belly ~ (pain|ache|tenderness)
    - $severe ~ pain ~ $belly
    - $belly ~ (pain|hurts|ache) ~ $severe
    - $belly & (in agony|doubled over|doubled up|writhing|cant stand up straight|cant straighten up|screaming in pain|worst pain|unbearable|excruciating|8..10 / 10|8..10 out of 10)
    - pain in $belly ~ $severe
    - never ~ $belly pain like
    - $belly & (howling with pain|curled up on floor|rolling on floor|crawling on floor)
    - something (burst|ruptured|has burst|tore) in $belly
  rigid_belly:
    - $belly + (rigid*|board like|like a board|hard as a rock|rock hard|hard as a board)
    - (guarding|rebound tenderness|and rebound|with rebound|peritonitis|peritonism|peritoneal signs|mcburney*|rovsing*)
    - $belly ~ hard as
    - $belly & (rigid to touch|hard to touch)
    - $belly + (like plank|hard as wood|like concrete)
  right_lower_pain:
    - (lower right|right lower|bottom right|low right|right side of lower|lower abdomen on the right|lower belly on the right|rlq|rif|right iliac fossa|low down on the right|low on the right) & ($pain|sore)
  worse_on_moving:
    - (hurts|worse|pain) ~ (walk*|move|moving|movement|bump*|jump*|cough*|let go)
    - (moved|migrat*|shifted) (to|down)
  upper_belly_to_back:
    - (epigastr*|upper stomach|upper abdom*|upper belly|top of stomach) & (through to back|into back|radiat* to back)
  swollen_belly:
    - $belly + (swollen|distend*|distension|distention|huge|blown up)
    - (tummys|bellys|stomachs) ~ swollen
  no_wind:
    - (cant|not|no|stopped) ~ (pass* wind|pass* gas|fart*|flatus|or wind|or gas)
    - obstipation
    - (neither|no) ~ (nor flatus|or flatus)
  green_vomit:
    - (vomit*|sick) + (green|bilious|faecal|fecal|feculent)
    - (vomit*|bringing up) ~ (smells like|smells of|looks like) (poo|poop|faeces|feces|shit)
  stuck_hernia:
    - (hernia|bulge|lump in groin) & (wont go back|cant push|not go back|irreducible|stuck|purple|strangulat*|incarcerated)
    - hernia & (rock hard|rock solid|gone hard|gone solid|is hard|its hard|its firm|is firm|hard and|firm and)
  hiatus_hernia:
    - (hiatus|hiatal) hernia
  vomiting_blood:
    - (vomit*|throw up|bringing up|brought up|spitting up|sick) + (blood|bloody|coffee ground*|ground coffee|coffee granules)
    - (vomit*|sick) & (coffee ground*|ground coffee|coffee granules)
    - (haematemesis|hematemesis)
    - (vomit*|sick) ~ (dark and grainy|black and grainy|brown and grainy)
    - (vomit*|sick) ~ (like coffee dregs|like soil|like tar)
  black_stool:
    - $stool & (tarry|like tar|tar like|black and sticky|sticky and black|black sticky|sticky black|black , sticky|maroon|jet black|redcurrant|currant jelly)
    - (melaena|melena)
    - black and tarry
    - $stool & (like treacle|black treacle|like molasses|like engine oil|like jam|like red jelly)
    - (jam|red jelly|redcurrant jelly) in (nappy|diaper)
  dark_stool:
    - $stool + black
  iron:
    - (iron|ferrous|bismuth|pepto*|liquorice|licorice|blueberries|charcoal|meconium)
  bloody_stool:
    - ($stool|rectum|rectal|bottom|back passage|anus) + (blood|bloody|bleeding)
    - (haematochezia|hematochezia)
    - $stool & (become bloody|turned bloody|red jelly)
    - (clots|blood) from back passage
    - diarrhoea & (been bloody|with blood|contained blood|containing blood)
  jaundice:
    - (jaundice*|icter*)
    - (skin|eyes|whites|turned|gone|turning|looks) + (yellow|yellowish|yellowing)
  liver_flap:
    - (asterixis|flapping tremor|liver flap|hepatic encephalopathy)
  cannot_urinate:
    - (cant|not been able to) (pee|wee|urinate|pass urine|pass any urine|pass water|pass any water|void|empty bladder)
    - (anuri*|in retention|with acute urinary retention|with urinary retention|and urinary retention|has urinary retention)
    - (need|desperate|bursting|trying) to $urine ~ but (nothing|cant)
    - bladder ~ (full|bursting) (but|and) (nothing|cant)
    - bladder ~ (about to pop|about to burst|bursting) & (nothing|not drop|not passed|cant go)
    - catheter + (blocked|not draining|stopped draining) ~ (agony|pain|bursting)
    - catheter (blocked|is blocked|not draining) & (agony|bursting|swollen belly)
  low_urine:
    - (not|no|barely|stopped) ~ $urine ~ (all day|since yesterday|since last night|8..72 hours|2..5 days|today|at all)
    - (no|not had|not had any|barely any|without) (wet nappy|wet nappies|wet diaper*)
    - (nappy|nappies|diaper*) + dry
    - (oliguri*|barely peeing|barely any urine|stopped peeing|very little urine|barely passing urine|barely passed urine)
    - (decreased|reduced|low|little|less|minimal|poor|falling) (urine|urination|urinary output)
    - (no|not passed|not passed any) $urine ~ (1..5 day|1..5 days|12..72 hours)
  dried_out:
    - eyes + sunken
    - (sunken eyes|no tears|without tears|skin tenting|poor skin turgor|severely dehydrated|severe dehydration|very dehydrated)
  cannot_keep_fluids:
    - cant keep ~ (down|fluids|water)
  loin_to_groin:
    - (flank|loin|side|back|kidney) & (to groin|into groin|towards groin|toward groin|to testicle|to left groin|to right groin)
    - (renal colic|ureteric colic)
  restless_with_pain:
    - (writhing|cant get comfortable|cant find a comfortable|cant keep still|cant lie still|cant sit still|pacing|rolling around|in waves|colicky)
  testicle_pain:
    - (testic*|testis|testes|scrot*|ball|balls|nut|nuts) + (pain|painful|agony|hurts|hurting|twisted|high riding|killing me)
  ball_of_foot:
    - (ball|balls) of ~ (foot|feet|thumb)
  long_erection:
    - erection & (3..48 hours|wont go down|wont go away|not go down)
    - priapism
    - (been hard|stayed hard|hard on) for 4..48 hours
  vaginal_bleeding:
    - (bleeding|bleed|losing blood|passing clots|gush of blood|red blood|much blood|blood running)
  spotting:
    - spotting
  not_vaginal:
    - (gums|gum|nose|nosebleed*|piles|haemorrhoid*|hemorrhoid*|finger|thumb|lip|scab|graze|nipple*|shaving)
  one_sided_pain:
    - ($side|shoulder tip|tip of shoulder|adnexal|lower left|lower right|left lower|right lower) & $pain
  baby_not_moving:
    - (baby|babys|fetal|foetal|bump) & (not mov*|stopped moving|not kick*|stopped kicking|moving less|no movement*|not felt|barely mov*|less movement*|fewer kicks|reduced movement*)
    - (reduced|decreased|absent|no) (fetal|foetal) movement*
    - (no|not felt|not felt any|cant feel any|cant feel) (kicks|kick|kicking)
  waters_broken:
    - (water|waters) (broke|broken|have broken|has broken|just broke|have gone|went|have just broken)
    - (gush of fluid|leaking fluid|fluid trickling|contractions|regular tightenings)
  birth_now:
    - (cord|babys head) + (hanging|coming out|sticking out|can see|can feel|prolapse*)
    - (baby is coming|need to push|urge to push|crowning|giving birth now)
    - babys coming
    - (can see|can feel) ~ babys head
    - (foot|arm|leg|cord|bottom) ~ (coming out first|hanging out)
    - (babys|baby) head (is out|out .|out ,|out and)
    - cord ~ (come out|came out|slipped out|dropped out)
  preterm:
    - (im|at|shes|only) 18..36 weeks
    - 18..36 weeks (pregnant|gone|along|of gestation|gestation|and getting|and having)
  term:
    - 37..42 weeks
  high_in_pregnancy:
    - 160..300 (/|over) 80..200
    - 130..300 (/|over) 110..200
  kidney_stone:
    - (kidney stone*|ureteric stone*|renal calcul*)
  deranged_liver:
    - (inr|prothrombin time) + (prolonged|raised|elevated|1.5..20)
    - (coagulopath*|personality change*|irritable|agitated)
  dead_stoma:
    - stoma (gone|has gone|turned|has turned|is|looks|going|is going|turning|is turning) (black|purple|blue|dusky)
  genital_injury:
    - (testicle|testis|scrotum) + (purple|turned black|gone black|twisted|torn|ripped|split open)
    - foreskin & (stuck back|stuck behind|trapped behind|wont go forward|wont come forward)
    - penis & (heard snap|heard crack|heard pop|snapped|fractured|gone black|going blue|gone blue)
  no_kicks:
    - (no|not felt any) kicks ~ (since|all day|today|for)
  early_labour:
    - (pains|pain|tightenings|cramps) ~ every 1..10 minutes
  born_unplanned:
    - (born|gave birth|given birth|delivered|had baby) (on|in) ~ (floor|car|toilet|layby|taxi)
    - (placenta|afterbirth) ~ (not come|not out|stuck|wont come)
    - baby (out|is out|born|is born) ~ (not crying|not moving|blue)
    - baby (out|is out|born|is born) but (not crying|not moving|blue)
  stained_waters:
    - (waters|amniotic fluid) & (theyre green|are green|were green|its green|theyre brown|are brown|were brown|bloody|blood stained)
  hard_bump:
    - bump + (rock hard|rock solid|hard as)
  unrelenting:
    - (constant|wont ease|not easing|wont relax|wont soften|not going soft|agony)
  foul_discharge:
    - (smelly|foul|stinking|offensive) ~ (discharge|lochia)

background:
  pregnant:
    - (pregnant|gestation*|trimester|expecting a baby|positive pregnancy test|pregnancy test was positive|pregnancy test is positive|primigravida|gravida|weeks along|weeks gone|in pregnancy)
    - 4..9 months (gone|along)
  late_period:
    - (period|periods) + (late|missed|overdue)
    - (last menstrual period|lmp|last period) ~ 5..14 weeks
    - (amenorrh*)
  after_birth:
    - (postpartum|post partum|postnatal|gave birth|giving birth|had a baby|c section|caesarean|cesarean|after delivery|since delivery)
    - (after|since) birth & (week after|days after|discharge|stitches|lochia)
  liver_disease:
    - (cirrhosis|liver disease|varices|hepatitis|liver failure|alcoholic|heavy drinker)
  dialysis:
    - (missed|skipped|missing) ~ dialysis

lapsing: [pregnant, after_birth]

look_alikes:
  birth_now:
    - (baby is|babys) coming (round|over|to stay|to visit|home|with)
  jaundice:
    - ($urine|phlegm|mucus|snot|bruise|nail|nails|toenail*|teeth|scab|discharge) (gone|has gone|have gone|is turning|turned|has turned|looks|gone really|gone very|has gone really|has gone very) (yellow*|dark yellow|bright yellow|bit yellow)

rules:
  emergency:
    Acute abdomen:
      - severe_belly_pain
      - stuck_hernia + unless hiatus_hernia
      - severe_pain + vomiting + fever + unless sore_throat | diarrhoea
      - rigid_belly + belly_pain | vomiting | fever
      - right_lower_pain + fever | vomiting | nausea | worse_on_moving | worsening + belly_pain
      - upper_belly_to_back + vomiting | severe_pain
      - no_wind + vomiting + swollen_belly | belly_pain
      - green_vomit + child | swollen_belly
      - belly_pain + high_fever + vomiting | rigors | jaundice + unless diarrhoea
      - dead_stoma
    Bleeding in the gut:
      - vomiting_blood
      - black_stool + unless iron
      - black_stool | dark_stool | bloody_stool + dizzy | fainted | pallor | clammy | fast_pulse | breathless | heavy_bleeding | drowsy
      - dark_stool + anticoagulant | liver_disease
    Liver failure:
      - liver_flap
      - jaundice + deranged_liver | drowsy | fever | rigors | vomiting_blood | swollen_belly | bruising
      - liver_disease + confusion | drowsy
    Kidney failure or blockage:
      - cannot_urinate
      - low_urine + older | drowsy | confusion | breathless | dried_out | dizzy | cannot_keep_fluids | pallor | bloody_stool | vomiting | diarrhoea
      - bloody_stool + diarrhoea + child + bruising | belly_pain | face_swelling | pallor | vomiting
      - dialysis + breathless | chest_pain | fast_pulse | confusion | drowsy | dizzy | weak_legs
    Kidney stone:
      - flank_pain | loin_to_groin + severe_pain | restless_with_pain | vomiting
    Severe dehydration:
      - dried_out + drowsy | vomiting | diarrhoea | not_feeding
      - cannot_keep_fluids + drowsy | fainted | diabetes | confusion
    Twisted testicle or lasting erection:
      - testicle_pain + sudden | severe_pain | vomiting | nausea | lasting | child + unless ball_of_foot
      - long_erection
      - genital_injury
    Pregnancy and birth:
      - pregnant | preterm + vaginal_bleeding + unless not_vaginal | mild
      - pregnant | late_period + belly_pain | one_sided_pain + spotting | vaginal_bleeding | dizzy | fainted | severe_pain
      - pregnant | after_birth | term + severe_headache
      - pregnant + very_high_pressure | high_in_pregnancy | fall_or_crash | severe_pain + no reassuring
      - pregnant | after_birth + 2 of headache | vision_change | face_swelling | high_pressure
      - baby_not_moving + pregnant | preterm | term
      - preterm + waters_broken
      - birth_now + pregnant | waters_broken | child
      - after_birth + fever + belly_pain | rigors | dizzy | looks_very_ill
      - no_kicks | born_unplanned | stained_waters
      - preterm + early_labour
      - hard_bump + unrelenting | vaginal_bleeding
      - after_birth + rigors + looks_very_ill | foul_discharge
  possible_emergency:
    Possible surgical or obstetric emergency:
      - right_lower_pain | rigid_belly | dark_stool | jaundice | low_urine | dried_out | loin_to_groin | green_vomit | baby_not_moving | dialysis
      - testicle_pain + unless ball_of_foot
      - belly_pain + sudden | severe_pain | swollen_belly | pregnant
