package engine_test

import (
	"strings"
	"testing"

	"kafka-playground/engine"
)

func TestTheChecksAgreeWithTheTools(t *testing.T) {
	const create = "kafka-topics.sh --bootstrap-server localhost:9092 --create --topic "
	for command, err := range map[string]error{
		create + "支払い":                     engine.CheckTopicName("支払い"),
		create + "a.b":                     engine.CheckTopicName("a.b"),
		create + "t --config segment.ms=0": engine.CheckTopicSetting("segment.ms", "0"),
		create + "t --config segment.ms=1": engine.CheckTopicSetting("segment.ms", "1"),

		"sim produce --topic t --count 1 -X linger.ms=-1":       engine.CheckProducerSetting("linger.ms", "-1"),
		"sim consume --topic t --group g -X max.poll.records=0": engine.CheckConsumerSetting("max.poll.records", "0"),
	} {
		p := engine.New(1)
		result := p.Run("shell", command)
		if (err == nil) != (result.ExitCode == 0) || err != nil && !strings.Contains(result.Stderr, err.Error()) {
			t.Errorf("%s gives %+v, but the check says %v", command, result, err)
		}
		p.Close()
	}
}
