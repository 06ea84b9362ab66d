# Injuries, bites, poisonings and harm from heat or cold.
injury: {also: [trauma, injured]}
serious injury: {is: [injury], also: [major trauma, severe injury, serious trauma, severe trauma, badly hurt, badly injured]}
head injury: {is: [injury], also: [head trauma, hit head, banged head, bumped head, blow to head, knock to head, knocked head, bang on head, bump on head, smacked head, whacked head, cracked head, hit on head, bashed head], said: [banged|bumped|hit|whacked|bashed|cracked|knocked|smacked noggin|forehead|bonce, egg|lump on head from|after, goose egg on head|forehead, banged|bumped|hit|whacked back of head, clonked|bonked head]}
concussion: {is: [head injury], also: [concussed]}
brain injury: {is: [injury], also: [traumatic brain injury, tbi, brain damage], lasting: yes}
neck injury: {is: [injury], also: [injured neck]}
whiplash: {is: [neck injury]}
spinal injury: {is: [injury], also: [spinal cord injury, spinal trauma]}
back injury: {is: [injury], also: [injured back]}
chest injury: {is: [injury], also: [chest trauma]}
eye injury: {is: [injury, eye problem], also: [scratched eye, corneal abrasion, poked in eye, eye trauma, injured eye]}
chemical in the eye: {is: [eye injury], also: [bleach in eye, chemical splash in eye]}
something in the eye: {is: [eye problem], also: [foreign body in eye, something stuck in eye], said: [grit|dust|sand|eyelash|sawdust stuck| eye]}
falling over: {also: [had fall, fell over, fell down, fallen over, fell off, took tumble, tripped over, fallen down, slipped on ice, flat on face], maybe: [fell, fall], said: [took|taken spill, came|come cropper, slipped|tripped and fell, fell|fallen downstairs]}
road accident: {also: [car accident, car crash, road traffic accident, mva, RTA, rtc, hit by car]}
broken bone: {is: [injury], also: [fracture, bone fracture, broke bone, broken arm, broken leg, broken wrist, broken ankle, broken rib, broke arm, broke leg, broke wrist, broke ankle, broken toe, broken finger, cracked rib], said: [broke|broken|busted|fractured collarbone|thumb|hand|foot|elbow|finger|toe|rib|wrist|ankle|arm|leg]}
hip fracture: {is: [broken bone], also: [broken hip, fractured hip, broke hip, fractured neck of femur]}
spinal fracture: {is: [broken bone], also: [vertebral fracture, compression fracture]}
skull fracture: {is: [broken bone, head injury], also: [fractured skull]}
dislocation: {is: [injury], also: [dislocated], said: [shoulder|kneecap popped|came out, out of socket|joint]}
sprain: {is: [injury], also: [twisted ankle, sprained ankle, rolled ankle, torn ligament, ankle rolled], said: [over on $side| ankle|foot, twisted|rolled|turned|wrenched|ricked|sprained $side| ankle|knee|wrist, ankle|knee|wrist twisted|sprained, done|did ankle|knee]}
muscle strain: {is: [injury], also: [pulled muscle, torn muscle, strained muscle, pulled something], maybe: [strain], said: [pulled|tweaked|strained|tore|torn hamstring|hammy|calf|groin|quad|muscle, groin|hamstring|calf strain]}
wound: {is: [injury], also: [laceration, gash, paper cut], maybe: [cut], said: [cut|sliced|gashed|nicked $side| $limb|head|chin|lip|forehead, cut on $limb|head|chin|face|forehead]}
open wound: {is: [wound, broken skin]}
deep wound: {is: [open wound], also: [deep cut, deep gash]}
puncture wound: {is: [open wound], also: [stab wound, stepped on nail, stabbed with knife], said: [stood|trod|stepped on rusty| nail|pin|tack]}
graze: {is: [wound], also: [abrasion, scrape, minor cut, road rash, gravel rash], maybe: [scratch], said: [grazed|scraped|scuffed $limb|elbow]}
needlestick injury: {is: [injury], also: [needle stick, needlestick]}
burn injury: {is: [injury], also: [scald, burnt, skin burn, burned hand, burned myself, minor burn, thermal burn], maybe: [burn], said: [burnt|scalded $limb|myself|tongue|mouth, burn on $limb, spilt|spilled|splashed boiling|hot water|tea|coffee|oil|fat, rope|carpet|friction|oven|steam burn]}
serious burn: {is: [burn injury], also: [severe burn, third degree burn, major burn, deep burn, bad burn, large burn]}
chemical burn: {is: [burn injury], also: [acid burn]}
sunburn: {also: [sunburnt, sun burn, caught sun, too much sun, red as lobster], said: [burnt|burned in|by sun]}
electric shock: {is: [injury], also: [electrocuted, electrical burn, electrocution]}
animal bite: {is: [injury], also: [dog bite, cat bite, bitten by dog, bitten by cat, dog bit, cat bit, bitten by animal], said: [bitten|bit|nipped by $animal, $animal bite|nipped, $animal bit me|him|$limb]}
human bite: {is: [injury]}
snake bite: {is: [injury], also: [snakebite, bitten by snake, adder bite]}
insect bite or sting: {also: [bug bite, insect bite, mosquito bite, spider bite, flea bite, eaten alive, covered in bites, itchy bites], said: [bitten|bit by $biter|something, $biter bite]}
insect sting: {is: [insect bite or sting], also: [bee sting, wasp sting, stung by bee, stung by wasp, hornet sting, yellow jacket sting], said: [stung by| wasp|bee|hornet|yellowjacket, wasp|bee|hornet stung]}
tick bite: {is: [insect bite or sting], also: [bitten by tick], said: [tick stuck|attached|embedded|latched, found|pulled|removed tick]}
jellyfish sting: {also: [bluebottle sting], said: [stung by jellyfish|bluebottle]}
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
swallowed object: {also: [swallowed coin, swallowed foreign body, swallowed magnet], said: [swallowed marble|bead|lego|penny|toy|button]}
swallowed battery: {is: [swallowed object], also: [button battery]}
sexual assault: {also: [rape, sexually assaulted]}
deformed limb: {also: [at odd angle, bone sticking out, bent out of shape]}
something in the ear: {also: [something stuck in ear, foreign body in ear, cotton bud stuck ear], said: [bead|insect|bug stuck| ear]}
something in the nose: {also: [something stuck in nose, something stuck up nose, foreign body in nose], said: [bead|pea|lego stuck| up| nose, pushed|shoved|put something|bead|pea up nose]}
splinter: {is: [injury], also: [skelf], said: [thorn stuck| finger|foot|thumb|hand]}
broken nose: {is: [broken bone], also: [nose broken], said: [broke|busted|bust|fractured nose]}
black eye: {is: [bruising], also: [shiner, bruised eye]}
nail injury: {is: [injury], said: [nail|toenail|fingernail came|coming|fell|ripped|torn off, blood under nail|toenail|fingernail, bruised|black toenail|fingernail]}
finger injury: {is: [injury], said: [trapped|shut|slammed|caught|crushed finger|thumb door, injured|crushed|smashed finger|thumb]}
