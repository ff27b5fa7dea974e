.PHONY: record-assignors

# Runs Kafka's assignor classes on random histories, and replays the result.
# Needs the jars that `make kafka` fetches, but no broker.
record-assignors:
	.kafka/java engine/conformance/assignors/Histories.java $(or $(SEED),1) $(or $(MEMBERSHIPS),600) >.kafka/histories.txt
	mv .kafka/histories.txt engine/internal/kafka/assignor/testdata/histories.txt
	go test ./engine/internal/kafka/assignor
