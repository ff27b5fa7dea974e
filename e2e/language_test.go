package e2e_test

import (
	"html"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"kafka-playground/e2e/browser"
)

const nextButton = "[data-click=next]"

var translationFile = regexp.MustCompile(`^(?:packed\.)?(ja|ko)\.\w+\.(?:wasm|js)$`)

// forTranslations applies a middleware to the translations, and another to all other files.
func forTranslations(handle, others middleware) middleware {
	return func(w http.ResponseWriter, r *http.Request, serve func()) {
		switch {
		case translationFile.MatchString(path.Base(r.URL.Path)):
			handle(w, r, serve)
		case others != nil:
			others(w, r, serve)
		default:
			serve()
		}
	}
}

// heldUntil answers once the channel is closed.
func heldUntil(released <-chan struct{}) middleware {
	return func(_ http.ResponseWriter, r *http.Request, serve func()) {
		select {
		case <-released:
			serve()
		case <-r.Context().Done():
		}
	}
}

func wantTranslationsFetched(b *browser.Tab, want ...string) {
	b.Helper()
	var got []string
	for _, url := range b.Requests() {
		if match := translationFile.FindStringSubmatch(path.Base(url)); match != nil {
			got = append(got, match[1])
		}
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		b.Fatalf("the page fetched the translations %q, want %q", got, want)
	}
}

func widgetIn(lang string) string {
	return `<kafka-playground lang="` + lang + `">` + block("#!kafka view=terminal\n# Say it.\necho hi") + "</kafka-playground>"
}

func TestTheWasmHoldsOnlyEnglish(t *testing.T) {
	wasm := string(wasmOf(t, siteFolder))
	for _, catalogue := range []string{"トピック", "토픽"} {
		if strings.Contains(wasm, catalogue) {
			t.Errorf("the wasm holds %q", catalogue)
		}
	}
	wantTranslationsFetched(open(t, ""))
}

func TestWidgetsOfSeveralLanguagesFetchEachOnce(t *testing.T) {
	b := openHost(t, widgetIn("ja")+widgetIn("en")+widgetIn("ko")+widgetIn("ja-JP"), nil)
	for i, want := range []struct{ next, note string }{{"次へ", "プレイグラウンド"}, {"Next", "playground"}, {"다음", "플레이그라운드"}, {"次へ", "プレイグラウンド"}} {
		b.Use(i)
		b.WaitReady()
		b.WaitTextContains(nextButton, want.next)
		b.WantContains("el.run('awk').then((result) => result.notes.join())", want.note)
	}
	wantTranslationsFetched(b, "ja", "ko")
}

func TestAWidgetWaitsForItsLanguageAndFetchesItBesideTheWasm(t *testing.T) {
	asked, released := make(chan struct{}), make(chan struct{})
	hold := func(w http.ResponseWriter, r *http.Request, serve func()) {
		close(asked)
		heldUntil(released)(w, r, serve)
	}
	b := newTab(t, forTranslations(hold, hostPage(widgetIn("ja")+widgetIn("en"), handlers{".wasm": heldUntil(asked)})))
	b.Visit("host.html")
	b.Use(1)
	b.WaitTextContains(nextButton, "Next")
	b.Use(0)
	b.Want("$$('button').length", "0")
	close(released)
	b.WaitTextContains(nextButton, "次へ")
}

func TestTheLatestChoiceOfLanguageWins(t *testing.T) {
	released := make(chan struct{})
	b := newTab(t, forTranslations(heldUntil(released), nil)).Open("")
	b.Eval("(el.lang = 'ja', el.lang = 'ko', el.run('awk').then((result) => window.notes = result.notes.join()), 0)", nil)
	b.Next(1) // The page works meanwhile.
	close(released)
	b.WaitContains("window.notes", "플레이그라운드")
	b.WaitText(nextButton, "다음")
}

func TestAFailedTranslationLeavesEnglishAndCanBeTriedAgain(t *testing.T) {
	var repaired atomic.Bool
	b := newTab(t, forTranslations(func(w http.ResponseWriter, _ *http.Request, serve func()) {
		if repaired.Load() {
			serve()
		} else {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}, nil)).Open("?lang=ja")
	b.WaitTextContains(".boot[role=alert]", "翻訳を読み込めませんでした")
	b.WaitText(nextButton, "Next")
	b.Run("kept=yes")

	b.Pick("language", 2)
	b.WaitContains(`/\/ko\.\w+\.wasm: HTTP 503/.test($('.boot')?.textContent)`, "true")
	b.Want("$('.app').lang", "en")
	b.Forgive("503")
	repaired.Store(true)
	b.Click(".boot button")
	b.WaitText(nextButton, "다음")
	b.Want("[$$('.boot').length, location.search]", "0,?lang=ko")
	if got := b.Run("echo $kept").Stdout; got != "yes\n" {
		t.Errorf("the variable is %q", got)
	}
}

func TestASandboxedFrameLoadsItsLanguage(t *testing.T) {
	address := strings.Replace(embedding("# Say it.\necho hi"), "#", "?lang=ko#", 1)
	b := openHost(t, `<iframe title="Kafka" sandbox="allow-scripts" width="600" height="400" src="`+html.EscapeString(address)+`"></iframe>`, nil)
	frame := b.SandboxedFrame()
	frame.WaitReady()
	frame.WaitTextContains(nextButton, "다음")
}

func TestACachedLoaderFindsTheNewTranslation(t *testing.T) {
	stale := regexp.MustCompile(`playground\.\w+\.wasm`).ReplaceAll(readFile(t, siteFolder, "kafka-playground.js"), []byte("playground.gone.wasm"))
	b := openHost(t, widgetIn("ja"), handlers{"kafka-playground.js": func(w http.ResponseWriter, r *http.Request, serve func()) {
		if r.Header.Get("Cache-Control") == "no-cache" {
			serve()
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(stale)
	}})
	b.WaitTextContains(nextButton, "次へ")
	b.Forgive("404", "packed.style.gone.js")
}
