// Package browser drives the playground in Chromium for the end-to-end tests, with real clicks and keys.
//
// The tests must pass on a busy machine, so nothing here waits for a fixed time. A test waits for a state
// (WaitEqual and its siblings), checks something once (Want), or shows that nothing more can happen (WaitIdle).
package browser

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// patience is a flag because the more that runs at once, the longer a sound page may take.
var patience = flag.Duration("patience", 2*time.Minute, "how long any one action or wait in the browser may take")

// disabledFeatures starts with chromedp's own list, which it replaces.
const disabledFeatures = "site-per-process,Translate,BlinkGenPropertyTrees," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton"

// chromium is a headless browser.
type chromium struct {
	ctx   context.Context
	close func()
}

// start runs the Chromium at a path.
func start(program string) (*chromium, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.NoSandbox,
		chromedp.Flag("accept-lang", "en-US"), chromedp.WSURLReadTimeout(*patience),
		// Even a headless Chromium draws its tab strip and prepares its address bar, which takes a fifth of the time.
		chromedp.Flag("kiosk", true), chromedp.Flag("disable-features", disabledFeatures), chromedp.Flag("disable-gpu", true))
	allocator, closeAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator, chromedp.WithErrorf(reportProtocolError))
	b := &chromium{ctx, func() {
		closeBrowser()
		closeAllocator()
	}}
	if err := chromedp.Run(ctx); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

// reportProtocolError leaves out the event of a popover, which chromedp does not know.
func reportProtocolError(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !strings.Contains(text, "EventTopLayerElementsUpdated") {
		fmt.Fprintln(os.Stderr, text)
	}
}
