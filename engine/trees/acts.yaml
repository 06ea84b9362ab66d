# What a statement does, by its own words. Entries are regular expressions, matched in any case.
forbid:
  - '(?<!no )(?<!no known )contra-?indicat\w+'
  - '(?:do not|don.?t|never) (?:use|take|give|start|administer|prescribe|initiate|co-?administer|drink|combine|apply|have)(?! (?:more|extra|an? (?:extra|double)|two|2|it for|any more|\w+ for (?:more|longer)))'
  - '(?:should|must|can|may|are|is)(?: not|n.?t|not| never|.t)(?: \w+ly)? (?:to )?(?:be )?(?:use[d]?|taken?|given?|start(?:ed)?|receive|administered|prescribed|initiated|co-?administered|combined|treated|drink|suitable|recommended|approved|indicated|advised)'
  - 'not (?:recommended|suitable|for (?:use|children))|unsuitable'
  # "To avoid errors, …" gives a purpose, and forbids nothing.
  - '(?<!to )avoid(?:ed)?|(?:advi[sc]|instruct|counsel|caution|warn|tell|told|need|try|best|better|important|recommend|things|medicines|drugs|foods|what)\w*\b[^.]{0,60}\bto avoid'
  - 'should not (?:take|use)'
stop:
  - 'discontinu(?:e|ed)(?! (?:due|because|treatment (?:due|because)))|withh[oe]ld|suspend(?:ed)?|interrupt(?:ed)?'
  - 'stop (?:tak\w+|us\w+|giv\w+|treatment|the|it|\w+ and)|be stopped|^stop|leave out|skip|omit'
limit:
  - 'maximum|max\.?|(?:not|never)(?: to)? exceed\w*|no more than|(?:not|never|don.?t) (?:\w+ ){1,4}?(?:for )?(?:more|longer) than'
  - 'at least \d+ hours (?:between|apart)'
warn:
  - 'caution\w*|careful\w*|warn\w*|risks?|danger\w*|harm\w*|serious|severe|fatal\w*|death|life-threatening|toxic\w*|unsafe'
  - '(?:may|can|could|might) (?:\w+ )?(?:cause|increase|decrease|reduce|occur|affect|impair|worsen|lead|result|make|interact|raise|lower|potentiate|enhance)'
  - 'monitor\w*|adjust\w*|reduc\w+ (?:the )?dos\w+|lower dos\w+|dos\w+ reduction|additive|(?:tell|ask|talk to|check with|inform) (?:a|your|the)'
