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
tendon pain: {is: [pain], also: [achilles pain, sore achilles, achilles hurts, sore tendon, pain in tendon, pain in achilles, tendon hurts], said: [back ankle|heel $very| sore|painful|hurts|aches, pain back ankle|heel], sign: {pain: [achilles]}}
bursitis: {also: [housemaids knee]}
tennis elbow: {also: [lateral epicondylitis]}
frozen shoulder: {also: [adhesive capsulitis]}
plantar fasciitis: {}
bunion: {also: [hallux valgus]}
slipped disc: {also: [herniated disc, prolapsed disc, bulging disc, herniated disk, slipped disk]}
spinal stenosis: {lasting: yes}
spinal deformity: {also: [scoliosis, kyphosis], lasting: yes}
spondylosis: {also: [cervical spondylosis]}
costochondritis: {}
joint pain: {is: [pain], also: [arthralgia, aching joints, sore joints, joints hurt, painful joints, pain in joints, joint ache, achy joints, creaky joints], sign: {pain: [joints]}}
swollen joint: {is: [swelling], also: [joint swelling, swelling in joint, joint swollen, swollen knee, knee swollen], said: [water|fluid on knee|elbow], sign: {swelling: [joint, knee, elbow, wrist, knuckle]}}
stiffness: {also: [stiff], symptom: yes}
joint stiffness: {is: [stiffness], also: [stiff joints, morning stiffness]}
muscle stiffness: {is: [stiffness], also: [stiff muscles, muscle rigidity, rigid muscles, rigidity]}
stiff neck: {is: [stiffness], also: [neck stiffness, neck stiff, nuchal rigidity, cant bend neck, cant move neck, neck feels stiff, neck seized up], said: [neck $very stiff, $cant turn head|neck]}
muscle pain: {is: [pain], also: [myalgia, muscle ache, aching muscles, sore muscles, muscles hurt, muscle soreness, muscle tenderness, muscular aches, muscular pain, achy muscles, pain in muscles, muscles sore], sign: {pain: [muscles]}}
body aches: {is: [pain], also: [aching all over, aches and pains, achy all over, aching body], said: [ache|hurt|sore all over, everything aches|hurts, whole body aches|hurts|aching]}
muscle cramp: {also: [muscle spasm, charley horse], maybe: [cramp, spasm], symptom: yes}
leg cramps: {is: [muscle cramp], also: [cramp in leg, calf cramp, night cramps, charlie horse], said: [cramp calf|calves|$foot, leg|calf|calves keep| cramping]}
muscle weakness: {is: [weakness], also: [weak muscles, muscles weak, muscular weakness, loss of strength, muscles feel weak]}
bone pain: {is: [pain], also: [aching bones, bones hurt, pain in bones]}
back pain: {is: [pain], also: [backache, back ache, bad back, sore back, back hurts, pain in back, back sore, back spasm], said: [put|threw|thrown my back out, tweaked|wrenched|ricked|cricked my back, done|did my back in, back seized|seizing up, back killing me|him|her, back playing|acting up, back giving me gyp|grief, back really| aching|hurts, back $very sore, aching|achy|dodgy|crook back], sign: {pain: [spine, upper back]}}
lower back pain: {is: [back pain], also: [low back pain, lumbago, lbp, pain in lower back, lower back hurts], sign: {pain: [lower back, small of back]}}
neck pain: {is: [pain], also: [neck hurts, sore neck, pain in neck, neck sore, neck ache, cervicalgia, wry neck], said: [crick|cricked|ricked neck], sign: {pain: [neck]}}
shoulder pain: {is: [pain], also: [shoulder hurts, sore shoulder, pain in shoulder, shoulder sore], said: [bad|dodgy|crook shoulder], sign: {pain: [shoulder, shoulder blade]}}
shoulder tip pain: {is: [shoulder pain], also: [pain in tip of shoulder]}
arm pain: {is: [pain], also: [arm hurts, sore arm, pain in arm, arm ache, arm sore, pain in left arm, pain down arm], sign: {pain: [arm, forearm]}}
elbow pain: {is: [pain], also: [elbow hurts, sore elbow, pain in elbow], sign: {pain: [elbow]}}
wrist pain: {is: [pain], also: [wrist hurts, sore wrist, pain in wrist], sign: {pain: [wrist]}}
hand pain: {is: [pain], also: [hand hurts, sore hand, pain in hand], sign: {pain: [hand, palm]}}
hip pain: {is: [pain], also: [hip hurts, sore hip, pain in hip], said: [bad|dodgy|gammy|crook hip], sign: {pain: [hip]}}
groin pain: {is: [pain], also: [pain in groin, groin hurts], sign: {pain: [groin]}}
leg pain: {is: [pain], also: [leg hurts, sore leg, pain in leg, aching legs, leg ache, painful leg, leg sore, gammy leg], sign: {pain: [leg]}}
thigh pain: {is: [leg pain], also: [pain in thigh, thigh hurts], sign: {pain: [thigh, hamstring]}}
calf pain: {is: [leg pain], also: [sore calf, calf hurts, pain in calf, calf tenderness, painful calf, calf sore, tender calf, calves hurt], sign: {pain: [calf, calves]}}
knee pain: {is: [joint pain], also: [knee hurts, sore knee, pain in knee, knee sore, painful knee], said: [bad|dodgy|gammy|crook|bum|dicky knee], sign: {pain: [knee, kneecap]}}
ankle pain: {is: [pain], also: [ankle hurts, sore ankle, pain in ankle], sign: {pain: [ankle]}}
foot pain: {is: [pain], also: [foot hurts, feet hurt, sore feet, pain in foot, sore foot, pain in feet], sign: {pain: [$foot, arch of foot, ball of foot, sole of foot]}}
heel pain: {is: [foot pain], also: [heel hurts, sore heel, pain in heel], sign: {pain: [heel]}}
jaw pain: {is: [pain], also: [jaw hurts, sore jaw, pain in jaw, jaw ache], sign: {pain: [jaw]}}
rib pain: {is: [pain], also: [sore ribs, ribs hurt], sign: {pain: [ribs, ribcage]}}
unable to bear weight: {also: [cant put weight on, cannot put weight on, cant bear weight, cant weight bear, cannot put any weight on, cant put any weight on], said: [$cant stand|walk on $joint|leg], symptom: yes}
walking with a limp: {is: [difficulty walking], also: [walks with limp, hobbling]}
joint locking: {also: [knee locks, locked knee, knee gives way], said: [knee keeps| locking|buckling, knee keeps| giving|gave way|out], symptom: yes}
tailbone pain: {is: [back pain], also: [coccydynia], sign: {pain: [tailbone, coccyx, tail bone]}}
finger pain: {is: [hand pain], said: [jammed|stubbed finger], sign: {pain: [finger, knuckle]}}
thumb pain: {is: [hand pain], sign: {pain: [thumb]}}
shin pain: {is: [leg pain], sign: {pain: [shin]}}
shin splints: {is: [shin pain], also: [medial tibial stress syndrome]}
toe pain: {is: [foot pain], said: [stubbed big|little| toe], sign: {pain: [toe, big toe, little toe]}}
ganglion cyst: {is: [lump], also: [bible bump]}
trigger finger: {is: [tendon problem], also: [trigger thumb], said: [finger locks|locking]}
repetitive strain injury: {also: [repetitive strain]}
flat feet: {also: [fallen arches, flat foot]}
growing pains: {is: [leg pain]}
