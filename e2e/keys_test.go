package e2e_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
	"kafka-playground/internal/sample"
)

const keysTable = "キー,件数\r\n注文-1,\"52,000\"\r\n=1+1,9000\r\n\"Smith, John\",7000\r\n007,4000\r\n주문 2,300\r\n\r\n"

func openKeys(t *testing.T, address string) *browser.Tab {
	b := open(t, address)
	b.Press("pause")
	b.Click("[name=view-keys]")
	return b
}

// chooseFile does what the browser's dialog would.
func chooseFile(b *browser.Tab, name string, content []byte) {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	must(b.TB, os.WriteFile(path, content, 0o644))
	b.WaitUntil("(window.picker = $('[type=file]'))")
	b.Do(chromedp.SetUploadFiles("picker", []string{path}, chromedp.ByJSPath))
}

func pickFile(b *browser.Tab, name string, content []byte) {
	b.Helper()
	chooseFile(b, name, content)
	b.WaitText(".keys bdi", name)
}

func utf16Text(text string) (encoded []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = binary.LittleEndian.AppendUint16(encoded, unit)
	}
	return encoded
}

func TestKeysFromFilesAsTheyAreSaved(t *testing.T) {
	b := openKeys(t, "")
	const asTabs = "キー\t件数\r\n注文-1\t52,000\r\n=1+1\t9000\r\nSmith, John\t7000\r\n007\t4000\r\n주문 2\t300\r\n"
	for name, content := range map[string][]byte{
		"plain.csv": []byte(keysTable), "excel.csv": []byte("\uFEFF" + keysTable), "unicode.txt": utf16Text("\uFEFF" + asTabs),
	} {
		pickFile(b, name, content)
		b.Press("explore-hint")
		b.WaitTextContains(".read", "Read 5 lines: 5 different keys, 72300 records")
		b.WaitTexts(".placed .chip", "注文-1", "=1+1", "Smith, John", "007", "주문 2")
	}
	for name, content := range map[string][]byte{
		"shift-jis.csv": []byte("a,1\r\n\x92\x8d\x95\xb6,2\r\n"), "cp949.csv": []byte("a,1\r\n\xc1\xd6\xb9\xae,2\r\n"),
		"latin-1.csv": []byte("caf\xe9,1\r\n"), "no-mark.txt": utf16Text(asTabs), "book.xlsx": []byte("PK\x03\x04\x14\x00"),
	} {
		pickFile(b, name, content)
		b.WaitTextContains(".explorer .problem", "choose “CSV UTF-8”")
	}
	pickFile(b, "large.txt", make([]byte, 20_000_001))
	b.WaitTextContains(".explorer .problem", "at most 20 MB")
	b.Press("explore-typed")
	b.WaitText(".verdict", "Java: growth moves 3 of 5 (60%)")
}

// handOver is an expression that drops or pastes the DataTransfer called data. It is false if the page took it.
func handOver(event string) string {
	return "$('[name=keys]').dispatchEvent(new " + event + ", {bubbles: true, composed: true, cancelable: true, dataTransfer: data, clipboardData: data}))"
}

func TestKeysAreDroppedAndSavedInAWidget(t *testing.T) {
	b, folder := openHost(t, block("#!kafka view=keys\n#: start"), nil), t.TempDir()
	b.WaitReady()
	b.Do(cdpbrowser.SetDownloadBehavior(cdpbrowser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(folder))
	requests := len(b.Requests())
	b.Eval("void (window.data = new DataTransfer()).items.add(new File(["+browser.Quote(keysTable)+"], 'a.csv'))", nil)
	b.Want(handOver("DragEvent('drop'"), "false")
	b.WaitText(".keys bdi", "a.csv")
	b.Press("explore-hint")
	b.WaitTextContains(".bound", "“注文-1” alone is 72%")
	loadAxe(b)
	audit(b, "a table of keys")
	if sent := b.Requests()[requests:]; len(sent) > 0 {
		t.Errorf("the page asked for %v", sent)
	}

	b.Press("explore-save")
	var saved []byte
	b.Retry(func() (err error) {
		saved, err = os.ReadFile(filepath.Join(folder, "kafka-keys.csv"))
		if err == nil && len(saved) == 0 {
			err = errors.New("the file is empty")
		}
		return err
	})
	if csv := string(saved); !strings.HasPrefix(csv, "\uFEFFkey") || !strings.Contains(csv, "\r\n\"'=1+1\",9000,") {
		t.Errorf("the file is %q", csv)
	}
	pickFile(b, "kafka-keys.csv", saved)
	b.Press("explore-hint")
	b.WaitTexts(".placed .chip", "注文-1", "=1+1", "Smith, John", "007", "주문 2")
}

func TestAResetClearsTheTypedKeys(t *testing.T) {
	b := openHost(t, block("#!kafka view=keys,terminal\n#: start"), nil)
	b.WaitReady()
	b.Click("[name=keys]")
	b.Paste("\norder-6\n")
	b.WaitTextContains(".read", "6 different keys")
	b.Press("reset")
	b.WaitText(".verdict", "Java: growth moves 3 of 5 (60%)")
	b.Want("$('[name=keys]').value.includes('order-6')", "false")
}

// taskSeconds is the processor time of the tab's tasks so far, which a busy machine does not stretch.
func taskSeconds(b *browser.Tab) (seconds float64) {
	b.Do(chromedp.ActionFunc(func(ctx context.Context) error {
		metrics, err := performance.GetMetrics().Do(ctx)
		for _, m := range metrics {
			if m.Name == "TaskDuration" {
				seconds = m.Value
			}
		}
		return err
	}))
	return seconds
}

func TestTheMostKeysArePastedQuickly(t *testing.T) {
	b := openKeys(t, "")
	b.Do(cdpbrowser.SetDownloadBehavior(cdpbrowser.SetDownloadBehaviorBehaviorDeny))
	b.Eval(`(window.data = new DataTransfer()).setData("text/plain",
		Array.from({length: 250000}, (_, i) => "3f2b8c1e-7a44-4d0b-9c55-" + (1e11 + i)).join("\r\n"))`, nil)
	b.Do(performance.Enable().WithTimeDomain(performance.EnableTimeDomainThreadTicks))
	timed := func(what string, do func()) {
		start := taskSeconds(b)
		do()
		took := taskSeconds(b) - start
		t.Logf("%s took %.2f s", what, took)
		if took > 5 {
			t.Fail()
		}
	}
	timed("reading", func() {
		b.Want(handOver("ClipboardEvent('paste'"), "false")
		b.WaitTextContains(".read", "250000 different keys")
	})
	b.WaitText(".keys bdi", "Pasted text")
	timed("another count", func() {
		b.Fill("after", "48")
		b.WaitTextContains(".plotted", "48 partitions")
	})
	timed("saving", func() { b.Press("explore-save") })
}

func TestTheKeyExplorerFits(t *testing.T) {
	for _, look := range sample.Last([]struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {1366, 768, "ja"}, {390, 844, "en"}, {390, 844, "ko"}}) {
		b := openKeys(t, "?lang="+look.lang)
		b.Do(chromedp.EmulateViewport(look.width, look.height))
		check := func(stage, shown string) {
			b.WaitUntil("$('" + shown + "')")
			b.WaitEqual("$$('.explorer, .inputs, .results, .spread').filter((e) => e.scrollWidth > e.clientWidth + 2).map((e) => e.className)", "")
			if *screenshots != "" {
				photograph(b, fmt.Sprintf("keys-%d-%s-%s", look.width, look.lang, stage))
			}
		}
		check("first", ".verdict")
		pickFile(b, "orders by customer, December.csv", []byte(keysTable))
		check("hint", ".doubt")
		b.Press("explore-hint")
		check("table", ".bound")
		pickFile(b, "latin-1.csv", []byte("caf\xe9,1\r\n"))
		check("refused", ".blank.problem")
	}
}
