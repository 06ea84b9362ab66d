# Diseases and symptoms of the skin, hair and nails.
skin condition: {also: [skin disease, skin problem, skin disorder, dermatosis, dermatoses]}
dermatitis: {is: [skin condition]}
eczema: {is: [dermatitis], also: [atopic dermatitis, atopic eczema, excema, exzema, ezcema, eczma, exema], lasting: yes}
contact dermatitis: {is: [dermatitis]}
seborrheic dermatitis: {is: [dermatitis], also: [seborrhea]}
poison ivy rash: {is: [contact dermatitis], also: [poison ivy, poison oak, poison sumac]}
dandruff: {is: [skin condition], also: [flaky scalp, flakes hair, scurf, dry scalp], said: [scalp $very| flaky|flaking]}
cradle cap: {is: [skin condition], said: [crusty|scaly patches on| babys scalp|head]}
psoriasis: {is: [skin condition], also: [plaque psoriasis], lasting: yes}
acne: {is: [skin condition], also: [acne vulgaris, pimples, zits, blackheads, whiteheads, plooks, bacne], said: [spotty face|skin|chin|back, face|skin keeps| breaking out]}
severe acne: {is: [acne], also: [nodular acne, cystic acne]}
rosacea: {is: [skin condition], lasting: yes}
perioral dermatitis: {is: [dermatitis]}
vitiligo: {is: [skin condition], lasting: yes}
melasma: {is: [skin condition], also: [chloasma]}
hidradenitis suppurativa: {is: [skin condition], also: [hidradenitis], lasting: yes}
lichen planus: {is: [skin condition]}
lichen sclerosus: {is: [skin condition]}
actinic keratosis: {is: [skin condition], also: [solar keratosis, actinic keratoses]}
bullous pemphigoid: {is: [skin condition], also: [pemphigoid]}
pemphigus: {is: [skin condition]}
severe skin reaction: {is: [skin reaction], also: [serious skin reaction, severe cutaneous adverse reaction, serious dermatologic reaction], lasting: yes}
Stevens-Johnson syndrome: {is: [severe skin reaction], also: [sjs, stevens johnson, steven johnson syndrome]}
toxic epidermal necrolysis: {is: [severe skin reaction], also: [lyell syndrome]}
DRESS syndrome: {is: [severe skin reaction], also: [drug reaction with eosinophilia and systemic symptoms, multiorgan hypersensitivity, multi organ hypersensitivity]}
acute generalized exanthematous pustulosis: {is: [severe skin reaction], also: [agep]}
exfoliative dermatitis: {is: [severe skin reaction], also: [erythroderma]}
erythema multiforme: {is: [skin reaction]}
skin reaction: {also: [cutaneous reaction, dermatologic reaction]}
skin infection: {is: [infection], also: [infected skin, skin and soft tissue infection, ssti, skin and skin structure infection, skin structure infection]}
cellulitis: {is: [skin infection, bacterial infection], also: [erysipelas]}
impetigo: {is: [skin infection, bacterial infection], also: [school sores]}
skin boil: {is: [skin infection], also: [furuncle, carbuncle, skin abscess], maybe: [boil], said: [boil on bum|bottom|neck|leg|thigh|back|face|armpit|groin]}
folliculitis: {is: [skin condition]}
wound infection: {is: [infection], also: [infected wound, infected cut, wound infected, cut infected]}
necrotizing fasciitis: {is: [serious infection], also: [flesh eating, necrotising fasciitis]}
Fournier's gangrene: {is: [necrotizing fasciitis]}
fungal skin infection: {is: [skin infection, fungal infection], also: [tinea, dermatophytosis]}
athlete's foot: {is: [fungal skin infection], also: [tinea pedis, foot fungus, foot rot], said: [peeling|cracked|soggy skin| between toes]}
ringworm: {is: [fungal skin infection], also: [tinea corporis, tinea capitis]}
jock itch: {is: [fungal skin infection], also: [tinea cruris, crotch rot, dhobi itch]}
tinea versicolor: {is: [fungal skin infection], also: [pityriasis versicolor]}
fungal nail infection: {is: [fungal infection], also: [onychomycosis, nail fungus, toenail fungus, fungal nail], said: [toenail $very| thick|yellow|crumbly|crumbling, thick|yellow|crumbly|manky toenail]}
ingrown toenail: {also: [ingrowing toenail, toenail digging in], said: [toenail|nail growing|digging into skin|toe, ingrown|ingrowing toe| nail, toenail ingrown|ingrowing]}
paronychia: {is: [skin infection], also: [whitlow], said: [infected hangnail|cuticle]}
wart: {is: [skin condition], also: [verruca, plantar wart, veruca]}
molluscum contagiosum: {is: [skin infection, viral infection], also: [molluscum]}
scabies: {is: [parasitic infection]}
head lice: {also: [nits, lice, pediculosis, headlice, cooties, crawling hair]}
callus: {also: [calluses, corns and calluses], said: [corn on toe|$foot, hard skin on $foot|heel]}
chilblains: {}
skin cyst: {also: [sebaceous cyst]}
skin ulcer: {is: [broken skin], also: [skin ulceration, open sore]}
leg ulcer: {is: [skin ulcer], also: [venous ulcer, ulcer on leg]}
foot ulcer: {is: [skin ulcer], also: [ulcer on foot, diabetic foot ulcer, diabetic foot]}
pressure sore: {also: [bedsore, pressure ulcer, bed sore, decubitus ulcer]}
broken skin: {also: [damaged skin, cracked skin, raw skin, skin broken]}
rash: {also: [skin rash, skin eruption, exanthem, red spots, blotches, blotchy rash, red bumps, come out in spots, covered in spots, spots all over], said: [broken|broke|came|come out in rash|blotches, broken|broke|came out in spots], symptom: yes}
severe rash: {is: [rash], also: [serious rash, bad rash]}
widespread rash: {is: [rash], also: [rash all over, spreading rash, rash spreading, generalized rash, covered in rash]}
non-blanching rash: {is: [rash], also: [rash that doesnt fade, rash that does not fade, rash doesnt fade, rash does not fade, petechiae, purpura, petechial rash, purple rash, purple spots, nonblanching rash, rash wont fade, rash not fading, purpuric rash]}
hives: {is: [rash], also: [urticaria, nettle rash, welts, wheals, weals], said: [raised itchy bumps|lumps|welts]}
itchy rash: {is: [rash, itching]}
blistering rash: {is: [rash, blisters], also: [rash with blisters, bullous rash]}
diaper rash: {is: [rash], also: [nappy rash, diaper dermatitis, napkin rash], said: [nappy|diaper area $very| red|sore|raw]}
heat rash: {is: [rash], also: [prickly heat, miliaria, sweat rash]}
blisters: {also: [skin blistering, bullae, blistering skin, blood blister], symptom: yes}
peeling skin: {also: [skin peeling, skin coming off, desquamation, skin sloughing], maybe: [peeling], symptom: yes}
itching: {also: [itchy, pruritus, itchiness, itchy skin], said: [$cant stop scratching, itching like mad|crazy, scratching myself|himself|herself raw], symptom: yes}
redness: {also: [erythema, red skin, skin reddening, skin redness, skin red, reddened skin], symptom: yes}
red streaks: {also: [red line spreading, lymphangitis], symptom: yes}
skin irritation: {also: [irritated skin], symptom: yes}
dry skin: {also: [xerosis, flaky skin, scaly skin, chapped skin, chapped hands], said: [skin $very| dry|flaky|scaly], symptom: yes}
skin flushing: {also: [red face, facial flushing, face flushed, feel flushed, blushing], maybe: [flushing], symptom: yes}
pale skin: {also: [pallor, paleness, looks pale, very pale, ashen, pale looking, white as sheet, white as ghost, peely wally], maybe: [pale], said: [$someone all| pale, look $very| peaky|pasty], symptom: yes}
blue skin or lips: {also: [cyanosis, blue lips, lips blue, turning blue, bluish skin, blue skin, lips turning blue, blue tongue, grey lips, grey skin, bluish lips, cyanotic, cyanosed, going blue, blue around mouth, lips look blue, lips going blue, lips gone blue], said: [$someone all| blue], symptom: yes}
mottled skin: {also: [blotchy skin, mottling, skin mottled, skin blotchy], symptom: yes}
skin discoloration: {also: [skin discolouration, change in skin color, hyperpigmentation, darkening of skin], symptom: yes}
thin skin: {also: [skin atrophy, skin thinning, thinning of skin], symptom: yes}
stretch marks: {also: [striae], symptom: yes}
sun sensitivity: {also: [photosensitivity, sensitivity to sunlight, phototoxicity, sensitive to sun, photosensitivity reaction], symptom: yes}
changing mole: {also: [mole changed, new mole, bleeding mole, change in mole], said: [mole $very|looks| bigger|darker|itchy|bleeding|crusty|different, mole grown|growing|itches, dodgy|suspicious|itchy|funny mole], symptom: yes}
pus: {also: [purulent discharge, oozing pus], said: [oozing|weeping yellow|green], symptom: yes}
slow healing: {also: [poor wound healing, impaired wound healing, wound not healing, sore that does not heal, wont heal, delayed healing], said: [cut|sore|wound that| $wont heal, cut|sore|wound isnt|not healing], symptom: yes}
hair loss: {also: [alopecia, losing hair, hair falling out, thinning hair, balding, baldness, hair thinning, going bald, receding hairline, hairline receding, shedding hair], said: [bald patch|spot, hair coming|comes out, hair $very thin], symptom: yes}
male pattern baldness: {is: [hair loss], also: [androgenetic alopecia, male pattern hair loss]}
alopecia areata: {is: [hair loss, autoimmune disease]}
excess hair: {also: [hirsutism, unwanted hair, hypertrichosis], symptom: yes}
hand-foot syndrome: {is: [skin reaction], also: [palmar plantar erythrodysesthesia, hand foot skin reaction]}
nail change: {also: [nail problem, nail discoloration, brittle nails], symptom: yes}
blue fingers or toes: {also: [blue fingers, blue toes, blue hands, blue feet, fingers blue, toes blue, hands blue, feet blue], symptom: yes}
itchy scalp: {is: [itching], sign: {itch: [scalp, head]}}
itchy feet: {is: [itching], sign: {itch: [$foot, toes, between toes]}}
cracked heels: {is: [dry skin], also: [heel fissures], said: [heels $very| cracked]}
skin tag: {is: [skin condition], also: [acrochordon]}
skin mole: {is: [skin condition], also: [nevus, moles on skin], maybe: [mole]}
ingrown hair: {is: [skin condition], also: [ingrowing hair, razor bumps, shaving rash]}
scar tissue: {is: [skin condition], also: [keloid]}
