site_name: Course
site_url: https://example.org/course/
site_dir: built
nav: [index.md, keys.md, groups.md]
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Dark }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Light }
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
extra_javascript:
  - path: kafka-playground/kafka-playground.js
    defer: true
