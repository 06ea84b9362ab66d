# Words in an element's class or id.
names:
  # Site furniture, if it is mostly links.
  links: [breadcrumb, breadcrumbs, contents, footer, header, login, menu, nav, navbar, navigation, pager, pagination,
    related, share, sharing, sidebar, skip, social, tabs, tags, toc, toolbar]
  # Site furniture, whatever it holds.
  widget: [ads, advert, advertisement, comments, disqus, feedback, forum, newsletter, rating, ratings, subscribe,
    videoplayer, vjs]
  # Beside "footer": that of something in the article, not of the site.
  of_content: [box, card, figure, note, notes, panel, table, text]
  notice: [banner, consent, cookie, cookies, gdpr, onetrust, privacy]
  permalink: [backlink, backref, editsection, headerlink, permalink]
  notes: [bibliography, citations, endnotes, footnote, footnotes, references, reflist]
  box: [accordion, admonition, alert, box, callout, card, caution, danger, dont, expander, infobox, inset, note, notice, panel,
    tip, warning, well]
  title: [head, header, heading, headline, title]
  box_title: [banner, label, name]
  subtitle: [subhead, subheader, subheading]
  # Hidden until a reader unfolds it.
  folded: [accordion, collapse, collapsed, collapsible, expandable, expander, pane, readmore, spoiler, tab, tabbed,
    tabcontent, tabpanel, tabs, toggle]
  flowchart: [algorithm, flowchart]
  diagram_source: [graphviz, mermaid, plantuml]

# Whole class names that the usual stylesheets define. A saved page rarely has its stylesheet with it.
classes:
  hidden: [d-none, display-none, hidden, hide, invisible, is-hidden, msocomanchor, msocomtxt, u-hidden, uk-hidden]
  struck: [line-through, strike, strikeout, strikethrough, text-decoration-line-through]
  bold: [bold, font-bold, font-weight-bold, fw-bold, text-bold, uk-text-bold]
  raised: [sup, superscript]

# Whole texts, in small letters and without punctuation.
texts:
  control: [back to top, back to the top, go to top, return to top, top, top of page, print, print this page, share,
    share this page, email this page, edit this page, skip to content, skip to main content, close, toc]
  unfold: [expand, hide, learn more, less, more, open, read more, see more, show, show all, show less, show more, toggle]
  # Over a list of links.
  links: [contents, in this article, in this section, jump to, on this page, read on to find out, see also,
    table of contents]
  links_opening: [more in, more from, related]
