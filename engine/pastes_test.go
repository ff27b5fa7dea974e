package engine

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// TestPastes runs the forms in which tutorials write their commands.
func TestPastes(t *testing.T) {
	data, err := os.ReadFile("testdata/pastes.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		ID, Form, Script, Check string
		StdoutHas               []string `json:"stdout_has"`
		StderrHas               []string `json:"stderr_has"`
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal(len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.ID, func(t *testing.T) {
			const setup = "kafka-topics.sh --create --topic orders --partitions 3" + server + " > /dev/null"
			apart, joined := newKeyboard(t), newKeyboard(t)
			apart.Run("main", setup)
			script, check := apart.Run("main", c.Script), apart.Run("main", c.Check)
			script.Stdout, script.Stderr = script.Stdout+check.Stdout, script.Stderr+check.Stderr
			for _, r := range []Result{script, joined.Run("main", setup+"\n"+c.Script+"\n"+c.Check)} {
				for output, wanted := range map[*string][]string{&r.Stdout: c.StdoutHas, &r.Stderr: c.StderrHas} {
					for _, want := range wanted {
						if !strings.Contains(*output, want) {
							t.Errorf("%s\nno %q in %+v", c.Form, want, r)
						}
					}
				}
			}
			if strings.HasPrefix(c.Form, "[repair]") && len(script.Notes) == 0 {
				t.Error("the repair has no note")
			}
		})
	}
}
