package text

import (
	"strconv"
	"time"
	"unicode/utf8"
)

// Int writes a number.
func Int[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// How many characters of the reader's text are drawn.
const (
	LabelRunes   = 40
	TooltipRunes = 200
	RowRunes     = 4000
)

// Clip returns at most limit characters of any bytes, as valid text. An ellipsis marks a cut.
func Clip[T string | []byte](text T, limit int) string {
	start := string(text[:min(len(text), (limit+1)*utf8.UTFMax)])
	if len(start) <= limit && utf8.ValidString(start) {
		return start
	}
	runes := []rune(start)
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}

// Label clips a name to the length of a label.
func Label(name string) string { return Clip(name, LabelRunes) }

// Literal writes a record's key or value so that null and empty can be told apart.
func Literal(data []byte, limit int) string {
	switch {
	case data == nil:
		return "null"
	case len(data) == 0:
		return `""`
	default:
		return Clip(data, limit)
	}
}

// Clock writes a simulated time, with less precision as it grows.
func Clock(at time.Duration) string {
	seconds := int64(at / time.Second)
	switch {
	case at < time.Hour:
		return twoDigits(seconds/60) + ":" + twoDigits(seconds%60) + "." + Int(at.Milliseconds()/100%10)
	case at < 24*time.Hour:
		return Int(seconds/3600) + ":" + twoDigits(seconds/60%60) + ":" + twoDigits(seconds%60)
	}
	return Int(seconds/86400) + "d " + twoDigits(seconds/3600%24) + ":" + twoDigits(seconds/60%60)
}

func twoDigits(n int64) string { return Int(n/10) + Int(n%10) }

// Countdown writes a time that is left, such as 4:12.
func Countdown(left time.Duration) string {
	seconds := int64((max(left, 0) + time.Second - 1) / time.Second)
	return Int(seconds/60) + ":" + twoDigits(seconds%60)
}

// Partition writes a partition's name, such as P2.
func Partition(partition int) string { return "P" + Int(partition) }

// Partitions writes ascending partitions as "P0–2, P5". It stops after a few ranges.
func Partitions(partitions []int) (list string) {
	const mostRanges = 4
	for ranges := 0; len(partitions) > 0; ranges++ {
		if ranges > 0 {
			list += ", "
		}
		if ranges == mostRanges {
			return list + "…"
		}
		last := 0
		for last+1 < len(partitions) && partitions[last+1] == partitions[last]+1 {
			last++
		}
		list += Partition(partitions[0])
		if last > 0 {
			list += "–" + Int(partitions[last])
		}
		partitions = partitions[last+1:]
	}
	return list
}
