# Medicines for diabetes, weight, thyroid, bone and other glands, and corticosteroids.
insulin glargine: {is: [insulin], also: [glargine], brands: [Lantus, Basaglar, Toujeo, Semglee, Abasaglar]}
insulin detemir: {is: [insulin], also: [detemir], brands: [Levemir]}
insulin degludec: {is: [insulin], also: [degludec], brands: [Tresiba]}
insulin lispro: {is: [insulin], also: [lispro], brands: [Humalog, Admelog, Lyumjev]}
insulin aspart: {is: [insulin], also: [aspart], brands: [NovoLog, NovoRapid, Fiasp, NovoMix, Trurapi]}
insulin glulisine: {is: [insulin], also: [glulisine], brands: [Apidra]}
human insulin: {is: [insulin], also: [insulin human], brands: [Humulin, Novolin, Insuman, Afrezza]}
regular insulin: {is: [human insulin], also: [soluble insulin], brands: [Actrapid, Humulin R, Humulin S, Novolin R]}
isophane insulin: {is: [human insulin], also: [NPH insulin], brands: [Insulatard, Humulin N, Humulin I, Novolin N]}
glipizide: {is: [sulfonylurea, CYP2C9 substrate], brands: [Glucotrol, Minodiab]}
glimepiride: {is: [sulfonylurea, CYP2C9 substrate], brands: [Amaryl]}
glyburide: {is: [sulfonylurea, CYP2C9 substrate], also: [glibenclamide], brands: [DiaBeta, Glynase, Micronase, Daonil]}
gliclazide: {is: [sulfonylurea, CYP2C9 substrate], brands: [Diamicron, Zicron]}
tolbutamide: {is: [sulfonylurea, sensitive CYP2C9 substrate], brands: [Orinase]}
chlorpropamide: {is: [sulfonylurea, CYP2C9 substrate], brands: [Diabinese]}
metformin: {is: [biguanide], brands: [Glucophage, Glumetza, Fortamet, Riomet, Sukkarto]}
repaglinide: {is: [meglitinide, sensitive CYP2C8 substrate], brands: [Prandin]}
nateglinide: {is: [meglitinide, CYP2C9 substrate], brands: [Starlix]}
pioglitazone: {is: [thiazolidinedione, CYP2C8 substrate], brands: [Actos]}
rosiglitazone: {is: [thiazolidinedione, CYP2C8 substrate], brands: [Avandia]}
sitagliptin: {is: [DPP-4 inhibitor], brands: [Januvia, Zituvio]}
linagliptin: {is: [DPP-4 inhibitor], brands: [Tradjenta, Trajenta]}
saxagliptin: {is: [DPP-4 inhibitor, CYP3A substrate], brands: [Onglyza]}
alogliptin: {is: [DPP-4 inhibitor], brands: [Nesina, Vipidia]}
vildagliptin: {is: [DPP-4 inhibitor], brands: [Galvus]}
empagliflozin: {is: [SGLT2 inhibitor], brands: [Jardiance]}
dapagliflozin: {is: [SGLT2 inhibitor], brands: [Farxiga, Forxiga]}
canagliflozin: {is: [SGLT2 inhibitor], brands: [Invokana]}
ertugliflozin: {is: [SGLT2 inhibitor], brands: [Steglatro]}
sotagliflozin: {is: [SGLT2 inhibitor], brands: [Inpefa]}
bexagliflozin: {is: [SGLT2 inhibitor], brands: [Brenzavvy]}
semaglutide: {is: [GLP-1 receptor agonist], brands: [Ozempic, Wegovy, Rybelsus]}
liraglutide: {is: [GLP-1 receptor agonist], brands: [Victoza, Saxenda]}
dulaglutide: {is: [GLP-1 receptor agonist], brands: [Trulicity]}
exenatide: {is: [GLP-1 receptor agonist], brands: [Byetta, Bydureon]}
lixisenatide: {is: [GLP-1 receptor agonist], brands: [Adlyxin, Lyxumia]}
tirzepatide: {is: [GLP-1 receptor agonist], brands: [Mounjaro, Zepbound]}
acarbose: {is: [alpha-glucosidase inhibitor], brands: [Precose, Glucobay]}
miglitol: {is: [alpha-glucosidase inhibitor], brands: [Glyset]}
pramlintide: {is: [antidiabetic], brands: [Symlin]}
orlistat: {is: [weight-loss medicine], brands: [Xenical, Orlos], maybe: [Alli]}
phentermine: {is: [weight-loss medicine, stimulant, sympathomimetic], brands: [Adipex, Adipex-P, Lomaira]}
phendimetrazine: {is: [weight-loss medicine, stimulant, sympathomimetic], brands: [Bontril]}
diethylpropion: {is: [weight-loss medicine, stimulant, sympathomimetic], brands: [Tenuate]}
sibutramine: {is: [weight-loss medicine, serotonergic drug], brands: [Meridia, Reductil]}
prednisone: {is: [systemic corticosteroid], brands: [Deltasone, Rayos]}
prednisolone: {is: [systemic corticosteroid], brands: [Orapred, Millipred, Deltacortril, Prelone], maybe: [pred]}
methylprednisolone: {is: [systemic corticosteroid, CYP3A substrate], also: [methylpred], brands: [Medrol, Solu-Medrol, Depo-Medrol, Medrone, Solu-Medrone, Depo-Medrone]}
dexamethasone: {is: [systemic corticosteroid, CYP3A substrate, CYP3A inducer], also: [dexameth], brands: [Decadron, Hemady]}
deflazacort: {is: [systemic corticosteroid, CYP3A substrate], brands: [Emflaza, Calcort]}
cortisone: {is: [systemic corticosteroid]}
oral hydrocortisone: {is: [systemic corticosteroid, hydrocortisone], also: [hydrocortisone tablet], brands: [Cortef, Alkindi, Plenadren, Efmody]}
hydrocortisone injection: {is: [systemic corticosteroid, hydrocortisone], also: [IV hydrocortisone], brands: [Solu-Cortef]}
hydrocortisone: {is: [corticosteroid], also: [hydrocort]}
fludrocortisone: {is: [corticosteroid, drug that lowers potassium], brands: [Florinef]}
betamethasone: {is: [corticosteroid], brands: [Celestone, Betnesol]}
triamcinolone: {is: [corticosteroid, CYP3A substrate], brands: [Kenalog, Nasacort, Adcortyl]}
budesonide: {is: [corticosteroid, sensitive CYP3A substrate], brands: [Entocort, Uceris, Budenofalk, Cortiment, Rhinocort, Tarpeyo, Jorveza]}
fluticasone: {is: [corticosteroid, CYP3A substrate], brands: [Flonase, Flixonase, Avamys, Xhance, Cutivate, Pirinase]}
mometasone: {is: [corticosteroid, CYP3A substrate], brands: [Nasonex, Elocon]}
beclomethasone: {is: [corticosteroid], also: [beclometasone], brands: [Beconase, Qnasl]}
ciclesonide: {is: [corticosteroid], brands: [Omnaris, Zetonna]}
flunisolide: {is: [corticosteroid]}
alendronate: {is: [bisphosphonate], also: [alendronic acid], brands: [Fosamax, Binosto]}
risedronate: {is: [bisphosphonate], also: [risedronic acid], brands: [Actonel, Atelvia]}
ibandronate: {is: [bisphosphonate], also: [ibandronic acid], brands: [Boniva, Bonviva, Bondronat]}
zoledronic acid: {is: [bisphosphonate, nephrotoxic drug], also: [zoledronate], brands: [Reclast, Zometa, Aclasta]}
pamidronate: {is: [bisphosphonate, nephrotoxic drug], brands: [Aredia]}
levothyroxine: {is: [thyroid hormone], also: [thyroxine, L-thyroxine, levothyrox], brands: [Synthroid, Levoxyl, Unithroid, Euthyrox, Tirosint, Eltroxin]}
liothyronine: {is: [thyroid hormone], brands: [Cytomel, Triostat]}
desiccated thyroid: {is: [thyroid hormone], brands: [Armour Thyroid, NP Thyroid, Nature-Throid]}
methimazole: {is: [antithyroid drug], also: [thiamazole], brands: [Tapazole]}
carbimazole: {is: [antithyroid drug], brands: [Neo-Mercazole]}
propylthiouracil: {is: [antithyroid drug, hepatotoxic drug], also: [PTU, ptu]}
potassium iodide: {also: [SSKI], brands: [Iosat, ThyroSafe]}
radioactive iodine: {also: [radioiodine, I-131]}
glucagon: {brands: [GlucaGen, Baqsimi, Gvoke]}
diazoxide: {brands: [Proglycem]}
denosumab: {is: [osteoporosis medicine, monoclonal antibody], brands: [Prolia, Xgeva]}
teriparatide: {is: [osteoporosis medicine], brands: [Forteo, Forsteo]}
abaloparatide: {is: [osteoporosis medicine], brands: [Tymlos]}
romosozumab: {is: [osteoporosis medicine, monoclonal antibody], brands: [Evenity]}
raloxifene: {is: [osteoporosis medicine, selective estrogen receptor modulator], brands: [Evista]}
calcitonin: {brands: [Miacalcin]}
cinacalcet: {is: [moderate CYP2D6 inhibitor, CYP3A substrate], brands: [Sensipar, Mimpara]}
etelcalcetide: {brands: [Parsabiv]}
desmopressin: {brands: [DDAVP, DesmoMelt, Nocdurna, Noqdirna]}
somatropin: {also: [growth hormone, HGH, hgh], brands: [Genotropin, Norditropin, Humatrope, Omnitrope]}
octreotide: {is: [somatostatin analog, drug that slows the heart rate], brands: [Sandostatin, Mycapssa]}
lanreotide: {is: [somatostatin analog, drug that slows the heart rate], brands: [Somatuline]}
pasireotide: {is: [somatostatin analog, drug that slows the heart rate, QT-prolonging drug], brands: [Signifor]}
cabergoline: {is: [dopamine agonist, ergot alkaloid], brands: [Dostinex, Cabaser]}
bromocriptine: {is: [dopamine agonist, ergot alkaloid, CYP3A substrate], brands: [Parlodel, Cycloset]}
cosyntropin: {also: [tetracosactide], brands: [Cortrosyn, Synacthen]}
metyrapone: {brands: [Metopirone]}
tolazamide: {is: [sulfonylurea]}
corticotropin: {brands: [Acthar]}
setmelanotide: {is: [weight-loss medicine], brands: [Imcivree]}
metreleptin: {brands: [Myalept]}
