# MedQuAD topics, by publisher. Each line is a cluster of conditions that are easy to confuse.
topics:
  NIDDK: [
    Acromegaly, Graves' Disease, Hashimoto's Disease, Hypothyroidism, Primary Hyperparathyroidism, Prolactinoma,
    Celiac Disease, Diarrhea, Gallstones, Gastritis, Gastroparesis, Hemorrhoids, Indigestion, Inguinal Hernia,
    Abdominal Adhesions, Cyclic Vomiting Syndrome, Proctitis, Ulcerative Colitis, Viral Gastroenteritis,
    Dumping Syndrome, Short Bowel Syndrome, Zollinger-Ellison Syndrome, Fecal Incontinence, Foodborne Illnesses,
    Wilson Disease, Porphyria, Primary Sclerosing Cholangitis, Biliary Atresia,
    IgA Nephropathy, Lupus Nephritis, Polycystic Kidney Disease, Simple Kidney Cysts, Kidney Stones in Adults,
    Medullary Sponge Kidney, Renal Artery Stenosis, Goodpasture Syndrome, Vesicoureteral Reflux, Proteinuria,
    Peyronie's Disease, Urinary Retention, Cystocele, Hematuria (Blood in the Urine)]
  NHLBI: [
    Bronchitis, Deep Vein Thrombosis, Pulmonary Embolism, Varicose Veins,
    Endocarditis, Pericarditis, Heart Palpitations, Cardiomyopathy, Vasculitis, Kawasaki Disease, Hemochromatosis]
  NIHSeniorHealth: [
    Gout, Osteoarthritis, Rheumatoid Arthritis, Osteoporosis, Psoriasis, Shingles,
    Glaucoma, Cataract, Dry Eye, Dry Mouth, COPD, Heart Failure]
  NINDS: [
    Bell's Palsy, Trigeminal Neuralgia, Occipital Neuralgia, Migraine, Carpal Tunnel Syndrome, Meralgia Paresthetica,
    Essential Tremor, Restless Legs Syndrome, Tourette Syndrome, Narcolepsy, Sleep Apnea,
    Myasthenia Gravis, Transverse Myelitis, Chiari Malformation, Syringomyelia, Tarlov Cysts,
    Dementia With Lewy Bodies, Normal Pressure Hydrocephalus, Febrile Seizures, Whiplash]
  GHR: [
    Marfan syndrome, cystic fibrosis, sickle cell disease, hemophilia, Turner syndrome, Noonan syndrome,
    fragile X syndrome, Prader-Willi syndrome, achondroplasia, phenylketonuria, Gilbert syndrome, Fabry disease]
  CDC: [Botulism, Parasites - Enterobiasis (also known as Pinworm Infection)]

# What to take from each label: a pattern for the section's headings, and one for the snippet's first sentence.
matters:
  uses: [indications|^uses, "indicated|relieves"]
  dose: [dosage (and|&) admin|directions, '(dos|daily|hours).*\d|\d.*(dos|daily|hours)']
  strengths: [dosage forms|how supplied, '\d+ ?m']
  contraindications: [contraindications|do not use, "."]
  side-effects: [adverse reactions, "most common|most frequent|common adverse"]
  interactions: [drug interactions, "increase|decrease|reduce|avoid"]
  pregnancy: [pregnancy, "risk|harm"]
  breastfeeding: [lactation|nursing, milk]
  children: [pediatric use, "safety|effective"]
  overdose: [overdosage, "overdos"]
  description: [description, "."]
  ingredients: [description|inactive, "inactive|also contain"]
  mechanism: [mechanism of action|clinical pharmacology, "."]
  half-life: [clinical pharmacology, "half.life"]
  onset: [clinical pharmacology, "onset|peak (plasma|serum|effect|conc)|maximum concentration"]
  food: ["dosage (and|&) admin|counseling|pharmacology", '\b(food|meals?|breakfast)\b']
  alcohol: ["counseling|guide|patient|warnings|ask|when using", 'drink.*alcohol|alcohol (intake|use)|alcoholic drinks']
  stopping: ["warnings|dosage (and|&) admin", "abrupt|gradually (reduc|withdr)|premature discontinuation"]
  missed-dose: [".", 'miss(ed|es)? (a |one )?dose|dose .{0,30}is (missed|not taken)']
  storage: [storage|how supplied|other information, '\bstore\b']
  looks: [how supplied, "debossed|imprint|engraved"]
  maker: [".", "(manufactured|distributed|marketed) (by|for)"]
