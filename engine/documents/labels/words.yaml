# Words that follow a generic name, and say only in which salt or crystal it comes.
salts: [acetate, anhydrous, argine, benzoate, besilate, besylate, bisulfate, bitartrate, bromide, calcium, camsylate,
  carbonate, chloride, choline, citrate, diethylamine, diethylammonium,
  dihydrochloride, dihydrogen, dimaleate, dimesylate, diphosphate, dipotassium,
  disodium, ditosylate, edisylate, erbumine, esylate, fumarate, gluconate, hbr, hcl, hemifumarate, hemisulfate, hyclate,
  hydrobromide, hydrochloride, hydrogen, iodide, lactate, lysine, magnesium, malate, maleate, meglumine, mesilate,
  mesylate, methylsulfate, micronized, monohydrochloride, monosodium, napsylate, nitrate, olamine, oxalate, pamoate,
  phosphate, polacrilex, polistirex, potassium, s-malate, saccharate, aspartate, sodium, strontium, succinate, sulfate,
  sulphate, tartrate, tosilate, tosylate, trihydrochloride, trisodium, trometamol, tromethamine, xinafoate,
  solvate, dimethyl sulfoxide, propylene glycol, propanediol, ethanolate, hemiethanolate, usp, bp, base]
# After these the salt is the medicine itself, as in potassium chloride and dimethyl fumarate.
carriers: [aluminium, aluminum, ammonium, amyl, barium, benzyl, bismuth, calcium, choline, chromic, copper, cupric,
  dimethyl, diroximel, disodium, ethyl, ferric, ferrous, gallium, glyceryl, hydrogen, iron, lanthanum, lithium,
  magnesium, manganese, methyl, monomethyl, potassium, silver, sodium, stannous, strontium, zinc]
# What a kit holds besides its medicine.
accessories: [isopropyl alcohol, alcohol, water, sterile water, sodium chloride, povidone-iodine, benzalkonium, inert,
  diluent, placebo]
# Words that end a name of two words, besides salts.
second_words: [acid, alcohol, dioxide, fluoride, hydroxide, oil, oxide, peroxide, propionate, furoate, acetonide, zinc]
joining: [and, with, in, for, plus, of]

forms: [aerosol, caplet, capsule, concentrate, cream, dispersion, drop, elixir, emulsion, enema, film, foam, gel, gelcap,
  granule, gum, implant, infusion, inhaler, injection, insert, liquid, lotion, lozenge, mouthwash, ointment, paste,
  pastille, patch, pellet, pessary, powder, ring, shampoo, softgel, solution, spray, suppository, suspension, syrup,
  tablet, transdermal system]
plurals: {patches: patch, pessaries: pessary, suppositories: suppository}
qualifiers: [chewable, coated, controlled release, delayed release, dispersible, effervescent, enteric coated,
  extended release, film coated, gastro resistant, hard, injectable, liquid filled, modified release,
  orally disintegrating, orodispersible, prolonged release, soft, soluble, sugar coated, sustained release]
# The words that name a route, as in "for oral use" or "eye drops".
routes:
  oral: [oral, orally, by mouth]
  intravenous: [intravenous, intravenously]
  intramuscular: [intramuscular, intramuscularly]
  subcutaneous: [subcutaneous, subcutaneously]
  intrathecal: [intrathecal]
  sublingual: [sublingual]
  buccal: [buccal]
  nasal: [nasal, intranasal]
  ophthalmic: [ophthalmic, eye, ocular]
  auricular (otic): [otic, ear]
  respiratory (inhalation): [inhalation, oral inhalation, nebuliser, inhaler]
  rectal: [rectal]
  vaginal: [vaginal]
  topical: [topical, cutaneous]
  transdermal: [transdermal]
# Where no route is named.
swallowed: [caplet, capsule, elixir, gelcap, softgel, syrup, tablet]

# Units as SPL codes or leaflets spell them.
units: {ug: mcg, µg: mcg, μg: mcg, microgram: mcg, micrograms: mcg, mcg: mcg, mg: mg, milligram: mg, milligrams: mg, g: g,
  ml: mL, meq: mEq, mmol: mmol, "[iu]": IU, iu: IU, u: units, unit: units, units: units, "[usp'u]": USP units,
  usp units: USP units, mci: mCi, mbq: MBq, "%": "%"}
