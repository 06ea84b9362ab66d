# The aspects of a subject, each of which is one tree. Where a statement bears on several, the first listed is its home.
#   says      regular expressions for the statement's own words
#   headings  the same for the headings and lead-ins above it
#   sections  the purposes, from mining/cues.yaml, of the sections that belong to it
#   plain     words of a heading that says no more than the tree's name, and so gets no box
aspects:
  dose:
    says:
      - 'dos(?:e|es|age|ing) (?:adjustment|reduction|modification|recommendation)s?'
      - '(?:reduc|lower|adjust|increas|decreas|halv|titrat)\w+ (?:\w+ ){0,3}dos(?:e|age)|dos(?:e|age) (?:\w+ ){0,4}be (?:reduc|lower|adjust|increas|decreas|halv)\w+'
      - '(?:starting|initial|maintenance|loading) dos(?:e|age)'
    sections: [dosage]
    plain: dose dosage dosing administration recommended recommendation directions management take use how much should
  missed dose:
    says: ['miss(?:ed|es|ing)? (?:\w+ ){0,3}(?:doses?|tablets?|injections?|pills?)', 'dose (?:\w+ ){0,4}(?:is|was|are) (?:missed|not taken)', 'forg[eo]t(?:ten)? (?:to (?:take|use|give)|a dose|dose)']
    headings: ['missed dos\w+', 'forget', 'miss a']
    plain: dose dosage dosing administration missed take how should
  overdose:
    says: ['(?:take|use|give)n? too (?:much|many)', 'overdos\w+']
    headings: ['(?:take|use|give)n? more .{0,60}than you should']
    sections: [overdose]
    plain: overdose overdosage take how should
  when to get help:
    says:
      - 'refer(?:red|ral)?(?! to (?:the )?(?:table|section|figure|full|prescribing|product|package|instructions|manufacturer))'
      - '(?:consult|contact|call|phone|notify|page|bleep|discuss with) (?:with )?(?:an? |the |your )?(?:[\w-]+ ){0,2}(?:(?-i:MO|NP|GP)|doctor|physician|consultant|registrar|specialist|senior|medical officer|team|outreach|surgeon|pa?ediatrician|obstetrician)'
      - 'admit|for admission|evacuat(?:e|ion)|escalate|transfer to|call for help'
      - '(?:consider|arrange|urgent) (?:\w+[ /])?(?:hospitali[sz]ation|admission|retrieval|transfer)'
    headings: ['referrals?', 'escalation', 'red flags?', 'place of care', 'disposition']
    sections: [help]
    plain: when see get call seek help medical advice doctor gp referral consultation management escalation
  who must not take it:
    says: ['(?<!no )(?<!no known )contra-?indicated']
    sections: [contraindication]
    plain: contraindication who should not take
  pregnancy and breastfeeding:
    says: ['pregnan\w+', 'breast.?feed\w*', 'lactation']
    sections: [pregnancy]
    plain: risk summary clinical considerations
  interactions:
    says: ['concomitant\w*', 'co-?administ\w+', 'interacts? with']
    sections: [interaction]
    plain: drug interaction
  stopping and switching:
    headings: ['(?:convert|switch|transition|taper)\w*', 'discontinu\w+', 'interruption', 'stop(?:ping)? (?:taking|using|treatment)']
    plain: dose dosage dosing administration take how should
  how to take:
    says: ['swallow\w*', 'crush\w*', 'chew(?:ed)?', 'with(?: or without|out)? (?:food|meals?)', 'empty stomach', 'shake well', 'reconstitut\w+']
    headings: ['administration (?:options|instructions|information)', 'preparation', 'instructions for use', 'method of administration']
    plain: dosage administration take use how should instructions information options
  monitoring:
    says: ['monitor', 'be monitored', 'periodically']
    headings: ['monitoring', 'follow.?up']
    plain: monitoring warnings precautions
  side effects:
    sections: [side_effect]
    plain: adverse reactions side effects possible what are
  warnings:
    sections: [warning, boxed_warning]
    headings: ['warnings?', 'precautions?', 'driving', 'before you (?:take|use)', 'counsel\w+', 'abuse|dependence']
    plain: warnings precautions
  special populations:
    sections: [population]
    headings: ['children and adolescents']
  what it is for:
    sections: [indication]
    plain: indications usage uses purpose
  diagnosis:
    sections: [diagnosis]
    headings: ['(?:re)?assess\w*', 'severity', 'investigations?', 'criteria', 'scor(?:e|ing)']
    plain: diagnosis clinical assessment
  self-care:
    sections: [self_care]
  treatment:
    sections: [treatment]
    plain: treatment management
  prevention:
    sections: [prevention]
    plain: prevention
  symptoms:
    sections: [symptom]
    headings: ['presents? with', 'presentation', 'clinical features']
    plain: symptoms signs
  causes:
    sections: [cause]
    plain: causes what
  outlook:
    sections: [course]
    plain: outlook prognosis
  storage:
    sections: [storage]
    plain: storage handling how should store supplied
  forms and ingredients:
    sections: [supply]
    headings: ['contents of the pack']
    plain: dosage forms strengths description how supplied
  studies:
    sections: [studies]
    headings: ['evidence', 'acknowledge?ments', 'contributors']
  overview:
    plain: overview summary introduction background

# A statement that reports a study, wherever it stands.
reports:
  - 'rats?|rabbits?|mice|monkeys|in dogs|animal (?:reproduction )?(?:stud\w+|data)'
  - '(?:stud(?:y|ies)|trials?|subjects|placebo)\b.*\b(?:were|received|showed|had|was|report(?:ed)?)'
  - '(?:were|received|was)\b.*\b(?:stud(?:y|ies)|trials?|subjects|placebo)'

# A whole lead-in that only says when or for whom its items are, such as "For children who take it:".
no_decision:
  - '(?:for|in) (?!.*\b(?:following|these|is|are)\b)[^,]*'
  - '.* if (?:needed|necessary|required):'
  - '.*(?:instructions|information|advice) for patients:?'

# Words that tell no heading or condition from another.
filler: a an the of in for and to i patient patients
# Headings that only hold others, in any tree.
containers: use specific populations full prescribing information highlights
