# Turns of a conversation, in the notation of docs/screen.md. "." is the end of a sentence.
new_topic: ["(different|another|separate|new|unrelated|next) (thing|question|topic|subject|issue|problem|matter)", (unrelated|separately|something else|changing subject)]
# The message adds to the one before.
adding: ["(oh|and|but|too|as well|forgot to|should say|should mention|btw|by way|turns out|fyi)"]
# It borrows the words of the question before.
borrowing: ["(what|how) (about|if)", "(and|or|same) (for|if|in|at)", instead]
# What follows is another use of the same medicine.
for_another: ["(. and|. or|what about|how about|same|if it|if this|if its|if that) ~ for .", ". (what about|how about|and|or) (for|in) ."]
together: [(with|together|alongside|too|as well|both|mix*|same time|on top)]
asking: [(what|whats|how|when|which|why|where|who|can|could|should|shall|is|are|does|do|will|would|may|any|ok|need|safe)]
# What it says is for the writer's own sake.
own_sake: ["(for|about) (me|myself)", "i ~ (take|have|use|get|try)", own]
own_dose: ["(for|about) (me|myself)", "(can|should|do|may|could|must) i (take|still take|stay on|keep taking)"]
# A medicine is new, and so the subject.
starting: [(put on|put me on|put him on|put her on|prescribed|start*|switched)]
# It may be the cause of the complaint that was told before.
suspecting: [(new|since|after|began|started|only|changed|upped|went up|increased|caus*|been on|i take|i do take|im on)]
# It takes the place of the one that was named before.
meaning: [(meant|i mean|correction|typo)]
not_sure: [(not sure|not know|no idea|unsure|dunno|unknown|not known)]
