package e2e_test

import (
	"os"
	"reflect"
	"testing"

	"kafka-playground/engine"
)

// replaceElement puts a new element with the given attributes in place of the page's.
func (b *tab) replaceElement(attributes string) {
	b.eval("void (document.body.innerHTML = "+literal("<kafka-playground "+attributes+"></kafka-playground>")+")", nil)
}

func TestRunGivesWhatTheNativeEngineGives(t *testing.T) {
	lab, err := os.ReadFile("../site/lab.sh")
	if err != nil {
		t.Fatal(err)
	}
	type result struct {
		Stdout, Stderr string
		Notes          []string
		Code           int
	}
	native := engine.New(7)
	defer native.Close()
	b := open(t, "")
	b.replaceElement("paused seed=7")
	for _, script := range []string{
		string(lab),
		"seq 20000 | kafka-console-producer.sh --bootstrap-server localhost:9092 --topic orders",
		"kafka-console-consumer.sh --bootstrap-server localhost:9092 --topic orders --group g; false",
		"sim digest",
	} {
		r := native.Run("main", script)
		want, got := result{r.Stdout, r.Stderr, []string{}, r.ExitCode}, result{}
		for _, note := range r.Notes {
			want.Notes = append(want.Notes, note.Text("en"))
		}
		if b.eval("el.run("+literal(script)+")", &got); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngot  %+v\nwant %+v", script, got, want)
		}
	}
	b.waitFor("(await el.run('sim digest')).stdout", native.Digest())
}

func TestAnElementWithoutAScriptIsAnEmptyCluster(t *testing.T) {
	b := open(t, "")
	b.replaceElement("paused theme=dark")
	b.waitFor("(await Promise.all([el.run('x=1; echo a'), el.run('echo $x')])).map((r) => r.stdout)", "a\n,1\n")
	b.waitFor("[el.paused, getComputedStyle($('.frame')).backgroundColor]", "true,rgb(27, 32, 43)")
	b.press("create")
	b.press("send")
	b.waitForText(".record", "order-60created")
	b.waitFor("['Go', 'fs', 'process', 'mount'].some((name) => name in window)", "false")
}

func TestABadAttributeSaysWhy(t *testing.T) {
	b := open(t, "")
	b.replaceElement("seed=seven")
	b.waitForText(".boot[role=alert]", `seed takes a whole number`)
	b.waitFor("await el.ready.catch(String)", `not "seven"`)
}
