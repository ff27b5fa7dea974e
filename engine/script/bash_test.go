package script_test

import (
	"strings"
	"testing"

	"kafka-playground/engine/script"
)

func TestForBash(t *testing.T) {
	for _, c := range []struct{ commands, bash, skipped string }{
		{"echo sim; kill $! %1", "echo sim; kill $! %1", ""},
		{"cat <<EOF\nsim digest\nEOF", "cat <<EOF\nsim digest\nEOF", ""},
		{"x=$(sim get \\\n lag g)", "x=$(playground_only sim get \\\n lag g)", "sim get lag g"},
		{"timeout 5 sim produce & kill -9 1002", "playground_only timeout 5 sim produce & playground_only kill -9 1002", "timeout 5 sim produce|kill -9 1002"},
		{"pkill -f 'a\nb'", "playground_only pkill -f 'a\nb'", "pkill -f 'a b'"},
		{"$ kafka-topics.sh --list", "kafka-topics.sh --list", ""},
		{"echo 'a\nb", "# Not valid bash:\n# echo 'a\n# b", ""},
	} {
		if bash, skipped := script.ForBash(c.commands); bash != c.bash || strings.Join(skipped, "|") != c.skipped {
			t.Errorf("%q: got %q, skipping %q", c.commands, bash, skipped)
		}
	}
}
