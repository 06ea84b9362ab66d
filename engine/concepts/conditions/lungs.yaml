# Diseases and symptoms of the lungs and airways.
breathing problem: {also: [respiratory problem, breathing issue, problem with breathing, problem breathing, breathing disorder]}
lung disease: {is: [breathing problem], also: [lung problem, pulmonary disease, respiratory disease, lung condition, respiratory disorder, bad lungs, respiratory condition, lung disorder], lasting: yes}
chronic lung disease: {is: [lung disease], also: [chronic respiratory disease, chronic pulmonary disease, long term lung condition]}
bronchospastic disease: {is: [chronic lung disease], also: [obstructive airway disease, reactive airway disease, obstructive lung disease]}
asthma: {is: [bronchospastic disease], also: [asthmatic, bronchial asthma]}
severe asthma: {is: [asthma], also: [brittle asthma, severe bronchial asthma]}
asthma attack: {is: [asthma], also: [acute asthma, asthma exacerbation, asthma flare, acute bronchial asthma, acute episode of asthma]}
status asthmaticus: {is: [asthma attack], also: [life threatening asthma, acute severe asthma]}
aspirin-sensitive asthma: {is: [asthma, drug allergy], also: [aspirin induced asthma, aerd, samter triad, aspirin exacerbated respiratory disease, aspirin triad]}
exercise-induced bronchospasm: {is: [bronchospasm], also: [exercise induced asthma, exercise induced bronchoconstriction, eib]}
COPD: {is: [bronchospastic disease], also: [chronic obstructive pulmonary disease, chronic obstructive lung disease, coad, chronic obstructive airways disease]}
severe COPD: {is: [COPD], also: [severe chronic obstructive pulmonary disease, end stage copd]}
COPD flare-up: {is: [COPD], also: [copd exacerbation, exacerbation of copd, aecopd, copd flare]}
emphysema: {is: [COPD]}
chronic bronchitis: {is: [COPD]}
bronchiectasis: {is: [chronic lung disease]}
cystic fibrosis: {is: [chronic lung disease], also: [CF]}
interstitial lung disease: {is: [chronic lung disease], also: [ild]}
pulmonary fibrosis: {is: [interstitial lung disease], also: [lung fibrosis, ipf, scarred lungs, lung scarring]}
asbestosis: {is: [interstitial lung disease]}
pneumonitis: {is: [lung disease], also: [lung inflammation, inflammation of lungs]}
sarcoidosis: {also: [sarcoid], lasting: yes}
sleep apnea: {is: [breathing problem, sleep disorder], also: [osa, obstructive sleep apnea, sleep apnoea, sleep disordered breathing], lasting: yes}
respiratory depression: {is: [breathing problem], also: [hypoventilation, depressed respiration]}
respiratory failure: {is: [breathing problem], also: [respiratory insufficiency]}
acute respiratory distress syndrome: {is: [respiratory failure], also: [ards]}
hypercapnia: {also: [hypercarbia, co2 retention]}
low oxygen: {also: [hypoxia, hypoxemia, low sats, low oxygen saturation, hypoxic, desaturation]}
pulmonary edema: {is: [breathing problem], also: [fluid in lungs, fluid on lungs, water on lungs, pulmonary oedema]}
pleural effusion: {also: [fluid around lungs]}
collapsed lung: {is: [breathing problem], also: [pneumothorax, punctured lung]}
pleurisy: {also: [pleuritis]}
respiratory infection: {is: [infection], also: [respiratory tract infection, rti]}
chest infection: {is: [respiratory infection], also: [lower respiratory tract infection, lrti, lung infection, lower respiratory infection]}
pneumonia: {is: [chest infection], also: [community acquired pneumonia, pna]}
pneumocystis pneumonia: {is: [pneumonia], also: [pjp, pneumocystis]}
bronchitis: {also: [acute bronchitis]}
bronchiolitis: {is: [chest infection]}
croup: {is: [respiratory infection]}
whooping cough: {is: [respiratory infection, bacterial infection], also: [pertussis]}
upper respiratory infection: {is: [respiratory infection], also: [upper respiratory tract infection, urti, URI]}
common cold: {is: [upper respiratory infection, viral infection], also: [head cold, coryza, sniffles, caught cold, got cold, bad cold, nasopharyngitis, full of cold, man flu, down with cold, sniffly, coughs and colds], maybe: [cold], said: [stinking|streaming|heavy|rotten|nasty cold]}
bronchospasm: {is: [breathing problem], also: [bronchoconstriction, airway spasm]}
shortness of breath: {is: [breathing problem], also: [short of breath, breathless, breathlessness, dyspnea, SOB, trouble breathing, difficulty breathing, breathing difficulty, hard to breathe, out of breath, cant catch breath, difficult breathing, puffed out, cant get enough air, breathing trouble, difficult to breathe, hard time breathing, cant breathe properly, DIB, out of puff, short of puff, easily winded, get winded, huffing and puffing], maybe: [sob], said: [$cant get breath], symptom: yes}
severe difficulty breathing: {is: [shortness of breath], also: [cant breathe, cannot breathe, struggling to breathe, gasping, fighting for breath, respiratory distress, severe shortness of breath, unable to breathe, struggling for breath, too breathless to talk, too breathless to speak, can barely breathe, can hardly breathe, severe breathlessness]}
breathless on exertion: {is: [shortness of breath], also: [exertional dyspnea, dyspnea on exertion, DOE, sob on exertion, short of breath on exertion]}
breathless lying down: {is: [shortness of breath], also: [orthopnea, cant breathe lying flat, paroxysmal nocturnal dyspnea, waking up breathless]}
stopped breathing: {is: [breathing problem], also: [not breathing, respiratory arrest, isnt breathing, apnea, pauses in breathing, breathing stops], symptom: yes}
fast breathing: {is: [breathing problem], also: [rapid breathing, tachypnea, breathing fast, breathing quickly, hyperventilation, hyperventilating, breathing very fast, breathing faster, breathing really fast, quick breathing], symptom: yes}
slow or shallow breathing: {is: [respiratory depression], also: [slow breathing, shallow breathing, breathing slowly, barely breathing, breathing slow, breathing shallow, bradypnea, breathing very slowly], symptom: yes}
chest indrawing: {is: [severe difficulty breathing], also: [ribs sucking in, sucking in under ribs, chest retractions, intercostal recession, tummy sucking in, stomach sucking in, nostrils flaring, nasal flaring]}
grunting: {is: [breathing problem], also: [grunting noises], symptom: yes}
noisy breathing: {is: [breathing problem], also: [rattly breathing, rattly chest], symptom: yes}
wheezing: {is: [noisy breathing], also: [wheeze, wheezy, whistling chest, whistling breathing, chest whistles], said: [whistling $when breathe]}
stridor: {is: [noisy breathing], also: [high pitched breathing, high pitched sound when breathing]}
choking: {also: [airway obstruction, blocked airway], symptom: yes}
snoring: {also: [sawing logs, snorer], symptom: yes}
cough: {also: [tussis, coughing head off, hacking away], said: [coughing fit|spell], symptom: yes}
dry cough: {is: [cough], also: [tickly cough, nonproductive cough, non productive cough, hacking cough, tickle throat, ticklish cough], said: [cough $very| dry|tickly]}
chesty cough: {is: [cough, phlegm], also: [productive cough, wet cough, coughing up phlegm, coughing up mucus, cough with phlegm, cough with mucus, chesty], said: [phlegmy|rattly|mucusy|loose cough, bringing|hacking|hawking up phlegm|mucus|gunk, coughing up green|yellow|gunk]}
persistent cough: {is: [cough], also: [chronic cough, cough that wont go away, lingering cough, constant cough, cough that lasts, continuous cough, cant stop coughing, nagging cough], said: [cough that| $wont shift|budge|clear|stop, cough $wont go away, $cant shake|shift off|this| cough]}
barking cough: {is: [cough], also: [croupy cough, seal like cough, barky cough], said: [barking|cough|sounds like seal]}
coughing up blood: {is: [cough, bleeding], also: [hemoptysis, cough blood, blood in phlegm, blood in sputum, bloody sputum, bloody mucus, blood when i cough, bloody phlegm], said: [phlegm|sputum $bloodied, blood with phlegm|sputum, cough|coughed|coughing up blood]}
phlegm: {also: [sputum, catarrh, chest congestion, flem, phlegmy], maybe: [mucus], said: [mucus on chest|throat], symptom: yes}
hiccups: {also: [hiccoughs, singultus], symptom: yes}
pulmonary toxicity: {is: [lung disease], also: [lung toxicity]}
