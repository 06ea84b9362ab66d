# Medicines for clotting, bleeding and blood counts.
warfarin: {is: [vitamin K antagonist, CYP2C9 substrate], brands: [Coumadin, Jantoven, Marevan]}
acenocoumarol: {is: [vitamin K antagonist, CYP2C9 substrate], also: [nicoumalone], brands: [Sinthrome]}
phenindione: {is: [vitamin K antagonist]}
apixaban: {is: [direct oral anticoagulant, P-gp substrate, factor Xa inhibitor, CYP3A substrate], brands: [Eliquis]}
rivaroxaban: {is: [direct oral anticoagulant, P-gp substrate, factor Xa inhibitor, CYP3A substrate], brands: [Xarelto]}
edoxaban: {is: [direct oral anticoagulant, P-gp substrate, factor Xa inhibitor], brands: [Savaysa, Lixiana]}
dabigatran: {is: [direct oral anticoagulant, P-gp substrate, direct thrombin inhibitor], brands: [Pradaxa]}
enoxaparin: {is: [low molecular weight heparin], brands: [Lovenox, Clexane, Inhixa]}
dalteparin: {is: [low molecular weight heparin], brands: [Fragmin]}
tinzaparin: {is: [low molecular weight heparin], brands: [Innohep]}
fondaparinux: {is: [factor Xa inhibitor], brands: [Arixtra]}
argatroban: {is: [direct thrombin inhibitor]}
bivalirudin: {is: [direct thrombin inhibitor], brands: [Angiomax, Angiox]}
danaparoid: {is: [anticoagulant], brands: [Orgaran]}
clopidogrel: {is: [thienopyridine, CYP2C19 substrate, moderate CYP2C8 inhibitor], also: [clopi], brands: [Plavix]}
prasugrel: {is: [thienopyridine], brands: [Effient, Efient]}
ticlopidine: {is: [thienopyridine, strong CYP2C19 inhibitor, CYP2B6 inhibitor], brands: [Ticlid]}
ticagrelor: {is: [P2Y12 inhibitor, sensitive CYP3A substrate, P-gp inhibitor], brands: [Brilinta, Brilique]}
cangrelor: {is: [P2Y12 inhibitor], brands: [Kengreal]}
dipyridamole: {is: [antiplatelet, vasodilator], brands: [Persantine, Persantin]}
cilostazol: {is: [antiplatelet, CYP3A substrate, CYP2C19 substrate, QT-prolonging drug], brands: [Pletal]}
vorapaxar: {is: [antiplatelet, CYP3A substrate], brands: [Zontivity]}
eptifibatide: {is: [glycoprotein IIb/IIIa inhibitor], brands: [Integrilin]}
tirofiban: {is: [glycoprotein IIb/IIIa inhibitor], brands: [Aggrastat]}
abciximab: {is: [glycoprotein IIb/IIIa inhibitor], brands: [ReoPro]}
alteplase: {is: [thrombolytic], also: [TPA, tpa], brands: [Activase, Actilyse]}
tenecteplase: {is: [thrombolytic], also: [TNK, tnk], brands: [TNKase, Metalyse]}
reteplase: {is: [thrombolytic], brands: [Retavase]}
streptokinase: {is: [thrombolytic]}
urokinase: {is: [thrombolytic]}
tranexamic acid: {is: [antifibrinolytic], also: [TXA, txa], brands: [Lysteda, Cyklokapron]}
aminocaproic acid: {is: [antifibrinolytic], brands: [Amicar]}
protamine: {is: [antidote]}
idarucizumab: {is: [antidote], brands: [Praxbind]}
andexanet alfa: {is: [antidote], brands: [Andexxa, Ondexxya]}
prothrombin complex concentrate: {is: [clotting factor product], brands: [Kcentra, Beriplex, Octaplex]}
emicizumab: {is: [monoclonal antibody], brands: [Hemlibra]}
epoetin alfa: {is: [erythropoiesis-stimulating agent], also: [epoetin, erythropoietin], brands: [Epogen, Procrit, Eprex, Retacrit]}
darbepoetin alfa: {is: [erythropoiesis-stimulating agent], also: [darbepoetin], brands: [Aranesp]}
filgrastim: {is: [colony-stimulating factor], brands: [Neupogen, Zarxio, Zarzio]}
pegfilgrastim: {is: [colony-stimulating factor], brands: [Neulasta, Udenyca, Fulphila]}
eltrombopag: {is: [hepatotoxic drug, OATP1B inhibitor, BCRP inhibitor], brands: [Promacta, Revolade]}
romiplostim: {brands: [Nplate]}
avatrombopag: {brands: [Doptelet]}
anagrelide: {is: [QT-prolonging drug, drug that raises bleeding risk], brands: [Agrylin, Xagrid]}
iron sucrose: {is: [intravenous iron], brands: [Venofer]}
ferric carboxymaltose: {is: [intravenous iron], brands: [Injectafer, Ferinject]}
ferumoxytol: {is: [intravenous iron], brands: [Feraheme]}
iron dextran: {is: [intravenous iron], brands: [INFeD, CosmoFer]}
ferric derisomaltose: {is: [intravenous iron], brands: [Monofer, Monoferric]}
deferasirox: {is: [chelating agent, nephrotoxic drug, hepatotoxic drug], brands: [Exjade, Jadenu]}
deferoxamine: {is: [chelating agent], also: [desferrioxamine], brands: [Desferal]}
deferiprone: {is: [chelating agent, myelosuppressive drug], brands: [Ferriprox]}
luspatercept: {brands: [Reblozyl]}
lusutrombopag: {brands: [Mulpleta]}
crizanlizumab: {is: [monoclonal antibody], brands: [Adakveo]}
voxelotor: {is: [CYP3A substrate], brands: [Oxbryta]}
mitapivat: {is: [CYP3A substrate], brands: [Pyrukynd]}
ropeginterferon alfa: {is: [interferon], brands: [Besremi]}
unfractionated heparin: {is: [heparin], also: [UFH, ufh]}
