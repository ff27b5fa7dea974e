version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - durationcheck
    - errorlint
    - intrange
    - lll
    - misspell
    - nolintlint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    lll:
      line-length: 120
      tab-width: 1
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A test may keep a long command or its output on one line.
      - path: _test\.go$
        linters: [lll]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
