package ui

import "testing"

func TestNoCommitIsDueWhileACooperativeMemberRejoins(t *testing.T) {
	d := driveFlow(t, `topic 2; class=org.apache.kafka.clients.consumer.CooperativeStickyAssignor
		consume="$consume -X partition.assignment.strategy=$class"
		$consume & sleep 10; $consume & sleep 15; kill -STOP $!; $consume & sleep 5
		sim produce --topic orders --entities 8 --count 8; sleep 5`)
	d.wantText("words", "a crash repeats")
	d.wantText("last-line", "auto-commit")
}
