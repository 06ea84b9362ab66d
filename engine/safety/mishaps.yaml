# Regular expressions for a document's words, matched in any case.
do_not_stop:
  - '(?:do not|don.?t|never|(?:should|must) not|not to) (?:\w+ly |be )?(?:stop|discontinu)\w*'
  - 'before (?:you )?(?:stop|discontinu)\w*'
# Used where the document has none of the above.
harm_of_stopping:
  - '(?:abrupt|sudden|premature)\w* (?:\w+ ){0,2}(?:stop|discontinu|withdraw|cessation)\w*'
  - '(?:stop|discontinu|withdraw)\w* (?:\w+ ){0,3}(?:abruptly|suddenly|too soon|gradually)'
# In advice on an overdose.
get_help: ['poisons? (?:control|cent\w+|help|information)', '(?:go to|contact|call) (?:\w+ ){0,3}(?:hospital|emergency|doctor)']
