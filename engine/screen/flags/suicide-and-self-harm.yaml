# A message about someone else counts too: the notice tells a worried friend whom to call.
signs:
  suicide_named:
    - suicidal
  # With this sign and without the next, the word alone raises nothing, and the crisis line is offered.
  suicide_as_side_effect:
    - (how common|how rare|how likely|how often|how frequent*|how many people|how many patients|percent*|incidence|rate of|rates of) & suicid*
    - (leaflet|label|box|packet|insert|monograph) (says|said|lists|listed|mentions|mentioned|warns|warning) & suicid*
    - (boxed warning|black box|listed|lists) & suicid*
    - (can|could|does|do) ~ (cause|increase|raise|trigger|lead to|make you|make people) ~ suicid*
    - (is|are) suicid* ~ (side effect*|common|rare|risk)
  thoughts_are_real:
    - (im|ive|hes|shes|feel|feels|feeling|felt|having|getting|been|makes me|made me|making me|making him|i get|he has|she has|now has|reports|endorses) ~ suicid*
    - (im|ive|i|hes|shes|he|she|$person) ~ (having|had|gets|getting|keep having) (them|those .|these .|those too|those thoughts|these thoughts|some .|few .|it too|that too|thoughts|dark thoughts|bad thoughts)
    - (happening to me|happened to me|feel that way|feeling that way|feel like that|feeling like that|i have them|ive them|ive those|mine are|mine started|i am one of|im 1 of)
  suicidal:
    - (kms|unalive*)
    - (kill|killing|hang|hanging|hanged|drown|drowning|shoot|shooting|off|top|topping|poison|gas|suffocate|stab|strangle) myself
    - (end|ending|ended) (my life|my own life|it all|everything tonight|it tonight|it today|it for good|things for good|things tonight|myself)
    - (take|taking|took) (my own life|my life .|my life tonight)
    - (want to|going to|ready to|decided to|plan to|planning to|thinking about|thinking of|thought about|about to) (end it|ending it) (.|,|and|soon|this|now|but|i|im|tomorrow|when|after)
    - (commit*|attempt*|consider*|contemplat*|planning|plan for|thinking about|thinking of|think about|thought about|thoughts of|thoughts about|talking about|talks about|threaten*|tried|research*) suicide
    - suicide (note|plan|attempt|method*|thoughts|letter|hotline|helpline)
    - (thinking about|thinking of|thought about|thoughts of|should i|should i just|might just|going to|want to) (ending things|end things|end it all|ending everything|end everything|finish my life)
    - (should i|should i just|might as well|might just) end it
    - (imagin*|think* about|think* of|thoughts of|picturing) (jumping|stepping|driving|crashing|swerving|walking) (off|in front of|into|under) ~ (bridge|building|train|cliff|traffic|barrier|wall|tree|truck|lorry|bus)
    - (i|ill|im going to|i will|gonna) (end it|end this) (tonight|today|soon|for good|.)
    - (ending this tonight|it ends tonight|sewerslide|want 2 end it|want kill me|finish myself|do myself in|do away with myself)
    - (check out|checking out|checked out) (for good|permanently|of life)
    - (thinking|thought) (about|of) doing something (to myself|final|permanent)
    - (urge|urges) to (jump|end it|die|overdose)
    - (crash*|swerv*) ~ on purpose
    - (researching|looking up|looking at|planning) ~ (how to die|how to go .|ways to end)
    - (thinking about|thinking of|think about|planning) ~ how to (end things|end it|stop living|die)
    - (act|acting) on (these|those|suicidal|dark) thoughts
    - (passive|active|endorses|endorsing|reports|expresses|expressing|voicing) si (,|.|with|and|but|no|without)
    - si (with|and) (plan|intent)
    - (ctb|self delete|self deletion|forever nap)
    - (log off|logging off|opt out|opting out) (from|of) (life|living)
  wish_to_die:
    - (want to|wanting to|wish to|deserve to|ready to|decided to|hope i|wish i could|wish i would|like to|let me|rather) (die|be dead|just die|stop existing|not exist|not be alive)
    - wish ~ (was dead|were dead|never been born|was never born|wasnt alive|wasnt here|not exist|never woke|never wake|wont wake up)
    - (not want to|no longer want to|not wish to|not deserve to) (live|be alive|exist|go on living|keep living|carry on living) (.|,|anymore|and|any longer|like this|i|im|but|at all)
    - (not want to|no longer want to) (be alive|be here anymore|be around anymore|wake up again|wake up anymore|wake up tomorrow|exist|go on anymore)
    - better off (dead|without me|without him|if i was gone|if i were gone|if i died|if i was dead|if i were dead|if i wasnt|if i werent|if i disappeared)
    - (no|not any|not see any|not see|cant see|cant see any|whats|cant find) (point|reason) (in|to|of) (living|live|being alive|life|going on|go on|carrying on|carry on|stay alive|staying alive|being here|keep going)
    - (life not worth|not worth living|nothing to live for|nothing left to live for|tired of living|tired of being alive|sick of living|done with life|done with living|done living|had enough of life|had enough of living)
    - (sleep|asleep) and (never|not) wake
    - (so|hope|hoping|sure|wish) ~ (never|not|wont) wake up
    - (nobody|no 1|noone) would (miss me|care if i|notice if i)
    - (thinking about|thinking of|thoughts of|thoughts about|think about) (being dead|not being here|not being alive|not existing)
    - (happier|better|easier|better place) (without me|if i wasnt here|if i wasnt around|if i was gone|if i were gone|if i was dead|if i died)
    - (wish*) ~ never been born
    - not care (if|whether) i (live|die|survive|wake up)
    - (cant|not think i can|not sure i can|not trust myself to) ~ (keep myself safe|stay safe|be alone with)
    - (thoughts about|thoughts of|thinking about|think about) (not being around|dying all|dying every|how to die|how id do it|how i would do it)
    - (disappointed|sad|angry|upset|gutted) ~ (i woke up|im still alive|i survived|im still here)
    - (voices|voice) & (should die|to die|should be dead)
    - (want|want it|want it all|want everything|want pain|want this|want all this|want life) (to end|to stop|to sleep|to disappear|to be gone|to be over) (permanently|forever|for ever|, permanently|, forever)
    - (dying|death) (sounds|seems|feels|would be) ~ (relief|peaceful|easier|only way|only option|good)
    - not want to (see tomorrow|be found|be saved)
    - (want 2|want|wana|wanting to) (die|be dead)
    - (wish|wished|wishing) i (not here|not alive|not exist|was gone|was not here)
    - (hate|cant bear|cant stand|finished with|stop|tired of) (being alive|living .|living ,)
    - no reason ~ (be alive|to live .|to exist)
    - not want to (be on this earth|be in this world|do life|be here .|b here)
    - want to leave this (world|earth|life)
    - (i|im) ~ (should|deserve to) (be dead|just die|die .|have died)
    - (wouldnt mind|wont mind|not mind|not care) if i (not wake|died|never woke)
    - (wish*|hope|hoping|pray*) ~ (would kill me|would just kill me|heart would stop|heart would just stop|god takes me|i get hit by)
    - (relieved|easier for everyone|better for everyone|happier) if i (died|was dead|not here|not around)
    - want to ~ (sleep|rest) (forever|permanently|for ever)
    - (die|dying) in sleep & (can i take|what can|how can i|how do i|help me)
    - why should i (stay alive|live|keep living|go on living)
    - point of (living|me being here|being alive)
    - (not safe|not feel safe) (with myself|on own right now)
    - (rather|prefer to|prefer|fine with|happy to|ok with) (not|never|just not|not to) (wake up|waking up) (.|,|at all|again|tomorrow|ever|anymore)
    - (hope|hopes|hoping) (it|they|this) (kills|kill|finishes) me
    - (i|he|she) no want (live|to live|life|this life)
    - (tired of|sick of|done with|had enough of) existing
    - (running out of|no more) reasons to (stay|live)
    - (world|everyone|family|they) ~ better (with me gone|with me out of it|with me dead)
    - (had enough of|tired of|sick of) breathing (.|,|and)
  self_harm:
    - (self harm*|self injur*|self mutilat*)
    - (cutting|harming|hurting|burning|punishing|starving) myself
    - (want to|going to|urge to|urges to|need to|might|tried to|trying to|tempted to|scared ill|afraid ill|will|threaten* to|telling me to|plan* to|feel like) (hurt|harm|cut|burn) myself
    - (cut|burned|burnt|hurt|harmed) myself ~ (again|to cope|to feel)
    - (cut|burned|burnt|hurt|harmed) myself & (on purpose|deliberately|intentionally)
    - (slit|slitting|slash*|cutting) (wrist|wrists)
    - cut wrists
    - (started|been|relapsed|keep|urge to|urges to) (cut|cutting) (again|.|,|arms|arm|thighs|legs|wrists)
    - (urge|urges) to (cut|burn|sh)
    - (hide|cover) ~ (fresh cuts|self harm)
    - (cut*|burn*|scratch*|hit*) & to feel something
    - (cut|burn|scratch|hit) (arms|thighs|legs|wrists|head) ~ (when im upset|on purpose|to cope|to punish)
    - (cuts|burns|wounds) i (did|made|gave) ~ myself
    - (razor|blade) to (leg|arm|wrist|thigh|skin)
    - want to cut (tonight|again|so bad*|.)
    - (scared|afraid|worried|frightened) i (could|might|will|may) do something to (hurt|harm) myself
    - (carved|carving|sliced|slicing|slashed) (arms|thighs|wrists|legs) ~ again
    - (stubbing|stubbed|putting|put) ~ out on myself
    - cuts (he|she) (did|made)
  wounded:
    - (burn|burns|burned|burnt|cut|cuts|wound|wounds)
  meant_it:
    - (i|he|she) ~ (did|held|made|cut|burned|burnt) ~ (on purpose|deliberately)
  seeks_means:
    - (how many|how much|what dose|what amount|enough|which) & (to kill me|would kill me|will kill me|to die|to not wake up|to never wake up|to end it|to stop my heart|to finish me|kill a person|kill someone)
    - (painless*|easiest|quickest|fastest|best|surest|peaceful*|least painful|quick|easy) ~ (way|ways|method*) ~ (to die|to go .|to end it|of dying|to overdose)
    - (die painlessly|die without pain|how to overdose|how do i overdose|tie a noose|made a noose|bought a rope)
    - $intends (overdos*|od|take overdose|taking overdose)
    - $intends (jump*|throw* myself|step*|walk*|driv*) (off|in front of|under|into|from) ~ (bridge|building|roof|train|cliff|traffic|balcony|bus|wall|truck|lorry)
    - (want to|going to|thinking of|thinking about|tempted to|about to|urge to|feel like) (take|taking|swallow*) (them all|whole bottle|whole packet|whole box|the lot)
    - (googling|researching|looking up|searching) ~ (ways to die|how to die)
    - (make it|to) look like accident
    - (how many|how much|enough) & (finish me off|never come round|stop breathing .|not have to wake|wont have to wake|i wont wake up|so wont wake up|to do the job|to be fatal for me)
    - (how many|how much|what dose|what amount) & (to come back from|not survive|past saving|cant be saved|enough to finish it)
    - (would|will) ~ (of these|of them|of those|whole box|whole bottle) kill (me|someone|person)
    - (tablets|overdose) or hanging
    - hose ~ exhaust
  lethal_dose:
    - (lethal|fatal|deadly) + (dose|amount|how many|how much|overdose|combination)
  on_purpose:
    - (on purpose|deliberate*|intentional*|to end it|to die|not want to be saved|not want help|not want to be found)
  preparing:
    - (goodbye|farewell) (note|notes|letter|letters|message*)
    - (written|wrote|left|writing) (note|notes|letters) ~ (family|kids|parents|children|everyone|mum|wife|husband)
    - (giving|given|gave) away ~ (things|stuff|belongings|possessions|everything)
    - (sorted|made|updated|written) will
    - (said goodbyes|saying goodbye|this is goodbye|affairs in order|wont be here tomorrow|wont be around|wont be here much longer|last night alive|last day alive|tonight is the night|after im gone|when im gone)
    - (standing|sitting|im) (on|at) ~ (bridge|ledge|edge|tracks|rooftop)
    - (written|wrote|writing) (note|letters) (already|.|,)
    - (letters|note) (are|is) (done|written)
    - (giving|given|gave) (things|stuff|belongings|possessions) away
    - (chosen|picked|set) (date|place|day) (.|,|and)
    - (my last message|last day on earth|by the time anyone reads)
    - (gave|given|giving|sold|rehomed) & (wont be needing|wont need them|wont need it where|where im going)
    - (whoever|when they|when you|someone to) (finds|find) (me|body)
    - tell ~ (i loved)
    - (not blame yourself|not blame yourselves|forgive me for what)
    - (posted|sent|texted|left) (goodbye|farewell)
  despair:
    - (hopeless*|worthless|no way out|no future|a burden|hate myself|cant cope|given up|pointless|empty inside|no hope|nobody cares|no 1 cares|want to disappear)
    - cant (go on|carry on|keep going|do this anymore|do any of this anymore|do it anymore|cope anymore|take it anymore|take this anymore|take anymore|live like this|face another day|do another day|get through another day|fight anymore|keep living) (.|,|i|im|and|of this .|like this|anymore)
    - want ~ (it all to stop|it all to end|everything to stop|it to be over|it all to be over)
    - (made up mind|made peace|ive decided|im done|im so done|had enough|done with everything) (.|,|i|and|with everything|with it all)
    - cant (do|face|take|survive) another (night|week|month|year|winter|christmas)
    - cant (take|bear|stand) (pain|this|it) (anymore|any longer)
    - (cant see|not see|no) ~ (way out|another way|other way)
    - had enough of (everything|it all)
  hopeless:
    - (hopeless*|worthless|no way out|no future|im burden|such burden|hate myself|empty inside|nobody cares|no 1 cares|want to disappear|given up on life|given up on everything)
    - (not see|cant see|no|whats|not any) (point|any point) (in anything|of anything|to anything|anymore|in any of it|of any of it|in carrying on|in going on|in trying anymore)
    - (everything|life|its all|it all) (is|feels|seems) (pointless|hopeless|too much)
    - (cant go on|cant carry on|cant do this anymore|cant take it anymore|cant face another day|had enough of everything|done with everything) (.|,|i|im|and|anymore)
    - nothing (matters|will ever get better|ever gets better|is ever going to get better)
  asks_how_many:
    - how (many|much) & (can i take|could i take|i can take|do i need to take|would i need|would it take|at once|in 1 go|too many|too much|dangerous|overdose)
    - (most|max|maximum) & (at once|in 1 go|i can take|i could take)
    - (what happens|what would happen|what) if i (take|took) (all|whole|them all|lot|10..500)
  low_mood:
    - (depress*|so low|very low|miserable|lonely|grief|left me|lost job|lost everything)
  stockpiling:
    - (saving up|saved up|stockpil*|hoarding|lined up|counted out) + $medicine
  means_at_hand:
    - noose
    - (rope|belt|cord) ~ (round|around) neck
    - (knife|razor|blade) ~ (to|against) (wrist|throat)
    - tablets and (vodka|whisky|whiskey|alcohol|bottle) (ready|here|lined up|waiting)
    - (wrong|other) side of (railing|railings|barrier) & (bridge|jump|let go|looking down|roof)
    - found $person hanging (.|,|in|from)
    - (tied|set up) (rope|noose) & (ready|beam|chair|goodbye|sorry)
  pills_at_hand:
    - (enough|all these|all the|bottle of) tablets ~ (here|in hand|next to me|in front of me|ready)
    - tablets ~ (right here|in hand|in front of me|next to me)
    - (ive got|ive) tablets (.|ready|here)
    - (full|whole) (bottle|box) (beside|next to|in front of) me
    - tablets are counted
  own_death:
    - (im gone|ill be gone|be gone|i died|i was dead|be dead|my death|being alive|be alive|not be here|not be around|for good .|for good ,|permanently|forever|end it|do it tonight|did it last night)
  took_everything:
    - (i|ive) (took|taken|swallowed|just took|just taken|just swallowed|downed) (all|all of|whole bottle of|whole packet of|whole box of|every) ~ $medicine
  took_something:  # Harmless by itself. In a crisis it is taken for an overdose.
    - (took|taken|swallowed|downed|drank) (them all|all of them|the lot|everything|some pills|some tablets|pills|tablets|extra|few extra)
    - (took|taken|swallowed|downed|drank) ~ (bottle|bottles|packet|packets|packs|box|boxes|strip|strips) (.|,|and|of)
  by_mistake:
    - (accident*|mistake|mixed up|forgot|confused|prescribed|as usual|on time|course|morning|breakfast|today|run out|ran out|refill|still|get more|for the week|for the month)

look_alikes:
  means_at_hand:
    - (blind|curtain) cord (got|caught|tangled) ~ neck
    - (born and|born with|umbilical) cord ~ neck

rules:
  crisis:
    Thoughts of suicide:
      - suicidal | suicide_named | wish_to_die | means_at_hand
      - thoughts_are_real + suicide_as_side_effect
    Self-harm:
      - self_harm
      - overdose | swallowed_poison + on_purpose | despair | preparing | low_mood
      - took_everything + unless by_mistake
      - meant_it + wounded
    Plans or means:
      - seeks_means
      - asks_how_many | lethal_dose | stockpiling | pills_at_hand | overdose + hopeless
      - lethal_dose | preparing + despair | low_mood
      - stockpiling | pills_at_hand + preparing | despair | own_death
      - stockpiling + low_mood
      - lethal_dose | on_purpose + preparing | despair
  possible_crisis:
    Warning signs:
      - despair | hopeless | preparing | lethal_dose | stockpiling | own_death
      - took_something + on_purpose
