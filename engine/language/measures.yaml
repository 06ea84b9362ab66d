# What can be measured. How numbers and units are written is in notation.yaml.

# names:     the words that say what the number after them measures.
# kind:      the kind of unit that it takes; or
# units:     each unit that it takes, with its size in the first of them.
# bare:      the units that a number without one may be in, each with the values that are likely in it. A value that is
#            likely in two is in doubt; a document that leaves out the unit is taken to mean the first.
# whole:     a unit in which it is never reported with decimals.
# multiples: the measure for multiples of the upper limit of normal, with the least and greatest limit in use.
measures:
  age: {names: 'age, aged, ages, turned, turns, turning', kind: time, bare: {year: [0, 125]}}
  weight:
    names: weight, weights, weigh, weighs, weighed, weighing, wt, bodyweight, birthweight
    kind: weight
    bare: {kg: [0.3, 140], lb: [15, 700], g: [400, 7000]}
  height: {names: 'height, ht, stature, stands', units: {cm: 1, m: 100, ft: 30.48, inch: 2.54}, bare: {cm: [85, 230], m: [0.4, 2.3]}}
  temperature:
    names: temperature, temperatures, temp, temps, fever, fevers, febrile, pyrexia, tmax, t
    kind: temperature
    bare: {degree: [25, 113]}
  gestation: {names: 'gestation, gestational age, ga, ega', kind: time, bare: {week: [3, 44]}}
  clearance:
    names: creatinine clearance, crcl, clcr, egfr, gfr, clearance, glomerular filtration rate, kidney function,
      renal function
    bare: {mL/min: [0, 300]}
  creatinine:
    names: creatinine, cr, scr, creat
    units: {mg/dL: 1, µmol/L: 0.011312, mmol/L: 11.312}
    bare: {mg/dL: [0.1, 25], µmol/L: [20, 3000]}
    multiples: [creatinine_multiples, 1.0, 1.35]
  urea: {names: urea, units: {mmol/L: 1, mg/dL: 0.1665}, bare: {mmol/L: [0.5, 80], mg/dL: [40, 500]}}
  bun: {names: 'bun, urea nitrogen', units: {mg/dL: 1, mmol/L: 2.801}, bare: {mg/dL: [1, 300]}}
  bilirubin:
    names: bilirubin, bili, tbili, tsb
    units: {mg/dL: 1, µmol/L: 0.05847}
    bare: {mg/dL: [0.1, 40], µmol/L: [5, 1000]}
    whole: µmol/L
    multiples: [bilirubin_multiples, 1.0, 1.25]
  transaminases:
    names: alt, ast, transaminase, transaminases, aminotransferase, aminotransferases, liver enzymes, lfts, sgpt, sgot
    bare: {U/L: [5, 30000]}
    multiples: [liver_enzymes, 30, 56]
  creatine_kinase:
    names: creatine kinase, ck, cpk
    bare: {U/L: [10, 500000]}
    multiples: [creatine_kinase_multiples, 145, 320]
  albumin: {names: albumin, units: {g/dL: 1, g/L: 0.1}, bare: {g/dL: [0.5, 6.5], g/L: [8, 65]}}
  glucose:
    names: glucose, sugar, sugars, bg, bgl, bsl, cbg, fsbg, fbg, fingerstick
    units: {mg/dL: 1, mmol/L: 18.016}
    bare: {mmol/L: [0.5, 40], mg/dL: [10, 2500]}
    whole: mg/dL
  hba1c:  # mmol/mol does not start from the same zero as per cent.
    names: hba1c, a1c, hgba1c, glycated haemoglobin, glycated hemoglobin
    units: {'%': 1, mmol/mol: 0.09148}
    offsets: {mmol/mol: 2.152}
    bare: {'%': [3, 20], mmol/mol: [21, 200]}
  ketones: {names: 'ketones, ketone', bare: {mmol/L: [0, 15]}}
  lactate: {names: 'lactate, lactic acid', units: {mmol/L: 1, mg/dL: 0.111}, bare: {mmol/L: [0, 30]}}
  ph: {names: ph, bare: {value: [1, 9]}}
  potassium: {names: 'potassium, k', units: {mmol/L: 1, mEq/L: 1}, bare: {mmol/L: [1, 10]}}
  sodium: {names: 'sodium, na', units: {mmol/L: 1, mEq/L: 1}, bare: {mmol/L: [95, 190]}}
  bicarbonate: {names: 'bicarbonate, bicarb, hco3', units: {mmol/L: 1, mEq/L: 1}, bare: {mmol/L: [1, 50]}}
  calcium:
    names: calcium, ca
    units: {mg/dL: 1, mmol/L: 4.008, mEq/L: 2.004}
    bare: {mg/dL: [4.5, 20], mmol/L: [0.8, 5]}
  magnesium:
    names: magnesium, mag
    units: {mg/dL: 1, mmol/L: 2.431, mEq/L: 1.215}
    bare: {mg/dL: [0.5, 12], mmol/L: [0.1, 5]}
  haemoglobin:
    names: haemoglobin, hemoglobin, hb, hgb
    units: {g/dL: 1, g/L: 0.1, mmol/L: 1.611}
    bare: {g/dL: [2, 24], g/L: [25, 240]}
  platelets:
    names: platelet, platelets, plt, plts
    units: {x 10⁹/L: 1, per µL: 0.001}
    bare: {x 10⁹/L: [0, 1999], per µL: [2000, 3000000]}
  neutrophils:
    names: neutrophil, neutrophils, anc, neuts, neut, granulocytes
    units: {x 10⁹/L: 1, per µL: 0.001}
    bare: {x 10⁹/L: [0, 49], per µL: [50, 100000]}
  white_cells:
    names: white cell, white cells, white blood cell, white blood cells, white count, wbc, wcc, leukocyte, leukocytes
    units: {x 10⁹/L: 1, per µL: 0.001}
    bare: {x 10⁹/L: [0, 400], per µL: [200, 900000]}
  lymphocytes:
    names: lymphocyte, lymphocytes, alc, lymphs
    units: {x 10⁹/L: 1, per µL: 0.001}
    bare: {x 10⁹/L: [0, 99], per µL: [100, 500000]}
  cd4: {names: 'cd4, cd4 cell, cd4 t cell', units: {per µL: 1, x 10⁹/L: 1000}, bare: {per µL: [0, 3000]}}
  viral_load: {names: 'viral load, vl', bare: {copies/mL: [0, 100000000]}}
  inr: {names: inr, bare: {value: [0.5, 25]}}
  crp: {names: 'crp, c reactive protein', units: {mg/L: 1, mg/dL: 10}, bare: {mg/L: [0, 700]}}
  tsh: {names: tsh, bare: {mU/L: [0, 500]}}
  ldl:
    names: ldl, ldl c, ldl cholesterol
    units: {mg/dL: 1, mmol/L: 38.67}
    bare: {mg/dL: [15, 900], mmol/L: [0.3, 14]}
  cholesterol: {names: cholesterol, units: {mg/dL: 1, mmol/L: 38.67}, bare: {mg/dL: [50, 1200], mmol/L: [1, 25]}}
  triglycerides:
    names: triglyceride, triglycerides, trigs, tg
    units: {mg/dL: 1, mmol/L: 88.57}
    bare: {mg/dL: [30, 15000], mmol/L: [0.2, 60]}
  pulse: {names: 'heart rate, pulse, pulse rate, hr, ventricular rate', bare: {per minute: [15, 320]}}
  respiratory_rate: {names: 'respiratory rate, resp rate, breathing rate, resps, respirations, rr', bare: {per minute: [2, 110]}}
  oxygen_saturation:
    names: oxygen saturation, oxygen saturations, saturation, saturations, sats, sat, satting, spo2, sao2, o2 sat,
      oxygen level, oxygen levels, oxygen, o2, pulse ox, oximeter
    bare: {'%': [50, 100]}
  systolic: {names: 'systolic, systolic blood pressure, systolic pressure, systolic bp, sbp, blood pressure, bp, top number', bare: {mmHg: [40, 300]}}
  diastolic: {names: 'diastolic, diastolic blood pressure, diastolic pressure, diastolic bp, dbp, bottom number', bare: {mmHg: [15, 200]}}
  qtc: {names: 'qtc, qtcf, qtcb, qt', bare: {ms: [250, 800]}}
  ejection_fraction: {names: 'ejection fraction, ef, lvef', bare: {'%': [5, 85]}}
  peak_flow: {names: 'peak flow, peak expiratory flow, pef, pefr', bare: {L/min: [40, 900]}, share: peak_flow_share}
  bmi: {names: 'bmi, body mass index', bare: {kg/m²: [8, 120]}}
  surface_area: {names: 'body surface area, surface area, bsa', bare: {m²: [0.1, 3.5]}, share: surface_area_share}
  child_pugh: {names: 'child pugh, ctp', bare: {points: [5, 15]}}
  gcs: {names: 'gcs, glasgow coma, glasgow coma scale', bare: {points: [3, 15]}}
  t_score: {names: t score, bare: {value: [0, 7]}}

# Scores that are known without the word "score", as the name to show and its other spellings. Documents bring more.
scores:
  CURB-65: curb
  CRB-65: ''
  CHA2DS2-VASc: chadsvasc, chads2vasc, chads vasc
  CHADS2: ''
  HAS-BLED: ''
  NEWS2: ''
  qSOFA: ''
  NIHSS: ''
  PHQ-9: phq
  GAD-7: ''
  MMSE: ''
  MoCA: ''
  AMTS: ''
  CIWA: ciwa ar
  MELD: ''
  ECOG: ecog performance status, ecog ps
  EDSS: ''
  Apgar: ''
  Centor: ''
  FeverPAIN: ''
  Wells: ''
  Westley: ''

# The measure that an amount is of when nothing names one, by its unit or else its kind of unit.
implied_by_unit: {weight: weight, temperature: temperature, clearance: clearance, dose: dose, tablets: tablets,
                  count: count, size: size, kg/m²: bmi}

# Measures that can be below zero, and those of which the highest of several results counts.
signed: [temperature, t_score]
highest: [transaminases, liver_enzymes]

# Words that imply an age, as [from, under] in years.
ages:
  - [0, 0.07665982204, 'newborns?|neonat(?:es?|al)']
  - [0, 1, 'infants?']
  - [0, 2, 'bab(?:y|ies)']
  - [1, 4, 'toddlers?']
  - [12, 18, 'adolescents?|teen(?:ager)?s?']
  - [0, 18, 'child(?![- ]?(?:pugh|bearing|proof|resistant))|(?<!reach of )children|kids?|pa?ediatrics?|pa?eds?|juvenile']
  - [65, null, 'elderly|geriatric|older (?:people|adults|patients)|seniors?|pensioners?']
  - [18, null, 'adults?|grown[- ]?ups?']

# Grades that stand for a range of a measure.
grades:
  - [child_pugh, 5, 6, 'child[- ]pugh(?: class| grade)? a[56]?|mild (?:hepatic|liver) (?:impairment|disease)']
  - [child_pugh, 7, 9, 'child[- ]pugh(?: class| grade)? b[7-9]?|moderate (?:or severe )?(?:hepatic|liver) (?:impairment|disease)']
  - [child_pugh, 10, 15, 'child[- ]pugh(?: class| grade)? c(?:1[0-5])?|severe (?:hepatic|liver) (?:impairment|disease)']
  - [clearance, 60, null, 'normal (?:renal|kidney) (?:function|fn)|(?:kidneys|(?:renal|kidney) function) (?:is |are )?(?:normal|fine|ok)']
  - [clearance, 0, 29.999, 'severe (?:renal|kidney) (?:impairment|disease|insufficiency)|ckd(?: stage)? ?[45]']

# Phrases that stand for a quantity, as [measure, from, to], in the base unit.
phrases:
  - [duration, 0.5, 1.5, 'since (?:yesterday|last night)|started (?:yesterday|last night)']
  - [duration, 0.02, 0.7, 'since this (?:morning|afternoon)|started (?:today|this morning)']
  - [duration, 1, 6.9, 'since (?:the weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?! last))']
  - [duration, 4, 13, 'since last week']
  - [duration, 14, null, 'for weeks']
  - [duration, 61, null, 'for months']
  - [duration, 730, null, 'for years']
  - [count, 2, 2, 'second time']
  - [count, 3, 3, 'third time']
  - [count, 4, 4, 'fourth time']
  - [count, 2, 2, 'twice(?! (?:a|per|each) (?:day|week)| daily| weekly)']

# How each measure is asked for.
questions:
  age: How old is the person this is for?
  weight: How much does the person weigh?
  duration: How long has it been?
  count: How many times has it happened?
  temperature: How high is the temperature?
  gestation: How many weeks pregnant?
  size: What size is it?
  clearance: What is the kidney function (creatinine clearance or eGFR)?
  creatinine: What is the serum creatinine?
  bilirubin: What is the bilirubin level, in µmol/L or mg/dL?
  glucose: What is the blood sugar (glucose) level, in mmol/L or mg/dL?
  child_pugh: How severe is the liver impairment (Child-Pugh score)?
  inr: What is the INR?
  bmi: What is the body mass index (BMI)?
  hba1c: What is the HbA1c?
  potassium: What is the potassium level?
  pulse: What is the heart rate?
  systolic: What is the systolic blood pressure?
  liver_enzymes: How high are the liver enzymes (ALT or AST), in multiples of the upper limit?
  platelets: What is the platelet count?
  dose: What is the dose?
  tablets: How many tablets?
  height: How tall is the person?
  creatinine_multiples: How high is the creatinine, in multiples of the upper limit?
  bilirubin_multiples: How high is the bilirubin, in multiples of the upper limit?
  creatine_kinase_multiples: How high is the creatine kinase (CK), in multiples of the upper limit?
  creatine_kinase: What is the creatine kinase (CK)?
  transaminases: What is the ALT or AST?
  urea: What is the urea level?
  bun: What is the blood urea nitrogen (BUN)?
  albumin: What is the albumin level?
  ketones: What is the blood ketone level?
  lactate: What is the lactate level?
  ph: What is the pH?
  sodium: What is the sodium level?
  bicarbonate: What is the bicarbonate level?
  calcium: What is the calcium level?
  magnesium: What is the magnesium level, in mmol/L or mg/dL?
  haemoglobin: What is the haemoglobin?
  neutrophils: What is the neutrophil count (ANC)?
  white_cells: What is the white cell count?
  lymphocytes: What is the lymphocyte count?
  cd4: What is the CD4 count?
  viral_load: What is the viral load?
  crp: What is the CRP?
  tsh: What is the TSH?
  ldl: What is the LDL cholesterol?
  cholesterol: What is the total cholesterol?
  triglycerides: What is the triglyceride level?
  respiratory_rate: How many breaths a minute?
  oxygen_saturation: What is the oxygen saturation?
  diastolic: What is the diastolic blood pressure (the lower number)?
  qtc: What is the QTc interval?
  ejection_fraction: What is the ejection fraction?
  peak_flow: What is the peak flow?
  peak_flow_share: What is the peak flow, as a percentage of the best or predicted?
  surface_area: What is the body surface area?
  surface_area_share: What percentage of the body surface is affected?
  gcs: What is the Glasgow Coma Scale (GCS) score?
  t_score: What is the T-score?
  score: What is the score?
  named_score: What is the {} score?
  named_measure: What is the {} score or result?
  choice: Which of these applies?
  whether: 'Does this apply: {}?'

# What documents call people whose values lie wholly within [from, under), in the measure's base unit.
groups:
  - [age, 0, 365.25, baby infant]
  - [age, 365.25, 6574.5, child pediatric]
  - [age, 23741.25, null, elderly]
  - [clearance, 0, 60, renal impairment]
  - [child_pugh, 5, null, hepatic impairment]
  - [temperature, 38, null, fever]
  - [gestation, 0, null, pregnant]

# The word that marks a number as a measure, where that is not the first of its names.
prefixes: {duration: for, count: '', size: '', dose: '', tablets: '', score: score, child_pugh: Child-Pugh}

# The unit of a bare number given in answer to a measure's question.
answered_in: {weight: kg, tablets: tablets, liver_enzymes: x ULN, creatinine_multiples: x ULN, bilirubin_multiples: x ULN,
              creatine_kinase_multiples: x ULN, peak_flow_share: '%', surface_area_share: '%'}

# The values that a living person can have, in the base unit.
plausible: {temperature: [-30, 60], age: [0, 45000], weight: [0.3, 450], clearance: [0, 300], creatinine: [0.1, 30], child_pugh: [5, 15], bmi: [8, 120],
            liver_enzymes: [0, 50]}
