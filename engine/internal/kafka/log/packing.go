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
	length := int64(len(field))
	if field == nil {
		length = -1
	}
	return append(appendNumber(data, length), field...)
}

type decoder struct {
	data []byte
	at   int
}

func (d *decoder) number() int64 {
	var u uint64
	for shift := 0; ; shift += 7 {
		b := d.data[d.at]
		d.at++
		u |= uint64(b&0x7f) << (shift & 63)
		if b < 0x80 {
			return int64(u>>1) ^ -int64(u&1)
		}
	}
}

func (d *decoder) field() []byte {
	length := int(d.number())
	if length < 0 {
		return nil
	}
	d.at += length
	return d.data[d.at-length : d.at : d.at]
}
