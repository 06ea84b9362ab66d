# Medicines for rare inherited diseases.
alglucosidase alfa: {brands: [Lumizyme, Myozyme]}
carglumic acid: {brands: [Carbaglu]}
cholic acid: {brands: [Cholbam]}
eliglustat: {is: [sensitive CYP2D6 substrate, CYP3A substrate], brands: [Cerdelga]}
givosiran: {is: [moderate CYP1A2 inhibitor, moderate CYP2D6 inhibitor], brands: [Givlaari]}
glycerol phenylbutyrate: {brands: [Ravicti]}
sodium phenylbutyrate: {brands: [Buphenyl]}
lonafarnib: {is: [strong CYP3A inhibitor, CYP3A substrate], brands: [Zokinvy]}
lumasiran: {brands: [Oxlumo]}
maralixibat: {brands: [Livmarli]}
odevixibat: {brands: [Bylvay]}
migalastat: {brands: [Galafold]}
inotersen: {brands: [Tegsedi]}
vutrisiran: {brands: [Amvuttra]}
sacrosidase: {brands: [Sucraid]}
sapropterin: {brands: [Kuvan]}
