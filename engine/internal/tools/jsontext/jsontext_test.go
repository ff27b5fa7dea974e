package jsontext

import (
	"encoding/json"
	"testing"
	"unicode/utf8"
)

func TestParse(t *testing.T) {
	v, ok := Parse(` {"a": [1, {"b": "x\/\u0041\"y"}, null], "c": -2.5e3} `)
	if !ok || v.Fields["c"].Text != "-2.5e3" || len(v.Fields["a"].Items) != 3 {
		t.Fatalf("got %+v, %t", v, ok)
	}
	if s, ok := v.Fields["a"].Items[1].Fields["b"].AsString(); !ok || s != `x/A"y` {
		t.Errorf("got %q, %t", s, ok)
	}
	for _, bad := range []string{"", "not json", `{"a" 1}`, `{"a":1,}`, `[1 2]`, `{a:1}`, `["x]`, `{`} {
		if _, ok := Parse(bad); ok {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func FuzzQuote(f *testing.F) {
	f.Add("say \"注文\"\n\x01\\")
	f.Fuzz(func(t *testing.T, text string) {
		Parse(text)
		var back string
		if err := json.Unmarshal([]byte(Quote([]byte(text+"."))), &back); err != nil || utf8.ValidString(text) && back != text+"." {
			t.Errorf("%q came back as %q, %v", text, back, err)
		}
	})
}
