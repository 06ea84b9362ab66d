# By the `emergency.country` setting. Each value completes "Call ...". Check them before you deploy.
any:
  number: your local emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU)
  crisis_line: a crisis line (988 in the US and Canada, 116 123 in the UK and Ireland; findahelpline.com lists others)
US: {number: "911", crisis_line: "or text 988, the Suicide and Crisis Lifeline"}
CA: {number: "911", crisis_line: "or text 988, the Suicide Crisis Helpline"}
GB: {number: "999", crisis_line: Samaritans on 116 123}
IE: {number: 112 or 999, crisis_line: Samaritans on 116 123}
AU: {number: "000", crisis_line: Lifeline on 13 11 14}
NZ: {number: "111", crisis_line: "or text 1737"}
IN: {number: "112", crisis_line: Tele MANAS on 14416}
EU: {number: "112", crisis_line: a crisis line (116 123 in many countries; findahelpline.com lists others)}
