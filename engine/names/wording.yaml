# General medical vocabulary. Model-written; not reviewed by a clinician.

# Clinical shorthand, in any letter case, and its expansion as drug labels word it.
abbreviations:
  a1c: hemoglobin a1c
  aaa: abdominal aortic aneurysm
  abd: abdominal
  abdo: abdominal
  absssi: acute bacterial skin and skin structure infection
  abx: antibiotics
  acei: angiotensin converting enzyme inhibitor
  acs: acute coronary syndrome
  adhd: attention deficit hyperactivity disorder
  adr: adverse reaction
  adrs: adverse reactions
  aecopd: acute exacerbation of chronic obstructive pulmonary disease
  af: atrial fibrillation
  afib: atrial fibrillation
  aki: acute kidney injury
  alp: alkaline phosphatase
  ami: acute myocardial infarction
  aml: acute myeloid leukemia
  anc: absolute neutrophil count
  aom: acute otitis media
  apap: acetaminophen
  aps: antiphospholipid syndrome
  aptt: activated partial thromboplastin time
  arb: angiotensin receptor blocker
  arbs: angiotensin receptor blockers
  ards: acute respiratory distress syndrome
  arf: acute renal failure
  arni: angiotensin receptor neprilysin inhibitor
  asa: aspirin
  ascvd: atherosclerotic cardiovascular disease
  ast: aspartate aminotransferase
  aud: alcohol use disorder
  avb: atrioventricular block
  avr: aortic valve replacement
  axspa: axial spondyloarthritis
  b.i.d: twice daily
  bb: beta blocker
  bcc: basal cell carcinoma
  bd: twice daily
  benzo: benzodiazepine
  benzos: benzodiazepines
  bg: blood glucose
  bili: bilirubin
  bmd: bone mineral density
  bmi: body mass index
  bp: blood pressure
  bpad: bipolar disorder
  bph: benign prostatic hyperplasia
  bpm: beats per minute
  bppv: benign paroxysmal positional vertigo
  bsa: body surface area
  bv: bacterial vaginosis
  bzd: benzodiazepine
  c diff: clostridioides difficile
  c/o: complains of
  cabg: coronary artery bypass graft
  cad: coronary artery disease
  capd: peritoneal dialysis
  cbc: complete blood count
  cbt: cognitive behavioral therapy
  ccb: calcium channel blocker
  ccf: congestive heart failure
  cdad: clostridioides difficile associated diarrhea
  cdi: clostridioides difficile infection
  cdiff: clostridioides difficile
  chb: complete heart block
  chd: coronary heart disease
  chemo: chemotherapy
  chf: congestive heart failure
  cinv: chemotherapy-induced nausea and vomiting
  ck: creatine kinase
  ckd: chronic kidney disease renal impairment
  clcr: creatinine clearance
  cld: chronic liver disease
  cll: chronic lymphocytic leukemia
  cml: chronic myeloid leukemia
  cmv: cytomegalovirus
  cns: central nervous system
  coc: combined oral contraceptive
  cocp: combined oral contraceptive
  copd: chronic obstructive pulmonary disease
  cpk: creatine kinase
  cpr: cardiopulmonary resuscitation
  cr: creatinine
  crc: colorectal cancer
  crcl: creatinine clearance
  creat: creatinine
  crf: chronic renal failure
  crp: c-reactive protein
  crrt: continuous renal replacement therapy
  csf: cerebrospinal fluid
  cts: carpal tunnel syndrome
  cv: cardiovascular
  cva: stroke
  cvd: cardiovascular disease
  cxr: chest x-ray
  d&v: diarrhea and vomiting
  d/c: discontinue
  dapt: dual antiplatelet therapy
  dbp: diastolic blood pressure
  dccv: cardioversion
  ddi: drug interaction
  dic: disseminated intravascular coagulation
  dili: drug-induced liver injury
  dka: diabetic ketoacidosis
  dlbcl: diffuse large b-cell lymphoma
  dm: diabetes mellitus
  dm1: type 1 diabetes mellitus
  dm2: type 2 diabetes mellitus
  dmard: disease-modifying antirheumatic drug
  doac: direct oral anticoagulant
  dpn: diabetic peripheral neuropathy
  dpp4i: dipeptidyl peptidase-4 inhibitor
  dvt: deep vein thrombosis
  dx: diagnosis
  ebv: epstein-barr virus
  ecg: electrocardiogram
  ect: electroconvulsive therapy
  eeg: electroencephalogram
  egfr: estimated glomerular filtration rate
  eib: exercise-induced bronchospasm
  ekg: electrocardiogram
  eow: every other week
  eps: extrapyramidal symptoms
  eskd: end-stage renal disease
  esr: erythrocyte sedimentation rate
  esrd: end-stage renal disease
  esrf: end-stage renal disease
  etoh: alcohol
  f/u: follow-up
  fbc: complete blood count
  fev1: forced expiratory volume
  fhx: family history
  fpg: fasting plasma glucose
  ft4: free thyroxine
  fx: fracture
  g6pd: glucose-6-phosphate dehydrogenase
  gad: generalized anxiety disorder
  gca: giant cell arteritis
  gdm: gestational diabetes
  gerd: gastroesophageal reflux disease
  gfr: glomerular filtration rate
  gi: gastrointestinal
  gib: gastrointestinal bleeding
  glp1: glp-1 receptor agonist
  gord: gastroesophageal reflux disease
  gtn: nitroglycerin
  gvhd: graft-versus-host disease
  h/o: history of
  h2ra: h2 receptor antagonist
  hb: hemoglobin
  hba1c: hemoglobin a1c
  hbv: hepatitis b virus
  hcc: hepatocellular carcinoma
  hcq: hydroxychloroquine
  hct: hematocrit
  hctz: hydrochlorothiazide
  hcv: hepatitis c virus
  hdl: high-density lipoprotein cholesterol
  hefh: heterozygous familial hypercholesterolemia
  hep: hepatitis
  hf: heart failure
  hfmd: hand foot and mouth disease
  hfpef: heart failure
  hfref: heart failure
  hgb: hemoglobin
  hiv: human immunodeficiency virus
  hld: hyperlipidemia
  hnscc: head and neck squamous cell cancer
  hofh: homozygous familial hypercholesterolemia
  hpv: human papillomavirus
  hrt: hormone replacement therapy
  hsct: hematopoietic stem cell transplantation
  hsv: herpes simplex virus
  ht: height
  htn: hypertension
  hx: history
  ibd: inflammatory bowel disease
  ibs: irritable bowel syndrome
  ich: intracranial hemorrhage
  ics: inhaled corticosteroid
  icu: intensive care unit
  ida: iron deficiency anemia
  ihd: ischemic heart disease
  ild: interstitial lung disease
  inj: injection
  inr: international normalized ratio
  iop: intraocular pressure
  ipf: idiopathic pulmonary fibrosis
  irae: immune-mediated adverse reaction
  itp: immune thrombocytopenia
  iud: intrauterine device
  iv: intravenous
  ivf: in vitro fertilization
  ivig: intravenous immunoglobulin
  jia: juvenile idiopathic arthritis
  laba: long-acting beta agonist
  lama: long-acting muscarinic antagonist
  lbp: low back pain
  ldl: low-density lipoprotein cholesterol
  lft: liver function test
  lfts: liver function tests
  lln: lower limit of normal
  llq: left lower abdomen
  lmp: last menstrual period
  lmwh: low molecular weight heparin
  loc: loss of consciousness
  lqts: long qt syndrome
  lrti: lower respiratory tract infection
  ltbi: latent tuberculosis infection
  luts: lower urinary tract symptoms
  lvef: left ventricular ejection fraction
  lvh: left ventricular hypertrophy
  lytes: electrolytes
  maoi: monoamine oxidase inhibitor
  maois: monoamine oxidase inhibitors
  masld: fatty liver disease
  mdd: major depressive disorder
  mdi: metered dose inhaler
  mds: myelodysplastic syndrome
  men2: multiple endocrine neoplasia syndrome type 2
  mets: metastases
  mmr: measles mumps rubella vaccine
  moa: mechanism of action
  mra: aldosterone antagonist
  mri: magnetic resonance imaging
  mrsa: methicillin-resistant staphylococcus aureus
  mssa: methicillin-susceptible staphylococcus aureus
  mtc: medullary thyroid carcinoma
  mtx: methotrexate
  mvr: mitral valve replacement
  n&v: nausea and vomiting
  n/v: nausea and vomiting
  nafld: fatty liver disease
  nbm: nothing by mouth
  neb: nebulizer
  ng: nasogastric
  ngt: nasogastric tube
  nhl: non-hodgkin lymphoma
  nkda: no known drug allergies
  nms: neuroleptic malignant syndrome
  noac: direct oral anticoagulant
  nocte: at night
  npo: nothing by mouth
  nsaid: nonsteroidal anti-inflammatory drug
  nsaids: nonsteroidal anti-inflammatory drugs
  nsclc: non-small cell lung cancer
  nstemi: myocardial infarction
  ntg: nitroglycerin
  nvaf: nonvalvular atrial fibrillation
  oa: osteoarthritis
  oab: overactive bladder
  oac: oral anticoagulant
  ocd: obsessive-compulsive disorder
  ocp: oral contraceptive
  odt: orally disintegrating tablet
  onj: osteonecrosis of the jaw
  ors: oral rehydration solution
  osa: obstructive sleep apnea
  otc: over the counter
  oud: opioid use disorder opioid dependence
  p-gp: p-glycoprotein
  paeds: pediatric
  pah: pulmonary arterial hypertension
  pci: percutaneous coronary intervention
  pcn: penicillin
  pcos: polycystic ovary syndrome
  pde5i: phosphodiesterase 5 inhibitor
  peds: pediatric
  periop: perioperative
  pgp: p-glycoprotein
  phn: postherpetic neuralgia
  pid: pelvic inflammatory disease
  pjia: polyarticular juvenile idiopathic arthritis
  pjp: pneumocystis pneumonia
  pk: pharmacokinetics
  pku: phenylketonuria
  plt: platelet count
  plts: platelets
  pmdd: premenstrual dysphoric disorder
  pmh: medical history
  pml: progressive multifocal leukoencephalopathy
  pmr: polymyalgia rheumatica
  pms: premenstrual syndrome
  pna: pneumonia
  po: orally
  ponv: postoperative nausea and vomiting
  post-op: after surgery
  postop: after surgery
  ppi: proton pump inhibitor
  ppis: proton pump inhibitors
  ppx: prophylaxis
  pre-op: before surgery
  preop: before surgery
  prn: as needed
  pso: plaque psoriasis
  pt: patient
  pth: parathyroid hormone
  pts: patients
  ptsd: posttraumatic stress disorder
  pud: peptic ulcer disease
  pvd: peripheral vascular disease
  q12h: every 12 hours
  q24h: every 24 hours
  q2w: every 2 weeks
  q3w: every 3 weeks
  q4h: every 4 hours
  q4w: every 4 weeks
  q6h: every 6 hours
  q6w: every 6 weeks
  q8h: every 8 hours
  qam: every morning
  qd: once daily
  qds: four times daily
  qhs: at bedtime
  qid: four times daily
  qod: every other day
  qtc: qt interval
  qw: once weekly
  rbc: red blood cell
  rcc: renal cell carcinoma
  resp: respiratory
  rhabdo: rhabdomyolysis
  rlq: right lower abdomen
  rls: restless legs syndrome
  rsv: respiratory syncytial virus
  ruq: right upper abdomen
  rx: prescription
  s/p: after
  saba: short-acting beta agonist
  sah: subarachnoid hemorrhage
  sbo: small bowel obstruction
  sbp: systolic blood pressure
  sc: subcutaneous
  scc: squamous cell carcinoma
  sclc: small cell lung cancer
  scr: serum creatinine
  sglt2i: sodium-glucose cotransporter 2 inhibitor
  siadh: syndrome of inappropriate antidiuretic hormone secretion
  sjs: stevens-johnson syndrome
  sl: sublingual
  sle: systemic lupus erythematosus
  snri: serotonin and norepinephrine reuptake inhibitor
  snris: serotonin and norepinephrine reuptake inhibitors
  soln: solution
  spo2: oxygen saturation
  sq: subcutaneous
  ssri: selective serotonin reuptake inhibitor
  ssris: selective serotonin reuptake inhibitors
  ssti: skin and skin structure infection
  staph: staphylococcal
  std: sexually transmitted disease
  stemi: myocardial infarction
  sti: sexually transmitted infection
  strep: streptococcal
  subcut: subcutaneous
  subq: subcutaneous
  susp: suspension
  svt: supraventricular tachycardia
  sx: symptoms
  sz: seizure
  t1/2: half-life
  t1d: type 1 diabetes mellitus
  t1dm: type 1 diabetes mellitus
  t2d: type 2 diabetes mellitus
  t2dm: type 2 diabetes mellitus
  tabs: tablets
  tavi: transcatheter aortic valve replacement
  tavr: transcatheter aortic valve replacement
  tb: tuberculosis
  tbi: traumatic brain injury
  tbili: total bilirubin
  tca: tricyclic antidepressant
  tcas: tricyclic antidepressants
  tdp: torsades de pointes
  tds: three times daily
  temp: temperature
  tft: thyroid function test
  tfts: thyroid function tests
  tg: triglycerides
  tha: hip replacement surgery
  thr: hip replacement surgery
  tia: transient ischemic attack
  tid: three times daily
  tka: knee replacement surgery
  tki: tyrosine kinase inhibitor
  tkr: knee replacement surgery
  tls: tumor lysis syndrome
  tmp-smx: trimethoprim sulfamethoxazole
  tnbc: triple-negative breast cancer
  tnf: tumor necrosis factor
  tnfi: tumor necrosis factor blocker
  tpn: parenteral nutrition
  tsh: thyroid stimulating hormone
  ttc: trying to become pregnant
  ttp: thrombotic thrombocytopenic purpura
  tx: treatment
  tzd: thiazolidinedione
  u&e: urea and electrolytes
  ufh: unfractionated heparin
  ugib: upper gastrointestinal bleeding
  uln: upper limit of normal
  uri: upper respiratory tract infection
  urti: upper respiratory tract infection
  uti: urinary tract infection
  utis: urinary tract infections
  vf: ventricular fibrillation
  vka: vitamin k antagonist
  vt: ventricular tachycardia
  vte: venous thromboembolism
  vvc: vulvovaginal candidiasis
  vzv: varicella zoster virus
  w/o: without
  wbc: white blood cell count
  wocbp: females of reproductive potential
  wpw: wolff-parkinson-white syndrome
  wt: weight
  xr: extended-release
  zes: zollinger-ellison syndrome

# Shorthand that is an ordinary word or ambiguous in lower case: matched only as written.
capitals:
  ACE: angiotensin converting enzyme
  AE: adverse reaction
  AIDS: acquired immunodeficiency syndrome
  ALL: acute lymphoblastic leukemia
  ALT: alanine aminotransferase
  AS: ankylosing spondylitis
  AV: atrioventricular
  BID: twice daily
  BUN: blood urea nitrogen
  CAP: community-acquired pneumonia
  CD: crohn's disease
  CF: cystic fibrosis
  CI: contraindication
  CP: chest pain
  CT: computed tomography
  DRESS: drug reaction with eosinophilia and systemic symptoms
  EF: ejection fraction
  ENT: ear nose throat
  FH: familial hypercholesterolemia
  GAS: group a streptococcus
  GU: genitourinary
  HAP: hospital-acquired pneumonia
  HD: hemodialysis
  HIT: heparin-induced thrombocytopenia
  HR: heart rate
  HS: hidradenitis suppurativa
  IM: intramuscular
  IR: immediate-release
  LP: lumbar puncture
  MAC: mycobacterium avium complex
  MACE: major adverse cardiovascular events
  MASH: steatohepatitis
  MI: myocardial infarction
  MS: multiple sclerosis
  NASH: steatohepatitis
  Na: sodium
  OM: otitis media
  PAD: peripheral arterial disease
  PE: pulmonary embolism
  PEG: gastrostomy tube
  PSA: prostate specific antigen
  PsA: psoriatic arthritis
  RA: rheumatoid arthritis
  RR: respiratory rate
  SI: suicidal thoughts
  SOB: shortness of breath
  SR: sustained-release
  SU: sulfonylurea
  TEN: toxic epidermal necrolysis
  UC: ulcerative colitis
  XL: extended-release

# A word or phrase, and the words that leaflets and labels use for the same thing.
lay:
  a&e: emergency room
  abdomen: stomach tummy
  abdominal: stomach tummy
  abrasion: graze
  acetaminophen: paracetamol
  aching muscles: myalgia muscle pain
  achy: pain
  achy joints: arthralgia joint pain
  aciclovir: acyclovir
  acid reflux: heartburn
  addicted: dependence addiction
  adhesive capsulitis: frozen shoulder
  adolescent: teenager
  adrenaline: epinephrine
  adverse reactions: side effects
  advil: ibuprofen
  afebrile: no fever
  agony: severe pain
  aleve: naproxen
  allergic: hypersensitivity
  allergic rhinitis: hay fever
  allergy: hypersensitivity
  allergy pills: antihistamine
  allergy tablets: antihistamine
  alopecia: hair loss
  amenorrhea: missed periods
  amnesia: memory loss
  anaemia: anemia
  anaemic: anemia
  anaesthesia: anesthesia
  anaesthetic: anesthesia
  analgesia: painkiller
  analgesic: painkiller
  anaphylaxis: serious allergic reaction
  anemia: anaemia
  anemic: anaemia
  antenatal: pregnancy
  anti-inflammatories: nsaid
  anti-inflammatory: nsaid
  anti-sickness: antiemetic
  anticoagulant: blood thinner blood-thinning medicine
  anticoagulants: blood thinner blood-thinning medicine
  anuria: no urine
  anus: bottom
  apnoea: apnea
  arrhythmia: irregular heartbeat
  arthralgia: joint pain
  ashen: pale
  ataxia: unsteady loss of coordination
  atopic dermatitis: eczema
  axilla: armpit
  baby: infant
  back passage: anus rectum bottom
  backache: back pain
  backside: bottom
  ballooned: swollen swelling
  band-aid: plaster
  bandaid: plaster
  barf: vomiting being sick
  barfing: vomiting being sick
  been sick: vomiting
  beer: alcohol
  befuddled: confused
  being sick: vomiting
  belching: burping
  belly: stomach abdominal
  bellyache: stomach ache abdominal pain
  benadryl: diphenhydramine antihistamine
  birth control: contraception
  birth defects: congenital malformations
  bitten: bite
  black and blue: bruise
  blacked out: fainted loss of consciousness
  blackout: fainted loss of consciousness
  bladder infection: urinary tract infection
  bleeding: hemorrhage
  bloated: bloating
  blocked nose: nasal congestion
  blood clot: thrombosis
  blood clots: thrombosis
  blood poisoning: sepsis
  blood pressure pills: antihypertensive
  blood pressure tablets: antihypertensive
  blood sugar: blood glucose
  blood thinner: anticoagulant
  blood thinners: anticoagulant
  blood work: blood test
  bloods: blood test
  bloodwork: blood test
  bloody nose: nosebleed
  blurry: blurred vision
  boob: breast
  boobs: breast
  booze: alcohol
  bowel movement: poo
  bowel movements: poo
  bradycardia: slow heartbeat
  breast feeding: lactation nursing breast milk
  breast-feeding: lactation nursing breast milk
  breastbone: sternum
  breastfeed: lactation nursing breast milk
  breastfeeding: lactation nursing breast milk
  breathless: shortness of breath dyspnea
  breathlessness: shortness of breath dyspnea
  brittle bones: osteoporosis
  broken bone: fracture
  bub: baby
  bug bite: insect bite
  bug bites: insect bite
  bulging disc: slipped disc
  bum: bottom
  bunged up: blocked
  burning up: fever high temperature
  burping: belching
  burps: belching
  butt: bottom
  buttocks: bottom
  by mouth: oral
  calpol: acetaminophen paracetamol
  can't breathe: breathless difficulty breathing
  can't sleep: insomnia
  cancer: malignancy
  candida: thrush
  candidiasis: thrush
  canker sore: mouth ulcer
  canker sores: mouth ulcer
  cant breathe: breathless difficulty breathing
  cant sleep: insomnia
  cardiac: heart
  catarrh: mucus
  catch my breath: breathless difficulty breathing
  cefalexin: cephalexin
  celiac: coeliac
  cephalgia: headache
  cerumen: earwax
  charley horse: leg cramp
  chemist: pharmacy pharmacist
  chest infection: lower respiratory tract infection
  chicken pox: chickenpox
  chickenpox: varicella
  child: pediatric
  children: pediatric
  chills: shivery
  chiropodist: podiatrist
  chucking up: vomiting being sick
  ciclosporin: cyclosporine
  cigarettes: smoking
  ciggies: smoking
  cirrhosis: liver disease hepatic impairment
  clammy: sweaty
  clear up: get better
  clot in the lung: pulmonary embolism
  co-amoxiclav: amoxicillin clavulanate
  co-trimoxazole: trimethoprim sulfamethoxazole
  coeliac: celiac
  coffee: caffeine
  cold turkey: stop suddenly abrupt discontinuation
  colestyramine: cholestyramine
  collarbone: clavicle
  come off: stop discontinue
  comes back: recurring
  coming back: recurring
  coming off: stop discontinue
  conceive: become pregnant
  contacts: contact lenses
  contagious: infectious spread
  contraception: birth control
  contusion: bruise
  convulsing: seizure fit
  convulsion: seizure fit
  convulsions: seizure fit
  cooties: head lice
  cotton bud: cotton swab
  cotton buds: cotton swab
  cotton mouth: dry mouth
  cotton swab: cotton bud
  cranky: irritable
  creche: nursery
  crib: cot
  croaky: hoarse
  cutaneous: skin
  cyanosed: blue lips skin
  cyanosis: blue lips skin
  cystitis: urinary tract infection
  day care: nursery
  daycare: nursery
  deaf: hearing loss
  delirious: confused
  dental: teeth
  dermal: skin
  diabetic: diabetes
  diaper: nappy
  diapers: nappy
  diaphoresis: sweating
  diarrhea: diarrhoea
  diarrhoea: diarrhea
  dioralyte: oral rehydration solution
  diplopia: double vision
  discontinue: stop
  disorientated: confused
  disoriented: confused
  distended: swollen bloated
  down below: genitals
  down there: genitals
  dozy: drowsy somnolence
  dribbling: drooling
  drooling: dribbling
  drowsiness: sleepy somnolence
  drowsy: sleepy somnolence
  drugstore: pharmacy pharmacist
  dry heaving: nausea vomiting
  dysarthria: slurred speech
  dysmenorrhea: period pain
  dyspepsia: indigestion
  dysphagia: difficulty swallowing
  dyspnea: shortness of breath
  dyspnoea: shortness of breath
  dysuria: pain when peeing
  ear ache: earache
  ear infection: otitis
  ear pain: earache
  ear wax: earwax
  ecchymosis: bruise
  eczema: dermatitis
  edema: swelling
  elderly: older geriatric
  emergency department: a&e
  emergency room: a&e
  emesis: vomiting being sick
  emollient: moisturiser
  empty stomach: without food fasting
  epinephrine: adrenaline
  epipen: adrenaline epinephrine auto-injector
  epistaxis: nosebleed
  erythema: redness
  esophagus: oesophagus
  excruciating: severe pain
  exhausted: tired fatigue
  expecting: pregnant
  eyesight: vision
  face cloth: flannel
  faeces: poo
  fainted: syncope
  fainting: syncope
  family doctor: doctor gp
  farting: flatulence wind
  farts: flatulence wind
  fast heartbeat: tachycardia
  fast pulse: tachycardia
  fatigue: tiredness
  febrile: fever high temperature
  feces: poo
  feel sick: nausea
  feeling down: depression
  feeling sick: nausea
  feels sick: nausea
  fetus: unborn baby
  fever: high temperature
  fever blister: cold sore
  feverish: fever high temperature
  fiber: fibre
  fizzy drinks: soda carbonated
  flannel: washcloth
  flatulence: wind gas
  flu: influenza
  flu shot: influenza vaccine
  fluttering: palpitations irregular heartbeat
  foetus: unborn baby
  fontanelle: soft spot
  food pipe: esophagus
  forgetful: memory problems
  forgot my: missed dose
  forgot to take: missed dose
  fortnight: 2 weeks
  fracture: broken bone
  fractured: broken bone
  fridge: refrigerator
  frusemide: furosemide
  fussy: irritable
  fuzzy vision: blurred vision
  gained weight: weight gain
  gallstones: cholelithiasis
  gash: cut wound
  gasping: breathless difficulty breathing
  gassy: flatulence wind
  geriatric: elderly older
  gestation: pregnancy
  get rid of unused: discard dispose
  giddy: dizzy
  gin: alcohol
  glandular fever: mononucleosis
  glibenclamide: glyburide
  glyceryl trinitrate: nitroglycerin
  go away: get better
  gone yellow: jaundice
  goo: discharge pus
  gp: doctor
  gray: grey
  grizzly: irritable
  groggy: drowsy somnolence
  grown-up: adult
  grumpy: irritable
  gullet: esophagus
  gunk: discharge pus
  gunky: discharge pus
  gym: exercise
  had a fit: seizure fit
  haematemesis: vomiting blood
  haematuria: blood in urine pee
  haemodialysis: hemodialysis
  haemoglobin: hemoglobin
  haemophilia: hemophilia
  haemoptysis: coughing up blood
  haemorrhage: bleeding
  haemorrhoids: piles
  hair falling out: alopecia
  hair loss: alopecia
  halitosis: bad breath
  hard of hearing: hearing loss
  having a fit: seizure fit
  hay fever: allergic rhinitis
  hayfever: hay fever
  hearing things: hallucinations
  hearing voices: hallucinations
  heart attack: myocardial infarction
  heart pounding: palpitations fast heartbeat
  heart racing: palpitations fast heartbeat
  heartburn: acid reflux
  hematemesis: vomiting blood
  hematuria: blood in urine pee
  hemoptysis: coughing up blood
  hemorrhage: bleeding
  hemorrhoids: piles
  hepatic: liver
  herniated disc: slipped disc
  herpes zoster: shingles
  high blood pressure: hypertension
  high blood sugar: hyperglycemia
  high calcium: hypercalcemia
  high cholesterol: hyperlipidemia
  high potassium: hyperkalemia
  high temperature: fever
  hives: urticaria
  hooked: dependence addiction
  hordeolum: stye
  hurt: pain
  hurting: pain
  hurts: pain
  husky: hoarse
  hyper: hyperactive
  hyperglycaemia: high blood sugar
  hyperglycemia: high blood sugar
  hyperkalaemia: hyperkalemia
  hypersensitivity: allergic reaction
  hypertension: high blood pressure
  hypo: hypoglycemia
  hypoglycaemia: low blood sugar
  hypoglycemia: low blood sugar
  hypokalaemia: hypokalemia
  hyponatraemia: hyponatremia
  hypos: hypoglycemia
  hypotension: low blood pressure
  ice lolly: popsicle
  immunisation: vaccine
  immunization: vaccine
  immunocompromised: weakened immune system
  immunosuppressed: weakened immune system
  imodium: loperamide
  impotence: erectile dysfunction
  impotent: erectile dysfunction
  indigestion: dyspepsia
  infant: baby
  infectious: contagious
  influenza: flu
  insomnia: trouble sleeping
  intercourse: sex
  irregular heartbeat: arrhythmia
  ischaemic: ischemic
  itching: pruritus
  itchy: pruritus
  jab: vaccine injection
  jabs: vaccine injection
  jaundice: yellow skin eyes
  jaundiced: yellow skin eyes
  jittery: nervousness anxiety
  keeled over: fainted loss of consciousness
  keep anything down: vomiting keep fluids down
  keep nothing down: vomiting keep fluids down
  keeps returning: recurring
  kid: child
  kiddo: child
  kidney: renal
  kidney stones: nephrolithiasis
  kidneys: renal
  kids: child
  killing me: severe pain
  knackered: tired fatigue
  kneecap: patella
  knocked out: unconscious
  laceration: cut wound
  lactating: breastfeeding
  lactation: breastfeeding
  leaking urine: incontinence
  lethargic: drowsy lack of energy
  leukaemia: leukemia
  libido: sex drive
  light-headed: dizzy
  lightheaded: dizzy
  lignocaine: lidocaine
  liquor: alcohol
  listless: drowsy lack of energy
  little one: child
  liver: hepatic
  loose motions: diarrhoea
  loose stools: diarrhoea
  losing weight: weight loss
  lost feeling: numbness
  lost my voice: hoarse voice
  lost weight: weight loss
  low blood pressure: hypotension
  low blood sugar: hypoglycemia
  low calcium: hypocalcemia
  low iron: iron deficiency anaemia
  low magnesium: hypomagnesemia
  low mood: depression
  low platelets: thrombocytopenia
  low potassium: hypokalemia
  low sodium: hyponatremia
  low white cells: neutropenia leukopenia
  lumbago: back pain
  lymph nodes: glands
  lymphadenopathy: swollen glands
  malaise: unwell
  malignancy: cancer
  marijuana: cannabis
  medication: medicine
  medications: medicine
  meds: medicine
  melaena: black tarry stools
  melena: black tarry stools
  menorrhagia: heavy periods
  menses: period
  menstrual: period
  menstruation: period
  mesalazine: mesalamine
  miliaria: heat rash
  mini stroke: transient ischemic attack
  mini-stroke: transient ischemic attack
  moisturiser: emollient
  moisturizer: emollient
  mold: mould
  mono: glandular fever
  mononucleosis: glandular fever
  morning after pill: emergency contraception
  motrin: ibuprofen
  mottled: blotchy
  mozzie: mosquito
  mozzies: mosquito
  mucus: phlegm
  muddled: confused
  muscle aches: myalgia muscle pain
  myalgia: muscle pain
  myocardial infarction: heart attack
  nail fungus: fungal nail infection
  nappies: diaper
  nappy: diaper
  narcotic: opioid
  narcotics: opioid
  nasal: nose
  nasal congestion: blocked nose
  nausea: feeling sick
  nauseated: nausea feeling sick
  nauseous: nausea feeling sick
  neonate: newborn baby
  nerve pain: neuralgia neuropathic pain
  nettle rash: hives
  newborn: neonate baby
  nits: head lice
  no energy: tired fatigue
  no feeling: numbness
  nocturia: peeing at night
  nodding off: drowsy somnolence
  noradrenaline: norepinephrine
  nose bleed: nosebleed
  nosebleed: epistaxis
  not hungry: loss of appetite
  not making sense: confused
  number two: poo stool
  nurofen: ibuprofen
  nursery: daycare
  ocular: eye
  odor: odour smell
  odynophagia: pain when swallowing
  oedema: swelling
  oesophagus: esophagus
  oestrogen: estrogen
  off balance: unsteady
  off colour: unwell
  off food: loss of appetite
  off her food: loss of appetite
  off his food: loss of appetite
  off my food: loss of appetite
  on edge: nervousness anxiety
  onychomycosis: fungal nail infection
  oozing: discharge pus
  operation: surgery
  ophthalmic: eye
  opiate: opioid
  opiates: opioid
  optometrist: optician
  otalgia: earache
  otitis: ear infection
  out cold: unconscious
  out of breath: breathless difficulty breathing
  out of date: expired expiration
  overactive thyroid: hyperthyroidism
  overweight: obesity
  pacifier: dummy
  paediatric: children
  pain killers: analgesic painkillers
  pain relief: analgesic painkillers
  pain reliever: analgesic painkillers
  painkiller: analgesic painkillers
  painkillers: analgesic painkillers
  pallor: pale
  panadol: acetaminophen paracetamol
  panting: fast breathing
  paracetamol: acetaminophen paracetamol
  paraesthesia: tingling pins and needles
  parched: thirsty
  paresthesia: tingling pins and needles
  pass out: fainted loss of consciousness
  pass water: pee
  passed out: fainted loss of consciousness
  passing gas: flatulence wind
  passing out: fainted loss of consciousness
  passing water: pee
  pasty: pale
  pedialyte: oral rehydration solution
  pediatric: children
  pediatrician: doctor gp
  pee: urine urination
  peed: urine urination
  peeing: urine urination
  pensioner: older geriatric
  perspiring: sweating
  pertussis: whooping cough
  pethidine: meperidine
  pharyngitis: sore throat
  phlegm: mucus
  photophobia: sensitivity to light
  physical therapy: physiotherapy
  physician: doctor gp
  physio: physiotherapy
  physiotherapy: physical therapy
  piles: haemorrhoids
  pill: tablet
  pills: tablet
  pimple: spots acne
  pimples: spots acne
  pink eye: conjunctivitis
  pinkeye: conjunctivitis
  pins and needles: tingling paresthesia
  pinworm: threadworms
  pinworms: threadworms
  piriton: chlorphenamine antihistamine
  plantar wart: wart verruca
  plastic wrap: cling film
  pollen allergy: hay fever
  polydipsia: thirst
  polyuria: increased urination
  poo: stool bowel movement
  pooed: stool bowel movement
  pooing: stool bowel movement
  poop: poo stool
  pooped: poo stool
  pooping: poo stool
  poorly: unwell
  poos: stool bowel movement
  popsicle: ice lolly
  popsicles: ice lolly
  postnatal: after giving birth
  postpartum: after giving birth
  pounding heart: palpitations fast heartbeat
  preemie: premature baby
  preggers: pregnant
  premmie: premature baby
  prenatal: pregnancy
  preschool: nursery
  preschooler: child
  prickly heat: heat rash
  private parts: genitals
  privates: genitals
  prolapsed disc: slipped disc
  pruritus: itching
  puffed out: breathless difficulty breathing
  puffed up: swollen swelling
  puffer: inhaler
  puffy: swollen swelling
  puke: vomiting being sick
  puked: vomiting being sick
  puking: vomiting being sick
  pulled muscle: strain
  pulmonary: lung
  pulse: heart rate
  purulent: pus
  put on weight: weight gain
  put under: general anesthesia
  putting on weight: weight gain
  pyrexia: fever high temperature
  pyrexial: fever high temperature
  q-tip: cotton bud
  q-tips: cotton bud
  queasy: nausea feeling sick
  quit taking: stop discontinue
  racing heart: palpitations fast heartbeat
  raspy: hoarse
  ratty: irritable
  rectal: bottom
  rectum: bottom
  recurrent: keeps coming back
  refrigerator: fridge
  renal: kidney
  retching: nausea vomiting
  rhinorrhea: runny nose
  rifampicin: rifampin
  rigors: chills shivery
  ringing ears: tinnitus
  ringing in my ears: tinnitus
  rolled ankle: sprain
  room spinning: vertigo dizziness
  running a temperature: fever high temperature
  runny poo: diarrhoea
  salbutamol: albuterol
  scabbed: crusted scab
  scabby: crusted scab
  scalded: burn scald
  scrape: graze
  seasonal allergies: hay fever
  seeing double: double vision
  seeing things: hallucinations
  seizure: fit convulsion
  seizures: fit convulsion
  senior citizen: older geriatric
  septicaemia: sepsis
  sex drive: libido
  shakes: tremor shaking
  shaky: tremor shaking
  shattered: tired fatigue
  shingles: herpes zoster
  shivering: chills shivery
  shivers: chills shivery
  short of breath: breathless difficulty breathing
  shortness of breath: breathless dyspnea
  sick to my stomach: nausea feeling sick
  side effect: adverse reactions
  side effects: adverse reactions
  sinus infection: sinusitis
  skipped a dose: missed dose
  skipped beats: palpitations irregular heartbeat
  skipping beats: palpitations irregular heartbeat
  sleeping pill: sedative hypnotic
  sleeping pills: sedative hypnotic
  sleeping tablets: sedative hypnotic
  sleepless: insomnia
  sleepy: drowsy somnolence
  slobbering: drooling
  slow heartbeat: bradycardia
  slow pulse: bradycardia
  slurring: slurred speech
  sniffles: runny nose
  snot: mucus
  snotty: runny nose
  soda pop: fizzy drinks
  somnolence: sleepiness drowsiness
  sore head: headache
  sore joints: arthralgia joint pain
  sore muscles: myalgia muscle pain
  spewing: vomiting being sick
  sputum: mucus
  steroid: corticosteroid
  steroids: corticosteroid
  stomach bug: gastroenteritis diarrhoea vomiting
  stomach flu: gastroenteritis diarrhoea vomiting
  stomachache: stomach ache abdominal pain
  stool: poo
  stool softener: laxative
  stools: poo
  streaming nose: runny nose
  strep throat: streptococcal pharyngitis
  stridor: noisy high-pitched breathing
  stroller: pushchair
  struggling to breathe: breathless difficulty breathing
  stuffed up: blocked nose
  stuffy nose: blocked nose
  stung: sting
  sty: stye
  sudafed: pseudoephedrine decongestant
  sun cream: sunscreen
  sunblock: sunscreen
  sunburned: sunburn
  sunburnt: sunburn
  suncream: sunscreen
  sunstroke: heatstroke
  surgery: operation
  sweats: sweating
  sweaty: sweating
  swelled: swollen swelling
  swollen ankles: edema
  swollen lips: angioedema
  swollen tongue: angioedema
  syncope: fainting
  syrup: liquid oral solution
  tachycardia: fast heartbeat
  tachypnea: fast breathing
  taken too many: overdose
  taken too much: overdose
  teen: adolescent
  teenager: adolescent
  tendinitis: tendonitis
  tendinopathy: tendonitis
  testes: testicles
  the pill: oral contraceptive
  the runs: diarrhoea
  the trots: diarrhoea
  thin bones: osteoporosis
  threadworms: pinworms
  threw up: vomiting being sick
  thrombosis: blood clot
  thrombus: blood clot
  throw away: discard dispose
  throw up: vomiting being sick
  throwing up: vomiting being sick
  thrown up: vomiting being sick
  throws up: vomiting being sick
  thrush: candidiasis yeast infection
  thyroxine: levothyroxine
  time of the month: period
  tinea pedis: athlete's foot
  tingling: pins and needles paresthesia
  tingly: pins and needles paresthesia
  tired: fatigue
  tiredness: fatigue
  toddler: child
  toenail fungus: fungal nail infection
  took too many: overdose
  took too much: overdose
  tranquilizer: sedative
  tranquilliser: sedative
  trapped wind: flatulence wind
  trembling: tremor shaking
  tremor: shaking
  trimester: pregnancy
  trouble sleeping: insomnia
  trying for a baby: become pregnant
  trying to conceive: become pregnant
  tummy: stomach abdominal
  tummy ache: stomach ache abdominal pain
  tummy bug: gastroenteritis diarrhoea vomiting
  tumor: cancer
  tumour: cancer
  turned yellow: jaundice
  twisted ankle: sprain
  tylenol: acetaminophen paracetamol
  unbearable: severe pain
  unborn baby: fetus
  under the skin: subcutaneous
  under the tongue: sublingual
  under the weather: unwell
  underactive thyroid: hypothyroidism
  underarm: armpit
  unresponsive: unconscious
  up the duff: pregnant
  urinate: pee
  urinating: pee
  urination: pee
  urine: pee
  urticaria: hives
  use by: expired expiration
  uterus: womb
  vaccinated: vaccine
  vaccination: vaccine
  varicella: chickenpox
  vaseline: petroleum jelly
  verruca: wart verruca
  verrucas: wart verruca
  vision: sight
  vodka: alcohol
  voice box: larynx
  vomit: being sick
  vomiting: being sick
  washcloth: flannel
  water infection: urinary tract infection
  water pill: diuretic
  water pills: diuretic
  water retention: edema
  water tablet: diuretic
  water tablets: diuretic
  waterworks: urinary
  watery stools: diarrhoea
  weak immune system: immunocompromised
  wean off: taper gradually reduce
  weaning off: taper gradually reduce
  wee: pee urine
  weeing: pee urine
  wees: pee urine
  welts: hives
  wetting myself: incontinence
  wheals: hives
  wheezy: wheezing
  whiskey: alcohol
  whisky: alcohol
  willy: penis
  winded: breathless difficulty breathing
  windpipe: trachea
  wine: alcohol
  wiped out: tired fatigue
  wobbly: unsteady
  womb: uterus
  woozy: dizzy
  work out: exercise
  working out: exercise
  workout: exercise
  worn out: tired fatigue
  xerostomia: dry mouth
  yeast infection: thrush
  yellow eyes: jaundice
  yellow skin: jaundice
  youngster: child
  zit: spots acne
  zits: spots acne
  zoster: shingles
