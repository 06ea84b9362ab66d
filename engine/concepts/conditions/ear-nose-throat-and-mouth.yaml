# Diseases and symptoms of the ears, nose, throat, mouth and teeth.
ear infection: {is: [infection], also: [infected ear, otitis]}
middle ear infection: {is: [ear infection], also: [otitis media, AOM]}
outer ear infection: {is: [ear infection], also: [otitis externa, swimmers ear]}
glue ear: {also: [otitis media with effusion]}
perforated eardrum: {also: [burst eardrum, ruptured eardrum, hole in eardrum, tympanic membrane perforation, perforated tympanic membrane, perforated ear drum]}
earwax: {also: [ear wax, cerumen, wax in ear, waxy ears, wax build up, wax buildup]}
labyrinthitis: {also: [vestibular neuritis]}
Meniere's disease: {also: [menieres], lasting: yes}
benign positional vertigo: {is: [vertigo], also: [bppv]}
mastoiditis: {is: [infection]}
earache: {is: [pain], also: [ear pain, ear ache, ear hurts, sore ear, otalgia, pain in ear, ear sore], said: [pulling|tugging at|on ear], sign: {pain: [ear, lughole]}}
ear discharge: {also: [fluid from ear, ear drainage, otorrhea, discharge from ear, ear leaking, fluid coming from ear], said: [gunk|pus|goo|stuff|fluid coming| from|out ear, ear oozing|weeping, runny|weeping|leaky|gunky ear], symptom: yes}
bleeding from the ear: {is: [bleeding], also: [blood from ear, ear bleeding], sign: {bleeding: [ear]}}
blocked ear: {also: [ear blocked, ear fullness, clogged ear, ear feels full], said: [ear $very| blocked|clogged|bunged|muffled, ear $very plugged, ear $wont pop, bunged|blocked|plugged up| ear, water stuck|trapped ear], symptom: yes}
hearing problem: {also: [hearing change, change in hearing, ototoxicity], symptom: yes}
hearing loss: {is: [hearing problem], also: [deafness, deaf, loss of hearing, hard of hearing, hearing impairment, muffled hearing, trouble hearing, decreased hearing, mutt and jeff], maybe: [cant hear], said: [hearing getting| worse|muffled, losing|lost hearing, $cant hear properly|well|out]}
sudden hearing loss: {is: [hearing loss], also: [sudden deafness, sudden loss of hearing, suddenly deaf]}
tinnitus: {is: [hearing problem], also: [ringing in ears, ears ringing, buzzing in ears, ears buzzing], said: [ringing|buzzing|hissing|whistling|humming|whooshing noise|sound| $side| ear, ear keep| ringing|buzzing|hissing|humming]}
rhinitis: {}
allergic rhinitis: {is: [rhinitis, allergy], also: [nasal allergy, upper respiratory allergy, perennial allergic rhinitis]}
hay fever: {is: [allergic rhinitis], also: [hayfever, seasonal allergy, pollen allergy, seasonal allergic rhinitis]}
sinusitis: {also: [sinus infection, rhinosinusitis, infected sinuses, sinus trouble]}
nasal polyps: {lasting: yes}
blocked nose: {also: [stuffy nose, nasal congestion, congested nose, nose blocked, sinus congestion, stuffed up nose, bunged up nose, nasal stuffiness, sinuses blocked, blocked up nose, snuffly], maybe: [congestion, congested], said: [nose $very| blocked|bunged|stuffy|stuffed|congested, $cant breathe through nose, blocked|clogged sinuses], symptom: yes}
runny nose: {also: [rhinorrhea, nose running, snotty nose, nasal discharge, streaming nose, dripping nose, nose keeps running, snot, snotty, drippy nose], said: [nose $very| runny|streaming|dripping, nose $wont stop running], symptom: yes}
postnasal drip: {also: [post nasal drip], said: [mucus|snot dripping|running down back| throat], symptom: yes}
sneezing: {symptom: yes}
nosebleed: {is: [bleeding], also: [nose bleed, epistaxis, bloody nose, bleeding from nose, bleeding nose], sign: {bleeding: [nose, nostril]}}
sinus pain: {is: [pain], also: [sinus pressure], sign: {pain: [sinuses]}}
facial pain: {is: [pain], also: [face hurts, pain in face, face pain], sign: {pain: [cheekbone]}}
loss of smell: {also: [anosmia, cant smell, lost sense of smell, loss of sense of smell, sense of smell gone missing, no sense of smell, lost smell], symptom: yes}
taste change: {also: [dysgeusia, metallic taste, loss of taste, cant taste, bad taste in mouth, taste disturbance, altered taste, change in taste], said: [food|everything tastes funny|odd|weird|metallic, funny|horrible|metal|nasty taste mouth, lost sense| taste], symptom: yes}
sore throat: {is: [pain], also: [throat hurts, throat pain, throat sore, painful throat, scratchy throat, pain in throat, throat on fire, raw throat], said: [throat $very| scratchy|raw, throat like razor|sandpaper, swallowing razor|glass], sign: {pain: [throat]}}
severe sore throat: {is: [sore throat], also: [very sore throat, bad sore throat]}
pharyngitis: {}
throat infection: {is: [upper respiratory infection], also: [infected throat]}
tonsillitis: {is: [throat infection], also: [infected tonsils, tonsilitis, pus on tonsils], said: [tonsils up|inflamed|infected|swollen|huge, swollen|inflamed tonsils, white spots|patches on tonsils]}
strep throat: {is: [throat infection, strep infection], also: [streptococcal pharyngitis]}
quinsy: {is: [throat infection, abscess], also: [peritonsillar abscess]}
epiglottitis: {}
laryngitis: {}
hoarseness: {also: [hoarse, hoarse voice, croaky voice, lost voice, dysphonia, voice change, losing voice, frog in throat, croaky], said: [voice $very| croaky|husky|raspy|hoarse, husky|raspy voice], symptom: yes}
throat tightness: {also: [tight throat, throat closing, throat tight, throat feels tight, tightness in throat], symptom: yes}
"swelling of the face, mouth or throat": {is: [swelling]}
throat swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen throat, throat swollen, swelling of throat, laryngeal edema, throat swelled up, airway swelling], sign: {swelling: [throat]}}
tongue swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen tongue, tongue swollen, swelling of tongue, tongue feels thick, tongue feels swollen], sign: {swelling: [tongue]}}
lip swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen lips, lips swollen, swelling of lips, puffy lips, lips puffed up, lips blown up], sign: {swelling: [lip]}}
face swelling: {is: ["swelling of the face, mouth or throat"], also: [facial swelling, swollen face, face swollen, swelling of face, puffy face, facial edema, face puffed up, face puffy], sign: {swelling: [face, cheek]}}
mouth swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen mouth, swelling of mouth, mouth swollen]}
neck lump: {is: [lump], also: [lump in neck, neck swelling, swelling in neck, neck mass, swollen neck], sign: {lump: [neck]}}
drooling: {also: [dribbling saliva, hypersalivation, excess saliva, sialorrhea], symptom: yes}
dry mouth: {also: [xerostomia, mouth dry, cotton mouth, mouth like sandpaper, cottonmouth, parched mouth, no saliva], said: [mouth $very dry], symptom: yes}
mouth ulcer: {is: [sore mouth], also: [mouth sores, canker sore, ulcers in mouth, aphthous ulcer, oral ulcer, stomatitis, oral mucositis, blisters in mouth], said: [ulcer|sores on|inside tongue|gum|cheek, tongue|gum ulcer, ulcer inside lip|mouth], symptom: yes}
sore mouth: {is: [pain], also: [mouth pain, mouth hurts, sore tongue, mouth sore and painful], sign: {pain: [tongue, roof of mouth]}}
bad breath: {also: [halitosis, smelly breath], said: [breath really| stinks|reeks, breath smells bad|awful|horrible|terrible, stinky|foul|dog breath], symptom: yes}
fruity breath: {also: [breath smells fruity, fruity smelling breath, pear drop breath, acetone breath, breath smells like pear drops, sweet smelling breath], symptom: yes}
dental problem: {also: [dental disease, tooth problem, teeth problem]}
toothache: {is: [pain, dental problem], also: [tooth ache, tooth pain, dental pain, tooth hurts, teeth hurt, sore tooth], sign: {pain: [$tooth]}}
dental abscess: {is: [abscess, dental problem], also: [tooth abscess, tooth infection, dental infection, infected tooth, gum boil, gumboil], said: [abscess on|under| $tooth|gum]}
tooth decay: {is: [dental problem], also: [dental caries], maybe: [cavities]}
gum disease: {is: [dental problem], also: [gingivitis, periodontitis, periodontal disease, receding gums, gums receding]}
bleeding gums: {is: [bleeding], also: [gums bleed, gingival bleeding, bleeding from gums], said: [blood|bleed $when brush, spitting blood $when brush], sign: {bleeding: [gums]}}
swollen gums: {is: [swelling, dental problem], also: [gum swelling, gingival hyperplasia, gum overgrowth], sign: {swelling: [gums]}}
cutting teeth: {also: [teeth coming through, baby teething, teething], said: [cutting first|new| tooth, tooth coming|cutting through]}
teeth grinding: {also: [bruxism, grinding teeth], said: [clenching teeth|jaw]}
temporomandibular disorder: {also: [tmj, tmd], said: [jaw keeps| clicks|pops, clicking|clicky jaw]}
lockjaw: {also: [trismus, cant open mouth], symptom: yes}
difficulty chewing: {also: [trouble chewing, cant chew], symptom: yes}
itchy ear: {is: [itching], sign: {itch: [ear]}}
tonsil stones: {also: [tonsilloliths]}
feeling of a lump in the throat: {also: [globus sensation, lump in throat], symptom: yes}
white tongue: {also: [coated tongue, furry tongue, white coating on tongue], said: [tongue $very| white|furry|coated], symptom: yes}
dry lips: {also: [angular cheilitis], said: [chapped|cracked|split|sore lips, lips $very| dry|chapped|cracked, cracks at| corners mouth], symptom: yes}
sensitive teeth: {is: [dental problem], also: [tooth sensitivity], said: [teeth $very| sensitive], symptom: yes}
broken tooth: {is: [dental problem], said: [chipped|cracked|broke|snapped front|back| tooth, tooth chipped|cracked|broke|broken|snapped]}
knocked-out tooth: {is: [dental problem, injury], said: [knocked front| tooth|teeth out, tooth|teeth knocked out, knocked out front| tooth|teeth]}
lost filling or crown: {is: [dental problem], said: [filling|crown fell|fallen|came|come out|off, lost filling|crown]}
sore gums: {is: [pain, dental problem], sign: {pain: [gums]}}
