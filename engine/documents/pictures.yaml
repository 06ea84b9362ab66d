# Words in a picture's description or file name.
# It holds nothing that a question could need.
ornament: [arrow, avatar, badge, banner, barcode, bullet, button, crest, divider, emblem, emoji, favicon, icon, icons,
  logo, logos, molecule, ornament, pixel, qr, separator, signature, spacer, spinner, structural, structure, thumbnail]
# It shows decisions.
flowchart: [algorithm, flowchart, flow, pathway, tree]
# It is likely to hold text, whatever else is said of it.
text: [box, chart, dosage, dose, doses, dosing, regimen, schedule, table]
