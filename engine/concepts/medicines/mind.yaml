# Medicines for mood, psychosis, anxiety, sleep, attention and addiction.
sertraline: {is: [SSRI, CYP2D6 inhibitor], brands: [Zoloft, Lustral]}
fluoxetine: {is: [SSRI, strong CYP2D6 inhibitor, strong CYP2C19 inhibitor, CYP2D6 substrate, QT-prolonging drug], brands: [Prozac, Sarafem]}
citalopram: {is: [SSRI, QT-prolonging drug, CYP2C19 substrate], brands: [Celexa, Cipramil]}
escitalopram: {is: [SSRI, QT-prolonging drug, CYP2C19 substrate], brands: [Lexapro, Cipralex]}
paroxetine: {is: [SSRI, strong CYP2D6 inhibitor, CYP2D6 substrate, anticholinergic], brands: [Paxil, Seroxat, Pexeva, Brisdelle]}
fluvoxamine: {is: [SSRI, strong CYP1A2 inhibitor, strong CYP2C19 inhibitor, CYP3A inhibitor, CYP2C9 inhibitor], brands: [Luvox, Faverin]}
venlafaxine: {is: [SNRI, CYP2D6 substrate, QT-prolonging drug], brands: [Effexor, Efexor, Vensir, Venlalic]}
desvenlafaxine: {is: [SNRI], brands: [Pristiq]}
duloxetine: {is: [SNRI, moderate CYP2D6 inhibitor, sensitive CYP1A2 substrate, hepatotoxic drug], brands: [Cymbalta, Yentreve, Drizalma]}
levomilnacipran: {is: [SNRI, CYP3A substrate], brands: [Fetzima]}
milnacipran: {is: [SNRI], brands: [Savella]}
amitriptyline: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug], also: [amitrip], brands: [Elavil, Tryptizol]}
nortriptyline: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug], brands: [Pamelor, Allegron, Aventyl]}
imipramine: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug], brands: [Tofranil]}
clomipramine: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug, serotonin reuptake inhibitor], brands: [Anafranil]}
desipramine: {is: [tricyclic antidepressant, QT-prolonging drug, sensitive CYP2D6 substrate], brands: [Norpramin]}
doxepin: {is: [tricyclic antidepressant, CYP2D6 substrate], brands: [Sinequan, Silenor]}
dosulepin: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug], also: [dothiepin], brands: [Prothiaden]}
lofepramine: {is: [tricyclic antidepressant, CYP2D6 substrate], brands: [Gamanil]}
trimipramine: {is: [tricyclic antidepressant, CYP2D6 substrate, QT-prolonging drug], brands: [Surmontil]}
protriptyline: {is: [tricyclic antidepressant, CYP2D6 substrate], brands: [Vivactil]}
amoxapine: {is: [tricyclic antidepressant, CYP2D6 substrate], brands: [Asendin]}
bupropion: {is: [antidepressant, strong CYP2D6 inhibitor, drug that lowers the seizure threshold, CYP2B6 substrate, stop-smoking medicine], also: [amfebutamone], brands: [Wellbutrin, Zyban, Aplenzin, Forfivo]}
mirtazapine: {is: [antidepressant, serotonergic drug, CNS depressant, CYP3A substrate, QT-prolonging drug], also: [mirtaz], brands: [Remeron, Zispin]}
trazodone: {is: [antidepressant, serotonergic drug, CNS depressant, QT-prolonging drug, CYP3A substrate, drug that raises bleeding risk], brands: [Desyrel, Molipaxin, Oleptro]}
nefazodone: {is: [antidepressant, serotonergic drug, strong CYP3A inhibitor, hepatotoxic drug], brands: [Serzone]}
vortioxetine: {is: [antidepressant, serotonin reuptake inhibitor, CYP2D6 substrate], brands: [Trintellix, Brintellix]}
vilazodone: {is: [antidepressant, serotonin reuptake inhibitor, CYP3A substrate], brands: [Viibryd]}
agomelatine: {is: [antidepressant, sensitive CYP1A2 substrate, hepatotoxic drug], brands: [Valdoxan]}
reboxetine: {is: [antidepressant], brands: [Edronax]}
maprotiline: {is: [antidepressant, anticholinergic, CNS depressant, drug that lowers the seizure threshold], brands: [Ludiomil]}
mianserin: {is: [antidepressant, CNS depressant]}
phenelzine: {is: [antidepressant, MAOI], brands: [Nardil]}
tranylcypromine: {is: [antidepressant, MAOI], brands: [Parnate]}
isocarboxazid: {is: [antidepressant, MAOI], brands: [Marplan]}
moclobemide: {is: [antidepressant, MAOI, CYP2C19 inhibitor], brands: [Manerix]}
esketamine: {is: [antidepressant, CNS depressant, NMDA antagonist], brands: [Spravato]}
zuranolone: {is: [antidepressant, CNS depressant, CYP3A substrate], brands: [Zurzuvae]}
quetiapine: {is: [atypical antipsychotic, dopamine antagonist, sensitive CYP3A substrate, QT-prolonging drug, anticholinergic], brands: [Seroquel]}
olanzapine: {is: [atypical antipsychotic, dopamine antagonist, CYP1A2 substrate, anticholinergic], brands: [Zyprexa, Zypadhera]}
risperidone: {is: [atypical antipsychotic, dopamine antagonist, CYP2D6 substrate, QT-prolonging drug], brands: [Risperdal, Perseris, Uzedy]}
aripiprazole: {is: [atypical antipsychotic, CYP2D6 substrate, CYP3A substrate], brands: [Abilify, Aristada]}
clozapine: {is: [atypical antipsychotic, CYP1A2 substrate, QT-prolonging drug, anticholinergic, myelosuppressive drug], brands: [Clozaril, Denzapine, Zaponex, Versacloz, FazaClo]}
ziprasidone: {is: [atypical antipsychotic, dopamine antagonist, QT-prolonging drug], brands: [Geodon]}
lurasidone: {is: [atypical antipsychotic, dopamine antagonist, sensitive CYP3A substrate], brands: [Latuda]}
paliperidone: {is: [atypical antipsychotic, dopamine antagonist, QT-prolonging drug], brands: [Invega, Xeplion, Trevicta]}
amisulpride: {is: [atypical antipsychotic, dopamine antagonist, QT-prolonging drug], brands: [Solian, Barhemsys]}
asenapine: {is: [atypical antipsychotic, dopamine antagonist, QT-prolonging drug], brands: [Saphris, Sycrest, Secuado]}
brexpiprazole: {is: [atypical antipsychotic, CYP2D6 substrate, CYP3A substrate], brands: [Rexulti]}
cariprazine: {is: [atypical antipsychotic, CYP3A substrate], brands: [Vraylar, Reagila]}
iloperidone: {is: [atypical antipsychotic, dopamine antagonist, QT-prolonging drug, CYP2D6 substrate, CYP3A substrate], brands: [Fanapt]}
lumateperone: {is: [atypical antipsychotic, CYP3A substrate], brands: [Caplyta]}
haloperidol: {is: [typical antipsychotic, QT-prolonging drug, CYP2D6 substrate, CYP3A substrate], brands: [Haldol, Serenace]}
chlorpromazine: {is: [typical antipsychotic, phenothiazine, QT-prolonging drug, photosensitizing drug], brands: [Thorazine, Largactil]}
fluphenazine: {is: [typical antipsychotic, phenothiazine, CYP2D6 substrate], brands: [Prolixin, Modecate]}
perphenazine: {is: [typical antipsychotic, phenothiazine, sensitive CYP2D6 substrate], brands: [Trilafon]}
trifluoperazine: {is: [typical antipsychotic, phenothiazine], brands: [Stelazine]}
thioridazine: {is: [typical antipsychotic, phenothiazine, QT-prolonging drug, CYP2D6 substrate], brands: [Mellaril, Melleril]}
mesoridazine: {is: [typical antipsychotic, phenothiazine, QT-prolonging drug]}
prochlorperazine: {is: [typical antipsychotic, phenothiazine, antiemetic], brands: [Compazine, Stemetil, Buccastem, Compro]}
levomepromazine: {is: [typical antipsychotic, phenothiazine, antiemetic, QT-prolonging drug], also: [methotrimeprazine], brands: [Nozinan]}
promazine: {is: [typical antipsychotic, phenothiazine]}
pimozide: {is: [typical antipsychotic, QT-prolonging drug, CYP3A substrate, CYP2D6 substrate], brands: [Orap]}
droperidol: {is: [typical antipsychotic, QT-prolonging drug, antiemetic], brands: [Inapsine]}
flupentixol: {is: [typical antipsychotic], also: [flupenthixol], brands: [Depixol, Fluanxol]}
zuclopenthixol: {is: [typical antipsychotic], brands: [Clopixol]}
sulpiride: {is: [typical antipsychotic, QT-prolonging drug], brands: [Dolmatil]}
loxapine: {is: [typical antipsychotic, anticholinergic], brands: [Loxitane, Adasuve]}
thiothixene: {is: [typical antipsychotic], brands: [Navane]}
molindone: {is: [typical antipsychotic]}
diazepam: {is: [benzodiazepine, CYP3A substrate, CYP2C19 substrate, antiepileptic, muscle relaxant], also: [diazapam], brands: [Valium, Diastat, Valtoco, Stesolid]}
lorazepam: {is: [benzodiazepine, antiepileptic], also: [loraz], brands: [Ativan, Loreev]}
alprazolam: {is: [benzodiazepine, CYP3A substrate], brands: [Xanax, Niravam]}
clonazepam: {is: [benzodiazepine, antiepileptic, CYP3A substrate], brands: [Klonopin, Rivotril]}
temazepam: {is: [benzodiazepine], brands: [Restoril]}
midazolam: {is: [benzodiazepine, sensitive CYP3A substrate, antiepileptic], also: [midaz], brands: [Hypnovel, Buccolam, Nayzilam, Epistatus], maybe: [Versed]}
chlordiazepoxide: {is: [benzodiazepine], brands: [Librium]}
oxazepam: {is: [benzodiazepine], brands: [Serax]}
triazolam: {is: [benzodiazepine, sensitive CYP3A substrate], brands: [Halcion]}
nitrazepam: {is: [benzodiazepine], brands: [Mogadon]}
clobazam: {is: [benzodiazepine, antiepileptic, CYP2C19 substrate, CYP2D6 inhibitor], brands: [Onfi, Frisium, Sympazan]}
clorazepate: {is: [benzodiazepine], brands: [Tranxene]}
flurazepam: {is: [benzodiazepine], brands: [Dalmane]}
estazolam: {is: [benzodiazepine, CYP3A substrate]}
quazepam: {is: [benzodiazepine], brands: [Doral]}
lormetazepam: {is: [benzodiazepine]}
remimazolam: {is: [benzodiazepine], brands: [Byfavo]}
flunitrazepam: {is: [benzodiazepine], brands: [Rohypnol]}
zolpidem: {is: [Z-drug, CYP3A substrate], brands: [Ambien, Stilnoct, Edluar]}
zopiclone: {is: [Z-drug, CYP3A substrate], brands: [Zimovane, Imovane]}
eszopiclone: {is: [Z-drug, CYP3A substrate], brands: [Lunesta]}
zaleplon: {is: [Z-drug], maybe: [Sonata]}
suvorexant: {is: [orexin antagonist, CYP3A substrate], brands: [Belsomra]}
lemborexant: {is: [orexin antagonist, CYP3A substrate], brands: [Dayvigo]}
daridorexant: {is: [orexin antagonist, CYP3A substrate], brands: [Quviviq]}
ramelteon: {is: [sedative-hypnotic, sensitive CYP1A2 substrate], brands: [Rozerem]}
tasimelteon: {is: [sedative-hypnotic, sensitive CYP1A2 substrate], brands: [Hetlioz]}
melatonin: {is: [sedative-hypnotic, sensitive CYP1A2 substrate, supplement], brands: [Circadin, Slenyto, Adaflex]}
chloral hydrate: {is: [sedative-hypnotic]}
clomethiazole: {is: [sedative-hypnotic], also: [chlormethiazole], brands: [Heminevrin]}
meprobamate: {is: [sedative-hypnotic, anxiolytic]}
butalbital: {is: [barbiturate]}
pentobarbital: {is: [barbiturate], brands: [Nembutal]}
secobarbital: {is: [barbiturate], brands: [Seconal]}
sodium oxybate: {is: [sedative-hypnotic], also: [oxybate, GHB, ghb, gamma-hydroxybutyrate], brands: [Xyrem, Xywav, Lumryz]}
methylphenidate: {is: [ADHD medicine, stimulant, sympathomimetic], brands: [Ritalin, Concerta, Medikinet, Equasym, Daytrana, Quillivant, Xaggitin, Metadate, Methylin, Jornay PM]}
dexmethylphenidate: {is: [ADHD medicine, stimulant, sympathomimetic], brands: [Focalin]}
racemic amphetamine: {is: [ADHD medicine, amphetamine, CYP2D6 substrate], also: [amphetamine sulfate], brands: [Evekeo]}
amphetamine extended-release: {is: [ADHD medicine, amphetamine, CYP2D6 substrate], brands: [Adzenys, Dyanavel]}
dextroamphetamine: {is: [ADHD medicine, amphetamine, CYP2D6 substrate], also: [dexamfetamine, dexamphetamine], brands: [Dexedrine, Amfexa, Zenzedi]}
lisdexamfetamine: {is: [ADHD medicine, amphetamine], brands: [Vyvanse, Elvanse]}
atomoxetine: {is: [ADHD medicine, sensitive CYP2D6 substrate], brands: [Strattera]}
viloxazine: {is: [ADHD medicine, strong CYP1A2 inhibitor], brands: [Qelbree]}
lithium: {is: [mood stabilizer, serotonergic drug, QT-prolonging drug, nephrotoxic drug], also: [lithium carbonate, lithium citrate], brands: [Lithobid, Priadel, Camcolit, Liskonum, Eskalith]}
buspirone: {is: [anxiolytic, serotonergic drug, sensitive CYP3A substrate], brands: [Buspar]}
pimavanserin: {is: [QT-prolonging drug, CYP3A substrate, atypical antipsychotic], brands: [Nuplazid]}
modafinil: {is: [stimulant, CYP3A inducer, CYP2C19 inhibitor], brands: [Provigil]}
armodafinil: {is: [stimulant, CYP3A inducer, CYP2C19 inhibitor], brands: [Nuvigil]}
solriamfetol: {brands: [Sunosi]}
pitolisant: {is: [QT-prolonging drug, CYP2D6 substrate], brands: [Wakix]}
varenicline: {is: [stop-smoking medicine], brands: [Chantix, Champix]}
nicotine: {is: [stop-smoking medicine], also: [nicotine replacement therapy, NRT, nrt], brands: [Nicorette, NicoDerm, NiQuitin, Nicotinell, Nicotrol]}
naltrexone: {is: [opioid antagonist], brands: [Vivitrol, ReVia]}
nalmefene: {is: [opioid antagonist], brands: [Selincro, Opvee]}
acamprosate: {brands: [Campral]}
disulfiram: {is: [hepatotoxic drug], brands: [Antabuse]}
lofexidine: {is: [central alpha-2 agonist, QT-prolonging drug], brands: [Lucemyra, BritLofex]}
