package browsertest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	browserPath string
	programs    string // the folder that the examples are built into
)

func TestMain(m *testing.M) {
	status, err := setUpAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func setUpAndRun(m *testing.M) (status int, err error) {
	browserPath, err = findBrowser()
	if err != nil {
		return 0, err
	}
	programs, err = os.MkdirTemp("", "triangles")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(programs) //nolint:errcheck // It is only a temporary folder.
	if out, err := exec.Command("go", "build", "-C", "..", "-o", programs, "./examples/replay", "./examples/play", "./examples/web", "./examples/customrules", "./examples/site").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("building the examples: %w\n%s", err, out)
	}
	return m.Run(), nil
}

func findBrowser() (string, error) {
	if name := os.Getenv("TRIANGLES_BROWSER"); name != "" {
		return exec.LookPath(name)
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Chromium on PATH: install it, or name a browser in TRIANGLES_BROWSER")
}

// A tab is driven as a person would, and fails its test on any error.
type tab struct {
	*testing.T
	ctx   context.Context
	close func()
}

// newBrowser starts a browser with nothing stored, and returns its first tab.
func newBrowser(t *testing.T) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browserPath),
		chromedp.Env("TMPDIR="+programs),               // a browser that is killed leaves a folder behind
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot start it otherwise
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("host-resolver-rules", "MAP games.test 127.0.0.1"), // a name that is not localhost
		// The pages of the browser's own toolbar cost more to load than most tests do to run.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton"),
		chromedp.DisableGPU,
		chromedp.WindowSize(1280, 900))
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	return tab{T: t, ctx: ctx}.newTab()
}

// newTab opens a tab in which a script's error fails the test.
func (b tab) newTab() tab {
	opened := b.newQuietTab()
	messages, done := chromedp.Console(opened.ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err != nil {
				return
			}
			// A refused request is logged too, and some tests mean to cause one.
			if m.Type == chromedp.ConsoleException || m.Type == chromedp.ConsoleError && m.Source != "network" {
				b.Errorf("the page reported: %s", m.Text)
			}
		}
	}()
	b.Cleanup(func() {
		opened.close()
		<-done
	})
	return opened
}

// newQuietTab opens a tab whose errors are expected.
func (b tab) newQuietTab() tab {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.Cleanup(cancel)
	opened := tab{b.T, ctx, cancel}
	opened.do()
	return opened
}

func (b tab) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b tab) toFront() {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	b.check(err)
}

func (b tab) phone() {
	b.Helper()
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// value returns a JavaScript expression as text. It may use one and all to select elements.
func (b tab) value(expression string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](
		`((one, all) => String(`+expression+`))(s => document.querySelector(s), s => [...document.querySelectorAll(s)])`))
	b.check(err)
	return text
}

// want waits for an expression to have a value.
func (b tab) want(expression, want string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if got := b.value(expression); got == want {
			return
		} else if time.Now().After(deadline) {
			b.Fatalf("%s is %q, want %q", expression, got, want)
		}
	}
}

func (b tab) wantText(selector, want string) {
	b.Helper()
	b.want(fmt.Sprintf(`one(%q)?.textContent`, selector), want)
}

func (b tab) wantIn(selector string, parts ...string) {
	b.Helper()
	for _, part := range parts {
		b.want(fmt.Sprintf(`(text => text?.includes(%q) || text)(one(%q)?.textContent)`, part, selector), "true")
	}
}

// wantInView waits until an element is wholly on the screen, and nothing covers it.
func (b tab) wantInView(selector string) {
	b.Helper()
	b.want(fmt.Sprintf(`((e, r = e.getBoundingClientRect()) => r.top >= 0 && r.left >= 0 && r.bottom <= innerHeight && r.right <= innerWidth &&
		e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))(one(%q))`, selector), "true")
}

// wantShown waits until so many of the selected elements are not hidden.
func (b tab) wantShown(selector string, count int) {
	b.Helper()
	b.want(fmt.Sprintf(`all(%q).filter(e => e.checkVisibility() && getComputedStyle(e).display != "none").length`, selector), fmt.Sprint(count))
}

// wantPhoneAndDarkMode checks that the page does not scroll sideways, and follows the colour scheme.
func (b tab) wantPhoneAndDarkMode() {
	b.Helper()
	b.phone()
	b.want(`document.documentElement.scrollWidth`, "360")
	for scheme, bright := range map[string]string{"light": "true,false", "dark": "false,true"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		b.check(err)
		b.want(`["backgroundColor", "color"].map(p => getComputedStyle(document.body)[p].match(/\d+/)[0] > 128)`, bright)
	}
}

// file writes a temporary file and returns its path.
func (b tab) file(name, content string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), name)
	b.check(os.WriteFile(path, []byte(content), 0o600))
	return path
}
