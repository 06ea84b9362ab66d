# Operations, treatments, tests and implanted devices.
surgery: {also: [operation, surgical procedure, operated on, perioperative, peri operative, going under knife], maybe: [op]}
planned surgery: {is: [surgery], also: [elective surgery, upcoming surgery, before surgery, preoperative, pre op, scheduled surgery, going to have surgery]}
recent surgery: {is: [surgery], also: [postoperative, post op, after surgery, just had surgery, post operative, after operation, recent operation]}
major surgery: {is: [surgery], also: [major operation]}
heart surgery: {is: [major surgery], also: [cardiac surgery, open heart surgery, heart operation]}
coronary bypass surgery: {is: [heart surgery, coronary artery disease], also: [cabg, coronary artery bypass graft, heart bypass, coronary artery bypass, triple bypass, double bypass, quadruple bypass], maybe: [bypass surgery, bypass], lasting: yes}
artificial heart valve: {is: [heart valve disease], also: [prosthetic heart valve, valve replacement, prosthetic valve, replacement heart valve, artificial valve], lasting: yes}
mechanical heart valve: {is: [artificial heart valve], also: [mechanical valve, metal heart valve, mechanical prosthetic heart valve, metallic valve, mechanical mitral valve, mechanical aortic valve, metal valve, mechanical prosthetic valve, mechanical avr, mechanical mvr]}
tissue heart valve: {is: [artificial heart valve], also: [bioprosthetic valve, tissue valve, bioprosthetic heart valve, pig valve, tavi, tavr]}
stent: {lasting: yes}
coronary stent: {is: [stent, coronary artery disease], also: [heart stent, cardiac stent, drug eluting stent, stent in heart]}
coronary angioplasty: {is: [coronary artery disease], also: [pci, percutaneous coronary intervention, ptca], maybe: [angioplasty]}
pacemaker: {is: [heart problem], also: [ppm fitted, permanent pacemaker, pace maker], lasting: yes}
implanted defibrillator: {is: [heart problem], also: [implantable cardioverter defibrillator, aicd], maybe: [ICD], lasting: yes}
cardioversion: {also: [dccv]}
cardiac ablation: {also: [catheter ablation, heart ablation]}
brain surgery: {is: [major surgery], also: [craniotomy, intracranial surgery, neurosurgery]}
spinal surgery: {is: [surgery], also: [back surgery, spine surgery, spinal fusion, laminectomy]}
eye surgery: {is: [surgery], also: [eye operation, ocular surgery, ophthalmic surgery, lasik]}
cataract surgery: {is: [eye surgery], also: [cataract operation]}
orthopedic surgery: {is: [surgery]}
joint replacement: {is: [orthopedic surgery, major surgery], also: [arthroplasty]}
hip replacement: {is: [joint replacement], also: [THR, hip arthroplasty, new hip]}
knee replacement: {is: [joint replacement], also: [tkr, tka, knee arthroplasty, new knee]}
amputation: {is: [surgery], also: [amputee, amputated], lasting: yes}
abdominal surgery: {is: [surgery], also: [laparotomy, tummy surgery]}
stomach or bowel surgery: {is: [abdominal surgery], also: [gastrointestinal surgery, bowel surgery, stomach surgery, bowel resection, colectomy, gastrectomy, gi surgery]}
weight loss surgery: {is: [stomach or bowel surgery], also: [bariatric surgery, gastric band, gastric sleeve, sleeve gastrectomy], lasting: yes}
gastric bypass: {is: [weight loss surgery], also: [roux en y]}
stoma: {also: [colostomy, ileostomy, ostomy], lasting: yes}
appendectomy: {is: [abdominal surgery], also: [appendicectomy, appendix removed, appendix out]}
gallbladder removal: {is: [abdominal surgery], also: [cholecystectomy, gallbladder removed, gallbladder out]}
spleen removed: {also: [splenectomy, asplenia, no spleen, asplenic], lasting: yes}
hysterectomy: {is: [surgery], also: [womb removed, uterus removed], lasting: yes}
ovaries removed: {also: [oophorectomy], lasting: yes}
cesarean section: {is: [abdominal surgery], also: [c section, caesarean, caesarian]}
mastectomy: {is: [surgery]}
thyroidectomy: {is: [surgery], also: [thyroid removed]}
prostate surgery: {is: [surgery], also: [prostatectomy, turp]}
tonsillectomy: {is: [surgery], also: [tonsils out, tonsils removed, tonsil surgery]}
adenoidectomy: {is: [surgery], also: [adenoids removed, adenoids out]}
nasal surgery: {is: [surgery], also: [nose surgery, sinus surgery]}
ear tubes: {also: [grommets, tympanostomy tubes]}
vasectomy: {}
abortion: {also: [termination of pregnancy]}
IVF: {also: [in vitro fertilization, fertility treatment]}
intrauterine device: {also: [iud, IUS], maybe: [coil]}
dental work: {also: [dental procedure, dental treatment]}
dental surgery: {is: [dental work, surgery], also: [oral surgery, dental implant, invasive dental procedure]}
tooth extraction: {is: [dental surgery], also: [tooth out, tooth pulled, dental extraction, wisdom teeth out, wisdom tooth removal, tooth removed, teeth pulled, wisdom teeth removed]}
root canal: {is: [dental work]}
anesthesia: {also: [anaesthesia]}
general anesthesia: {is: [anesthesia, general anesthetic]}
local anesthesia: {is: [anesthesia, local anesthetic]}
spinal or epidural puncture: {also: [spinal puncture, neuraxial procedure, spinal procedure]}
spinal or epidural anesthesia: {is: [spinal or epidural puncture, anesthesia], also: [neuraxial anesthesia, epidural, spinal anesthesia, spinal block, epidural catheter, spinal anesthetic, epidural anesthesia]}
lumbar puncture: {is: [spinal or epidural puncture], also: [spinal tap], maybe: [LP]}
dialysis: {is: [end-stage kidney disease], also: [renal replacement therapy, kidney machine, dialysed, dialyzed, dialisis]}
hemodialysis: {is: [dialysis], also: [haemodialysis, HD]}
peritoneal dialysis: {is: [dialysis], also: [capd]}
transplant: {also: [transplantation, transplant recipient], lasting: yes}
organ transplant: {is: [transplant, weakened immune system], also: [solid organ transplant]}
kidney transplant: {is: [organ transplant], also: [renal transplant, transplanted kidney]}
liver transplant: {is: [organ transplant], also: [hepatic transplant]}
heart transplant: {is: [organ transplant], also: [cardiac transplant]}
lung transplant: {is: [organ transplant]}
stem cell transplant: {is: [transplant], also: [bone marrow transplant, hsct, bmt]}
cancer treatment: {also: [cancer therapy]}
radiotherapy: {is: [cancer treatment], also: [radiation therapy, radiation treatment]}
phototherapy: {also: [puva, uv therapy]}
electroconvulsive therapy: {also: [ECT, electroshock therapy]}
blood transfusion: {also: [transfusion]}
blood donation: {also: [donating blood, giving blood, give blood]}
contrast scan: {is: [iodinated contrast], also: [ct with contrast, scan with contrast, scan with dye, contrast imaging, contrast ct, iv contrast]}
angiogram: {is: [contrast scan], also: [angiography, cardiac catheterization, cardiac cath]}
MRI scan: {also: [mri, magnetic resonance imaging]}
CT scan: {also: [cat scan, computed tomography]}
endoscopy: {also: [gastroscopy, ogd, egd]}
colonoscopy: {is: [endoscopy], also: [sigmoidoscopy]}
bowel preparation: {also: [bowel prep, bowel cleansing]}
biopsy: {}
vaccinated: {is: [vaccine]}
urinary catheter: {also: [foley, indwelling catheter, bladder catheter]}
central line: {also: [picc, central venous catheter]}
feeding tube: {also: [nasogastric tube, ng tube, peg tube, tube feeding, enteral feeding, gastrostomy]}
parenteral nutrition: {also: [tpn]}
mechanical ventilation: {also: [ventilator, intubated, intubation]}
oxygen therapy: {also: [home oxygen, on oxygen, ltot]}
CPAP: {}
desensitization treatment: {also: [allergy shots, allergen immunotherapy, desensitisation]}
