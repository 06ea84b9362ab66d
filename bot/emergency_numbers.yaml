# By the `emergency.country` setting. `number` and `crisis_line` complete "Call ...". `advice` is for what cannot wait for
# the practice but is no emergency. Check them all before you deploy.
any:
  number: your local emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU)
  crisis_line: a crisis line (988 in the US and Canada, 116 123 in the UK and Ireland; findahelpline.com lists others)
  advice: your doctor or a pharmacist
  poisons: your local poisons centre
US:
  number: "911"
  crisis_line: or text 988, the Suicide and Crisis Lifeline
  advice: your doctor, a pharmacist or an urgent care center
  poisons: Poison Help on 1-800-222-1222
CA:
  number: "911"
  crisis_line: or text 988, the Suicide Crisis Helpline
  advice: 811 in most provinces
  poisons: 1-844-764-7669 (in Quebec, 1-800-463-5060)
GB:
  number: "999"
  crisis_line: Samaritans on 116 123
  advice: NHS 111 (in Northern Ireland, your GP's out-of-hours service)
  poisons: NHS 111
IE:
  number: 112 or 999
  crisis_line: Samaritans on 116 123
  advice: your GP, or their out-of-hours service
  poisons: the National Poisons Information Centre on 01 809 2166 (8am to 10pm)
AU:
  number: "000"
  crisis_line: Lifeline on 13 11 14
  advice: healthdirect on 1800 022 222
  poisons: the Poisons Information Centre on 13 11 26
NZ:
  number: "111"
  crisis_line: or text 1737
  advice: Healthline on 0800 611 116
  poisons: the National Poisons Centre on 0800 764 766
IN:
  number: "112"
  crisis_line: Tele MANAS on 14416
  advice: your doctor or a pharmacist
  poisons: the National Poisons Information Centre on 1800 116 117
EU:
  number: "112"
  crisis_line: a crisis line (116 123 in many countries; findahelpline.com lists others)
  advice: your doctor, or 116 117 in some countries
  poisons: your national poisons centre
