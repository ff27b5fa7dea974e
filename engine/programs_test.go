package engine_test

import "testing"

func TestAConsumersProgramOutlastsIt(t *testing.T) {
	for signal, want := range map[string]string{
		"STOP": "[frozen 1 3 orders 0 4]", "KILL": "[crashed 1 3 orders 0 4]", "TERM": "[ended 3 3  0 0]",
	} {
		l := newLearner(t, 1)
		l.does(`topic 1; $produce --count 8
			$consume --work 1s --slow 2=3s --commit after -X max.poll.records=3 -X auto.offset.reset=by_duration:PT1H & sleep 8.5`)
		l.does(`kill -` + signal + ` $!; sleep 3`)
		c, _ := l.ConsumerProgram("g", "c1")
		s := c.Settings
		l.wants(signal, []any{c.State, c.BatchDone, c.BatchSize, c.Topic, c.Partition, c.Offset}, want)
		l.wants("settings", []any{s.Tool, s.Topics, s.Commits, s.Assignors, s.ResetWindow, s.Work, s.Slow},
			"[sim consume [orders] after [range cooperative-sticky] 1h0m0s 1s map[2:3s]]")
	}
}

func TestOnlyTheLastConsumersThatEndedAreKept(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 1; $produce --count 40; for i in $(seq 33); do $consume --count 1; done`)
	_, first := l.ConsumerProgram("g", "c1")
	_, second := l.ConsumerProgram("g", "c2")
	_, elsewhere := l.ConsumerProgram("h", "c2")
	l.wants("kept", []bool{first, second, elsewhere}, "[false true false]")
}

func TestAProducersProgramSaysWhereItWaits(t *testing.T) {
	l := newLearner(t, 1)
	l.does(`topic 1; $produce --rate 1 -X linger.ms=60000 -X acks=1 & sleep 3.5`)
	p, _ := l.ProducerProgram("p1")
	l.wants("between records", []any{p.State, p.Sending, p.Sent, string(p.LastKey), p.Settings.Idempotent}, "[running false 3 order-3 false]")
	if left := (p.NextBatch - l.Now()).Seconds(); left < 57 || left > 58 {
		t.Errorf("the batch leaves in %v s", left)
	}
	l.does(`kill -9 $!; echo a:b | keyed --sync --timeout 60000 & sleep 3`)
	p, _ = l.ProducerProgram("p1")
	l.wants("killed", []any{p.State, p.NextBatch}, "[crashed 0s]")
	p, _ = l.ProducerProgram("p2")
	l.wants("awaiting its answer", []any{p.State, p.Sending, p.Settings.KeySeparator}, "[running true :]")
	l.does(`wait`)
	p, _ = l.ProducerProgram("p2")
	l.wants("done", []any{p.State, p.Sending, p.Closing}, "[ended false false]")
}
