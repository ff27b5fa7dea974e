package log

import (
	"slices"
	"sort"

	"kafka-playground/engine/internal/ranges"
)

// A leader epoch and an offset together name one record in every replica (KIP-101), though
// an offset alone may be given out twice.

// EpochStart is the first offset that the leader of an epoch gave out, or will.
type EpochStart struct {
	Epoch  int32
	Offset int64
}

// removedEpochsKept is how many epochs a log remembers from before its start. Kafka remembers none, but the
// audits ask about records that are gone.
const removedEpochsKept = 100

// BeginEpoch gives the records that follow a new leader epoch.
func (l *Log) BeginEpoch(epoch int32) {
	l.epochs = append(l.epochsBelow(l.end), EpochStart{epoch, l.end})
	if n := len(l.epochsBelow(l.start)) - removedEpochsKept; n > 0 {
		// The oldest that stays takes over their offsets. No record of its own is among those.
		l.epochsKnownFrom, l.epochs[n].Offset = l.epochs[n].Offset, l.epochs[0].Offset
		l.epochs = l.epochs[n:]
	}
}

// EpochsKeptFrom is the offset before which the log has forgotten the epochs, or will at the next election.
func (l *Log) EpochsKeptFrom() int64 {
	if n := len(l.epochsBelow(l.start)) - removedEpochsKept; n > 0 {
		return l.epochs[n].Offset
	}
	return l.epochsKnownFrom
}

// HasEpochAt reports whether the record at an offset is of this epoch. One whose epoch is forgotten is taken to be.
func (l *Log) HasEpochAt(offset int64, epoch int32) bool {
	return l.EpochAt(offset) == epoch || offset < l.epochsKnownFrom
}

// Epochs lists the epochs that have records, and the latest, oldest first.
func (l *Log) Epochs() []EpochStart {
	if len(l.epochs) > 0 && l.epochs[0].Offset == 0 {
		return l.epochs
	}
	return append([]EpochStart{{}}, l.epochs...)
}

func (l *Log) epochsBelow(offset int64) []EpochStart {
	count := sort.Search(len(l.epochs), func(i int) bool { return l.epochs[i].Offset >= offset })
	return slices.Clip(l.epochs[:count])
}

// EpochAt is the leader epoch of the record at an offset.
func (l *Log) EpochAt(offset int64) int32 {
	if len(l.epochs) == 0 || offset < l.epochs[0].Offset {
		return 0
	}
	earlier := l.epochsBelow(offset + 1)
	return earlier[len(earlier)-1].Epoch
}

// EndOfEpoch is the offset after the last record of this epoch or an earlier one.
// For one that is forgotten it is too high, as in Kafka, so that no consumer takes it for a truncation.
func (l *Log) EndOfEpoch(epoch int32) int64 { return max(l.startAfter(epoch), l.epochsKnownFrom) }

func (l *Log) startAfter(epoch int32) int64 {
	if i := sort.Search(len(l.epochs), func(i int) bool { return l.epochs[i].Epoch > epoch }); i < len(l.epochs) {
		return l.epochs[i].Offset
	}
	return l.end
}

// OffsetsOf is the offsets that the log has from one epoch, even those that retention has removed since.
func (l *Log) OffsetsOf(epoch int32) ranges.Range {
	if epoch == 0 { // the first epoch has no entry
		return ranges.Range{To: l.startAfter(0)}
	}
	return ranges.Range{From: l.startAfter(epoch - 1), To: l.startAfter(epoch)}
}

// Agreement is the offset up to which the records below end are also the leader's. A follower
// finds it as in KIP-279: it cuts its last epoch to the leader's end of it, until the epochs match.
// Where either has forgotten the epochs, the two are taken to agree.
func (l *Log) Agreement(end int64, leader *Log) int64 {
	known := max(l.epochsKnownFrom, leader.epochsKnownFrom)
	for end > known {
		epoch := l.EpochAt(end - 1)
		if theirs := leader.OffsetsOf(epoch); theirs.Len() > 0 {
			return min(end, theirs.To)
		}
		end = max(l.OffsetsOf(epoch).From, known)
	}
	return min(end, leader.end)
}
