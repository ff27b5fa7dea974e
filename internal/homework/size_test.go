package homework

import (
	"runtime"
	"strings"
	"testing"
)

func TestAListFarPastItsLimitsIsRefusedInLittleMemory(t *testing.T) {
	const bytes = 4 << 20
	for unit, want := range map[string]string{
		",": "list.cells", "\n": "list.cells", "a\t": "list.cells", "#j=1.a,#j=1.b,": "list.long", "#j=a #j=b\n": "list.long",
	} {
		list := []byte(strings.Repeat(unit, bytes/len(unit)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, problem := ReadList(list)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !problem.is(want) || used > 12*bytes {
			t.Errorf("%q: %s, after allocating %d MiB", unit, problem.In("en"), used>>20)
		}
	}
}
