# Targets that need Java 17, Maven and kcat. See docs/conformance.md.
.PHONY: kafka conformance conformance-twice conformance-random conformance-downloads conformance-vectors

record_args = $(if $(RUNNING),-running) $(foreach c,$(CASES),'$(c)')

# Runs the reference Kafka until Ctrl-C. Its tools appear in .kafka/bin.
kafka:
	engine/conformance/kafka/cluster.sh .kafka

# Records all cases anew, or those that CASES matches, and replays them.
# RUNNING=1 uses the cluster of `make kafka` and empties it.
conformance:
	go run ./engine/conformance/internal/record $(record_args)
	go test ./engine/conformance

# Records the cases a second time, to show that the normaliser covers what Kafka varies.
conformance-twice:
	rm -rf .kafka/second && mkdir -p .kafka/second
	go run ./engine/conformance/internal/record -out .kafka/second $(record_args)
	go test ./engine/conformance -run TestKafkaEqualsItself -second "$(CURDIR)/.kafka/second"

# Runs random command sequences on Kafka and on the engine. ITSELF=1 runs them twice on Kafka instead.
conformance-random:
	go run ./engine/conformance/internal/generate -seed $(or $(SEED),1) -commands $(or $(COMMANDS),2000) \
		$(if $(ITSELF),-itself)

# Clicks through some histories, runs the bash scripts that Share makes of them on Kafka, and compares the offsets.
# The scripts keep time with sleep, so this needs a machine that is not busy.
conformance-downloads:
	rm -rf .kafka/downloads && mkdir -p .kafka/downloads
	go test ./wasm/internal/ui -count=1 -run TestAClickedHistoryDownloads -downloads "$(CURDIR)/.kafka/downloads"
	go run ./engine/conformance/internal/downloads $(if $(RUNNING),-running) .kafka/downloads

# Records the clients' key hashes and sticky draws. Needs `make kafka` running.
conformance-vectors:
	engine/conformance/vectors/record.sh .kafka

include engine/conformance/assignors/assignors.mk
include engine/conformance/code/code.mk
