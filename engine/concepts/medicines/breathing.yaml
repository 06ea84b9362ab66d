# Medicines for asthma, COPD, allergy, coughs and colds.
diphenhydramine: {is: [sedating antihistamine, CYP2D6 inhibitor], brands: [Benadryl, Nytol, ZzzQuil, Banophen, Unisom SleepGels, Simply Sleep]}
doxylamine: {is: [sedating antihistamine, sedative-hypnotic], brands: [Unisom]}
chlorpheniramine: {is: [sedating antihistamine], also: [chlorphenamine], brands: [Piriton, Chlor-Trimeton]}
promethazine: {is: [sedating antihistamine, phenothiazine, antiemetic], brands: [Phenergan, Avomine, Promethegan]}
hydroxyzine: {is: [sedating antihistamine, QT-prolonging drug, anxiolytic], brands: [Atarax, Vistaril]}
meclizine: {is: [sedating antihistamine, antiemetic], also: [meclozine], brands: [Antivert, Bonine, Dramamine Less Drowsy]}
dimenhydrinate: {is: [sedating antihistamine, antiemetic], brands: [Dramamine, Gravol]}
cyclizine: {is: [sedating antihistamine, antiemetic], brands: [Valoid]}
cinnarizine: {is: [sedating antihistamine, antiemetic], brands: [Stugeron]}
brompheniramine: {is: [sedating antihistamine]}
cyproheptadine: {is: [sedating antihistamine], brands: [Periactin]}
clemastine: {is: [sedating antihistamine], brands: [Tavist, Tavegil]}
carbinoxamine: {is: [sedating antihistamine], brands: [Karbinal]}
triprolidine: {is: [sedating antihistamine]}
pheniramine: {is: [sedating antihistamine]}
pyrilamine: {is: [sedating antihistamine], also: [mepyramine]}
buclizine: {is: [sedating antihistamine]}
alimemazine: {is: [sedating antihistamine, phenothiazine], also: [trimeprazine]}
cetirizine: {is: [non-sedating antihistamine], brands: [Zyrtec, Zirtek, Piriteze]}
levocetirizine: {is: [non-sedating antihistamine], brands: [Xyzal]}
loratadine: {is: [non-sedating antihistamine], brands: [Claritin, Clarityn, Alavert]}
desloratadine: {is: [non-sedating antihistamine], brands: [Clarinex, Neoclarityn]}
fexofenadine: {is: [non-sedating antihistamine, P-gp substrate], brands: [Allegra, Telfast, Allevia]}
acrivastine: {is: [non-sedating antihistamine]}
bilastine: {is: [non-sedating antihistamine], brands: [Ilaxten]}
terfenadine: {is: [non-sedating antihistamine, QT-prolonging drug, CYP3A substrate], brands: [Seldane]}
astemizole: {is: [non-sedating antihistamine, QT-prolonging drug, CYP3A substrate], brands: [Hismanal]}
mizolastine: {is: [non-sedating antihistamine, QT-prolonging drug, CYP3A substrate], brands: [Mizollen]}
inhaled fluticasone: {is: [inhaled corticosteroid, fluticasone], also: [fluticasone inhaler], brands: [Flovent, Flixotide, Arnuity]}
inhaled budesonide: {is: [inhaled corticosteroid, budesonide], also: [budesonide inhaler], brands: [Pulmicort]}
inhaled beclomethasone: {is: [inhaled corticosteroid, beclomethasone], also: [beclometasone inhaler, beclomethasone inhaler], brands: [Qvar, Clenil, Soprobec]}
inhaled mometasone: {is: [inhaled corticosteroid, mometasone], brands: [Asmanex]}
inhaled ciclesonide: {is: [inhaled corticosteroid, ciclesonide], brands: [Alvesco]}
albuterol: {is: [short-acting beta agonist], also: [salbutamol, blue inhaler], brands: [Ventolin, ProAir, Proventil, Salamol, Airomir]}
levalbuterol: {is: [short-acting beta agonist], also: [levosalbutamol], brands: [Xopenex]}
terbutaline: {is: [short-acting beta agonist], brands: [Bricanyl, Brethine]}
salmeterol: {is: [long-acting beta agonist, CYP3A substrate], brands: [Serevent]}
formoterol: {is: [long-acting beta agonist], also: [eformoterol], brands: [Foradil, Perforomist, Oxis, Atimos]}
arformoterol: {is: [long-acting beta agonist], brands: [Brovana]}
vilanterol: {is: [long-acting beta agonist, CYP3A substrate]}
indacaterol: {is: [long-acting beta agonist], brands: [Onbrez, Arcapta]}
olodaterol: {is: [long-acting beta agonist], brands: [Striverdi]}
ipratropium: {is: [anticholinergic, bronchodilator], brands: [Atrovent, Rinatec]}
tiotropium: {is: [long-acting muscarinic antagonist], brands: [Spiriva, Braltus]}
umeclidinium: {is: [long-acting muscarinic antagonist], brands: [Incruse]}
aclidinium: {is: [long-acting muscarinic antagonist], brands: [Tudorza, Eklira]}
revefenacin: {is: [long-acting muscarinic antagonist], brands: [Yupelri]}
theophylline: {is: [methylxanthine, bronchodilator, CYP1A2 substrate, drug that lowers the seizure threshold, drug that lowers potassium], brands: [Theo-24, Uniphyllin, Elixophyllin, Nuelin, Theo-Dur]}
aminophylline: {is: [theophylline], brands: [Phyllocontin]}
montelukast: {is: [leukotriene modifier], brands: [Singulair]}
zafirlukast: {is: [leukotriene modifier, CYP2C9 inhibitor, hepatotoxic drug], brands: [Accolate]}
zileuton: {is: [leukotriene modifier, CYP1A2 inhibitor, hepatotoxic drug], brands: [Zyflo]}
roflumilast: {is: [CYP3A substrate], brands: [Daliresp, Daxas, Zoryve]}
cromolyn: {also: [sodium cromoglicate, cromoglycate], brands: [Intal, NasalCrom, Opticrom, Gastrocrom, Nalcrom]}
omalizumab: {is: [monoclonal antibody], brands: [Xolair]}
mepolizumab: {is: [monoclonal antibody], brands: [Nucala]}
benralizumab: {is: [monoclonal antibody], brands: [Fasenra]}
tezepelumab: {is: [monoclonal antibody], brands: [Tezspire]}
dupilumab: {is: [monoclonal antibody], brands: [Dupixent]}
pirfenidone: {is: [CYP1A2 substrate, hepatotoxic drug, photosensitizing drug], brands: [Esbriet]}
nintedanib: {is: [hepatotoxic drug, drug that raises bleeding risk, P-gp substrate], brands: [Ofev]}
ivacaftor: {is: [sensitive CYP3A substrate], brands: [Kalydeco]}
lumacaftor: {is: [strong CYP3A inducer]}
tezacaftor: {is: [CYP3A substrate]}
elexacaftor: {is: [CYP3A substrate]}
dornase alfa: {is: [mucolytic], brands: [Pulmozyme]}
carbocisteine: {is: [mucolytic], also: [carbocysteine], brands: [Mucodyne]}
acetylcysteine: {is: [mucolytic, antidote], also: [N-acetylcysteine, NAC, nac], brands: [Mucomyst, Acetadote, Parvolex]}
guaifenesin: {is: [expectorant], also: [guaiphenesin], brands: [Mucinex]}
dextromethorphan: {is: [cough suppressant, serotonergic drug, sensitive CYP2D6 substrate], also: [DXM, dxm], brands: [Delsym, Robitussin Dry Cough]}
benzonatate: {is: [cough suppressant], brands: [Tessalon, Tessalon Perles]}
pholcodine: {is: [cough suppressant, CNS depressant]}
pseudoephedrine: {is: [decongestant], brands: [Sudafed, Galpseud]}
phenylephrine: {is: [decongestant, vasopressor], brands: [Sudafed PE, Neo-Synephrine]}
oxymetazoline: {is: [decongestant], brands: [Afrin, Sinex]}
xylometazoline: {is: [decongestant], brands: [Otrivine, Otrivin]}
phenylpropanolamine: {is: [decongestant]}
azelastine: {is: [antihistamine], brands: [Astelin, Astepro, Rhinolast]}
chlorcyclizine: {is: [sedating antihistamine]}
