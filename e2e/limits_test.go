package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
)

const endless = "while true; do :; done"

// One engine runs them all, so it has outlived each. A browser's stack is far smaller than Go's own.
func TestLimitsHoldInTheBrowser(t *testing.T) {
	nested := func(open, middle, end string, depth int) string {
		return strings.Repeat(open, depth) + middle + strings.Repeat(end, depth)
	}
	// deeply runs commands under many calls, where the stack is fullest.
	deeply := func(commands string) string {
		return "f() { (($1 < 98)) && { f $(($1 + 1)); return; }; " + commands + "; }; f 55"
	}
	b := open(t, "")
	b.replaceElement("paused view=terminal")
	for _, c := range [][2]string{
		{"kafka-topics.sh --bootstrap-server k:1 --create --topic t --partitions 2000000000", "at most 10000 partitions"},
		{"sim produce --topic t --count 2000000000", "at most 3000000 records"},
		{"echo {1..999999999}", "1048576 words"},
		{"printf %2000000000s", "16 MiB"},
		{strings.Repeat(":;", 1_000_000), "at most 200000 commands"},
		{"sleep 1e18", "100 years"},
		{"x=x; while :; do x=$x$x; done", "16 MiB"},
		{"yes > f", "a file has a limit"},
		{"f() { f; }; f", "100 levels"},
		{":(){ :|:& };:; sleep 1; unset -f :", "200 running commands"},
		{nested("$(", "a", ")", 50_000), "100 levels"},
		{"x='" + nested("(", "1", ")", 50_000) + "'; echo $((x))", "100 levels"},
		{": " + strings.Repeat("{1..1}", 9000), "100 levels"},
		{"echo a | grep -E '" + strings.Repeat("(|a)", 9000) + "'", "2000 choices"},
		{deeply("echo a | grep -cE '" + strings.Repeat("(|a)", 200) + strings.Repeat("(?:|a)", 400) + "'"), "stdout\":\"1"},
		{deeply("echo a | grep -cP '" + strings.Repeat("a??b*?", 1000) + "'"), "stdout\":\"1"},
		{deeply("x='" + nested("(", "a", ")", 990) + "'; [[ a =~ $x ]]; echo $?"), "stdout"},
		{deeply("x='" + nested("@(", "a", ")", 990) + "'; [[ a == $x ]]; echo ${x#$x} $?"), "stdout"},
		{"kafka-topics.sh --bootstrap-server k:1 --include x --list --topic '" + strings.Repeat("(|a)", 2400) + "'", "stdout"},
		{"printf '[%.0s' {1..99999} > f; kafka-delete-records.sh --bootstrap-server k:1 --offset-json-file f", "\"code\":1"},
		{endless, "units of work"},
		{"seq inf | wc -l", "units of work"},
	} {
		b.waitFor("JSON.stringify(await el.run("+literal(c[0])+"))", c[1])
	}
}

func TestCtrlCEndsWhatIsTyped(t *testing.T) {
	b := open(t, "")
	b.enter("x=x; for i in {1..22}; do x=$x$x; done; mkdir d{1..30}; echo ready")
	b.waitForText(".stdout", "ready")
	for _, line := range []string{endless, "seq inf", "[[ $x =~ (x{1000})+y ]]", "echo */../*/../*/../*/../*/../*/../*"} {
		b.enter(line)
		b.waitFor("Boolean($('[data-click=interrupt]'))", "true")
		b.control('c')
		b.waitForPrompt()
		b.enter("s=$?; clear; echo status $s")
		b.waitForText(".stdout", "status 130")
	}
}

func TestAnEndlessSetupOrStepStopsAtTheLimit(t *testing.T) {
	b := openHost(t, block("#!kafka view=terminal\n"+endless+"\n#: start\n# Spin.\necho step; "+endless+"\n# Next.\ntrue"), nil)
	b.waitForText(".rows", "units of work")
	b.press("next")
	b.waitFor("$('.rows').textContent.split('units of work').length - 1", "2")
	b.waitForPrompt()
}

// endlessLink holds a typed loop, which has no limit on work, and a hundred years of it.
func endlessLink(t *testing.T) string {
	const end = "3155673600000000000"
	body := "kafka-playground 1\nseed 1\nscript \"#!kafka view=log\"\nstart 0 0\nnow 1 " + end + "\nend " + end +
		"\naction 0 line \"shell\" \"" + endless + "\"\n"
	return deflated(t, fmt.Sprintf("%scheck %016x\n", body, xxhash.Sum64String(body)))
}

func TestEveryPageCanLeaveAnEndlessLink(t *testing.T) {
	b := newTab(t, nil)
	for _, page := range []string{"index.html", "embed.html"} {
		b.visit(page + endlessLink(t))
		b.waitFor("$('[data-click=stop-travel]')?.checkVisibility({visibilityProperty: true, opacityProperty: true})", "true")
		b.press("stop-travel")
		b.waitFor("!$('.travelling')", "true")
	}

	b.visit("embedding.html" + endlessLink(t))
	b.waitFor("document.querySelector('#notice').textContent.length > 0", "true")
	b.eval("document.querySelector('#example').click()", nil)
	b.eval("new Promise((resolve) => setTimeout(resolve, 1000))", nil) // the preview starts
	b.eval("el.ready", nil)
	b.waitFor("await new Promise((resolve) => { let timers = 0; const set = setTimeout; window.setTimeout = (...args) => (timers++, set(...args));"+
		"set(() => { window.setTimeout = set; resolve(`[${timers}]`) }, 1000) })", "[0]")
}

func TestAPlaygroundThatFillsTheMemoryIsFreed(t *testing.T) {
	b := open(t, "")
	b.sendOne("mine")
	b.click("[data-click=tab]")
	b.enter(`printf -v x %16000000s; for i in {1..999}; do alias "a$i=$x"; done`)
	b.waitForText(".fault", "limit of 1024 MiB of memory")
	b.waitFor("$('.app').usage().heapBytes < 100e6", "true")
	b.press("undo")
	b.waitForText(".record", "mine")
}
