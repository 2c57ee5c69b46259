version: 2
project_name: providergen

builds:
  - main: ./cmd/providergen
    env: [CGO_ENABLED=0]
    # providergen --version prints the tag that Go stamps into a binary built in
    # a checkout, as it does for go install. With -buildvcs=true, a build that
    # cannot read the tag from Git fails.
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [darwin, linux, windows]
    goarch: [amd64, arm64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs/*]

release:
  prerelease: auto
