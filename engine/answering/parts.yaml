# How a message is cut into its questions.

# After "and" or "also", one of these begins another question.
openers: [what, whats, how, when, where, why, which, who, can, could, should, will, would, is, are, does, do, if]
connectives: [and, also, separately, plus, then, oh, btw, by the way, secondly]

# A question made of these words alone only asks for advice on what was told.
fillers: [ok okay alright safe normal need anything something now next wait worry worried help advice idea ideas think,
  else really still right bad serious related matter matters doctor gp see someone seen go look looked keep going,
  carry continue before after not no there all any it]

# The question borrows the rest of its words from the one before.
ellipses: ['^(?:what|how) about', '^(?:for|with|same for)']
for_oneself: ['(?:can|should|do) i (?:take|have|use)', 'for (?:me|myself)']

# The next clause completes the question, as after "how long" or "what foods".
unfinished: ['^(?:for )?(?:how|what|when|where|which|why)(?! (?:now|next|is|are|causes|about|do|does|should|can|helps)\b)(?: \w+){0,3}$', ' or$']
