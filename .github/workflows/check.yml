name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      # Codex's sandbox makes namespaces of its own, and an init reaps the processes that tests kill.
      options: --init --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The gate reads each contract's last release from its tag.
          fetch-depth: 0
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
