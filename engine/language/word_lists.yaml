# Lists that wordings share, written there as $name.
person: mum|dad|father|wife|husband|partner|son|daughter|baby|child|toddler|kid|boy|girl|brother|sister|friend|grandma|grandad|grandpa|gran|nan|grandmother|grandfather|boyfriend|girlfriend|neighbour|neighbor|roommate|flatmate|colleague|uncle|aunt|man|woman|patient
pain: pain|painful|ache|aches|aching|hurt|hurts|hurting|agony|discomfort|cramp*|tender*|killing me
severe: severe|severely|excruciating|unbearable|agonising|agonizing|agony|intense|extreme|terrible|horrendous|horrific|worst|very bad|so bad|awful|horrible|violent|blinding|screaming|insane|8..10 / 10|8..10 out of 10
sudden: sudden|suddenly|abrupt|abruptly|out of nowhere|out of the blue|acute onset|acutely|all at once|instantly|in seconds|within seconds
struggling: cant|barely|struggl*|fighting|difficult*|trouble|hard to|hard time|labouring|laboring
belly: stomach|belly|tummy|abdomen|abdominal|abdo|abd|gut|epigastr*|quadrant|rlq|ruq|llq|luq|rif|iliac fossa|periumbilical|pelvi*|lower right side|lower left side|navel
chest: chest|breastbone|sternum|substernal|retrosternal|precordial
limb: arm|leg|hand|foot
limbs: arms|legs|hands|feet
weak: weak|weakness|numb|numbness|dead|limp|floppy|paraly*|useless|dragging|drags|stopped working|lost feeling|lost sensation|reduced movement|no feeling|no strength|wont move|wont work|not working|not moving
side: 1 side|same side|left side|right side|1 sided|left sided|right sided|half of body|half of face|half body|half face|unilateral
blue: blue|bluish|blueish|purple|grey|dusky
stool: stool|stools|poo|poos|poop|pooing|pooping|faeces|feces|bowel movement*|motions|diarrhoea|shit
urine: urine|urinat*|pee|peed|peeing|wee|weed|weeing|pass water|passed water|void|voided
took: took|taken|swallowed|ate|eaten|ingested|downed|drank|drunk|necked|popped|chewed|gave|given|injected|consumed
swallowed: swallow*|ate|eaten|ingest*|drank|drunk|chewed|chewing|got into|gotten into|licked|sipped|swig|mouthful|gulp*|bit into|sucked|sucking
medicine: tablets|meds|medication|medications|medicine|medicines|painkillers|sleepers|antidepressants|insulin|paracetamol|acetaminophen|tylenol|ibuprofen|aspirin|opioids|benzos|prescription|gummies|vitamins
poison: bleach|antifreeze|anti freeze|weedkiller|weed killer|pesticide|insecticide|rat poison|poison|drain cleaner|oven cleaner|toilet cleaner|cleaning fluid|cleaning liquid|drain unblocker|diffuser|yew|foxglove|nightshade|cleaning product*|detergent|laundry pod*|laundry capsule*|washing pod*|dishwasher tablet*|dishwasher pod*|tide pod*|petrol|gasoline|kerosene|paraffin|lamp oil|lighter fluid|white spirit|turpentine|paint thinner|methanol|screenwash|vape liquid|vape juice|e liquid|nicotine liquid|caustic|lye|wild mushroom*|toadstool*|essential oil*|eucalyptus oil|nail polish remover|slug pellets|mothball*|battery|batteries|magnet*|razor blade
temperature: temperature|fever|febrile|t|tmax|thermometer|pyrexia*
pulse: pulse|heart rate|hr|heartbeat|heart beat|p
pressure: bp|blood pressure|systolic|sbp
breaths: respiratory rate|rr|respirations|resp rate|resps|breathing rate
oxygen: sats|sat|saturation*|spo2|sao2|o2|oxygen|oximeter|oximetry|pulse ox
sugar: sugar|sugars|glucose|bg|bgl|bsl|glucometer|meter
tropics: africa|nigeria|ghana|kenya|uganda|tanzania|cameroon|congo|malawi|mozambique|zambia|zimbabwe|rwanda|madagascar|sudan|somalia|ethiopia|senegal|gambia|guinea|sierra leone|liberia|ivory coast|mali|angola|india|pakistan|afghanistan|bangladesh|asia|cambodia|myanmar|laos|thailand|vietnam|indonesia|philippines|papua|amazon|central america|south america|brazil|peru|colombia|venezuela|honduras|guatemala|nicaragua|haiti|tropic*|safari|jungle|endemic
thing: app|phone|laptop|computer|printer|screen|touchscreen|server|website|engine|tap|pipe|shelf|tent|chair|cake|souffle|deal|market|company|business|plan|plans|plant|character|colours|colors|dye|paint
intends: want to|going to|plan* to|intend* to|intent to|threaten* to|decided to|thinking of|thinking about|tempted to|about to|urge to|urges to|ready to|feel like
high_place: roof|ladder|balcony|window|tree|scaffold*|horse|stairs|height|cliff|wall|bunk|storey*|motorbike|motorcycle
