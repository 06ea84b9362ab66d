# Conditions of the sexual organs, periods and breasts, and complications of pregnancy.
vaginal bleeding: {is: [bleeding], also: [bleeding from vagina, pv bleed, uterine bleeding, genital bleeding, bleeding down there, vaginal spotting, spotting blood], sign: {bleeding: [vagina, fanny, front bottom]}}
abnormal vaginal bleeding: {is: [vaginal bleeding], also: [unusual vaginal bleeding, abnormal uterine bleeding, abnormal genital bleeding, unexplained vaginal bleeding, undiagnosed vaginal bleeding, irregular vaginal bleeding]}
bleeding between periods: {is: [abnormal vaginal bleeding], also: [intermenstrual bleeding, breakthrough bleeding, spotting between periods, metrorrhagia], said: [bleeding|spotting mid cycle]}
bleeding after sex: {is: [abnormal vaginal bleeding], also: [postcoital bleeding], said: [bleed|bled|spotting|blood after sex|intercourse]}
bleeding after menopause: {is: [abnormal vaginal bleeding], also: [postmenopausal bleeding, pmb]}
period problem: {also: [menstrual problem, menstrual disorder, menstrual change], symptom: yes}
heavy periods: {is: [period problem, vaginal bleeding], also: [menorrhagia, heavy menstrual bleeding, hmb, periods heavy, heavier periods, clots period], said: [$period $very heavy|heavier, $period $very| flooding, heavy monthlies|flow, flooding|soaking|bleeding through pads|tampons]}
irregular periods: {is: [period problem], also: [menstrual irregularity, oligomenorrhea, irregular menstrual cycle, periods irregular, erratic periods], said: [$period all over place, $period $very| irregular|erratic|unpredictable]}
missed period: {is: [period problem], also: [late period, period late, amenorrhea, no periods, periods stopped, absent periods, skipped period, overdue period], said: [$period hasnt|not|didnt come|arrived|started|came, $period $very late|overdue, havent|hasnt come on yet]}
period pain: {is: [period problem, pain], also: [dysmenorrhea, menstrual cramps, period cramps, painful periods, menstrual pain, crampy period], said: [$period really|$very| hurts|painful|agony, $period killing me, time of month pain|cramps]}
premenstrual syndrome: {also: [pms, pmt]}
premenstrual dysphoric disorder: {is: [premenstrual syndrome], also: [pmdd]}
endometriosis: {lasting: yes}
adenomyosis: {lasting: yes}
fibroids: {also: [uterine fibroids, leiomyoma], lasting: yes}
polycystic ovary syndrome: {also: [pcos, polycystic ovaries, polycystic ovarian syndrome], lasting: yes}
ovarian cyst: {also: [cyst on ovary]}
ovarian hyperstimulation syndrome: {also: [ohss]}
endometrial hyperplasia: {also: [thickened womb lining]}
pelvic inflammatory disease: {is: [infection], also: [pid, pelvic infection]}
pelvic organ prolapse: {also: [uterine prolapse, vaginal prolapse, something coming down below], said: [dropped|prolapsed womb|bladder|uterus]}
vaginal infection: {is: [infection]}
bacterial vaginosis: {is: [vaginal infection], also: [bv]}
vaginal discharge: {also: [discharge from vagina, fishy discharge, discharge like cottage cheese, discharge smells fishy], said: [discharge from $vulva], symptom: yes}
vaginal itching: {is: [itching], also: [itchy vagina, vulval itching, vulvar itching, itchy vulva], sign: {itch: [$vulva]}}
vaginal dryness: {also: [dry vagina], said: [dry|dryness down there|below, $vulva $very| dry], symptom: yes}
vaginal atrophy: {also: [atrophic vaginitis, vulvovaginal atrophy, vulvar and vaginal atrophy]}
pelvic pain: {is: [pain], also: [pain in pelvis]}
painful sex: {is: [pain], also: [dyspareunia, pain during sex, sex hurts, painful intercourse, hurts during sex, hurts to have sex], said: [hurts|pain|painful $when having|have| sex, sex $very| painful]}
genital sores: {also: [genital ulcers, sores on genitals, genital blisters], symptom: yes}
hot flushes: {also: [hot flashes, vasomotor symptoms, keep coming over hot], symptom: yes}
breast lump: {is: [lump], also: [lump in breast, breast mass, lump in boob], sign: {lump: [$breast]}}
breast pain: {is: [pain], also: [sore breasts, breast tenderness, tender breasts, mastalgia, sore boobs], sign: {pain: [$breast]}}
nipple discharge: {also: [galactorrhea, leaking nipples], symptom: yes}
mastitis: {also: [breast infection], said: [blocked|clogged|plugged milk duct]}
gynecomastia: {also: [man boobs, breast enlargement in men]}
infertility: {also: [fertility problem, infertile, cant get pregnant, subfertility, impaired fertility]}
sexual problem: {also: [sexual dysfunction, sexual side effects]}
erectile dysfunction: {is: [sexual problem], also: [impotence, cant get erection, erection problem, impotent, cant get it up, trouble getting erection, cant keep erection, losing erection, brewers droop, trouble getting it up], maybe: [ED], said: [$cant keep it up in bed, $cant get|stay hard, $cant maintain|hold erection]}
low sex drive: {is: [sexual problem], also: [low libido, loss of libido, decreased libido, no sex drive, reduced libido, lost sex drive, lost libido, no interest in sex], said: [libido|mojo low]}
ejaculation problem: {is: [sexual problem], also: [delayed ejaculation, retrograde ejaculation, abnormal ejaculation]}
premature ejaculation: {is: [ejaculation problem], said: [ejaculate too quickly|soon|early|fast]}
priapism: {also: [prolonged erection, erection that wont go away, erection wont go down, erection lasting more than 4 hours, erection that lasts more than 4 hours, erection that will not go away, erection that wont go down, erection wont go away, long lasting erection, painful erection]}
Peyronie's disease: {also: [peyronies, deformed penis, bent penis, anatomical deformation of penis], lasting: yes}
testicle pain: {is: [pain], also: [testicular pain, pain in testicle, scrotal pain, testicle hurts, balls hurt, sore testicle, sore balls, balls killing me, aching balls], said: [balls|nuts aching|ache|sore], sign: {pain: [$testicle]}}
swollen testicle: {is: [swelling], also: [testicular swelling, scrotal swelling, swollen scrotum, testicle swollen, swollen balls, balls swollen], sign: {swelling: [$testicle]}}
testicle lump: {is: [lump], also: [lump in testicle, testicular lump, lump on testicle], said: [lump on| balls], sign: {lump: [$testicle]}}
testicular torsion: {also: [twisted testicle]}
epididymitis: {also: [orchitis]}
balanitis: {}
penile discharge: {also: [discharge from penis, urethral discharge], said: [discharge|pus coming| from|out $penis], symptom: yes}
blood in semen: {is: [bleeding], also: [hematospermia]}
morning sickness: {is: [nausea or vomiting, pregnancy], also: [pregnancy sickness, nausea and vomiting of pregnancy]}
hyperemesis gravidarum: {is: [morning sickness], also: [hyperemesis]}
pre-eclampsia: {also: [preeclampsia, toxemia of pregnancy]}
eclampsia: {}
gestational hypertension: {also: [pregnancy induced hypertension]}
ectopic pregnancy: {also: [tubal pregnancy]}
miscarriage: {also: [miscarried, miscarrying, pregnancy loss, spontaneous abortion]}
stillbirth: {also: [stillborn]}
placenta previa: {also: [low lying placenta]}
placental abruption: {}
cholestasis of pregnancy: {is: [cholestasis], also: [obstetric cholestasis, jaundice of pregnancy]}
postpartum hemorrhage: {is: [bleeding], also: [pph]}
reduced fetal movements: {also: [baby moving less, baby not kicking, decreased fetal movement, baby kicking less], maybe: [baby not moving, baby stopped moving], symptom: yes}
waters breaking: {also: [waters broke, waters broken, ruptured membranes, leaking amniotic fluid], symptom: yes}
oligohydramnios: {also: [low amniotic fluid]}
birth defect: {also: [congenital malformation, congenital anomaly, congenital abnormality, fetal malformation]}
neural tube defect: {is: [birth defect], also: [spina bifida]}
fetal harm: {also: [fetal toxicity, embryo fetal toxicity, embryofetal toxicity, harm to unborn baby, harm unborn baby, teratogenicity]}
genital itching: {is: [itching], sign: {itch: [$privates, $penis, $testicle, crotch]}}
vulval pain: {is: [pain], also: [vulvodynia], said: [vaginal|vulvar pain|soreness], sign: {pain: [$vulva]}}
genital lump: {is: [lump], sign: {lump: [$vulva, $penis, $privates]}}
sore nipples: {is: [breast pain], also: [cracked nipples, nipples cracked], sign: {pain: [nipple]}}
penis pain: {is: [pain], also: [penile pain], sign: {pain: [$penis]}}
tight foreskin: {also: [phimosis], said: [foreskin $very|too| tight, foreskin $wont pull|go back]}
