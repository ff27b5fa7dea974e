package clock

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/cespare/xxhash/v2"
)

// Random is one actor's stream of random numbers. It is SplitMix64, written
// out because saved journals must replay alike under every Go release.
type Random struct{ state uint64 }

// NewRandom returns a new stream. It depends only on the seed, the name, and how many streams had that
// name before. So a stream with a new name leaves old links as they are, but one more stream with an
// old name, or one more draw from an old stream, changes them.
func (c *Clock) NewRandom(name string) *Random {
	c.streams[name]++
	label := strconv.FormatUint(c.seed, 10) + "/" + name + "/" + strconv.Itoa(c.streams[name])
	return &Random{state: xxhash.Sum64String(label)}
}

// RandomOf returns a stream that depends on nothing but a seed of the user's and a name.
func RandomOf(seed uint64, name string) *Random {
	return &Random{state: xxhash.Sum64String(strconv.FormatUint(seed, 10) + "/" + name)}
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

// UUID draws an id in the form of Java's UUID.randomUUID.
func (r *Random) UUID() string {
	high, low := r.Uint64()&^0xf000|0x4000, r.Uint64()>>2|1<<63
	return fmt.Sprintf("%08x-%04x-%04x-%04x-%012x", high>>32, uint16(high>>16), uint16(high), low>>48, low&(1<<48-1))
}

// KafkaID draws an id in the form of Kafka's Uuid: 22 characters of base64 that do not start with a dash.
func (r *Random) KafkaID() string {
	id := binary.BigEndian.AppendUint64(nil, r.Uint64()>>1)
	return base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint64(id, r.Uint64()))
}
