name: Release

on:
  push:
    branches: [main]
  # To complete a run that died.
  workflow_dispatch:

concurrency:
  group: release

permissions:
  contents: write
  # For provenance.
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # Not the pushed commit: an earlier run may have added release commits since.
          ref: main
          fetch-depth: 0
      - uses: ./.github/actions/setup
        with:
          node: 24
      - run: bash .ci/run
      - run: npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "\${NPM_TOKEN}"
      - run: npm run release
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: true
          REQUIRE_TEST_SERVERS: 1
