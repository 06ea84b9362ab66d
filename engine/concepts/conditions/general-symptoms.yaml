# Symptoms of the whole body, or of no one system.
pain: {also: [painful, ache, hurts, soreness, achy], maybe: [sore, discomfort], symptom: yes}
mild pain: {is: [pain], also: [minor pain, minor aches, slight pain]}
moderate pain: {is: [pain]}
severe pain: {is: [pain], also: [agony, excruciating pain, unbearable pain, terrible pain, intense pain, extreme pain, bad pain, agonising pain, worst pain]}
acute pain: {is: [pain], also: [short term pain]}
chronic pain: {is: [pain], also: [long term pain, persistent pain], lasting: yes}
cancer pain: {is: [pain, cancer]}
pain after surgery: {is: [pain], also: [postoperative pain, post op pain, post surgical pain]}
breakthrough pain: {is: [pain]}
tenderness: {also: [tender to touch], symptom: yes}
burning sensation: {also: [burning feeling, burning pain], maybe: [stinging], symptom: yes}
fever: {also: [high temperature, pyrexia, febrile, feverish, running temperature, raised temperature, high temp, burning up, elevated temperature, pyrexial, got temperature, running temp, boiling hot to touch], maybe: [temperature, temp], said: [temperature|temp spiked|spiking|soaring, temperature|temp through roof, spiked|spiking temperature|temp, forehead $very| hot], symptom: yes}
high fever: {is: [fever], also: [very high temperature, hyperpyrexia, very high fever, raging fever]}
persistent fever: {is: [fever], also: [fever that wont go away, fever wont come down, prolonged fever, fever that does not go away]}
overheating: {also: [hyperthermia, overheated], symptom: yes}
low body temperature: {also: [hypothermia, low temperature, hypothermic, cold to touch], symptom: yes}
chills: {also: [shivering, rigors, shivery, hot and cold, shaking chills, teeth chattering], said: [$cant get warm, $cant stop shivering], symptom: yes}
feeling cold: {also: [cold intolerance, always cold, sensitive to cold], symptom: yes}
heat intolerance: {also: [sensitive to heat, always hot], symptom: yes}
sweating: {also: [sweaty, diaphoresis, perspiration, diaphoretic], symptom: yes}
heavy sweating: {is: [sweating], also: [excessive sweating, hyperhidrosis, sweating lot, drenched in sweat, profuse sweating, sweating buckets, sweating like pig, sweat pouring], said: [dripping|pouring with sweat]}
night sweats: {is: [sweating], also: [sweating at night, sweat through sheets, sweaty at night], said: [wake|waking|woke up drenched|soaked|sweating|sweaty]}
cold sweat: {is: [sweating], also: [clammy, clammy skin, cold and clammy]}
reduced sweating: {also: [not sweating, oligohidrosis, decreased sweating, anhidrosis], symptom: yes}
tiredness: {also: [tired, fatigue, exhausted, exhaustion, no energy, lack of energy, worn out, knackered, low energy, wiped out, tatt, zonked, cream crackered, dog tired, no get up and go, running on empty, tuckered out, bone tired, weary], maybe: [run down, shattered], said: [feel $very| drained], symptom: yes}
extreme tiredness: {is: [tiredness], also: [very tired, unusual tiredness, severe fatigue, extremely tired, unusually tired, extreme fatigue]}
lethargy: {also: [lethargic, listless, sluggish, listlessness], symptom: yes}
weakness: {also: [feeling weak, asthenia, felt weak, very weak], maybe: [weak], symptom: yes}
feeling unwell: {also: [malaise, unwell, feel ill, under weather, feel rough, feel awful, feel terrible, off colour, out of sorts], maybe: [poorly], said: [feel $very| rotten|lousy|crook|grotty|rubbish|crummy|poorly|peaky|crap|dreadful, like death warmed up|over], symptom: yes}
very unwell: {is: [feeling unwell], also: [seriously ill, very ill, seriously unwell, severely ill, really unwell, really ill]}
flu-like symptoms: {also: [flu like illness, flu symptoms, influenza like illness, fluey, feels like flu], symptom: yes}
loss of appetite: {also: [poor appetite, no appetite, not eating, off food, decreased appetite, not hungry, reduced appetite, lost appetite, appetite loss, dont feel like eating, wont eat, picking at food], said: [off tucker|grub|dinner, appetite disappeared|poor|vanished, $cant face food|eating], symptom: yes}
increased appetite: {also: [always hungry, excessive hunger, polyphagia], maybe: [hunger, hungry], symptom: yes}
not drinking fluids: {also: [wont drink, refusing to drink, refusing fluids, unable to drink, poor fluid intake, not drinking enough, poor oral intake], symptom: yes}
thirst: {also: [thirsty, excessive thirst, polydipsia, increased thirst, parched], said: [$cant quench thirst], symptom: yes}
weight loss: {also: [losing weight, lost weight, weight dropped, clothes hanging off], said: [weight falling|dropping off], symptom: yes}
unexplained weight loss: {is: [weight loss], also: [unintentional weight loss, losing weight without trying, unintended weight loss, lost weight without trying, lost weight without meaning to, losing weight without meaning to]}
weight gain: {also: [gaining weight, put on weight, putting on weight, gained weight, weight increase], said: [piling|piled on weight|pounds, pounds|weight piling|creeping on], symptom: yes}
rapid weight gain: {is: [weight gain], also: [sudden weight gain]}
swelling: {also: [swollen, puffy, puffed up, puffiness], symptom: yes}
fluid retention: {is: [swelling], also: [edema, oedema, water retention, retaining water, retaining fluid]}
fluid overload: {is: [fluid retention], also: [volume overload, hypervolemia]}
swollen legs or ankles: {is: [swelling], also: [peripheral edema, lower limb edema, lower extremity edema]}
swollen ankles: {is: [swollen legs or ankles], also: [ankle swelling, ankles swollen, puffy ankles, ankles puffed up, ankle edema, swelling of ankles, ankles puffy, cankles, ankles like balloons], sign: {swelling: [ankle]}}
swollen feet: {is: [swollen legs or ankles], also: [feet swollen, foot swelling, swelling of feet, pedal edema, swollen foot, feet swelling, foot swollen, puffy feet], sign: {swelling: [$foot, toe]}}
swollen leg: {is: [swollen legs or ankles], also: [leg swelling, leg swollen, swelling of leg, leg edema], sign: {swelling: [leg]}}
swollen calf: {is: [swollen leg], also: [calf swelling, calf swollen, swelling in calf], sign: {swelling: [calf, calves]}}
one swollen leg: {is: [swollen leg], also: [swelling in one leg, one leg swollen, unilateral leg swelling, swelling in 1 leg]}
swollen hands: {is: [swelling], also: [hand swelling, hands swollen, swollen fingers, swelling of hands, puffy hands], sign: {swelling: [hand, finger, thumb]}}
swollen arm: {is: [swelling], also: [arm swelling, arm swollen, swelling of arm], sign: {swelling: [arm]}}
lump: {also: [swelling or lump], maybe: [bump, mass], symptom: yes}
inflammation: {also: [inflamed], symptom: yes}
hot to the touch: {also: [warm to touch], symptom: yes}
sense of doom: {also: [feeling of impending doom, impending doom], symptom: yes}
hangover: {also: [hungover, hung over, sore head from drinking]}
armpit lump: {is: [lump], sign: {lump: [armpit, underarm, oxter]}}
groin lump: {is: [lump], also: [bulge groin], sign: {lump: [groin]}}
body odor: {also: [smelly armpits, bromhidrosis], said: [armpits smell|stink], symptom: yes}
smelly feet: {also: [foot odor], said: [feet really| smell|stink, stinky|cheesy feet], symptom: yes}
