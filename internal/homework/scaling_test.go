package homework

import (
	"fmt"
	"strings"
	"testing"

	"kafka-playground/internal/tenfold"
)

// links reads and grades a list in which everybody has solved the exercise.
func links(tb testing.TB) tenfold.Axis {
	c, link := courseOf(tb, readPage(tb)), begin(tb, billing).takesSteps().types(consume).link()
	return tenfold.Axis{Name: "links to grade", Size: 20, Run: func(tb testing.TB, students int) any {
		var list strings.Builder
		for i := range students {
			fmt.Fprintf(&list, "student-%d,https://example.org/%s\n", i, link)
		}
		rows, problem := ReadList([]byte(list.String()))
		results := c.GradeAll(rows)
		if problem != nil || !results[students-1].Solved {
			tb.Fatal(problem, results)
		}
		return []any{rows, results}
	}}
}

func BenchmarkTenfold(b *testing.B) { tenfold.Benchmark(b, links(b)) }
