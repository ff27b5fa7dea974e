package log

import "testing"

// withEpochs returns a log with one record for each number, which is its leader epoch.
func withEpochs(epochs ...int32) *Log {
	l := New(defaultConfig(), &Usage{})
	for _, epoch := range epochs {
		if epoch != l.EpochAt(l.End()) {
			l.BeginEpoch(epoch)
		}
		l.Append(batchOf(&Origin{}, 1), NoSequence, CreateTime)
	}
	return l
}

func batchOf(origin *Origin, records int) *Batch {
	var b Batch
	for range records {
		b.Add(&Record{Value: []byte("v"), Origin: origin})
	}
	return &b
}

func TestAFollowerFindsWhereItsLogAndTheLeadersAgree(t *testing.T) {
	for _, c := range []struct {
		follower, leader []int32
		want             int64
	}{
		{[]int32{0, 0}, []int32{0, 0, 0}, 2},
		{[]int32{0, 0, 0}, []int32{0, 1, 1, 1}, 1},
		{[]int32{0, 0}, []int32{2, 2}, 0},
		{[]int32{0, 1, 1}, []int32{0, 0, 2}, 1},
		{[]int32{0, 0, 1, 3}, []int32{0, 2, 2, 4}, 1},
		{nil, []int32{1}, 0},
	} {
		follower := withEpochs(c.follower...)
		if got := follower.Agreement(follower.End(), withEpochs(c.leader...)); got != c.want {
			t.Errorf("%v following %v: got %d, want %d", c.follower, c.leader, got, c.want)
		}
	}
}

func TestALogForgetsTheEpochsLongBeforeItsStart(t *testing.T) {
	l := withEpochs(0, 0, 1, 1, 2, 2)
	away := l.Fork(5)
	for epoch := int32(3); epoch < 500; epoch++ {
		l.BeginEpoch(epoch)
		l.Append(batchOf(&Origin{}, 2), NoSequence, CreateTime)
		l.DeleteBefore(l.End()-4, 0)
	}
	if len(l.Epochs()) > removedEpochsKept+4 || l.EpochAt(l.Start()) != 498 {
		t.Errorf("it has the epochs %v", l.Epochs())
	}
	if l.OffsetsOf(0).To != 2 || l.OffsetsOf(1).Len() != 0 {
		t.Error("an old epoch has gained offsets, so that its lost records would seem to be back")
	}
	if end := l.EndOfEpoch(2); end < 6 || end > l.Start() {
		t.Errorf("a forgotten epoch ends at %d", end)
	}
	if follows, leads := away.Agreement(5, l), l.Agreement(l.End(), away); follows != 5 || leads != 5 {
		t.Errorf("a replica that was away agrees up to %d, or as the leader %d", follows, leads)
	}
}

func TestALogKnowsAProducersLastFiveBatches(t *testing.T) {
	l, origin, other := New(defaultConfig(), &Usage{}), &Origin{ProducerID: 7}, &Origin{ProducerID: 8}
	for n := range int32(8) { // the producer's batch n has the numbers 2n and 2n+1, at offset 3n
		l.Append(batchOf(origin, 2), Sequence{1, 2 * n}, CreateTime)
		l.Append(batchOf(other, 1), Sequence{0, n}, CreateTime)
	}
	want := func(l *Log, base Sequence, check SequenceCheck, offset int64) {
		t.Helper()
		if gotCheck, gotOffset := l.CheckSequence(batchOf(origin, 2), base); gotCheck != check || gotOffset != offset {
			t.Errorf("%v in a log that ends at %d: got %d at %d, want %d at %d", base, l.End(), gotCheck, gotOffset, check, offset)
		}
	}
	want(l, Sequence{1, 16}, InSequence, 0)
	want(l, Sequence{1, 18}, OutOfSequence, 0)
	want(l, Sequence{1, 6}, Repeated, 9)
	want(l, Sequence{1, 4}, OutOfSequence, 0)
	want(l, Sequence{0, 16}, OldProducerEpoch, 0)
	want(l, Sequence{2, 0}, InSequence, 0)
	want(l, Sequence{2, 16}, OutOfSequence, 0)

	// A new leader that lacks some batches takes them again, and knows the rest.
	want(l.Fork(18), Sequence{1, 12}, InSequence, 0)
	want(l.Fork(18), Sequence{1, 10}, Repeated, 15)
	want(l.Fork(3), Sequence{1, 2}, InSequence, 0)
	want(l.Fork(0), Sequence{1, 0}, InSequence, 0)
	want(l, Sequence{1, 12}, Repeated, 18)
}
