# Vitamins, minerals, herbal remedies and other supplements.
retinol: {is: [vitamin, retinoid]}
thiamine: {is: [vitamin], also: [vitamin B1, thiamin]}
riboflavin: {is: [vitamin], also: [vitamin B2]}
pyridoxine: {is: [vitamin], also: [vitamin B6]}
biotin: {is: [vitamin], also: [vitamin B7]}
folic acid: {is: [vitamin], also: [folate, vitamin B9], brands: [Folvite]}
vitamin B12: {is: [vitamin], also: [B12, vit B12, cobalamin]}
cyanocobalamin: {is: [vitamin B12], brands: [Nascobal]}
hydroxocobalamin: {is: [vitamin B12], brands: [Cyanokit, Neo-Cytamen]}
vitamin C: {is: [vitamin], also: [ascorbic acid, vit C]}
cholecalciferol: {is: [vitamin D], also: [colecalciferol, vitamin D3], brands: [Fultium-D3, InVita D3, Desunin]}
ergocalciferol: {is: [vitamin D], also: [vitamin D2], brands: [Drisdol]}
calcitriol: {is: [vitamin D analog], brands: [Rocaltrol]}
alfacalcidol: {is: [vitamin D analog], brands: [One-Alpha]}
paricalcitol: {is: [vitamin D analog], brands: [Zemplar]}
doxercalciferol: {is: [vitamin D analog], brands: [Hectorol]}
vitamin E: {is: [vitamin, drug that raises bleeding risk], also: [tocopherol, vit E]}
vitamin K: {is: [vitamin, antidote], also: [phytonadione, phytomenadione, vitamin K1, vit K], brands: [Mephyton, Konakion]}
nicotinamide: {is: [vitamin], also: [niacinamide]}
multivitamin: {is: [vitamin, polyvalent cation product], also: [multi-vitamin, multivitamins with minerals], brands: [Centrum, Forceval, Berocca, Sanatogen]}
prenatal vitamin: {is: [multivitamin], also: [pregnancy vitamin], brands: [Pregnacare]}
ferrous sulfate: {is: [iron supplement], also: [ferrous sulphate, FeSO4], brands: [Feosol, Slow Fe, Ferrograd, FeroSul]}
ferrous fumarate: {is: [iron supplement], brands: [Fersamal, Galfer]}
ferrous gluconate: {is: [iron supplement], brands: [Fergon]}
calcium citrate: {is: [calcium supplement], brands: [Citracal]}
magnesium glycinate: {is: [magnesium supplement]}
potassium chloride: {is: [potassium supplement], also: [KCl], brands: [Klor-Con, K-Dur, K-Tab, Slow-K, Sando-K, Micro-K]}
potassium citrate: {is: [potassium supplement], brands: [Urocit-K]}
zinc: {is: [supplement, polyvalent cation product], also: [zinc sulfate, zinc gluconate], brands: [Solvazinc]}
selenium: {is: [supplement]}
chromium picolinate: {is: [supplement]}
sodium fluoride: {is: [supplement], brands: [Duraphat, PreviDent]}
fish oil: {is: [supplement, drug that raises bleeding risk], also: [omega-3, omega-3 fatty acids, omega-3-acid ethyl esters], brands: [Lovaza, Omacor]}
cod liver oil: {is: [fish oil]}
krill oil: {is: [supplement]}
glucosamine: {is: [supplement]}
chondroitin: {is: [supplement]}
coenzyme Q10: {is: [supplement], also: [CoQ10, ubiquinone, ubiquinol]}
probiotic: {is: [supplement], brands: [Culturelle, Florastor]}
creatine: {is: [supplement]}
tryptophan: {is: [supplement, serotonergic drug], also: [L-tryptophan]}
5-hydroxytryptophan: {is: [supplement, serotonergic drug], also: [5-HTP]}
S-adenosylmethionine: {is: [supplement, serotonergic drug], also: [SAM-e supplement, ademetionine]}
levocarnitine: {is: [supplement], also: [L-carnitine, carnitine], brands: [Carnitor]}
L-arginine: {is: [supplement], also: [arginine]}
DHEA: {is: [supplement], also: [dehydroepiandrosterone, prasterone]}
red yeast rice: {is: [supplement, statin]}
St John's wort: {is: [herbal remedy, strong CYP3A inducer, P-gp inducer, serotonergic drug, photosensitizing drug], also: [St. John's wort, St Johns wort, Saint John's wort, hypericum, hypericum perforatum, SJW, sjw]}
ginkgo: {is: [herbal remedy, drug that raises bleeding risk], also: [ginkgo biloba, gingko]}
ginseng: {is: [herbal remedy], also: [panax ginseng]}
garlic supplement: {is: [herbal remedy, drug that raises bleeding risk], also: [garlic capsule, garlic pill, garlic tablet]}
ginger supplement: {is: [herbal remedy], also: [ginger capsule, ginger root]}
turmeric: {is: [herbal remedy, drug that raises bleeding risk], also: [curcumin]}
echinacea: {is: [herbal remedy]}
valerian: {is: [herbal remedy, CNS depressant], also: [valerian root]}
kava: {is: [herbal remedy, CNS depressant, hepatotoxic drug], also: [kava kava]}
saw palmetto: {is: [herbal remedy]}
milk thistle: {is: [herbal remedy], also: [silymarin]}
black cohosh: {is: [herbal remedy, hepatotoxic drug]}
evening primrose oil: {is: [herbal remedy]}
feverfew: {is: [herbal remedy, drug that raises bleeding risk]}
dong quai: {is: [herbal remedy, drug that raises bleeding risk]}
danshen: {is: [herbal remedy, drug that raises bleeding risk]}
goldenseal: {is: [herbal remedy, CYP3A inhibitor, CYP2D6 inhibitor]}
berberine: {is: [herbal remedy]}
ashwagandha: {is: [herbal remedy]}
green tea extract: {is: [herbal remedy, hepatotoxic drug]}
licorice: {is: [herbal remedy, drug that lowers potassium], also: [liquorice]}
ephedra: {is: [herbal remedy, sympathomimetic, stimulant], also: [ma huang]}
yohimbine: {is: [herbal remedy], also: [yohimbe]}
chamomile: {is: [herbal remedy], also: [camomile]}
fenugreek: {is: [herbal remedy]}
elderberry: {is: [herbal remedy]}
aloe vera: {is: [herbal remedy]}
willow bark: {is: [herbal remedy, salicylate, drug that raises bleeding risk]}
