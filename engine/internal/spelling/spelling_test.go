package spelling

import "testing"

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want int
	}{
		{"topic", "topic", 0}, {"topci", "topic", 1}, {"otpic", "topic", 1}, {"topc", "topic", 1}, {"toppic", "topic", 1},
		{"tapic", "topic", 1}, {"otpci", "topic", 2}, {"", "topic", 5}, {"group", "topic", 5}, {"kitten", "sitting", 3},
	} {
		if got := Distance(c.a, c.b); got != c.want {
			t.Errorf("from %q to %q: got %d, want %d", c.a, c.b, got, c.want)
		}
	}
}
