# Contraceptives, sex hormones, and medicines for pregnancy, bladder, prostate and sexual function.
estradiol: {is: [estrogen, CYP3A substrate], also: [oestradiol], brands: [Estrace, Vivelle-Dot, Climara, Estradot, Evorel, Oestrogel, EstroGel, Vagifem, Estring, Divigel, Sandrena, Lenzetto, Progynova, Elleste Solo]}
ethinyl estradiol: {is: [estrogen, CYP3A substrate], also: [ethinylestradiol, ethinyloestradiol]}
conjugated estrogens: {is: [estrogen, CYP3A substrate], also: [conjugated oestrogens], brands: [Premarin]}
estriol: {is: [estrogen, CYP3A substrate], also: [oestriol], brands: [Ovestin]}
estetrol: {is: [estrogen, CYP3A substrate]}
progesterone: {is: [progestin], brands: [Prometrium, Utrogestan, Crinone, Cyclogest, Endometrin]}
medroxyprogesterone: {is: [progestin, CYP3A substrate], brands: [Provera]}
norethindrone: {is: [progestin, CYP3A substrate], also: [norethisterone], brands: [Aygestin, Primolut N, Utovlan]}
levonorgestrel: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
desogestrel: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
etonogestrel: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
drospirenone: {is: [progestin, drug that raises potassium, CYP3A substrate]}
norgestimate: {is: [progestin, CYP3A substrate]}
norgestrel: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
norelgestromin: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
gestodene: {is: [progestin, hormonal contraceptive, CYP3A substrate]}
dienogest: {is: [progestin, CYP3A substrate], brands: [Visanne]}
dydrogesterone: {is: [progestin], brands: [Duphaston]}
megestrol: {is: [progestin], brands: [Megace]}
oxybutynin: {is: [bladder antimuscarinic], also: [oxybutinin], brands: [Ditropan, Oxytrol, Lyrinel, Kentera, Gelnique]}
tolterodine: {is: [bladder antimuscarinic, sensitive CYP2D6 substrate, CYP3A substrate, QT-prolonging drug], brands: [Detrol, Detrusitol]}
solifenacin: {is: [bladder antimuscarinic, CYP3A substrate, QT-prolonging drug], brands: [Vesicare]}
darifenacin: {is: [bladder antimuscarinic, sensitive CYP3A substrate, CYP2D6 inhibitor], brands: [Enablex, Emselex]}
fesoterodine: {is: [bladder antimuscarinic, CYP3A substrate], brands: [Toviaz]}
trospium: {is: [bladder antimuscarinic], brands: [Sanctura, Regurin]}
flavoxate: {is: [bladder antimuscarinic], brands: [Urispas]}
ulipristal: {is: [emergency contraceptive, CYP3A substrate], brands: [ellaOne, Esmya], maybe: [Ella]}
copper IUD: {is: [contraceptive], also: [copper coil], brands: [Paragard]}
tibolone: {is: [hormone replacement therapy], brands: [Livial]}
ospemifene: {is: [selective estrogen receptor modulator], brands: [Osphena]}
bazedoxifene: {is: [selective estrogen receptor modulator]}
clomiphene: {is: [selective estrogen receptor modulator], also: [clomifene], brands: [Clomid]}
fezolinetant: {is: [CYP1A2 substrate, hepatotoxic drug], brands: [Veozah, Veoza]}
testosterone: {is: [androgen], also: [TRT, trt], brands: [AndroGel, Testogel, Testim, Nebido, Sustanon, Xyosted, Tostran, Jatenzo]}
methyltestosterone: {is: [androgen, hepatotoxic drug]}
oxandrolone: {is: [androgen, hepatotoxic drug], brands: [Oxandrin, Anavar]}
nandrolone: {is: [androgen], brands: [Deca-Durabolin]}
danazol: {is: [androgen, CYP3A inhibitor, hepatotoxic drug], brands: [Danocrine, Danol]}
cyproterone: {is: [antiandrogen, hepatotoxic drug], brands: [Androcur, Cyprostat]}
finasteride: {is: [5-alpha reductase inhibitor], brands: [Proscar, Propecia]}
dutasteride: {is: [5-alpha reductase inhibitor, CYP3A substrate], brands: [Avodart]}
tamsulosin: {is: [alpha blocker, CYP3A substrate, CYP2D6 substrate], brands: [Flomax, Flomaxtra, Contiflo]}
alfuzosin: {is: [alpha blocker, CYP3A substrate, QT-prolonging drug], brands: [Uroxatral, Xatral]}
silodosin: {is: [alpha blocker, CYP3A substrate], brands: [Rapaflo]}
mirabegron: {is: [moderate CYP2D6 inhibitor], brands: [Myrbetriq, Betmiga]}
vibegron: {brands: [Gemtesa, Obgemsa]}
bethanechol: {is: [cholinergic drug], brands: [Urecholine]}
phenazopyridine: {brands: [Pyridium, Uristat], maybe: [Azo]}
pentosan polysulfate: {is: [drug that raises bleeding risk], brands: [Elmiron]}
sildenafil: {is: [PDE5 inhibitor, sensitive CYP3A substrate], brands: [Viagra, Revatio]}
tadalafil: {is: [PDE5 inhibitor, CYP3A substrate], brands: [Cialis, Adcirca]}
vardenafil: {is: [PDE5 inhibitor, sensitive CYP3A substrate, QT-prolonging drug], brands: [Levitra, Staxyn]}
avanafil: {is: [PDE5 inhibitor, sensitive CYP3A substrate], brands: [Stendra, Spedra]}
alprostadil: {is: [prostaglandin analog], brands: [Caverject, Edex, Vitaros]}
dapoxetine: {is: [SSRI], brands: [Priligy]}
flibanserin: {is: [CYP3A substrate, CNS depressant], brands: [Addyi]}
oxytocin: {is: [uterotonic], brands: [Pitocin, Syntocinon]}
methylergonovine: {is: [uterotonic, ergot alkaloid, CYP3A substrate], also: [methylergometrine], brands: [Methergine]}
ergonovine: {is: [uterotonic, ergot alkaloid, CYP3A substrate], also: [ergometrine]}
carboprost: {is: [uterotonic, prostaglandin analog], brands: [Hemabate]}
dinoprostone: {is: [uterotonic, prostaglandin analog], brands: [Cervidil, Propess, Prostin E2]}
misoprostol: {is: [uterotonic, prostaglandin analog], brands: [Cytotec]}
mifepristone: {is: [CYP3A inhibitor, CYP3A substrate, QT-prolonging drug], also: [RU-486], brands: [Mifeprex, Korlym, Mifegyne]}
elagolix: {is: [GnRH antagonist, CYP3A inducer], brands: [Orilissa]}
relugolix: {is: [GnRH antagonist, P-gp substrate], brands: [Orgovyx]}
cetrorelix: {is: [GnRH antagonist], brands: [Cetrotide]}
ganirelix: {is: [GnRH antagonist]}
follitropin: {is: [gonadotropin], brands: [Gonal-f, Follistim]}
menotropins: {is: [gonadotropin], brands: [Menopur]}
chorionic gonadotropin: {is: [gonadotropin], brands: [Pregnyl, Novarel]}
