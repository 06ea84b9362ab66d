# Medicines for cancer.
cyclophosphamide: {is: [alkylating agent], brands: [Cytoxan]}
ifosfamide: {is: [alkylating agent, nephrotoxic drug], brands: [Ifex]}
chlorambucil: {is: [alkylating agent], brands: [Leukeran]}
melphalan: {is: [alkylating agent], brands: [Alkeran]}
busulfan: {is: [alkylating agent, drug that lowers the seizure threshold], brands: [Myleran, Busulfex]}
bendamustine: {is: [alkylating agent], brands: [Treanda, Bendeka]}
temozolomide: {is: [alkylating agent], brands: [Temodar, Temodal]}
dacarbazine: {is: [alkylating agent]}
carmustine: {is: [alkylating agent], brands: [BiCNU]}
lomustine: {is: [alkylating agent], brands: [Gleostine]}
procarbazine: {is: [alkylating agent, MAOI], brands: [Matulane]}
cisplatin: {is: [platinum compound, nephrotoxic drug, ototoxic drug], brands: [Platinol]}
carboplatin: {is: [platinum compound, nephrotoxic drug, ototoxic drug], brands: [Paraplatin]}
oxaliplatin: {is: [platinum compound, QT-prolonging drug], brands: [Eloxatin]}
fluorouracil: {is: [fluoropyrimidine], also: [5-FU, 5FU, 5-fluorouracil], brands: [Adrucil, Efudex, Efudix, Carac]}
capecitabine: {is: [fluoropyrimidine, CYP2C9 inhibitor], brands: [Xeloda]}
gemcitabine: {is: [antimetabolite], brands: [Gemzar]}
cytarabine: {is: [antimetabolite], also: [ara-C]}
pemetrexed: {is: [antimetabolite, folate antagonist], brands: [Alimta]}
fludarabine: {is: [antimetabolite], brands: [Fludara]}
cladribine: {is: [antimetabolite], brands: [Mavenclad, Leustatin]}
azacitidine: {is: [antimetabolite], brands: [Vidaza, Onureg]}
decitabine: {is: [antimetabolite], brands: [Dacogen]}
thioguanine: {is: [antimetabolite, thiopurine], also: [tioguanine]}
hydroxyurea: {is: [antimetabolite], also: [hydroxycarbamide], brands: [Hydrea, Droxia, Siklos]}
doxorubicin: {is: [anthracycline], brands: [Adriamycin, Doxil, Caelyx]}
daunorubicin: {is: [anthracycline], brands: [Cerubidine]}
epirubicin: {is: [anthracycline], brands: [Ellence, Pharmorubicin]}
idarubicin: {is: [anthracycline], brands: [Idamycin]}
mitoxantrone: {is: [myelosuppressive chemotherapy], brands: [Novantrone]}
paclitaxel: {is: [taxane, CYP2C8 substrate, CYP3A substrate], brands: [Taxol, Abraxane]}
docetaxel: {is: [taxane, CYP3A substrate], brands: [Taxotere]}
cabazitaxel: {is: [taxane, CYP3A substrate], brands: [Jevtana]}
vincristine: {is: [vinca alkaloid, CYP3A substrate], brands: [Oncovin]}
vinblastine: {is: [vinca alkaloid, CYP3A substrate]}
vinorelbine: {is: [vinca alkaloid, CYP3A substrate], brands: [Navelbine]}
etoposide: {is: [myelosuppressive chemotherapy], also: [VP-16], brands: [Vepesid, Toposar]}
irinotecan: {is: [myelosuppressive chemotherapy, CYP3A substrate], brands: [Camptosar, Campto, Onivyde]}
topotecan: {is: [myelosuppressive chemotherapy], brands: [Hycamtin]}
dactinomycin: {is: [myelosuppressive chemotherapy], also: [actinomycin D], brands: [Cosmegen]}
mitomycin: {is: [myelosuppressive chemotherapy], brands: [Mutamycin]}
eribulin: {is: [myelosuppressive chemotherapy, QT-prolonging drug], brands: [Halaven]}
imatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, moderate CYP3A inhibitor, hepatotoxic drug, myelosuppressive drug], brands: [Gleevec, Glivec]}
dasatinib: {is: [tyrosine kinase inhibitor, sensitive CYP3A substrate, QT-prolonging drug, myelosuppressive drug, drug that raises bleeding risk], brands: [Sprycel]}
nilotinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, moderate CYP3A inhibitor, myelosuppressive drug], brands: [Tasigna]}
bosutinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, myelosuppressive drug], brands: [Bosulif]}
ponatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, hepatotoxic drug], brands: [Iclusig]}
erlotinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Tarceva]}
gefitinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Iressa]}
osimertinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Tagrisso]}
lapatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, hepatotoxic drug, P-gp inhibitor], brands: [Tykerb, Tyverb]}
neratinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Nerlynx]}
tucatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, strong CYP3A inhibitor], brands: [Tukysa]}
sunitinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, hepatotoxic drug], brands: [Sutent]}
sorafenib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Nexavar]}
pazopanib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, hepatotoxic drug], brands: [Votrient]}
axitinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Inlyta]}
lenvatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Lenvima]}
cabozantinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Cabometyx, Cometriq]}
regorafenib: {is: [tyrosine kinase inhibitor, CYP3A substrate, hepatotoxic drug], brands: [Stivarga]}
vandetanib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Caprelsa]}
crizotinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, moderate CYP3A inhibitor, drug that slows the heart rate], brands: [Xalkori]}
ceritinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug, strong CYP3A inhibitor, drug that slows the heart rate], brands: [Zykadia]}
brigatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate], brands: [Alunbrig]}
lorlatinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, moderate CYP3A inducer], brands: [Lorbrena, Lorviqua]}
ibrutinib: {is: [tyrosine kinase inhibitor, sensitive CYP3A substrate, drug that raises bleeding risk], brands: [Imbruvica]}
acalabrutinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, drug that raises bleeding risk], brands: [Calquence]}
zanubrutinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, drug that raises bleeding risk], brands: [Brukinsa]}
midostaurin: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Rydapt]}
gilteritinib: {is: [tyrosine kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Xospata]}
afatinib: {is: [tyrosine kinase inhibitor, P-gp substrate], brands: [Gilotrif, Giotrif]}
alectinib: {is: [tyrosine kinase inhibitor], brands: [Alecensa]}
palbociclib: {is: [kinase inhibitor, CYP3A substrate, myelosuppressive drug], brands: [Ibrance]}
ribociclib: {is: [kinase inhibitor, CYP3A substrate, moderate CYP3A inhibitor, QT-prolonging drug, myelosuppressive drug], brands: [Kisqali]}
abemaciclib: {is: [kinase inhibitor, CYP3A substrate, myelosuppressive drug], brands: [Verzenio, Verzenios]}
dabrafenib: {is: [kinase inhibitor, moderate CYP3A inducer], brands: [Tafinlar]}
vemurafenib: {is: [kinase inhibitor, QT-prolonging drug, moderate CYP1A2 inhibitor, photosensitizing drug], brands: [Zelboraf]}
encorafenib: {is: [kinase inhibitor, QT-prolonging drug, CYP3A substrate, CYP3A inducer], brands: [Braftovi]}
trametinib: {is: [kinase inhibitor], brands: [Mekinist]}
idelalisib: {is: [kinase inhibitor, strong CYP3A inhibitor, hepatotoxic drug], brands: [Zydelig]}
alpelisib: {is: [kinase inhibitor], brands: [Piqray]}
olaparib: {is: [PARP inhibitor, CYP3A substrate], brands: [Lynparza]}
niraparib: {is: [PARP inhibitor], brands: [Zejula]}
rucaparib: {is: [PARP inhibitor, moderate CYP1A2 inhibitor], brands: [Rubraca]}
talazoparib: {is: [PARP inhibitor, P-gp substrate], brands: [Talzenna]}
venetoclax: {is: [anticancer drug, sensitive CYP3A substrate, myelosuppressive drug], brands: [Venclexta, Venclyxto]}
adagrasib: {is: [anticancer drug, QT-prolonging drug, strong CYP3A inhibitor, CYP3A substrate], brands: [Krazati]}
sotorasib: {is: [anticancer drug, moderate CYP3A inducer, hepatotoxic drug], brands: [Lumakras]}
ivosidenib: {is: [anticancer drug, QT-prolonging drug, CYP3A inducer, CYP3A substrate], brands: [Tibsovo]}
vismodegib: {is: [anticancer drug], brands: [Erivedge]}
bortezomib: {is: [anticancer drug, CYP3A substrate, myelosuppressive drug], brands: [Velcade]}
carfilzomib: {is: [anticancer drug, myelosuppressive drug], brands: [Kyprolis]}
lenalidomide: {is: [anticancer drug, myelosuppressive drug], brands: [Revlimid]}
pomalidomide: {is: [anticancer drug, myelosuppressive drug], brands: [Pomalyst, Imnovid]}
thalidomide: {is: [anticancer drug, CNS depressant], brands: [Thalomid]}
bleomycin: {is: [chemotherapy]}
asparaginase: {is: [chemotherapy, hepatotoxic drug]}
arsenic trioxide: {is: [chemotherapy, QT-prolonging drug], brands: [Trisenox]}
mitotane: {is: [anticancer drug, strong CYP3A inducer], brands: [Lysodren]}
tamoxifen: {is: [anticancer drug, selective estrogen receptor modulator, CYP2D6 substrate, CYP3A substrate], brands: [Nolvadex, Soltamox]}
toremifene: {is: [anticancer drug, selective estrogen receptor modulator, QT-prolonging drug], brands: [Fareston]}
fulvestrant: {is: [anticancer drug], brands: [Faslodex]}
anastrozole: {is: [anticancer drug, aromatase inhibitor], brands: [Arimidex]}
letrozole: {is: [anticancer drug, aromatase inhibitor], brands: [Femara]}
exemestane: {is: [anticancer drug, aromatase inhibitor, CYP3A substrate], brands: [Aromasin]}
bicalutamide: {is: [anticancer drug, antiandrogen], brands: [Casodex]}
flutamide: {is: [anticancer drug, antiandrogen, hepatotoxic drug], brands: [Eulexin]}
enzalutamide: {is: [anticancer drug, antiandrogen, strong CYP3A inducer, moderate CYP2C9 inducer, moderate CYP2C19 inducer, CYP2C8 substrate, drug that lowers the seizure threshold], brands: [Xtandi]}
apalutamide: {is: [anticancer drug, antiandrogen, strong CYP3A inducer, strong CYP2C19 inducer, P-gp inducer, drug that lowers the seizure threshold], brands: [Erleada]}
darolutamide: {is: [anticancer drug, antiandrogen, BCRP inhibitor], brands: [Nubeqa]}
abiraterone: {is: [anticancer drug, moderate CYP2D6 inhibitor, hepatotoxic drug, CYP3A substrate], brands: [Zytiga, Yonsa]}
leuprolide: {is: [anticancer drug, GnRH agonist], also: [leuprorelin], brands: [Lupron, Eligard, Prostap]}
goserelin: {is: [anticancer drug, GnRH agonist], brands: [Zoladex]}
triptorelin: {is: [anticancer drug, GnRH agonist], brands: [Trelstar, Decapeptyl]}
degarelix: {is: [anticancer drug, GnRH antagonist], brands: [Firmagon]}
pembrolizumab: {is: [checkpoint inhibitor], brands: [Keytruda]}
nivolumab: {is: [checkpoint inhibitor], brands: [Opdivo]}
ipilimumab: {is: [checkpoint inhibitor], brands: [Yervoy]}
atezolizumab: {is: [checkpoint inhibitor], brands: [Tecentriq]}
durvalumab: {is: [checkpoint inhibitor], brands: [Imfinzi]}
cemiplimab: {is: [checkpoint inhibitor], brands: [Libtayo]}
trastuzumab: {is: [anticancer drug, monoclonal antibody], brands: [Herceptin, Kanjinti, Ogivri]}
pertuzumab: {is: [anticancer drug, monoclonal antibody], brands: [Perjeta]}
bevacizumab: {is: [anticancer drug, monoclonal antibody, drug that raises bleeding risk], brands: [Avastin, Mvasi]}
cetuximab: {is: [anticancer drug, monoclonal antibody], brands: [Erbitux]}
panitumumab: {is: [anticancer drug, monoclonal antibody], brands: [Vectibix]}
daratumumab: {is: [anticancer drug, monoclonal antibody], brands: [Darzalex]}
obinutuzumab: {is: [anticancer drug, monoclonal antibody, immunosuppressant], brands: [Gazyva, Gazyvaro]}
leucovorin: {is: [antidote], also: [folinic acid, calcium folinate]}
mesna: {brands: [Mesnex]}
rasburicase: {brands: [Elitek, Fasturtec]}
asciminib: {is: [kinase inhibitor], brands: [Scemblix]}
avapritinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Ayvakit]}
binimetinib: {is: [kinase inhibitor], brands: [Mektovi]}
capmatinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Tabrecta]}
cobimetinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Cotellic]}
dacomitinib: {is: [kinase inhibitor, CYP2D6 inhibitor], brands: [Vizimpro]}
duvelisib: {is: [kinase inhibitor, CYP3A substrate, moderate CYP3A inhibitor], brands: [Copiktra]}
entrectinib: {is: [kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Rozlytrek]}
erdafitinib: {is: [kinase inhibitor], brands: [Balversa]}
futibatinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Lytgobi]}
infigratinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Truseltiq]}
larotrectinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Vitrakvi]}
mobocertinib: {is: [kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Exkivity]}
pemigatinib: {is: [kinase inhibitor, CYP3A substrate], brands: [Pemazyre]}
selpercatinib: {is: [kinase inhibitor, CYP3A substrate, QT-prolonging drug], brands: [Retevmo]}
tepotinib: {is: [kinase inhibitor, P-gp inhibitor], brands: [Tepmetko]}
avelumab: {is: [checkpoint inhibitor], brands: [Bavencio]}
dostarlimab: {is: [checkpoint inhibitor], brands: [Jemperli]}
relatlimab: {is: [checkpoint inhibitor]}
belinostat: {is: [anticancer drug, myelosuppressive drug], brands: [Beleodaq]}
belzutifan: {is: [anticancer drug], brands: [Welireg]}
blinatumomab: {is: [anticancer drug], brands: [Blincyto]}
brentuximab vedotin: {is: [anticancer drug, myelosuppressive drug], also: [brentuximab], brands: [Adcetris]}
dinutuximab: {is: [anticancer drug, monoclonal antibody], brands: [Unituxin]}
elacestrant: {is: [anticancer drug, CYP3A substrate], brands: [Orserdu]}
enasidenib: {is: [anticancer drug], brands: [Idhifa]}
enfortumab vedotin: {is: [anticancer drug], also: [enfortumab], brands: [Padcev]}
gemtuzumab ozogamicin: {is: [anticancer drug, myelosuppressive drug, hepatotoxic drug], also: [gemtuzumab], brands: [Mylotarg]}
inotuzumab ozogamicin: {is: [anticancer drug, myelosuppressive drug, hepatotoxic drug, QT-prolonging drug], also: [inotuzumab], brands: [Besponsa]}
isatuximab: {is: [anticancer drug, monoclonal antibody], brands: [Sarclisa]}
ixabepilone: {is: [myelosuppressive chemotherapy, CYP3A substrate], brands: [Ixempra]}
margetuximab: {is: [anticancer drug, monoclonal antibody], brands: [Margenza]}
mirvetuximab soravtansine: {is: [anticancer drug], also: [mirvetuximab], brands: [Elahere]}
olutasidenib: {is: [anticancer drug, hepatotoxic drug], brands: [Rezlidhia]}
omacetaxine: {is: [anticancer drug, myelosuppressive drug], brands: [Synribo]}
polatuzumab vedotin: {is: [anticancer drug, myelosuppressive drug], also: [polatuzumab], brands: [Polivy]}
ramucirumab: {is: [anticancer drug, monoclonal antibody, drug that raises bleeding risk], brands: [Cyramza]}
sacituzumab govitecan: {is: [anticancer drug, myelosuppressive drug], also: [sacituzumab], brands: [Trodelvy]}
teclistamab: {is: [anticancer drug], brands: [Tecvayli]}
tebentafusp: {is: [anticancer drug], brands: [Kimmtrak]}
