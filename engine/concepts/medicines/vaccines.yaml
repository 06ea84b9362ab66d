# Vaccines and antibodies given to prevent infection.
MMR vaccine: {is: [live vaccine], also: [MMR, mmr, measles vaccine, measles mumps and rubella vaccine, rubella vaccine, mumps vaccine], brands: [M-M-R II, Priorix, MMRVaxPro]}
MMRV vaccine: {is: [live vaccine], also: [MMRV], brands: [ProQuad]}
varicella vaccine: {is: [live vaccine], also: [chickenpox vaccine, chicken pox vaccine, chickenpox jab], brands: [Varivax, Varilrix]}
yellow fever vaccine: {is: [live vaccine], also: [yellow fever jab, yellow fever shot, yellow fever vaccination], brands: [YF-Vax, Stamaril]}
BCG vaccine: {is: [live vaccine], also: [BCG, bcg, TB vaccine]}
rotavirus vaccine: {is: [live vaccine], brands: [Rotarix, RotaTeq]}
live influenza vaccine: {is: [live vaccine, influenza vaccine], also: [LAIV, nasal flu vaccine, nasal spray flu vaccine, live attenuated influenza vaccine], brands: [FluMist, Fluenz]}
oral typhoid vaccine: {is: [live vaccine, typhoid vaccine], also: [Ty21a], brands: [Vivotif]}
oral polio vaccine: {is: [live vaccine, polio vaccine], also: [OPV, opv]}
live zoster vaccine: {is: [live vaccine, shingles vaccine], brands: [Zostavax]}
dengue vaccine: {is: [live vaccine], brands: [Dengvaxia, Qdenga]}
influenza vaccine: {is: [vaccine], also: [flu vaccine, flu shot, flu jab, flu vaccination]}
shingles vaccine: {is: [vaccine], also: [zoster vaccine, shingles shot, shingles jab]}
typhoid vaccine: {is: [vaccine]}
polio vaccine: {is: [vaccine]}
cholera vaccine: {is: [vaccine]}
mpox vaccine: {is: [vaccine], also: [monkeypox vaccine], brands: [Jynneos, Imvanex]}
inactivated influenza vaccine: {is: [non-live vaccine, influenza vaccine], brands: [Fluzone, Fluarix, Fluad, Flucelvax, Afluria, FluLaval]}
recombinant zoster vaccine: {is: [non-live vaccine, shingles vaccine], brands: [Shingrix]}
inactivated polio vaccine: {is: [non-live vaccine, polio vaccine], brands: [IPOL]}
COVID-19 vaccine: {is: [non-live vaccine], also: [covid vaccine, covid jab, covid shot, covid booster], brands: [Comirnaty, Spikevax, Nuvaxovid]}
pneumococcal vaccine: {is: [non-live vaccine], also: [pneumonia vaccine, pneumonia shot, pneumonia jab], brands: [Prevnar, Prevenar, Pneumovax, Vaxneuvance]}
hepatitis A vaccine: {is: [non-live vaccine], also: [hep A vaccine], brands: [Havrix, Vaqta, Avaxim]}
hepatitis B vaccine: {is: [non-live vaccine], also: [hep B vaccine], brands: [Engerix-B, Recombivax, Heplisav-B]}
HPV vaccine: {is: [non-live vaccine], also: [human papillomavirus vaccine], brands: [Gardasil, Cervarix]}
tetanus vaccine: {is: [non-live vaccine], also: [tetanus shot, tetanus jab, tetanus booster, tetanus toxoid]}
pertussis vaccine: {is: [non-live vaccine], also: [whooping cough vaccine]}
diphtheria vaccine: {is: [non-live vaccine], also: [diphtheria toxoid]}
meningococcal vaccine: {is: [non-live vaccine], also: [meningitis vaccine, MenACWY, MenB], brands: [Menveo, Bexsero, Trumenba, MenQuadfi, Nimenrix]}
Hib vaccine: {is: [non-live vaccine], brands: [ActHIB, Hiberix]}
rabies vaccine: {is: [non-live vaccine], brands: [RabAvert, Imovax, Rabipur]}
RSV vaccine: {is: [non-live vaccine], brands: [Arexvy, Abrysvo]}
Japanese encephalitis vaccine: {is: [non-live vaccine], brands: [Ixiaro]}
immune globulin: {also: [IVIG, intravenous immunoglobulin, normal immunoglobulin], brands: [Gammagard, Privigen, Gamunex, Hizentra, Octagam]}
anti-D immunoglobulin: {also: [anti-D, Rh immune globulin], brands: [RhoGAM, Rhophylac]}
nirsevimab: {is: [monoclonal antibody], brands: [Beyfortus]}
palivizumab: {is: [monoclonal antibody], brands: [Synagis]}
