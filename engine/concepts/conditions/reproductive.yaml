# Conditions of the sexual organs, periods and breasts, and complications of pregnancy.
vaginal bleeding: {is: [bleeding], also: [bleeding from vagina, pv bleed, uterine bleeding, genital bleeding, bleeding down there, vaginal spotting, spotting blood]}
abnormal vaginal bleeding: {is: [vaginal bleeding], also: [unusual vaginal bleeding, abnormal uterine bleeding, abnormal genital bleeding, unexplained vaginal bleeding, undiagnosed vaginal bleeding, irregular vaginal bleeding]}
bleeding between periods: {is: [abnormal vaginal bleeding], also: [intermenstrual bleeding, breakthrough bleeding, spotting between periods, metrorrhagia]}
bleeding after sex: {is: [abnormal vaginal bleeding], also: [postcoital bleeding]}
bleeding after menopause: {is: [abnormal vaginal bleeding], also: [postmenopausal bleeding, pmb]}
period problem: {also: [menstrual problem, menstrual disorder, menstrual change], symptom: yes}
heavy periods: {is: [period problem, vaginal bleeding], also: [menorrhagia, heavy menstrual bleeding, hmb, periods heavy, heavier periods]}
irregular periods: {is: [period problem], also: [menstrual irregularity, oligomenorrhea, irregular menstrual cycle, periods irregular]}
missed period: {is: [period problem], also: [late period, period late, amenorrhea, no periods, periods stopped, absent periods]}
period pain: {is: [period problem, pain], also: [dysmenorrhea, menstrual cramps, period cramps, painful periods, menstrual pain]}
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
pelvic organ prolapse: {also: [uterine prolapse, vaginal prolapse]}
vaginal infection: {is: [infection]}
bacterial vaginosis: {is: [vaginal infection], also: [bv]}
vaginal discharge: {also: [discharge from vagina], symptom: yes}
vaginal itching: {is: [itching], also: [itchy vagina, vulval itching, vulvar itching, itchy vulva]}
vaginal dryness: {also: [dry vagina], symptom: yes}
vaginal atrophy: {also: [atrophic vaginitis, vulvovaginal atrophy, vulvar and vaginal atrophy]}
pelvic pain: {is: [pain], also: [pain in pelvis]}
painful sex: {is: [pain], also: [dyspareunia, pain during sex, sex hurts, painful intercourse]}
genital sores: {also: [genital ulcers, sores on genitals, genital blisters], symptom: yes}
hot flushes: {also: [hot flashes, vasomotor symptoms], symptom: yes}
breast lump: {is: [lump], also: [lump in breast, breast mass, lump in boob]}
breast pain: {is: [pain], also: [sore breasts, breast tenderness, tender breasts, mastalgia, sore boobs]}
nipple discharge: {also: [galactorrhea, leaking nipples], symptom: yes}
mastitis: {also: [breast infection]}
gynecomastia: {also: [man boobs, breast enlargement in men]}
infertility: {also: [fertility problem, infertile, cant get pregnant, subfertility, impaired fertility]}
sexual problem: {also: [sexual dysfunction, sexual side effects]}
erectile dysfunction: {is: [sexual problem], also: [impotence, cant get erection, erection problem, impotent, cant get it up, trouble getting erection, cant keep erection], maybe: [ED]}
low sex drive: {is: [sexual problem], also: [low libido, loss of libido, decreased libido, no sex drive, reduced libido]}
ejaculation problem: {is: [sexual problem], also: [delayed ejaculation, retrograde ejaculation, abnormal ejaculation]}
premature ejaculation: {is: [ejaculation problem]}
priapism: {also: [prolonged erection, erection that wont go away, erection wont go down, erection lasting more than 4 hours, erection that lasts more than 4 hours, erection that will not go away, erection that wont go down, erection wont go away, long lasting erection, painful erection]}
Peyronie's disease: {also: [peyronies, deformed penis, bent penis, anatomical deformation of penis], lasting: yes}
testicle pain: {is: [pain], also: [testicular pain, pain in testicle, scrotal pain, testicle hurts, balls hurt, sore testicle, sore balls]}
swollen testicle: {is: [swelling], also: [testicular swelling, scrotal swelling, swollen scrotum, testicle swollen]}
testicle lump: {is: [lump], also: [lump in testicle, testicular lump, lump on testicle]}
testicular torsion: {also: [twisted testicle]}
epididymitis: {also: [orchitis]}
balanitis: {}
penile discharge: {also: [discharge from penis, urethral discharge], symptom: yes}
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
