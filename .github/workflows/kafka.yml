# Records the conformance cases anew on a real cluster, and runs random commands
# on it and on the engine. See docs/conformance.md.
name: Real Kafka

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-24.04
    # Debian 12 has the Java, kcat and librdkafka of the recordings.
    container: golang:1.26-bookworm
    timeout-minutes: 240
    strategy:
      fail-fast: false
      matrix:
        target: [conformance, conformance-random, conformance-downloads]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Java, Maven and kcat
        run: apt-get update && apt-get install -y --no-install-recommends openjdk-17-jdk-headless maven kcat
      - name: Compare the engine with Kafka
        run: make "$TARGET" SEED="$GITHUB_RUN_ID"
        env:
          TARGET: ${{ matrix.target }}
      - name: Keep the recordings and the brokers' logs
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          include-hidden-files: true
          path: |
            engine/conformance/cases
            engine/conformance/recordings
            .kafka/data/*.log
