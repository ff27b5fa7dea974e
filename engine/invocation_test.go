package engine_test

import (
	"reflect"
	"testing"

	"kafka-playground/engine"
)

func TestTheLastConsumerOfAGroupIsRemembered(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 1; $produce --count 2; console --group g --from-beginning --max-messages=1`)
	want := engine.Invocation{Terminal: "main", Program: "kafka-console-consumer.sh", Flags: []engine.Flag{
		{Name: "--bootstrap-server", Value: "localhost:9092", HasValue: true}, {Name: "--topic", Value: "orders", HasValue: true}, {Name: "--group", Value: "g", HasValue: true},
		{Name: "--from-beginning"}, {Name: "--max-messages", Value: "1", HasValue: true},
	}}
	if got, _ := l.LastConsumer("g", "orders"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}

	l.does(`$consume -X max.poll.records=1 --count 1 -X 'client.id=a b'`)
	want = engine.Invocation{Terminal: "main", Program: "sim consume", Flags: []engine.Flag{
		{Name: "--topic", Value: "orders", HasValue: true}, {Name: "--group", Value: "g", HasValue: true},
		{Name: "-X", Value: "max.poll.records=1", HasValue: true}, {Name: "-X", Value: "client.id=a b", HasValue: true}, {Name: "--count", Value: "1", HasValue: true},
	}}
	if got, _ := l.LastConsumer("g", "orders"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got, ok := l.LastConsumer("g", "payments"); ok {
		t.Errorf("another topic has %+v", got)
	}
}
