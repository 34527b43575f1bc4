package browsertest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const square = "stars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n"

// openGame starts examples/web on a free port and shows its page.
func (b tab) openGame() (url string, stop func()) {
	b.Helper()
	server := exec.Command(filepath.Join(programs, "web"), "-addr", "127.0.0.1:0", "-think", "100ms")
	stdout, err := server.StdoutPipe()
	b.check(err)
	b.check(server.Start())
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	b.Cleanup(stop)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	b.check(err)
	url = strings.TrimSpace(strings.TrimPrefix(line, "Triangles is at "))
	b.do(chromedp.Navigate(url))
	b.wantShown(".star", 8)
	return url, stop
}

func (b tab) idle() {
	b.Helper()
	b.want(`document.body.ariaBusy`, "false")
}

// choose sets a field as its own pop-up would; those are out of the driver's reach.
func (b tab) choose(name, value string) {
	b.Helper()
	b.value(fmt.Sprintf(`Object.assign(one("[name=%s]"), {value: %q}).dispatchEvent(new Event("change", {bubbles: true}))`, name, value))
	b.idle()
}

func (b tab) openRecord(record string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{b.file("game.txt", record)}))
	b.want(`one("#file").value`, "")
	b.idle()
}

func (b tab) wantLines(moves string) {
	b.Helper()
	b.want(`all("#lines b").map(e => e.textContent).join(" ")`, moves)
	b.wantShown(".line", len(strings.Fields(moves)))
}

func star(name string) string { return fmt.Sprintf(`.star[data-star="%s"] .ring`, name) }

func (b tab) pick(names ...string) {
	b.Helper()
	for _, name := range names {
		b.click(star(name))
		b.idle()
	}
}

func TestAWholeGameAgainstTheComputer(t *testing.T) {
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "hard")
	b.choose("stars", "6")
	b.click("[name=extra]")
	b.idle()
	b.wantShown(".star", 6)
	b.choose("seat", "2")
	for {
		b.want(`one("#table.ready") != null || one("#status").textContent.startsWith("Game over")`, "true")
		if b.value(`one("#table.ready")`) == "null" {
			break
		}
		b.click("#hint")
		b.wantShown(".hint", 1)
		b.pick(strings.Split(b.value(`one("#message").textContent.match(/\w-\w/)`), "-")...)
	}
	// Euler's formula: on six stars, five lines more than triangles.
	b.want(`all(".line").length - all(".triangle").length`, "5")
	b.want(`all("#players b").reduce((sum, e) => sum + Number(e.textContent), 0) == all(".triangle").length`, "true")
	b.want(`JSON.parse(sessionStorage.triangles).record.includes("extra-move: on")`, "true")
	b.click("#undo")
	b.wantText("#status", "Player 2 to move.")
	b.click("#new")
	b.wantShown(".line", 1)
}

func TestMouseKeyboardAndTouch(t *testing.T) {
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "human")
	b.openRecord(square)

	b.pick("A", "C", "B")
	b.want(`all(".joinable").map(e => e.dataset.star)`, "A,C")
	b.pick("D")
	b.wantText("#message", "B-D rejected: crosses a line (A-C)")
	b.wantShown(".rejected", 1)
	b.wantText("#status", "Player 2 to move.")

	b.press("d" + kb.Escape + "ab")
	b.wantLines("A-C A-B")
	b.do(chromedp.Focus(chromedp.CSS(`[data-star="A"]`)))
	b.press(kb.ArrowRight + kb.Enter + kb.ArrowDown + " ")
	b.wantLines("A-C A-B B-C")

	b.wantPhoneAndDarkMode()
	for _, name := range []string{"C", "D", "D", "A"} {
		b.do(chromedp.Tap(chromedp.CSS(star(name))))
		b.idle()
	}
	b.wantLines("A-C A-B B-C C-D A-D")
	b.wantText("#status", "Game over: Player 1 wins, 2 to 0.")
	b.do(chromedp.Tap(chromedp.CSS("#language")))
	b.wantText("#status", "游戏结束：玩家1获胜，2比0。")
	b.wantText("#new", "新对局")
}

func TestNoGameIsLost(t *testing.T) {
	first := newBrowser(t)
	url, stopServer := first.openGame()
	first.choose("level", "human")
	first.openRecord(square + "moves:\nA-B\n")
	first.do(chromedp.Reload())
	first.wantLines("A-B")

	second := first.newTab()
	second.do(chromedp.Navigate(url))
	second.wantLines("A-B")
	second.press("cd")
	second.wantLines("A-B C-D")
	first.do(chromedp.Reload())
	first.wantLines("A-B")

	second.openRecord(square + "E <b>1</b> 2\n")
	second.want(`one("#message").textContent.startsWith("game.txt:6: ") && !one("#message b")`, "true")
	second.openRecord(strings.Repeat("#", 3<<20))
	second.wantText("#message", "the record is larger than 1 MiB")
	second.choose("stars", "12")
	stopServer()
	second.press("b")
	second.want(`one("#message").textContent.startsWith("The server does not answer")`, "true")
	second.wantLines("A-B C-D")
}

func TestTheComputerRepliesAfterABusySpell(t *testing.T) {
	b := newBrowser(t)
	b.openGame()
	b.value(`((real) => window.fetch = (url, options) => {
		if (!url.includes("reply")) return real(url, options);
		window.fetch = real;
		return Response.json({error: "busy"}, {status: 503});
	})(fetch)`)
	b.choose("seat", "2")
	b.wantShown(".line", 1)
}

func TestOpenAndDownloadKeepEveryDigit(t *testing.T) {
	// As JavaScript numbers, B would lie on A-C.
	const stars = "A -9223372036854775808 9007199254740992\nB 0 9007199254740993\nC 9223372036854775807 9007199254740992\n"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range "title: 三角\nstars:\n" + stars {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "human")
	b.openRecord(string(utf16))
	b.choose("stars", "12") // for the next game: the board from the file stays
	b.pick("A", "C")
	b.wantLines("A-C")

	folder := t.TempDir()
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
	})
	b.check(err)
	_, err = chromedp.Run(b.ctx, chromedp.WaitEvent(browser.DownloadProgress,
		func(e browser.EventDownloadProgress) bool { return e.State == browser.DownloadProgressStateCompleted },
		chromedp.Click(chromedp.CSS("#download"))))
	b.check(err)
	record, err := os.ReadFile(filepath.Join(folder, "triangles.txt"))
	b.check(err)
	for _, want := range []string{"title: 三角\n", stars, "1. Player 1: A-C"} {
		if !strings.Contains(string(record), want) {
			t.Errorf("the download lacks %q:\n%s", want, record)
		}
	}
}
