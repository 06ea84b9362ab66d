# Antibiotics and medicines for tuberculosis, fungi, viruses and parasites.
amoxicillin: {is: [penicillin], also: [amox, amoxycillin], brands: [Amoxil, Moxatag]}
ampicillin: {is: [penicillin], brands: [Penbritin, Principen]}
penicillin V: {is: [penicillin], also: [phenoxymethylpenicillin, pen V, pen VK, penicillin VK], brands: [Veetids]}
penicillin G: {is: [penicillin], also: [benzylpenicillin, pen G, benpen], brands: [Pfizerpen, Crystapen]}
benzathine penicillin: {is: [penicillin], also: [benzathine benzylpenicillin, penicillin G benzathine], brands: [Bicillin]}
flucloxacillin: {is: [penicillin, hepatotoxic drug], also: [fluclox, floxacillin], brands: [Floxapen]}
dicloxacillin: {is: [penicillin]}
cloxacillin: {is: [penicillin]}
nafcillin: {is: [penicillin, moderate CYP3A inducer]}
oxacillin: {is: [penicillin]}
piperacillin: {is: [penicillin]}
ticarcillin: {is: [penicillin]}
temocillin: {is: [penicillin], brands: [Negaban]}
pivmecillinam: {is: [penicillin], brands: [Selexid, Pivya]}
cephalexin: {is: [cephalosporin], also: [cefalexin], brands: [Keflex, Ceporex]}
cefadroxil: {is: [cephalosporin], brands: [Duricef]}
cefazolin: {is: [cephalosporin], also: [cephazolin], brands: [Ancef, Kefzol]}
cefradine: {is: [cephalosporin], also: [cephradine]}
cefaclor: {is: [cephalosporin], brands: [Ceclor, Distaclor]}
cefuroxime: {is: [cephalosporin], brands: [Ceftin, Zinnat, Zinacef]}
cefprozil: {is: [cephalosporin], brands: [Cefzil]}
cefoxitin: {is: [cephalosporin], brands: [Mefoxin]}
cefotetan: {is: [cephalosporin], brands: [Cefotan]}
cefdinir: {is: [cephalosporin], brands: [Omnicef]}
cefixime: {is: [cephalosporin], brands: [Suprax]}
cefpodoxime: {is: [cephalosporin], brands: [Vantin]}
ceftriaxone: {is: [cephalosporin], also: [ceftriax], brands: [Rocephin]}
cefotaxime: {is: [cephalosporin], brands: [Claforan]}
ceftazidime: {is: [cephalosporin], brands: [Fortaz, Fortum, Tazicef]}
cefepime: {is: [cephalosporin], brands: [Maxipime]}
ceftaroline: {is: [cephalosporin], brands: [Teflaro, Zinforo]}
ceftolozane: {is: [cephalosporin]}
cefiderocol: {is: [cephalosporin], brands: [Fetroja, Fetcroja]}
clavulanate: {is: [beta-lactamase inhibitor], also: [clavulanic acid]}
tazobactam: {is: [beta-lactamase inhibitor]}
sulbactam: {is: [beta-lactamase inhibitor]}
avibactam: {is: [beta-lactamase inhibitor]}
vaborbactam: {is: [beta-lactamase inhibitor]}
ciprofloxacin: {is: [fluoroquinolone, strong CYP1A2 inhibitor, moderate CYP3A inhibitor, QT-prolonging drug], brands: [Cipro, Ciproxin, Ciloxan]}
levofloxacin: {is: [fluoroquinolone, QT-prolonging drug], brands: [Levaquin, Tavanic]}
moxifloxacin: {is: [fluoroquinolone, QT-prolonging drug], brands: [Avelox, Vigamox]}
ofloxacin: {is: [fluoroquinolone, QT-prolonging drug], brands: [Floxin, Tarivid, Ocuflox, Exocin]}
norfloxacin: {is: [fluoroquinolone, QT-prolonging drug], brands: [Noroxin]}
gatifloxacin: {is: [fluoroquinolone, QT-prolonging drug], brands: [Zymaxid]}
delafloxacin: {is: [fluoroquinolone], brands: [Baxdela]}
enoxacin: {is: [fluoroquinolone, strong CYP1A2 inhibitor]}
sparfloxacin: {is: [fluoroquinolone, QT-prolonging drug]}
doxycycline: {is: [tetracycline], also: [doxy], brands: [Vibramycin, Doryx, Oracea, Monodox, Efracea]}
tetracycline hydrochloride: {is: [tetracycline], brands: [Sumycin]}
minocycline: {is: [tetracycline, hepatotoxic drug], brands: [Minocin, Solodyn]}
lymecycline: {is: [tetracycline], brands: [Tetralysal]}
oxytetracycline: {is: [tetracycline]}
demeclocycline: {is: [tetracycline]}
tigecycline: {is: [tetracycline], brands: [Tygacil]}
omadacycline: {is: [tetracycline], brands: [Nuzyra]}
sarecycline: {is: [tetracycline], brands: [Seysara]}
gentamicin: {is: [aminoglycoside], also: [gentamycin], brands: [Garamycin, Cidomycin, Genticin], maybe: [gent]}
tobramycin: {is: [aminoglycoside], brands: [Tobrex, Bethkis, Nebcin], maybe: [Tobi]}
amikacin: {is: [aminoglycoside], brands: [Amikin, Arikayce]}
neomycin: {is: [aminoglycoside]}
streptomycin: {is: [aminoglycoside, tuberculosis medicine]}
kanamycin: {is: [aminoglycoside]}
plazomicin: {is: [aminoglycoside], brands: [Zemdri]}
paromomycin: {is: [aminoglycoside], brands: [Humatin]}
azithromycin: {is: [macrolide, QT-prolonging drug], also: [azithro], brands: [Zithromax, Z-Pak, Z-pack, Zpack, Zpak, Zmax]}
clarithromycin: {is: [macrolide, QT-prolonging drug, strong CYP3A inhibitor, P-gp inhibitor, OATP1B inhibitor, CYP3A substrate], also: [clarithro], brands: [Biaxin, Klaricid]}
erythromycin: {is: [macrolide, QT-prolonging drug, moderate CYP3A inhibitor, P-gp inhibitor, CYP3A substrate], also: [erythro], brands: [Ery-Tab, Erythrocin, Erythroped, EryPed, Erymax]}
telithromycin: {is: [macrolide, QT-prolonging drug, strong CYP3A inhibitor, hepatotoxic drug], brands: [Ketek]}
troleandomycin: {is: [macrolide, strong CYP3A inhibitor]}
fidaxomicin: {is: [macrolide], brands: [Dificid, Dificlir]}
meropenem: {is: [carbapenem], also: [mero], brands: [Merrem, Meronem]}
imipenem: {is: [carbapenem, drug that lowers the seizure threshold]}
ertapenem: {is: [carbapenem], brands: [Invanz]}
aztreonam: {is: [beta-lactam], brands: [Azactam, Cayston]}
vancomycin: {is: [glycopeptide, nephrotoxic drug, ototoxic drug], also: [vanc, vanco], brands: [Vancocin, Firvanq]}
teicoplanin: {is: [glycopeptide], also: [teic], brands: [Targocid]}
dalbavancin: {is: [glycopeptide], brands: [Dalvance, Xydalba]}
oritavancin: {is: [glycopeptide], brands: [Orbactiv]}
telavancin: {is: [glycopeptide, nephrotoxic drug, QT-prolonging drug], brands: [Vibativ]}
clindamycin: {is: [lincosamide], also: [clinda], brands: [Cleocin, Dalacin, Clindagel]}
lincomycin: {is: [lincosamide], brands: [Lincocin]}
linezolid: {is: [oxazolidinone, MAOI, myelosuppressive drug], brands: [Zyvox]}
tedizolid: {is: [oxazolidinone], brands: [Sivextro]}
daptomycin: {is: [antibiotic], also: [dapto], brands: [Cubicin]}
metronidazole: {is: [nitroimidazole, QT-prolonging drug], brands: [Flagyl, MetroGel, Rozex, Zidoval]}
tinidazole: {is: [nitroimidazole], brands: [Tindamax, Fasigyn]}
secnidazole: {is: [nitroimidazole], brands: [Solosec]}
nitrofurantoin: {is: [antibiotic, hepatotoxic drug], also: [nitrofur], brands: [Macrobid, Macrodantin, Furadantin]}
trimethoprim: {is: [antibiotic, folate antagonist, drug that raises potassium, CYP2C8 inhibitor], also: [TMP, trimeth], brands: [Primsol, Monotrim]}
sulfamethoxazole: {is: [sulfonamide antibiotic, CYP2C9 inhibitor], also: [sulphamethoxazole, SMX, smx]}
sulfadiazine: {is: [sulfonamide antibiotic]}
silver sulfadiazine: {is: [sulfonamide antibiotic], brands: [Silvadene, Flamazine]}
sulfacetamide: {is: [sulfonamide antibiotic], brands: [Bleph-10, Klaron]}
sulfadoxine: {is: [sulfonamide antibiotic, antimalarial]}
fosfomycin: {is: [antibiotic], brands: [Monurol, Monuril]}
methenamine: {is: [antibiotic], brands: [Hiprex, Urex]}
chloramphenicol: {is: [antibiotic, myelosuppressive drug], brands: [Chloromycetin]}
colistin: {is: [polymyxin], also: [colistimethate], brands: [Colomycin, Coly-Mycin]}
polymyxin B: {is: [polymyxin]}
fusidic acid: {is: [antibiotic], also: [sodium fusidate], brands: [Fucidin, Fucithalmic]}
mupirocin: {is: [antibiotic], brands: [Bactroban]}
bacitracin: {is: [antibiotic]}
rifaximin: {is: [antibiotic], brands: [Xifaxan, Targaxan]}
dapsone: {is: [antibiotic], brands: [Aczone]}
lefamulin: {is: [antibiotic, QT-prolonging drug, CYP3A substrate], brands: [Xenleta]}
rifampin: {is: [rifamycin, strong CYP3A inducer, strong CYP2C19 inducer, moderate CYP2C9 inducer, moderate CYP2C8 inducer, moderate CYP2B6 inducer, moderate CYP1A2 inducer, P-gp inducer, OATP1B inhibitor, hepatotoxic drug], also: [rifampicin], brands: [Rifadin, Rimactane]}
rifabutin: {is: [rifamycin, moderate CYP3A inducer, CYP3A substrate], brands: [Mycobutin]}
rifapentine: {is: [rifamycin, strong CYP3A inducer, hepatotoxic drug], brands: [Priftin]}
isoniazid: {is: [tuberculosis medicine, hepatotoxic drug, drug that lowers the seizure threshold, CYP2C19 inhibitor, CYP3A inhibitor], also: [INH, isonicotinic acid hydrazide]}
pyrazinamide: {is: [tuberculosis medicine, hepatotoxic drug], also: [PZA, pza], brands: [Zinamide]}
ethambutol: {is: [tuberculosis medicine], also: [EMB], brands: [Myambutol]}
bedaquiline: {is: [tuberculosis medicine, QT-prolonging drug, hepatotoxic drug, CYP3A substrate], brands: [Sirturo]}
delamanid: {is: [tuberculosis medicine, QT-prolonging drug], brands: [Deltyba]}
pretomanid: {is: [tuberculosis medicine, hepatotoxic drug]}
clofazimine: {is: [tuberculosis medicine, QT-prolonging drug], brands: [Lamprene]}
cycloserine: {is: [tuberculosis medicine, drug that lowers the seizure threshold], brands: [Seromycin]}
ethionamide: {is: [tuberculosis medicine, hepatotoxic drug], brands: [Trecator]}
capreomycin: {is: [tuberculosis medicine, nephrotoxic drug, ototoxic drug]}
fluconazole: {is: [azole, moderate CYP3A inhibitor, moderate CYP2C9 inhibitor, strong CYP2C19 inhibitor, QT-prolonging drug, hepatotoxic drug], brands: [Diflucan]}
itraconazole: {is: [azole, strong CYP3A inhibitor, P-gp inhibitor, CYP3A substrate, hepatotoxic drug], brands: [Sporanox, Tolsura]}
ketoconazole: {is: [azole, strong CYP3A inhibitor, P-gp inhibitor, QT-prolonging drug, hepatotoxic drug], brands: [Nizoral]}
voriconazole: {is: [azole, strong CYP3A inhibitor, moderate CYP2C19 inhibitor, CYP2C9 inhibitor, QT-prolonging drug, hepatotoxic drug, photosensitizing drug, CYP2C19 substrate], brands: [Vfend]}
posaconazole: {is: [azole, strong CYP3A inhibitor, P-gp inhibitor, QT-prolonging drug, hepatotoxic drug], brands: [Noxafil]}
isavuconazonium: {is: [azole, moderate CYP3A inhibitor, sensitive CYP3A substrate], also: [isavuconazole], brands: [Cresemba]}
miconazole: {is: [azole, moderate CYP2C9 inhibitor], brands: [Monistat, Daktarin, Oravig, Micatin]}
clotrimazole: {is: [azole], brands: [Canesten, Lotrimin, Mycelex]}
econazole: {is: [azole], brands: [Spectazole, Pevaryl]}
terconazole: {is: [azole], brands: [Terazol]}
tioconazole: {is: [azole], brands: [Vagistat, Trosyl]}
efinaconazole: {is: [azole], brands: [Jublia]}
terbinafine: {is: [antifungal, strong CYP2D6 inhibitor, hepatotoxic drug], brands: [Lamisil]}
nystatin: {is: [antifungal], brands: [Nystan, Mycostatin, Nystop]}
amphotericin B: {is: [antifungal, nephrotoxic drug, drug that lowers potassium], also: [amphotericin], brands: [AmBisome, Fungizone, Abelcet]}
caspofungin: {is: [echinocandin], brands: [Cancidas]}
micafungin: {is: [echinocandin], brands: [Mycamine]}
anidulafungin: {is: [echinocandin], brands: [Eraxis, Ecalta]}
flucytosine: {is: [antifungal, myelosuppressive drug], brands: [Ancobon, Ancotil]}
griseofulvin: {is: [antifungal, enzyme inducer, photosensitizing drug], brands: [Gris-PEG]}
ciclopirox: {is: [antifungal], brands: [Penlac, Loprox]}
tolnaftate: {is: [antifungal], brands: [Tinactin]}
amorolfine: {is: [antifungal], brands: [Loceryl, Curanail]}
butenafine: {is: [antifungal], brands: [Lotrimin Ultra]}
acyclovir: {is: [antiviral, nephrotoxic drug], also: [aciclovir], brands: [Zovirax]}
valacyclovir: {is: [antiviral, nephrotoxic drug], also: [valaciclovir], brands: [Valtrex]}
famciclovir: {is: [antiviral], brands: [Famvir]}
penciclovir: {is: [antiviral], brands: [Denavir]}
docosanol: {is: [antiviral], brands: [Abreva]}
ganciclovir: {is: [antiviral, myelosuppressive drug, nephrotoxic drug], brands: [Cytovene, Cymevene, Zirgan]}
valganciclovir: {is: [antiviral, myelosuppressive drug, nephrotoxic drug], brands: [Valcyte]}
foscarnet: {is: [antiviral, nephrotoxic drug, QT-prolonging drug, drug that lowers the seizure threshold], brands: [Foscavir]}
cidofovir: {is: [antiviral, nephrotoxic drug], brands: [Vistide]}
letermovir: {is: [antiviral, moderate CYP3A inhibitor, OATP1B inhibitor], brands: [Prevymis]}
maribavir: {is: [antiviral], brands: [Livtencity]}
oseltamivir: {is: [antiviral], brands: [Tamiflu]}
zanamivir: {is: [antiviral], brands: [Relenza]}
peramivir: {is: [antiviral], brands: [Rapivab]}
baloxavir: {is: [antiviral], brands: [Xofluza]}
remdesivir: {is: [antiviral], brands: [Veklury]}
molnupiravir: {is: [antiviral], brands: [Lagevrio]}
nirmatrelvir: {is: [protease inhibitor, CYP3A substrate]}
entecavir: {is: [antiviral], brands: [Baraclude]}
adefovir: {is: [antiviral, nephrotoxic drug], brands: [Hepsera]}
peginterferon alfa: {is: [antiviral, interferon, myelosuppressive drug], also: [pegylated interferon], brands: [Pegasys, PegIntron]}
ribavirin: {is: [hepatitis C medicine], brands: [Rebetol, Copegus]}
sofosbuvir: {is: [hepatitis C medicine, P-gp substrate], brands: [Sovaldi]}
ledipasvir: {is: [hepatitis C medicine, P-gp inhibitor]}
velpatasvir: {is: [hepatitis C medicine, P-gp inhibitor, BCRP inhibitor, OATP1B inhibitor]}
voxilaprevir: {is: [hepatitis C medicine, protease inhibitor, OATP1B inhibitor]}
glecaprevir: {is: [hepatitis C medicine, protease inhibitor, P-gp inhibitor, OATP1B inhibitor]}
pibrentasvir: {is: [hepatitis C medicine, P-gp inhibitor]}
elbasvir: {is: [hepatitis C medicine, CYP3A substrate]}
grazoprevir: {is: [hepatitis C medicine, protease inhibitor, CYP3A substrate]}
daclatasvir: {is: [hepatitis C medicine, CYP3A substrate], brands: [Daklinza]}
boceprevir: {is: [hepatitis C medicine, protease inhibitor, strong CYP3A inhibitor], brands: [Victrelis]}
telaprevir: {is: [hepatitis C medicine, protease inhibitor, strong CYP3A inhibitor, P-gp inhibitor], brands: [Incivek]}
tenofovir: {is: [NRTI, nephrotoxic drug]}
tenofovir disoproxil: {is: [tenofovir], also: [TDF, tdf], brands: [Viread]}
tenofovir alafenamide: {is: [tenofovir, P-gp substrate], also: [TAF, taf], brands: [Vemlidy]}
emtricitabine: {is: [NRTI], also: [FTC, ftc], brands: [Emtriva]}
lamivudine: {is: [NRTI], also: [3TC], brands: [Epivir, Zeffix]}
abacavir: {is: [NRTI], brands: [Ziagen]}
zidovudine: {is: [NRTI, myelosuppressive drug], also: [AZT, azt, ZDV, zdv], brands: [Retrovir]}
didanosine: {is: [NRTI, hepatotoxic drug], brands: [Videx]}
stavudine: {is: [NRTI, hepatotoxic drug], also: [d4T], brands: [Zerit]}
ritonavir: {is: [HIV protease inhibitor, CYP3A substrate, strong CYP3A inhibitor, P-gp inhibitor, CYP2D6 inhibitor, CYP2B6 inducer, CYP1A2 inducer, CYP2C9 inducer, CYP2C19 inducer], brands: [Norvir]}
lopinavir: {is: [HIV protease inhibitor, CYP3A substrate, strong CYP3A inhibitor, QT-prolonging drug, OATP1B inhibitor]}
atazanavir: {is: [HIV protease inhibitor, CYP3A substrate, strong CYP3A inhibitor, OATP1B inhibitor], brands: [Reyataz]}
darunavir: {is: [HIV protease inhibitor, CYP3A inhibitor, sulfonamide derivative, sensitive CYP3A substrate], brands: [Prezista]}
indinavir: {is: [HIV protease inhibitor, CYP3A substrate, strong CYP3A inhibitor], brands: [Crixivan]}
nelfinavir: {is: [HIV protease inhibitor, CYP3A substrate, strong CYP3A inhibitor], brands: [Viracept]}
saquinavir: {is: [HIV protease inhibitor, strong CYP3A inhibitor, QT-prolonging drug, P-gp inhibitor, sensitive CYP3A substrate], brands: [Invirase]}
fosamprenavir: {is: [HIV protease inhibitor, CYP3A substrate, moderate CYP3A inhibitor, sulfonamide derivative], brands: [Lexiva, Telzir]}
tipranavir: {is: [HIV protease inhibitor, CYP3A substrate, sulfonamide derivative, hepatotoxic drug, drug that raises bleeding risk], brands: [Aptivus]}
efavirenz: {is: [NNRTI, moderate CYP3A inducer, moderate CYP2B6 inducer, moderate CYP2C19 inducer, QT-prolonging drug, CYP2B6 substrate], also: [EFV, efv], brands: [Sustiva]}
nevirapine: {is: [NNRTI, CYP3A inducer, CYP2B6 inducer, hepatotoxic drug], also: [NVP, nvp], brands: [Viramune]}
etravirine: {is: [NNRTI, moderate CYP3A inducer], brands: [Intelence]}
rilpivirine: {is: [NNRTI, CYP3A substrate, QT-prolonging drug], brands: [Edurant]}
doravirine: {is: [NNRTI, CYP3A substrate], brands: [Pifeltro]}
delavirdine: {is: [NNRTI, CYP3A inhibitor], brands: [Rescriptor]}
dolutegravir: {is: [integrase inhibitor], also: [DTG, dtg], brands: [Tivicay]}
raltegravir: {is: [integrase inhibitor], brands: [Isentress]}
bictegravir: {is: [integrase inhibitor, CYP3A substrate]}
elvitegravir: {is: [integrase inhibitor, CYP3A substrate]}
cabotegravir: {is: [integrase inhibitor], brands: [Apretude, Vocabria]}
maraviroc: {is: [antiretroviral, sensitive CYP3A substrate], brands: [Selzentry, Celsentri]}
lenacapavir: {is: [antiretroviral, moderate CYP3A inhibitor, CYP3A substrate], brands: [Sunlenca, Yeztugo]}
fostemsavir: {is: [antiretroviral, QT-prolonging drug, CYP3A substrate], brands: [Rukobia]}
enfuvirtide: {is: [antiretroviral], brands: [Fuzeon]}
hydroxychloroquine: {is: [antimalarial, QT-prolonging drug, DMARD, drug that lowers the seizure threshold], also: [HCQ, hcq], brands: [Plaquenil, Quinoric]}
chloroquine: {is: [antimalarial, QT-prolonging drug, drug that lowers the seizure threshold], brands: [Aralen, Avloclor]}
quinine: {is: [antimalarial, QT-prolonging drug, CYP2D6 inhibitor, ototoxic drug, CYP3A substrate], brands: [Qualaquin]}
mefloquine: {is: [antimalarial, QT-prolonging drug, drug that lowers the seizure threshold], brands: [Lariam]}
primaquine: {is: [antimalarial, QT-prolonging drug]}
tafenoquine: {is: [antimalarial], brands: [Krintafel, Arakoda]}
atovaquone: {is: [antimalarial], brands: [Mepron, Wellvone]}
proguanil: {is: [antimalarial], brands: [Paludrine]}
artemether: {is: [antimalarial, CYP3A substrate]}
lumefantrine: {is: [antimalarial, QT-prolonging drug, CYP2D6 inhibitor, CYP3A substrate]}
artesunate: {is: [antimalarial]}
amodiaquine: {is: [antimalarial, hepatotoxic drug]}
piperaquine: {is: [antimalarial, QT-prolonging drug]}
dihydroartemisinin: {is: [antimalarial], also: [artenimol]}
halofantrine: {is: [antimalarial, QT-prolonging drug]}
pyrimethamine: {is: [antimalarial, folate antagonist, myelosuppressive drug], brands: [Daraprim]}
albendazole: {is: [anthelmintic], brands: [Albenza, Zentel]}
mebendazole: {is: [anthelmintic], brands: [Vermox, Ovex, Emverm]}
ivermectin: {is: [anthelmintic], brands: [Stromectol, Soolantra, Sklice]}
praziquantel: {is: [anthelmintic, CYP3A substrate], brands: [Biltricide]}
pyrantel: {is: [anthelmintic], brands: [Pin-X, Combantrin]}
diethylcarbamazine: {is: [anthelmintic]}
niclosamide: {is: [anthelmintic]}
triclabendazole: {is: [anthelmintic, QT-prolonging drug], brands: [Egaten]}
cobicistat: {is: [strong CYP3A inhibitor, P-gp inhibitor, CYP2D6 inhibitor], brands: [Tybost]}
cilastatin: {}
pentamidine: {is: [antiprotozoal, QT-prolonging drug, nephrotoxic drug, drug that raises potassium], brands: [Pentam, NebuPent]}
nitazoxanide: {is: [antiprotozoal], brands: [Alinia]}
miltefosine: {is: [antiprotozoal], brands: [Impavido]}
benznidazole: {is: [antiprotozoal]}
nifurtimox: {is: [antiprotozoal], brands: [Lampit]}
permethrin: {is: [scabies or lice treatment], brands: [Elimite, Lyclear], maybe: [Nix]}
malathion: {is: [scabies or lice treatment], brands: [Ovide, Derbac-M]}
