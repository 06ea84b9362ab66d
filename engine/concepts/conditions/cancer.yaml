# Cancers and other growths.
tumor: {also: [tumour, neoplasm, neoplasia], lasting: yes}
cancer: {is: [tumor], also: [malignancy, malignant disease, carcinoma, malignant tumor, malignant tumour, malignant neoplasm]}
metastatic cancer: {is: [cancer], also: [metastases, metastatic disease, stage 4 cancer, secondary cancer, cancer that has spread, metastasis]}
bone metastases: {is: [metastatic cancer], also: [bone mets]}
hormone-sensitive cancer: {is: [cancer], also: [estrogen dependent neoplasia, estrogen dependent cancer, estrogen sensitive cancer, hormone dependent cancer, progestin sensitive cancer, estrogen dependent tumor, hormonally sensitive malignancy]}
breast cancer: {is: [cancer], also: [carcinoma of breast, cancer of breast, breast carcinoma, breast ca]}
ovarian cancer: {is: [cancer], also: [cancer of ovary]}
womb cancer: {is: [cancer], also: [endometrial cancer, uterine cancer, cancer of uterus, endometrial carcinoma, carcinoma of endometrium, cancer of womb]}
cervical cancer: {is: [cancer], also: [cancer of cervix]}
prostate cancer: {is: [cancer, prostate problem], also: [carcinoma of prostate, cancer of prostate, prostate ca, prostatic carcinoma]}
testicular cancer: {is: [cancer]}
lung cancer: {is: [cancer, lung disease], also: [nsclc, sclc, lung ca]}
mesothelioma: {is: [cancer]}
bowel cancer: {is: [cancer, bowel problem], also: [colorectal cancer, colon cancer, rectal cancer, CRC]}
stomach cancer: {is: [cancer, stomach problem], also: [gastric cancer, gastric malignancy]}
esophageal cancer: {is: [cancer, esophagus problem]}
pancreatic cancer: {is: [cancer, pancreas problem]}
liver tumor: {is: [tumor, liver disease], also: [liver tumour, hepatic adenoma, hepatic tumor, liver adenoma]}
liver cancer: {is: [cancer, liver tumor], also: [hepatocellular carcinoma, hcc]}
kidney cancer: {is: [cancer], also: [renal cell carcinoma, rcc]}
bladder cancer: {is: [cancer, bladder problem], also: [urothelial carcinoma]}
thyroid cancer: {is: [cancer, thyroid disease], also: [thyroid carcinoma]}
medullary thyroid cancer: {is: [thyroid cancer], also: [medullary thyroid carcinoma, mtc]}
head and neck cancer: {is: [cancer], also: [throat cancer, mouth cancer, oral cancer, laryngeal cancer]}
skin cancer: {is: [cancer], also: [skin malignancy]}
melanoma: {is: [skin cancer], also: [malignant melanoma]}
basal cell carcinoma: {is: [skin cancer], also: [bcc, rodent ulcer]}
brain tumor: {is: [tumor], also: [brain tumour, intracranial neoplasm, intracranial tumor, glioma, cns tumor]}
meningioma: {is: [brain tumor]}
sarcoma: {is: [cancer]}
bone cancer: {is: [cancer], also: [osteosarcoma]}
blood cancer: {is: [cancer, blood disorder], also: [hematologic malignancy, hematological malignancy]}
leukemia: {is: [blood cancer], also: [leukaemia]}
acute myeloid leukemia: {is: [leukemia], also: [aml]}
acute lymphoblastic leukemia: {is: [leukemia], also: [acute lymphocytic leukemia]}
chronic lymphocytic leukemia: {is: [leukemia], also: [cll]}
chronic myeloid leukemia: {is: [leukemia], also: [cml]}
lymphoma: {is: [blood cancer], also: [hodgkin lymphoma, non hodgkin lymphoma, hodgkins disease]}
myeloma: {is: [blood cancer], also: [multiple myeloma]}
carcinoid syndrome: {is: [tumor], also: [carcinoid tumor]}
insulinoma: {is: [tumor]}
brain cancer: {is: [brain tumor, cancer], also: [glioblastoma]}
