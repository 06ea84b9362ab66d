# Medicines for the stomach, bowel, liver and kidneys, and for nausea.
omeprazole: {is: [proton pump inhibitor, sensitive CYP2C19 substrate, CYP2C19 inhibitor], also: [omep], brands: [Prilosec, Losec]}
esomeprazole: {is: [proton pump inhibitor, CYP2C19 substrate, CYP2C19 inhibitor], brands: [Nexium]}
lansoprazole: {is: [proton pump inhibitor, CYP2C19 substrate], also: [lanso], brands: [Prevacid, Zoton]}
pantoprazole: {is: [proton pump inhibitor], brands: [Protonix, Protium, Pantoloc]}
rabeprazole: {is: [proton pump inhibitor], brands: [Aciphex, Pariet]}
dexlansoprazole: {is: [proton pump inhibitor, CYP2C19 substrate], brands: [Dexilant]}
famotidine: {is: [H2 blocker], brands: [Pepcid, Zantac 360]}
ranitidine: {is: [H2 blocker], brands: [Zantac]}
cimetidine: {is: [H2 blocker, CYP3A inhibitor, CYP2D6 inhibitor, CYP1A2 inhibitor, CYP2C19 inhibitor], brands: [Tagamet]}
nizatidine: {is: [H2 blocker], brands: [Axid]}
calcium carbonate: {is: [antacid, calcium supplement], brands: [Tums, Caltrate, Os-Cal, Calcichew, Adcal]}
aluminum hydroxide: {is: [antacid, polyvalent cation product], also: [aluminium hydroxide], brands: [Amphojel, Alu-Cap]}
magnesium hydroxide: {is: [antacid, polyvalent cation product, osmotic laxative], also: [milk of magnesia]}
magnesium carbonate: {is: [antacid, polyvalent cation product]}
magnesium trisilicate: {is: [antacid, polyvalent cation product]}
magnesium oxide: {is: [antacid, magnesium supplement], brands: [Mag-Ox]}
ondansetron: {is: [5-HT3 antagonist, QT-prolonging drug], also: [ondans], brands: [Zofran, Zuplenz]}
granisetron: {is: [5-HT3 antagonist, QT-prolonging drug], brands: [Kytril, Sancuso]}
palonosetron: {is: [5-HT3 antagonist], brands: [Aloxi]}
dolasetron: {is: [5-HT3 antagonist, QT-prolonging drug], brands: [Anzemet]}
metoclopramide: {is: [antiemetic, dopamine antagonist, prokinetic, CYP2D6 substrate, CNS depressant], brands: [Reglan, Maxolon, Gimoti]}
domperidone: {is: [antiemetic, dopamine antagonist, prokinetic, QT-prolonging drug, CYP3A substrate], brands: [Motilium]}
aprepitant: {is: [NK1 antagonist, moderate CYP3A inhibitor, CYP2C9 inducer, CYP3A substrate], brands: [Cinvanti], maybe: [Emend]}
fosaprepitant: {is: [NK1 antagonist, CYP3A inhibitor, CYP3A substrate]}
netupitant: {is: [NK1 antagonist, moderate CYP3A inhibitor]}
rolapitant: {is: [NK1 antagonist, moderate CYP2D6 inhibitor], brands: [Varubi]}
scopolamine: {is: [antiemetic, anticholinergic, CNS depressant], also: [hyoscine hydrobromide, hyoscine], brands: [Transderm Scop, Kwells, Scopoderm, Joy-Rides]}
trimethobenzamide: {is: [antiemetic], brands: [Tigan]}
dronabinol: {is: [antiemetic, cannabinoid, CNS depressant], brands: [Marinol, Syndros]}
nabilone: {is: [antiemetic, cannabinoid, CNS depressant], brands: [Cesamet]}
senna: {is: [stimulant laxative], also: [sennosides], brands: [Senokot, Ex-Lax]}
bisacodyl: {is: [stimulant laxative], brands: [Dulcolax, Correctol]}
sodium picosulfate: {is: [stimulant laxative], also: [picosulfate], brands: [Dulcolax Pico]}
docusate: {is: [stool softener], brands: [Colace, Dioctyl, DulcoEase]}
polyethylene glycol: {is: [osmotic laxative], also: [macrogol, PEG 3350, polyethylene glycol 3350], brands: [MiraLAX, Movicol, Laxido, CosmoCol, GoLYTELY, Moviprep, GlycoLax]}
lactulose: {is: [osmotic laxative], brands: [Duphalac, Enulose, Kristalose, Constulose]}
psyllium: {is: [bulk-forming laxative], also: [ispaghula, ispaghula husk], brands: [Metamucil, Fybogel, Konsyl]}
methylcellulose: {is: [bulk-forming laxative], brands: [Citrucel, Celevac]}
magnesium citrate: {is: [osmotic laxative, magnesium supplement], brands: [Citroma]}
sodium phosphate: {is: [osmotic laxative, nephrotoxic drug], brands: [Fleet Enema, OsmoPrep]}
glycerin suppository: {is: [laxative], also: [glycerol suppository]}
mineral oil: {is: [laxative], also: [liquid paraffin]}
linaclotide: {is: [laxative], brands: [Linzess, Constella]}
plecanatide: {is: [laxative], brands: [Trulance]}
lubiprostone: {is: [laxative], brands: [Amitiza]}
prucalopride: {is: [laxative, prokinetic], brands: [Motegrity, Resolor]}
vonoprazan: {is: [acid-reducing drug, CYP2C19 inhibitor], brands: [Voquezna]}
sodium bicarbonate: {is: [antacid], also: [baking soda, bicarbonate of soda]}
alginate: {also: [sodium alginate, alginic acid]}
sucralfate: {is: [polyvalent cation product], brands: [Carafate, Antepsin]}
simethicone: {also: [simeticone], brands: [Gas-X, Mylicon, Infacol, Wind-Eze, Phazyme]}
bismuth subsalicylate: {is: [salicylate, antidiarrheal, polyvalent cation product], brands: [Pepto-Bismol, Pepto, Kaopectate]}
loperamide: {is: [antidiarrheal, P-gp substrate, QT-prolonging drug], brands: [Imodium, Imodium A-D]}
diphenoxylate: {is: [antidiarrheal, CNS depressant]}
eluxadoline: {is: [antidiarrheal], brands: [Viberzi]}
alosetron: {is: [sensitive CYP1A2 substrate], brands: [Lotronex]}
tenapanor: {brands: [Ibsrela, Xphozah]}
dicyclomine: {is: [antispasmodic, anticholinergic], also: [dicycloverine], brands: [Bentyl, Merbentyl]}
hyoscyamine: {is: [antispasmodic, anticholinergic], brands: [Levsin, Levbid, Anaspaz]}
hyoscine butylbromide: {is: [antispasmodic, anticholinergic], brands: [Buscopan]}
propantheline: {is: [antispasmodic, anticholinergic], brands: [Pro-Banthine]}
glycopyrrolate: {is: [anticholinergic], also: [glycopyrronium], brands: [Robinul, Cuvposa, Sialanar, Seebri]}
mebeverine: {is: [antispasmodic], brands: [Colofac]}
alverine: {is: [antispasmodic], brands: [Spasmonal]}
peppermint oil: {is: [antispasmodic], brands: [Colpermin, Mintec, IBgard]}
cisapride: {is: [prokinetic, QT-prolonging drug, CYP3A substrate], brands: [Propulsid, Prepulsid]}
naloxegol: {is: [opioid antagonist, sensitive CYP3A substrate], brands: [Movantik, Moventig]}
naldemedine: {is: [opioid antagonist, CYP3A substrate], brands: [Symproic, Rizmoic]}
methylnaltrexone: {is: [opioid antagonist], brands: [Relistor]}
mesalamine: {is: [aminosalicylate, nephrotoxic drug], also: [mesalazine, 5-ASA], brands: [Asacol, Pentasa, Lialda, Apriso, Octasa, Salofalk, Mezavant, Canasa, Rowasa, Delzicol]}
sulfasalazine: {is: [aminosalicylate, sulfonamide, DMARD, hepatotoxic drug, BCRP substrate], also: [sulphasalazine], brands: [Azulfidine, Salazopyrin]}
balsalazide: {is: [aminosalicylate], brands: [Colazal, Colazide]}
olsalazine: {is: [aminosalicylate], brands: [Dipentum]}
ursodiol: {also: [ursodeoxycholic acid, UDCA], brands: [Actigall, Ursofalk]}
obeticholic acid: {brands: [Ocaliva]}
resmetirom: {is: [CYP2C8 substrate], brands: [Rezdiffra]}
pancrelipase: {also: [pancreatin], brands: [Creon, Zenpep, Pancreaze, Nutrizym]}
lactase: {brands: [Lactaid]}
sevelamer: {is: [phosphate binder], brands: [Renvela, Renagel]}
lanthanum: {is: [phosphate binder, polyvalent cation product], brands: [Fosrenol]}
calcium acetate: {is: [phosphate binder, calcium supplement], brands: [PhosLo, Phosex, Renacet]}
sucroferric oxyhydroxide: {is: [phosphate binder, polyvalent cation product], brands: [Velphoro]}
patiromer: {is: [potassium binder], brands: [Veltassa]}
sodium zirconium cyclosilicate: {is: [potassium binder], brands: [Lokelma]}
sodium polystyrene sulfonate: {is: [potassium binder], brands: [Kayexalate, Resonium A]}
oral rehydration salts: {also: [oral rehydration solution], brands: [Dioralyte, Pedialyte]}
