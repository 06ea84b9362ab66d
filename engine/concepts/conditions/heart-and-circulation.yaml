# Diseases and symptoms of the heart, the blood vessels and blood pressure.
cardiovascular disease: {also: [cvd, cv disease, cardiovascular disorder, cardiovascular condition, heart or blood vessel disease, cardiovascular problem, cardiovascular event], lasting: yes}
heart problem: {is: [cardiovascular disease], also: [heart disease, heart condition, cardiac disease, heart trouble, bad heart, dodgy heart, heart issue, cardiac disorder, cardiac condition, heart disorder, cardiac history, cardiac problem, bad ticker, cardiac abnormality, cardiac dysfunction]}
blood vessel disease: {is: [cardiovascular disease], also: [vascular disease, blood vessel problem, vascular disorder]}
atherosclerosis: {is: [blood vessel disease], also: [ascvd, atherosclerotic cardiovascular disease, hardening of arteries, clogged arteries, blocked arteries, furred arteries, arteriosclerosis, arterial disease]}
coronary artery disease: {is: [heart problem, blood vessel disease], also: [coronary heart disease, ischemic heart disease, cad, ihd, coronary disease, myocardial ischemia, coronary insufficiency, ischemic cardiac disease], maybe: [CHD]}
angina: {is: [coronary artery disease], also: [angina pectoris, anginal pain]}
stable angina: {is: [angina], also: [exertional angina, chronic angina]}
unstable angina: {is: [angina, acute coronary syndrome], also: [crescendo angina]}
vasospastic angina: {is: [angina], also: [prinzmetal angina, variant angina, coronary vasospasm, coronary artery vasospasm, coronary spasm]}
acute coronary syndrome: {is: [coronary artery disease], also: [acs]}
heart attack: {is: [acute coronary syndrome], also: [myocardial infarction, MI, stemi, nstemi, AMI, coronary thrombosis, myocardial infarct]}
cardiac arrest: {is: [heart problem], also: [heart stopped, asystole, cardiopulmonary arrest], maybe: [no pulse]}
heart failure: {is: [heart problem], also: [cardiac failure, congestive heart failure, chf, ccf, hf, weak heart, cardiac insufficiency, congestive cardiac failure, heart not pumping properly]}
heart failure with reduced ejection fraction: {is: [heart failure, left ventricular dysfunction], also: [hfref, systolic heart failure]}
heart failure with preserved ejection fraction: {is: [heart failure], also: [hfpef, diastolic heart failure]}
left ventricular dysfunction: {is: [heart problem], also: [lv dysfunction, lvsd, low ejection fraction, reduced ejection fraction, left ventricular systolic dysfunction]}
decompensated heart failure: {is: [heart failure], also: [acute heart failure, adhf, uncompensated heart failure, overt cardiac failure, overt heart failure, decompensated cardiac failure, uncontrolled heart failure, decompensated hf, decompensated chf, unstable heart failure]}
severe heart failure: {is: [heart failure], also: [advanced heart failure, nyha iii, nyha iv, nyha class iii, nyha class iv, nyha 3, nyha 4, end stage heart failure]}
cor pulmonale: {is: [heart failure], also: [pulmonary heart disease]}
structural heart disease: {is: [heart problem], also: [structural cardiac abnormality, structural heart defect, heart defect, structural heart problem]}
cardiomyopathy: {is: [structural heart disease], also: [heart muscle disease]}
hypertrophic cardiomyopathy: {is: [cardiomyopathy], also: [hcm, hocm, hypertrophic subaortic stenosis]}
dilated cardiomyopathy: {is: [cardiomyopathy], also: [dcm]}
enlarged heart: {is: [structural heart disease], also: [cardiomegaly]}
left ventricular hypertrophy: {is: [structural heart disease], also: [lvh]}
congenital heart disease: {is: [structural heart disease], also: [congenital heart defect, hole in heart, ventricular septal defect, atrial septal defect, vsd, tetralogy of fallot]}
patent ductus arteriosus: {is: [congenital heart disease], also: [PDA]}
heart valve disease: {is: [structural heart disease], also: [valvular heart disease, valvular disease, heart valve problem, valve disease, leaky heart valve, valvulopathy]}
aortic stenosis: {is: [heart valve disease], also: [aortic valve stenosis, narrow aortic valve]}
mitral stenosis: {is: [heart valve disease], also: [mitral valve stenosis]}
mitral regurgitation: {is: [heart valve disease], also: [leaky mitral valve]}
aortic regurgitation: {is: [heart valve disease], also: [aortic insufficiency]}
mitral valve prolapse: {is: [heart valve disease]}
rheumatic heart disease: {is: [heart problem]}
heart murmur: {also: [cardiac murmur]}
endocarditis: {is: [heart problem, infection], also: [heart valve infection]}
myocarditis: {is: [heart problem], also: [inflammation of heart muscle]}
pericarditis: {is: [heart problem]}
pericardial effusion: {is: [heart problem], also: [fluid around heart]}
cardiac tamponade: {is: [pericardial effusion], also: [pericardial tamponade]}
heart rhythm problem: {is: [heart problem], also: [arrhythmia, cardiac arrhythmia, dysrhythmia, abnormal heart rhythm, heart rhythm disorder, irregular heart rhythm, rhythm disturbance, heart rhythm abnormality]}
atrial fibrillation: {is: [heart rhythm problem], also: [afib, AF, paroxysmal af, atrial fib], maybe: [a fib, af]}
nonvalvular atrial fibrillation: {is: [atrial fibrillation], also: [nvaf, non valvular af, non valvular atrial fibrillation]}
atrial flutter: {is: [heart rhythm problem]}
supraventricular tachycardia: {is: [heart rhythm problem], also: [svt, psvt, avnrt]}
ventricular arrhythmia: {is: [heart rhythm problem]}
ventricular tachycardia: {is: [ventricular arrhythmia], also: [VT, vtach, v tach]}
ventricular fibrillation: {is: [ventricular arrhythmia], also: [VF, vfib, v fib]}
torsades de pointes: {is: [ventricular tachycardia], also: [torsades, tdp]}
long QT: {is: [heart rhythm problem], also: [qt prolongation, prolonged qt, qtc prolongation, prolonged qtc, qt interval prolongation, prolongation of qt interval, long qtc, long qt syndrome, lqts]}
congenital long QT syndrome: {is: [long QT], also: [congenital long qt, congenital qt prolongation, inherited long qt]}
short QT syndrome: {is: [heart rhythm problem]}
Brugada syndrome: {is: [heart rhythm problem], also: [brugada]}
Wolff-Parkinson-White syndrome: {is: [heart rhythm problem], also: [wpw, wolff parkinson white, accessory conduction pathway, accessory bypass tract, pre excitation syndrome]}
heart conduction problem: {is: [heart rhythm problem], also: [conduction disorder, conduction abnormality, conduction defect, conduction disturbance]}
heart block: {is: [heart conduction problem], also: [av block, atrioventricular block]}
first-degree heart block: {is: [heart block], also: [first degree av block, 1st degree heart block, 1st degree av block]}
second- or third-degree heart block: {is: [heart block], also: [heart block greater than first degree, greater than first degree heart block, second or third degree av block, second and third degree heart block, high grade av block, advanced heart block]}
second-degree heart block: {is: [second- or third-degree heart block], also: [second degree av block, 2nd degree heart block, 2nd degree av block, mobitz, wenckebach]}
third-degree heart block: {is: [second- or third-degree heart block], also: [complete heart block, third degree av block, 3rd degree heart block, 3rd degree av block, complete av block]}
bundle branch block: {is: [heart conduction problem], also: [lbbb, rbbb]}
sick sinus syndrome: {is: [heart rhythm problem], also: [sinus node dysfunction, tachy brady syndrome, sick sinus]}
ectopic beats: {is: [abnormal heartbeat], also: [premature ventricular contractions, extrasystoles, ectopic heartbeat], maybe: [PVC]}
abnormal heartbeat: {also: [change in heartbeat, abnormal heart rate, change in heart rate], symptom: yes}
palpitations: {is: [abnormal heartbeat], also: [heart pounding, pounding heart, pounding heartbeat, heart fluttering, fluttering in chest, heart thumping, heart flutters, heart beating out chest], said: [heart keeps|$very| pounding|thumping|fluttering|hammering|thudding, heart doing flips|somersaults, fluttery heart|chest]}
fast heartbeat: {is: [abnormal heartbeat], also: [tachycardia, rapid heartbeat, racing heart, heart racing, fast heart rate, rapid heart rate, fast pulse, rapid pulse, heart beating fast, racing heartbeat, high heart rate, increased heart rate, pulse racing, fast heart beat, tachycardic, heart going like clappers, heart going mile minute], said: [heart keeps|starts racing, heart beating really|very|so|too fast]}
slow heartbeat: {is: [abnormal heartbeat], also: [bradycardia, slow heart rate, slow pulse, low heart rate, low pulse, sinus bradycardia, slow heart beat, bradycardic, heart beating slowly]}
severe bradycardia: {is: [slow heartbeat], also: [very slow heartbeat, very slow heart rate, marked bradycardia, symptomatic bradycardia]}
irregular heartbeat: {is: [abnormal heartbeat], also: [irregular pulse, uneven heartbeat, skipped beats, heart skipping, irregular heart beat, skipping beats, missed beats, irregular heart rate], said: [heart keeps| skipping|missing beat]}
high blood pressure: {is: [cardiovascular disease], also: [hypertension, htn, high bp, hbp, raised blood pressure, elevated blood pressure, hypertensive, blood pressure high, bp high, increased blood pressure, raised bp, blood pressure sky high, bp sky high, blood pressure through roof, bp through roof], said: [blood pressure $very high]}
uncontrolled high blood pressure: {is: [high blood pressure], also: [uncontrolled hypertension, uncontrolled htn, poorly controlled hypertension, uncontrolled blood pressure, resistant hypertension]}
severe high blood pressure: {is: [high blood pressure], also: [severe hypertension, very high blood pressure, severe htn]}
hypertensive crisis: {is: [severe high blood pressure], also: [hypertensive emergency, malignant hypertension, hypertensive urgency]}
low blood pressure: {also: [hypotension, low bp, hypotensive, blood pressure low, bp low, drop in blood pressure, blood pressure dropped]}
severe low blood pressure: {is: [low blood pressure], also: [severe hypotension, very low blood pressure]}
postural hypotension: {is: [low blood pressure], also: [orthostatic hypotension, postural drop, orthostasis]}
postural tachycardia syndrome: {also: [postural orthostatic tachycardia, pots syndrome]}
circulatory shock: {also: [circulatory collapse, cardiovascular collapse, hemodynamic instability, hemodynamically unstable], maybe: [shock]}
cardiogenic shock: {is: [circulatory shock, heart problem]}
circulation problem: {also: [poor circulation, bad circulation, circulatory problem, circulatory disorder, blood flow problem], lasting: yes}
peripheral artery disease: {is: [blood vessel disease, circulation problem], also: [peripheral vascular disease, peripheral arterial disease, pvd, claudication, intermittent claudication], maybe: [PAD]}
Raynaud's: {is: [circulation problem], also: [raynaud phenomenon, raynaud disease, raynaud syndrome]}
aneurysm: {is: [blood vessel disease]}
aortic aneurysm: {is: [aneurysm]}
abdominal aortic aneurysm: {is: [aortic aneurysm], also: [AAA]}
brain aneurysm: {is: [aneurysm], also: [cerebral aneurysm, intracranial aneurysm]}
aortic dissection: {is: [blood vessel disease], also: [torn aorta]}
arteriovenous malformation: {is: [blood vessel disease], also: [avm]}
vasculitis: {is: [blood vessel disease], also: [inflamed blood vessels]}
giant cell arteritis: {is: [vasculitis], also: [temporal arteritis, gca]}
Kawasaki disease: {is: [vasculitis]}
varicose veins: {also: [varicosities], said: [bulging|ropey|lumpy|knobbly|twisted veins, veins bulging|sticking out|leg]}
venous insufficiency: {is: [circulation problem], also: [venous stasis]}
phlebitis: {also: [thrombophlebitis, inflamed vein]}
blood clot: {also: [thrombosis, thromboembolism, thromboembolic disorder, thromboembolic disease, thromboembolic event, thrombotic event, thrombus, embolism, thrombotic disease], maybe: [clot], lasting: yes}
venous thromboembolism: {is: [blood clot], also: [vte, venous thrombosis, clot in vein]}
deep vein thrombosis: {is: [venous thromboembolism], also: [dvt, deep venous thrombosis, clot in leg, blood clot in leg, leg clot, clot in calf]}
pulmonary embolism: {is: [venous thromboembolism], also: [PE, clot in lung, blood clot in lung, lung clot, pulmonary embolus, pulmonary emboli, clot on lung]}
arterial thrombosis: {is: [blood clot], also: [arterial thromboembolism, arterial embolism, systemic embolism, arterial thromboembolic disease]}
pulmonary hypertension: {is: [cardiovascular disease]}
pulmonary arterial hypertension: {is: [pulmonary hypertension], also: [PAH]}
pulmonary veno-occlusive disease: {is: [pulmonary hypertension], also: [pvod]}
gangrene: {}
lymphoedema: {is: [swelling]}
chest pain: {is: [pain], also: [pain in chest, chest hurts, chest discomfort, chest ache, sore chest, chest sore, hurting chest], maybe: [CP], said: [chest $very sore|painful, chest killing me|him|her, chest really|keeps hurts|aching]}
chest tightness: {is: [chest pain], also: [tight chest, chest tight, tightness in chest, chest feels tight, chest pressure, pressure in chest, heavy chest, chest feels heavy, chest heaviness, band around chest, weight on chest]}
crushing chest pain: {is: [severe chest pain], also: [squeezing chest pain, elephant on chest, crushing pain in chest]}
severe chest pain: {is: [chest pain, severe pain], also: [bad chest pain, terrible chest pain]}
pleuritic pain: {is: [chest pain], also: [pleuritic chest pain, hurts to breathe, pain when breathing, painful breathing]}
spreading pain: {is: [pain], also: [pain spreading to arm, pain radiating to arm, pain spreading to jaw, pain that spreads, radiating pain, pain going down arm]}
cold hands or feet: {also: [cold hands, cold feet, cold extremities, cold hands and feet, hands cold, feet cold], said: [hands|feet|fingers|toes always|$very cold|freezing, hands|feet like ice, freezing|icy hands|feet], symptom: yes}
cardiotoxicity: {is: [heart problem], also: [cardiac toxicity]}
capillary leak syndrome: {}
