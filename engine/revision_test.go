package engine_test

import "testing"

func TestTheRevisionRisesWithWhatAPictureShows(t *testing.T) {
	l := newLearner(t, 1)
	for _, step := range []struct {
		script  string
		changes bool
	}{
		{`topic 3`, true},
		{`sleep 600`, false},
		{`$produce --count 3`, true},
		{`$consume & sleep 10`, true},
		{`sleep 60; sim get lag g`, false}, // only heartbeats, and commits that repeat themselves
		{`kill -STOP $!`, true},
		{`kafka-configs.sh $B --topic orders --alter --add-config retention.ms=1`, true},
	} {
		before := l.Revision()
		l.does(step.script)
		if changed := l.Revision() > before; changed != step.changes {
			t.Errorf("$ %s\nthe revision rose: %t", step.script, changed)
		}
	}
}
