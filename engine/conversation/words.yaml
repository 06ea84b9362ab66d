# The fixed words of buttons and of the guide's questions.
buttons:
  signs: Check the warning signs
  no_sign: None of these
  not_the_sign: "No"
  unsure: Not sure
  misread: It is something else
  not_urgent: You misread me
  more: More
  person: Speak to someone

questions:
  signs: Does any of these apply?
  sign: Does this apply?
  aspects: What would you like to know?

# Beside the name of a medicine or an illness, these ask nothing in particular.
idle: new question questions query tablet tablets medicine tell know info information want like need week today keep keeps got getting

# The trees that can be opened, in the order in which they are offered. Each has its button, what a tap asks, and the
# ask's aspect. `clinician` is the button for a clinician.
medicine:
  dose: {button: Dose, asks: "What is the dose?", aspect: dose}
  how to take: {button: How to take it, clinician: Administration, asks: "How is it taken?", aspect: how_to_take}
  side effects: {button: Side effects, asks: "What are the side effects?", aspect: side_effects}
  who must not take it: {button: Who must not take it, clinician: Contraindications, asks: "Who should not take it?", aspect: suitability}
  what it is for: {button: What it is for, clinician: Indications, asks: "What is it for?", aspect: purpose}
  interactions: {button: Other medicines, clinician: Interactions, asks: "What does it interact with?", aspect: interaction}
  missed dose: {button: Missed dose, asks: "What if a dose is missed?", aspect: missed_dose}
  warnings: {button: Warnings, asks: "What are the warnings?", aspect: other}
  pregnancy and breastfeeding: {button: Pregnancy, asks: "Who can take it?", aspect: pregnancy}
  when to get help: {button: When to get help, clinician: Escalation, asks: "When is help needed?", aspect: get_help}
  monitoring: {button: Check-ups, clinician: Monitoring, asks: "What is monitored?", aspect: monitoring}
  stopping and switching: {button: Stopping, asks: "How is it stopped?", aspect: stopping}
  storage: {button: Storage, asks: "How is it stored?", aspect: storage}
illness:
  self-care: {button: Self-care, asks: "What can I do to ease it?", aspect: self_care}
  treatment: {button: Treatment, asks: "How is it treated?", aspect: treatment}
  outlook: {button: What to expect, clinician: Outlook, asks: "How long does it last?", aspect: outlook}
  causes: {button: Causes, asks: "What causes it?", aspect: cause}
  symptoms: {button: Symptoms, asks: "What are the symptoms?", aspect: symptoms}
  when to get help: {button: When to get help, clinician: Escalation, asks: "When is help needed?", aspect: get_help}
  prevention: {button: Prevention, asks: "How is it prevented?", aspect: prevention}
  diagnosis: {button: Tests, clinician: Assessment, asks: "How is it diagnosed?", aspect: diagnosis}
  overview: {button: About it, clinician: Overview, asks: "What is it?", aspect: other}
