# Parts of fonts' names.
bold fonts: [bold, black, heavy, demi, cmbx, -bd, -medi-, nimbusromno9l-medi]
italic fonts: [ital, oblique, -it, boldit, lightit, cmti]
# Fonts that show signs in the places of letters, and fonts so named that do not.
sign fonts: [symbol, dingbat, wingding, webding, mathematicalpi, mathpi, withcommpi, europeanpi, sorts, mtextra, mt-extra]
lettered sign fonts: [segoe, noto, apple, symbola, opensymbol]

# A line that ends in one of these goes on.
connectives: [a, an, and, at, by, every, for, from, if, in, of, "on", or, over, per, than, the, to, under, with, x]
# Those that may also end a phrase, as in "falling over".
particles: [by, in, "on", over, to, under]
# A line that has one of these says something, and is no mere heading.
verbs: [are, call, can, contact, do, following, follows, give, if, include, includes, is, may, must, never, not,
  recommended, recommends, see, should, suggests, take, was, were, will, you]
# A line that opens with one of these is a heading, whatever it goes on to say.
heading openers: [before, how, if, what, when, where, which, who, why]
# Whole lines that head a part of a section, or break into one.
advice labels: [do, dos, "do's", "don't", "don'ts", do not]
asides: [important, information, note, remember, tip]

parts: [annex, appendix, chapter, part, section]
contents: [contents]
flowchart: [algorithm, flow, flowchart, pathway]
imprint: [©, all rights reserved, some rights reserved, isbn, creative commons, suggested citation, printed in,
  cataloguing, cataloging, library of congress, copyright]
