# Targets that need Java 17, Maven and kcat. See docs/fidelity.md.
.PHONY: kafka conformance

# Runs the reference Kafka until Ctrl-C. Its tools appear in .kafka/bin.
kafka:
	engine/conformance/kafka/cluster.sh .kafka

# Records all cases anew, or those that CASES matches, and replays them.
# RUNNING=1 uses the cluster of `make kafka` and empties it.
conformance:
	go run ./engine/conformance/internal/record $(if $(RUNNING),-running) $(foreach c,$(CASES),'$(c)')
	go test ./engine/conformance
