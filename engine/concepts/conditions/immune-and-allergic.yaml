# Allergic reactions and autoimmune diseases.
allergic reaction: {also: [hypersensitivity reaction, allergic type reaction, allergic response]}
severe allergic reaction: {is: [allergic reaction], also: [serious allergic reaction, serious hypersensitivity reaction, severe hypersensitivity, life threatening allergic reaction, bad allergic reaction, severe allergy], lasting: yes}
anaphylaxis: {is: [severe allergic reaction], also: [anaphylactic, anaphylactic reaction, anaphylactic shock, anaphylactoid reaction]}
angioedema: {also: [angioneurotic edema, angio oedema, angio edema], lasting: yes}
hereditary angioedema: {is: [angioedema], also: [HAE, c1 esterase inhibitor deficiency]}
serum sickness: {is: [allergic reaction]}
infusion reaction: {also: [infusion related reaction]}
injection site reaction: {also: [injection site pain, injection site swelling, injection site redness]}
autoimmune disease: {also: [autoimmune disorder, autoimmune condition, auto immune disease], lasting: yes}
connective tissue disease: {also: [collagen vascular disease, connective tissue disorder], lasting: yes}
lupus: {is: [autoimmune disease, connective tissue disease], also: [sle, systemic lupus erythematosus, lupus erythematosus]}
scleroderma: {is: [autoimmune disease, connective tissue disease], also: [systemic sclerosis]}
Sjogren's syndrome: {is: [autoimmune disease], also: [sjogrens, sjögrens]}
Behcet's disease: {is: [vasculitis], also: [behcets]}
Marfan syndrome: {is: [connective tissue disease], also: [marfans]}
Ehlers-Danlos syndrome: {is: [connective tissue disease], also: [ehlers danlos]}
amyloidosis: {lasting: yes}
mastocytosis: {lasting: yes}
graft-versus-host disease: {also: [gvhd]}
transplant rejection: {also: [organ rejection, graft rejection]}
immune reconstitution syndrome: {also: [immune reconstitution inflammatory syndrome]}
swollen glands: {is: [swelling], also: [swollen lymph nodes, lymphadenopathy, enlarged lymph nodes, glands swollen, swollen lymph glands, swollen neck glands], said: [glands neck|throat| $very| up|swollen|enlarged, raised|enlarged|lumpy glands, glands come|came up, lymph nodes swollen|up]}
cytokine release syndrome: {}
hemophagocytic lymphohistiocytosis: {also: [hlh, macrophage activation syndrome]}
