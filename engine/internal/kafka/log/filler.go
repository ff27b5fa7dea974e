package log

import (
	"slices"

	"kafka-playground/engine/internal/java"
)

// Filler is a payload that is made again whenever someone reads it.
type Filler struct {
	Length int
	// Letters is 0 for a run of dots. Otherwise the filler is capital letters,
	// drawn by a generator in the state Letters-1.
	Letters uint64
}

// RandomLetters returns the filler that random would draw next.
func RandomLetters(length int, random java.SplittableRandom) Filler {
	return Filler{Length: length, Letters: uint64(random) + 1}
}

// FullValue returns the value with its filler, cut to at most limit bytes.
func (r *Record) FullValue(limit int) []byte {
	if r.Filler.Length == 0 || len(r.Value) >= limit {
		return r.Value[:min(len(r.Value), limit)]
	}
	length := min(len(r.Value)+r.Filler.Length, limit)
	value := slices.Grow(slices.Clip(r.Value), length-len(r.Value))
	for random := java.SplittableRandom(r.Filler.Letters - 1); len(value) < length; {
		if r.Filler.Letters == 0 {
			value = append(value, '.')
		} else {
			value = append(value, 'A'+byte(random.NextInt(26)))
		}
	}
	return value
}
