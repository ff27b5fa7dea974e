package engine_test

import "testing"

func TestARequestThatWasHeldUpIsAnsweredAsSoonAsTheFaultEnds(t *testing.T) {
	for fault, end := range map[string]string{"sim broker freeze 1": "sim broker thaw 1", "sim net delay 8s": "sim net delay 0"} {
		l := newLearner(t, 1)
		l.gets("topic 1; "+fault+"; kafka-topics.sh $B --list > listed & sleep 6; "+end+"; sleep 6; cat listed", "orders")
	}
}
