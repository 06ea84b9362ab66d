# States of life and of the body that labels and leaflets single out.
pregnancy: {also: [pregnant, expecting baby, preggers, preg, gravid, antenatal, expectant mother, pregnent, weeks gestation], maybe: [with child, im expecting, prenatal]}
first trimester: {is: [pregnancy], also: [1st trimester, early pregnancy, first three months of pregnancy, first 3 months of pregnancy, first 12 weeks of pregnancy]}
second trimester: {is: [pregnancy], also: [2nd trimester, mid pregnancy]}
20 weeks of pregnancy or later: {is: [pregnancy], also: [20 weeks or later in pregnancy, second half of pregnancy, after 20 weeks of pregnancy, 20 weeks gestation or later]}
third trimester: {is: [20 weeks of pregnancy or later], also: [3rd trimester, late pregnancy, last three months of pregnancy, last 3 months of pregnancy, last trimester, final trimester, heavily pregnant]}
labor: {is: [pregnancy], also: [labour, labor and delivery, childbirth, giving birth], maybe: [contractions]}
preterm labor: {is: [labor], also: [premature labour, premature labor, preterm labour]}
multiple pregnancy: {is: [pregnancy], also: [twin pregnancy, expecting twins, pregnant with twins]}
possible pregnancy: {is: [pregnancy], also: [might be pregnant, may be pregnant, could be pregnant, suspected pregnancy, think im pregnant, think i am pregnant]}
trying to conceive: {also: [trying for baby, trying to get pregnant, planning pregnancy, ttc, planning to become pregnant, plan to become pregnant, want to get pregnant, trying to become pregnant, planning to get pregnant, preconception, intend to become pregnant]}
able to become pregnant: {also: [childbearing potential, childbearing age, females of reproductive potential, child bearing age, can become pregnant, child bearing potential]}
recently given birth: {also: [postpartum, postnatal, just had baby, just gave birth, after giving birth, post partum, puerperium, after childbirth, recently gave birth]}
breastfeeding: {also: [breast feeding, lactation, lactating, nursing mother, breastfed, breast fed, nursing baby, chestfeeding, breast milk, breastmilk, expressing milk, nursing women, nursing infant], maybe: [nursing, BF]}
menstruating: {also: [on period, menstruation, menses]}
menopause: {also: [menopausal, change of life]}
perimenopause: {also: [perimenopausal]}
postmenopause: {is: [menopause], also: [postmenopausal, post menopausal, after menopause, been through menopause], lasting: yes}
premenopause: {also: [premenopausal, pre menopausal]}
unprotected sex: {also: [unprotected intercourse, upsi, condom broke, condom split, sex without condom, contraceptive failure]}
fasting from food: {also: [ramadan, nil by mouth, npo, nbm, intermittent fasting, prolonged fasting, im fasting, am fasting, while fasting, water fast]}
skipped meals: {also: [missed meals, skipping meals, havent eaten, not eaten]}
low-salt diet: {also: [sodium restricted diet, low sodium diet, salt restricted diet, salt restriction]}
potassium-restricted diet: {also: [low potassium diet]}
magnesium-restricted diet: {}
ketogenic diet: {also: [keto diet, keto, low carb diet]}
vegetarian: {also: [vegetarian diet]}
vegan: {is: [vegetarian], also: [vegan diet]}
frailty: {also: [frail, debilitated, infirm, debility], lasting: yes}
immobility: {also: [bedridden, bedbound, bed bound, immobile, immobilization, bed rest, prolonged immobilization, immobilisation, reduced mobility]}
unable to sit or stand upright: {also: [inability to stand or sit upright, cant sit upright, cannot sit or stand, cant sit up, cannot stand or sit upright]}
risk of falls: {also: [fall risk, falls risk, prone to falls]}
critical illness: {also: [critically ill, intensive care, icu]}
terminal illness: {also: [terminally ill, end of life care, palliative care, hospice]}
heavy drinking: {is: [alcohol], also: [heavy drinker, drink heavily, alcohol abuse, alcohol misuse, excessive alcohol, excessive alcohol intake, drink lot of alcohol, drink too much alcohol, heavy alcohol use, etoh abuse, 3 or more alcoholic drinks, substantial quantities of alcohol, drinking problem, alcohol problem, alcohol excess, harmful drinking, large amounts of alcohol, chronic alcohol use], maybe: [drink lot, drink too much], lasting: yes}
alcohol dependence: {is: [heavy drinking, addiction], also: [alcoholism, alcohol use disorder, AUD, alcohol addiction, im alcoholic, recovering alcoholic, alcohol dependent], maybe: [alcoholic]}
binge drinking: {is: [heavy drinking], also: [binge drinker]}
alcohol intoxication: {is: [alcohol], also: [acute alcohol intoxication, intoxicated, inebriated, tipsy], maybe: [drunk, hammered]}
former smoker: {also: [ex smoker, used to smoke]}
opioid tolerant: {also: [opioid tolerance]}
opioid naive: {also: [not opioid tolerant, opioid non tolerant]}
weakened immune system: {also: [immunocompromised, immunosuppressed, immunosuppression, weak immune system, immunodeficiency, compromised immune system, low immunity, immune deficiency, weakened immunity, suppressed immune system, immune compromised, poor immune system, low immune system], lasting: yes}
allergy: {also: [allergic, hypersensitivity, hypersensitive, known sensitivity], lasting: yes}
drug allergy: {is: [allergy], also: [medicine allergy, medication allergy, drug hypersensitivity]}
latex allergy: {is: [allergy], also: [allergic to latex, latex sensitivity]}
sulfite sensitivity: {also: [sulfite allergy, sulphite allergy]}
insect sting allergy: {is: [allergy], also: [bee sting allergy, allergic to bee stings, allergic to bees, wasp allergy]}
pet allergy: {is: [allergy], also: [cat allergy, dog allergy, allergic to cats, allergic to dogs]}
dust mite allergy: {is: [allergy], also: [dust allergy, allergic to dust]}
food allergy: {is: [allergy]}
peanut allergy: {is: [food allergy], also: [allergic to peanuts, allergy to peanuts]}
nut allergy: {is: [food allergy], also: [allergic to nuts, tree nut allergy]}
egg allergy: {is: [food allergy], also: [allergic to eggs, allergy to eggs, hypersensitivity to eggs]}
milk allergy: {is: [food allergy], also: [milk protein allergy, allergic to milk, cmpa, dairy allergy, hypersensitivity to milk proteins, allergy to milk proteins]}
soy allergy: {is: [food allergy], also: [soya allergy, allergic to soy, allergic to soya]}
fish allergy: {is: [food allergy], also: [allergic to fish]}
shellfish allergy: {is: [food allergy], also: [allergic to shellfish]}
gelatin allergy: {is: [allergy], also: [allergic to gelatin, gelatine allergy]}
CYP2D6 poor metabolizer: {also: [poor metabolizer of cyp2d6], lasting: yes}
CYP2C19 poor metabolizer: {also: [poor metabolizer of cyp2c19], lasting: yes}
ultra-rapid metabolizer: {also: [ultrarapid metabolizer, ultra rapid metaboliser], lasting: yes}
"HLA-B*5701": {also: [hla b5701, hla b 57 01], lasting: yes}
"HLA-B*1502": {also: [hla b1502, hla b 15 02], lasting: yes}
"HLA-B*5801": {also: [hla b5801, hla b 58 01], lasting: yes}
contact lenses: {also: [wear contacts, soft contact lenses, contact lens]}
