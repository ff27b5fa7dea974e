package e2e_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"kafka-playground/e2e/browser"
)

var screenshots = flag.String("screenshots", "", "write screenshots of the lab to this `folder`")

// TestNothingSticksOut walks the lab at each size, and takes screenshots if asked.
func TestNothingSticksOut(t *testing.T) {
	chromium.Parallel(t)
	for _, look := range []struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {1366, 768, "ja"}, {760, 1024, "ja"}, {390, 844, "en"}, {390, 844, "ko"}} {
		name := fmt.Sprintf("%d-%s", look.width, look.lang)
		t.Run(name, func(t *testing.T) {
			b := open(t, "?lang="+look.lang)
			b.Do(chromedp.EmulateViewport(look.width, look.height))
			for _, stage := range []struct {
				name  string
				steps int
			}{{"start", 0}, {"middle", 4}, {"end", 5}} {
				b.Next(stage.steps)
				b.WaitEqual("$$('.top, .bar, .stage, .team, .lab, .foot').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)", "")
				if *screenshots != "" {
					photograph(b, name+"-"+stage.name)
				}
			}
		})
	}
}

func photograph(b *browser.Tab, name string) {
	for _, theme := range []string{"light", "dark"} {
		var png []byte
		b.Emulate("prefers-color-scheme", theme)
		b.Do(chromedp.FullScreenshot(&png, 100))
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+theme+".png"), png, 0o644); err != nil {
			b.Fatal(err)
		}
	}
}
