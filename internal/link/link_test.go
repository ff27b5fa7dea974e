package link

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"kafka-playground/internal/journal"
)

// mailed returns what mail, chat and a browser make of a fragment.
func mailed(fragment string) []string {
	forms := []string{
		fragment, strings.Replace(fragment, "=", "%3D", 1), "#" + url.QueryEscape(fragment[1:]),
		"<https://example.org/?lang=ko" + fragment + ">", "https://mail.example/?u=" + url.QueryEscape(fragment) + "&x=1",
	}
	for _, tail := range []string{".", ")", ",", "%3E", "。", "에서", "%EC%97%90%EC%84%9C", "_", "--", "1", " thanks!", "%"} {
		forms = append(forms, fragment+tail)
	}
	for at := 1; at < len(fragment); at++ {
		for _, wrap := range []string{"\n> ", "\r\n> > ", "%3E%20", "%20%3E%20", "%20%3E%3E%20"} {
			forms = append(forms, fragment[:at]+wrap+fragment[at:])
		}
	}
	return forms
}

func TestAHistoryOpensAfterMail(t *testing.T) {
	for _, script := range []string{"a", "ab", "abc", "abcd"} { // Base64 ends in three ways.
		history := journal.New(1, script)
		fragment := Fragment(history.Text())
		unseen := fragment[:9] + "\u200b%E2%80%8B\u00a0>%C2%A0\u00ad" + fragment[9:]
		for _, form := range append(mailed(fragment), unseen) {
			kind, body := Cut(form)
			if got, err := History(body); kind != "j" || err != nil || got.Script != script {
				t.Errorf("%q gave %q, %q and %v", form, kind, got.Script, err)
			}
		}
	}
}

func TestAScriptOpensAfterMail(t *testing.T) {
	const script = "#!kafka\necho 注文 > f >> g; printf '%20 /3.end' (.)"
	for _, form := range mailed(ScriptFragment(script)) {
		kind, body := Cut(form)
		if got, err := Script(body); kind != "s" || err != nil || got != script {
			t.Errorf("%q gave %q, %q and %v", form, kind, got, err)
		}
	}
}

func TestAScriptWithoutAnEndMarkIsAllThatFollows(t *testing.T) {
	for body, want := range map[string]string{
		"echo%20a.": "echo a.", "echo%20%3E%20f)": "echo > f)", "cat /tmp/1.end": "cat /tmp/1.end", "echo%2F4.end": "echo/4.end",
	} {
		if got, err := Script(body); err != nil || got != want {
			t.Errorf("%q gave %q and %v", body, got, err)
		}
	}
	if _, err := Script("echo/5.end"); !errors.Is(err, journal.ErrDamaged) {
		t.Errorf("a script of the wrong length gave %v", err)
	}
}

func FuzzLink(f *testing.F) {
	f.Add("echo a > f", " > ")
	f.Add("#j=1.AAAA", "#s%3Da/1.end")
	f.Fuzz(func(t *testing.T, script, tail string) {
		_, body := Cut(tail)
		_, _ = History(body)
		_, _ = Script(body)
		script = strings.ToValidUTF8(script, "")
		_, body = Cut(ScriptFragment(script) + tail)
		if got, err := Script(body); err != nil || got != script {
			t.Errorf("got %q and %v", got, err)
		}
	})
}
