# Mental health conditions, sleep problems, addiction, and changes of mood and behaviour.
mental health problem: {also: [mental illness, psychiatric disorder, psychiatric illness, mental health condition, mental disorder, psychiatric condition, mental problem, psychiatric history, mental health issue, psychiatric disease], lasting: yes}
mood disorder: {is: [mental health problem], also: [affective disorder, mood problem]}
depression: {is: [mood disorder], also: [major depressive disorder, mdd, major depression, depressive disorder, clinical depression, depressive illness, depressive episode], maybe: [depressed]}
severe depression: {is: [depression], also: [severely depressed]}
postnatal depression: {is: [depression], also: [postpartum depression]}
seasonal affective disorder: {is: [mood disorder], also: [winter depression]}
bipolar disorder: {is: [mood disorder], also: [bipolar, manic depression, manic depressive, bpad]}
mania: {is: [mood disorder], also: [manic, manic episode, hypomania, hypomanic]}
anxiety disorder: {is: [mental health problem, anxiety]}
generalized anxiety disorder: {is: [anxiety disorder], also: [GAD, generalised anxiety disorder]}
panic disorder: {is: [anxiety disorder]}
social anxiety: {is: [anxiety disorder], also: [social phobia, social anxiety disorder]}
phobia: {is: [anxiety disorder], also: [agoraphobia, claustrophobia]}
obsessive-compulsive disorder: {is: [mental health problem], also: [ocd]}
post-traumatic stress disorder: {is: [mental health problem], also: [ptsd, posttraumatic stress disorder]}
psychosis: {is: [mental health problem], also: [psychotic, psychotic disorder, psychotic episode, psychoses]}
schizophrenia: {is: [psychosis], also: [schizophrenic]}
schizoaffective disorder: {is: [psychosis], also: [schizoaffective]}
personality disorder: {is: [mental health problem], also: [borderline personality disorder, eupd]}
eating disorder: {is: [mental health problem]}
anorexia nervosa: {is: [eating disorder], also: [anorexic], maybe: [anorexia]}
bulimia: {is: [eating disorder], also: [bulimia nervosa, bulimic, binge and purge, bingeing and purging]}
binge eating disorder: {is: [eating disorder], also: [binge eating]}
ADHD: {also: [attention deficit hyperactivity disorder, attention deficit disorder], maybe: [ADD], lasting: yes}
autism: {also: [autistic, autism spectrum disorder, aspergers], lasting: yes}
learning disability: {also: [intellectual disability], lasting: yes}
addiction: {also: [substance use disorder, substance abuse, substance misuse, addicted], lasting: yes}
drug misuse: {is: [addiction], also: [drug abuse, drug addiction, drug dependence, drug addict, drug dependency]}
opioid dependence: {is: [drug misuse], also: [opioid use disorder, oud, opioid addiction, heroin addiction, opiate addiction, opiate dependence, addicted to opioids]}
injecting drug use: {is: [drug misuse], also: [ivdu, iv drug use, pwid]}
withdrawal symptoms: {also: [withdrawal syndrome, discontinuation syndrome, withdrawal reaction, discontinuation symptoms], maybe: [withdrawal]}
alcohol withdrawal: {is: [withdrawal symptoms], also: [delirium tremens, withdrawing from alcohol, abrupt discontinuation of alcohol, detoxing from alcohol]}
opioid withdrawal: {is: [withdrawal symptoms], also: [opiate withdrawal, dope sick]}
suicidal thoughts: {also: [suicidal, suicidal ideation, want to die, kill myself, end my life, thoughts of suicide, thinking about suicide, suicidality, better off dead, dont want to live, end it all, take my own life, thoughts about suicide, suicidal thinking, kill himself, kill herself, dont want to be alive, wish i was dead], maybe: [suicide, SI], lasting: yes}
suicide attempt: {also: [attempted suicide, tried to kill myself, suicidal behavior, suicidal behaviour, attempt to commit suicide], lasting: yes}
self-harm: {also: [harming myself, self injury, harming yourself, thoughts of hurting myself, want to hurt myself], maybe: [cutting myself, hurting myself], lasting: yes}
thoughts of harming others: {also: [homicidal, homicidal ideation, want to hurt someone], symptom: yes}
mood change: {also: [change in mood, mood swings, moody, emotional lability, mood disturbance], symptom: yes}
low mood: {is: [mood change], also: [feeling down, feeling depressed, depressed mood, sadness, feeling sad, hopeless, hopelessness, tearful, feel miserable, down in dumps, feel blue, feel weepy], maybe: [feeling low], said: [feel $very down|low|sad|blue|flat|miserable, $cant stop feeling sad, mood $very| low]}
irritability: {is: [mood change], also: [irritable, cranky, short tempered, grumpy, fussy, grizzly, feel snappy, feel ratty, short fuse, snapping at everyone, tetchy]}
euphoria: {is: [mood change], also: [euphoric, elevated mood]}
loss of interest: {also: [anhedonia, apathy, dont enjoy anything, no motivation], said: [lost interest everything|things|life, $cant be bothered with anything], symptom: yes}
anxiety: {also: [anxious, nervousness, on edge, jittery, jitteriness, nervous wreck, worrying all time, constantly worrying, bad nerves, keyed up, panicky], maybe: [nervous], said: [bag|bundle of nerves, $cant stop worrying, nerves shot|bad|frayed], symptom: yes}
panic attack: {is: [anxiety], also: [anxiety attack]}
stress: {also: [stressed out, burnout, end of tether, frazzled, feel overwhelmed, under lot pressure at work], said: [burnt|burned out], symptom: yes}
restlessness: {also: [restless, cant sit still, fidgety], symptom: yes}
agitation: {also: [agitated], symptom: yes}
behavior change: {also: [behaviour change, change in behavior, change in behaviour, personality change, acting strangely, unusual behavior, abnormal behavior, behavioral change, acting weird, not acting normally], symptom: yes}
aggression: {is: [behavior change], also: [hostility, aggressive behavior, violent behavior, acting aggressive, aggressiveness], maybe: [aggressive, violent, angry]}
compulsive behavior: {is: [behavior change], also: [impulse control disorder, compulsive gambling, pathological gambling, intense urges, compulsive behaviour, hypersexuality]}
hyperactivity: {also: [hyperactive, excitability], symptom: yes}
hallucinations: {also: [hallucinating, seeing things, hearing voices, hearing things], symptom: yes}
delusions: {also: [delusional], symptom: yes}
paranoia: {also: [paranoid], symptom: yes}
sleep disorder: {also: [sleep problem, sleep disturbance, disturbed sleep]}
insomnia: {is: [sleep disorder], also: [cant sleep, trouble sleeping, difficulty sleeping, sleeplessness, not sleeping, trouble falling asleep, poor sleep, cant fall asleep, unable to sleep, difficulty falling asleep, problem sleeping, struggling to sleep, tossing and turning, keep waking up at night, no sleep, sleepless nights, sleeping badly], said: [$cant get|go back| to sleep, $cant drop|nod off, $cant stay asleep, lying|lie awake, awake all|half night, barely|hardly sleeping|slept, havent|not slept], symptom: yes}
narcolepsy: {is: [sleep disorder], lasting: yes}
cataplexy: {}
complex sleep behavior: {is: [sleep disorder], also: [sleep driving, sleep eating, complex sleep behaviour], said: [driving|drove|cooking|cooked|eating|ate|texting|shopping $unaware], lasting: yes}
sleepwalking: {is: [complex sleep behavior], also: [somnambulism, sleep walking]}
nightmares: {also: [bad dreams, vivid dreams, abnormal dreams, strange dreams], symptom: yes}
night terrors: {is: [sleep disorder]}
jet lag: {is: [sleep disorder], also: [jetlag]}
bereavement: {also: [grieving, bereaved], maybe: [grief]}
loneliness: {also: [lonely], symptom: yes}
