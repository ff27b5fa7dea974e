#!/usr/bin/env bash
# The commands of a Kafka Playground session, for a real cluster.
# Read them first: they create, change and delete what they name.
# Kafka's bin folder must be on the PATH. A consumer without a limit runs until Ctrl-C.
#
# These work only in the playground, and are skipped:
#   sim produce --topic orders --count 3

playground_only() { echo "skipped: $*" >&2; }
set -m # a background job can then be stopped as Ctrl-C would
trap 'for job in $(jobs -p); do kill -- "-$job" 2>/dev/null; done' EXIT

kafka-topics.sh --bootstrap-server localhost:9092 --topic orders --create --partitions 3

playground_only sim produce --topic orders --count 3

echo old
