package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAWholeGameAgainstTheComputer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "hard")
	b.choose("stars", "6")
	b.click("[name=extra]")
	b.idle()
	b.wantShown(".star", 6)
	b.choose("seat", "2")
	b.playByHints()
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
	t.Parallel()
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

func TestALetterNeverChangesAMenu(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.do(chromedp.Focus(chromedp.CSS("[name=opponent]")))
	b.press("ah") // as in Another person
	b.wantIn("#lines b", "A-H")
	b.do(chromedp.Focus(chromedp.CSS("[name=board]")))
	b.press("gp") // as in Grid and Pyramid; there is no star P
	b.idle()
	b.want(`all("select").map(e => e.value)`, "computer,1,scatter")
}

func TestTheHintStaysUntilALineIsDrawn(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AC")
	b.click("#hint")
	b.wantShown(".hint", 1)
	hint := b.value(`one(".hint").textContent.match(/\w-\w/)`)
	for _, keys := range []string{"b", kb.Escape, "bd"} {
		b.press(keys)
		b.idle()
		b.wantIn(".hint", hint)
	}
	b.reload()
	b.click("#language")
	b.wantText("#message", "试试 "+hint+"。")
	b.press("ab")
	b.wantShown(".hint", 0)
}

func TestAServersErrorIsNotCalledAStoppedServer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	_, stopServer := b.openGame()
	b.choose("level", "human")
	for _, response := range []string{`new Response("Bad Gateway", {status: 502})`, `Response.json({error: "oops"}, {status: 500})`} {
		b.value(`((real) => window.fetch = () => (window.fetch = real, ` + response + `))(fetch)`)
		b.press("a")
		b.wantIn("#message", "The server had a problem (status 50")
		b.click("#retry")
		b.wantText("#message", "Join A to a ringed star.")
		b.press(kb.Escape)
		b.idle()
	}
	b.press("ab")
	b.wantLines("A-B")
	stopServer()
	b.press("b")
	b.wantIn("#message", "The server does not answer")
	b.wantLines("A-B")
}

func TestTheComputerRepliesAfterABusySpell(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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

	record := b.download()
	for _, want := range []string{"title: 三角\n", stars, "1. Player 1: A-C"} {
		if !strings.Contains(record, want) {
			t.Errorf("the download lacks %q:\n%s", want, record)
		}
	}
}
