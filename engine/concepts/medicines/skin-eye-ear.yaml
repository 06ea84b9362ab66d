# Medicines for the skin, eyes, ears and mouth.
hydrocortisone cream: {is: [topical corticosteroid, hydrocortisone], also: [topical hydrocortisone, hydrocortisone ointment], brands: [Cortizone-10, Cortaid, HC45, Locoid]}
betamethasone cream: {is: [topical corticosteroid, betamethasone], also: [topical betamethasone], brands: [Betnovate, Diprolene, Diprosone]}
triamcinolone cream: {is: [topical corticosteroid, triamcinolone], also: [topical triamcinolone], brands: [Triderm]}
clobetasol: {is: [topical corticosteroid], brands: [Temovate, Dermovate, Clobex]}
clobetasone: {is: [topical corticosteroid], brands: [Eumovate]}
fluocinonide: {is: [topical corticosteroid], brands: [Lidex, Vanos, Metosyn]}
fluocinolone: {is: [topical corticosteroid], brands: [Synalar, Derma-Smoothe]}
desonide: {is: [topical corticosteroid], brands: [DesOwen]}
desoximetasone: {is: [topical corticosteroid], brands: [Topicort]}
halobetasol: {is: [topical corticosteroid], brands: [Ultravate]}
isotretinoin: {is: [retinoid, photosensitizing drug], brands: [Accutane, Roaccutane, Claravis, Absorica, Amnesteem, Myorisan, Zenatane]}
acitretin: {is: [retinoid, photosensitizing drug, hepatotoxic drug], brands: [Soriatane, Neotigason]}
alitretinoin: {is: [retinoid, photosensitizing drug], brands: [Toctino, Panretin]}
tretinoin: {is: [retinoid, photosensitizing drug], also: [ATRA, all-trans retinoic acid], brands: [Retin-A, Renova, Atralin, Vesanoid]}
adapalene: {is: [retinoid], brands: [Differin]}
tazarotene: {is: [retinoid, photosensitizing drug], brands: [Tazorac, Arazlo]}
bexarotene: {is: [retinoid, anticancer drug], brands: [Targretin]}
latanoprost: {is: [glaucoma medicine, prostaglandin analog], brands: [Xalatan, Monopost]}
bimatoprost: {is: [glaucoma medicine, prostaglandin analog], brands: [Lumigan, Latisse]}
travoprost: {is: [glaucoma medicine, prostaglandin analog], brands: [Travatan]}
tafluprost: {is: [glaucoma medicine, prostaglandin analog], brands: [Zioptan, Saflutan]}
brimonidine: {is: [glaucoma medicine], brands: [Alphagan, Lumify, Mirvaso]}
apraclonidine: {is: [glaucoma medicine], brands: [Iopidine]}
dorzolamide: {is: [glaucoma medicine, carbonic anhydrase inhibitor, sulfonamide derivative], brands: [Trusopt]}
brinzolamide: {is: [glaucoma medicine, carbonic anhydrase inhibitor, sulfonamide derivative], brands: [Azopt]}
acetazolamide: {is: [glaucoma medicine, carbonic anhydrase inhibitor, sulfonamide derivative, drug that lowers potassium], brands: [Diamox]}
methazolamide: {is: [glaucoma medicine, carbonic anhydrase inhibitor, sulfonamide derivative], brands: [Neptazane]}
pilocarpine: {is: [glaucoma medicine, cholinergic drug], brands: [Salagen, Vuity]}
netarsudil: {is: [glaucoma medicine], brands: [Rhopressa]}
levobunolol: {is: [glaucoma medicine, nonselective beta blocker], brands: [Betagan]}
topical minoxidil: {also: [minoxidil foam], brands: [Rogaine, Regaine]}
topical tacrolimus: {also: [tacrolimus ointment], brands: [Protopic]}
cyclosporine eye drops: {also: [ciclosporin eye drops], brands: [Restasis, Cequa, Ikervis]}
pimecrolimus: {brands: [Elidel]}
crisaborole: {brands: [Eucrisa]}
benzoyl peroxide: {brands: [PanOxyl, Acnecide, Benzac]}
azelaic acid: {brands: [Finacea, Skinoren, Azelex]}
salicylic acid: {is: [salicylate], brands: [Compound W, Bazuka]}
calcipotriene: {also: [calcipotriol], brands: [Dovonex]}
coal tar: {is: [photosensitizing drug]}
imiquimod: {brands: [Aldara, Zyclara]}
podofilox: {also: [podophyllotoxin], brands: [Condylox, Warticon]}
hydroquinone: {}
methoxsalen: {is: [photosensitizing drug, moderate CYP1A2 inhibitor], brands: [Oxsoralen]}
selenium sulfide: {brands: [Selsun]}
crotamiton: {brands: [Eurax]}
calamine: {}
zinc oxide: {brands: [Desitin, Sudocrem]}
dimethicone: {also: [dimeticone], brands: [Hedrin]}
pramoxine: {is: [local anesthetic], also: [pramocaine]}
chlorhexidine: {is: [antiseptic], brands: [Peridex, Corsodyl, Hibiclens, Hibiscrub]}
povidone-iodine: {is: [antiseptic], brands: [Betadine]}
hydrogen peroxide: {is: [antiseptic]}
carbamide peroxide: {brands: [Debrox, Otex]}
olopatadine: {is: [antihistamine], brands: [Pataday, Patanol, Opatanol, Patanase]}
ketotifen: {is: [antihistamine], brands: [Zaditor, Zaditen, Alaway]}
naphazoline: {is: [decongestant]}
tetrahydrozoline: {is: [decongestant], brands: [Visine]}
loteprednol: {is: [corticosteroid], brands: [Lotemax, Alrex]}
fluorometholone: {is: [corticosteroid], brands: [FML Forte]}
lifitegrast: {brands: [Xiidra]}
artificial tears: {also: [lubricating eye drops], brands: [Systane, Refresh Tears, Viscotears, Celluvisc, Hylo-Forte]}
tropicamide: {is: [anticholinergic], brands: [Mydriacyl]}
cyclopentolate: {is: [anticholinergic], brands: [Cyclogyl]}
cevimeline: {is: [cholinergic drug], brands: [Evoxac]}
ranibizumab: {brands: [Lucentis]}
aflibercept: {brands: [Eylea]}
faricimab: {brands: [Vabysmo]}
bromfenac: {is: [NSAID], brands: [Prolensa, Yellox]}
nepafenac: {is: [NSAID], brands: [Nevanac, Ilevro]}
mafenide: {is: [sulfonamide antibiotic], brands: [Sulfamylon]}
camphor: {}
