# Alcohol, foods that interact, caffeine, tobacco, cannabis and street drugs.
alcohol: {is: [CNS depressant, hepatotoxic drug], also: [ethanol, EtOH, alcoholic drink, alcoholic beverage, wine, red wine, beer, lager, booze, liquor, vodka, whisky, whiskey, gin, rum, tequila, brandy, bourbon, champagne, prosecco], maybe: [drinking, pint, spirits, cider, cocktail, a few drinks]}
grapefruit: {is: [moderate CYP3A inhibitor], also: [grapefruit juice, grapefruit product]}
Seville orange: {is: [CYP3A inhibitor], also: [bitter orange]}
pomelo: {is: [CYP3A inhibitor]}
cranberry: {also: [cranberry juice]}
caffeine: {is: [stimulant, methylxanthine, sensitive CYP1A2 substrate], also: [coffee, espresso, energy drink, Red Bull, caffeinated drink], brands: [NoDoz, Vivarin, Pro Plus, Cafcit]}
tobacco smoking: {is: [moderate CYP1A2 inducer], also: [smoking, tobacco, cigarette, cigarette smoking, smoker, cigar], maybe: [smoke]}
vaping: {also: [vape, e-cigarette, e-cig]}
tyramine-rich food: {also: [tyramine, aged cheese, mature cheese, foods high in tyramine]}
dairy product: {is: [polyvalent cation product], also: [dairy, yogurt, yoghurt], maybe: [milk]}
potassium salt substitute: {is: [drug that raises potassium], also: [salt substitute, potassium-containing salt substitute, salt substitutes containing potassium], brands: [LoSalt, NoSalt, Nu-Salt]}
cannabis: {is: [recreational drug, cannabinoid, CNS depressant], also: [marijuana, THC, thc, tetrahydrocannabinol, hashish, ganja, spliff], maybe: [weed, pot, edibles, hash]}
cocaine: {is: [recreational drug, stimulant, sympathomimetic, serotonergic drug, drug that lowers the seizure threshold, QT-prolonging drug], also: [crack cocaine], maybe: [coke, crack]}
MDMA: {is: [recreational drug, amphetamine], also: [ecstasy], maybe: [molly]}
methamphetamine: {is: [recreational drug, amphetamine, CYP2D6 substrate], also: [crystal meth, meth], brands: [Desoxyn]}
mephedrone: {is: [recreational drug, stimulant, sympathomimetic, serotonergic drug]}
LSD: {is: [hallucinogen, serotonergic drug], also: [lsd, lysergic acid diethylamide]}
psilocybin: {is: [hallucinogen, serotonergic drug], also: [magic mushrooms, shrooms]}
phencyclidine: {is: [hallucinogen], also: [angel dust]}
amyl nitrite: {is: [recreational drug, nitrate], also: [poppers, amyl nitrate, alkyl nitrite, butyl nitrite]}
kratom: {is: [recreational drug, CNS depressant], also: [mitragynine]}
synthetic cannabinoid: {is: [recreational drug, cannabinoid], also: [synthetic marijuana, synthetic cannabis]}
