package log

import "slices"

// Filler is a payload that is made again whenever someone reads it.
type Filler struct {
	Length int
	// Letters is 0 for a run of dots. Otherwise the filler is capital letters,
	// drawn as Java's SplittableRandom draws them from the state Letters-1.
	Letters uint64
}

const goldenGamma = 0x9e3779b97f4a7c15

// RandomLetters returns the filler that a SplittableRandom with this seed gives
// after it has already made `drawn` letters.
func RandomLetters(length int, seed, drawn int64) Filler {
	return Filler{Length: length, Letters: uint64(seed) + uint64(drawn)*goldenGamma + 1}
}

// FullValue returns the value with its filler, cut to at most limit bytes.
func (r *Record) FullValue(limit int) []byte {
	if r.Filler.Length == 0 || len(r.Value) >= limit {
		return r.Value[:min(len(r.Value), limit)]
	}
	length := min(len(r.Value)+r.Filler.Length, limit)
	value := slices.Grow(slices.Clip(r.Value), length-len(r.Value))
	for state := r.Filler.Letters - 1; len(value) < length; {
		if r.Filler.Letters == 0 {
			value = append(value, '.')
			continue
		}
		state += goldenGamma
		z := (state ^ state>>33) * 0x62a9d9ed799705f5
		z = (z ^ z>>28) * 0xcb24d0a5c88c35b3
		value = append(value, 'A'+byte(z>>33%26))
	}
	return value
}
