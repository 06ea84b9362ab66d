# Diseases and symptoms of the bones, joints, muscles and tendons.
arthritis: {also: [arthritic, joint disease, joint inflammation], lasting: yes}
osteoarthritis: {is: [arthritis], also: [OA, degenerative joint disease, wear and tear arthritis, djd, osteo arthritis]}
inflammatory arthritis: {is: [arthritis]}
rheumatoid arthritis: {is: [inflammatory arthritis, autoimmune disease], also: [rheumatoid], maybe: [RA]}
psoriatic arthritis: {is: [inflammatory arthritis]}
juvenile arthritis: {is: [inflammatory arthritis], also: [juvenile idiopathic arthritis, juvenile rheumatoid arthritis, JIA, jra, pjia]}
ankylosing spondylitis: {is: [inflammatory arthritis], also: [axial spondyloarthritis]}
reactive arthritis: {is: [inflammatory arthritis]}
septic arthritis: {is: [serious infection], also: [joint infection, infected joint]}
gout: {is: [arthritis], also: [gouty arthritis, gouty]}
gout attack: {is: [gout], also: [gout flare, acute gout]}
pseudogout: {is: [arthritis]}
polymyalgia rheumatica: {also: [pmr, polymyalgia], lasting: yes}
fibromyalgia: {also: [fibro], lasting: yes}
chronic fatigue syndrome: {also: [cfs, myalgic encephalomyelitis, me/cfs], lasting: yes}
bone disease: {also: [bone problem, bone disorder], lasting: yes}
low bone density: {is: [bone disease], also: [osteopenia, bone loss, low bone mineral density, thinning bones, weak bones, decreased bone mineral density]}
osteoporosis: {is: [low bone density], also: [brittle bones, osteoporotic]}
osteomalacia: {is: [bone disease], also: [rickets, soft bones]}
Paget's disease of bone: {is: [bone disease], also: [pagets disease]}
osteonecrosis: {is: [bone disease], also: [avascular necrosis]}
osteonecrosis of the jaw: {is: [osteonecrosis], also: [onj, jaw bone problem, mronj]}
bone infection: {is: [infection], also: [osteomyelitis]}
muscle disease: {also: [muscle disorder, myopathy], lasting: yes}
myositis: {is: [muscle disease], also: [polymyositis, dermatomyositis]}
rhabdomyolysis: {is: [muscle disease], also: [rhabdo, muscle breakdown]}
raised creatine kinase: {also: [elevated ck, raised ck, elevated cpk, high ck]}
tendon problem: {also: [tendon disorder, tendinopathy], lasting: yes}
tendinitis: {is: [tendon problem], also: [tendonitis, inflamed tendon, tendon inflammation]}
tendon rupture: {is: [tendon problem, injury], also: [ruptured tendon, torn tendon, snapped tendon, achilles rupture, tendon tear, ruptured achilles]}
tendon pain: {is: [pain], also: [achilles pain, sore achilles, achilles hurts, sore tendon, pain in tendon, pain in achilles, tendon hurts]}
bursitis: {}
tennis elbow: {also: [lateral epicondylitis]}
frozen shoulder: {also: [adhesive capsulitis]}
plantar fasciitis: {}
bunion: {also: [hallux valgus]}
slipped disc: {also: [herniated disc, prolapsed disc, bulging disc, herniated disk, slipped disk]}
spinal stenosis: {lasting: yes}
spinal deformity: {also: [scoliosis, kyphosis], lasting: yes}
spondylosis: {also: [cervical spondylosis]}
costochondritis: {}
joint pain: {is: [pain], also: [arthralgia, aching joints, sore joints, joints hurt, painful joints, pain in joints, joint ache, achy joints]}
swollen joint: {is: [swelling], also: [joint swelling, swelling in joint, joint swollen, swollen knee, knee swollen]}
stiffness: {also: [stiff], symptom: yes}
joint stiffness: {is: [stiffness], also: [stiff joints, morning stiffness]}
muscle stiffness: {is: [stiffness], also: [stiff muscles, muscle rigidity, rigid muscles, rigidity]}
stiff neck: {is: [stiffness], also: [neck stiffness, neck stiff, nuchal rigidity, cant bend neck, cant move neck, neck feels stiff]}
muscle pain: {is: [pain], also: [myalgia, muscle ache, aching muscles, sore muscles, muscles hurt, muscle soreness, muscle tenderness, muscular aches, muscular pain, achy muscles, pain in muscles, muscles sore]}
body aches: {is: [pain], also: [aching all over, aches and pains, achy all over, aching body]}
muscle cramp: {also: [muscle spasm, charley horse], maybe: [cramp, spasm], symptom: yes}
leg cramps: {is: [muscle cramp], also: [cramp in leg, calf cramp, night cramps]}
muscle weakness: {is: [weakness], also: [weak muscles, muscles weak, muscular weakness, loss of strength, muscles feel weak]}
bone pain: {is: [pain], also: [aching bones, bones hurt, pain in bones]}
back pain: {is: [pain], also: [backache, back ache, bad back, sore back, back hurts, pain in back, back sore]}
lower back pain: {is: [back pain], also: [low back pain, lumbago, lbp, pain in lower back, lower back hurts]}
neck pain: {is: [pain], also: [neck hurts, sore neck, pain in neck, neck sore, neck ache, cervicalgia]}
shoulder pain: {is: [pain], also: [shoulder hurts, sore shoulder, pain in shoulder, shoulder sore]}
shoulder tip pain: {is: [shoulder pain], also: [pain in tip of shoulder]}
arm pain: {is: [pain], also: [arm hurts, sore arm, pain in arm, arm ache, arm sore, pain in left arm, pain down arm]}
elbow pain: {is: [pain], also: [elbow hurts, sore elbow, pain in elbow]}
wrist pain: {is: [pain], also: [wrist hurts, sore wrist, pain in wrist]}
hand pain: {is: [pain], also: [hand hurts, sore hand, pain in hand, finger pain]}
hip pain: {is: [pain], also: [hip hurts, sore hip, pain in hip]}
groin pain: {is: [pain], also: [pain in groin, groin hurts]}
leg pain: {is: [pain], also: [leg hurts, sore leg, pain in leg, aching legs, leg ache, painful leg, leg sore]}
thigh pain: {is: [leg pain], also: [pain in thigh, thigh hurts]}
calf pain: {is: [leg pain], also: [sore calf, calf hurts, pain in calf, calf tenderness, painful calf, calf sore, tender calf, calves hurt]}
knee pain: {is: [joint pain], also: [knee hurts, sore knee, pain in knee, knee sore, painful knee]}
ankle pain: {is: [pain], also: [ankle hurts, sore ankle, pain in ankle]}
foot pain: {is: [pain], also: [foot hurts, feet hurt, sore feet, pain in foot, sore foot, toe pain, pain in feet]}
heel pain: {is: [foot pain], also: [heel hurts, sore heel, pain in heel]}
jaw pain: {is: [pain], also: [jaw hurts, sore jaw, pain in jaw, jaw ache]}
rib pain: {is: [pain], also: [sore ribs, ribs hurt]}
unable to bear weight: {also: [cant put weight on, cannot put weight on, cant bear weight, cant weight bear, cannot put any weight on, cant put any weight on], symptom: yes}
walking with a limp: {is: [difficulty walking], also: [walks with limp]}
joint locking: {also: [knee locks, locked knee, knee gives way], symptom: yes}
