# How a question names whose guidance it wants. Wordings are matched in any case.

# A question has one of these beside the name.
asking: [say, says, recommend, recommends, recommendation, recommendations, advise, advises, advice, according to, per,
  guideline, guidelines, guidance, protocol, protocols, policy]

# The library's local documents are meant by one of the first list and then, within two words, one of the second.
ours: [our, local, trust, hospital, ward, practice, clinic, department]
guidance: [protocol, protocols, guideline, guidelines, guidance, policy, policies, pathway, formulary]

# Each publisher's initials, which count only in capitals, with the names that it goes by.
publishers:
  AAFP: [American Academy of Family Physicians]
  AAP: [American Academy of Pediatrics]
  ACC: [American College of Cardiology]
  ACOG: [American College of Obstetricians and Gynecologists]
  ADA: [American Diabetes Association]
  AHA: [American Heart Association]
  BASHH: [British Association for Sexual Health and HIV]
  BNF: [British National Formulary]
  BTS: [British Thoracic Society]
  CDC: [Centers for Disease Control]
  EMA: [European Medicines Agency]
  ESC: [European Society of Cardiology]
  FDA: [Food and Drug Administration, DailyMed]
  GINA: [Global Initiative for Asthma]
  IDSA: [Infectious Diseases Society of America]
  KDIGO: [Kidney Disease Improving Global Outcomes]
  MSF: [Médecins Sans Frontières, Doctors Without Borders]
  NHLBI: ["National Heart, Lung, and Blood Institute"]
  NHS: [National Health Service]
  NICE: [National Institute for Health and Care Excellence]
  NLM: [National Library of Medicine, MedlinePlus]
  RACGP: [Royal Australian College of General Practitioners]
  RCOG: [Royal College of Obstetricians and Gynaecologists]
  SIGN: [Scottish Intercollegiate Guidelines Network]
  UKHSA: [UK Health Security Agency, Public Health England]
  USPSTF: [Preventive Services Task Force]
  WHO: [World Health Organization, World Health Organisation]
