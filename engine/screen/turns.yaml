# How a person starts afresh, or takes back what they said. Notation: docs/screen.md. "." also opens the message.
afresh:
  - (.|,|lets|can we|could we|please|ok|okay|i want to|id like to) (start over|start again|start afresh|start fresh|start from scratch) (.|,|please|and|:|with new question)
  - (.|,|start|please) new (conversation|chat) (.|,|please|:)
correcting:
  - (sorry|oops|whoops|typo|mistyp*|i meant|i mean|meant to|correction|my mistake|my bad|autocorrect*|misread|miscounted|got that wrong|that was wrong|should say|should have said|should read|to be clear|to clarify|misunderstood|misunderstand*|i said|never said|not say)
meaning:
  - (meant|i mean|typo|mistyp*|correction|miscounted|misread|should say|should read|should have said)
# The sign was real, and has passed. That takes nothing back.
passed:
  - (now|anymore|no longer|gone|stopped|since|at moment|currently|resolved)
# All of the last alarming message is taken back.
disowning:
  - (i was|im|was|only|just) (joking|kidding|testing)
  - (it|that|this) was (joke|hypothetical|test .|only hypothetical|just hypothetical|just example|not true|not real)
  - (it|that|this) (never happened|not happen|not true|not real)
  - (wrong chat|wrong number|sent by mistake|sent that by mistake|i take that back|i take it back|i made it up|i made that up)
# A sign that can lapse, such as pregnancy, is over if its sentence has one of these and none of the next.
long_ago:
  - (years ago|years back|decades ago|long time ago|last year|used to|as a child|as a teen*)
lasting:
  - (start*|began|since|diagnosed|put on|put me on|put him on|prescribed|switched|still|again|back on|now|transplant|splenectomy|spleen|asplen*|sickle|haemophilia|hemophilia)
# The whole message dates the one before it.
dating:
  - . (that|this|it|but that|oh that|sorry that|sorry , that) was ~ (years ago|months ago|in 1950..2040) (.|though)
# Someone is named only for what they say of the person in danger.
hearsay:
  - $person (says|said|thinks|reckons|asks|is asking|wants to know|told|suggests|wonders|is here|is driving|is coming)
# A question of what a word means, or of how things work. If it speaks of nobody, it reports no emergency.
defining:
  - . (why does|why do|what does|what causes|how many nights|how many days)
  - . (can|could|does) ~ cause
  - . whats (haem*|hem*|cyanosis|melaena|melena|sepsis|anaphylaxis|aphasia|stridor|delirium|syncope|petechia*|purpura) .
# A question of the general kind tells of no sign, so nothing in it is remembered.
asking:
  - . (what|whats|how|why|which|when|is|are|does|do|can|could|will|would|any|and what)
