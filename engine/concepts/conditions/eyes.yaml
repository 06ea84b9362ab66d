# Diseases and symptoms of the eyes and sight.
eye problem: {also: [eye disease, eye condition, eye disorder, ocular disease, ocular disorder, ocular toxicity]}
glaucoma: {is: [eye problem], lasting: yes}
angle-closure glaucoma: {is: [glaucoma], also: [narrow angle glaucoma, closed angle glaucoma, acute glaucoma, angle closure]}
open-angle glaucoma: {is: [glaucoma], also: [poag, wide angle glaucoma]}
narrow angles: {is: [eye problem], also: [anatomically narrow angles], lasting: yes}
raised eye pressure: {is: [eye problem], also: [ocular hypertension, increased intraocular pressure, elevated intraocular pressure, high eye pressure, raised iop, elevated iop, increased pressure in eye]}
cataract: {is: [eye problem], lasting: yes}
retinal disease: {is: [eye problem], also: [retinopathy, retina problem, retinal disorder], lasting: yes}
diabetic retinopathy: {is: [retinal disease, diabetes], also: [diabetic eye disease]}
macular degeneration: {is: [retinal disease], also: [AMD, armd]}
macular edema: {is: [retinal disease]}
retinal detachment: {is: [retinal disease], also: [detached retina]}
retinitis pigmentosa: {is: [retinal disease]}
retinal vessel occlusion: {is: [retinal disease], also: [retinal vein occlusion, retinal artery occlusion, retinal vascular thrombosis, retinal thrombosis]}
optic neuropathy: {is: [eye problem], also: [optic nerve damage], lasting: yes}
ischemic optic neuropathy: {is: [optic neuropathy], also: [naion, non arteritic anterior ischemic optic neuropathy]}
optic neuritis: {is: [optic neuropathy]}
papilledema: {is: [eye problem]}
uveitis: {is: [eye problem], also: [iritis]}
keratitis: {is: [eye problem], also: [corneal ulcer]}
eye infection: {is: [eye problem, infection], also: [infected eye, ocular infection]}
ocular herpes: {is: [eye infection, herpes], also: [ocular herpes simplex, herpes simplex keratitis, herpes of eye]}
conjunctivitis: {is: [eye problem], also: [pink eye, pinkeye]}
allergic conjunctivitis: {is: [conjunctivitis, allergy], also: [eye allergy]}
stye: {is: [eye problem], also: [hordeolum, sty], said: [pimple|boil on eyelid]}
blepharitis: {is: [eye problem], said: [crusty|flaky eyelids|eyelashes]}
dry eyes: {is: [eye problem], also: [keratoconjunctivitis sicca, gritty eyes, eyes dry, eye dryness, eyes feel like sandpaper], said: [eyes $very| dry|gritty|scratchy], symptom: yes}
red eye: {is: [eye problem], also: [bloodshot eye, eye redness, eye red, redness of eye, eye bloodshot, bloodshot, burst blood vessel eye], said: [eye $very|look red|bloodshot|pink], symptom: yes}
eye pain: {is: [pain, eye problem], also: [painful eye, sore eye, eye hurts, pain in eye, ocular pain, pain behind eye, eye sore], sign: {pain: [eye, eyeball]}}
itchy eyes: {is: [itching, eye problem], also: [eyes itch, eyes itchy, ocular itching], sign: {itch: [eye, eyelid]}}
watery eyes: {is: [eye problem], also: [eyes watering, watering eyes, lacrimation, streaming eyes], said: [eyes keep|$very| watering|watery|streaming|weeping, eyes $wont stop watering, weepy|runny eyes], symptom: yes}
eye discharge: {is: [eye problem], also: [sticky eye, gunky eye, crusty eyes, discharge from eye], said: [eye $very| gunky|sticky|crusty|goopy|gooey, eye|eyelids|eyelashes glued|stuck|crusted shut|together, gunk|pus|goo|goop coming| from|out| eye, goopy|gooey|gummy|mucky eye], symptom: yes}
eye irritation: {is: [eye problem], also: [irritated eyes, burning eyes, stinging eyes], symptom: yes}
swollen eyes: {is: [swelling], also: [puffy eyes, swollen eyelids, eyelid swelling, periorbital edema, swelling around eyes, eyes swollen, swelling of eyes, eye swelling], sign: {swelling: [eye, eyelid]}}
vision change: {is: [eye problem], also: [vision problem, visual disturbance, change in vision, trouble seeing, sight problem, eyesight problem, visual change, problem with vision, visual impairment, change in eyesight, cant see properly, abnormal vision, vision disturbance, eyesight changes, wavy lines], symptom: yes}
blurred vision: {is: [vision change], also: [blurry vision, vision blurry, vision blurred, fuzzy vision, blurry eyes, blurring of vision, hazy vision, cloudy vision, blurred sight], maybe: [blurry], said: [vision|eyesight|sight|eyes|everything $very|looks| blurry|blurred|fuzzy|hazy]}
double vision: {is: [vision change], also: [diplopia, seeing double]}
vision loss: {is: [vision change], also: [loss of vision, sight loss, loss of sight, lost vision, lost sight, blindness, going blind, decreased vision, reduced vision, visual loss, decrease in vision, cant see out of one eye, blind in one eye], maybe: [cant see], said: [$someone all| blind]}
sudden vision loss: {is: [vision loss], also: [sudden loss of vision, sudden loss of sight, sudden blindness, amaurosis fugax, sudden decrease in vision, suddenly cant see]}
visual field loss: {is: [vision loss], also: [tunnel vision, blind spot, visual field defect, curtain over vision, shadow over vision]}
floaters: {is: [vision change], also: [eye floaters], said: [specks|dots|squiggles|cobwebs floating| vision, spots before|front eyes]}
flashing lights: {is: [vision change], also: [flashes of light, photopsia, zigzag lines]}
halos: {is: [vision change], also: [halos around lights, haloes, rings around lights]}
color vision change: {is: [vision change], also: [yellow vision, blue tinge to vision, colour vision change]}
light sensitivity: {also: [photophobia, sensitive to light, sensitivity to light, light hurts eyes, dislike of bright lights, bright light hurts, cant stand light, bothered by light], symptom: yes}
pinpoint pupils: {also: [miosis, tiny pupils, small pupils, constricted pupils], symptom: yes}
dilated pupils: {also: [mydriasis, big pupils, large pupils, enlarged pupils], symptom: yes}
unequal pupils: {also: [anisocoria, one pupil bigger, uneven pupils], symptom: yes}
drooping eyelid: {also: [ptosis, droopy eyelid, eyelid droops], symptom: yes}
nystagmus: {also: [uncontrolled eye movements], symptom: yes}
sunken eyes: {also: [eyes sunken, eyes look sunken], symptom: yes}
bulging eyes: {also: [proptosis, exophthalmos], symptom: yes}
eyelid lump: {is: [lump, eye problem], also: [chalazion, meibomian cyst], sign: {lump: [eyelid]}}
twitching eye: {is: [eye problem], also: [twitching eyelid], said: [eye|eyelid keeps| twitching|flickering, twitchy eye|eyelid], symptom: yes}
strabismus: {is: [eye problem], also: [cross eyed, crossed eyes], maybe: [squint], said: [eye turns inwards|outwards]}
lazy eye: {is: [eye problem], also: [amblyopia]}
