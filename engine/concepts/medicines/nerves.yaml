# Medicines for epilepsy, Parkinson's disease, dementia and other nerve conditions.
gabapentin: {is: [gabapentinoid], brands: [Neurontin, Gralise]}
gabapentin enacarbil: {is: [gabapentinoid], brands: [Horizant]}
pregabalin: {is: [gabapentinoid], also: [pregab], brands: [Lyrica, Alzain, Axalid]}
levetiracetam: {is: [antiepileptic, CNS depressant], brands: [Keppra, Spritam, Roweepra]}
brivaracetam: {is: [antiepileptic, CNS depressant], brands: [Briviact]}
lamotrigine: {is: [antiepileptic, CNS depressant, mood stabilizer], brands: [Lamictal, Subvenite]}
valproate: {is: [antiepileptic, CNS depressant, mood stabilizer, hepatotoxic drug, drug that raises bleeding risk], also: [valproic acid, sodium valproate, divalproex, valproate semisodium, VPA, vpa], brands: [Depakote, Epilim, Depakene, Episenta, Convulex, Depacon]}
carbamazepine: {is: [CNS depressant, enzyme-inducing antiepileptic, strong CYP3A inducer, strong CYP2B6 inducer, CYP2C9 inducer, CYP1A2 inducer, P-gp inducer, CYP3A substrate, mood stabilizer, hepatotoxic drug, myelosuppressive drug], also: [CBZ, cbz], brands: [Tegretol, Carbatrol, Equetro, Epitol]}
oxcarbazepine: {is: [CNS depressant, enzyme-inducing antiepileptic, CYP3A inducer, CYP2C19 inhibitor], brands: [Trileptal, Oxtellar]}
eslicarbazepine: {is: [CNS depressant, enzyme-inducing antiepileptic, CYP3A inducer, CYP2C19 inhibitor], brands: [Aptiom, Zebinix]}
phenytoin: {is: [CNS depressant, enzyme-inducing antiepileptic, hydantoin, strong CYP3A inducer, moderate CYP1A2 inducer, moderate CYP2C19 inducer, P-gp inducer, CYP2C9 substrate, CYP2C19 substrate, hepatotoxic drug], brands: [Dilantin, Epanutin, Phenytek]}
fosphenytoin: {is: [CNS depressant, enzyme-inducing antiepileptic, hydantoin, strong CYP3A inducer, P-gp inducer], brands: [Cerebyx, Pro-Epanutin]}
phenobarbital: {is: [enzyme-inducing antiepileptic, barbiturate, strong CYP3A inducer, CYP2C9 inducer, CYP1A2 inducer], also: [phenobarbitone, phenobarb], brands: [Luminal Sodium, Sezaby]}
primidone: {is: [enzyme-inducing antiepileptic, barbiturate, strong CYP3A inducer], brands: [Mysoline]}
topiramate: {is: [antiepileptic, CNS depressant, carbonic anhydrase inhibitor, CYP3A inducer], brands: [Topamax, Trokendi, Qudexy, Eprontia]}
zonisamide: {is: [antiepileptic, CNS depressant, carbonic anhydrase inhibitor, sulfonamide derivative], brands: [Zonegran, Zonisade]}
lacosamide: {is: [antiepileptic, CNS depressant], brands: [Vimpat]}
ethosuximide: {is: [antiepileptic, CNS depressant], brands: [Zarontin]}
perampanel: {is: [antiepileptic, CNS depressant, CYP3A substrate], brands: [Fycompa]}
cenobamate: {is: [antiepileptic, CNS depressant, moderate CYP3A inducer, moderate CYP2C19 inhibitor], brands: [Xcopri, Ontozry]}
rufinamide: {is: [antiepileptic, CNS depressant, CYP3A inducer], brands: [Banzel, Inovelon]}
vigabatrin: {is: [antiepileptic, CNS depressant], brands: [Sabril]}
tiagabine: {is: [antiepileptic, CNS depressant, CYP3A substrate], brands: [Gabitril]}
felbamate: {is: [antiepileptic, CNS depressant, hepatotoxic drug, CYP2C19 inhibitor], brands: [Felbatol]}
stiripentol: {is: [antiepileptic, CNS depressant, CYP2C19 inhibitor], brands: [Diacomit]}
fenfluramine: {is: [antiepileptic, CNS depressant, serotonergic drug], brands: [Fintepla]}
cannabidiol: {is: [antiepileptic, CNS depressant, cannabinoid, hepatotoxic drug, CYP2C19 inhibitor], also: [CBD, cbd], brands: [Epidiolex, Epidyolex]}
levodopa: {is: [antiparkinson drug, dopaminergic drug], also: [L-dopa], brands: [Inbrija]}
carbidopa: {is: [antiparkinson drug], brands: [Lodosyn]}
benserazide: {is: [antiparkinson drug]}
pramipexole: {is: [antiparkinson drug, dopamine agonist], brands: [Mirapex, Mirapexin]}
ropinirole: {is: [antiparkinson drug, dopamine agonist, CYP1A2 substrate], brands: [Requip, Adartrel]}
rotigotine: {is: [antiparkinson drug, dopamine agonist], brands: [Neupro]}
apomorphine: {is: [antiparkinson drug, dopamine agonist, QT-prolonging drug], brands: [Apokyn, APO-go]}
selegiline: {is: [antiparkinson drug, MAO-B inhibitor], brands: [Eldepryl, Emsam, Zelapar]}
rasagiline: {is: [antiparkinson drug, MAO-B inhibitor, CYP1A2 substrate], brands: [Azilect]}
safinamide: {is: [antiparkinson drug, MAO-B inhibitor], brands: [Xadago]}
entacapone: {is: [COMT inhibitor], brands: [Comtan, Comtess]}
opicapone: {is: [COMT inhibitor], brands: [Ongentys]}
tolcapone: {is: [COMT inhibitor, hepatotoxic drug], brands: [Tasmar]}
amantadine: {is: [antiparkinson drug, dopaminergic drug, NMDA antagonist, anticholinergic], brands: [Symmetrel, Gocovri]}
benztropine: {is: [antiparkinson drug, anticholinergic], also: [benzatropine], brands: [Cogentin]}
trihexyphenidyl: {is: [antiparkinson drug, anticholinergic], also: [benzhexol], brands: [Artane]}
procyclidine: {is: [antiparkinson drug, anticholinergic], brands: [Kemadrin]}
biperiden: {is: [antiparkinson drug, anticholinergic], brands: [Akineton]}
istradefylline: {is: [antiparkinson drug, CYP3A substrate], brands: [Nourianz]}
donepezil: {is: [dementia medicine, cholinesterase inhibitor, QT-prolonging drug, drug that slows the heart rate], brands: [Aricept, Adlarity]}
rivastigmine: {is: [dementia medicine, cholinesterase inhibitor, drug that slows the heart rate], brands: [Exelon]}
galantamine: {is: [dementia medicine, cholinesterase inhibitor, drug that slows the heart rate], brands: [Razadyne, Reminyl]}
memantine: {is: [dementia medicine, NMDA antagonist], brands: [Namenda, Ebixa]}
lecanemab: {is: [dementia medicine, monoclonal antibody], brands: [Leqembi]}
donanemab: {is: [dementia medicine, monoclonal antibody], brands: [Kisunla]}
pyridostigmine: {is: [cholinesterase inhibitor, drug that slows the heart rate], brands: [Mestinon]}
neostigmine: {is: [cholinesterase inhibitor, drug that slows the heart rate], brands: [Bloxiverz]}
physostigmine: {is: [cholinesterase inhibitor, drug that slows the heart rate]}
tetrabenazine: {is: [VMAT2 inhibitor, QT-prolonging drug, CYP2D6 substrate, CNS depressant], brands: [Xenazine]}
deutetrabenazine: {is: [VMAT2 inhibitor, CYP2D6 substrate, CNS depressant], brands: [Austedo]}
valbenazine: {is: [VMAT2 inhibitor, CYP3A substrate, CYP2D6 substrate], brands: [Ingrezza]}
riluzole: {is: [hepatotoxic drug, CYP1A2 substrate], brands: [Rilutek, Tiglutik]}
edaravone: {brands: [Radicava]}
dalfampridine: {is: [drug that lowers the seizure threshold], also: [fampridine], brands: [Ampyra, Fampyra]}
betahistine: {brands: [Serc]}
fingolimod: {is: [S1P receptor modulator], brands: [Gilenya]}
siponimod: {is: [S1P receptor modulator, CYP2C9 substrate], brands: [Mayzent]}
ozanimod: {is: [S1P receptor modulator], brands: [Zeposia]}
dimethyl fumarate: {is: [immunosuppressant], brands: [Tecfidera, Skilarence]}
diroximel fumarate: {is: [immunosuppressant], brands: [Vumerity]}
teriflunomide: {is: [immunosuppressant, hepatotoxic drug, moderate CYP2C8 inhibitor, moderate CYP1A2 inducer, OATP1B inhibitor, BCRP inhibitor], brands: [Aubagio]}
glatiramer: {brands: [Copaxone, Glatopa]}
interferon beta: {is: [interferon, hepatotoxic drug], brands: [Avonex, Rebif, Betaseron, Betaferon]}
natalizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Tysabri]}
ocrelizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Ocrevus]}
ofatumumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Kesimpta]}
alemtuzumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Lemtrada, Campath]}
amifampridine: {is: [drug that lowers the seizure threshold], brands: [Firdapse]}
ganaxolone: {is: [antiepileptic, CNS depressant, CYP3A substrate], brands: [Ztalmy]}
monomethyl fumarate: {is: [immunosuppressant], brands: [Bafiertam]}
ponesimod: {is: [S1P receptor modulator], brands: [Ponvory]}
peginterferon beta: {is: [interferon, hepatotoxic drug], brands: [Plegridy]}
nusinersen: {brands: [Spinraza]}
risdiplam: {brands: [Evrysdi]}
trofinetide: {brands: [Daybue]}
