package render

import (
	"strings"
	"testing"
)

func TestBothSidesArePrerendered(t *testing.T) {
	page, err := Widget("#!kafka vary=N:<b>,2 view=flow\nsim produce --topic t --count ${#N}\n#: start\n", nil, "en")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"N=</span><span>&lt;b&gt;<", "N=</span><span>2<", "records held</th><td>3</td><td>1</td>"} {
		if !strings.Contains(page, want) {
			t.Errorf("the picture lacks %s:\n%s", want, page)
		}
	}
}
