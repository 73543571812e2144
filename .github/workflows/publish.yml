# Publishes a tag such as v0.1.1 to npm, with provenance. The first release is by hand: see docs/packaging.md.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Apart from the next job, so that the development tools never run with the right to publish.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - name: Name the repository, which provenance must match
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm test
      - run: tar -cf pkg.tar pkg
      - uses: actions/upload-artifact@v6
        with:
          name: pkg
          path: pkg.tar

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24 # Its npm can log in as a trusted publisher.
          package-manager-cache: false
      - uses: actions/download-artifact@v7
        with:
          name: pkg
      - run: tar -xf pkg.tar
      # npm trusts this workflow by its name, so it needs no token.
      - run: node scripts/publish.mjs "$GITHUB_REF_NAME" --release
