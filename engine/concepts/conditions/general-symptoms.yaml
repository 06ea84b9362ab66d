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
fever: {also: [high temperature, pyrexia, febrile, feverish, running temperature, raised temperature, high temp, burning up, elevated temperature, pyrexial, got temperature], maybe: [temperature, temp], symptom: yes}
high fever: {is: [fever], also: [very high temperature, hyperpyrexia, very high fever, raging fever]}
persistent fever: {is: [fever], also: [fever that wont go away, fever wont come down, prolonged fever, fever that does not go away]}
overheating: {also: [hyperthermia, overheated], symptom: yes}
low body temperature: {also: [hypothermia, low temperature, hypothermic, cold to touch], symptom: yes}
chills: {also: [shivering, rigors, shivery, hot and cold, shaking chills], symptom: yes}
feeling cold: {also: [cold intolerance, always cold, sensitive to cold], symptom: yes}
heat intolerance: {also: [sensitive to heat, always hot], symptom: yes}
sweating: {also: [sweaty, diaphoresis, perspiration, diaphoretic], symptom: yes}
heavy sweating: {is: [sweating], also: [excessive sweating, hyperhidrosis, sweating lot, drenched in sweat, profuse sweating, sweating buckets]}
night sweats: {is: [sweating], also: [sweating at night]}
cold sweat: {is: [sweating], also: [clammy, clammy skin, cold and clammy]}
reduced sweating: {also: [not sweating, oligohidrosis, decreased sweating, anhidrosis], symptom: yes}
tiredness: {also: [tired, fatigue, exhausted, exhaustion, no energy, lack of energy, worn out, knackered, low energy, wiped out, tatt], maybe: [run down, shattered], symptom: yes}
extreme tiredness: {is: [tiredness], also: [very tired, unusual tiredness, severe fatigue, extremely tired, unusually tired, extreme fatigue]}
lethargy: {also: [lethargic, listless, sluggish, listlessness], symptom: yes}
weakness: {also: [feeling weak, asthenia, felt weak, very weak], maybe: [weak], symptom: yes}
feeling unwell: {also: [malaise, unwell, feel ill, under weather, feel rough, feel awful, feel terrible, off colour], maybe: [poorly], symptom: yes}
very unwell: {is: [feeling unwell], also: [seriously ill, very ill, seriously unwell, severely ill, really unwell, really ill]}
flu-like symptoms: {also: [flu like illness, flu symptoms, influenza like illness, fluey, feels like flu], symptom: yes}
loss of appetite: {also: [poor appetite, no appetite, not eating, off food, decreased appetite, not hungry, reduced appetite, lost appetite, appetite loss, dont feel like eating, wont eat], symptom: yes}
increased appetite: {also: [always hungry, excessive hunger, polyphagia], maybe: [hunger, hungry], symptom: yes}
not drinking fluids: {also: [wont drink, refusing to drink, refusing fluids, unable to drink, poor fluid intake, not drinking enough, poor oral intake], symptom: yes}
thirst: {also: [thirsty, excessive thirst, polydipsia, increased thirst], symptom: yes}
weight loss: {also: [losing weight, lost weight, weight dropped], symptom: yes}
unexplained weight loss: {is: [weight loss], also: [unintentional weight loss, losing weight without trying, unintended weight loss, lost weight without trying, lost weight without meaning to, losing weight without meaning to]}
weight gain: {also: [gaining weight, put on weight, putting on weight, gained weight, weight increase], symptom: yes}
rapid weight gain: {is: [weight gain], also: [sudden weight gain]}
swelling: {also: [swollen, puffy, puffed up, puffiness], symptom: yes}
fluid retention: {is: [swelling], also: [edema, oedema, water retention, retaining water, retaining fluid]}
fluid overload: {is: [fluid retention], also: [volume overload, hypervolemia]}
swollen legs or ankles: {is: [swelling], also: [peripheral edema, lower limb edema, lower extremity edema]}
swollen ankles: {is: [swollen legs or ankles], also: [ankle swelling, ankles swollen, puffy ankles, ankles puffed up, ankle edema, swelling of ankles, ankles puffy, cankles]}
swollen feet: {is: [swollen legs or ankles], also: [feet swollen, foot swelling, swelling of feet, pedal edema, swollen foot, feet swelling, foot swollen, puffy feet]}
swollen leg: {is: [swollen legs or ankles], also: [leg swelling, leg swollen, swelling of leg, leg edema]}
swollen calf: {is: [swollen leg], also: [calf swelling, calf swollen, swelling in calf]}
one swollen leg: {is: [swollen leg], also: [swelling in one leg, one leg swollen, unilateral leg swelling, swelling in 1 leg]}
swollen hands: {is: [swelling], also: [hand swelling, hands swollen, swollen fingers, swelling of hands, puffy hands]}
swollen arm: {is: [swelling], also: [arm swelling, arm swollen, swelling of arm]}
lump: {also: [swelling or lump], maybe: [bump, mass], symptom: yes}
inflammation: {also: [inflamed], symptom: yes}
hot to the touch: {also: [warm to touch], symptom: yes}
sense of doom: {also: [feeling of impending doom, impending doom], symptom: yes}
hangover: {also: [hungover, hung over]}
