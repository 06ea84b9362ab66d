# Diseases and symptoms of the kidneys, bladder and prostate, with the grades that labels use.
kidney disease: {is: [kidney or liver disease], also: [renal disease, renal impairment, impaired renal function, renal insufficiency, renal dysfunction, kidney problem, kidney trouble, bad kidneys, reduced kidney function, kidney damage, kidney impairment, kidney issue, poor kidney function, weak kidneys, kidney condition, decreased renal function, reduced renal function, low egfr, nephropathy, kidney disorder, impaired kidney function, problem with kidneys, low kidney function, kidneys dont work well, renal problem, compromised renal function], lasting: yes}
chronic kidney disease: {is: [kidney disease], also: [ckd, chronic renal disease, chronic renal insufficiency, chronic renal impairment]}
mild kidney disease: {is: [kidney disease, mild or moderate kidney disease], also: [mild renal impairment, ckd 2, ckd stage 2, stage 2 kidney disease, stage 2 ckd, mild renal insufficiency, mild kidney problem]}
moderate kidney disease: {is: [kidney disease, mild or moderate kidney disease, moderate or severe kidney disease], also: [moderate renal impairment, ckd 3, ckd3, ckd 3a, ckd 3b, ckd stage 3, ckd stage 3a, ckd stage 3b, stage 3 kidney disease, stage 3 ckd, moderate renal insufficiency, stage 3 chronic kidney disease]}
severe kidney disease: {is: [kidney disease, moderate or severe kidney disease, severe kidney or liver disease], also: [severe renal impairment, kidney failure, renal failure, ckd 4, ckd4, ckd stage 4, stage 4 kidney disease, stage 4 ckd, advanced kidney disease, advanced renal disease, severe renal insufficiency, severe kidney problem, severe renal disease, severe renal dysfunction, kidneys failing, failing kidneys, advanced ckd, stage 4 chronic kidney disease, severely impaired renal function, serious kidney problem]}
end-stage kidney disease: {is: [severe kidney disease, chronic kidney disease], also: [esrd, eskd, esrf, end stage renal disease, end stage renal failure, ckd 5, ckd5, ckd stage 5, stage 5 kidney disease, stage 5 ckd]}
acute kidney injury: {is: [kidney disease], also: [aki, acute renal failure, acute kidney failure, acute renal injury]}
diabetic kidney disease: {is: [chronic kidney disease, diabetes], also: [diabetic nephropathy, dkd]}
nephritis: {is: [kidney disease], also: [glomerulonephritis, interstitial nephritis, kidney inflammation]}
nephrotic syndrome: {is: [kidney disease]}
polycystic kidney disease: {is: [kidney disease], also: [pkd, adpkd, polycystic kidneys]}
renal artery stenosis: {is: [kidney disease, blood vessel disease], also: [renovascular disease]}
single kidney: {also: [one kidney, solitary kidney], lasting: yes}
kidney stones: {also: [nephrolithiasis, renal calculi, renal stones, urolithiasis, renal colic, renal calculus, urinary stones], lasting: yes}
uremia: {is: [kidney disease], also: [azotemia]}
protein in urine: {also: [proteinuria, albuminuria, microalbuminuria]}
raised creatinine: {also: [elevated creatinine, high creatinine, elevated serum creatinine, increased serum creatinine]}
urinary tract infection: {is: [infection], also: [uti, urine infection, water infection, urinary infection, wee infection, infection waterworks, chill in kidneys], said: [waterworks|pee infection]}
bladder infection: {is: [urinary tract infection], also: [cystitis]}
kidney infection: {is: [urinary tract infection], also: [pyelonephritis, pyelo]}
bladder problem: {also: [bladder condition, bladder disorder, bladder trouble]}
overactive bladder: {is: [bladder problem], also: [oab, detrusor overactivity, irritable bladder], lasting: yes}
interstitial cystitis: {is: [bladder problem], also: [painful bladder syndrome, bladder pain syndrome], lasting: yes}
neurogenic bladder: {is: [bladder problem], lasting: yes}
urinary obstruction: {also: [bladder outlet obstruction, bladder neck obstruction, bladder outflow obstruction, obstructive uropathy, urinary blockage, urinary tract obstruction]}
prostate problem: {also: [prostate trouble, prostate disease, prostate condition]}
enlarged prostate: {is: [prostate problem], also: [bph, benign prostatic hyperplasia, prostatic hypertrophy, prostate enlargement, benign prostatic hypertrophy, big prostate, enlarged prostate gland, prostatic hyperplasia], lasting: yes}
prostatitis: {is: [prostate problem], also: [prostate infection]}
urinary problem: {also: [urinary symptoms, waterworks problem, luts, change in urination, waterworks, water works], said: [trouble|problem with waterworks], symptom: yes}
difficulty urinating: {is: [urinary problem], also: [trouble urinating, difficulty peeing, trouble peeing, difficulty passing urine, urinary hesitancy, weak stream, hard to pee, straining to pee, difficulty in urination, trouble passing urine, problem peeing, problem urinating, weak urine flow, struggling to pee, trouble weeing, poor stream], said: [struggling|straining|hard|slow to $pee, trouble|difficulty $pee, stream $very| weak|slow]}
urinary retention: {is: [difficulty urinating], also: [cant wee, cant pee, cant urinate, unable to urinate, unable to pass urine, cant pass urine, cannot pee, unable to pee, retention of urine, cant empty bladder, inability to urinate, trouble emptying bladder, cannot urinate], said: [$cant $pee]}
painful urination: {is: [urinary problem, pain], also: [dysuria, burning when i pee, hurts to pee, stings when i wee, pain when peeing, burning urination, burning when peeing, pain when urinating, burning on urination, stings when i pee, hurts when i pee, hurts to wee, burning when urinating, pain passing urine, burning pee, stinging when peeing, burning when i wee], said: [hurts|stings|burns|painful|sore to $pee, hurts|stings|burns|pain|sore $when $pee, burning|stinging sensation|feeling $when $pee, $urine stings|burns, $pee razor|glass|fire]}
frequent urination: {is: [urinary problem], also: [urinary frequency, peeing lot, weeing lot, polyuria, peeing more, peeing all time, increased urination, urinating more, needing to pee more often, urinating often, weeing more, frequently need to pee, need to pee often], said: [$pee loads|constantly|lots|lot, $pee all time, keep|always|constantly needing|having|going to $pee, keep|always|constantly needing wee|pee|loo|toilet, running to loo|toilet|bathroom to $pee, $pee every hour]}
urinating at night: {is: [urinary problem], also: [nocturia, peeing at night, getting up to pee], said: [up at|all| night to| $pee, $pee at|all|during night, up at| night for wee|pee|loo|toilet]}
urinary urgency: {is: [urinary problem], also: [urgent need to pee, sudden urge to pee, urge to urinate], said: [bursting|desperate for wee|pee, $cant hold on for wee|pee]}
urinary incontinence: {is: [urinary problem], also: [leaking urine, loss of bladder control, wetting myself, bladder leaks, cant control bladder, cant hold pee, lost control of bladder, peeing myself], maybe: [incontinence, incontinent], said: [leaky|weak bladder, wet herself|himself|pants|knickers, leaking|dribbling $urine, $urine leaks, $cant hold $urine|bladder]}
stress incontinence: {is: [urinary incontinence], said: [leak|pee|wee $when cough|sneeze|laugh|jump]}
urge incontinence: {is: [urinary incontinence]}
bedwetting: {is: [urinary incontinence], also: [enuresis, wetting bed, bed wetting, wets bed at night, not dry at night]}
passing less urine: {is: [urinary problem], also: [oliguria, peeing less, decreased urination, reduced urine output, low urine output, barely peeing, weeing less, not peeing much, urinating less, hardly peeing, decreased urine output, fewer wet nappies, fewer wet diapers, little or no urine]}
passing no urine: {is: [passing less urine], also: [anuria, anuric, no urine, not peeing, havent peed, hasnt peed, not passed urine, no wet nappies, no wet diapers, dry nappies, dry diapers, not weeing, hasnt weed, not urinating, not had pee, not had wee]}
blood in urine: {is: [bleeding, urinary problem], also: [hematuria, peeing blood, blood in pee, blood in wee, bloody urine, weeing blood, urinating blood, pissing blood], said: [blood $urine, blood $when $pee, $urine with blood]}
red urine: {is: [urinary problem], also: [pink urine, red pee, pink pee, urine red, pee red], said: [$urine $colored| red|reddish|pink|pinkish]}
dark urine: {is: [urinary problem], also: [brown urine, dark pee, tea colored urine, cola colored urine, dark wee, urine dark, pee dark, dark colored urine, dark yellow pee, brown pee, wee dark], said: [$urine $very|looks|turned dark|brown, $urine $colored| like cola|coke|tea|coffee|guinness, $urine $colored| like coca cola, $urine color cola|coke|tea|coffee, $urine color strong tea]}
cloudy urine: {is: [urinary problem], also: [cloudy pee, cloudy wee, pee cloudy, urine cloudy, pee looks cloudy], said: [$urine $very|looks| cloudy|murky|milky]}
smelly urine: {is: [urinary problem], also: [smelly pee, strong smelling pee, foul smelling urine, smelly wee, strong smelling urine], said: [$urine really| smells|stinks|reeks, stinky|fishy|smelly $urine]}
foamy urine: {is: [urinary problem], also: [frothy urine, frothy pee]}
flank pain: {is: [pain], also: [kidney pain, loin pain, pain in side, side pain, kidneys hurt], sign: {pain: [kidneys, flank]}}
kidney or liver disease: {also: [liver or kidney disease, renal or hepatic impairment, hepatic or renal impairment, kidney or liver problem, liver or kidney problem, hepatic or renal disease, renal or hepatic disease, impaired renal or hepatic function, impaired hepatic or renal function, hepatic or renal dysfunction, renal or hepatic dysfunction], lasting: yes}
severe kidney or liver disease: {is: [kidney or liver disease], also: [severe liver or kidney disease, severe renal or hepatic impairment, severe hepatic or renal impairment, severe renal or hepatic disease, severe hepatic or renal disease]}
mild or moderate kidney disease: {is: [kidney disease], also: [mild to moderate renal impairment, mild or moderate renal impairment, mild and moderate renal impairment]}
moderate or severe kidney disease: {is: [kidney disease], also: [moderate to severe renal impairment, moderate or severe renal impairment, moderate and severe renal impairment]}
drug-induced kidney injury: {is: [kidney disease], also: [nephrotoxicity, renal toxicity, kidney toxicity]}
hepatorenal syndrome: {is: [kidney disease, severe liver disease]}
hemolytic uremic syndrome: {is: [kidney disease, blood disorder], also: [HUS]}
myoglobinuria: {}
