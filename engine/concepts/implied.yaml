# What a measured value says of a person: [measure, from, under, concept], in the measure's base unit.
values:
  - [clearance, 0, 15, end-stage kidney disease]
  - [clearance, 15, 30, severe kidney disease]
  - [clearance, 30, 60, moderate kidney disease]
  - [creatinine, 1.5, null, kidney disease]
  - [child_pugh, 5, 7, mild liver disease]
  - [child_pugh, 7, 10, moderate liver disease]
  - [child_pugh, 10, null, severe liver disease]
  - [gestation, 0, 98, first trimester]
  - [gestation, 98, 140, second trimester]
  - [gestation, 140, 196, 20 weeks of pregnancy or later]
  - [gestation, 196, null, third trimester]
  - [temperature, 38, null, fever]
  - [pulse, 0, 55, slow heartbeat]
  - [pulse, 110, null, fast heartbeat]
  - [systolic, 0, 95, low blood pressure]
  - [systolic, 160, null, high blood pressure]
  - [potassium, 0, 3.5, low potassium]
  - [potassium, 5.5, null, high potassium]
  - [glucose, 0, 70, low blood sugar]
  - [glucose, 250, null, high blood sugar]
  - [bmi, 30, null, obesity]

# The other way round, for a person who gives no value. The first that fits counts.
grades:
  - [clearance, 0, 15, end-stage kidney disease]
  - [clearance, 0, 30, severe kidney disease]
  - [child_pugh, 10, 16, severe liver disease]
