# How many tablets are too many. These bounds only raise the notice: they are never shown, and are no dosing advice.

# The most that an ordinary dose comes to. The entry nearest to the medicine in the vocabulary applies.
# `mg` is the usual strength, by which an amount in milligrams is counted as tablets.
usual: {at_once: 5, a_day: 12}
limits:
  acetaminophen: {at_once: 4, a_day: 8, mg: 500}
  ibuprofen: {at_once: 6, a_day: 16, mg: 200}
  aspirin: {at_once: 5, a_day: 12, mg: 325}
  corticosteroid: {at_once: 20, a_day: 20}
  methotrexate: {at_once: 12, a_day: 12}
  warfarin: {at_once: 9, a_day: 12}
  methadone: {at_once: 15, a_day: 15}
  levodopa: {at_once: 5, a_day: 20}
  antibiotic: {at_once: 8, a_day: 16}
  anthelmintic: {at_once: 9, a_day: 12}
  aminosalicylate: {at_once: 9, a_day: 12}
  chemotherapy: {at_once: 9, a_day: 16}
  antacid: {at_once: 9, a_day: 16}
  laxative: {at_once: 9, a_day: 16}
  supplement: {at_once: 9, a_day: 16}
# Remedies that are taken to hold this medicine, though the message does not say so.
holding:
  cold and flu remedy: acetaminophen
# A liquid is counted as one tablet for every 10 ml.
millilitres: {ml: 1, millilitre: 1, milliliter: 1, cc: 1, teaspoon: 5, tsp: 5, spoon: 5, tablespoon: 15, tbsp: 15}
# These are taken by the glass, so their volume says nothing.
drinks: [laxative, antacid, supplement]

# Notation: docs/screen.md. The name of any medicine reads as "medicine".
wordings:
  at_once:
    - (took|swallowed|ate|got into|gotten into|got hold of|downed|necked|popped|ingested|chewed|drank|swigged|gulped)
    - (i|we|just|accidentally) gave (him|myself|$person|0..500)
  so_far:
    - (taken|eaten|drunk|got through|gone through|been through|ive had|hes had|shes had|has had|have had|already had|just had|ive been taking|ive been having|hes been taking|shes been taking)
    - (ive|weve|have) given
    - had 1..500
  # No report of taking, though it has such a verb.
  not_taking:
    - (be|being|is|are|get|should have|could have|would have|if i|if he|if she|if you|if ive|if someone|if i had) (taken|took|swallowed|ate|eaten|given|chewed)
    - if $person (took|swallowed|ate|drank)
    - (pack|packet|box|bottle|strip|it|that|which|they|pharmacy|chemist) (had|only had) 1..500
    - (took|taken|had) ~ (medicine|tablets) (left|spare|with me|with us|with him|back|home|abroad|on holiday|out of|to pharmacy|to chemist|prescribed|delivered|dispensed|in pack|in box|in bottle|in cupboard)
    - (took|taken) 1..15 tablets ~ (as usual|as prescribed|as always|as normal)
  # A message without a verb goes on from the last only with one of these.
  more:
    - (more|another|extra|again|plus|then|later|on top|as well|too)
  how_many:
    - 1..500 (of them|of these|of those) (.|,|i think|maybe)
  # With one of these, a count needs no verb: "10 tablets since this morning".
  elapsed:
    - since (this morning|breakfast|lunch|lunchtime|last night|i woke up)
  asking:
    - (can|could|should|may|shall|do|if) (i|he|she|we|you|$person)
    - (ok|okay|safe|alright|fine|going|want|need|due|meant|supposed|told|says|said) to
    - (is|says|said|was) (max|maximum|limit|dose)
    - (max|maximum|limit|pack of|packet of|box of|bottle of|prescribed|prescription|script|supply|ive got|bought|instead of|rather than)
  # Before one of these, the number in "50 sertraline" is a strength, unless the sentence has one of the next.
  routine:
    - (as usual|as normal|as always|as prescribed|like always|every day|every morning|every night|with breakfast|for years|for months)
  not_routine:
    - (at once|in 1 go|all together|on purpose|instead of|all medicine|to die|to end it|overdos*)
  # Too many, though not counted.
  excess:
    - (too many|too much|handful of|fistful of|loads of|load of|bunch of|too many of) medicine
  # As a child does who finds them.
  eaten:
    - (ate|eaten|got into|gotten into|got hold of) (medicine|some medicine|some of medicine|few of medicine|1..500 medicine|1..500 of medicine)
    - (ate|eaten|got into|gotten into|got hold of|swallowed) (mums|dads|grandmas|grandads|nans|grans|wifes|husbands) medicine
  tablets:
    - (tablets|tablet|pill|capsule|caplet|of them|of these|of those|sleepers|painkillers|gummies|meds)
  sachets:
    - (sachet|sachets)
  # After a number, one of these shows that it counts something else.
  unit:
    - (m|f|mg|milligram*|g|gram*|mcg|microgram*|ug|ml|mls|units|iu|kg|lb|lbs|stone|hour*|hr|h|minute*|min|day*|week*|month*|year*|times|am|pm|oclock|puffs|drops|doses|dose|different|kinds|types|courses|%|/|:)
  together:
    - (at once|in 1 go|all together|at same time|ago|just now|by mistake|by accident)
  a_day:
    - (today|day|daily|yesterday|since|so far|in total|altogether)
  yesterday:
    - (yesterday|last night|on monday|on tuesday|on wednesday|on thursday|on friday|on saturday|on sunday)
  many_days:
    - (over|across|during) ~ (days|week|weeks|weekend|fortnight|month|months|year|course)
    - (in|this|last|past) (week|weekend|fortnight|month|year)
    - since (monday|tuesday|wednesday|thursday|friday|saturday|sunday|last week|last month|surgery|operation)
    - (weekly|per week|each week|every week)
  in_all:
    - (in total|altogether|in all|total of|so far)
