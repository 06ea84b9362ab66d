# Immunosuppressants and medicines for inflammatory disease.
methotrexate: {is: [antimetabolite, folate antagonist, DMARD, hepatotoxic drug, nephrotoxic drug], also: [MTX, mtx], brands: [Trexall, Otrexup, Rasuvo, Metoject, Maxtrex, Xatmep, Nordimet, Jylamvo]}
azathioprine: {is: [thiopurine, DMARD], brands: [Imuran, Azasan]}
mercaptopurine: {is: [thiopurine, antimetabolite], also: [6-MP, 6-mercaptopurine], brands: [Purinethol, Purixan, Xaluprine]}
mycophenolate: {is: [immunosuppressant, myelosuppressive drug], also: [mycophenolate mofetil, mycophenolic acid, MMF, mmf], brands: [CellCept, Myfortic]}
cyclosporine: {is: [calcineurin inhibitor, CYP3A inhibitor, P-gp inhibitor, OATP1B inhibitor, CYP3A substrate, P-gp substrate, BCRP inhibitor], also: [ciclosporin, cyclosporin], brands: [Neoral, Sandimmune, Sandimmun, Gengraf, Capimune]}
tacrolimus: {is: [calcineurin inhibitor, sensitive CYP3A substrate, QT-prolonging drug], also: [tacro], brands: [Prograf, Advagraf, Envarsus, Astagraf, Adoport]}
voclosporin: {is: [calcineurin inhibitor, sensitive CYP3A substrate], brands: [Lupkynis]}
sirolimus: {is: [mTOR inhibitor, sensitive CYP3A substrate, P-gp substrate], also: [rapamycin], brands: [Rapamune]}
everolimus: {is: [mTOR inhibitor, sensitive CYP3A substrate, P-gp substrate], brands: [Afinitor, Zortress, Certican]}
leflunomide: {is: [immunosuppressant, DMARD, hepatotoxic drug], brands: [Arava]}
tofacitinib: {is: [JAK inhibitor, DMARD, CYP3A substrate], brands: [Xeljanz]}
baricitinib: {is: [JAK inhibitor, DMARD], brands: [Olumiant]}
upadacitinib: {is: [JAK inhibitor, DMARD, CYP3A substrate], brands: [Rinvoq]}
filgotinib: {is: [JAK inhibitor, DMARD], brands: [Jyseleca]}
abrocitinib: {is: [JAK inhibitor, CYP2C19 substrate], brands: [Cibinqo]}
ritlecitinib: {is: [JAK inhibitor], brands: [Litfulo]}
ruxolitinib: {is: [JAK inhibitor, CYP3A substrate], brands: [Jakafi, Jakavi, Opzelura]}
deucravacitinib: {is: [immunosuppressant], brands: [Sotyktu]}
etrasimod: {is: [S1P receptor modulator], brands: [Velsipity]}
antithymocyte globulin: {is: [immunosuppressant], also: [ATG, atg], brands: [Thymoglobulin, Atgam]}
etanercept: {is: [TNF blocker], brands: [Enbrel, Benepali, Erelzi]}
abatacept: {is: [biologic DMARD], brands: [Orencia]}
anakinra: {is: [biologic DMARD], brands: [Kineret]}
belatacept: {is: [biologic immunosuppressant], brands: [Nulojix]}
adalimumab: {is: [monoclonal antibody, TNF blocker], brands: [Humira, Amjevita, Amgevita, Imraldi, Hyrimoz, Yuflyma, Hadlima]}
infliximab: {is: [monoclonal antibody, TNF blocker], brands: [Remicade, Inflectra, Remsima, Renflexis, Avsola]}
golimumab: {is: [monoclonal antibody, TNF blocker], brands: [Simponi]}
certolizumab: {is: [monoclonal antibody, TNF blocker], also: [certolizumab pegol], brands: [Cimzia]}
rituximab: {is: [monoclonal antibody, biologic DMARD, anticancer drug], brands: [Rituxan, MabThera, Truxima, Ruxience]}
tocilizumab: {is: [monoclonal antibody, biologic DMARD], brands: [Actemra, RoActemra]}
sarilumab: {is: [monoclonal antibody, biologic DMARD], brands: [Kevzara]}
ustekinumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Stelara]}
secukinumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Cosentyx]}
ixekizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Taltz]}
bimekizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Bimzelx]}
brodalumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Siliq, Kyntheum]}
guselkumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Tremfya]}
risankizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Skyrizi]}
tildrakizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Ilumya, Ilumetri]}
vedolizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Entyvio]}
belimumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Benlysta]}
canakinumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Ilaris]}
basiliximab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Simulect]}
eculizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Soliris]}
ravulizumab: {is: [biologic immunosuppressant, monoclonal antibody], brands: [Ultomiris]}
apremilast: {is: [CYP3A substrate], brands: [Otezla]}
penicillamine: {is: [chelating agent, DMARD], brands: [Cuprimine, Distamine]}
auranofin: {is: [DMARD], brands: [Ridaura]}
sodium aurothiomalate: {is: [DMARD], also: [injectable gold], brands: [Myocrisin]}
icatibant: {brands: [Firazyr]}
anifrolumab: {is: [monoclonal antibody, biologic immunosuppressant], brands: [Saphnelo]}
emapalumab: {is: [monoclonal antibody, biologic immunosuppressant], brands: [Gamifant]}
inebilizumab: {is: [monoclonal antibody, biologic immunosuppressant], brands: [Uplizna]}
satralizumab: {is: [monoclonal antibody, biologic immunosuppressant], brands: [Enspryng]}
ublituximab: {is: [monoclonal antibody, biologic immunosuppressant], brands: [Briumvi]}
rozanolixizumab: {is: [monoclonal antibody], brands: [Rystiggo]}
efgartigimod: {brands: [Vyvgart]}
