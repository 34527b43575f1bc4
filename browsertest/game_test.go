package browsertest

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// This file has the ways to play the web game, for the others' tests.

const square = "stars:\nA 0 0\nB 8 0\nC 8 8\nD 0 8\n"

// serveGame starts examples/web on a free port.
func serveGame(t *testing.T, flags ...string) (url string, stop func()) {
	t.Helper()
	return serve(t, "web", append([]string{"-addr", "127.0.0.1:0", "-think", "100ms"}, flags...)...)
}

func serve(t *testing.T, program string, flags ...string) (url string, stop func()) {
	t.Helper()
	server := exec.Command(filepath.Join(programs, program), flags...)
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "Triangles is at ")), stop
}

func (b tab) openGame(flags ...string) (url string, stop func()) {
	b.Helper()
	url, stop = serveGame(b.T, flags...)
	b.visit(url)
	b.wantShown(".star", 8)
	return url, stop
}

func (b tab) openAmongPeople(record string) (url string) {
	b.Helper()
	url, _ = b.openGame()
	b.click("#got-it")
	b.choose("level", "human")
	b.openRecord(record)
	return url
}

func (b tab) visit(url string) {
	b.Helper()
	b.do(chromedp.Navigate(url))
	b.idle()
}

func (b tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.idle()
}

func (b tab) idle() {
	b.Helper()
	b.want(`document.body.ariaBusy`, "false")
}

// choose sets a field as its own pop-up would; those are out of the driver's reach.
func (b tab) choose(name, value string) {
	b.Helper()
	if name == "level" && value == "human" {
		name = "opponent"
	} else if name == "level" {
		b.value(`one("[name=opponent]").value = "computer"`)
		value = cmp.Or(map[string]string{"easy": "3", "medium": "7", "hard": "10"}[value], value)
	}
	b.value(fmt.Sprintf(`Object.assign(one("[name=%s]"), {value: %q}).dispatchEvent(new Event("change", {bubbles: true}))`, name, value))
	b.idle()
}

// push clicks, and waits for what follows.
func (b tab) push(selector string) {
	b.Helper()
	b.click(selector)
	b.idle()
}

func (b tab) openRecord(record string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{b.file("game.txt", record)}))
	b.want(`one("#file").value`, "")
	b.idle()
}

func (b tab) download() string {
	b.Helper()
	return b.downloadBy("#download")
}

func (b tab) downloadBy(button string) string {
	b.Helper()
	folder := b.TempDir()
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true),
	})
	b.check(err)
	_, err = chromedp.Run(b.ctx, chromedp.WaitEvent(browser.DownloadProgress,
		func(e browser.EventDownloadProgress) bool { return e.State == browser.DownloadProgressStateCompleted },
		chromedp.Click(chromedp.CSS(button))))
	b.check(err)
	record, err := os.ReadFile(filepath.Join(folder, "triangles.txt"))
	b.check(err)
	return string(record)
}

func (b tab) wantInRecord(parts ...string) {
	b.Helper()
	for _, part := range parts {
		b.want(fmt.Sprintf(`(text => text.includes(%q) || text)(JSON.parse(sessionStorage["triangles" + location.pathname.replace(/^.$/, "")]).record)`, part), "true")
	}
}

const drawnLines = `all("#lines b").map(e => e.textContent).join(" ")`

func (b tab) wantLines(moves string) {
	b.Helper()
	b.want(drawnLines, moves)
	b.wantShown(".line", len(strings.Fields(moves)))
}

// wantStill waits for longer than the computer would, and then wants those lines.
func (b tab) wantStill(moves string) {
	b.Helper()
	b.value(`(window.waited = false, setTimeout(() => (window.waited = true), 1000))`)
	b.want(`waited`, "true")
	b.idle()
	b.wantLines(moves)
}

func (b tab) wantRoles(roles string) {
	b.Helper()
	b.want(`all("#players small").map(e => e.textContent)`, roles)
}

func star(name string) string { return fmt.Sprintf(`.star[data-star="%s"] .ring`, name) }

func (b tab) pick(names ...string) {
	b.Helper()
	for _, name := range names {
		b.push(star(name))
	}
}

// playedOut has examples/play try every line among people, and returns the record of that game.
func playedOut(t *testing.T, first string, stars int, seed string) string {
	t.Helper()
	var names []string
	for i := range stars {
		names = append(names, strings.TrimLeft(string([]rune{'@' + rune(i/26), 'A' + rune(i%26)}), "@"))
		for _, other := range names[:i] {
			first += "\n" + other + "-" + names[i]
		}
	}
	play := exec.Command(filepath.Join(programs, "play"), "-level", "human", "-stars", fmt.Sprint(stars), "-seed", seed)
	play.Dir, play.Stdin = t.TempDir(), strings.NewReader(first+"\nsave game.txt")
	if err := play.Run(); err != nil {
		t.Fatal(err)
	}
	record, err := os.ReadFile(filepath.Join(play.Dir, "game.txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(record)
}

// playByHints plays a game against the computer to its end.
func (b tab) playByHints() {
	b.Helper()
	for {
		b.want(`one("#table.ready") != null || one("#status").textContent.startsWith("Game over")`, "true")
		if b.value(`one("#table.ready")`) == "null" {
			break
		}
		b.click("#hint")
		b.wantShown(".hint", 1)
		b.pick(strings.Split(b.value(`one("#message").textContent.match(/\w-\w/)`), "-")...)
	}
}
