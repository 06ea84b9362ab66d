# Diseases and symptoms of the brain, spinal cord and nerves.
neurological disease: {also: [neurological disorder, neurological condition, nervous system disorder, neurologic disease, nervous system problem, neurologic disorder], lasting: yes}
cerebrovascular disease: {is: [cardiovascular disease], also: [cerebral vascular disease, cerebrovascular insufficiency, cerebrovascular disorder]}
stroke: {is: [cerebrovascular disease], also: [cva, cerebrovascular accident, cerebrovascular event]}
ischemic stroke: {is: [stroke], also: [cerebral infarction, cerebral infarct, embolic stroke, thrombotic stroke]}
hemorrhagic stroke: {is: [stroke, bleeding in the brain], also: [intracerebral hemorrhage, cerebral hemorrhage]}
transient ischemic attack: {is: [cerebrovascular disease], also: [TIA, mini stroke, ministroke, transient ischemic event], maybe: [tia]}
bleeding in the brain: {is: [major bleeding], also: [intracranial hemorrhage, brain bleed, brain hemorrhage, ICH, intracranial bleeding, bleed on brain, bleeding in head], lasting: yes}
subarachnoid hemorrhage: {is: [bleeding in the brain], also: [SAH]}
subdural hematoma: {is: [bleeding in the brain], also: [subdural, subdural hemorrhage]}
spinal hematoma: {is: [bleeding], also: [epidural hematoma]}
carotid artery disease: {is: [cerebrovascular disease], also: [carotid stenosis]}
seizure: {also: [convulsion, convulsing, epileptic fit, having fit, had fit, siezure, seizure activity], maybe: [fit, seizing], lasting: yes}
seizure disorder: {is: [seizure, neurological disease], also: [convulsive disorder]}
epilepsy: {is: [seizure disorder], also: [epileptic]}
tonic-clonic seizure: {is: [seizure], also: [grand mal, generalized tonic clonic, gtc seizure]}
absence seizure: {is: [seizure], also: [petit mal]}
focal seizure: {is: [seizure], also: [partial seizure, partial onset seizure]}
myoclonic seizure: {is: [seizure]}
febrile seizure: {is: [seizure], also: [febrile convulsion, febrile fit, fever fit]}
status epilepticus: {is: [seizure], also: [prolonged seizure, seizure that wont stop]}
Lennox-Gastaut syndrome: {is: [epilepsy], also: [lennox gastaut]}
Dravet syndrome: {is: [epilepsy]}
headache: {is: [pain], also: [head ache, head hurts, head pain, sore head, cephalgia, pain in head, head pounding, pounding head, head throbbing, head sore, throbbing head], said: [head $very| banging|thumping|pounding, banging|thumping head, head like vice|vise], sign: {pain: [head, forehead, temples]}}
severe headache: {is: [headache, severe pain], also: [bad headache, terrible headache, splitting headache, head killing me, excruciating headache, awful headache, extremely painful headache, intense headache, head splitting], said: [blinding|cracking|stonking|killer|massive headache]}
sudden severe headache: {is: [severe headache], also: [thunderclap headache, worst headache of life, worst headache ever, worst headache, sudden agonising headache, sudden and severe headache]}
tension headache: {is: [headache], also: [tension type headache, stress headache]}
cluster headache: {is: [headache], lasting: yes}
medication overuse headache: {is: [headache], also: [rebound headache]}
migraine: {is: [headache], also: [migraine headache, migrane, migraineur], lasting: yes}
migraine with aura: {is: [migraine], also: [classic migraine, aura migraine, migraine aura, focal migraine, migraine with focal neurological symptoms]}
migraine without aura: {is: [migraine]}
hemiplegic migraine: {is: [migraine with aura]}
basilar migraine: {is: [migraine with aura], also: [migraine with brainstem aura]}
cognitive impairment: {also: [cognitive decline, mci, cognitive dysfunction], lasting: yes}
dementia: {is: [cognitive impairment, neurological disease], also: [senile dementia, major neurocognitive disorder]}
Alzheimer's disease: {is: [dementia], also: [alzheimers, alzheimer dementia]}
vascular dementia: {is: [dementia, cerebrovascular disease]}
Lewy body dementia: {is: [dementia], also: [dementia with lewy bodies, dlb]}
frontotemporal dementia: {is: [dementia], also: [ftd]}
dementia-related psychosis: {is: [dementia, psychosis]}
parkinsonism: {also: [parkinsonian symptoms], lasting: yes}
Parkinson's disease: {is: [parkinsonism, neurological disease, movement disorder], also: [parkinsons]}
Huntington's disease: {is: [neurological disease, movement disorder], also: [huntingtons]}
multiple sclerosis: {is: [neurological disease, autoimmune disease], also: [rrms], maybe: [MS]}
neuromuscular disease: {is: [neurological disease], also: [neuromuscular disorder]}
myasthenia gravis: {is: [neuromuscular disease, autoimmune disease], also: [myasthenia, myasthenic]}
motor neurone disease: {is: [neuromuscular disease], also: [mnd, ALS, amyotrophic lateral sclerosis, motor neuron disease, lou gehrig disease]}
muscular dystrophy: {is: [neuromuscular disease, muscle disease], also: [duchenne]}
Guillain-Barre syndrome: {is: [neurological disease], also: [guillain barre, guillain barré]}
cerebral palsy: {is: [neurological disease]}
hydrocephalus: {is: [neurological disease], also: [water on brain]}
Tourette's syndrome: {is: [neurological disease, tics], also: [tourettes, tourette disorder]}
neuropathy: {is: [neurological disease], also: [peripheral neuropathy, nerve damage, polyneuropathy]}
diabetic neuropathy: {is: [neuropathy, diabetes], also: [diabetic peripheral neuropathy, diabetic nerve pain]}
nerve pain: {is: [pain], also: [neuropathic pain, neuralgia]}
postherpetic neuralgia: {is: [nerve pain], also: [post herpetic neuralgia, phn, pain after shingles]}
trigeminal neuralgia: {is: [nerve pain]}
sciatica: {is: [nerve pain], also: [sciatic pain, sciatic nerve pain], said: [pain shooting|shoots|running|runs down back| leg, shooting pain down back| leg]}
trapped nerve: {also: [pinched nerve, radiculopathy], said: [nerve trapped|pinched]}
carpal tunnel syndrome: {also: [carpal tunnel]}
cauda equina syndrome: {also: [cauda equina]}
Bell's palsy: {}
restless legs syndrome: {also: [restless legs, rls], said: [jumpy|fidgety|twitchy legs, $cant keep legs still, legs $wont keep|stay still], lasting: yes}
essential tremor: {is: [tremor], lasting: yes}
meningitis: {is: [infection]}
encephalitis: {also: [brain inflammation]}
encephalopathy: {}
progressive multifocal leukoencephalopathy: {is: [viral infection, neurological disease], also: [pml]}
raised pressure in the skull: {also: [increased intracranial pressure, raised intracranial pressure, intracranial hypertension, raised icp, pseudotumor cerebri, iih, elevated intracranial pressure]}
brain swelling: {also: [cerebral edema]}
Reye's syndrome: {}
serotonin syndrome: {also: [serotonin toxicity]}
neuroleptic malignant syndrome: {also: [nms]}
malignant hyperthermia: {lasting: yes}
CNS depression: {also: [central nervous system depression]}
reduced consciousness: {also: [impaired consciousness, altered consciousness, decreased consciousness, semi conscious, barely conscious, stupor, obtunded, reduced gcs, less responsive, in and out of consciousness], symptom: yes}
loss of consciousness: {is: [reduced consciousness], also: [LOC, lost consciousness, losing consciousness, unconscious, unconsciousness, knocked out, out cold]}
fainting: {is: [loss of consciousness], also: [syncope, passed out, blacked out, blackout, keeled over, syncopal episode, vasovagal, flaked out], said: [fainting fit|spell]}
unresponsive: {is: [loss of consciousness], also: [wont wake up, cant wake, not waking up, cannot be woken, unrousable, unarousable, cant be woken, will not wake, isnt waking], maybe: [not responding]}
coma: {is: [loss of consciousness], also: [comatose]}
hard to wake: {is: [reduced consciousness, drowsiness], also: [difficult to wake, difficulty waking, hard to rouse, cant stay awake, cannot stay awake, difficult to rouse, trouble waking, unable to stay awake]}
collapse: {also: [dropped to floor], symptom: yes}
drowsiness: {also: [drowsy, sleepy, sleepiness, somnolence, groggy, dozy, nodding off], maybe: [sedation, sedated], symptom: yes}
severe drowsiness: {is: [drowsiness], also: [very drowsy, very sleepy, extreme sleepiness, excessive sleepiness, unusually sleepy, marked drowsiness, extremely sleepy, profound sedation, sleepier than usual, really drowsy, really sleepy]}
dizziness: {also: [dizzy, giddy, woozy, giddiness, dizzy spell, head swimming, swimmy, dizzy turn], symptom: yes}
lightheadedness: {is: [dizziness], also: [lightheaded, light headed, feel faint, felt faint, presyncope, nearly fainted, almost fainted, about to faint, almost passed out, nearly passed out, going to pass out, faintness, light headedness, about to pass out, going to faint]}
dizziness on standing: {is: [dizziness], also: [dizzy when i stand, dizzy when standing, postural dizziness, head rush, dizzy on standing, dizzy when i get up]}
vertigo: {is: [dizziness], also: [room spinning, spinning sensation, everything spinning, head spinning], said: [room|world|everything keeps|starts| spinning, room|everything going round|around]}
confusion: {also: [disoriented, disorientation, altered mental status, AMS, muddled, not making sense, disorientated, mental status change, acting confused, seems confused], maybe: [confused], symptom: yes}
delirium: {is: [confusion], also: [delirious, acute confusion, sudden confusion, suddenly confused, new confusion]}
memory problem: {also: [memory loss, forgetful, forgetfulness, amnesia, memory impairment, poor memory, keep forgetting things, trouble remembering, memory getting worse, losing memory, memory like sieve], said: [memory going|terrible|shocking, keeps forgetting names|words, no recollection|memory, dont|cant remember doing|driving|going|getting|making|sending, blank|gaps memory], symptom: yes}
poor concentration: {also: [trouble concentrating, difficulty concentrating, cant concentrate, brain fog, cant focus, trouble thinking, foggy head], symptom: yes}
speech problem: {also: [trouble speaking, difficulty speaking, cant speak, speech difficulty, trouble talking, cant talk, problem speaking, difficulty talking, speech disturbance, unable to speak, change in speech], symptom: yes}
slurred speech: {is: [speech problem], also: [slurring, dysarthria, speech slurred, slurring words, garbled speech]}
aphasia: {is: [speech problem], also: [dysphasia, cant find words, jumbled words, cant get words out, word finding difficulty]}
facial droop: {also: [face drooping, drooping face, droopy face, facial weakness, face dropped, mouth drooping, lopsided face, lopsided smile, facial palsy, facial paralysis, crooked smile, face fallen], symptom: yes}
one-sided weakness: {is: [muscle weakness], also: [weakness on one side, hemiparesis, hemiplegia, weak on one side, left sided weakness, right sided weakness, one side weak, unilateral weakness, weakness in one part or side, left side weak, right side weak, weakness down one side]}
arm weakness: {is: [muscle weakness], also: [weak arm, arm weak, cant lift arm, weakness in arm, cant raise arm, arm went weak, arm feels weak]}
leg weakness: {is: [muscle weakness], also: [weak legs, legs weak, weakness in legs, legs giving way, legs feel weak]}
paralysis: {is: [muscle weakness], also: [paralysed, paralyzed, cant move legs, cant move arm, paraplegia, quadriplegia]}
numbness: {also: [numb, loss of sensation, loss of feeling, hypoesthesia, lost feeling], said: [$cant feel fingers|toes|hand|$foot|leg|arm|face], symptom: yes}
one-sided numbness: {is: [numbness], also: [numbness on one side, numb on one side, one side numb, left side numb, right side numb]}
saddle numbness: {is: [numbness], also: [saddle anesthesia, numbness around genitals, numb between legs, numb groin, numbness around buttocks, numb bottom, numbness around anus]}
tingling: {also: [pins and needles, paresthesia, tingly, prickling], said: [arm|leg|hand|foot keeps| falling|going asleep], symptom: yes}
tremor: {also: [trembling, shaky, shakiness, shaky hands, hands shaking, tremulous, hands keep shaking], maybe: [shaking], said: [hands $wont stop shaking], symptom: yes}
involuntary movements: {also: [uncontrolled movements, abnormal movements, dyskinesia, uncontrollable movements, movements you cannot control], said: [lips|lip keep| smack, smacking lips, tongue keeps poking|darting|moving|sticking, $cant stop grimacing|chewing|blinking], symptom: yes}
tardive dyskinesia: {is: [involuntary movements], lasting: yes}
dystonia: {is: [involuntary movements], also: [dystonic reaction, oculogyric crisis]}
tics: {is: [involuntary movements], also: [tic disorder, motor tics], lasting: yes}
twitching: {is: [involuntary movements], also: [muscle twitching, myoclonus, muscle jerks, fasciculation], maybe: [jerking]}
extrapyramidal symptoms: {also: [EPS, extrapyramidal reaction, epse], symptom: yes}
akathisia: {is: [restlessness]}
poor balance: {also: [loss of balance, unsteady, unsteadiness, off balance, balance problem, wobbly, losing balance, lost balance, doddery], said: [keep toppling|stumbling], symptom: yes}
poor coordination: {also: [ataxia, loss of coordination, clumsy, clumsiness, lack of coordination, incoordination, uncoordinated], symptom: yes}
difficulty walking: {also: [trouble walking, cant walk, unable to walk, gait disturbance, problem walking, cannot walk, hard to walk, can barely walk, not able to walk], symptom: yes}
spasticity: {symptom: yes}
bulging fontanelle: {also: [bulging soft spot, soft spot bulging, fontanelle bulging], symptom: yes}
sunken fontanelle: {also: [sunken soft spot, soft spot sunken, soft spot that sinks], symptom: yes}
floppiness: {also: [floppy, hypotonia], said: [$someone all| limp], symptom: yes}
aseptic meningitis: {}
posterior reversible encephalopathy syndrome: {is: [encephalopathy], also: [reversible posterior leukoencephalopathy syndrome, rpls]}
neurotoxicity: {also: [neurologic toxicity, neurological toxicity]}
movement disorder: {is: [neurological disease], lasting: yes}
increased pain sensitivity: {also: [hyperalgesia, allodynia], symptom: yes}
overactive reflexes: {also: [hyperreflexia], symptom: yes}
foot drop: {is: [muscle weakness], also: [drop foot]}
