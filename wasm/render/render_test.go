package render

import (
	"regexp"
	"slices"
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

func TestEachStepHasAPicture(t *testing.T) {
	const script = "#!kafka\n#: start\n# Greet.\necho $((6*7))\n#: then That was all.\n# Wait.\nsleep 600; echo $((7*8))\n"
	pictures, err := Steps(script, "en", 9)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, picture := range pictures {
		got = append(got, strings.Join(regexp.MustCompile(`>(42|56|That was all\.)\s*<`).FindAllString(picture, -1), ""))
	}
	if want := []string{"", ">That was all.<>42<", ">42<", ">42<>56<"}; !slices.Equal(got, want) {
		t.Errorf("the pictures show %q, want %q", got, want)
	}
	if first, _ := Page(script); first != pictures[0] {
		t.Error("the first picture is not the page's")
	}
}
