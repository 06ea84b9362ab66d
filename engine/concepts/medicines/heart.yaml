# Medicines for the heart, blood pressure and cholesterol.
lisinopril: {is: [ACE inhibitor], brands: [Zestril, Prinivil, Qbrelis]}
ramipril: {is: [ACE inhibitor], brands: [Altace, Tritace]}
enalapril: {is: [ACE inhibitor], brands: [Vasotec, Innovace, Epaned]}
captopril: {is: [ACE inhibitor], brands: [Capoten]}
benazepril: {is: [ACE inhibitor], brands: [Lotensin]}
perindopril: {is: [ACE inhibitor], brands: [Coversyl, Aceon]}
quinapril: {is: [ACE inhibitor], brands: [Accupril, Accupro]}
fosinopril: {is: [ACE inhibitor], brands: [Monopril]}
trandolapril: {is: [ACE inhibitor], brands: [Mavik, Gopten]}
moexipril: {is: [ACE inhibitor], brands: [Univasc]}
imidapril: {is: [ACE inhibitor], brands: [Tanatril]}
losartan: {is: [angiotensin receptor blocker, CYP2C9 substrate], brands: [Cozaar]}
valsartan: {is: [angiotensin receptor blocker], brands: [Diovan]}
candesartan: {is: [angiotensin receptor blocker], brands: [Atacand, Amias]}
irbesartan: {is: [angiotensin receptor blocker], brands: [Avapro, Aprovel]}
olmesartan: {is: [angiotensin receptor blocker], brands: [Benicar, Olmetec]}
telmisartan: {is: [angiotensin receptor blocker], brands: [Micardis]}
azilsartan: {is: [angiotensin receptor blocker], brands: [Edarbi]}
eprosartan: {is: [angiotensin receptor blocker], brands: [Teveten]}
metoprolol: {is: [cardioselective beta blocker, sensitive CYP2D6 substrate], brands: [Lopressor, Toprol, Toprol XL, Betaloc, Kapspargo]}
atenolol: {is: [cardioselective beta blocker], brands: [Tenormin]}
bisoprolol: {is: [cardioselective beta blocker], also: [biso], brands: [Cardicor, Zebeta, Emcor]}
nebivolol: {is: [cardioselective beta blocker, sensitive CYP2D6 substrate], brands: [Bystolic, Nebilet]}
acebutolol: {is: [cardioselective beta blocker], brands: [Sectral]}
betaxolol: {is: [cardioselective beta blocker], brands: [Kerlone, Betoptic]}
esmolol: {is: [cardioselective beta blocker], brands: [Brevibloc]}
celiprolol: {is: [cardioselective beta blocker], brands: [Celectol]}
propranolol: {is: [nonselective beta blocker, CYP2D6 substrate], brands: [Inderal, InnoPran, Hemangeol, Bedranol]}
carvedilol: {is: [nonselective beta blocker, CYP2D6 substrate, P-gp inhibitor], brands: [Coreg]}
labetalol: {is: [nonselective beta blocker], brands: [Trandate, Normodyne]}
nadolol: {is: [nonselective beta blocker], brands: [Corgard]}
pindolol: {is: [nonselective beta blocker], brands: [Visken]}
sotalol: {is: [nonselective beta blocker, class III antiarrhythmic], brands: [Betapace, Sotacor, Sorine, Sotylize]}
timolol: {is: [nonselective beta blocker, CYP2D6 substrate, glaucoma medicine], brands: [Timoptic, Timoptol, Istalol, Betimol]}
amlodipine: {is: [dihydropyridine, CYP3A substrate], also: [amlo], brands: [Norvasc, Istin, Katerzia, Norliqva]}
nifedipine: {is: [dihydropyridine, CYP3A substrate], brands: [Adalat, Procardia, Coracten, Adipine]}
felodipine: {is: [dihydropyridine, sensitive CYP3A substrate], brands: [Plendil]}
lercanidipine: {is: [dihydropyridine, sensitive CYP3A substrate], brands: [Zanidip]}
lacidipine: {is: [dihydropyridine, CYP3A substrate], brands: [Motens]}
nicardipine: {is: [dihydropyridine, CYP3A substrate], brands: [Cardene]}
nimodipine: {is: [dihydropyridine, CYP3A substrate], brands: [Nimotop, Nymalize]}
nisoldipine: {is: [dihydropyridine, sensitive CYP3A substrate], brands: [Sular]}
isradipine: {is: [dihydropyridine, CYP3A substrate], brands: [DynaCirc]}
clevidipine: {is: [dihydropyridine], brands: [Cleviprex]}
diltiazem: {is: [non-dihydropyridine calcium channel blocker, antianginal, moderate CYP3A inhibitor, CYP3A substrate], also: [dilt], brands: [Cardizem, Tiazac, Tildiem, Adizem, Cartia XT, Dilzem, Slozem, Zemtard]}
verapamil: {is: [non-dihydropyridine calcium channel blocker, antianginal, moderate CYP3A inhibitor, CYP3A substrate, P-gp inhibitor, antiarrhythmic], brands: [Calan, Isoptin, Verelan, Securon]}
hydrochlorothiazide: {is: [thiazide], also: [HCTZ], brands: [Microzide, HydroDiuril]}
chlorthalidone: {is: [thiazide], also: [chlortalidone], brands: [Thalitone, Hygroton]}
indapamide: {is: [thiazide], brands: [Natrilix, Lozol]}
bendroflumethiazide: {is: [thiazide], also: [bendrofluazide, bendro], brands: [Aprinox, Neo-Naclex]}
metolazone: {is: [thiazide], brands: [Zaroxolyn, Xaqua]}
chlorothiazide: {is: [thiazide], brands: [Diuril]}
furosemide: {is: [loop diuretic, sulfonamide derivative, nephrotoxic drug], also: [frusemide, furo], brands: [Lasix, Furoscix, Frusol]}
bumetanide: {is: [loop diuretic, sulfonamide derivative], brands: [Bumex, Burinex]}
torsemide: {is: [loop diuretic, sulfonamide derivative], also: [torasemide], brands: [Demadex, Torem, Soaanz]}
ethacrynic acid: {is: [loop diuretic], also: [etacrynic acid], brands: [Edecrin]}
spironolactone: {is: [potassium-sparing diuretic, aldosterone antagonist], brands: [Aldactone, CaroSpir], maybe: [spiro]}
eplerenone: {is: [potassium-sparing diuretic, aldosterone antagonist, sensitive CYP3A substrate], brands: [Inspra]}
amiloride: {is: [potassium-sparing diuretic], brands: [Midamor]}
triamterene: {is: [potassium-sparing diuretic], brands: [Dyrenium]}
aliskiren: {is: [renin inhibitor, P-gp substrate], brands: [Tekturna, Rasilez]}
doxazosin: {is: [antihypertensive, alpha blocker], brands: [Cardura]}
prazosin: {is: [antihypertensive, alpha blocker], brands: [Minipress, Hypovase]}
terazosin: {is: [antihypertensive, alpha blocker], brands: [Hytrin]}
phenoxybenzamine: {is: [antihypertensive, alpha blocker], brands: [Dibenzyline]}
phentolamine: {is: [antihypertensive, alpha blocker], brands: [Regitine]}
clonidine: {is: [antihypertensive, central alpha-2 agonist], brands: [Catapres, Kapvay, Dixarit]}
methyldopa: {is: [antihypertensive, central alpha-2 agonist, hepatotoxic drug], brands: [Aldomet]}
moxonidine: {is: [antihypertensive], brands: [Physiotens]}
guanfacine: {is: [antihypertensive, central alpha-2 agonist, ADHD medicine, CYP3A substrate], brands: [Intuniv, Tenex]}
hydralazine: {is: [antihypertensive, vasodilator], brands: [Apresoline]}
minoxidil: {is: [antihypertensive, vasodilator], brands: [Loniten]}
nitroprusside: {is: [antihypertensive, nitric oxide donor], brands: [Nipride, Nitropress]}
reserpine: {is: [antihypertensive, catecholamine-depleting drug]}
guanethidine: {is: [antihypertensive, catecholamine-depleting drug]}
nitroglycerin: {is: [nitrate, antianginal], also: [glyceryl trinitrate, GTN, gtn, NTG, ntg, nitroglycerine, angina spray], brands: [Nitrostat, Nitrolingual, Nitro-Dur, Nitro-Bid, Rectiv, Rectogesic], maybe: [nitro]}
isosorbide mononitrate: {is: [nitrate, antianginal], also: [ISMN], brands: [Imdur, Monoket, Ismo, Elantan, Monomil]}
isosorbide dinitrate: {is: [nitrate, antianginal], also: [ISDN], brands: [Isordil, Isoket]}
nicorandil: {is: [nitrate, antianginal], brands: [Ikorel]}
amiodarone: {is: [class III antiarrhythmic, moderate CYP2C9 inhibitor, CYP2D6 inhibitor, CYP3A inhibitor, P-gp inhibitor, drug that slows the heart rate, hepatotoxic drug, photosensitizing drug, CYP3A substrate], also: [amio], brands: [Cordarone, Pacerone, Nexterone]}
dronedarone: {is: [class III antiarrhythmic, moderate CYP3A inhibitor, CYP2D6 inhibitor, P-gp inhibitor, sensitive CYP3A substrate, drug that slows the heart rate, hepatotoxic drug], brands: [Multaq]}
dofetilide: {is: [class III antiarrhythmic], brands: [Tikosyn]}
ibutilide: {is: [class III antiarrhythmic], brands: [Corvert]}
flecainide: {is: [class IC antiarrhythmic, QT-prolonging drug, CYP2D6 substrate], brands: [Tambocor]}
propafenone: {is: [class IC antiarrhythmic, QT-prolonging drug, CYP2D6 substrate, P-gp inhibitor], brands: [Rythmol, Arythmol]}
quinidine: {is: [class IA antiarrhythmic, strong CYP2D6 inhibitor, P-gp inhibitor, CYP3A substrate]}
procainamide: {is: [class IA antiarrhythmic], brands: [Pronestyl]}
disopyramide: {is: [class IA antiarrhythmic, anticholinergic, CYP3A substrate], brands: [Norpace, Rythmodan]}
mexiletine: {is: [class I antiarrhythmic, moderate CYP1A2 inhibitor], brands: [Mexitil, Namuscla]}
adenosine: {is: [antiarrhythmic, drug that slows the heart rate], brands: [Adenocard, Adenocor]}
digoxin: {is: [antiarrhythmic, cardiac glycoside, P-gp substrate], brands: [Lanoxin, Digitek, Digox]}
atorvastatin: {is: [statin, OATP1B substrate, CYP3A substrate], also: [atorva], brands: [Lipitor, Atorvaliq]}
simvastatin: {is: [statin, OATP1B substrate, sensitive CYP3A substrate], also: [simva], brands: [Zocor, FloLipid, Simvador]}
rosuvastatin: {is: [statin, OATP1B substrate, BCRP substrate], also: [rosuva], brands: [Crestor, Ezallor]}
pravastatin: {is: [statin, OATP1B substrate], brands: [Pravachol, Lipostat]}
lovastatin: {is: [statin, OATP1B substrate, sensitive CYP3A substrate], brands: [Mevacor, Altoprev]}
fluvastatin: {is: [statin, OATP1B substrate, CYP2C9 substrate], brands: [Lescol]}
pitavastatin: {is: [statin, OATP1B substrate], brands: [Livalo, Zypitamag]}
ezetimibe: {is: [lipid-lowering drug], brands: [Zetia, Ezetrol]}
fenofibrate: {is: [fibrate], also: [fenofibric acid], brands: [Tricor, Lipantil, Trilipix, Antara, Supralip]}
gemfibrozil: {is: [fibrate, strong CYP2C8 inhibitor, OATP1B inhibitor], brands: [Lopid]}
bezafibrate: {is: [fibrate], brands: [Bezalip]}
ciprofibrate: {is: [fibrate]}
cholestyramine: {is: [bile acid sequestrant], also: [colestyramine], brands: [Questran, Prevalite]}
colesevelam: {is: [bile acid sequestrant], brands: [Welchol, Cholestagel]}
colestipol: {is: [bile acid sequestrant], brands: [Colestid]}
evolocumab: {is: [PCSK9 inhibitor, monoclonal antibody], brands: [Repatha]}
alirocumab: {is: [PCSK9 inhibitor, monoclonal antibody], brands: [Praluent]}
inclisiran: {is: [lipid-lowering drug], brands: [Leqvio]}
bempedoic acid: {is: [lipid-lowering drug], brands: [Nexletol, Nilemdo]}
icosapent ethyl: {is: [lipid-lowering drug, drug that raises bleeding risk], brands: [Vascepa, Vazkepa]}
lomitapide: {is: [lipid-lowering drug, sensitive CYP3A substrate, hepatotoxic drug], brands: [Juxtapid, Lojuxta]}
niacin: {is: [lipid-lowering drug, vitamin, hepatotoxic drug], also: [nicotinic acid, vitamin B3], brands: [Niaspan, Niacor]}
epinephrine: {is: [sympathomimetic, vasopressor], also: [adrenaline, epi pen], brands: [EpiPen, Jext, Emerade, Auvi-Q, Neffy, Primatene Mist, Adrenalin], maybe: [epi]}
norepinephrine: {is: [sympathomimetic, vasopressor], also: [noradrenaline, norad, norepi], brands: [Levophed]}
dopamine: {is: [sympathomimetic, vasopressor, inotrope]}
dobutamine: {is: [sympathomimetic, inotrope], brands: [Dobutrex]}
isoproterenol: {is: [sympathomimetic], also: [isoprenaline], brands: [Isuprel]}
ephedrine: {is: [vasopressor, decongestant], brands: [Akovaz, Bronkaid]}
metaraminol: {is: [sympathomimetic, vasopressor]}
midodrine: {is: [sympathomimetic, vasopressor], brands: [ProAmatine, Bramox]}
droxidopa: {is: [sympathomimetic, vasopressor], brands: [Northera]}
sacubitril: {is: [neprilysin inhibitor]}
finerenone: {is: [aldosterone antagonist, sensitive CYP3A substrate], brands: [Kerendia]}
ranolazine: {is: [antianginal, QT-prolonging drug, CYP3A substrate, P-gp inhibitor, CYP3A inhibitor, CYP2D6 inhibitor], brands: [Ranexa, Aspruzyo]}
ivabradine: {is: [drug that slows the heart rate, sensitive CYP3A substrate], brands: [Corlanor, Procoralan]}
milrinone: {is: [inotrope], brands: [Primacor]}
vasopressin: {is: [vasopressor], also: [argipressin], brands: [Vasostrict]}
terlipressin: {is: [vasopressor], brands: [Glypressin, Terlivaz]}
mavacamten: {is: [CYP2C19 substrate], brands: [Camzyos]}
tafamidis: {brands: [Vyndamax, Vyndaqel]}
vericiguat: {is: [guanylate cyclase stimulator], brands: [Verquvo]}
riociguat: {is: [guanylate cyclase stimulator], brands: [Adempas]}
bosentan: {is: [endothelin receptor antagonist, moderate CYP3A inducer, CYP2C9 inducer, hepatotoxic drug, CYP3A substrate], brands: [Tracleer]}
ambrisentan: {is: [endothelin receptor antagonist], brands: [Letairis, Volibris]}
macitentan: {is: [endothelin receptor antagonist, CYP3A substrate], brands: [Opsumit]}
epoprostenol: {is: [prostacyclin analog, drug that raises bleeding risk], brands: [Flolan, Veletri]}
treprostinil: {is: [prostacyclin analog, drug that raises bleeding risk, CYP2C8 substrate], brands: [Remodulin, Tyvaso, Orenitram]}
iloprost: {is: [prostacyclin analog, drug that raises bleeding risk], brands: [Ventavis]}
selexipag: {is: [vasodilator, CYP2C8 substrate], brands: [Uptravi]}
pentoxifylline: {is: [drug that raises bleeding risk], also: [oxpentifylline], brands: [Trental]}
naftidrofuryl: {brands: [Praxilene]}
mannitol: {brands: [Osmitrol]}
tolvaptan: {is: [sensitive CYP3A substrate, hepatotoxic drug], brands: [Samsca, Jynarque, Jinarc]}
conivaptan: {is: [sensitive CYP3A substrate, moderate CYP3A inhibitor], brands: [Vaprisol]}
polythiazide: {is: [thiazide]}
evinacumab: {is: [lipid-lowering drug, monoclonal antibody], brands: [Evkeeza]}
