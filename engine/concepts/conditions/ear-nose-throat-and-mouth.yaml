# Diseases and symptoms of the ears, nose, throat, mouth and teeth.
ear infection: {is: [infection], also: [infected ear, otitis]}
middle ear infection: {is: [ear infection], also: [otitis media, AOM]}
outer ear infection: {is: [ear infection], also: [otitis externa, swimmers ear]}
glue ear: {also: [otitis media with effusion]}
perforated eardrum: {also: [burst eardrum, ruptured eardrum, hole in eardrum, tympanic membrane perforation, perforated tympanic membrane, perforated ear drum]}
earwax: {also: [ear wax, cerumen]}
labyrinthitis: {also: [vestibular neuritis]}
Meniere's disease: {also: [menieres], lasting: yes}
benign positional vertigo: {is: [vertigo], also: [bppv]}
mastoiditis: {is: [infection]}
earache: {is: [pain], also: [ear pain, ear ache, ear hurts, sore ear, otalgia, pain in ear, ear sore]}
ear discharge: {also: [fluid from ear, ear drainage, otorrhea, discharge from ear, ear leaking, fluid coming from ear], symptom: yes}
bleeding from the ear: {is: [bleeding], also: [blood from ear, ear bleeding]}
blocked ear: {also: [ear blocked, ear fullness, clogged ear], symptom: yes}
hearing problem: {also: [hearing change, change in hearing, ototoxicity], symptom: yes}
hearing loss: {is: [hearing problem], also: [deafness, deaf, loss of hearing, hard of hearing, hearing impairment, muffled hearing, trouble hearing, decreased hearing], maybe: [cant hear]}
sudden hearing loss: {is: [hearing loss], also: [sudden deafness, sudden loss of hearing, suddenly deaf]}
tinnitus: {is: [hearing problem], also: [ringing in ears, ears ringing, buzzing in ears, ears buzzing]}
rhinitis: {}
allergic rhinitis: {is: [rhinitis, allergy], also: [nasal allergy, upper respiratory allergy, perennial allergic rhinitis]}
hay fever: {is: [allergic rhinitis], also: [hayfever, seasonal allergy, pollen allergy, seasonal allergic rhinitis]}
sinusitis: {also: [sinus infection, rhinosinusitis]}
nasal polyps: {lasting: yes}
blocked nose: {also: [stuffy nose, nasal congestion, congested nose, nose blocked, sinus congestion, stuffed up nose, bunged up nose, nasal stuffiness], maybe: [congestion, congested], symptom: yes}
runny nose: {also: [rhinorrhea, nose running, snotty nose, nasal discharge, streaming nose, dripping nose], symptom: yes}
postnasal drip: {also: [post nasal drip], symptom: yes}
sneezing: {symptom: yes}
nosebleed: {is: [bleeding], also: [nose bleed, epistaxis, bloody nose, bleeding from nose, bleeding nose]}
sinus pain: {is: [pain], also: [sinus pressure]}
facial pain: {is: [pain], also: [face hurts, pain in face, face pain]}
loss of smell: {also: [anosmia, cant smell, lost sense of smell, loss of sense of smell], symptom: yes}
taste change: {also: [dysgeusia, metallic taste, loss of taste, cant taste, bad taste in mouth, taste disturbance, altered taste, change in taste], symptom: yes}
sore throat: {is: [pain], also: [throat hurts, throat pain, throat sore, painful throat, scratchy throat, pain in throat]}
severe sore throat: {is: [sore throat], also: [very sore throat, bad sore throat]}
pharyngitis: {}
throat infection: {is: [upper respiratory infection], also: [infected throat]}
tonsillitis: {is: [throat infection], also: [infected tonsils, tonsilitis]}
strep throat: {is: [throat infection, strep infection], also: [streptococcal pharyngitis]}
quinsy: {is: [throat infection, abscess], also: [peritonsillar abscess]}
epiglottitis: {}
laryngitis: {}
hoarseness: {also: [hoarse, hoarse voice, croaky voice, lost voice, dysphonia, voice change], symptom: yes}
throat tightness: {also: [tight throat, throat closing, throat tight, throat feels tight, tightness in throat], symptom: yes}
"swelling of the face, mouth or throat": {is: [swelling]}
throat swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen throat, throat swollen, swelling of throat, laryngeal edema, throat swelled up, airway swelling]}
tongue swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen tongue, tongue swollen, swelling of tongue, tongue feels thick, tongue feels swollen]}
lip swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen lips, lips swollen, swelling of lips, puffy lips, lips puffed up, lips blown up]}
face swelling: {is: ["swelling of the face, mouth or throat"], also: [facial swelling, swollen face, face swollen, swelling of face, puffy face, facial edema, face puffed up, face puffy]}
mouth swelling: {is: ["swelling of the face, mouth or throat"], also: [swollen mouth, swelling of mouth, mouth swollen]}
neck lump: {is: [lump], also: [lump in neck, neck swelling, swelling in neck, neck mass, swollen neck]}
drooling: {also: [dribbling saliva, hypersalivation, excess saliva, sialorrhea], symptom: yes}
dry mouth: {also: [xerostomia, mouth dry, cotton mouth], symptom: yes}
mouth ulcer: {is: [sore mouth], also: [mouth sores, canker sore, ulcers in mouth, aphthous ulcer, oral ulcer, stomatitis, oral mucositis, blisters in mouth], symptom: yes}
sore mouth: {is: [pain], also: [mouth pain, mouth hurts, sore tongue, mouth sore and painful]}
bad breath: {also: [halitosis, smelly breath], symptom: yes}
fruity breath: {also: [breath smells fruity, fruity smelling breath, pear drop breath, acetone breath, breath smells like pear drops, sweet smelling breath], symptom: yes}
dental problem: {also: [dental disease, tooth problem, teeth problem]}
toothache: {is: [pain, dental problem], also: [tooth ache, tooth pain, dental pain, tooth hurts, teeth hurt, sore tooth]}
dental abscess: {is: [abscess, dental problem], also: [tooth abscess, tooth infection, dental infection, infected tooth]}
tooth decay: {is: [dental problem], also: [dental caries], maybe: [cavities]}
gum disease: {is: [dental problem], also: [gingivitis, periodontitis, periodontal disease]}
bleeding gums: {is: [bleeding], also: [gums bleed, gingival bleeding, bleeding from gums]}
swollen gums: {is: [swelling, dental problem], also: [gum swelling, gingival hyperplasia, gum overgrowth]}
cutting teeth: {also: [teeth coming through, baby teething]}
teeth grinding: {also: [bruxism, grinding teeth]}
temporomandibular disorder: {also: [tmj, tmd]}
lockjaw: {also: [trismus, cant open mouth], symptom: yes}
difficulty chewing: {also: [trouble chewing, cant chew], symptom: yes}
