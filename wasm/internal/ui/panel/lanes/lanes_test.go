package lanes

import (
	"strings"
	"testing"

	"kafka-playground/engine"
	"kafka-playground/wasm/internal/ui/cluster"
	"kafka-playground/wasm/internal/ui/panel"
	"kafka-playground/wasm/internal/ui/text"
	h "kafka-playground/wasm/internal/vdom"
)

// drawRecord draws a new playground with one record, which always has the same offset, producer and time.
func drawRecord(t *testing.T, memo *Memo, record string) string {
	p := engine.New(1)
	defer p.Close()
	if result := p.Run("shell", "echo "+record+" | kcat -P -b localhost -t t -K:"); result.ExitCode != 0 {
		t.Fatal(result)
	}
	c := &cluster.Cluster{Queries: p}
	props := Props{Context: panel.Context{Lang: text.English, Cluster: c}, Topic: c.Topic("t"), State: &State{}, Memo: memo}
	return h.HTML(h.El("div", View(props)))
}

func TestARecordThatReplacesAnotherIsDrawnAnew(t *testing.T) {
	var memo Memo
	for record, want := range map[string]string{"a:x": "key a · value x", "a:y": "key a · value y", "b:y": "key b · value y"} {
		if got := drawRecord(t, &memo, record); !strings.Contains(got, want) {
			t.Errorf("%s is drawn as\n%s", record, got)
		}
	}
}
