# What the entries' patterns are made of. docs/concepts.md gives the notation.

# $name stands for any of its words.
words:
  someone: [ive, im, hes, shes, baby, face]  # "Gone" is not compared, so "gone yellow" alone would be any yellow.
  very: [really, very, so, bit, quite, all, still, feels, feels really, getting]
  side: [left, right, both]
  when: [when, when i, when he, when she, when you, every time i, while, after, after i]
  cant: [cant, cannot, couldnt, unable to]
  wont: [wont, will not, doesnt, does not]
  belly: [stomach, tummy, belly, tum, gut, abdomen]
  bottom: [bum, bottom, anus, arse, backside, back passage, bumhole, butthole, rectum]
  breast: [breast, boob]
  foot: [foot, feet]
  tooth: [tooth, teeth, molar, wisdom tooth]
  penis: [penis, willy, foreskin, todger, dick]
  testicle: [testicle, testis, scrotum, bollock, ballsack, goolies]
  vulva: [vagina, vulva, labia, fanny, vag, lady bits, lady parts, front bottom]
  privates: [genitals, privates, private parts, down there, down below, nether regions]
  pee: [pee, peeing, wee, weeing, piss, urinate, pass urine, pass water, spend penny, go for wee, go for pee]
  urine: [urine, pee, wee, piss]
  poo: [poo, pooing, poop, crap, do poo, go for poo, open bowels, move bowels, do number two, pass stool]
  stool: [stool, poo, poop, feces, bowel movement, number twos]
  bloodied: [with blood, streaked with blood, with streaks blood, with red streaks, with red bits]
  colored: [looks, turned, going, really, very, bit, quite, come out, coming out]
  unaware: [asleep, while asleep, whilst asleep, when asleep, sleep, half asleep, without waking]
  period: [period, monthlies, menstrual cycle]
  joint: [ankle, wrist, knee, thumb, foot]
  limb: [arm, hand, finger, thumb, wrist, leg, knee, shin, foot, toe]
  animal: [dog, cat, puppy, kitten, rat, hamster, rabbit, squirrel, horse, bat, monkey, ferret]
  biter: [insect, bug, mosquito, mozzie, mossie, midge, midgie, gnat, horsefly, cleg, sandfly, flea, ant, spider, chigger]
  months: [four, five, six, seven, eight, nine, 4, 5, 6, 7, 8, 9]

# How a sign is said of a part of the body, which is the _.
signs:
  pain:
    - _ pain|ache|aching|achy|hurts|sore|painful|tender|throbbing|agony
    - _ $very sore|painful
    - _ really|still|keeps hurts|aching|aches
    - _ killing me|him|her
    - _ playing|acting up
    - _ giving me gyp|grief|trouble
    - sore|painful|aching|achy|throbbing|tender $side| _
    - pain|ache|twinge $side|around| _
  swelling:
    - _ swollen|swelling|puffy|ballooned
    - _ $very swollen|puffy
    - _ puffed|blown|swelled|swole up
    - _ keeps|looks swelling|swollen
    - swollen|puffy|swelling $side| _
  itch:
    - _ itchy|itches
    - _ $very itchy
    - _ keeps|really itching
    - itchy|itching around| _
  lump:
    - _ lump
    - lump|bump on|under|near|inside| _
    - lump on| left|right|side _
  bleeding:
    - _ bleeding
    - _ keeps|started bleeding
    - bleeding|blood from|out _
    - blood coming|pouring from|out _

# Figures of speech. They name nothing, and hide the concepts inside them. Little words and endings are not compared, so
# "baby fever" would hide "my baby has a fever", and "keep fit" would hide "keeps fitting".
figures:
  - driving|drove me|him|us|them mad|crazy|nuts|insane|spare|potty|mental|bonkers|barmy|batty
  - driving her mad|crazy|nuts|insane
  - driving|drove me|him|us|them up wall
  - driving|drove me|him|us|them round|around bend
  - driving|drove me|him|us|them to distraction|despair
  - worried sick
  - sick to death
  - sick to back teeth
  - sick note|pay|leave|line
  - off sick
  - call|phone|rang in sick
  - fit and well|healthy
  - fit as fiddle
  - fit note
  - physically|fairly|pretty|otherwise fit
  - fit to fly|work|travel
  - hissy fit
  - stroke luck|genius
  - rash decision|promise
  - sorry to be pain
  - sore point|loser
  - cold shoulder|comfort
  - cold water|drink|compress|pack|flannel|shower
  - room temperature
  - cabin fever
  - food coma
  - verbal diarrhea
  - shock to system
  - flying visit|colors
  - fall|fell asleep
  - cut down
  - cut back on
  - wind down
  - piles work|washing|laundry|paperwork
  - itching to know|go|get|try
  - agony aunt
  - cough up money|cash
  - swollen with pride
  - burning question
