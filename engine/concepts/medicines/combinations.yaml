# Products that hold several medicines, and contraceptive products named by their form.
co-codamol: {contains: [codeine, acetaminophen], also: [cocodamol], brands: [Solpadol, Kapake, Tylenol 3, Zapain, Tylex, Tylenol with Codeine, Solpadeine Max, Codipar]}
co-dydramol: {contains: [dihydrocodeine, acetaminophen], brands: [Paramol, Remedeine]}
Percocet: {contains: [oxycodone, acetaminophen], brands: [Endocet, Roxicet]}
Vicodin: {contains: [hydrocodone, acetaminophen], brands: [Norco, Lortab, Lorcet]}
Vicoprofen: {contains: [hydrocodone, ibuprofen]}
Percodan: {contains: [oxycodone, aspirin]}
Ultracet: {contains: [tramadol, acetaminophen], brands: [Tramacet]}
Trezix: {contains: [acetaminophen, caffeine, dihydrocodeine]}
Nurofen Plus: {contains: [ibuprofen, codeine]}
Solpadeine Plus: {contains: [acetaminophen, codeine, caffeine], brands: [Solpadeine]}
Syndol: {contains: [acetaminophen, codeine, doxylamine, caffeine]}
Migraleve: {contains: [acetaminophen, codeine, buclizine]}
Excedrin: {contains: [acetaminophen, aspirin, caffeine], brands: [Excedrin Migraine, Anadin Extra, Goody's Powder]}
Anadin: {contains: [aspirin, caffeine], brands: [Anacin, BC Powder]}
Panadol Extra: {contains: [acetaminophen, caffeine], brands: [Excedrin Tension Headache, Hedex Extra]}
Nuromol: {contains: [ibuprofen, acetaminophen], brands: [Advil Dual Action, Combogesic]}
Midol: {contains: [acetaminophen, caffeine, pyrilamine], brands: [Midol Complete]}
Fioricet: {contains: [butalbital, acetaminophen, caffeine], brands: [Esgic]}
Fiorinal: {contains: [butalbital, aspirin, caffeine]}
Treximet: {contains: [sumatriptan, naproxen]}
Cafergot: {contains: [ergotamine, caffeine], brands: [Migergot]}
Arthrotec: {contains: [diclofenac, misoprostol]}
Vimovo: {contains: [naproxen, esomeprazole]}
Duexis: {contains: [ibuprofen, famotidine]}
Suboxone: {contains: [buprenorphine, naloxone], brands: [Zubsolv]}
Targinact: {contains: [oxycodone, naloxone], brands: [Targiniq]}
EMLA: {contains: [lidocaine, prilocaine]}
Bengay: {contains: [methyl salicylate, menthol], brands: [Icy Hot, Deep Heat, Salonpas]}
Tylenol PM: {contains: [acetaminophen, diphenhydramine], brands: [Panadol Night]}
Advil PM: {contains: [ibuprofen, diphenhydramine], brands: [Motrin PM]}
Aleve PM: {contains: [naproxen, diphenhydramine]}
Excedrin PM: {contains: [acetaminophen, aspirin, diphenhydramine]}
NyQuil: {is: [cold and flu remedy], contains: [acetaminophen, dextromethorphan, doxylamine]}
DayQuil: {is: [cold and flu remedy], contains: [acetaminophen, dextromethorphan, phenylephrine]}
NyQuil Severe: {is: [cold and flu remedy], contains: [acetaminophen, dextromethorphan, doxylamine, phenylephrine]}
Tylenol Cold and Flu: {is: [cold and flu remedy], contains: [acetaminophen, dextromethorphan, guaifenesin, phenylephrine], brands: [DayQuil Severe, Mucinex Fast-Max]}
Theraflu: {is: [cold and flu remedy], contains: [acetaminophen, dextromethorphan, phenylephrine]}
Night Nurse liquid: {is: [cold and flu remedy], contains: [acetaminophen, promethazine, dextromethorphan], brands: [Night Nurse capsules], maybe: [Night Nurse]}
Day Nurse liquid: {is: [cold and flu remedy], contains: [acetaminophen, pseudoephedrine], brands: [Day Nurse capsules], maybe: [Day Nurse]}
Lemsip: {is: [cold and flu remedy], contains: [acetaminophen, phenylephrine], brands: [Lemsip Max, Tylenol Sinus]}
Beechams All in One: {is: [cold and flu remedy], contains: [acetaminophen, guaifenesin, phenylephrine]}
Advil Cold and Sinus: {is: [cold and flu remedy], contains: [ibuprofen, pseudoephedrine]}
Aleve-D: {is: [cold and flu remedy], contains: [naproxen, pseudoephedrine]}
Coricidin HBP: {is: [cold and flu remedy], contains: [chlorpheniramine, dextromethorphan], brands: [Coricidin]}
Mucinex DM: {is: [cold and flu remedy], contains: [guaifenesin, dextromethorphan], brands: [Robitussin DM, Robitussin, Tussin DM]}
Mucinex D: {is: [cold and flu remedy], contains: [guaifenesin, pseudoephedrine]}
Dimetapp: {is: [cold and flu remedy], contains: [brompheniramine, phenylephrine]}
Bromfed DM: {is: [cold and flu remedy], contains: [brompheniramine, pseudoephedrine, dextromethorphan], brands: [Bromfed]}
Actifed: {is: [cold and flu remedy], contains: [triprolidine, pseudoephedrine]}
Cheratussin AC: {contains: [codeine, guaifenesin], brands: [Robitussin AC, Virtussin AC]}
Tussionex: {contains: [hydrocodone, chlorpheniramine]}
promethazine with codeine: {contains: [promethazine, codeine], brands: [Phenergan with Codeine]}
Promethazine DM: {contains: [promethazine, dextromethorphan]}
Claritin-D: {contains: [loratadine, pseudoephedrine]}
Zyrtec-D: {contains: [cetirizine, pseudoephedrine]}
Allegra-D: {contains: [fexofenadine, pseudoephedrine]}
Dymista: {contains: [azelastine, fluticasone]}
Advair: {contains: [inhaled fluticasone, salmeterol], brands: [Seretide, Wixela, AirDuo, Sirdupla, AirFluSal]}
Symbicort: {contains: [inhaled budesonide, formoterol], brands: [DuoResp, Breyna, Fobumix]}
Fostair: {contains: [inhaled beclomethasone, formoterol], brands: [Luforbec]}
Breo: {contains: [inhaled fluticasone, vilanterol], brands: [Relvar]}
Dulera: {contains: [inhaled mometasone, formoterol]}
Flutiform: {contains: [inhaled fluticasone, formoterol]}
Trelegy: {contains: [inhaled fluticasone, umeclidinium, vilanterol]}
Trimbow: {contains: [inhaled beclomethasone, formoterol, glycopyrrolate]}
Breztri: {contains: [inhaled budesonide, glycopyrrolate, formoterol], brands: [Trixeo]}
Anoro: {contains: [umeclidinium, vilanterol]}
Stiolto: {contains: [tiotropium, olodaterol], brands: [Spiolto]}
Ultibro: {contains: [indacaterol, glycopyrrolate]}
Duaklir: {contains: [aclidinium, formoterol]}
Bevespi: {contains: [glycopyrrolate, formoterol]}
Combivent: {contains: [ipratropium, albuterol], brands: [DuoNeb]}
Airsupra: {contains: [albuterol, inhaled budesonide]}
Trikafta: {contains: [elexacaftor, tezacaftor, ivacaftor], brands: [Kaftrio]}
Orkambi: {contains: [lumacaftor, ivacaftor]}
Symdeko: {contains: [tezacaftor, ivacaftor], brands: [Symkevi]}
Gaviscon: {is: [antacid, polyvalent cation product], contains: [alginate]}
Peptac: {contains: [alginate, sodium bicarbonate, calcium carbonate], brands: [Acidex]}
co-magaldrox: {contains: [aluminum hydroxide, magnesium hydroxide], brands: [Maalox, Mucogel]}
Mylanta: {contains: [aluminum hydroxide, magnesium hydroxide, simethicone], brands: [Maalox Plus, Gelusil]}
Rennie: {contains: [calcium carbonate, magnesium carbonate]}
Rolaids: {contains: [calcium carbonate, magnesium hydroxide]}
Alka-Seltzer: {contains: [aspirin, sodium bicarbonate]}
Pepcid Complete: {contains: [famotidine, calcium carbonate, magnesium hydroxide]}
Zegerid: {contains: [omeprazole, sodium bicarbonate], brands: [Konvomep]}
Lomotil: {contains: [diphenoxylate, atropine], also: [co-phenotrope]}
Imodium Plus: {contains: [loperamide, simethicone], brands: [Imodium Multi-Symptom]}
Senokot-S: {contains: [senna, docusate], brands: [Peri-Colace, Senna-S]}
Picolax: {contains: [sodium picosulfate, magnesium citrate], brands: [CitraFleet, Clenpiq]}
Diclegis: {contains: [doxylamine, pyridoxine], brands: [Xonvea, Bonjesta]}
Akynzeo: {contains: [netupitant, palonosetron]}
Prevpac: {contains: [lansoprazole, amoxicillin, clarithromycin]}
Talicia: {contains: [omeprazole, amoxicillin, rifabutin]}
Adcal-D3: {contains: [calcium carbonate, cholecalciferol], brands: [Calcichew-D3, Accrete D3, Calceos, Evacal D3, TheiCal-D3]}
co-amoxiclav: {contains: [amoxicillin, clavulanate], also: [amox-clav, amoxiclav, amoxicillin-clavulanate, amoxicillin-clavulanic acid], brands: [Augmentin]}
co-trimoxazole: {contains: [sulfamethoxazole, trimethoprim], also: [cotrimoxazole, TMP-SMX, SMX-TMP, SMZ-TMP, trimethoprim-sulfamethoxazole, sulfamethoxazole-trimethoprim], brands: [Bactrim, Septra, Septrin, Sulfatrim]}
piperacillin-tazobactam: {contains: [piperacillin, tazobactam], also: [pip-tazo, pip-taz, piptaz], brands: [Zosyn, Tazocin]}
ampicillin-sulbactam: {contains: [ampicillin, sulbactam], brands: [Unasyn]}
co-fluampicil: {contains: [flucloxacillin, ampicillin], brands: [Magnapen]}
Primaxin: {contains: [imipenem, cilastatin]}
Avycaz: {contains: [ceftazidime, avibactam], brands: [Zavicefta]}
Zerbaxa: {contains: [ceftolozane, tazobactam]}
Vabomere: {contains: [meropenem, vaborbactam], brands: [Vaborem]}
Rifinah: {contains: [rifampin, isoniazid], brands: [Rifamate]}
Rifater: {contains: [rifampin, isoniazid, pyrazinamide]}
Voractiv: {contains: [rifampin, isoniazid, pyrazinamide, ethambutol], also: [HRZE, RHZE], brands: [Rimstar]}
Malarone: {contains: [atovaquone, proguanil], brands: [Maloff Protect]}
Coartem: {contains: [artemether, lumefantrine], brands: [Riamet]}
Fansidar: {contains: [sulfadoxine, pyrimethamine]}
Eurartesim: {contains: [dihydroartemisinin, piperaquine]}
Paxlovid: {contains: [nirmatrelvir, ritonavir]}
Kaletra: {contains: [lopinavir, ritonavir], brands: [Aluvia]}
Truvada: {contains: [emtricitabine, tenofovir disoproxil]}
Descovy: {contains: [emtricitabine, tenofovir alafenamide]}
Biktarvy: {contains: [bictegravir, emtricitabine, tenofovir alafenamide]}
Triumeq: {contains: [abacavir, dolutegravir, lamivudine]}
Dovato: {contains: [dolutegravir, lamivudine]}
Juluca: {contains: [dolutegravir, rilpivirine]}
Cabenuva: {contains: [cabotegravir, rilpivirine]}
Genvoya: {contains: [elvitegravir, cobicistat, emtricitabine, tenofovir alafenamide]}
Stribild: {contains: [elvitegravir, cobicistat, emtricitabine, tenofovir disoproxil]}
Atripla: {contains: [efavirenz, emtricitabine, tenofovir disoproxil]}
Complera: {contains: [emtricitabine, rilpivirine, tenofovir disoproxil], brands: [Eviplera]}
Odefsey: {contains: [emtricitabine, rilpivirine, tenofovir alafenamide]}
Delstrigo: {contains: [doravirine, lamivudine, tenofovir disoproxil]}
Symtuza: {contains: [darunavir, cobicistat, emtricitabine, tenofovir alafenamide]}
Prezcobix: {contains: [darunavir, cobicistat], brands: [Rezolsta]}
Evotaz: {contains: [atazanavir, cobicistat]}
Epzicom: {contains: [abacavir, lamivudine], brands: [Kivexa]}
Combivir: {contains: [lamivudine, zidovudine]}
tenofovir-lamivudine-dolutegravir: {contains: [tenofovir disoproxil, lamivudine, dolutegravir], also: [TLD, tld]}
Harvoni: {contains: [ledipasvir, sofosbuvir]}
Epclusa: {contains: [sofosbuvir, velpatasvir]}
Vosevi: {contains: [sofosbuvir, velpatasvir, voxilaprevir]}
Mavyret: {contains: [glecaprevir, pibrentasvir], brands: [Maviret]}
Zepatier: {contains: [elbasvir, grazoprevir]}
Tdap: {contains: [tetanus vaccine, diphtheria vaccine, pertussis vaccine], also: [DTaP], brands: [Boostrix, Adacel, Infanrix, Daptacel]}
Twinrix: {contains: [hepatitis A vaccine, hepatitis B vaccine]}
Entresto: {contains: [sacubitril, valsartan]}
Zestoretic: {contains: [lisinopril, hydrochlorothiazide], brands: [Prinzide]}
Vaseretic: {contains: [enalapril, hydrochlorothiazide], brands: [Innozide]}
Hyzaar: {contains: [losartan, hydrochlorothiazide], brands: [Cozaar-Comp]}
Diovan HCT: {contains: [valsartan, hydrochlorothiazide], brands: [Co-Diovan]}
Avalide: {contains: [irbesartan, hydrochlorothiazide], brands: [CoAprovel]}
Benicar HCT: {contains: [olmesartan, hydrochlorothiazide], brands: [Olmetec Plus]}
Micardis HCT: {contains: [telmisartan, hydrochlorothiazide], brands: [MicardisPlus]}
Atacand HCT: {contains: [candesartan, hydrochlorothiazide]}
Edarbyclor: {contains: [azilsartan, chlorthalidone]}
Lotrel: {contains: [amlodipine, benazepril]}
Exforge: {contains: [amlodipine, valsartan]}
Exforge HCT: {contains: [amlodipine, valsartan, hydrochlorothiazide]}
Azor: {contains: [amlodipine, olmesartan], brands: [Sevikar]}
Tribenzor: {contains: [amlodipine, olmesartan, hydrochlorothiazide], brands: [Sevikar HCT]}
Twynsta: {contains: [amlodipine, telmisartan]}
Tarka: {contains: [trandolapril, verapamil]}
Caduet: {contains: [amlodipine, atorvastatin]}
Ziac: {contains: [bisoprolol, hydrochlorothiazide]}
co-tenidone: {contains: [atenolol, chlorthalidone], brands: [Tenoretic]}
Dyazide: {contains: [triamterene, hydrochlorothiazide], also: [co-triamterzide], brands: [Maxzide]}
co-amilofruse: {contains: [amiloride, furosemide], brands: [Frumil]}
co-amilozide: {contains: [amiloride, hydrochlorothiazide], brands: [Moduretic]}
Aldactazide: {contains: [spironolactone, hydrochlorothiazide]}
BiDil: {contains: [isosorbide dinitrate, hydralazine]}
Vytorin: {contains: [ezetimibe, simvastatin], brands: [Inegy]}
Nexlizet: {contains: [bempedoic acid, ezetimibe], brands: [Nustendi]}
Aggrenox: {contains: [aspirin, dipyridamole], brands: [Asasantin]}
Janumet: {contains: [sitagliptin, metformin]}
Jentadueto: {contains: [linagliptin, metformin]}
Kombiglyze: {contains: [saxagliptin, metformin], brands: [Komboglyze]}
Eucreas: {contains: [vildagliptin, metformin]}
Kazano: {contains: [alogliptin, metformin], brands: [Vipdomet]}
Synjardy: {contains: [empagliflozin, metformin]}
Xigduo: {contains: [dapagliflozin, metformin]}
Invokamet: {contains: [canagliflozin, metformin], brands: [Vokanamet]}
Glyxambi: {contains: [empagliflozin, linagliptin]}
Trijardy: {contains: [empagliflozin, linagliptin, metformin]}
Qtern: {contains: [dapagliflozin, saxagliptin]}
Glucovance: {contains: [glyburide, metformin]}
Actoplus Met: {contains: [pioglitazone, metformin], brands: [Competact]}
Soliqua: {contains: [insulin glargine, lixisenatide], brands: [Suliqua]}
Xultophy: {contains: [insulin degludec, liraglutide]}
Contrave: {contains: [naltrexone, bupropion], brands: [Mysimba]}
Qsymia: {contains: [phentermine, topiramate]}
Adderall: {contains: [amphetamine, dextroamphetamine], also: [mixed amphetamine salts], brands: [Mydayis]}
Symbyax: {contains: [olanzapine, fluoxetine]}
Auvelity: {contains: [dextromethorphan, bupropion]}
Nuedexta: {contains: [dextromethorphan, quinidine]}
Namzaric: {contains: [memantine, donepezil]}
co-careldopa: {contains: [carbidopa, levodopa], also: [carbidopa-levodopa], brands: [Sinemet, Rytary, Duopa, Duodopa, Crexont]}
co-beneldopa: {contains: [benserazide, levodopa], brands: [Madopar]}
Stalevo: {contains: [carbidopa, levodopa, entacapone], brands: [Sastravi, Stanek]}
Sativex: {contains: [dronabinol, cannabidiol], also: [nabiximols]}
Jalyn: {contains: [dutasteride, tamsulosin], brands: [Combodart]}
Vesomni: {contains: [solifenacin, tamsulosin]}
Microgynon: {is: [combined oral contraceptive], contains: [ethinyl estradiol, levonorgestrel], brands: [Rigevidon, Ovranette, Levest, Alesse, Aviane, Seasonale, Seasonique, Levora, Lutera, Vienva, Logynon]}
Yasmin pill: {is: [combined oral contraceptive], contains: [ethinyl estradiol, drospirenone], brands: [Ocella, Loryna, Gianvi, Beyaz, Vestura, Syeda, Yacella], maybe: [Yasmin, Yaz, Nikki, Lucette]}
Loestrin: {is: [combined oral contraceptive], contains: [ethinyl estradiol, norethindrone], brands: [Lo Loestrin, Junel, Microgestin, Blisovi, Brevinor, Norimin, Nortrel, Ortho-Novum]}
Sprintec: {is: [combined oral contraceptive], contains: [ethinyl estradiol, norgestimate], brands: [Tri-Sprintec, Ortho Tri-Cyclen, Ortho-Cyclen, Cilest, Cilique, Lizinna, Estarylla]}
Marvelon: {is: [combined oral contraceptive], contains: [ethinyl estradiol, desogestrel], brands: [Mercilon, Gedarel, Desogen, Kariva, Apri]}
Femodene: {is: [combined oral contraceptive], contains: [ethinyl estradiol, gestodene], brands: [Femodette, Millinette]}
Cryselle: {is: [combined oral contraceptive], contains: [ethinyl estradiol, norgestrel], brands: [Low-Ogestrel]}
co-cyprindiol: {is: [combined oral contraceptive], contains: [ethinyl estradiol, cyproterone], brands: [Dianette, Clairette]}
Qlaira: {is: [combined oral contraceptive], contains: [estradiol, dienogest], brands: [Natazia]}
Nextstellis: {is: [combined oral contraceptive], contains: [estetrol, drospirenone], brands: [Drovelis]}
NuvaRing: {is: [combined hormonal contraceptive], contains: [ethinyl estradiol, etonogestrel], brands: [EluRyng, SyreniRing]}
contraceptive patch: {is: [combined hormonal contraceptive], contains: [ethinyl estradiol, norelgestromin], also: [birth control patch], brands: [Xulane, Evra, Zafemy]}
Cerazette: {is: [progestin-only pill], contains: [desogestrel], brands: [Cerelle, Zelleta, Lovima], maybe: [Hana]}
Micronor: {is: [progestin-only pill], contains: [norethindrone], brands: [Noriday, Nor-QD, Jencycla], maybe: [Camila, Errin]}
Slynd: {is: [progestin-only pill], contains: [drospirenone]}
Opill: {is: [progestin-only pill], contains: [norgestrel]}
Levonelle: {is: [emergency contraceptive], contains: [levonorgestrel], brands: [Plan B One-Step, Upostelle], maybe: [Plan B]}
hormonal IUD: {contains: [levonorgestrel], also: [hormonal coil, intrauterine system], brands: [Mirena, Kyleena, Liletta, Jaydess, Levosert], maybe: [Skyla]}
contraceptive implant: {contains: [etonogestrel], also: [birth control implant], brands: [Nexplanon, Implanon]}
contraceptive injection: {is: [hormonal contraceptive], contains: [medroxyprogesterone], also: [depo shot, birth control shot, DMPA], brands: [Depo-Provera, Sayana Press]}
Prempro: {is: [hormone replacement therapy], contains: [conjugated estrogens, medroxyprogesterone], brands: [Premique, Premphase]}
Evorel Conti: {is: [hormone replacement therapy], contains: [estradiol, norethindrone], brands: [Evorel Sequi, Activella, CombiPatch, Kliovance, Kliofem, Elleste Duet]}
Femoston: {is: [hormone replacement therapy], contains: [estradiol, dydrogesterone]}
Bijuva: {is: [hormone replacement therapy], contains: [estradiol, progesterone], brands: [Bijuve]}
Duavee: {is: [hormone replacement therapy], contains: [conjugated estrogens, bazedoxifene]}
Myfembree: {contains: [relugolix, estradiol, norethindrone], brands: [Ryeqo]}
Syntometrine: {contains: [ergonovine, oxytocin]}
Cosopt: {contains: [dorzolamide, timolol]}
Combigan: {contains: [brimonidine, timolol]}
Xalacom: {contains: [latanoprost, timolol]}
Ganfort: {contains: [bimatoprost, timolol]}
Simbrinza: {contains: [brinzolamide, brimonidine]}
Neosporin: {contains: [bacitracin, neomycin, polymyxin B], also: [triple antibiotic ointment]}
Polysporin: {contains: [bacitracin, polymyxin B]}
Ciprodex: {contains: [ciprofloxacin, dexamethasone]}
TobraDex: {contains: [tobramycin, dexamethasone]}
Otomize: {contains: [neomycin, dexamethasone]}
Daktacort: {contains: [miconazole, hydrocortisone cream]}
Canesten HC: {contains: [clotrimazole, hydrocortisone cream]}
Lotrisone: {contains: [clotrimazole, betamethasone cream], brands: [Lotriderm]}
Fucibet: {contains: [fusidic acid, betamethasone cream]}
Fucidin H: {contains: [fusidic acid, hydrocortisone cream]}
Dovobet: {contains: [calcipotriene, betamethasone cream], brands: [Enstilar, Taclonex]}
Epiduo: {contains: [adapalene, benzoyl peroxide]}
Duac: {contains: [clindamycin, benzoyl peroxide], brands: [BenzaClin, Onexton]}
