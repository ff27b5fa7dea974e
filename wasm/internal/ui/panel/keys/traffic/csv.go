package traffic

import "kafka-playground/internal/spreadsheet"

// GuardedHeader heads the keys that AppendKey writes. It tells people of the guard, and tells Read to take it off.
const GuardedHeader = "key (a first ' is not part of it)"

// AppendKey starts another row with a key, which stays text in a spreadsheet.
func AppendKey(csv []byte, key string) []byte { return append(csv, "\r\n"+spreadsheet.Quote(key)...) }
