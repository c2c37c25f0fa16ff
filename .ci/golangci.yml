version: "2"
run:
  relative-path-mode: gomod
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - revive
    - unconvert
  exclusions:
    rules:
      # GL's constants keep GL's spelling.
      - path: webgl/enum\.go
        text: ALL_CAPS|ST1003
formatters:
  enable:
    - gofmt
