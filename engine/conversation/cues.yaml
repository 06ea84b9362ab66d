# In the notation of docs/screen.md.

# A message that only steers the conversation is made of these and of `padding`, and of nothing else.
moves:
  why:
    - (why|how come|why is that|why so|why not|whats reason|what was reason|explain|explain that|explain why|says who)
    - why (do you|are you|would you|did you) (say|saying|think|ask|asking|need|need to know|want to know) (that|so|this|it)
    - why (do you|are you) (ask|asking|need to know|want to know)
    - (how do you know|how did you get|where is|where does|where did you get|whats source for|whats your source for) (that|this|it)
    - (how do you know|are you sure|you sure|whats source|whats your source|why does that matter|why does it matter)
  more:
    - (more|tell me more|say more|show more|show me more|go on|carry on|continue|keep going|read more|anymore|is there more|is that all|is that it|rest|show rest|show me rest|next)
    - (more|tell me more|any more|anymore) (detail|details|info|information|about it|about that|on that)
  what_else:
    - (what else|anything else|is there anything else|what more)
    - (what else|anything else|is there anything else|what more|what other things) (can i|could i|should i|i can|i could|i should|can we|we can|can he|can she|to) (do|try|do for it|do about it|do to help)
    - (what else|anything else|is there anything else) (helps|might help|would help|can help|that helps|that might help|works)
    - (any other|other|anymore|more) (tips|ideas|advice|suggestions|options|remedies)
  misread:
    - (thats|that|this|its|it) not (what i asked|what i asked for|what i meant|what im asking|what i was asking|what i wanted|what i said|question|it|right|helpful|relevant|answer question|help)
    - not (what i asked|what i asked for|what i meant|what im asking|what i wanted|helpful|relevant|useful|that)
    - (you|youre|you are) (not answer|not answer question|not answering|not answering question|not answered|not answered question|not understand|not listening|misunderstood|misunderstood me|misread me|got it wrong|wrong)
    - (thats wrong|that is wrong|wrong|wrong answer|wrong topic|wrong thing|unhelpful|useless|irrelevant|i not ask that|i not ask about that|try again|something else)
  known:
    - (/ me|what do you know about me|what do you know|what do you remember|what do you remember about me|what have i told you|what did i tell you|what have you got on me|what do you know so far)
  no_sign:
    - (no|nope|nah|n|none|neither|nothing|not really|nothing like that|all fine|i not think so|not think so)
    - (none|neither|not any|i not have any|ive none|i not|he not have any|she not have any) (of these|of those|of them|of that|of above|apply|of these apply|of those apply)
  sign:
    - (yes|yeah|yep|yup|y|i do|he does|she does|it does|i think so)
  unsure:
    - (not sure|im not sure|i not know|not know|no idea|unsure|dunno|maybe|cant tell|i cant tell|hard to say)
  ok:
    - (ok|okay|k|right|alright|all right|fine|i see|got it|understood|cool|great|good|makes sense|will do|hmm|oh)
  padding:
    - (.|,|:|please|pls|but|and|so|well|um|sorry|thanks|thank you|then|at all|though|can you|could you)

# These may stand in a longer message.
person:
  - (.|,|and|but|so|just|please|ok|no) (can i|could i|may i|can we|i want to|id like to|i would like to|id rather|i need to|need to|want to|let me|how do i|how can i|who can i|who do i|i just want to|i just need to|can i just|can i please) (speak|talk|chat) (to|with) (someone|anyone|person|human|real|actual|live|doctor|dr|gp|nurse|pharmacist|receptionist|reception|clinician|staff|member of staff)
  - (.|,|please) (speak|talk) (to|with) (someone|person|human|real|doctor|gp|nurse|receptionist|reception) (.|please|person|human|doctor)
  - (can|could|will|would|please) (someone|anyone|somebody|you|doctor|gp|nurse) ~ (ring|call|phone|contact) (me|us)
  - (rather|prefer to|sooner) (speak|talk|chat) (to|with)
  - (can i|could i|can we|i want to|id like to) (see|have|get|speak to) (female|male|woman|lady|different|another|my own|my usual|same) (doctor|gp|nurse)
  - (real person|real human|actual person|actual human|human being|live agent|put me through|call me back|callback)
  - . (help|human|operator|receptionist|reception|agent|appointment|appointments|opening hours|out of hours) (.|please)
  - (.|,|and|but|so|just|please|ok|no) (can i|could i|can we|can you|could you|i want to|id like to|i would like to|i need to|need to|want to|how do i|how can i|where do i) (book|make|get|arrange|cancel|change|rebook|have|book me|get me) ~ (appointment|appt)
  - (.|,|and|but|so|please) (i want|i need|id like|i would like|book|book me|need) (appointment|appt|gp appointment|doctors appointment|urgent appointment)
  - (.|,|and|but|so|please|ok) (can i|could i|i want to|id like to|how do i|how can i) (see|contact|call|phone|ring|reach) (doctor|gp|nurse|someone|surgery|practice|clinic|you|reception)
  - (your|surgery|practice|clinic) (opening hours|opening times|phone number|number|hours)
  - (when|what time) (are you|is surgery|is practice|is clinic|do you|does surgery|does practice) (open|close|closed|shut)
  - (out of hours|non emergency|poisons|poison control) (number|line)
  - who (can|do) i (call|ring|phone|contact) .
# An ask that says no more than the complaint does.
what_to_do:
  - . (what should i do|what do i do|what shall i do|what should we do|what do we do|what now|what to do|any advice|advice|help|help me|please help|can you help|should i be worried|should i worry|is it serious|is that serious|is that bad|is this serious) (.|please|about it)
# How a symptom is told.
bodily:
  - (feel|feels|feeling|felt|i keep|ive come out|ive gone|sting*|ache*|itch*|tingl*)
  - (head|hair|scalp|face|eye*|ear|ears|nose|mouth|lip|lips|tongue|gums|teeth|jaw|throat|neck|shoulder*|chest|breast*|heart|stomach|tummy|belly|hip|hips|bottom|bum|arm|arms|hand|hands|finger*|nail*|leg|legs|thigh*|knee*|ankle*|foot|feet|toe|toes|skin|muscle*|joints|wee|pee|poo|urine|stool*|period|periods|memory|mood|appetite)
mild: [(bit|little|slight*|mild*|minor|tad|touch of|small|better|easing|improving)]
grave: [(blood*|bleed*|sudden*|severe*|worse|cant|cannot|but)]
forget:
  - . (forget|drop|remove|delete|erase|please forget)

# Of the words that send someone for help, in a document.
ambulance: ["(call|dial|phone|ring) ~ (999|911|112|000|ambulance|emergency services|emergency number|triple 0|triple zero)"]
conditional: [. (if|when|whenever|unless|should)]
reporting:
  - (contact|notify|inform|tell|call|consult) ~ (physician*|doctor*|prescriber*|healthcare|health care)
  - (patient*|them|caregiver*) ~ (to report|should report|to seek|should seek)
  - to (promptly|immediately) (report|seek)
stopping:
  - (discontinue|withhold|stop taking|stop using|stop use|stop therapy)
  - (should|must) ~ (discontinued|stopped|withheld)
at_once: [(immediate*|promptly|right away|straight away|as soon as|at once|without delay|first sign*)]
# It asks for a history, and is no reason to get help.
beforehand:
  - (before|prior to) (you take|you use|you start|you receive|taking|using|starting|use)
  - (make sure its safe|all medicines you take|all of medical conditions|all of medicines|if you take medicines|may not be suitable|not suitable for)
