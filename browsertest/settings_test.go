package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBoardsAndHouseRules(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "human")
	b.click("#settings summary")
	b.wantShown(".word", 13)
	b.want(`all(".word small").every(e => e.textContent.endsWith("."))`, "true")
	b.wantIn(".word:has([name=dice])", "the computer can see")

	// One length would be nothing on one board, and everything on another.
	b.push("[name=max-length]")
	for _, board := range []struct {
		name, joinable string
		stars          int
	}{{"grid", "B,D,E", 9}, {"ring", "B,C,D,F,G,H", 8}, {"pyramid", "B,C,E", 10}} {
		b.choose("board", board.name)
		b.wantShown(".star", board.stars)
		b.wantIn("#about", "No line may be longer than "+b.value(`one("[name=max-length-numbers]").value`)+". The board is")
		b.press("a")
		b.want(`all(".joinable").map(e => e.dataset.star)`, board.joinable)
	}
	b.choose("board", "grid")
	b.choose("max-length-numbers", "1")
	b.wantText("#message", "On this board, these rules leave no triangle to close: A-E is 1.41 long, and the limit is 1.")
	b.push("[name=max-length]")

	b.choose("lines-numbers", "3 1")
	b.wantText("#turn", "Player 1 has 3 lines left.")
	b.push("[name=dice]")
	b.want(`one("[name=lines]").checked`, "false")
	b.wantInRecord("variant: dice ")
	b.wantIn("#turn", "Player 1 rolled ")
	b.wantIn("#rolls", "Next rolls: ", " for Player 2, ")
	b.choose("dice-numbers", "many")
	b.wantIn("#settings-note.error", "No game can start", "needs a number")
	b.choose("lines-numbers", "2")
	b.press("ab")
	b.wantText("#turn", "Player 1 has 1 line left.")

	b.push("#language")
	b.wantText("#turn", "玩家1还要画1条线。")
	b.want(`(one("#settings").innerText + one("#about").innerText).match(/[a-z]+/gi)`, "null")
	b.choose("first-to-numbers", "0")
	b.push("#new")
	b.wantIn("#settings-note.error", "“先到先赢”需要 1 到")
	b.wantPhoneAndDarkMode()
}

func TestRulesInGoUnderAPrefix(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	url, _ := serve(t, "customrules", "-web", "127.0.0.1:0")
	b.visit(url)
	b.want(`location.pathname`, "/games/triangles/")
	b.wantIn(".word:has(:checked)", "bonus for three sides", "all three of its sides")
	b.wantIn("#help", "all three of its sides")
	b.push("#hint")
	b.wantShown(".hint", 1)
	b.press("ab")
	b.wantShown(".line", 2)
	if record := b.download(); !strings.Contains(record, "rules: bonus for three sides\n") {
		t.Errorf("the download is:\n%s", record)
	}

	b.openRecord("rules: bonus for three sides\nplayer 2: Computer (2)\n" + square + "moves: AB CD BC AD")
	b.press("ac")
	b.wantText("#unscored", "You get 3 points by the house rules.")
	b.click("#own-rule summary")
	b.want(`one("#news").innerText.includes("all three of its sides")`, "true")
	b.push("#review")
	b.wantIn("#review-summary", "All of this is proven.")

	b.click("#settings summary")
	b.push("[name=area]")
	b.push("#new")
	b.want(`all(".word :checked").map(e => e.name)`, "area")
	b.wantInRecord("variant: area")
	b.wantText("#help-list", "A triangle is worth twice its area, which is a whole number.")
}

func TestTheVariantFlag(t *testing.T) {
	t.Parallel()
	for words, want := range map[string][2]string{
		"first to 2, extra-move": {"extra,first-to", "variant: first-to 2"},
		"covering":               {"covering", "variant: covering"},
	} {
		b := newBrowser(t)
		b.openGame("-variant", words)
		b.want(`all(".word :checked").map(e => e.name)`, want[0])
		b.wantInRecord(want[1])
		b.wantIn("#about", "triangle")
		b.press("ab")
		b.wantShown(".line", 2)
		b.value(`all(".word :checked").forEach(e => e.click())`)
		b.push("#new")
		b.wantShown("#about", 0)
		b.reload()
		b.wantShown(".word :checked", 0)
	}
}

func TestEightPlayers(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.want(`all("[name=seat] :enabled").length`, "2")
	b.choose("players-numbers", "8")
	b.choose("seat", "3")
	b.wantText("#status", "Player 3 to move.")
	b.wantShown(".line", 2)
	b.wantRoles("computer,computer,you,computer,computer,computer,computer,computer")
	b.wantPhoneAndDarkMode()
	b.choose("players-numbers", "2")
	b.wantRoles("computer · Easy,you")
}

func TestSettingsForTheNextGame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB")
	typeStars := func(keys string) {
		b.value(`one("[name=stars]").select()`)
		b.do(chromedp.Focus(chromedp.CSS("[name=stars]")))
		b.press(keys)
		b.idle()
	}
	typeStars("2")
	b.wantShown("#stars-error", 1)
	b.press(kb.Enter)
	b.wantStill("A-B")

	b.choose("board", "ring")
	b.choose("first-to-numbers", "4")
	b.push("[name=extra]")
	typeStars("12")
	b.wantShown("#stars-error", 0)
	b.reload()
	b.wantLines("A-B")
	b.want(`["board", "stars", "first-to-numbers"].map(name => one("#settings").elements[name].value)`, "ring,12,4")
	b.push("#new")
	b.wantShown(".star", 12)
	b.wantInRecord("extra-move: on", "variant: first-to 4", "A 500 0")
}

func TestTheEndOfAGameOffersTheNextLevel(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.wantRoles("you,computer · Easy")
	b.wantShown("#next-level button", 0)
	b.openRecord("player 2: Computer (easy)\n" + rim + "AC")
	b.push("#next-level button")
	b.wantRoles("you,computer · Level 4")
	b.openRecord("player 1: Computer (8)\n" + rim + "AC")
	b.wantText("#next-level", "Next level down: Medium")
}

func TestPlayersOnAPhoneHeldSideways(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.openGame()
	for _, players := range []int{3, 5, 8} {
		b.openRecord(fmt.Sprintf("players: %d\n%sscores: 15%s", players, square, strings.Repeat(":15", players-1)))
		b.want(`all("#players .name").every(e => e.scrollWidth <= e.clientWidth) && all("#players b").every(e => e.offsetHeight < 30)`, "true")
	}
}

func TestSettingsAreTheSameInAllTabs(t *testing.T) {
	t.Parallel()
	a := newBrowser(t)
	url, _ := a.openGame()
	a.openRecord("player 2: Computer (easy)\n" + square + "moves: AB CD")
	b := a.newTab()
	b.visit(url)
	b.choose("board", "grid")
	b.choose("stars", "11")
	b.choose("first-to-numbers", "4")
	b.choose("seat", "2")
	b.choose("level", "5")

	a.toFront()
	a.want(`["board", "stars", "first-to-numbers", "seat", "level"].map(name => one("#settings").elements[name].value)`, "grid,11,4,2,3")
	a.wantText("#real-stars", b.value(`one("#real-stars").textContent`))
	a.wantText("#coming-level", "Next game: Level 5")
	a.wantLines("A-B C-D")
	a.wantRoles("you,computer · Easy")
	a.push("#new")
	a.wantRoles("computer · Level 5,you")
	a.wantInRecord("variant: first-to 4", "B 1 0")

	a.value(`one("[name=first-to]").click()`)
	b.want(`all(".word :checked").length`, "0")
}
