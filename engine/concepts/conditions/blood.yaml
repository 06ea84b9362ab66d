# Bleeding, clotting and diseases of the blood cells.
bleeding: {also: [hemorrhage, hemorrhaging, blood loss, losing blood, bled, active bleeding, pathological bleeding, hemorrhagic event], symptom: yes}
major bleeding: {is: [bleeding], also: [severe bleeding, heavy bleeding, bleeding heavily, serious bleeding, bleeding lot, life threatening bleeding, major hemorrhage, gushing blood, spurting blood]}
bleeding that will not stop: {is: [bleeding], also: [wont stop bleeding, bleeding wont stop, uncontrolled bleeding, prolonged bleeding, cant stop bleeding, bleeding that does not stop, bleeding that wont stop, keeps bleeding, still bleeding, bleeding that cannot be stopped]}
internal bleeding: {is: [bleeding], also: [internal hemorrhage, bleeding internally]}
unusual bleeding: {is: [bleeding], also: [abnormal bleeding, unexplained bleeding, unexpected bleeding, easy bleeding, bleed easily]}
bruising: {also: [ecchymosis, contusion, ecchymoses, black and blue], symptom: yes}
easy bruising: {is: [bruising], also: [bruise easily, unexplained bruising, unusual bruising, bruising more easily, bruises for no reason, covered in bruises]}
hematoma: {}
blood disorder: {also: [blood dyscrasia, blood disease, blood problem, hematologic disorder, blood condition, hematopoietic disorder], lasting: yes}
bleeding disorder: {is: [blood disorder], also: [bleeding problem, coagulopathy, coagulation disorder, bleeding diathesis, bleeding tendency, hemorrhagic diathesis, coagulation defect, hemorrhagic disorder, hemorrhagic tendency, bleeding condition]}
clotting problem: {is: [blood disorder], also: [clotting disorder, blood clotting problem, blood clotting disorder]}
hemophilia: {is: [bleeding disorder, clotting problem], also: [hemophiliac, factor viii deficiency, factor ix deficiency]}
von Willebrand disease: {is: [bleeding disorder, clotting problem], also: [von willebrand, vwd]}
disseminated intravascular coagulation: {is: [bleeding disorder], also: [DIC]}
thrombophilia: {is: [clotting problem], also: [hypercoagulable state, hypercoagulopathy, hypercoagulability, thrombophilic disorder, protein c deficiency, protein s deficiency, antithrombin deficiency]}
factor V Leiden: {is: [thrombophilia], also: [factor 5 leiden]}
antiphospholipid syndrome: {is: [thrombophilia, autoimmune disease], also: [APS, hughes syndrome, antiphospholipid antibody syndrome, apls]}
high INR: {also: [raised inr, elevated inr, supratherapeutic inr, inr high, inr too high]}
low blood count: {is: [blood disorder], also: [low blood cell count, cytopenia]}
low platelets: {is: [low blood count], also: [thrombocytopenia, low platelet count, platelets low, thrombocytopenic]}
immune thrombocytopenia: {is: [low platelets, bleeding disorder], also: [itp, idiopathic thrombocytopenic purpura]}
heparin-induced thrombocytopenia: {is: [low platelets], maybe: [HIT]}
thrombotic thrombocytopenic purpura: {is: [low platelets], also: [ttp]}
anemia: {is: [low blood count], also: [anaemia, anemic, low hemoglobin, low hb, low red blood cells, low red blood cell count]}
iron deficiency anemia: {is: [anemia, iron deficiency], also: [IDA]}
megaloblastic anemia: {is: [anemia]}
pernicious anemia: {is: [anemia, vitamin B12 deficiency]}
hemolytic anemia: {is: [anemia], also: [hemolysis, hemolytic reaction]}
aplastic anemia: {is: [anemia, bone marrow suppression]}
sickle cell disease: {is: [anemia], also: [sickle cell anemia, sickle cell, sickle cell crisis]}
sickle cell trait: {lasting: yes}
thalassemia: {is: [blood disorder]}
G6PD deficiency: {is: [blood disorder], also: [g6pd, glucose 6 phosphate dehydrogenase deficiency, favism]}
low white cell count: {is: [low blood count], also: [leukopenia, low white blood cells, low white blood cell count, low wbc, leucopenia, low white count]}
neutropenia: {is: [low white cell count, weakened immune system], also: [neutropenic, low neutrophils, low neutrophil count, granulocytopenia]}
agranulocytosis: {is: [neutropenia]}
febrile neutropenia: {is: [neutropenia, fever], also: [neutropenic fever, neutropenic sepsis]}
lymphopenia: {is: [low white cell count]}
pancytopenia: {is: [low blood count]}
bone marrow suppression: {is: [blood disorder], also: [myelosuppression, bone marrow depression, bone marrow failure, bone marrow problem]}
polycythemia: {is: [blood disorder], also: [erythrocytosis]}
myelodysplastic syndrome: {is: [blood disorder], also: [mds, myelodysplasia]}
methemoglobinemia: {is: [blood disorder]}
eosinophilia: {}
enlarged spleen: {also: [splenomegaly]}
high white cell count: {also: [leukocytosis, raised white cell count]}
thrombotic microangiopathy: {is: [blood disorder]}
pure red cell aplasia: {is: [anemia], also: [prca]}
NUDT15 deficiency: {lasting: yes}
lymphoproliferative disorder: {is: [blood disorder], also: [ptld]}
differentiation syndrome: {}
