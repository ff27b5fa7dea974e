package panel

import (
	"time"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/text"
)

// Cleanup is what a topic's retention or compaction waits for, in the reader's language.
type Cleanup struct {
	// Words is a few words, with the time that is left. It is "" if nothing is waiting.
	Words string
	// Why is a sentence that explains them.
	Why string
	// Left is the time until the wait ends, or 0 if time alone will not end it.
	Left time.Duration
}

// CleanupOf says why a topic still has records that its settings would remove.
func CleanupOf(c Context, topic string) Cleanup {
	cleanup := c.Cluster.Cleanup(topic)
	left := max(cleanup.At-c.Cluster.Now(), 0)
	say := func(words, why text.ID) Cleanup {
		if left >= time.Hour {
			return Cleanup{c.T(words, text.Clock(left)), c.T(why), left}
		}
		return Cleanup{c.T(words, text.Countdown(left)), c.T(why), left}
	}
	switch cleanup.Wait {
	case engine.NoCleanup:
	case engine.RetentionAwaitsSweep:
		return say("cleanup.sweep", "cleanup.sweep.why")
	case engine.RetentionAwaitsRoll:
		if left == 0 {
			return say("cleanup.retention-record", "cleanup.retention-roll.why")
		}
		return say("cleanup.retention-roll", "cleanup.retention-roll.why")
	case engine.CompactionAwaitsCleaner:
		return say("cleanup.cleaner", "cleanup.cleaner.why")
	case engine.CompactionAwaitsDirt:
		return say("cleanup.dirt", "cleanup.dirt.why")
	case engine.CompactionAwaitsRoll:
		if left == 0 {
			return say("cleanup.compaction-record", "cleanup.compaction-roll.why")
		}
		return say("cleanup.compaction-roll", "cleanup.compaction-roll.why")
	}
	return Cleanup{}
}
