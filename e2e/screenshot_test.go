package e2e_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "write screenshots of the lab to this `folder`")

// TestNothingSticksOut walks the lab at each size, and photographs it if asked.
func TestNothingSticksOut(t *testing.T) {
	for _, look := range []struct {
		width, height int64
		lang          string
	}{{1366, 768, "en"}, {1366, 768, "ja"}, {760, 1024, "ja"}, {390, 844, "en"}, {390, 844, "ko"}} {
		name := fmt.Sprintf("%d-%s", look.width, look.lang)
		t.Run(name, func(t *testing.T) {
			b := open(t, "?lang="+look.lang)
			b.run(chromedp.EmulateViewport(look.width, look.height))
			for _, stage := range []struct {
				name  string
				steps int
			}{{"start", 0}, {"middle", 4}, {"end", 5}} {
				b.next(stage.steps)
				b.waitFor("`[${$$('.top, .bar, .groups, .lanes, .lab').filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)}]`", "[]")
				if *screenshots != "" {
					b.photograph(name + "-" + stage.name)
				}
			}
		})
	}
}

func (b *tab) photograph(name string) {
	for _, theme := range []string{"light", "dark"} {
		var png []byte
		b.run(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}),
			chromedp.FullScreenshot(&png, 100))
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+theme+".png"), png, 0o644); err != nil {
			b.Fatal(err)
		}
	}
}
