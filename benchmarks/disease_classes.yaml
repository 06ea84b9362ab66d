# The ten classes of the ablation, by the ids of the shared labels and leaflets. A medicine goes by its main use;
# those used across classes (antibiotics, steroids, immunotherapy) are left out.
airways: [albuterol, cold, cough, flu, hay-fever, nosebleed, sinusitis, triaminic]
ear and eye: [conjunctivitis, ear-infections, earache, earwax, stye]
mouth and throat: [glandular-fever, hand-foot-and-mouth-disease, laryngitis, mouth-ulcers, scarlet-fever, sore-throat, tonsillitis]
skin: [blisters, cellulitis, fungal-nail-infection, head-lice, heat-rash, hives, impetigo, insect-bites-and-stings, rashes-in-babies-and-children, shingles, warts]
digestion: [constipation, diarrhoea, hernia, hiatus-hernia, indigestion, omeprazole, piles, stomach-ache]
muscles and bones: [broken-or-bruised-ribs, carpal-tunnel-syndrome, frozen-shoulder, slipped-disc, sprains-and-strains, tendonitis]
urinary and genital: [bacterial-vaginosis, thrush, urinary-tract-infections, vaginal-discharge]
heart and blood: [amlodipine, apixaban, atorvastatin, iron-deficiency-anaemia, lisinopril, metoprolol, warfarin]
hormones and metabolism: [dehydration, heat-exhaustion-and-heatstroke, levothyroxine, metformin, semaglutide]
mind and nerves: [escitalopram, gabapentin, headache, insomnia, naloxone, sertraline]
