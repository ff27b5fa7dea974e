package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"kafka-playground/engine"
)

func TestABriefAuditAgreesWithTheWholeOne(t *testing.T) {
	// The second round is on a topic that was made anew, so the first one's counts are retired.
	p := play(t, `for round in 1 2; do
			topic 2; $produce --count 30 --entities 2; $consume --output out --fail paid --on-error skip
			groups --reset-offsets --group g --topic orders --to-earliest --execute; $consume --output out
			[ $round = 2 ] || kafka-topics.sh $B --delete --topic orders
		done > /dev/null`, "")
	defer p.Close()
	whole := p.Audit("g")
	want := engine.Audit{
		Duplicated: whole.Duplicated, Reordered: whole.Reordered, Revoked: whole.Revoked,
		Findings: slices.DeleteFunc(whole.Findings, func(f engine.Finding) bool { return f.Kind != "output" }),
	}
	if want.Duplicated != 40 || want.Reordered == 0 || len(want.Findings) != 1 {
		t.Fatalf("the script left %+v", want)
	}
	if got := p.BriefAudit("g"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
