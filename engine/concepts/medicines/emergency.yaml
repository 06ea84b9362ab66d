# Antidotes, fluids, contrast agents and other emergency medicines.
naloxone: {is: [antidote, opioid antagonist], brands: [Narcan, Kloxxado, Nyxoid, Prenoxad]}
flumazenil: {is: [antidote, drug that lowers the seizure threshold], brands: [Romazicon, Anexate]}
activated charcoal: {is: [antidote], brands: [Actidose, Carbomix]}
fomepizole: {is: [antidote], brands: [Antizol]}
pralidoxime: {is: [antidote], also: [2-PAM], brands: [Protopam]}
methylene blue: {is: [antidote, MAOI], also: [methylthioninium chloride], brands: [ProvayBlue]}
digoxin immune fab: {is: [antidote], brands: [DigiFab, Digibind]}
sodium thiosulfate: {is: [antidote]}
succimer: {is: [antidote, chelating agent], brands: [Chemet]}
dimercaprol: {is: [antidote, chelating agent]}
atropine: {is: [anticholinergic, antidote], brands: [AtroPen]}
magnesium sulfate: {is: [magnesium supplement], also: [magnesium sulphate, MgSO4, Epsom salt]}
calcium gluconate: {is: [calcium supplement]}
calcium chloride: {is: [calcium supplement]}
sodium chloride: {also: [normal saline, saline]}
dextrose: {also: [D5W, D50, glucose gel, glucose tablet], brands: [Glucogel]}
lactated Ringer's: {also: [Hartmann's solution, Ringer's lactate]}
human albumin: {also: [albumin infusion], brands: [Albuminar, Albutein]}
iohexol: {is: [iodinated contrast], brands: [Omnipaque]}
iodixanol: {is: [iodinated contrast], brands: [Visipaque]}
iopamidol: {is: [iodinated contrast], brands: [Isovue, Niopam]}
gadobutrol: {is: [gadolinium contrast], brands: [Gadavist, Gadovist]}
gadoterate: {is: [gadolinium contrast], brands: [Dotarem, Clariscan]}
barium sulfate: {is: [contrast agent]}
regadenoson: {brands: [Lexiscan]}
sodium nitrite: {is: [antidote]}
