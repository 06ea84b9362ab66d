# Injuries, bites, poisonings and harm from heat or cold.
injury: {also: [trauma, injured]}
serious injury: {is: [injury], also: [major trauma, severe injury, serious trauma, severe trauma, badly hurt, badly injured]}
head injury: {is: [injury], also: [head trauma, hit head, banged head, bumped head, blow to head, knock to head, knocked head, bang on head, bump on head, smacked head, whacked head, cracked head, hit on head, bashed head]}
concussion: {is: [head injury], also: [concussed]}
brain injury: {is: [injury], also: [traumatic brain injury, tbi, brain damage], lasting: yes}
neck injury: {is: [injury], also: [injured neck]}
whiplash: {is: [neck injury]}
spinal injury: {is: [injury], also: [spinal cord injury, spinal trauma]}
back injury: {is: [injury], also: [injured back]}
chest injury: {is: [injury], also: [chest trauma]}
eye injury: {is: [injury, eye problem], also: [scratched eye, corneal abrasion, poked in eye, eye trauma, injured eye]}
chemical in the eye: {is: [eye injury], also: [bleach in eye, chemical splash in eye]}
something in the eye: {is: [eye problem], also: [foreign body in eye, something stuck in eye]}
falling over: {also: [had fall, fell over, fell down, fallen over, fell off, took tumble, tripped over, fallen down], maybe: [fell, fall]}
road accident: {also: [car accident, car crash, road traffic accident, mva, RTA, rtc, hit by car]}
broken bone: {is: [injury], also: [fracture, bone fracture, broke bone, broken arm, broken leg, broken wrist, broken ankle, broken rib, broke arm, broke leg, broke wrist, broke ankle, broken toe, broken finger]}
hip fracture: {is: [broken bone], also: [broken hip, fractured hip, broke hip, fractured neck of femur]}
spinal fracture: {is: [broken bone], also: [vertebral fracture, compression fracture]}
skull fracture: {is: [broken bone, head injury], also: [fractured skull]}
dislocation: {is: [injury], also: [dislocated]}
sprain: {is: [injury], also: [twisted ankle, sprained ankle, rolled ankle, torn ligament]}
muscle strain: {is: [injury], also: [pulled muscle, torn muscle, strained muscle], maybe: [strain]}
wound: {is: [injury], also: [laceration, gash], maybe: [cut]}
open wound: {is: [wound, broken skin]}
deep wound: {is: [open wound], also: [deep cut, deep gash]}
puncture wound: {is: [open wound], also: [stab wound, stepped on nail, stabbed with knife]}
graze: {is: [wound], also: [abrasion, scrape, minor cut], maybe: [scratch]}
needlestick injury: {is: [injury], also: [needle stick, needlestick]}
burn injury: {is: [injury], also: [scald, burnt, skin burn, burned hand, burned myself, minor burn, thermal burn], maybe: [burn]}
serious burn: {is: [burn injury], also: [severe burn, third degree burn, major burn, deep burn, bad burn, large burn]}
chemical burn: {is: [burn injury], also: [acid burn]}
sunburn: {also: [sunburnt, sun burn]}
electric shock: {is: [injury], also: [electrocuted, electrical burn, electrocution]}
animal bite: {is: [injury], also: [dog bite, cat bite, bitten by dog, bitten by cat, dog bit, cat bit, bitten by animal]}
human bite: {is: [injury]}
snake bite: {is: [injury], also: [snakebite, bitten by snake, adder bite]}
insect bite or sting: {also: [bug bite, insect bite, mosquito bite, spider bite, flea bite]}
insect sting: {is: [insect bite or sting], also: [bee sting, wasp sting, stung by bee, stung by wasp, hornet sting]}
tick bite: {is: [insect bite or sting], also: [bitten by tick]}
jellyfish sting: {}
heat exhaustion: {also: [heat prostration]}
heatstroke: {also: [heat stroke, sunstroke, sun stroke]}
frostbite: {is: [injury], also: [frostbitten]}
altitude sickness: {also: [mountain sickness]}
drowning: {also: [nearly drowned]}
smoke inhalation: {also: [inhaled smoke, breathed in smoke]}
poisoning: {also: [swallowed something poisonous, swallowed poison]}
overdose: {is: [poisoning], also: [overdosage, over dose, took too many, taken too many, took too much, taken too much], maybe: [OD]}
alcohol poisoning: {is: [poisoning, alcohol intoxication]}
carbon monoxide poisoning: {is: [poisoning], also: [carbon monoxide, co poisoning]}
lead poisoning: {is: [poisoning]}
swallowed object: {also: [swallowed coin, swallowed foreign body, swallowed magnet]}
swallowed battery: {is: [swallowed object], also: [button battery]}
sexual assault: {also: [rape, sexually assaulted]}
deformed limb: {also: [at odd angle, bone sticking out, bent out of shape]}
something in the ear: {also: [something stuck in ear, foreign body in ear]}
something in the nose: {also: [something stuck in nose, something stuck up nose, foreign body in nose]}
