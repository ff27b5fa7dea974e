title: Course
url: https://example.org
baseurl: /course
theme: minima
titles_from_headings:
  strip_title: true

# GitHub Pages sets these by itself. It also builds with --safe, which allows only the plugins in the whitelist.
highlighter: rouge
kramdown:
  input: GFM
  hard_wrap: false
plugins: &plugins
  - jekyll-default-layout
  - jekyll-optional-front-matter
  - jekyll-relative-links
  - jekyll-titles-from-headings
whitelist: *plugins
