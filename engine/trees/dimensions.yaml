# The ways in which sibling branches differ, other than by a number. Each entry lists the values that its wordings
# stand for. Two texts agree if they share a value. A wording of up to three capitals matches only in capitals.
values:
  route:
    tablet capsule liquid: [oral, orally, by mouth, po]
    tablet: [tablet, tabs, caplet]
    capsule: [capsule]
    liquid: [liquid, syrup, elixir, linctus, suspension, oral solution]
    vein muscle skin: [injection, inject, parenteral, parenterally]
    vein: [intravenous, intravenously, iv, ivi, infusion, drip, into vein]
    muscle: [intramuscular, intramuscularly, IM, IMI, into muscle]
    skin: [subcutaneous, subcutaneously, subcut, subq, SC, SQ, under skin]
    bone: [intraosseous, IO]
    spine: [intrathecal, epidural]
    rectum: [rectal, rectally, suppository, PR]
    vagina: [vaginal, vaginally, intravaginal, intravaginally, pessary, PV]
    cheek: [buccal, buccally]
    tongue: [sublingual, sublingually, under tongue, SL]
    nose: [intranasal, intranasally, nasal spray, nasal drops, nose spray, nose drops, up nose]
    eye: [ophthalmic, eye drops, eye ointment]
    ear: [otic, ear drops, ear spray]
    nebuliser inhaler: [inhaled, inhalation]
    nebuliser: [nebuliser, nebulizer, nebulised, nebulized, neb]
    inhaler: [inhaler, puffer, puffs, spacer, MDI]
    surface: [topical, topically, cream, ointment, gel, lotion]
    patch: [patch, transdermal]
  release:
    immediate: [immediate release, IR]
    extended: [extended release, modified release, prolonged release, sustained release, slow release, XR, XL, SR, MR]
  severity:
    mild: [mild, low severity, low risk, minor]
    mild moderate: [non severe, not severe, uncomplicated]
    moderate: [moderate, moderate risk, medium risk, intermediate risk]
    severe: [severe, high severity, high risk, complicated]
    critical: [life threatening]
  sex:
    female: [woman, women, female, girl]
    male: [man, men, male, males, boy]
  schedule:
    daily: [daily, every day]
    once: [once weekly, once week, 1x week]
    twice: [twice weekly, twice week, 2x week, 2x weekly, two times week, 2 times week, two times weekly, BIW]
    thrice: [thrice weekly, three times weekly, three times week, 3 times week, 3 times weekly, 3x week, 3x weekly, TIW]
  phase:
    start: [initial, initially, starting dose, start dose, loading, load, first dose, induction, bolus]
    maintenance: [maintenance, maintain, continuation]
  use:
    prevention: [prevention, prophylaxis, prophylactic, prevent, ppx, suppression, suppressive]
    treatment: [treatment, treat]

# These name no route for a medicine.
idioms: [iv fluids, iv access, iv line, iv drug use, oral fluids, oral intake, oral thrush, class iv, stage iv, grade iv]

# Alone in a table's row or column, these are severities too.
bare: {low: mild, high: severe}

# For these the values are concepts. The first of each kind is the whole, and the rest are its grades.
graded:
  kidneys: [kidney disease, mild kidney disease, moderate kidney disease, severe kidney disease]
  liver: [liver disease, mild liver disease, moderate liver disease, severe liver disease]

# How to ask, where the value is unknown and decides.
questions:
  indication: Which condition is it being used to treat?
  route: Which form is it, and how is it given?
  release: Which form is it?
  severity: How severe is it?
  use: Is it to prevent the illness, or to treat it?
  sex: Is it for a woman or a man?
  kidneys: How severe is the kidney problem?
  liver: How severe is the liver problem?
