# Cues that say a sign is not happening now, and the words that end their reach. Notation: docs/screen.md.

# Every denial has one of these words. A text without any is not read further for its polarity.
denying:
  - (no|not|never|without|nor|neither|nil|zero|free|denies|denied|denying|negative|none|absent|ruled|excluded|resolved|gone|nl|non|nothing)
# "no chest pain", "no fever, rash or cough"
denial:
  - (no|without|nor|neither|nil|zero|free of|no longer|ruled out)
# "not dizzy", "doesn't take warfarin". Only a light verb passes the denial on: "didn't mention asthma" does not.
denial_of_verb:
  - (not|never)
# "denies fever, chills and chest pain"
denial_of_list:
  - (denies|denied|denying|negative for)
# "chest pain: no"
denial_after:
  - "(: no|: none|: nil|: never|: negative|: denied|: absent) (.|,|and|/)"
  - (is absent|are absent|has resolved|have resolved|has gone away)
# "pain free", "asthma never", "HIV -ve". It denies only the phrase that ends just before it.
denial_of_last:
  - free
  - (none|nil|absent|never|denied|denies|negative|nl|not suspected|not present) (.|,|and|but|so far|x)
  - (ruled out|excluded) (.|,|and|but|by|on|with|in|at|yesterday|today|last)
# It denies its own words.
denial_within:
  - non (smoker|drinker|diabetic|pregnant|asthmatic)
  - negative (pregnancy|covid|hiv|strep|flu|tb|hcg) (test|tests|swab|screen)
  - (nothing wrong|no problem|no problems|no trouble|no issues) with (heart|kidney*|liver|lungs|stomach|thyroid|blood pressure|breathing)

# These two reach forwards.
past_before:
  - (history of|history includes|history is significant for|used to|previous|previously|prior|survived|survivor|in the past|ive old|has old|got old)
  - (recover* from|recovery from|recovery after|treated for|hospitalised for|hospitalized for|admitted for|admitted with)
  - (in hospital with|in hospital for|discharged after|discharged following|home after|died of|died from|died by|status post)
longstanding_before:
  - (long standing|longstanding|chronic|occasional|occasionally|sometimes|usual|i often|i always|i tend to|prone to)
  - (sometimes has|occasionally has|often has)
# These two reach both ways within its clause.
past_around:
  - (year|years|yrs|months|month|decade|decades|summers|winters|long time|ages|while) (ago|back)
  - last (year|month|summer|winter|spring|autumn|christmas|time)
  - in 1950..2040
  - in (january|february|march|april|june|july|august|september|october|november|december)
  - (as a child|as a toddler|as a kid|as a teen*|as a baby|when i was younger|when i was little|when i was a|in my teens|in childhood)
  - when (i|he|she) was 1..70
  - (last week|other day|weeks ago|days ago|yesterday) & (fine since|fine now|fine today|ok since|ok now|better now|all gone)
  - (, that|, this|, which|, it) was ~ (years|months) ago
  - (. that|. this|. it|, that|, this|, it) was ~ (years ago|months ago|in 1950..2040) (.|,|though|but)
longstanding_around:
  - (for|over|past|last) ~ (months|years|yrs|ages)
  - (for|over) (year|last year|past year)
  - 2..60 (month|year) history
  - (now and then|now and again|from time to time|once in a while|all my life)
  - (after|since) (stroke|accident|injury) last (year|month)
  - (since|from) (childhood|birth|infancy|1950..2040)
  - (from|since|after) (old|previous|earlier) (stroke|injury|accident)

# Reaches forwards, to the end of the sentence or to a report.
supposition:
  - (sign|signs|symptom|symptoms|causes|cause|risk|risks|chance|chances|odds|danger|dangers|types|definition) (of|for)
  - (if|when) (someone|you|person|people|patient|patients|child is|child has|anyone)
  - if (i|he|she|we|they|it|$person) (ever|get|gets|develop|develops|were to|should|start|starts|notice)
  - (in case|in the event|what if|what happens|what would happen|suppose|supposing|hypothetically|in future|next time)
  - (prevent*|avoid*|protect* against|reduce risk|lower risk|screen* for|test for|risk factor*)
  - (can|could|does|do|will|would|might|may) ~ (cause|lead to|trigger|give you|make you|increase|raise|result in)
  - how (to|do you|do i|can you|can i|would i|would you|will i) (recogni*|spot|tell|know|identify)
  - (what causes|what are|difference between|tell me about|information on|information about|info on|explain|define|meaning of)
  - (how common|how rare|how likely|how many people|why do people|why do some|do people|can you get|can you have|can you die)
  - (leaflet|label|box|packet|website|article|internet|google|insert) (says|said|lists|mentions|warns)
  - (read|reading|heard) (that|about|it can|online)
  - (warned|warning|warnings) (about|of|that)
  - (watch|look) (for|out for)
  - (scared|afraid|terrified|fear|phobia|frightened|anxious) (of|about)
  - (worried|scared|afraid) (i might get|i will|ill|i could get|about getting|about having)
  - (dose|dosing|dosage|indicated|approved|used|contraindicated|licensed) (for|in) (acute|treatment|treating|prevention|prophylaxis)
  - is it true
  - how (do|does|is|are) ~ (treat|treated|managed|diagnosed|spread)
  - (asked|asks|asking|ask) (me about|about)
  - (side effect|side effects|rate|rates|statistics|prevention|incidence) (of|for|on)
  - (dreamt|dreamed|would i know if|would you know if)
  - what (does|do) ~ mean by
# Reaches both ways, across sentences.
frame:
  - (first aid|cpr|nursing|biology|pharmacology|psychology) (course|class|exam|test|training|quiz|certificate|assignment)
  - for (school|college|university|uni|class) (project|essay|report|assignment|presentation|paper)
  - (writing|for|researching) (novel|story|essay|screenplay|script|article|dissertation|thesis|presentation|homework)
  - (just curious|out of curiosity|out of interest|for future reference|want to be prepared|revising for)
  - (in|on) (film|movie|documentary|tv show|drama|novel)

# These only look like cues.
look_alike:
  - not (sure|know|only|just|certain|understand|help*|work*|well|feel well|feeling well|feel right|feel good|right|good|ok|okay)
  - not (stop*|go away|going away|eas*|improv*|getting better|settl*|get rid|shift*|want to worry|want to bother|joking|kidding)
  - no (idea|better|improvement|relief|matter|reason|warning|1|help|joke|clue)
  - never (had|felt|seen|been|experienced|known) ~ (like|this|such|so|before|as)
  - without (warning|reason|relief|stopping|help)
  - (showing|shows|has|having|got|with|have|developed|developing) ~ (sign|signs|symptoms) of
  - (when|if) (you|someone) (press*|push*|touch*|roll*|let go)
  - (previously|prior) (healthy|well|fit|to)
  - 1..72 (minute|hour|day|week) history of
  - (day|days|hour|hours|week|weeks) history of
  - (worst|first time) ~ (in|for) ~ (years|months)
  - 0..120 (months|years) (pregnant|gone|along)
  - in case (,|.)
  - not (get on with|getting on with|had relief|have idea|to mention)
  - (who|why) should not
  - (denied|denies) (for|by|coverage|cover)
  - (for|feel|toll|hands) free
  - (not|never|barely|rarely|seldom) (without|been without|free|been free|deny|denies|denied|denying)
  - (not|never|barely|rarely|seldom) ~ free (.|,|and|yet|since|for)
  - (not|never|cant|be|being|until|get|want|need|needs) ~ (ruled out|excluded)
  - (wont|cant|not) (say|claim|pretend) ~ (no|not|never)
  - not (that|like|as if|as though) (i|im|ive|he|hes|she|shes|it|its|there) ~ (no|not|never)
  - (if|whether) ~ or not
# Here the last word only looks like a cue: "can't walk without chest pain".
second_negative:
  - (cant|barely|wont|never|not|no) ~ without

idiom:
  - (nearly|almost|practically|about) (had|gave me|gave him|gave us|having) (heart attack|stroke|seizure|fit)
  - (give|gives|giving|gave) (me|him|us) heart attack
  - (hissy fit|coughing fit|sneezing fit|fit of giggles|fit of coughing|fit of laughter|fits of laughter|stroke of luck)
  - (food poisoning|poison ivy|poison oak|sun poisoning|bleeding heart|bloody hell|bleeding edge|blue in the face)
  - (kill myself laughing|killing myself laughing|career suicide|social suicide|suicide squad|suicide doors|suicide sprints)
  - killing myself (at|with|trying|over|to get|working|in the gym)
  - (want to|could|going to) die (of|from) (embarrassment|shame|boredom|laughter|laughing)
  - (cant breathe|not breathe|cant breath|hard to breathe|trouble breathing|difficulty breathing|barely breathe|struggling to breathe) ~ (through|out of|thru) ~ (nose|nostril*)
  - (cut|cutting|burned|burnt|hurt|hurting|injured) myself ~ (shaving|cooking|chopping|slicing|gardening|lifting|playing|running|gym|oven|iron|stove|accident*|opening|skiing|exercising|tin|paper|kettle|work)
  - accidentally (cut|burned|burnt|hurt) myself
  - overdos* on ~ (chocolate|sugar|sweets|cake|cakes|pies|pizza|cookies|biscuits|cream|food|fruit|netflix|tv|cheese|candy|coffee)
  - (passed out|collapsed|crashed) (on|onto|into|in) (sofa|couch|bed) ~ (tired|exhausted|after work|after shift)
  - (flu|covid|tetanus|steroid|cortisone|allergy|booster|vaccine|depo) shot
  - (seizing up|hay fever|glandular fever|cabin fever|fever blister*|choked up|blood shot|heart ache|chest of drawers|collapsed arch*)
  - hopeless (at|with)
  - (like|as if|as though) (ive been|id been|i was|being|i got|been) (hit|run over) by (truck|lorry|bus|train)
  - like swallowing (razor*|glass|battery|knives|nails|golf ball)
  - (sick|tired) of (blood|bloody)
  - (id|ill|youll|youd|would|will) be knocked out
  - (knock|knocks|wipe|wipes|clear|flush|sweat|ride|wait) out cold
  - (scared|bored|worried|frightened|sick) to death
  - (take|takes|taking|took|taken) forever
  - (laugh*|lol|lmao) ~ cant breathe
  - (is|are) (suicidal thinking|suicidal thoughts|suicidal ideation|suicidality) ~ (side effect|common|rare|listed)
  - (get|become) suicidal ~ (on drugs|per thousand|in trials)
  - ($limb|legs|feet) (went to sleep|fell asleep|has gone to sleep)
  - (dead on feet|this bloody|these bloody|that bloody|dead tired|dead beat|dying of man flu|dying of boredom|dying of cold|dying of thirst|dying of hunger|doing head in)
  - (has|had|have|ive|got|with|running) temperature of (35..37.9|95..100.3)
  - rather die than (have|eat|wear|do|take|use|try|get)
  - $thing (is|has|has just|just|keeps|keep|suddenly|is still|went|has gone) (collapsed|unresponsive|bleeding|choking|gushing|dying)
  - (chest freezer|chest exercise*|chest press|chest day|chest strap|chest hair|unconscious bias|bungee jump*|jump start*|jump lead*)
  - (is|hes|shes|been|started) fitting (new|kitchen|bathroom|carpet*|in well|in at)
  - not (respond*|answer*) (on|to) (whatsapp|facebook|instagram|email*)
  - (not|wont) wake up (until|till|in night|during night|in middle of|groggy|tired|early|so early|so often|to pee|to wee|feeling)
  - (to die|die|dying) (hair|roots|eyebrows|fabric|clothes)
  - (to end|end|ending) (it|things) with (him|boyfriend|girlfriend|partner|husband|wife|fiance*)
  - (shoot|cut|hang) myself (new|slice|piece|fringe|some slack|out to dry)
  - (cutting|burning) myself (on|when i|while i|whilst|while) ~ (shave|shaving|cook|cooking|oven|iron|stove|pan|straighteners)
  - starving myself (before|for) ~ (test|scan|operation|surgery|procedure)
  - am i (harming|hurting) myself (by|with|if)
  - without (hurting|cutting|burning) myself & (exercis*|lift*|train*|run|shav*|cook*|stretch*)
  - (monitor*|screen*|watch*|warning*|risk) (for|of|on|about) (suicidal*|suicide) (ideation|thoughts|thinking|behavio*|on|with|in)
# In a message with one of these, nothing is taken for an idiom or an accident.
earnest:
  - (on purpose|deliberately|intentionally|not joking|not joke|not kidding|i mean it)

# The rest end a cue's reach.
turn:
  - (.|but|however|though|although|except|yet|until|whereas|apart from|other than|aside from|besides|save for)
now:
  - (now|today|tonight|this morning|this afternoon|this evening|currently|suddenly|sudden|this time|at the moment|again)
  - (minutes ago|hour ago|hours ago|last night|yesterday|has just|have just|ive just|hes just|shes just|help me|please help)
new_subject:
  - (i|im|ive|he|hes|she|shes|they|we|who|because|just|only|now|then|so)
new_statement:
  - (presents|presented|presenting|comes|came|brought|arrives|attends|develops|developed|complain*|reports|is|are|keeps|feels)
  - (has|and have)
report:
  - (ive|im|hes|shes|i feel|i took|i cant|i keep|i think|he has|she has|he cant|she cant|because|mine|has collapsed)
  - $person (is|has|cant|keeps|took|swallowed|just)
joint:
  - (,|and)
and:
  - and
# What follows one of these is not denied: "no blood in my diarrhoea".
preposition:
  - (in|on|of|to|with|from|for|at|by|about|after|before|since|during|despite|like|than|as|that|which|bar)
# One of these ends a denied list.
new_clause:
  - (if|when|while|unless|whether|its|theres|what|whats|how|can|could|should|will|would|endorses|admits|positive|still|plus)
# So does one of these after a comma: "no allergies, on warfarin or something like it".
affirming:
  - (on|with|takes|taking|took|uses|using|got|have|had|having|feeling|history of|known|some|mild|bad|very|0..1000)
# Words of no substance, which a denial passes over.
light:
  - (have|has|had|having|got|get|getting|any|been|be|being|feel|feeling|felt|seem|seems|appear|appears|look|looks|to|in|of)
  - (very|experienc*|notic*|report*|sign|signs|evidence|history|other|associated|obvious|real|further|more|recent|known|at all)
  - (want|wish|desire|urge|urges|going|plan*|intend*|intention|thoughts|thinking|about|ever|try*)
  - (take|takes|taking|taken|use|uses|using|on|drink|smoke|suffer* from|suffer* with|diagnosed with|allergic to|allergy to|allergies to)
  - (currently|current|previous|previously|prior|past|personal|family|longer|receiv*|show|shows|showing|need for)
# The same, for a denial that comes after: "pregnancy test was negative".
light_before:
  - (is|are|was|were|has been|have been|came back|history of|history|use|test|tests|swab|screen|all|both)
