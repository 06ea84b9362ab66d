# Words that say what kind of document it is, but not what it is about.
[a, about, advice, an, and, appendix, article, background, book, chapter, characteristics, clinical, contents, copy,
 cover, data, default, doc, document, docx, draft, edition, export, faq, file, final, for, form, general, guidance,
 guide, guideline, guidelines, handout, highlights, home, html, image, index, information, insert, introduction, label,
 leaflet, main, manual, medication, microsoft, new, "no", notes, of, other, overview, package, page, part, patient,
 patients, pdf, pil, policy, powerpoint, prescribing, presentation, print, product, protocol, protocols,
 recommendations, recommended, reference, regimen, regimens, report, rev, scan, scanned, section, sheet, slide, summary, table,
 template, text, the, title, to, untitled, user, version, welcome, word]
