package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

// describeOutput is a group's table after some minutes. Partition 2 is stuck, and the last has no consumer.
func describeOutput(partitions, minutes int) string {
	var table strings.Builder
	table.WriteString("\nGROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             " +
		"CONSUMER-ID                                             HOST            CLIENT-ID\n")
	for p := range partitions {
		end := 4_200_000 + 317*p + 6000*minutes
		commit, owner := end-p*37%400, fmt.Sprintf("consumer-請求-1-%04x2f6c-51d3-4c0e-9a55-7f1d2c3b4a59 /10.0.0.%d app", 41*p/123+0xb7e, p/3%250)
		switch p {
		case 2:
			commit = 4_190_000
		case partitions - 1:
			commit, owner = 4_198_000, "-  -  -"
		}
		fmt.Fprintf(&table, "%-15s %-15s %-10d %-15d %-15d %-15d %s\n", "請求", "payments.eu.v2", p, commit, end, end-commit, owner)
	}
	return table.String()
}

func openBox(t *testing.T, address string) *browser.Tab {
	b := open(t, address)
	b.Press("diagnose")
	b.WaitFocus("table")
	return b
}

func TestATablePastedAtThePromptGoesNowhere(t *testing.T) {
	b := open(t, "")
	b.Press("pause")
	link, requests := fragment(b), len(b.Requests())
	b.Enter(describeOutput(9, 0))
	b.WaitTextContains(".wrong", "No consumer has payments.eu.v2-8")
	b.WaitFocus("diagnose-title")

	b.Click("[name=table]")
	b.Eval("$('[name=table]').setSelectionRange(1e6, 1e6)", nil)
	b.Paste(describeOutput(9, 1))
	b.WaitTextContains("[data-kind=stuck-commit]", "stuck on payments.eu.v2-2")
	loadAxe(b)
	audit(b, "a diagnosis")
	b.Want("JSON.stringify({...localStorage, ...sessionStorage}).includes('payments.eu')", "false")
	if sent := b.Requests()[requests:]; len(sent) > 0 || fragment(b) != link {
		t.Errorf("the page asked for %v, or its link has changed", sent)
	}

	b.Paste("請求 payments.eu.v2 9 1")
	b.WaitTextContains(".diagnose .problem", "Cannot read line 23: it has 4 cells")
	b.Keys(kb.Escape)
	b.WaitUntil("$('.flow')")
	b.WaitFocus("diagnose")
	b.Keys("\r")
	b.WaitUntil("$('[name=table]')?.value.endsWith('v2 9 1')")
	b.Press("diagnose-clear")
	b.WaitEqual("$('[name=table]').value", "")
	b.Press("diagnose-example")
	b.WaitUntil("$('.wrong a')")
	b.Want("Promise.all($$('.wrong a').map((a) => fetch(a.href))).then((all) => all.every((r) => r.ok))", "true")
}

// addFile leaves the box with that file alone.
func addFile(b *browser.Tab, name string, content []byte) {
	b.Helper()
	if b.String("!!$('[data-click=diagnose-clear]')") == "true" {
		b.Press("diagnose-clear")
	}
	chooseFile(b, name, content)
	b.WaitText(".files bdi", "1. "+name)
}

func TestTablesFromFilesAsTheyAreSaved(t *testing.T) {
	b, table := openBox(t, ""), describeOutput(9, 0)
	addFile(b, "plain.txt", []byte(table))
	b.WaitTextContains(".diagnosis", "Group 請求")
	want, crlf := b.String("$('.diagnosis').textContent"), strings.ReplaceAll(table, "\n", "\r\n")
	for name, content := range map[string][]byte{
		"notepad.txt": []byte("\uFEFF" + crlf), "powershell.txt": utf16Text("\uFEFF" + crlf),
	} {
		addFile(b, name, content)
		b.WaitText(".diagnosis", want)
	}
	for name, content := range map[string][]byte{
		"shift-jis.txt": []byte(strings.ReplaceAll(table, "請求", "\x90\xbf\x8b\x81")), "no-mark.txt": utf16Text(table),
	} {
		addFile(b, name, content)
		b.WaitTextContains(".diagnose .problem", "not UTF-8")
	}
	addFile(b, "large.txt", make([]byte, 16<<20+1))
	b.WaitTextContains(".diagnose .problem", "limit of 16 MiB")
}

func TestTenThousandRowsDrawLittle(t *testing.T) {
	b := openBox(t, "")
	b.Do(performance.Enable().WithTimeDomain(performance.EnableTimeDomainThreadTicks))
	for minutes, kind := range []string{"no-consumer", "stuck-commit"} {
		b.Eval("(window.data = new DataTransfer()).setData('text/plain', "+browser.Quote(describeOutput(10_000, minutes))+")", nil)
		start := taskSeconds(b)
		b.Want(strings.Replace(handOver("ClipboardEvent('paste'"), "keys", "table", 1), "false")
		b.WaitUntil("$('[data-kind=" + kind + "]')")
		t.Logf("with %d tables, the paste took %.2f s", minutes+1, taskSeconds(b)-start)
	}
	b.WaitTextContains(".charts", "9976 more")
	b.Want("$$('.diagnose *').length < 1000", "true")
}

func TestTheDiagnoseBoxFits(t *testing.T) {
	for _, look := range sample.Last([]struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {1366, 768, "ja"}, {390, 844, "en"}, {390, 844, "ko"}}) {
		b := open(t, "?lang="+look.lang)
		b.Do(chromedp.EmulateViewport(look.width, look.height))
		if look.width < 800 {
			b.Press("options")
			b.Click("#options [data-click=diagnose]")
		} else {
			b.Press("diagnose")
		}
		check := func(stage, shown string) {
			b.WaitUntil("$('" + shown + "')")
			b.WaitEqual("$$('.top, .diagnose, .given, .findings, .charts').filter((e) => e.scrollWidth > e.clientWidth + 2).map((e) => e.className)", "")
			if *screenshots != "" {
				photograph(b, fmt.Sprintf("diagnose-%d-%s-%s", look.width, look.lang, stage))
			}
		}
		check("empty", ".diagnose")
		addFile(b, "lag at 10.00.txt", []byte(describeOutput(9, 0)))
		b.Click("[name=table]")
		b.Paste(describeOutput(9, 1))
		check("compared", "[data-kind=stuck-commit]")
		b.Paste("請求 payments.eu.v2 9 1")
		check("refused", ".diagnose .problem")
		b.Press("diagnose-clear")
		b.Press("diagnose-example")
		check("example", "[data-kind=hot-partition]")
	}
}
