# Signs and conditions peculiar to babies and children.
poor feeding: {also: [not feeding, refusing feeds, wont feed, off feeds, feeding poorly, not interested in feeding, refusing bottle, difficulty feeding, feeding less, feeding problem, wont take bottle, not latching], said: [$wont take feed|breast|milk, $wont latch, off bottle|milk, refusing breast|milk], symptom: yes}
inconsolable crying: {also: [wont stop crying, crying nonstop, crying constantly, constant crying, inconsolable, cant be comforted, persistent crying, crying non stop, screaming nonstop], said: [$wont stop screaming, screaming|crying for hours, $wont settle, cries|crying all night|day|evening], symptom: yes}
abnormal cry: {also: [high pitched cry, weak cry, unusual cry], symptom: yes}
no tears: {also: [crying without tears, few or no tears], symptom: yes}
colic: {also: [colicky, infant colic]}
spitting up: {also: [posseting, bringing up milk, baby reflux, reflux in babies, infant reflux, sicky baby], said: [spits|brings up feeds|milk|formula], symptom: yes}
newborn jaundice: {is: [jaundice], also: [neonatal jaundice, neonatal hyperbilirubinemia]}
kernicterus: {}
premature baby: {also: [preterm infant, premature infant, preemie, born early, born prematurely, prematurity, premature neonate, preterm baby]}
low birth weight: {}
poor growth: {also: [failure to thrive, faltering growth, slow growth, growth suppression, growth retardation, not gaining weight, slowing of growth, growth failure]}
developmental delay: {also: [delayed development], lasting: yes}
precocious puberty: {also: [early puberty]}
delayed puberty: {}
Down syndrome: {also: [trisomy 21], lasting: yes}
Turner syndrome: {lasting: yes}
Prader-Willi syndrome: {also: [prader willi], lasting: yes}
neonatal withdrawal: {is: [withdrawal symptoms], also: [neonatal opioid withdrawal syndrome, neonatal abstinence syndrome]}
necrotizing enterocolitis: {is: [bowel problem]}
tongue-tie: {also: [tongue tied baby, ankyloglossia]}
temper tantrums: {also: [tantrums, terrible twos]}
fussy eating: {also: [picky eating], said: [fussy|picky|faddy eater]}
