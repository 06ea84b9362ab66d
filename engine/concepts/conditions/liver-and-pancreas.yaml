# Diseases of the liver, gallbladder and pancreas, with the grades that labels use.
liver disease: {is: [kidney or liver disease], also: [liver problem, hepatic impairment, hepatic disease, liver impairment, impaired hepatic function, impaired liver function, hepatic dysfunction, liver dysfunction, hepatic insufficiency, liver trouble, bad liver, liver condition, liver damage, liver disorder, liver issue, damaged liver, reduced liver function, hepatic disorder, problem with liver, liver injury, hepatic injury], lasting: yes}
mild liver disease: {is: [liver disease, mild or moderate liver disease], also: [mild hepatic impairment, mild liver impairment, mild liver problem, child pugh 5, child pugh 6]}
moderate liver disease: {is: [liver disease, mild or moderate liver disease, moderate or severe liver disease], also: [moderate hepatic impairment, child pugh b, child pugh class b, moderate liver impairment, moderate liver problem]}
severe liver disease: {is: [liver disease, moderate or severe liver disease, severe kidney or liver disease], also: [severe hepatic impairment, child pugh c, child pugh class c, severe liver problem, severe liver impairment, advanced liver disease, severe hepatic disease, severe hepatic insufficiency, serious liver problem, severe hepatic dysfunction, severe liver damage]}
liver failure: {is: [severe liver disease, active liver disease], also: [hepatic failure, end stage liver disease, esld, failing liver, liver failing]}
acute liver failure: {is: [liver failure], also: [fulminant hepatic failure, acute hepatic failure]}
active liver disease: {is: [liver disease], also: [acute liver disease, active hepatic disease]}
chronic liver disease: {is: [liver disease], also: [cld]}
cirrhosis: {is: [chronic liver disease], also: [cirrhotic, liver cirrhosis, scarred liver, liver scarring, hepatic cirrhosis, cirrosis]}
decompensated cirrhosis: {is: [cirrhosis, severe liver disease, active liver disease], also: [decompensated liver disease, hepatic decompensation]}
fatty liver: {is: [liver disease], also: [nafld, masld, hepatic steatosis, steatohepatitis, fatty liver disease], maybe: [nash]}
alcohol-related liver disease: {is: [liver disease], also: [alcoholic liver disease, arld, alcoholic hepatitis]}
hepatitis: {is: [liver disease], also: [liver inflammation, inflamed liver]}
viral hepatitis: {is: [hepatitis, viral infection]}
HAV infection: {is: [viral hepatitis], also: [HAV]}
hepatitis B: {is: [viral hepatitis], also: [hep b, hbv]}
hepatitis C: {is: [viral hepatitis], also: [hep c, hcv]}
autoimmune hepatitis: {is: [hepatitis, autoimmune disease]}
drug-induced liver injury: {is: [liver disease], also: [hepatotoxicity, dili, liver toxicity, hepatic toxicity]}
hepatic encephalopathy: {is: [severe liver disease], also: [hepatic coma]}
portal hypertension: {is: [liver disease]}
ascites: {also: [fluid in abdomen]}
cholestasis: {is: [liver disease], also: [cholestatic jaundice, cholestatic liver disease]}
primary biliary cholangitis: {is: [chronic liver disease], also: [pbc, primary biliary cirrhosis]}
primary sclerosing cholangitis: {is: [chronic liver disease], also: [psc]}
raised liver enzymes: {also: [elevated liver enzymes, abnormal liver tests, abnormal lfts, elevated transaminases, transaminitis, deranged lfts, high liver enzymes, raised alt, elevated alt, abnormal liver function tests, transaminase elevation, raised lfts, elevated lfts, increased transaminases, elevation of transaminases]}
enlarged liver: {also: [hepatomegaly]}
Gilbert's syndrome: {lasting: yes}
Wilson's disease: {lasting: yes}
jaundice: {also: [yellow skin, yellow eyes, yellowing of skin, yellowing of eyes, skin yellow, eyes yellow, icterus, turned yellow, eyes look yellow, skin looks yellow, whites of eyes yellow, going yellow, yellowish skin, yellowish eyes], said: [$someone all| yellow, eyes|skin $colored| yellow|yellowish, eyes|skin looks bit yellow, yellow tinge], symptom: yes}
gallbladder disease: {also: [gallbladder problem, gall bladder disease, biliary disease, biliary tract disease, gall bladder problem], lasting: yes}
gallstones: {is: [gallbladder disease], also: [cholelithiasis, gall stones, biliary colic]}
cholecystitis: {is: [gallbladder disease], also: [inflamed gallbladder]}
bile duct obstruction: {is: [gallbladder disease], also: [biliary obstruction, blocked bile duct]}
pancreas problem: {also: [pancreatic disease, pancreatic disorder, problem with pancreas], lasting: yes}
pancreatitis: {is: [pancreas problem], also: [inflamed pancreas, inflammation of pancreas]}
pancreatic insufficiency: {is: [pancreas problem]}
mild or moderate liver disease: {is: [liver disease], also: [mild to moderate hepatic impairment, mild or moderate hepatic impairment, mild and moderate hepatic impairment]}
moderate or severe liver disease: {is: [liver disease], also: [moderate to severe hepatic impairment, moderate or severe hepatic impairment, moderate and severe hepatic impairment, child pugh b or c, child pugh b and c, child pugh class b or c]}
high bilirubin: {also: [hyperbilirubinemia, raised bilirubin, elevated bilirubin]}
hepatic veno-occlusive disease: {is: [liver disease], also: [sinusoidal obstruction syndrome]}
