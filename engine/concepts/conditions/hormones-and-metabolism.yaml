# Diabetes, gland diseases, salts and acids of the blood, weight and nutrition.
diabetes: {also: [diabetes mellitus, diabetic, sugar diabetes, non insulin dependent diabetes, insulin dependent diabetes], maybe: [DM], lasting: yes}
type 1 diabetes: {is: [diabetes], also: [t1dm, t1d, type 1 diabetic, type one diabetes, type i diabetes, iddm, juvenile diabetes, diabetes type 1, dm1]}
type 2 diabetes: {is: [diabetes], also: [t2dm, t2d, type 2 diabetic, type two diabetes, type ii diabetes, niddm, dm2, diabetes type 2, adult onset diabetes]}
gestational diabetes: {is: [diabetes], also: [gdm, pregnancy diabetes]}
uncontrolled diabetes: {is: [diabetes], also: [poorly controlled diabetes]}
prediabetes: {also: [pre diabetes, prediabetic, impaired glucose tolerance, borderline diabetes, glucose intolerance, pre diabetic], lasting: yes}
high blood sugar: {also: [hyperglycemia, high glucose, high blood glucose, blood sugar high, raised blood sugar, sugars high, elevated blood glucose]}
low blood sugar: {also: [hypoglycemia, hypo, low glucose, low blood glucose, blood sugar low, hypoglycemic, sugars low, blood sugar dropped]}
severe low blood sugar: {is: [low blood sugar], also: [severe hypoglycemia, severe hypo]}
acidosis: {also: [acidemia]}
metabolic acidosis: {is: [acidosis]}
ketoacidosis: {is: [metabolic acidosis]}
diabetic ketoacidosis: {is: [ketoacidosis, diabetes], also: [dka]}
lactic acidosis: {is: [metabolic acidosis]}
alkalosis: {also: [metabolic alkalosis]}
ketones: {also: [ketosis, ketonuria]}
hyperosmolar hyperglycemic state: {is: [high blood sugar], also: [hhs]}
insulin resistance: {lasting: yes}
metabolic syndrome: {lasting: yes}
thyroid disease: {also: [thyroid problem, thyroid disorder, thyroid condition, thyroid dysfunction, thyroid issue, thyroid trouble], lasting: yes}
underactive thyroid: {is: [thyroid disease], also: [hypothyroidism, hypothyroid, low thyroid, myxedema, under active thyroid, slow thyroid]}
overactive thyroid: {is: [thyroid disease], also: [hyperthyroidism, hyperthyroid, thyrotoxicosis, over active thyroid]}
Graves' disease: {is: [overactive thyroid, autoimmune disease]}
thyroid storm: {is: [overactive thyroid], also: [thyrotoxic crisis]}
Hashimoto's disease: {is: [thyroid disease, autoimmune disease], also: [hashimotos, hashimoto thyroiditis]}
goiter: {is: [thyroid disease], also: [goitre, enlarged thyroid]}
thyroid nodule: {is: [thyroid disease]}
multiple endocrine neoplasia type 2: {also: [men2, men 2 syndrome, multiple endocrine neoplasia syndrome type 2, multiple endocrine neoplasia, men2a, men2b], maybe: [men 2], lasting: yes}
adrenal gland problem: {also: [adrenal disease, adrenal disorder, adrenal problem], lasting: yes}
adrenal insufficiency: {is: [adrenal gland problem], also: [adrenal suppression, adrenocortical insufficiency, hypoadrenalism, hpa axis suppression, adrenal cortical insufficiency]}
Addison's disease: {is: [adrenal insufficiency], also: [addisons]}
adrenal crisis: {is: [adrenal insufficiency], also: [addisonian crisis]}
Cushing's syndrome: {also: [cushings, hypercortisolism, hypercorticism, cushing disease]}
pheochromocytoma: {is: [adrenal gland problem], also: [phaeochromocytoma, pheo]}
hyperaldosteronism: {is: [adrenal gland problem], also: [conn syndrome, primary aldosteronism]}
pituitary disease: {also: [pituitary problem, pituitary disorder], lasting: yes}
hypopituitarism: {is: [pituitary disease], also: [pituitary insufficiency]}
acromegaly: {is: [pituitary disease]}
prolactinoma: {is: [pituitary disease]}
growth hormone deficiency: {is: [pituitary disease]}
high prolactin: {also: [hyperprolactinemia, raised prolactin]}
diabetes insipidus: {lasting: yes}
SIADH: {also: [syndrome of inappropriate antidiuretic hormone]}
hyperparathyroidism: {also: [overactive parathyroid], lasting: yes}
hypoparathyroidism: {also: [underactive parathyroid], lasting: yes}
low testosterone: {also: [hypogonadism, testosterone deficiency], lasting: yes}
lipid disorder: {also: [dyslipidemia, hyperlipidemia, hld, high lipids], lasting: yes}
high cholesterol: {is: [lipid disorder], also: [hypercholesterolemia, raised cholesterol, high ldl, elevated cholesterol, cholesterol high]}
familial hypercholesterolemia: {is: [high cholesterol], also: [hefh, hofh]}
high triglycerides: {is: [lipid disorder], also: [hypertriglyceridemia, raised triglycerides, elevated triglycerides]}
electrolyte imbalance: {also: [electrolyte abnormality, electrolyte disturbance, electrolyte problem, electrolyte disorder, electrolyte depletion]}
high potassium: {is: [electrolyte imbalance], also: [hyperkalemia, raised potassium, elevated potassium, potassium high, elevated serum potassium, high blood potassium, high level of potassium]}
low potassium: {is: [electrolyte imbalance], also: [hypokalemia, potassium low, potassium deficiency, low blood potassium, low level of potassium]}
low sodium: {is: [electrolyte imbalance], also: [hyponatremia, sodium low, low blood sodium, low salt levels]}
high sodium: {is: [electrolyte imbalance], also: [hypernatremia]}
high calcium: {is: [electrolyte imbalance], also: [hypercalcemia, raised calcium, high blood calcium, calcium high]}
low calcium: {is: [electrolyte imbalance], also: [hypocalcemia, low blood calcium, calcium low, low level of calcium]}
low magnesium: {is: [electrolyte imbalance], also: [hypomagnesemia, magnesium deficiency, magnesium low, low level of magnesium]}
high magnesium: {is: [electrolyte imbalance], also: [hypermagnesemia]}
high phosphate: {is: [electrolyte imbalance], also: [hyperphosphatemia]}
low phosphate: {is: [electrolyte imbalance], also: [hypophosphatemia]}
high uric acid: {also: [hyperuricemia, raised urate]}
high ammonia: {also: [hyperammonemia]}
dehydration: {also: [dehydrated, volume depletion, hypovolemia, volume depleted, fluid loss, salt depletion, hypovolemic]}
severe dehydration: {is: [dehydration], also: [severely dehydrated, very dehydrated]}
overweight: {also: [over weight, excess weight]}
obesity: {is: [overweight], also: [obese]}
severe obesity: {is: [obesity], also: [morbid obesity, morbidly obese]}
underweight: {also: [low body weight, low bmi]}
malnutrition: {also: [malnourished, undernourished, poor nutrition]}
cachexia: {is: [malnutrition], also: [cachectic]}
vitamin B12 deficiency: {also: [b12 deficiency, low b12, b12 deficient]}
vitamin D deficiency: {also: [low vitamin d, vitamin d deficient]}
folate deficiency: {also: [folic acid deficiency, low folate]}
thiamine deficiency: {also: [vitamin b1 deficiency]}
iron deficiency: {also: [low iron, low ferritin, iron deficient]}
iron overload: {also: [hemochromatosis, hemosiderosis], lasting: yes}
porphyria: {also: [acute porphyria], lasting: yes}
phenylketonuria: {also: [pku, phenylketonurics], lasting: yes}
urea cycle disorder: {also: [ornithine transcarbamylase deficiency], lasting: yes}
mitochondrial disease: {also: [mitochondrial disorder, polg, alpers syndrome, alpers huttenlocher syndrome], lasting: yes}
DPD deficiency: {also: [dihydropyrimidine dehydrogenase deficiency], lasting: yes}
TPMT deficiency: {also: [low tpmt], lasting: yes}
tumor lysis syndrome: {also: [tumour lysis syndrome]}
