# Infections by kind of germ; those of one organ are mostly in that organ's file.
infection: {also: [infectious disease, infected, active infection]}
serious infection: {is: [infection], also: [severe infection, life threatening infection]}
recurrent infections: {is: [infection], also: [frequent infections, keep getting infections, infections that keep coming back, repeated infections]}
opportunistic infection: {is: [infection]}
sepsis: {is: [serious infection], also: [septicemia, blood poisoning, septic, bloodstream infection, urosepsis, blood infection]}
septic shock: {is: [sepsis, circulatory shock]}
bacteremia: {is: [bacterial infection]}
toxic shock syndrome: {is: [serious infection, bacterial infection], also: [tss]}
bacterial infection: {is: [infection]}
staph infection: {is: [bacterial infection], also: [staphylococcal infection, staph]}
MRSA: {is: [staph infection], also: [methicillin resistant staphylococcus aureus]}
strep infection: {is: [bacterial infection], also: [streptococcal infection, strep]}
scarlet fever: {is: [strep infection], also: [scarlatina]}
rheumatic fever: {lasting: yes}
meningococcal disease: {is: [bacterial infection, serious infection], also: [meningococcal infection]}
tuberculosis: {is: [bacterial infection], also: [tb], lasting: yes}
latent tuberculosis: {is: [tuberculosis], also: [latent tb, ltbi]}
active tuberculosis: {is: [tuberculosis, serious infection], also: [active tb]}
mycobacterium avium complex: {is: [bacterial infection], also: [mac infection]}
Lyme disease: {is: [bacterial infection], also: [lyme]}
tetanus: {is: [bacterial infection]}
diphtheria: {is: [bacterial infection]}
typhoid: {is: [bacterial infection], also: [typhoid fever, enteric fever]}
cholera: {is: [bacterial infection]}
salmonella: {is: [bacterial infection], also: [salmonellosis]}
listeriosis: {is: [bacterial infection], also: [listeria]}
anthrax: {is: [bacterial infection]}
plague: {is: [bacterial infection]}
botulism: {}
Legionnaires' disease: {is: [pneumonia, bacterial infection], also: [legionella]}
intra-abdominal infection: {is: [infection], also: [abdominal infection]}
abscess: {is: [infection]}
viral infection: {is: [infection], also: [viral illness, viral disease], maybe: [virus]}
flu: {is: [viral infection, respiratory infection], also: [influenza, swine flu, down with flu, dose of flu]}
COVID-19: {is: [viral infection, respiratory infection], also: [covid, coronavirus, sars cov 2, covid19]}
long covid: {also: [post covid syndrome]}
RSV: {is: [viral infection, respiratory infection], also: [respiratory syncytial virus]}
chickenpox: {is: [viral infection], also: [chicken pox, varicella]}
shingles: {is: [viral infection], also: [herpes zoster, zoster]}
measles: {is: [viral infection], also: [rubeola]}
mumps: {is: [viral infection]}
rubella: {is: [viral infection], also: [german measles]}
roseola: {is: [viral infection]}
slapped cheek syndrome: {is: [viral infection], also: [fifth disease, parvovirus, slapped cheek]}
"hand, foot and mouth disease": {is: [viral infection], also: [hand foot and mouth, hfmd]}
glandular fever: {is: [viral infection], also: [mononucleosis, infectious mononucleosis, epstein barr virus, ebv], maybe: [mono]}
cytomegalovirus: {is: [viral infection], also: [cmv]}
herpes: {is: [viral infection], also: [herpes simplex, hsv]}
cold sore: {is: [herpes], also: [fever blister, herpes labialis, oral herpes, coldsore]}
genital herpes: {is: [herpes, sexually transmitted infection]}
HIV: {is: [viral infection], also: [hiv positive, hiv infection, human immunodeficiency virus, hiv 1, hiv/aids], lasting: yes}
advanced HIV: {is: [HIV, weakened immune system], also: [acquired immunodeficiency syndrome]}
HPV: {is: [viral infection], also: [human papillomavirus]}
mpox: {is: [viral infection], also: [monkeypox]}
dengue: {is: [viral infection], also: [dengue fever]}
yellow fever: {is: [viral infection]}
Zika: {is: [viral infection]}
rabies: {is: [viral infection]}
polio: {is: [viral infection], also: [poliomyelitis]}
fungal infection: {is: [infection], also: [mycosis, fungus]}
systemic fungal infection: {is: [fungal infection, serious infection], also: [invasive fungal infection]}
aspergillosis: {is: [fungal infection]}
histoplasmosis: {is: [fungal infection]}
cryptococcal meningitis: {is: [systemic fungal infection, meningitis]}
yeast infection: {is: [fungal infection], also: [thrush, candidiasis, candida]}
oral thrush: {is: [yeast infection], also: [oral candidiasis, oropharyngeal candidiasis, thrush in mouth, mouth thrush, white patches mouth, white patches on tongue]}
vaginal thrush: {is: [yeast infection, vaginal infection], also: [vaginal yeast infection, vaginal candidiasis, vulvovaginal candidiasis]}
parasitic infection: {is: [infection], also: [parasite, parasitic infestation]}
malaria: {is: [parasitic infection]}
toxoplasmosis: {is: [parasitic infection]}
giardiasis: {is: [parasitic infection], also: [giardia]}
amebiasis: {is: [parasitic infection], also: [amoebic dysentery]}
worm infection: {is: [parasitic infection], also: [worms, helminth infection, roundworm, tapeworm, hookworm, strongyloides]}
threadworms: {is: [worm infection], also: [pinworms, enterobiasis], said: [white| worms $stool|bum|bottom]}
sexually transmitted infection: {is: [infection], also: [sti, std, sexually transmitted disease, venereal disease]}
chlamydia: {is: [sexually transmitted infection, bacterial infection]}
gonorrhea: {is: [sexually transmitted infection, bacterial infection], also: [gonorrhoea, gonococcal infection]}
syphilis: {is: [sexually transmitted infection, bacterial infection]}
trichomoniasis: {is: [sexually transmitted infection], also: [trichomonas]}
genital warts: {is: [sexually transmitted infection, HPV], also: [condyloma]}
urethritis: {}
bedbugs: {also: [bed bugs]}
pubic lice: {is: [parasitic infection], also: [crab lice]}
