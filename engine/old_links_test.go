package engine_test

import "testing"

// These pin moments that the frozen corpus happens not to reach. The expected values are release 1's.

// Keys b and g go to broker 1 and leave together at 3 s. The sender still wakes at 3.2 s, when g would
// have been due. It notices the deletion then, and not at 3.6 s, when a is due.
func TestAProducerNoticesADeletedTopicOnAnIdleTurn(t *testing.T) {
	newLearner(t, 1).gets(`
		kafka-topics.sh $B --create --topic orders --replica-assignment 1,2,1 >/dev/null
		{ sleep 1; echo b:1; sleep 0.2; echo g:2; sleep 0.4; echo a:3; sleep 5; } | keyed &
		sleep 1.1; kafka-topics.sh $B --delete --topic orders
		for pause in 0.15 0.1; do sleep $pause; sim get partitions orders || echo none; done`,
		"none\n1")
}
