package log

// These are the varints of encoding/binary, in functions small enough to be
// inlined: a call costs more than the work in WebAssembly.

func zigzag(n int64) uint64 { return uint64(n<<1 ^ n>>63) }

func appendNumber(data []byte, n int64) []byte {
	u := zigzag(n)
	for ; u >= 0x80; u >>= 7 {
		data = append(data, byte(u)|0x80)
	}
	return append(data, byte(u))
}

// AppendField writes a field with its length, keeping null apart from empty.
func AppendField(data, field []byte) []byte {
	return append(appendNumber(data, fieldLength(field)), field...)
}

func fieldLength(field []byte) int64 {
	if field == nil {
		return -1
	}
	return int64(len(field))
}

type decoder struct {
	data []byte
	at   int
}

// numbers reads as many as there is room for.
func (d *decoder) numbers(into []int64) {
	data, at := d.data, d.at
	for i := range into {
		u := uint64(data[at] & 0x7f)
		for shift := 7; data[at] >= 0x80; shift += 7 {
			at++
			u |= uint64(data[at]&0x7f) << (shift & 63)
		}
		at++
		into[i] = int64(u>>1) ^ -int64(u&1)
	}
	d.at = at
}

func (d *decoder) number() int64 {
	var one [1]int64
	d.numbers(one[:])
	return one[0]
}

func (d *decoder) field() []byte { return d.bytes(d.number()) }

func (d *decoder) bytes(length int64) []byte {
	if length < 0 {
		return nil
	}
	d.at += int(length)
	return d.data[d.at-int(length) : d.at : d.at]
}
