package clock

import (
	"math/bits"
	"strconv"

	"github.com/cespare/xxhash/v2"
)

// Random is one actor's stream of random numbers. It is SplitMix64, written
// out because saved journals must replay alike under every Go release.
type Random struct{ state uint64 }

// NewRandom returns the stream of the next actor with this name. It depends
// only on the seed, the name and how many had that name before, so a new kind
// of actor does not disturb old replays.
func (c *Clock) NewRandom(name string) *Random {
	c.streams[name]++
	label := strconv.FormatUint(c.seed, 10) + "/" + name + "/" + strconv.Itoa(c.streams[name])
	return &Random{state: xxhash.Sum64String(label)}
}

// Uint64 draws 64 bits.
func (r *Random) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN draws a number from 0 to n-1.
func (r *Random) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}
