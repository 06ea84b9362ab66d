# Medicines for pain, migraine, gout, muscles and anesthesia.
acetaminophen: {is: [analgesic, antipyretic, hepatotoxic drug], also: [paracetamol, APAP, PCM, paracetemol, paracetomol, parecetamol], brands: [Tylenol, Panadol, Calpol, Ofirmev, Mapap, FeverAll, Disprol]}
aspirin: {is: [NSAID, salicylate, antiplatelet, antipyretic], also: [acetylsalicylic acid, ASA, baby aspirin], brands: [Ecotrin, Bufferin, Disprin, Nu-Seals, Vazalore, Bayer Aspirin]}
nefopam: {is: [analgesic, anticholinergic, drug that lowers the seizure threshold], brands: [Acupan]}
dipyrone: {is: [analgesic, antipyretic], also: [metamizole], brands: [Nolotil, Novalgin]}
suzetrigine: {is: [analgesic, CYP3A substrate], brands: [Journavx]}
ibuprofen: {is: [NSAID, antipyretic], also: [ibuprofin, ibruprofen], brands: [Advil, Motrin, Nurofen, Brufen, Calprofen, Cuprofen, Caldolor, Ibugel, Ibuleve, Fenbid]}
naproxen: {is: [NSAID, antipyretic], brands: [Aleve, Naprosyn, Anaprox, Naprelan, Feminax Ultra]}
diclofenac: {is: [NSAID, hepatotoxic drug, CYP2C9 substrate], brands: [Voltaren, Voltarol, Cataflam, Cambia, Zipsor, Pennsaid, Flector, Diclomax, Solaraze]}
meloxicam: {is: [NSAID, CYP2C9 substrate], brands: [Mobic, Vivlodex, Anjeso]}
celecoxib: {is: [COX-2 inhibitor, sensitive CYP2C9 substrate, sulfonamide derivative, CYP2D6 inhibitor], brands: [Celebrex, Elyxyb]}
etoricoxib: {is: [COX-2 inhibitor], brands: [Arcoxia]}
parecoxib: {is: [COX-2 inhibitor, sulfonamide derivative], brands: [Dynastat]}
indomethacin: {is: [NSAID], also: [indometacin], brands: [Indocin, Indocid]}
ketorolac: {is: [NSAID], brands: [Toradol, Sprix, Acular]}
ketoprofen: {is: [NSAID], brands: [Orudis, Oruvail]}
dexketoprofen: {is: [NSAID], brands: [Keral]}
etodolac: {is: [NSAID], brands: [Lodine]}
nabumetone: {is: [NSAID], brands: [Relafen, Relifex]}
piroxicam: {is: [NSAID, CYP2C9 substrate], brands: [Feldene]}
sulindac: {is: [NSAID], brands: [Clinoril]}
mefenamic acid: {is: [NSAID], brands: [Ponstel, Ponstan]}
flurbiprofen: {is: [NSAID, CYP2C9 substrate], brands: [Ansaid, Strefen, Froben]}
oxaprozin: {is: [NSAID], brands: [Daypro]}
fenoprofen: {is: [NSAID], brands: [Nalfon]}
tolmetin: {is: [NSAID]}
meclofenamate: {is: [NSAID]}
aceclofenac: {is: [NSAID], brands: [Preservex]}
tolfenamic acid: {is: [NSAID], brands: [Clotam]}
diflunisal: {is: [NSAID, salicylate], brands: [Dolobid]}
salsalate: {is: [NSAID, salicylate], brands: [Disalcid]}
magnesium salicylate: {is: [NSAID, salicylate], brands: [Doan's]}
morphine: {is: [opioid], also: [MST], brands: [MS Contin, Oramorph, Zomorph, MST Continus, Sevredol, Kadian, Duramorph, Roxanol]}
oxycodone: {is: [opioid, CYP3A substrate], brands: [OxyContin, Roxicodone, OxyNorm, Xtampza, Longtec, Shortec], maybe: [oxy]}
hydrocodone: {is: [opioid, CYP3A substrate], brands: [Hysingla, Zohydro]}
hydromorphone: {is: [opioid], brands: [Dilaudid, Exalgo, Palladone]}
oxymorphone: {is: [opioid], brands: [Opana]}
codeine: {is: [opioid, CYP2D6 substrate, cough suppressant], brands: [Galcodine]}
dihydrocodeine: {is: [opioid], brands: [DHC Continus, DF118]}
tramadol: {is: [opioid, serotonergic drug, drug that lowers the seizure threshold, CYP2D6 substrate, CYP3A substrate], brands: [Ultram, Zydol, ConZip, Marol, Zamadol, Qdolo]}
tapentadol: {is: [opioid, serotonergic drug, drug that lowers the seizure threshold], brands: [Nucynta, Palexia]}
fentanyl: {is: [opioid, serotonergic drug, CYP3A substrate], brands: [Duragesic, Durogesic, Actiq, Fentora, Abstral, Sublimaze, Matrifen, Subsys]}
methadone: {is: [opioid, serotonergic drug, QT-prolonging drug, CYP3A substrate, CYP2B6 substrate], brands: [Dolophine, Methadose, Physeptone]}
meperidine: {is: [opioid, serotonergic drug, drug that lowers the seizure threshold], also: [pethidine], brands: [Demerol]}
buprenorphine: {is: [mixed opioid agonist-antagonist, CYP3A substrate, QT-prolonging drug], also: [bupe], brands: [Subutex, Butrans, Belbuca, Sublocade, Transtec, Buvidal, Espranor, Brixadi, Butec]}
diamorphine: {is: [opioid], also: [heroin, diacetylmorphine]}
alfentanil: {is: [opioid, sensitive CYP3A substrate], brands: [Alfenta, Rapifen]}
sufentanil: {is: [opioid, CYP3A substrate], brands: [Sufenta, Dsuvia]}
remifentanil: {is: [opioid], brands: [Ultiva]}
levorphanol: {is: [opioid]}
benzhydrocodone: {is: [opioid]}
oliceridine: {is: [opioid], brands: [Olinvyk]}
opium: {is: [opioid], also: [opium tincture]}
nalbuphine: {is: [mixed opioid agonist-antagonist], brands: [Nubain]}
butorphanol: {is: [mixed opioid agonist-antagonist], brands: [Stadol]}
pentazocine: {is: [mixed opioid agonist-antagonist], brands: [Talwin]}
meptazinol: {is: [mixed opioid agonist-antagonist], brands: [Meptid]}
sumatriptan: {is: [triptan], brands: [Imitrex, Imigran, Tosymra, Zembrace]}
rizatriptan: {is: [triptan], brands: [Maxalt]}
zolmitriptan: {is: [triptan], brands: [Zomig]}
eletriptan: {is: [triptan, sensitive CYP3A substrate], brands: [Relpax]}
naratriptan: {is: [triptan], brands: [Amerge, Naramig]}
almotriptan: {is: [triptan], brands: [Axert, Almogran]}
frovatriptan: {is: [triptan], brands: [Frova, Migard]}
ergotamine: {is: [migraine medicine, ergot alkaloid, CYP3A substrate, serotonergic drug], brands: [Ergomar]}
dihydroergotamine: {is: [migraine medicine, ergot alkaloid, CYP3A substrate, serotonergic drug], also: [DHE, dhe], brands: [Migranal, Trudhesa]}
methysergide: {is: [migraine medicine, ergot alkaloid]}
rimegepant: {is: [CGRP antagonist, CYP3A substrate], brands: [Nurtec, Vydura]}
ubrogepant: {is: [CGRP antagonist, sensitive CYP3A substrate], brands: [Ubrelvy]}
atogepant: {is: [CGRP antagonist, CYP3A substrate], brands: [Qulipta, Aquipta]}
zavegepant: {is: [CGRP antagonist], brands: [Zavzpret]}
erenumab: {is: [CGRP antagonist, monoclonal antibody], brands: [Aimovig]}
fremanezumab: {is: [CGRP antagonist, monoclonal antibody], brands: [Ajovy]}
galcanezumab: {is: [CGRP antagonist, monoclonal antibody], brands: [Emgality]}
eptinezumab: {is: [CGRP antagonist, monoclonal antibody], brands: [Vyepti]}
lasmiditan: {is: [migraine medicine, serotonergic drug, CNS depressant], brands: [Reyvow]}
pizotifen: {is: [migraine medicine, CNS depressant], brands: [Sanomigran]}
allopurinol: {is: [xanthine oxidase inhibitor], brands: [Zyloprim, Zyloric, Aloprim]}
febuxostat: {is: [xanthine oxidase inhibitor], brands: [Uloric, Adenuric]}
colchicine: {is: [gout medicine, CYP3A substrate, P-gp substrate], brands: [Colcrys, Mitigare, Gloperba, Lodoco]}
probenecid: {is: [uricosuric], brands: [Benemid]}
sulfinpyrazone: {is: [uricosuric]}
pegloticase: {is: [gout medicine], brands: [Krystexxa]}
cyclobenzaprine: {is: [muscle relaxant, CNS depressant, serotonergic drug, anticholinergic], brands: [Flexeril, Amrix, Fexmid]}
methocarbamol: {is: [muscle relaxant, CNS depressant], brands: [Robaxin]}
baclofen: {is: [muscle relaxant, CNS depressant], brands: [Lioresal, Gablofen, Ozobax]}
tizanidine: {is: [muscle relaxant, sensitive CYP1A2 substrate, central alpha-2 agonist], brands: [Zanaflex]}
carisoprodol: {is: [muscle relaxant, CNS depressant, CYP2C19 substrate], maybe: [Soma]}
metaxalone: {is: [muscle relaxant, CNS depressant, serotonergic drug], brands: [Skelaxin]}
orphenadrine: {is: [muscle relaxant, CNS depressant, anticholinergic], brands: [Norflex]}
chlorzoxazone: {is: [muscle relaxant, CNS depressant], brands: [Parafon Forte, Lorzone]}
dantrolene: {is: [muscle relaxant, CNS depressant, hepatotoxic drug], brands: [Dantrium, Ryanodex]}
rocuronium: {is: [nondepolarizing neuromuscular blocker], brands: [Zemuron, Esmeron]}
vecuronium: {is: [nondepolarizing neuromuscular blocker], brands: [Norcuron]}
atracurium: {is: [nondepolarizing neuromuscular blocker], brands: [Tracrium]}
cisatracurium: {is: [nondepolarizing neuromuscular blocker], brands: [Nimbex]}
pancuronium: {is: [nondepolarizing neuromuscular blocker]}
mivacurium: {is: [nondepolarizing neuromuscular blocker], brands: [Mivacron]}
propofol: {is: [general anesthetic], brands: [Diprivan]}
ketamine: {is: [general anesthetic, NMDA antagonist], brands: [Ketalar]}
etomidate: {is: [general anesthetic], brands: [Amidate]}
thiopental: {is: [general anesthetic, barbiturate], also: [thiopentone], brands: [Pentothal]}
methohexital: {is: [general anesthetic, barbiturate], brands: [Brevital]}
sevoflurane: {is: [volatile anesthetic, QT-prolonging drug], brands: [Ultane]}
isoflurane: {is: [volatile anesthetic], brands: [Forane]}
desflurane: {is: [volatile anesthetic], brands: [Suprane]}
halothane: {is: [volatile anesthetic, hepatotoxic drug]}
nitrous oxide: {is: [general anesthetic], also: [laughing gas, gas and air], brands: [Entonox]}
lidocaine: {is: [amide local anesthetic], also: [lignocaine], brands: [Xylocaine, Lidoderm, Versatis, ZTlido, LMX4]}
bupivacaine: {is: [amide local anesthetic], brands: [Marcaine, Marcain, Sensorcaine, Exparel]}
levobupivacaine: {is: [amide local anesthetic], brands: [Chirocaine]}
ropivacaine: {is: [amide local anesthetic], brands: [Naropin]}
prilocaine: {is: [amide local anesthetic], brands: [Citanest]}
mepivacaine: {is: [amide local anesthetic], brands: [Carbocaine, Scandonest]}
articaine: {is: [amide local anesthetic]}
benzocaine: {is: [ester local anesthetic], brands: [Orajel, Hurricaine, Americaine]}
tetracaine: {is: [ester local anesthetic], also: [amethocaine], brands: [Ametop]}
procaine: {is: [ester local anesthetic], brands: [Novocain]}
chloroprocaine: {is: [ester local anesthetic], brands: [Nesacaine]}
proparacaine: {is: [ester local anesthetic], also: [proxymetacaine], brands: [Alcaine]}
succinylcholine: {is: [neuromuscular blocker, drug that raises potassium], also: [suxamethonium], brands: [Anectine, Quelicin]}
sugammadex: {is: [antidote], brands: [Bridion]}
dexmedetomidine: {is: [central alpha-2 agonist, sedative], brands: [Precedex, Igalmi, Dexdor]}
botulinum toxin: {also: [onabotulinumtoxinA, abobotulinumtoxinA, incobotulinumtoxinA], brands: [Botox, Dysport, Xeomin]}
capsaicin: {brands: [Zostrix, Qutenza, Axsain, Zacin, Capzasin]}
methyl salicylate: {is: [salicylate], also: [oil of wintergreen]}
menthol: {brands: [Biofreeze]}
benzydamine: {brands: [Difflam]}
choline salicylate: {is: [salicylate], brands: [Bonjela]}
lesinurad: {is: [uricosuric], brands: [Zurampic]}
