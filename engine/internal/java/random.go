package java

const goldenGamma = 0x9e3779b97f4a7c15

// SplittableRandom is the state of Java's generator of that name, which starts as its seed.
type SplittableRandom uint64

// NextInt is nextInt(bound), without the retry that Java makes about once in 2³¹/bound draws.
func (r *SplittableRandom) NextInt(bound int) int {
	r.Skip(1)
	z := (uint64(*r) ^ uint64(*r)>>33) * 0x62a9d9ed799705f5
	bits := (z ^ z>>28) * 0xcb24d0a5c88c35b3 >> 32
	if bound&(bound-1) != 0 {
		bits >>= 1
	}
	return int(bits % uint64(bound))
}

// Skip passes over draws.
func (r *SplittableRandom) Skip(draws int) { *r += SplittableRandom(draws) * goldenGamma }
