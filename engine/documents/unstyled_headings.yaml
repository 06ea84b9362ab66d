# How a short line without a full stop opens, if it is a heading and not a sentence.
openings: [adults who, children and, children under, children who, how, other, things you, what, when to, where to, who,
  why]

# The headings of the European template for package leaflets, where NAME is the medicine's.
standard:
  - Warnings and precautions
  - Children and adolescents
  - Other medicines and NAME
  - NAME with food and drink
  - NAME with food, drink and alcohol
  - NAME with alcohol
  - Pregnancy and breast-feeding
  - Pregnancy, breast-feeding and fertility
  - Driving and using machines
  - Use in children and adolescents
  - If you take more NAME than you should
  - If you use more NAME than you should
  - If you forget to take NAME
  - If you forget to use NAME
  - If you stop taking NAME
  - If you stop using NAME
  - Reporting of side effects
  - What NAME looks like and contents of the pack

# Words that open a sentence, and so are no part of a name before them.
sentence_openers: [Always, Ask, Contact, Do, If, It, Never, "No", Please, Some, Take, Talk, Tell, The, There, This, You]
