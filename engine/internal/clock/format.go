package clock

import (
	"fmt"
	"time"
)

// Format shows a time as 05:42, 1:05:42 or 7d 1:05:42.
func Format(t time.Duration) string {
	seconds := int64(t / time.Second)
	short := fmt.Sprintf("%02d:%02d", seconds/60%60, seconds%60)
	switch days, hours := seconds/86400, seconds/3600%24; {
	case days > 0:
		return fmt.Sprintf("%dd %d:%s", days, hours, short)
	case hours > 0:
		return fmt.Sprintf("%d:%s", hours, short)
	}
	return short
}

// FromUnixMilli converts a record's timestamp to the clock's time. One before the epoch gives 0.
func FromUnixMilli(timestamp int64) time.Duration {
	return Millis(max(timestamp, EpochMillis) - EpochMillis)
}
