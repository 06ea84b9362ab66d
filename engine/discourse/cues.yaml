# Words that signal the structure of a text. All are lower case, and written as spaCy cuts them into tokens.

# --- Sentences ---
# A full stop after one of these never ends a sentence.
abbreviations: [e.g, eg, i.e, ie, vs, v, cf, viz, approx, ca, dr, drs, mr, mrs, ms, prof, st, mt, fig, figs, ref, vol,
  pp, incl, esp, resp, subsp, var, gen, sen, rep, gov, rev, lt, col, sgt, capt]
# A full stop after one of these, or after an initial, ends a sentence only before one of the openers below.
final_abbreviations: [etc, inc, ltd, co, corp, jr, sr, al, spp, sp, "no", nos, min, max, hr, hrs, wk, wt, dept, jan, feb,
  aug, sept, oct, nov, dec]
openers: [a, an, the, this, these, that, those, it, its, they, their, there, we, you, your, he, she, his, her, i, if, in,
  "on", at, for, when, while, after, before, as, but, and, however, although, because, some, most, many, all, each, other,
  do, does, to, what, how, why, who, see, take, use, ask, tell, call, talk, avoid, also, so, "no", one, both, people,
  patients, children, symptoms, treatment, with, without, since, then, therefore, sometimes, only, never, always, such]

# A single letter after one of these is no initial: "vitamin D."
lettered: [vitamin, vitamins, hepatitis, type, group, class, category, factor, protein, influenza, complex, stage, grade,
  phase, part, or, and, degrees, chromosome, hemophilia, haemophilia, immunoglobulin]

# --- Clauses ---
# A clause that starts with one of these is a premise, to be tested against what is known about a person.
conditions: [if, only if, when, only when, whenever, provided that, providing that, as long as, so long as, in case,
  in case of, in cases of, in cases where, in the case of, in the event, in the presence of, in the absence of,
  on condition that, assuming, as soon as, at the first sign of]
# These are premises only before a verb's clause or at the front of a sentence: not in "once a day" or "after meals".
times: [while, whilst, after, before, once, prior to, during]
# The decision holds when what follows is not so.
exceptions: [unless, except, except for, except if, except when, with the exception of]
# After one of these, "if" and "when" open a question or a comparison: "check if", "as if".
asking: [as, what, consider, knowing, seeing, asking, see, check, checks, checking, know, knows, known, unknown, ask, asks, asked, determine, determines,
  determining, wonder, wondering, decide, deciding, sure, unsure, clear, unclear, assess, tell, learn, show, shows, confirm,
  about, of, and how, whether and, if and, find out, finds out, finding out, figure out, work out, than, is, predict, depends on, depending on]
# So they do before one of these: "when to stop".
question_words: [to, should, do, does, is, are, can, will, and]
# After one of these, the decision also holds for others: "even if", "especially in children".
not_limiting: [even, especially, particularly, usually, often, mainly, mostly, for example, such as, including, than,
  more common, most common, more so]
# These may stand between the start of a clause and its cue.
stresses: [especially, particularly, only, just, mainly, partly, simply, usually]
# Nothing about a person can meet or fail a premise that starts with one of these: "if necessary".
untestable: [needed, necessary, possible, required, appropriate, indicated, clinically, available, applicable, desired,
  ever, feasible, practical, so]
# "For ...," at the front of a sentence names a case, unless it holds one of these.
no_case: [example, instance, this, that, these, reason, reasons, more, further, information, details, advice, guidance,
  results, additional, now, most, some, many, part, comparison, full, complete, list, both, each, decades, years, rare,
  few, other, all, such, certain, help, use, studies, trials, questions, instructions]
# A premise that holds one of these, and ends in a colon, only points to the list below it.
forward: [following, these, below]
# A premise that follows its decision ends before one of these.
premise_ends: [because, although, though, whereas, since, so that, due to, in order to, even, however, unless,
  except]
# It also ends at a comma before one of these.
premise_ends_after_comma: [as, but, so, which, then, while, it, they, this, you, there, especially, particularly]
# After a comma, these start the instruction, and are not one more thing that a person may have or do.
instructions: [call, see, contact, seek, go, stop, talk, speak, try, do, reduce, increase, give, avoid, skip, please]
# Words that join a clause to the one before, and belong to neither.
connectors: [and, but, or, so, then, however, also, therefore, thus, otherwise, instead, yet, additionally, moreover,
  furthermore, alternatively, similarly, conversely, generally, usually, rarely, sometimes]

# --- Groups of people ---
# Alone, these name everybody; with "with ...", "who ..." or an adjective they name a group.
people: [patient, patients, people, person, persons, individual, individuals, those, anyone, someone, anybody, subjects,
  population, populations]
# These name a group by themselves.
groups: [adult, adults, child, children, kids, adolescent, adolescents, teenager, teenagers, teens, infant, infants, baby,
  babies, toddlers, newborn, newborns, neonate, neonates, woman, women, man, men, females, males, girls, boys, mothers,
  elderly, seniors, smokers, diabetics, metabolizers, metabolisers, recipients]
group_prepositions: [in, for, to, among, by]
group_leads: [treatment of, management of, care of]
# A group after one of these is only being spoken to, unless it is described further: "Advise patients to ...".
addressing: [advise, counsel, instruct, inform, tell, warn, caution, monitor, evaluate, observe, screen, assess, educate,
  encourage, remind, treat, follow, consider, refer, test, ask, question, start, titrate, discontinue, switch, dose]
# Before one of these, any subject with "that ..." is a condition: "A mole that bleeds should be checked".
calls: [should, must, need, needs, require, requires, warrant, warrants]
# These start the description of a group, after its noun. So does a participle or a number.
qualifiers: [with, without, who, whose, that have, that are, aged, age, ages, under, over, above, below, older, younger,
  less, more than, greater, equal, between, up to, from, at risk, at high, at higher, at increased, at least, "on",
  of reproductive, of childbearing, of child, in whom, for whom, unable, allergic, hypersensitive, intolerant, weighing,
  taking, receiving, using, undergoing, not taking, not receiving, not using, not on, not previously, not currently,
  not already, not adequately, already, currently, previously]
# Adjectives that do not narrow a group down.
vague: [some, many, most, few, other, all, such, certain, several, more, same, individual, these, any, each, fewer, general,
  affected, specific, special, normal, healthy, treated, different, various]
# A person's state: a premise after "in" or "during", or before a colon.
states: [pregnancy, breastfeeding, lactation, childhood, infancy, labor, labour, impairment, insufficiency, failure,
  dialysis, hemodialysis, haemodialysis, pediatric, paediatric, geriatric, pregnant, clearance, crcl, egfr]

# --- Relations ---
# Between a clause that starts with the cue (the satellite) and its main clause. The names are those of the GUM corpus.
clause_relations:
  contingency-condition: [if, only if, unless, provided that, providing that, as long as, so long as,
    on condition that, assuming, except if, depending on]
  adversative-concession: [although, though, even though, even if, even when, despite]
  causal-cause: [because]
  causal-result: [making it, making them, making you, causing, leading to, resulting in]
  adversative-antithesis: [whereas, rather than, instead of]
  purpose-goal: [in order to, so as to]
