# A message is small talk only when it is made of nothing but these phrases. Write them without apostrophes.
thanks: [thanks, thank you, thank u, thankyou, thank, thanx, thx, thnx, thnks, tnx, ty, tysm, ta, cheers, many thanks,
  much appreciated, appreciated, appreciate it, appreciate that, appreciate your help, appreciate the help, grateful,
  that helps, that helped, this helps, helpful, much obliged, bye, goodbye, good bye, good night, see you, take care, 🙏]
greeting: [hi, hello, hey, heya, hiya, howdy, yo, greetings, good morning, good afternoon, good evening, good day, morning,
  afternoon, evening, gday, how are you, how are u, how r u, how do you do, hows it going, whats up, sup, anyone there,
  is anyone there, anybody there, are you there, nice to meet you, hope you are well, what can you do, what do you do,
  who are you, what are you, how does this work, what can i ask, what can i ask you, 👋]
padding: [there, bot, dectsup, doc, doctor, dr, mate, friend, everyone, all, again, today, doing, ok, okay, oh, ah, alright,
  great, perfect, brilliant, lovely, cool, awesome, nice, good, got it, i see, understood, makes sense, will do, so, very,
  much, really, a lot, lots, a bunch, a million, kindly, anyway, for, the, your, you, youve been, that, thats, this, it, is,
  was, i, im, and, to, help, helping, me, info, information, advice, answer, reply, time, everything, explaining, now,
  have a nice day, have a good day]
