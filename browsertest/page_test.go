package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openPage shows what examples/replay writes, and fails if the page asks for anything else.
func (b tab) openPage(fragment string, args ...string) {
	b.Helper()
	page, err := exec.Command(filepath.Join(programs, "replay"), append([]string{"-html", "-"}, args...)...).Output()
	b.check(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			b.Errorf("the page is not self-contained: it loads %s", r.URL)
		}
		_, _ = w.Write(page)
	}))
	b.Cleanup(server.Close)
	b.do(chromedp.Navigate(server.URL + fragment))
}

func TestStepping(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openPage("#game-6")
	at := func(caption, scores string, lines, triangles int) {
		t.Helper()
		b.wantText("#game-6 .caption", caption)
		b.want(`all("#game-6 .tally b").map(e => e.textContent)`, scores)
		b.wantShown("#game-6 .line", lines)
		b.wantShown("#game-6 .triangle", triangles)
		b.wantShown("#game-6 .last", min(lines, 1))
		b.wantShown("#game-6 [aria-current]", min(lines, 1))
	}
	at("16 / 16 · Player 2 · C-E · closes 2 triangles", "3,6", 16, 9)
	b.press(kb.ArrowRight + kb.ArrowLeft)
	at("15 / 16 · Player 1 · E-H · closes 1 triangle", "3,4", 15, 7)
	b.click("#game-6 [data-go=first]")
	b.click("#game-6 [data-go=back]")
	at("0 / 16 · No line is drawn yet", "0,0", 0, 0)
	b.click("#game-6 [data-go=next]")
	at("1 / 16 · Player 1 · A-B · no triangle", "0,0", 1, 0)
	b.click("#game-6 tbody tr:nth-child(5)")
	at("5 / 16 · Player 1 · B-D · closes 1 triangle", "1,0", 5, 1)
	b.do(chromedp.Focus(chromedp.CSS("#game-6 [type=range]")))
	b.press(kb.ArrowRight)
	at("6 / 16 · Player 2 · D-F · closes 2 triangles", "1,2", 6, 3)
	b.press(kb.End)
	at("16 / 16 · Player 2 · C-E · closes 2 triangles", "3,6", 16, 9)
	b.wantShown("#game-7 .line", 16)

	// A rejected line shows for its own step only.
	b.wantShown("#game-4 g.rejected", 0)
	b.click("#game-4 tbody tr")
	b.wantShown("#game-4 g.rejected circle.blocker", 1)
	b.wantShown("#game-4 .line", 0)
	b.press(kb.ArrowRight)
	b.wantShown("#game-4 g.rejected", 0)
	b.wantShown("#game-4 .line", 1)
}

func TestPageWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.check(err)
	b.openPage("", "-lang", "zh")
	b.wantShown("tbody tr", 57)
	b.wantShown(".line", 55)
	b.wantShown(".last, g.rejected", 7)
	b.wantShown("button, .keys", 0)
	b.wantText("#game-6 .result", "游戏结束：玩家2获胜，6比3。")
	b.wantPhoneAndDarkMode()
}

func TestPageOnAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openPage("")
	b.wantPhoneAndDarkMode()
	b.want(`all(".rows").filter(e => e.scrollWidth > e.clientWidth).length`, "0")
	b.do(chromedp.Tap(chromedp.CSS("#game-2 [data-go=back]")))
	b.wantText("#game-2 .caption", "5 / 6 · Player 1 · A-C · closes 2 triangles")
}

func TestHostileRecordStaysText(t *testing.T) {
	t.Parallel()
	title := `</title></svg><script>document.body.remove()</script><img src=x>` + strings.Repeat("w", 300)
	b := newBrowser(t)
	b.openPage("", b.file("game.txt", "title: "+title+"\nnote: "+title+"\n"+square))
	b.wantText("h1", title)
	b.wantText(".note", title)
	b.want(`[all("script").length, all("img").length, all(".star").length]`, "1,0,4")
	b.wantPhoneAndDarkMode()
}
