# Diseases and symptoms of the gullet, stomach and bowel.
digestive problem: {also: [gastrointestinal disease, gastrointestinal disorder, gi disease, stomach or intestinal problem, gut problem, gi problem, digestive disorder, gastrointestinal problem, stomach or bowel problem]}
stomach problem: {is: [digestive problem], also: [stomach trouble, stomach issue, tummy trouble, tummy problem, stomach condition]}
bowel problem: {is: [digestive problem], also: [bowel disease, intestinal problem, intestinal disease, bowel condition, bowel disorder]}
esophagus problem: {is: [digestive problem], also: [esophageal disorder, abnormality of esophagus, esophageal abnormality, esophageal disease, problem with esophagus]}
peptic ulcer: {is: [stomach problem], also: [peptic ulcer disease, pud, ulcer disease, gastrointestinal ulcer, gi ulcer, peptic ulceration, gastrointestinal ulceration, gastroduodenal ulcer, stomach or intestinal ulcer, stomach ulcer, ulcer in stomach, tummy ulcer], maybe: [ulcer], lasting: yes}
gastric ulcer: {is: [peptic ulcer], also: [gastric ulceration]}
duodenal ulcer: {is: [peptic ulcer], also: [ulcer in duodenum]}
bleeding ulcer: {is: [peptic ulcer, gastrointestinal bleeding], also: [bleeding stomach ulcer, bleeding peptic ulcer, ulcer bleed]}
gastrointestinal bleeding: {is: [bleeding, digestive problem], also: [gi bleed, gastrointestinal hemorrhage, gi hemorrhage, stomach bleeding, intestinal bleeding, gut bleed, bleeding in stomach, GIB, ugib, stomach or intestinal bleeding, gastric bleeding, bleeding from stomach, bleeding in gut], lasting: yes}
gastrointestinal perforation: {is: [digestive problem], also: [gi perforation, perforated bowel, bowel perforation, intestinal perforation, perforated ulcer], lasting: yes}
gastritis: {is: [stomach problem], also: [inflamed stomach]}
H. pylori infection: {is: [bacterial infection], also: [h pylori, helicobacter pylori, helicobacter, hpylori]}
acid reflux: {is: [stomach problem], also: [gerd, gord, gastroesophageal reflux, gastro oesophageal reflux, reflux disease, reflux, acid regurgitation, acid throat, water brash, sour taste mouth], said: [acid coming|comes|rising back| up, food|dinner repeating on me]}
esophagitis: {is: [esophagus problem], also: [oesophagitis, erosive esophagitis, inflamed esophagus]}
Barrett's esophagus: {is: [esophagus problem], also: [barretts], lasting: yes}
esophageal stricture: {is: [esophagus problem], also: [narrowing of esophagus, narrow esophagus], lasting: yes}
achalasia: {is: [esophagus problem], lasting: yes}
esophageal varices: {is: [esophagus problem], also: [varices], lasting: yes}
hernia: {said: [bulge tummy|belly|abdomen]}
hiatus hernia: {is: [hernia], also: [hiatal hernia]}
inguinal hernia: {is: [hernia], also: [groin hernia]}
umbilical hernia: {is: [hernia]}
gastroparesis: {is: [stomach problem], also: [delayed gastric emptying, slow stomach emptying, gastric retention, gastric stasis], lasting: yes}
Zollinger-Ellison syndrome: {is: [stomach problem], also: [zollinger ellison, gastrinoma]}
gastrointestinal obstruction: {is: [digestive problem], also: [gi obstruction, stomach or intestinal blockage, blockage in stomach, gastrointestinal obstructive disorder]}
bowel obstruction: {is: [gastrointestinal obstruction, bowel problem], also: [intestinal obstruction, blocked bowel, bowel blockage, intestinal blockage, sbo, blockage in intestines, blocked intestine]}
ileus: {is: [bowel obstruction], also: [paralytic ileus]}
intussusception: {is: [bowel obstruction]}
pyloric stenosis: {is: [gastrointestinal obstruction], also: [gastric outlet obstruction, pyloric obstruction, pyloroduodenal obstruction]}
inflammatory bowel disease: {is: [bowel problem], also: [ibd], lasting: yes}
Crohn's disease: {is: [inflammatory bowel disease], also: [crohns, chrons, regional enteritis]}
ulcerative colitis: {is: [inflammatory bowel disease, colitis], maybe: [UC]}
colitis: {is: [bowel problem], also: [inflamed colon], lasting: yes}
ischemic bowel disease: {is: [bowel problem], also: [mesenteric ischemia, intestinal ischemia, ischemic colitis]}
toxic megacolon: {is: [bowel problem]}
C. difficile infection: {is: [bacterial infection, bowel problem], also: [c diff, cdiff, c difficile, clostridium difficile, clostridioides difficile, cdad, pseudomembranous colitis]}
irritable bowel syndrome: {is: [bowel problem], also: [ibs, irritable bowel, spastic colon], lasting: yes}
diverticular disease: {is: [bowel problem], also: [diverticulosis], lasting: yes}
diverticulitis: {is: [diverticular disease]}
celiac disease: {is: [bowel problem, autoimmune disease], also: [celiac, coeliac disease, celiac sprue], lasting: yes}
malabsorption: {is: [digestive problem], also: [malabsorption syndrome], lasting: yes}
short bowel syndrome: {is: [malabsorption]}
lactose intolerance: {also: [lactose intolerant, lactase deficiency], lasting: yes}
fructose intolerance: {also: [hereditary fructose intolerance], lasting: yes}
galactose intolerance: {also: [galactosemia], lasting: yes}
appendicitis: {is: [bowel problem], also: [burst appendix, ruptured appendix]}
peritonitis: {}
gastroenteritis: {is: [infection, digestive problem], also: [stomach bug, tummy bug, stomach flu, sickness bug, stomach virus, vomiting bug, gastric flu, gastro bug, tummy virus, 24 hour bug], maybe: [gastro]}
norovirus: {is: [gastroenteritis, viral infection]}
rotavirus: {is: [gastroenteritis, viral infection]}
food poisoning: {is: [digestive problem], also: [foodborne illness]}
hemorrhoids: {also: [piles, haemorrhoids, hemroids, hemmorhoids, hemorroids, farmer giles, piles playing up]}
anal fissure: {also: [anal tear]}
bowel polyps: {is: [bowel problem], also: [colon polyps]}
abdominal pain: {is: [pain], also: [stomach pain, stomach ache, stomachache, tummy ache, tummy pain, belly pain, belly ache, bellyache, abdo pain, abd pain, stomach hurts, tummy hurts, belly hurts, pain in stomach, pain in abdomen, pain in tummy, pain in belly, sore tummy, sore stomach, abdominal discomfort, gut pain, stomach discomfort, stomach area pain, tummy sore, tummyache, gut rot], said: [pain me stomach|tummy|belly], sign: {pain: [$belly]}, symptom: yes}
severe abdominal pain: {is: [abdominal pain, severe pain], also: [severe stomach pain, severe tummy pain, severe stomach ache, severe tummy ache, bad stomach pain, terrible stomach pain, acute abdomen, severe pain in stomach, severe pain in tummy, stomach killing me, severe belly pain], said: [$belly killing me|him|her, $belly agony, doubled over|up with| pain]}
stomach cramps: {is: [abdominal pain], also: [abdominal cramps, tummy cramps, belly cramps, griping], said: [$belly keeps| cramping|spasms|griping, cramps $belly, crampy $belly]}
upper abdominal pain: {is: [abdominal pain], also: [epigastric pain, upper stomach pain, upper belly pain, pain in upper stomach]}
right upper abdominal pain: {is: [upper abdominal pain], also: [right upper quadrant pain, ruq pain, pain under right ribs]}
lower abdominal pain: {is: [abdominal pain], also: [lower stomach pain, lower tummy pain, pain in lower tummy, lower belly pain, pain in lower abdomen]}
right lower abdominal pain: {is: [lower abdominal pain], also: [right lower quadrant pain, rlq pain, right iliac fossa pain, rif pain]}
tender abdomen: {also: [abdominal tenderness, tender tummy, tender stomach], symptom: yes}
rigid abdomen: {also: [hard tummy, hard belly, rigid stomach], symptom: yes}
nausea or vomiting: {also: [n/v, "n&v"], maybe: [sickness, sick], symptom: yes}
nausea: {is: [nausea or vomiting], also: [nauseous, nauseated, feeling sick, queasy, felt sick, sick to stomach, feel like throwing up, feel like vomiting, want to throw up, queasiness, green around gills], said: [feel $very sick, feel like im| going to be sick, feel like im| going to vomit|puke, feel like puking|barfing, want to vomit|puke]}
vomiting: {is: [nausea or vomiting], also: [throwing up, threw up, thrown up, being sick, puking, emesis, barfing, chucking up, spewing, vomitting, chundering, upchucking, yakking up, boking, honking up, sicked up, tossing cookies], said: [bringing|brought everything|food|dinner back| up, throwing|puking|spewing guts up]}
persistent vomiting: {is: [vomiting], also: [cant keep anything down, cant stop vomiting, keep vomiting, keep being sick, cant keep fluids down, cant stop throwing up, severe vomiting, keep throwing up, unable to keep fluids down, cannot keep fluid down, cant keep water down, cant keep food down, repeated vomiting, intractable vomiting], said: [$cant keep|hold anything|thing|food|water|fluids|liquids down, nothing stays|staying down, $cant|$wont stop puking|spewing|vomiting, $cant|$wont stop being sick]}
vomiting blood: {is: [vomiting, gastrointestinal bleeding], also: [hematemesis, blood in vomit, throwing up blood, threw up blood, bloody vomit, coffee ground vomit, puking blood, blood in sick, vomit that looks like coffee grounds, coffee ground emesis, like coffee grounds, like ground coffee, vomited up blood], said: [vomit|sick with blood, sick|vomit $colored red]}
green vomit: {is: [vomiting], also: [bilious vomiting, vomiting bile, vomit green, yellow green vomit]}
projectile vomiting: {is: [vomiting]}
retching: {also: [dry heaving, gagging], symptom: yes}
motion sickness: {also: [travel sickness, car sick, seasick, sea sickness, carsick, seasickness, travel sick, car sickness, sick in car, airsick, air sickness], said: [sick on boats|ferry|coach]}
diarrhea: {also: [diarrhoea, loose stools, watery stools, runny poo, loose motions, watery poo, loose bowels, diarhea, diarrea, runny poop, loose poo, loose bowel movements, squits, skitters, scutters, case of the runs, dire rear, diarrohea], maybe: [the trots, got the runs], said: [runny tummy|bum, $stool $very| runny|watery|loose|liquid, runny|watery|loose|liquid|sloppy $stool, $stool like water, going|goes straight|right through me, $cant get off toilet|loo], symptom: yes}
severe diarrhea: {is: [diarrhea], also: [profuse diarrhea, bad diarrhea, explosive diarrhea]}
persistent diarrhea: {is: [diarrhea], also: [chronic diarrhea, diarrhea that wont stop, diarrhea that does not go away, prolonged diarrhea]}
bloody diarrhea: {is: [diarrhea, blood in stool], also: [dysentery, diarrhea with blood, blood in diarrhea], said: [diarrhea|runs $bloodied, runny|watery|loose $stool $bloodied]}
traveler's diarrhea: {is: [diarrhea], also: [travellers diarrhoea, delhi belly, bali belly, montezumas revenge, holiday tummy]}
diarrhea and vomiting: {is: [diarrhea, vomiting], also: ["d&v", d and v, vomiting and diarrhea, n/v/d, sickness and diarrhea, coming out both ends, going at both ends]}
constipation: {also: [constipated, cant poo, cant poop, hard stools, bunged up, hard poo, not pooing, trouble pooping, no bowel movement, havent pooed, havent pooped, difficulty pooing, not opened bowels, all backed up, costive], maybe: [blocked up], said: [$cant $poo, struggling|straining|hard to $poo, havent|hasnt $poo|pooed, havent|hasnt been to toilet|loo for days|week, bowels havent|not moved|opened, $stool $very| hard, $stool like pellets|rocks|pebbles, $stool like rabbit droppings], symptom: yes}
fecal impaction: {is: [constipation], also: [impacted stool]}
blood in stool: {is: [gastrointestinal bleeding], also: [bloody stool, blood in poo, blood in poop, hematochezia, bloody poo, pooping blood, pooing blood, bloody bowel movement, blood when i poo, bloody poop, blood in feces], said: [blood on| $stool, blood $when $poo, $stool $bloodied, red streaks|bits $stool]}
rectal bleeding: {is: [bleeding], also: [bleeding from bottom, bleeding from rectum, bleeding from anus, pr bleed, brbpr, bleeding from bum, blood on toilet paper, bleeding from back passage, anal bleeding], said: [blood $when wipe bum|bottom|butt, blood on loo|toilet roll|paper|tissue], sign: {bleeding: [$bottom]}}
black stools: {also: [black poo, black poop, poo black, stool black, poop black, dark stools, dark poo, black bowel movement, black or bloody stools], said: [$stool $very|looks|turned|jet black, $stool $colored| like tar, tarry $stool], symptom: yes}
tarry stools: {is: [black stools, gastrointestinal bleeding], also: [melena, black tarry stools, black sticky poo, tar like stools, poo like tar, tarry poo, black and tarry, black and sticky]}
pale stools: {also: [pale poo, clay colored stools, light colored stools, grey poo, white poo, pale poop, light colored bowel movements], said: [$stool $colored| pale|white|grey|chalky], symptom: yes}
fatty stools: {also: [steatorrhea, oily stools, greasy stools], symptom: yes}
mucus in stool: {also: [mucus in poo, slime in poo], said: [slimy $stool, mucus|slime|jelly $stool], symptom: yes}
change in bowel habit: {also: [altered bowel habit, change in bowel movements], symptom: yes}
bowel incontinence: {also: [fecal incontinence, loss of bowel control, cant control bowels, pooing myself, soiling myself, lost control of bowels, soiling pants], said: [pooed|pooped|soiled|messed myself, leaking poo|poop|stool], symptom: yes}
heartburn: {is: [stomach problem], also: [acid indigestion, pyrosis, heart burn, burning behind breastbone], said: [burning chest after eating|meals|food], symptom: yes}
indigestion: {is: [stomach problem], also: [dyspepsia, sour stomach, agita], symptom: yes}
upset stomach: {is: [stomach problem], also: [stomach upset, upset tummy, tummy upset, gi upset, dodgy tummy, crook in guts, collywobbles], said: [dicky|funny|gippy|iffy|dodgy|crook|queasy tummy|stomach|belly|guts, $belly $very| upset|churning], symptom: yes}
bloating: {also: [abdominal distension, swollen tummy, swollen stomach, swollen belly, swollen abdomen, abdominal swelling, distended abdomen, stomach swelling, tummy swollen], said: [$belly $very| bloated|swollen|distended, $belly blown|blows|puffed|swells up, $belly like balloon|drum, look about|like| im| $months months pregnant], symptom: yes}
flatulence: {also: [farting, passing gas, trapped wind, gassy, passing wind, breaking wind, trapped gas, farty], maybe: [gas, wind], said: [full of wind|gas, bad|terrible|smelly|excess wind|gas], symptom: yes}
burping: {also: [belching, eructation], symptom: yes}
difficulty swallowing: {also: [dysphagia, trouble swallowing, hard to swallow, swallowing problem, problem swallowing, food getting stuck, food sticking, swallowing difficulty, struggling to swallow], said: [food keeps| gets|getting| stuck|sticks throat|gullet, food $wont go down], symptom: yes}
unable to swallow: {is: [difficulty swallowing], also: [cant swallow, cannot swallow]}
painful swallowing: {is: [pain], also: [odynophagia, hurts to swallow, pain when swallowing, pain on swallowing, pain swallowing]}
anal pain: {is: [pain], also: [rectal pain, sore bottom, pain in bottom, proctalgia, bum hurts], said: [hurts|painful to $poo, hurts|pain $when $poo], sign: {pain: [anus, back passage, bumhole, butthole, rectum]}}
itchy bottom: {is: [itching], also: [anal itching, pruritus ani, itchy anus, itchy bum], said: [scratching bum|bottom], sign: {itch: [$bottom]}}
early fullness: {also: [early satiety, feeling full quickly], symptom: yes}
anal lump: {is: [lump], sign: {lump: [anus, back passage, bumhole, butthole]}}
