# Classes of medicines in an is-a order, with label and lay wordings.
QT-prolonging drug: {also: [drug that prolongs the QT interval, drugs that prolong the QT interval, drugs that prolong the QTc interval, drugs known to prolong the QT interval, drugs known to prolong QT interval, drugs known to prolong the QTc interval, drugs that prolong QT, QTc-prolonging drug, QT-prolonging medication, QT-prolonging agent, QT interval prolonging drug, QTc interval prolonging drug, medicines that prolong the QT interval, medicinal products known to prolong the QT interval, products that prolong the QTc interval]}
serotonergic drug: {also: [serotonergic, serotonergic agent, serotonergic medication, serotonergic medicine, medicines that increase serotonin, drugs that affect the serotonergic neurotransmitter system]}
CNS depressant: {also: [central nervous system depressant, CNS-depressant drug, sedating drug, sedating medicine, sedating medication, medicines that make you sleepy, medicines that make you drowsy, medicines that cause drowsiness, drugs that cause drowsiness, drugs that cause sedation]}
sedative: {is: [CNS depressant], also: [tranquilizer, tranquilliser]}
sedative-hypnotic: {is: [sedative], also: [hypnotic, sleeping pill, sleeping tablet, sleep aid, sleep medicine, sleep medication, medicine to help you sleep, medicines for insomnia]}
anticholinergic: {also: [antimuscarinic, anticholinergic drug, anticholinergic agent, muscarinic antagonist, drugs with anticholinergic activity, drugs with anticholinergic properties, atropine-like drug]}
cholinergic drug: {also: [cholinergic agonist, cholinomimetic, parasympathomimetic, cholinergic agent]}
cholinesterase inhibitor: {is: [cholinergic drug], also: [acetylcholinesterase inhibitor, anticholinesterase]}
drug that raises bleeding risk: {also: [drugs that increase the risk of bleeding, drugs that increase bleeding risk, medicines that increase the risk of bleeding, drugs affecting hemostasis, drugs that affect hemostasis, drugs that interfere with hemostasis, drugs that affect coagulation, medicines that affect blood clotting]}
nephrotoxic drug: {also: [nephrotoxic agent, nephrotoxin, nephrotoxic medication, nephrotoxic medicine, medicines that can harm the kidneys, medicines that can damage your kidneys]}
hepatotoxic drug: {also: [hepatotoxic agent, hepatotoxin, hepatotoxic medication, hepatotoxic medicine, medicines that can harm the liver, medicines that can damage your liver]}
ototoxic drug: {also: [ototoxic agent, ototoxic medication, ototoxic medicine, medicines that can damage hearing]}
drug that lowers the seizure threshold: {also: [drugs that lower the seizure threshold, drugs that lower seizure threshold, medications that lower the seizure threshold, medicines that lower the seizure threshold, drugs known to lower the seizure threshold]}
drug that raises potassium: {also: [drugs that increase serum potassium, agents increasing serum potassium, drugs that raise serum potassium, medicines that increase potassium, drugs that cause hyperkalemia, drugs that increase potassium]}
drug that lowers potassium: {also: [potassium-depleting agent, potassium-depleting drug, drugs that cause hypokalemia, medicines that lower potassium]}
drug that slows the heart rate: {also: [drugs that slow heart rate, drugs that cause bradycardia, negative chronotrope, medicines that slow your heart rate, AV nodal blocking agent]}
drug that lowers blood pressure: {also: [drugs that lower blood pressure, medicines that lower blood pressure, hypotensive agent, drugs that cause hypotension, blood pressure lowering drug]}
myelosuppressive drug: {also: [myelosuppressive agent, bone marrow suppressant, myelosuppressant, drugs that suppress the bone marrow]}
photosensitizing drug: {also: [photosensitizing agent, photosensitising drug, drugs that cause photosensitivity]}
P-gp inhibitor: {also: [P-glycoprotein inhibitor, inhibitor of P-gp, inhibitor of P-glycoprotein, Pgp inhibitor]}
P-gp inducer: {also: [P-glycoprotein inducer, inducer of P-gp, inducer of P-glycoprotein, Pgp inducer]}
P-gp substrate: {also: [P-glycoprotein substrate, substrate of P-gp, substrate of P-glycoprotein, Pgp substrate]}
BCRP inhibitor: {also: [inhibitor of BCRP]}
BCRP substrate: {also: [substrate of BCRP]}
OATP1B inhibitor: {also: [OATP1B1 inhibitor, OATP1B3 inhibitor, inhibitor of OATP1B1, OATP inhibitor]}
OATP1B substrate: {also: [OATP1B1 substrate, OATP1B3 substrate, substrate of OATP1B1]}
enzyme inducer: {also: [hepatic enzyme inducer, liver enzyme inducer, enzyme-inducing drug, enzyme-inducing medicine, CYP inducer, CYP450 inducer, cytochrome P450 inducer]}
enzyme-inducing antiepileptic: {is: [antiepileptic, enzyme inducer], also: [enzyme-inducing anticonvulsant, enzyme-inducing antiseizure medication, enzyme-inducing AED]}
antithrombotic: {is: [drug that raises bleeding risk], also: [antithrombotic agent]}
anticoagulant: {is: [antithrombotic], also: [blood thinner, blood-thinning medicine, blood-thinning drug, blood-thinning tablet, blood-thinning medication, medicines to thin the blood, medicines to prevent blood clots, anticoagulation, oral anticoagulant]}
vitamin K antagonist: {is: [anticoagulant], also: [coumarin anticoagulant, coumarin derivative, coumarin-type anticoagulant, VKA, vka]}
direct oral anticoagulant: {is: [anticoagulant], also: [DOAC, NOAC, direct-acting oral anticoagulant, novel oral anticoagulant]}
factor Xa inhibitor: {is: [anticoagulant]}
direct thrombin inhibitor: {is: [anticoagulant], also: [thrombin inhibitor]}
heparin: {is: [anticoagulant, drug that raises potassium]}
low molecular weight heparin: {is: [heparin], also: [LMWH]}
antiplatelet: {is: [antithrombotic], also: [platelet inhibitor, platelet aggregation inhibitor, antiplatelet agent, anti-platelet]}
P2Y12 inhibitor: {is: [antiplatelet], also: [P2Y12 platelet inhibitor, P2Y12 antagonist]}
thienopyridine: {is: [P2Y12 inhibitor]}
glycoprotein IIb/IIIa inhibitor: {is: [antiplatelet], also: [GP IIb/IIIa inhibitor]}
thrombolytic: {is: [antithrombotic], also: [fibrinolytic, clot buster, clot-busting drug]}
antifibrinolytic: {}
clotting factor product: {also: [clotting factor concentrate, coagulation factor concentrate]}
antihypertensive: {is: [drug that lowers blood pressure], also: [anti-hypertensive, blood pressure medicine, blood pressure medication, blood pressure tablet, blood pressure pill, blood pressure drug, blood pressure meds, BP meds, BP tablet, BP medication, medicines for high blood pressure, medicines to treat high blood pressure]}
renin-angiotensin system inhibitor: {is: [antihypertensive, drug that raises potassium], also: [RAS inhibitor, RAAS inhibitor, RAS blocker, drugs that act on the renin-angiotensin system, agents that affect the RAS, renin-angiotensin-aldosterone system inhibitor]}
ACE inhibitor: {is: [renin-angiotensin system inhibitor], also: [angiotensin-converting enzyme inhibitor, ACEI]}
angiotensin receptor blocker: {is: [renin-angiotensin system inhibitor], also: [ARB, arb, angiotensin II receptor blocker, angiotensin II receptor antagonist, angiotensin II antagonist, angiotensin receptor antagonist, sartan]}
renin inhibitor: {is: [renin-angiotensin system inhibitor], also: [direct renin inhibitor]}
neprilysin inhibitor: {}
beta blocker: {is: [antihypertensive, drug that slows the heart rate], also: [betablocker, beta-adrenergic blocker, beta-adrenergic blocking agent, beta-adrenergic receptor blocking agent, beta-adrenergic antagonist, beta-blocking agent, beta-adrenoceptor blocker, β-blocker, β-adrenergic blocker]}
nonselective beta blocker: {is: [beta blocker], also: [non-selective beta blocker, non-cardioselective beta blocker]}
cardioselective beta blocker: {is: [beta blocker], also: [beta-1 selective blocker]}
calcium channel blocker: {is: [antihypertensive], also: [CCB, ccb, calcium antagonist, calcium channel antagonist, calcium blocker]}
dihydropyridine: {is: [calcium channel blocker], also: [dihydropyridine calcium channel blocker]}
non-dihydropyridine calcium channel blocker: {is: [calcium channel blocker, drug that slows the heart rate], also: [nondihydropyridine calcium channel blocker, rate-limiting calcium channel blocker]}
alpha blocker: {is: [drug that lowers blood pressure], also: [alpha-adrenergic blocker, alpha-1 blocker, alpha-adrenergic antagonist, alpha-adrenergic blocking agent, alpha-1 adrenergic antagonist]}
central alpha-2 agonist: {is: [drug that lowers blood pressure, drug that slows the heart rate, CNS depressant], also: [alpha-2 agonist, alpha-2 adrenergic agonist]}
diuretic: {is: [antihypertensive], also: [water tablet, water pill, fluid pill, fluid tablet]}
loop diuretic: {is: [non-potassium-sparing diuretic, ototoxic drug]}
thiazide: {is: [non-potassium-sparing diuretic, sulfonamide derivative, photosensitizing drug], also: [thiazide diuretic, thiazide-like diuretic, thiazide-type diuretic]}
non-potassium-sparing diuretic: {is: [diuretic, drug that lowers potassium], also: [potassium-depleting diuretic, potassium-wasting diuretic, potassium-losing diuretic]}
potassium-sparing diuretic: {is: [diuretic, drug that raises potassium]}
aldosterone antagonist: {is: [drug that raises potassium], also: [mineralocorticoid receptor antagonist, aldosterone receptor antagonist]}
carbonic anhydrase inhibitor: {}
vasodilator: {is: [drug that lowers blood pressure]}
nitrate: {is: [nitric oxide donor], also: [organic nitrate, nitrate medicine]}
nitric oxide donor: {is: [vasodilator], also: [organic nitrite]}
antianginal: {also: [angina medicine, medicines for angina, medicines for chest pain]}
antiarrhythmic: {also: [anti-arrhythmic, heart rhythm medicine, medicines for irregular heartbeat, medicines for an irregular heartbeat]}
class IA antiarrhythmic: {is: [class I antiarrhythmic, QT-prolonging drug], also: [class 1A antiarrhythmic]}
class IC antiarrhythmic: {is: [class I antiarrhythmic], also: [class 1C antiarrhythmic, type 1C antiarrhythmic]}
class I antiarrhythmic: {is: [antiarrhythmic], also: [class 1 antiarrhythmic]}
class III antiarrhythmic: {is: [antiarrhythmic, QT-prolonging drug], also: [class 3 antiarrhythmic]}
cardiac glycoside: {is: [drug that slows the heart rate], also: [digitalis, digitalis glycoside]}
sympathomimetic: {also: [sympathomimetic amine, sympathomimetic agent, adrenergic drug, adrenergic agonist]}
vasopressor: {also: [pressor, pressor agent, vasoconstrictor]}
inotrope: {also: [inotropic agent]}
endothelin receptor antagonist: {is: [vasodilator]}
prostacyclin analog: {is: [vasodilator], also: [prostacyclin analogue]}
guanylate cyclase stimulator: {is: [vasodilator], also: [soluble guanylate cyclase stimulator, sGC stimulator, GC stimulator]}
PDE5 inhibitor: {is: [vasodilator], also: [PDE-5 inhibitor, phosphodiesterase 5 inhibitor, phosphodiesterase type 5 inhibitor, erectile dysfunction medicine, medicines for erectile dysfunction, ED pill, erection pill]}
lipid-lowering drug: {also: [cholesterol medicine, cholesterol medication, cholesterol tablet, cholesterol pill, cholesterol-lowering medicine, cholesterol-lowering drug, lipid-lowering agent, medicines to lower cholesterol]}
statin: {is: [lipid-lowering drug], also: [HMG-CoA reductase inhibitor]}
fibrate: {is: [lipid-lowering drug], also: [fibric acid derivative]}
bile acid sequestrant: {is: [lipid-lowering drug], also: [bile acid binding resin, bile acid resin, bile acid binder]}
PCSK9 inhibitor: {is: [lipid-lowering drug]}
analgesic: {also: [painkiller, pain killer, pain reliever, pain medicine, pain medication, pain meds, pain pill, pain relief medicine]}
antipyretic: {also: [fever reducer, fever medicine]}
NSAID: {is: [analgesic, drug that raises bleeding risk, nephrotoxic drug, drug that raises potassium], also: [nonsteroidal anti-inflammatory drug, non-steroidal anti-inflammatory drug, non-steroidal anti-inflammatory, nonsteroidal anti-inflammatory, nonsteroidal antiinflammatory drug, nonsteroidal anti-inflammatory agent, non-steroidal anti-inflammatory agent, anti-inflammatory painkiller, anti-inflammatory]}
COX-2 inhibitor: {is: [NSAID], also: [coxib, cyclooxygenase-2 inhibitor, selective COX-2 inhibitor]}
salicylate: {}
opioid: {is: [analgesic, CNS depressant], also: [opiate, narcotic, opioid analgesic, opioid agonist, narcotic analgesic, opioid painkiller, opioid pain medicine]}
mixed opioid agonist-antagonist: {is: [opioid], also: [mixed agonist/antagonist, partial opioid agonist, partial agonist opioid analgesic]}
opioid antagonist: {also: [opiate antagonist, opioid blocker]}
migraine medicine: {also: [migraine medication, migraine tablet, medicines for migraine, antimigraine drug]}
triptan: {is: [migraine medicine, serotonergic drug], also: [5-HT1 agonist, 5-HT1B/1D agonist, 5-HT1 receptor agonist]}
ergot alkaloid: {also: [ergot derivative, ergot, ergot-type medication, ergot-containing drug]}
CGRP antagonist: {is: [migraine medicine], also: [CGRP inhibitor, CGRP receptor antagonist]}
muscle relaxant: {also: [skeletal muscle relaxant, muscle relaxer]}
neuromuscular blocker: {is: [muscle relaxant], also: [neuromuscular blocking agent, neuromuscular blocking drug, NMBA]}
nondepolarizing neuromuscular blocker: {is: [neuromuscular blocker], also: [nondepolarizing muscle relaxant, non-depolarizing muscle relaxant, non-depolarising muscle relaxant]}
anesthetic: {also: [anaesthetic, anesthetic agent]}
general anesthetic: {is: [anesthetic, CNS depressant], also: [general anaesthetic]}
volatile anesthetic: {is: [general anesthetic], also: [inhalational anesthetic, inhaled anesthetic, halogenated anesthetic, volatile anaesthetic, inhalation anesthetic]}
local anesthetic: {is: [anesthetic], also: [local anaesthetic, numbing medicine]}
amide local anesthetic: {is: [local anesthetic], also: [amide-type local anesthetic, local anesthetics of the amide type]}
ester local anesthetic: {is: [local anesthetic], also: [ester-type local anesthetic]}
gout medicine: {also: [gout medication, gout tablet, medicines for gout]}
xanthine oxidase inhibitor: {is: [gout medicine], also: [XO inhibitor]}
uricosuric: {is: [gout medicine]}
osteoporosis medicine: {also: [medicines for osteoporosis]}
bisphosphonate: {is: [osteoporosis medicine]}
antidepressant: {also: [anti-depressant, depression medicine, depression medication, medicines for depression, medicines to treat depression, happy pills]}
serotonin reuptake inhibitor: {is: [serotonergic drug, drug that raises bleeding risk], also: [drugs that interfere with serotonin reuptake]}
SSRI: {is: [antidepressant, serotonin reuptake inhibitor], also: [selective serotonin reuptake inhibitor, selective serotonin re-uptake inhibitor]}
SNRI: {is: [antidepressant, serotonin reuptake inhibitor], also: [serotonin-norepinephrine reuptake inhibitor, serotonin and norepinephrine reuptake inhibitor, serotonin-noradrenaline reuptake inhibitor]}
tricyclic antidepressant: {is: [antidepressant, serotonergic drug, anticholinergic, CNS depressant, drug that lowers the seizure threshold], also: [TCA, tca, tricyclic]}
MAOI: {is: [serotonergic drug], also: [monoamine oxidase inhibitor, MAO inhibitor]}
MAO-B inhibitor: {is: [MAOI], also: [monoamine oxidase B inhibitor, monoamine oxidase type B inhibitor]}
antipsychotic: {is: [CNS depressant, drug that lowers the seizure threshold], also: [anti-psychotic, neuroleptic, medicines for schizophrenia, medicines for psychosis, major tranquilizer]}
atypical antipsychotic: {is: [antipsychotic], also: [second-generation antipsychotic]}
typical antipsychotic: {is: [antipsychotic, dopamine antagonist], also: [first-generation antipsychotic, conventional antipsychotic]}
phenothiazine: {is: [dopamine antagonist, CNS depressant, anticholinergic, drug that lowers the seizure threshold]}
dopamine antagonist: {also: [dopamine receptor antagonist, dopamine blocker, antidopaminergic, dopamine D2 antagonist]}
mood stabilizer: {also: [mood stabiliser]}
anxiolytic: {also: [anxiety medicine, anxiety medication, anti-anxiety medicine, anti-anxiety medication, medicines for anxiety, anxiety meds]}
benzodiazepine: {is: [sedative-hypnotic, anxiolytic], also: [benzo]}
Z-drug: {is: [sedative-hypnotic], also: [nonbenzodiazepine hypnotic]}
orexin antagonist: {is: [sedative-hypnotic], also: [orexin receptor antagonist]}
barbiturate: {is: [sedative-hypnotic, enzyme inducer]}
stimulant: {also: [CNS stimulant, central nervous system stimulant, psychostimulant]}
ADHD medicine: {also: [ADHD medication, ADHD meds, medicines for ADHD]}
amphetamine: {is: [stimulant, sympathomimetic, serotonergic drug, drug that lowers the seizure threshold], also: [amfetamine, amphetamine product, amphetamine derivative]}
antiepileptic: {also: [anticonvulsant, anti-epileptic, antiepilepsy drug, antiseizure medication, anti-seizure medicine, anti-seizure medication, seizure medicine, seizure medication, seizure meds, epilepsy medicine, epilepsy medication, epilepsy tablet, medicines for epilepsy, medicines for seizures]}
gabapentinoid: {is: [antiepileptic, CNS depressant]}
hydantoin: {is: [antiepileptic]}
antiparkinson drug: {also: [antiparkinsonian, Parkinson's medicine, Parkinson's medication, medicines for Parkinson's disease]}
dopaminergic drug: {also: [dopaminergic agent]}
dopamine agonist: {is: [dopaminergic drug], also: [dopamine receptor agonist]}
COMT inhibitor: {is: [antiparkinson drug], also: [catechol-O-methyltransferase inhibitor]}
VMAT2 inhibitor: {also: [vesicular monoamine transporter 2 inhibitor]}
dementia medicine: {also: [medicines for dementia, Alzheimer's medicine]}
catecholamine-depleting drug: {also: [catecholamine-depleting agent]}
NMDA antagonist: {also: [NMDA receptor antagonist]}
stop-smoking medicine: {also: [smoking cessation aid, stop smoking aid]}
cannabinoid: {}
recreational drug: {also: [street drug, illegal drug, illicit drug, party drug]}
hallucinogen: {is: [recreational drug], also: [psychedelic]}
anti-infective: {also: [antimicrobial]}
antibiotic: {is: [anti-infective], also: [antibacterial, abx, antibacterial drug, antibx]}
beta-lactam: {is: [antibiotic], also: [beta-lactam antibiotic, β-lactam, beta-lactam antibacterial]}
penicillin: {is: [beta-lactam], also: [penicillin antibiotic, PCN, pcn, penicillin-type antibiotic]}
cephalosporin: {is: [beta-lactam]}
carbapenem: {is: [beta-lactam]}
beta-lactamase inhibitor: {}
macrolide: {is: [antibiotic], also: [macrolide antibiotic]}
fluoroquinolone: {is: [antibiotic, drug that lowers the seizure threshold, photosensitizing drug], also: [quinolone, quinolone antibiotic]}
tetracycline: {is: [antibiotic, photosensitizing drug], also: [tetracycline antibiotic, tetracycline-class drug, tetracycline class]}
aminoglycoside: {is: [antibiotic, nephrotoxic drug, ototoxic drug]}
glycopeptide: {is: [antibiotic]}
lincosamide: {is: [antibiotic]}
oxazolidinone: {is: [antibiotic]}
polymyxin: {is: [antibiotic, nephrotoxic drug]}
nitroimidazole: {is: [antibiotic, antiprotozoal], also: [nitroimidazole derivative]}
sulfonamide: {also: [sulfa drug, sulfa, sulpha, sulpha drug, sulphonamide]}
sulfonamide antibiotic: {is: [sulfonamide, antibiotic, photosensitizing drug], also: [sulfa antibiotic]}
sulfonamide derivative: {is: [sulfonamide], also: [sulfonamide-derived drug]}
folate antagonist: {also: [antifolate, folic acid antagonist]}
tuberculosis medicine: {is: [antibiotic], also: [TB medicine, TB drug, TB medication, TB tablet, antituberculosis drug, anti-TB drug, antitubercular, antimycobacterial, medicines for tuberculosis]}
rifamycin: {is: [tuberculosis medicine, enzyme inducer]}
antifungal: {is: [anti-infective], also: [anti-fungal, medicines for fungal infections]}
azole: {is: [antifungal], also: [azole antifungal]}
echinocandin: {is: [antifungal]}
antiviral: {is: [anti-infective], also: [anti-viral]}
antiretroviral: {is: [antiviral], also: [HIV medicine, HIV medication, HIV drug, HIV meds, ARV, arv, HAART, antiretroviral therapy, medicines for HIV]}
NRTI: {is: [antiretroviral], also: [nucleoside reverse transcriptase inhibitor, nucleoside analogue reverse transcriptase inhibitor]}
NNRTI: {is: [antiretroviral], also: [non-nucleoside reverse transcriptase inhibitor]}
protease inhibitor: {is: [antiviral]}
HIV protease inhibitor: {is: [protease inhibitor, antiretroviral]}
integrase inhibitor: {is: [antiretroviral], also: [INSTI, integrase strand transfer inhibitor]}
hepatitis C medicine: {is: [antiviral], also: [direct-acting antiviral, hep C medicine, medicines for hepatitis C]}
antiprotozoal: {is: [anti-infective]}
antimalarial: {is: [antiprotozoal], also: [anti-malarial, malaria tablet, malaria pill, malaria medicine, medicines for malaria]}
anthelmintic: {is: [anti-infective], also: [dewormer, worming tablet, worm medicine, antihelminthic]}
scabies or lice treatment: {also: [scabicide, pediculicide, head lice treatment]}
antiseptic: {}
vaccine: {also: [vaccination, immunization, immunisation]}
live vaccine: {is: [vaccine], also: [live attenuated vaccine, live virus vaccine, live vaccination, live viral vaccine]}
non-live vaccine: {is: [vaccine], also: [inactivated vaccine, killed vaccine]}
antidiabetic: {also: [anti-diabetic, diabetes medicine, diabetes medication, diabetes tablet, diabetes pill, diabetes meds, diabetic medication, medicines for diabetes, hypoglycemic agent, oral hypoglycemic, oral hypoglycaemic, antihyperglycemic, glucose-lowering drug, blood glucose lowering agent]}
insulin: {is: [antidiabetic], also: [insulin product]}
insulin secretagogue: {is: [antidiabetic]}
sulfonylurea: {is: [insulin secretagogue, sulfonamide derivative], also: [sulphonylurea]}
meglitinide: {is: [insulin secretagogue], also: [glinide]}
biguanide: {is: [antidiabetic]}
thiazolidinedione: {is: [antidiabetic], also: [glitazone, TZD, tzd]}
DPP-4 inhibitor: {is: [antidiabetic], also: [DPP4 inhibitor, gliptin, dipeptidyl peptidase-4 inhibitor]}
SGLT2 inhibitor: {is: [antidiabetic], also: [SGLT-2 inhibitor, gliflozin, sodium-glucose co-transporter 2 inhibitor, SGLT2i]}
GLP-1 receptor agonist: {is: [antidiabetic], also: [GLP-1 agonist, GLP-1, GLP1, GLP-1 analogue, GLP-1 RA, glucagon-like peptide-1 receptor agonist, incretin mimetic]}
alpha-glucosidase inhibitor: {is: [antidiabetic]}
weight-loss medicine: {also: [weight loss drug, weight loss pill, diet pill, slimming pill, weight loss injection, weight loss jab, anti-obesity drug]}
thyroid hormone: {also: [thyroid replacement, thyroid hormone replacement]}
antithyroid drug: {also: [thionamide, anti-thyroid drug]}
corticosteroid: {also: [steroid, glucocorticoid, cortisone-like medicine]}
systemic corticosteroid: {is: [corticosteroid, immunosuppressant, drug that lowers potassium, drug that lowers the seizure threshold], also: [oral steroid, steroid tablet, oral corticosteroid, systemic steroid, systemic glucocorticoid]}
inhaled corticosteroid: {is: [corticosteroid], also: [steroid inhaler, inhaled steroid, preventer inhaler, brown inhaler]}
topical corticosteroid: {is: [corticosteroid], also: [steroid cream, topical steroid, steroid ointment]}
estrogen: {also: [oestrogen, estrogen-containing product, estrogen-containing medicine]}
progestin: {also: [progestogen, progestagen]}
contraceptive: {also: [birth control, contraception]}
hormonal contraceptive: {is: [contraceptive], also: [hormonal contraception, hormonal birth control]}
oral contraceptive: {is: [hormonal contraceptive], also: [birth control pill, contraceptive pill, OCP, ocp, oral contraception], maybe: [on the pill, take the pill]}
combined hormonal contraceptive: {is: [hormonal contraceptive, estrogen, progestin], also: [CHC, estrogen-containing contraceptive, combination hormonal contraceptive, combined hormonal contraception]}
combined oral contraceptive: {is: [combined hormonal contraceptive, oral contraceptive], also: [combined pill, COC, COCP, combination oral contraceptive, combination pill]}
progestin-only pill: {is: [oral contraceptive, progestin], also: [mini pill, minipill, progestogen-only pill, progesterone-only pill]}
emergency contraceptive: {is: [contraceptive], also: [morning-after pill, emergency contraception]}
hormone replacement therapy: {also: [HRT, hrt, menopausal hormone therapy]}
androgen: {also: [anabolic steroid]}
antiandrogen: {also: [anti-androgen, androgen receptor inhibitor]}
5-alpha reductase inhibitor: {}
selective estrogen receptor modulator: {also: [SERM]}
aromatase inhibitor: {}
GnRH agonist: {also: [GnRH analogue, GnRH analog, LHRH agonist]}
GnRH antagonist: {also: [GnRH receptor antagonist]}
gonadotropin: {also: [gonadotrophin]}
somatostatin analog: {also: [somatostatin analogue]}
prostaglandin analog: {also: [prostaglandin analogue]}
uterotonic: {also: [oxytocic]}
bladder antimuscarinic: {is: [anticholinergic], also: [medicines for overactive bladder, urinary antispasmodic]}
acid-reducing drug: {also: [acid reducer, acid-reducing agent, gastric acid reducing agent, acid suppressant, drugs that increase gastric pH, heartburn medicine, indigestion medicine, medicines that reduce stomach acid]}
proton pump inhibitor: {is: [acid-reducing drug], also: [PPI, ppi]}
H2 blocker: {is: [acid-reducing drug], also: [H2 receptor antagonist, H2 antagonist, H2RA, histamine-2 receptor antagonist, H2 receptor blocker]}
antacid: {is: [acid-reducing drug], also: [indigestion remedy, indigestion tablet]}
polyvalent cation product: {also: [multivalent cation, polyvalent cation, divalent cation, multivalent cation-containing product, metal cation]}
antiemetic: {also: [anti-emetic, anti-sickness medicine, anti-sickness tablet, anti-nausea medicine, nausea medicine, anti-nausea medication]}
5-HT3 antagonist: {is: [antiemetic, serotonergic drug], also: [5-HT3 receptor antagonist, 5HT3 antagonist]}
NK1 antagonist: {is: [antiemetic], also: [NK1 receptor antagonist]}
prokinetic: {}
antispasmodic: {}
antidiarrheal: {also: [antidiarrhoeal, anti-diarrheal, diarrhea medicine, diarrhoea medicine]}
laxative: {also: [constipation medicine]}
stimulant laxative: {is: [laxative]}
osmotic laxative: {is: [laxative]}
bulk-forming laxative: {is: [laxative], also: [fiber supplement, fibre supplement]}
stool softener: {is: [laxative]}
aminosalicylate: {is: [salicylate]}
phosphate binder: {}
potassium binder: {}
antihistamine: {also: [anti-histamine, allergy tablet, allergy pill, allergy medicine, hay fever tablet, hayfever tablet, H1 antagonist]}
sedating antihistamine: {is: [antihistamine, CNS depressant, anticholinergic], also: [first-generation antihistamine, drowsy antihistamine]}
non-sedating antihistamine: {is: [antihistamine], also: [second-generation antihistamine, non-drowsy antihistamine]}
decongestant: {is: [sympathomimetic], also: [nasal decongestant]}
cough suppressant: {also: [antitussive]}
expectorant: {}
mucolytic: {}
cold and flu remedy: {also: [cold medicine, cold remedy, cough and cold medicine, cold and flu medicine, cold and flu tablet]}
bronchodilator: {}
beta-2 agonist: {is: [bronchodilator, sympathomimetic, drug that lowers potassium], also: [beta agonist, beta2-agonist, beta2-adrenergic agonist, beta-adrenergic agonist]}
short-acting beta agonist: {is: [beta-2 agonist], also: [SABA, short-acting beta2-agonist, rescue inhaler, reliever inhaler]}
long-acting beta agonist: {is: [beta-2 agonist], also: [LABA, long-acting beta2-agonist, long-acting beta2-adrenergic agonist]}
long-acting muscarinic antagonist: {is: [bronchodilator, anticholinergic], also: [LAMA]}
methylxanthine: {also: [xanthine derivative, xanthine]}
leukotriene modifier: {also: [leukotriene receptor antagonist, LTRA]}
immunosuppressant: {also: [immunosuppressive, immunosuppressive drug, immunosuppressive agent, immunosuppressive therapy, immune suppressant, anti-rejection medicine, anti-rejection drug, medicines that weaken the immune system, medicines that suppress the immune system, drugs that suppress the immune system]}
calcineurin inhibitor: {is: [immunosuppressant, nephrotoxic drug, drug that raises potassium]}
mTOR inhibitor: {is: [immunosuppressant], also: [mammalian target of rapamycin inhibitor]}
thiopurine: {is: [immunosuppressant, myelosuppressive drug, hepatotoxic drug]}
DMARD: {also: [disease-modifying antirheumatic drug, disease-modifying anti-rheumatic drug]}
biologic immunosuppressant: {is: [immunosuppressant], also: [biologic, biologic therapy]}
biologic DMARD: {is: [biologic immunosuppressant, DMARD], also: [biological DMARD, bDMARD]}
TNF blocker: {is: [biologic DMARD], also: [TNF inhibitor, anti-TNF, TNF antagonist, tumor necrosis factor blocker, TNF-alpha inhibitor]}
JAK inhibitor: {is: [immunosuppressant], also: [Janus kinase inhibitor]}
S1P receptor modulator: {is: [immunosuppressant, drug that slows the heart rate], also: [sphingosine 1-phosphate receptor modulator]}
interferon: {}
monoclonal antibody: {}
anticancer drug: {also: [antineoplastic, anticancer agent, cancer medicine, cancer drug, anti-cancer medicine, medicines for cancer, medicines to treat cancer]}
chemotherapy: {is: [anticancer drug, cancer treatment], also: [chemo, cytotoxic therapy, cytotoxic, cytotoxic drug, chemotherapeutic agent]}
myelosuppressive chemotherapy: {is: [chemotherapy, myelosuppressive drug, immunosuppressant]}
alkylating agent: {is: [myelosuppressive chemotherapy]}
antimetabolite: {is: [myelosuppressive chemotherapy]}
fluoropyrimidine: {is: [antimetabolite]}
anthracycline: {is: [myelosuppressive chemotherapy]}
taxane: {is: [myelosuppressive chemotherapy]}
vinca alkaloid: {is: [myelosuppressive chemotherapy]}
platinum compound: {is: [myelosuppressive chemotherapy], also: [platinum-based chemotherapy, platinum agent]}
kinase inhibitor: {is: [anticancer drug]}
tyrosine kinase inhibitor: {is: [kinase inhibitor], also: [TKI, tki]}
PARP inhibitor: {is: [anticancer drug, myelosuppressive drug]}
checkpoint inhibitor: {is: [anticancer drug, monoclonal antibody], also: [immune checkpoint inhibitor]}
erythropoiesis-stimulating agent: {}
colony-stimulating factor: {also: [G-CSF]}
retinoid: {also: [vitamin A derivative]}
supplement: {also: [dietary supplement, food supplement, nutritional supplement]}
vitamin: {is: [supplement], also: [vitamin supplement]}
vitamin D: {is: [vitamin], also: [vit D, vitamin D supplement]}
vitamin D analog: {is: [vitamin D], also: [vitamin D analogue, active vitamin D]}
iron supplement: {is: [supplement, polyvalent cation product], also: [iron tablet, iron pill, iron salt, oral iron, iron preparation], maybe: [iron]}
intravenous iron: {also: [IV iron, iron infusion, parenteral iron]}
calcium supplement: {is: [supplement, polyvalent cation product], also: [calcium tablet, calcium salt, calcium pill], maybe: [calcium]}
magnesium supplement: {is: [supplement, polyvalent cation product], also: [magnesium tablet, magnesium salt], maybe: [magnesium]}
potassium supplement: {is: [supplement, drug that raises potassium], also: [potassium tablet, potassium pill, potassium salt, potassium supplementation]}
herbal remedy: {is: [supplement], also: [herbal, herbal medicine, herbal supplement, herbal product]}
antidote: {also: [reversal agent]}
chelating agent: {also: [chelator]}
contrast agent: {also: [contrast dye, contrast media, contrast medium]}
iodinated contrast: {is: [contrast agent, nephrotoxic drug], also: [iodinated contrast agent, iodinated contrast media, iodine contrast, CT contrast, X-ray dye, radiocontrast]}
gadolinium contrast: {is: [contrast agent], also: [gadolinium, gadolinium-based contrast agent, GBCA, MRI contrast]}
glaucoma medicine: {also: [glaucoma drops, glaucoma eye drops]}
CYP3A inhibitor: {also: [inhibitor of CYP3A, CYP3A4 inhibitor, inhibitor of CYP3A4, CYP3A4/5 inhibitor, inhibitor of CYP3A4/5, 3A4 inhibitor, inhibitor of 3A4, cytochrome P450 3A inhibitor, inhibitor of cytochrome P450 3A, cytochrome P450 3A4 inhibitor, inhibitor of cytochrome P450 3A4, CYP 3A inhibitor, inhibitor of CYP 3A, CYP 3A4 inhibitor, inhibitor of CYP 3A4, drugs that inhibit CYP3A, drugs that inhibit CYP3A4]}
strong or moderate CYP3A inhibitor: {is: [CYP3A inhibitor], also: [strong or moderate inhibitor of CYP3A, strong or moderate CYP3A4 inhibitor, strong or moderate inhibitor of CYP3A4, moderate or strong CYP3A inhibitor, moderate or strong inhibitor of CYP3A, moderate or strong CYP3A4 inhibitor, moderate or strong inhibitor of CYP3A4, strong and moderate CYP3A inhibitor, strong and moderate inhibitor of CYP3A, strong and moderate CYP3A4 inhibitor, strong and moderate inhibitor of CYP3A4, moderate and strong CYP3A inhibitor, moderate and strong inhibitor of CYP3A, moderate and strong CYP3A4 inhibitor, moderate and strong inhibitor of CYP3A4, moderate to strong CYP3A inhibitor, moderate to strong inhibitor of CYP3A, moderate to strong CYP3A4 inhibitor, moderate to strong inhibitor of CYP3A4]}
strong CYP3A inhibitor: {is: [strong or moderate CYP3A inhibitor], also: [strong inhibitor of CYP3A, strong CYP3A4 inhibitor, strong inhibitor of CYP3A4, strong CYP3A4/5 inhibitor, strong inhibitor of CYP3A4/5, strong 3A4 inhibitor, strong inhibitor of 3A4, strong cytochrome P450 3A inhibitor, strong inhibitor of cytochrome P450 3A, strong cytochrome P450 3A4 inhibitor, strong inhibitor of cytochrome P450 3A4, strong CYP 3A inhibitor, strong inhibitor of CYP 3A, strong CYP 3A4 inhibitor, strong inhibitor of CYP 3A4, potent CYP3A inhibitor, potent inhibitor of CYP3A, potent CYP3A4 inhibitor, potent inhibitor of CYP3A4, potent CYP3A4/5 inhibitor, potent inhibitor of CYP3A4/5, potent 3A4 inhibitor, potent inhibitor of 3A4, potent cytochrome P450 3A inhibitor, potent inhibitor of cytochrome P450 3A, potent cytochrome P450 3A4 inhibitor, potent inhibitor of cytochrome P450 3A4, potent CYP 3A inhibitor, potent inhibitor of CYP 3A, potent CYP 3A4 inhibitor, potent inhibitor of CYP 3A4]}
moderate CYP3A inhibitor: {is: [strong or moderate CYP3A inhibitor], also: [moderate inhibitor of CYP3A, moderate CYP3A4 inhibitor, moderate inhibitor of CYP3A4, moderate CYP3A4/5 inhibitor, moderate inhibitor of CYP3A4/5, moderate 3A4 inhibitor, moderate inhibitor of 3A4, moderate cytochrome P450 3A inhibitor, moderate inhibitor of cytochrome P450 3A, moderate cytochrome P450 3A4 inhibitor, moderate inhibitor of cytochrome P450 3A4, moderate CYP 3A inhibitor, moderate inhibitor of CYP 3A, moderate CYP 3A4 inhibitor, moderate inhibitor of CYP 3A4]}
CYP3A inducer: {is: [enzyme inducer], also: [inducer of CYP3A, CYP3A4 inducer, inducer of CYP3A4, CYP3A4/5 inducer, inducer of CYP3A4/5, 3A4 inducer, inducer of 3A4, cytochrome P450 3A inducer, inducer of cytochrome P450 3A, cytochrome P450 3A4 inducer, inducer of cytochrome P450 3A4, CYP 3A inducer, inducer of CYP 3A, CYP 3A4 inducer, inducer of CYP 3A4, drugs that induce CYP3A, drugs that induce CYP3A4]}
strong or moderate CYP3A inducer: {is: [CYP3A inducer], also: [strong or moderate inducer of CYP3A, strong or moderate CYP3A4 inducer, strong or moderate inducer of CYP3A4, moderate or strong CYP3A inducer, moderate or strong inducer of CYP3A, moderate or strong CYP3A4 inducer, moderate or strong inducer of CYP3A4, strong and moderate CYP3A inducer, strong and moderate inducer of CYP3A, strong and moderate CYP3A4 inducer, strong and moderate inducer of CYP3A4, moderate and strong CYP3A inducer, moderate and strong inducer of CYP3A, moderate and strong CYP3A4 inducer, moderate and strong inducer of CYP3A4, moderate to strong CYP3A inducer, moderate to strong inducer of CYP3A, moderate to strong CYP3A4 inducer, moderate to strong inducer of CYP3A4]}
strong CYP3A inducer: {is: [strong or moderate CYP3A inducer], also: [strong inducer of CYP3A, strong CYP3A4 inducer, strong inducer of CYP3A4, strong CYP3A4/5 inducer, strong inducer of CYP3A4/5, strong 3A4 inducer, strong inducer of 3A4, strong cytochrome P450 3A inducer, strong inducer of cytochrome P450 3A, strong cytochrome P450 3A4 inducer, strong inducer of cytochrome P450 3A4, strong CYP 3A inducer, strong inducer of CYP 3A, strong CYP 3A4 inducer, strong inducer of CYP 3A4, potent CYP3A inducer, potent inducer of CYP3A, potent CYP3A4 inducer, potent inducer of CYP3A4, potent CYP3A4/5 inducer, potent inducer of CYP3A4/5, potent 3A4 inducer, potent inducer of 3A4, potent cytochrome P450 3A inducer, potent inducer of cytochrome P450 3A, potent cytochrome P450 3A4 inducer, potent inducer of cytochrome P450 3A4, potent CYP 3A inducer, potent inducer of CYP 3A, potent CYP 3A4 inducer, potent inducer of CYP 3A4]}
moderate CYP3A inducer: {is: [strong or moderate CYP3A inducer], also: [moderate inducer of CYP3A, moderate CYP3A4 inducer, moderate inducer of CYP3A4, moderate CYP3A4/5 inducer, moderate inducer of CYP3A4/5, moderate 3A4 inducer, moderate inducer of 3A4, moderate cytochrome P450 3A inducer, moderate inducer of cytochrome P450 3A, moderate cytochrome P450 3A4 inducer, moderate inducer of cytochrome P450 3A4, moderate CYP 3A inducer, moderate inducer of CYP 3A, moderate CYP 3A4 inducer, moderate inducer of CYP 3A4]}
CYP3A substrate: {also: [substrate of CYP3A, CYP3A4 substrate, substrate of CYP3A4, CYP3A4/5 substrate, substrate of CYP3A4/5, 3A4 substrate, substrate of 3A4, cytochrome P450 3A substrate, substrate of cytochrome P450 3A, cytochrome P450 3A4 substrate, substrate of cytochrome P450 3A4, CYP 3A substrate, substrate of CYP 3A, CYP 3A4 substrate, substrate of CYP 3A4, drugs metabolized by CYP3A, drugs metabolized by CYP3A4]}
sensitive CYP3A substrate: {is: [CYP3A substrate], also: [sensitive CYP3A4 substrate, sensitive substrate of CYP3A, sensitive substrate of CYP3A4]}
CYP2D6 inhibitor: {also: [inhibitor of CYP2D6, 2D6 inhibitor, inhibitor of 2D6, cytochrome P450 2D6 inhibitor, inhibitor of cytochrome P450 2D6, CYP 2D6 inhibitor, inhibitor of CYP 2D6, drugs that inhibit CYP2D6, drugs that inhibit 2D6]}
strong or moderate CYP2D6 inhibitor: {is: [CYP2D6 inhibitor], also: [strong or moderate inhibitor of CYP2D6, moderate or strong CYP2D6 inhibitor, moderate or strong inhibitor of CYP2D6, strong and moderate CYP2D6 inhibitor, strong and moderate inhibitor of CYP2D6, moderate and strong CYP2D6 inhibitor, moderate and strong inhibitor of CYP2D6, moderate to strong CYP2D6 inhibitor, moderate to strong inhibitor of CYP2D6]}
strong CYP2D6 inhibitor: {is: [strong or moderate CYP2D6 inhibitor], also: [strong inhibitor of CYP2D6, strong 2D6 inhibitor, strong inhibitor of 2D6, strong cytochrome P450 2D6 inhibitor, strong inhibitor of cytochrome P450 2D6, strong CYP 2D6 inhibitor, strong inhibitor of CYP 2D6, potent CYP2D6 inhibitor, potent inhibitor of CYP2D6, potent 2D6 inhibitor, potent inhibitor of 2D6, potent cytochrome P450 2D6 inhibitor, potent inhibitor of cytochrome P450 2D6, potent CYP 2D6 inhibitor, potent inhibitor of CYP 2D6]}
moderate CYP2D6 inhibitor: {is: [strong or moderate CYP2D6 inhibitor], also: [moderate inhibitor of CYP2D6, moderate 2D6 inhibitor, moderate inhibitor of 2D6, moderate cytochrome P450 2D6 inhibitor, moderate inhibitor of cytochrome P450 2D6, moderate CYP 2D6 inhibitor, moderate inhibitor of CYP 2D6]}
CYP2D6 substrate: {also: [substrate of CYP2D6, 2D6 substrate, substrate of 2D6, cytochrome P450 2D6 substrate, substrate of cytochrome P450 2D6, CYP 2D6 substrate, substrate of CYP 2D6, drugs metabolized by CYP2D6]}
sensitive CYP2D6 substrate: {is: [CYP2D6 substrate], also: [sensitive 2D6 substrate, sensitive substrate of CYP2D6, sensitive substrate of 2D6]}
CYP2C9 inhibitor: {also: [inhibitor of CYP2C9, cytochrome P450 2C9 inhibitor, inhibitor of cytochrome P450 2C9, CYP 2C9 inhibitor, inhibitor of CYP 2C9, drugs that inhibit CYP2C9]}
strong or moderate CYP2C9 inhibitor: {is: [CYP2C9 inhibitor], also: [strong or moderate inhibitor of CYP2C9, moderate or strong CYP2C9 inhibitor, moderate or strong inhibitor of CYP2C9, strong and moderate CYP2C9 inhibitor, strong and moderate inhibitor of CYP2C9, moderate and strong CYP2C9 inhibitor, moderate and strong inhibitor of CYP2C9, moderate to strong CYP2C9 inhibitor, moderate to strong inhibitor of CYP2C9]}
moderate CYP2C9 inhibitor: {is: [strong or moderate CYP2C9 inhibitor], also: [moderate inhibitor of CYP2C9, moderate cytochrome P450 2C9 inhibitor, moderate inhibitor of cytochrome P450 2C9, moderate CYP 2C9 inhibitor, moderate inhibitor of CYP 2C9]}
CYP2C9 inducer: {is: [enzyme inducer], also: [inducer of CYP2C9, cytochrome P450 2C9 inducer, inducer of cytochrome P450 2C9, CYP 2C9 inducer, inducer of CYP 2C9, drugs that induce CYP2C9]}
strong or moderate CYP2C9 inducer: {is: [CYP2C9 inducer], also: [strong or moderate inducer of CYP2C9, moderate or strong CYP2C9 inducer, moderate or strong inducer of CYP2C9, strong and moderate CYP2C9 inducer, strong and moderate inducer of CYP2C9, moderate and strong CYP2C9 inducer, moderate and strong inducer of CYP2C9, moderate to strong CYP2C9 inducer, moderate to strong inducer of CYP2C9]}
moderate CYP2C9 inducer: {is: [strong or moderate CYP2C9 inducer], also: [moderate inducer of CYP2C9, moderate cytochrome P450 2C9 inducer, moderate inducer of cytochrome P450 2C9, moderate CYP 2C9 inducer, moderate inducer of CYP 2C9]}
CYP2C9 substrate: {also: [substrate of CYP2C9, cytochrome P450 2C9 substrate, substrate of cytochrome P450 2C9, CYP 2C9 substrate, substrate of CYP 2C9, drugs metabolized by CYP2C9]}
sensitive CYP2C9 substrate: {is: [CYP2C9 substrate], also: [sensitive substrate of CYP2C9]}
CYP2C19 inhibitor: {also: [inhibitor of CYP2C19, cytochrome P450 2C19 inhibitor, inhibitor of cytochrome P450 2C19, CYP 2C19 inhibitor, inhibitor of CYP 2C19, drugs that inhibit CYP2C19]}
strong or moderate CYP2C19 inhibitor: {is: [CYP2C19 inhibitor], also: [strong or moderate inhibitor of CYP2C19, moderate or strong CYP2C19 inhibitor, moderate or strong inhibitor of CYP2C19, strong and moderate CYP2C19 inhibitor, strong and moderate inhibitor of CYP2C19, moderate and strong CYP2C19 inhibitor, moderate and strong inhibitor of CYP2C19, moderate to strong CYP2C19 inhibitor, moderate to strong inhibitor of CYP2C19]}
strong CYP2C19 inhibitor: {is: [strong or moderate CYP2C19 inhibitor], also: [strong inhibitor of CYP2C19, strong cytochrome P450 2C19 inhibitor, strong inhibitor of cytochrome P450 2C19, strong CYP 2C19 inhibitor, strong inhibitor of CYP 2C19, potent CYP2C19 inhibitor, potent inhibitor of CYP2C19, potent cytochrome P450 2C19 inhibitor, potent inhibitor of cytochrome P450 2C19, potent CYP 2C19 inhibitor, potent inhibitor of CYP 2C19]}
moderate CYP2C19 inhibitor: {is: [strong or moderate CYP2C19 inhibitor], also: [moderate inhibitor of CYP2C19, moderate cytochrome P450 2C19 inhibitor, moderate inhibitor of cytochrome P450 2C19, moderate CYP 2C19 inhibitor, moderate inhibitor of CYP 2C19]}
CYP2C19 inducer: {is: [enzyme inducer], also: [inducer of CYP2C19, cytochrome P450 2C19 inducer, inducer of cytochrome P450 2C19, CYP 2C19 inducer, inducer of CYP 2C19, drugs that induce CYP2C19]}
strong or moderate CYP2C19 inducer: {is: [CYP2C19 inducer], also: [strong or moderate inducer of CYP2C19, moderate or strong CYP2C19 inducer, moderate or strong inducer of CYP2C19, strong and moderate CYP2C19 inducer, strong and moderate inducer of CYP2C19, moderate and strong CYP2C19 inducer, moderate and strong inducer of CYP2C19, moderate to strong CYP2C19 inducer, moderate to strong inducer of CYP2C19]}
strong CYP2C19 inducer: {is: [strong or moderate CYP2C19 inducer], also: [strong inducer of CYP2C19, strong cytochrome P450 2C19 inducer, strong inducer of cytochrome P450 2C19, strong CYP 2C19 inducer, strong inducer of CYP 2C19, potent CYP2C19 inducer, potent inducer of CYP2C19, potent cytochrome P450 2C19 inducer, potent inducer of cytochrome P450 2C19, potent CYP 2C19 inducer, potent inducer of CYP 2C19]}
moderate CYP2C19 inducer: {is: [strong or moderate CYP2C19 inducer], also: [moderate inducer of CYP2C19, moderate cytochrome P450 2C19 inducer, moderate inducer of cytochrome P450 2C19, moderate CYP 2C19 inducer, moderate inducer of CYP 2C19]}
CYP2C19 substrate: {also: [substrate of CYP2C19, cytochrome P450 2C19 substrate, substrate of cytochrome P450 2C19, CYP 2C19 substrate, substrate of CYP 2C19, drugs metabolized by CYP2C19]}
sensitive CYP2C19 substrate: {is: [CYP2C19 substrate], also: [sensitive substrate of CYP2C19]}
CYP1A2 inhibitor: {also: [inhibitor of CYP1A2, cytochrome P450 1A2 inhibitor, inhibitor of cytochrome P450 1A2, CYP 1A2 inhibitor, inhibitor of CYP 1A2, drugs that inhibit CYP1A2]}
strong or moderate CYP1A2 inhibitor: {is: [CYP1A2 inhibitor], also: [strong or moderate inhibitor of CYP1A2, moderate or strong CYP1A2 inhibitor, moderate or strong inhibitor of CYP1A2, strong and moderate CYP1A2 inhibitor, strong and moderate inhibitor of CYP1A2, moderate and strong CYP1A2 inhibitor, moderate and strong inhibitor of CYP1A2, moderate to strong CYP1A2 inhibitor, moderate to strong inhibitor of CYP1A2]}
strong CYP1A2 inhibitor: {is: [strong or moderate CYP1A2 inhibitor], also: [strong inhibitor of CYP1A2, strong cytochrome P450 1A2 inhibitor, strong inhibitor of cytochrome P450 1A2, strong CYP 1A2 inhibitor, strong inhibitor of CYP 1A2, potent CYP1A2 inhibitor, potent inhibitor of CYP1A2, potent cytochrome P450 1A2 inhibitor, potent inhibitor of cytochrome P450 1A2, potent CYP 1A2 inhibitor, potent inhibitor of CYP 1A2]}
moderate CYP1A2 inhibitor: {is: [strong or moderate CYP1A2 inhibitor], also: [moderate inhibitor of CYP1A2, moderate cytochrome P450 1A2 inhibitor, moderate inhibitor of cytochrome P450 1A2, moderate CYP 1A2 inhibitor, moderate inhibitor of CYP 1A2]}
CYP1A2 inducer: {is: [enzyme inducer], also: [inducer of CYP1A2, cytochrome P450 1A2 inducer, inducer of cytochrome P450 1A2, CYP 1A2 inducer, inducer of CYP 1A2, drugs that induce CYP1A2]}
strong or moderate CYP1A2 inducer: {is: [CYP1A2 inducer], also: [strong or moderate inducer of CYP1A2, moderate or strong CYP1A2 inducer, moderate or strong inducer of CYP1A2, strong and moderate CYP1A2 inducer, strong and moderate inducer of CYP1A2, moderate and strong CYP1A2 inducer, moderate and strong inducer of CYP1A2, moderate to strong CYP1A2 inducer, moderate to strong inducer of CYP1A2]}
moderate CYP1A2 inducer: {is: [strong or moderate CYP1A2 inducer], also: [moderate inducer of CYP1A2, moderate cytochrome P450 1A2 inducer, moderate inducer of cytochrome P450 1A2, moderate CYP 1A2 inducer, moderate inducer of CYP 1A2]}
CYP1A2 substrate: {also: [substrate of CYP1A2, cytochrome P450 1A2 substrate, substrate of cytochrome P450 1A2, CYP 1A2 substrate, substrate of CYP 1A2, drugs metabolized by CYP1A2]}
sensitive CYP1A2 substrate: {is: [CYP1A2 substrate], also: [sensitive substrate of CYP1A2]}
CYP2C8 inhibitor: {also: [inhibitor of CYP2C8, cytochrome P450 2C8 inhibitor, inhibitor of cytochrome P450 2C8, CYP 2C8 inhibitor, inhibitor of CYP 2C8, drugs that inhibit CYP2C8]}
strong or moderate CYP2C8 inhibitor: {is: [CYP2C8 inhibitor], also: [strong or moderate inhibitor of CYP2C8, moderate or strong CYP2C8 inhibitor, moderate or strong inhibitor of CYP2C8, strong and moderate CYP2C8 inhibitor, strong and moderate inhibitor of CYP2C8, moderate and strong CYP2C8 inhibitor, moderate and strong inhibitor of CYP2C8, moderate to strong CYP2C8 inhibitor, moderate to strong inhibitor of CYP2C8]}
strong CYP2C8 inhibitor: {is: [strong or moderate CYP2C8 inhibitor], also: [strong inhibitor of CYP2C8, strong cytochrome P450 2C8 inhibitor, strong inhibitor of cytochrome P450 2C8, strong CYP 2C8 inhibitor, strong inhibitor of CYP 2C8, potent CYP2C8 inhibitor, potent inhibitor of CYP2C8, potent cytochrome P450 2C8 inhibitor, potent inhibitor of cytochrome P450 2C8, potent CYP 2C8 inhibitor, potent inhibitor of CYP 2C8]}
moderate CYP2C8 inhibitor: {is: [strong or moderate CYP2C8 inhibitor], also: [moderate inhibitor of CYP2C8, moderate cytochrome P450 2C8 inhibitor, moderate inhibitor of cytochrome P450 2C8, moderate CYP 2C8 inhibitor, moderate inhibitor of CYP 2C8]}
CYP2C8 inducer: {is: [enzyme inducer], also: [inducer of CYP2C8, cytochrome P450 2C8 inducer, inducer of cytochrome P450 2C8, CYP 2C8 inducer, inducer of CYP 2C8, drugs that induce CYP2C8]}
strong or moderate CYP2C8 inducer: {is: [CYP2C8 inducer], also: [strong or moderate inducer of CYP2C8, moderate or strong CYP2C8 inducer, moderate or strong inducer of CYP2C8, strong and moderate CYP2C8 inducer, strong and moderate inducer of CYP2C8, moderate and strong CYP2C8 inducer, moderate and strong inducer of CYP2C8, moderate to strong CYP2C8 inducer, moderate to strong inducer of CYP2C8]}
moderate CYP2C8 inducer: {is: [strong or moderate CYP2C8 inducer], also: [moderate inducer of CYP2C8, moderate cytochrome P450 2C8 inducer, moderate inducer of cytochrome P450 2C8, moderate CYP 2C8 inducer, moderate inducer of CYP 2C8]}
CYP2C8 substrate: {also: [substrate of CYP2C8, cytochrome P450 2C8 substrate, substrate of cytochrome P450 2C8, CYP 2C8 substrate, substrate of CYP 2C8, drugs metabolized by CYP2C8]}
sensitive CYP2C8 substrate: {is: [CYP2C8 substrate], also: [sensitive substrate of CYP2C8]}
CYP2B6 inhibitor: {also: [inhibitor of CYP2B6, cytochrome P450 2B6 inhibitor, inhibitor of cytochrome P450 2B6, CYP 2B6 inhibitor, inhibitor of CYP 2B6, drugs that inhibit CYP2B6]}
CYP2B6 inducer: {is: [enzyme inducer], also: [inducer of CYP2B6, cytochrome P450 2B6 inducer, inducer of cytochrome P450 2B6, CYP 2B6 inducer, inducer of CYP 2B6, drugs that induce CYP2B6]}
strong or moderate CYP2B6 inducer: {is: [CYP2B6 inducer], also: [strong or moderate inducer of CYP2B6, moderate or strong CYP2B6 inducer, moderate or strong inducer of CYP2B6, strong and moderate CYP2B6 inducer, strong and moderate inducer of CYP2B6, moderate and strong CYP2B6 inducer, moderate and strong inducer of CYP2B6, moderate to strong CYP2B6 inducer, moderate to strong inducer of CYP2B6]}
strong CYP2B6 inducer: {is: [strong or moderate CYP2B6 inducer], also: [strong inducer of CYP2B6, strong cytochrome P450 2B6 inducer, strong inducer of cytochrome P450 2B6, strong CYP 2B6 inducer, strong inducer of CYP 2B6, potent CYP2B6 inducer, potent inducer of CYP2B6, potent cytochrome P450 2B6 inducer, potent inducer of cytochrome P450 2B6, potent CYP 2B6 inducer, potent inducer of CYP 2B6]}
moderate CYP2B6 inducer: {is: [strong or moderate CYP2B6 inducer], also: [moderate inducer of CYP2B6, moderate cytochrome P450 2B6 inducer, moderate inducer of cytochrome P450 2B6, moderate CYP 2B6 inducer, moderate inducer of CYP 2B6]}
CYP2B6 substrate: {also: [substrate of CYP2B6, cytochrome P450 2B6 substrate, substrate of cytochrome P450 2B6, CYP 2B6 substrate, substrate of CYP 2B6, drugs metabolized by CYP2B6]}
