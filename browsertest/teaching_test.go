package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	// D is inside A-B-C.
	nest = "stars: A(0,0) B(20,0) C(10,20) D(10,6) E(30,20) F(40,0)\n"
	// Whoever is to move next takes both triangles, and that is Player 1.
	rim = square + "moves: AB BC CD AD\n"
)

func TestHowToPlay(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.phone()
	b.openGame()
	b.wantShown("#help li svg", 4)
	b.wantInView("#help")
	b.wantIn("#help", "With a star inside")
	b.push("#language")
	b.wantInView("#help")
	b.want(`one("#help").textContent.match(/[a-z]+/gi)`, "null")
	b.click("#got-it")
	b.wantInView("#table")
	b.wantInView("#hint")

	b.reload()
	b.wantShown("#help", 0)
	b.click("#how")
	b.wantShown("#help a", 1)
	b.do(chromedp.Navigate(b.value(`one("#help a").href`)))
	b.wantText("#game-3 h2", "3 三角形里有星星")
	b.click("#game-3 [data-go=first]")
	b.wantShown("#game-3 .line", 0)
	b.do(chromedp.Navigate(b.value(`one("header a[lang=en]").href`)))
	b.want(`document.documentElement.lang`, "en")
	b.visit(b.value(`one("header p a").href`))
	b.wantShown(".star", 8)
}

func TestTheGameSaysWhy(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.openRecord("player 2: Computer (easy)\n" + nest + "moves: AB BC")
	b.press("ac")
	b.wantShown(".line", 4)
	b.wantText("#unscored", "A-B-C scores nothing: D is inside.") // still, after the reply
	b.wantIn("#lines li:nth-child(3)", "D is inside")
	b.push("#language")
	b.wantText("#unscored", "A-B-C 不得分：D 在里面。")
	b.push("#language")

	b.openRecord("extra-move: on\nplayer 2: Computer (easy)\n" + nest + "moves: AB BD")
	b.wantText("#turn", "")
	b.press("ad")
	b.wantText("#turn", "You closed a triangle and move again.")
	b.wantIn("#lines li:last-child", "closes 1 triangle, moves again")

	b.openRecord("player 2: Computer (easy)\n" + rim)
	b.press("ac")
	b.wantText("#verdict", "You win!")
	b.openRecord("player 1: Computer (easy)\n" + rim)
	b.wantText("#verdict", "The computer wins.")
	b.push("#language")
	b.wantText("#verdict", "电脑赢了。")
}

func TestOwnersAreMarkedByTheShapeBesideTheirNames(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB BC AC CD AD")
	const owners = `.map(e => 1 + all("#players .mark").findIndex(key => key.getAttribute("d") == e.getAttribute("d")))`
	b.want(`all(".line .mark")`+owners, "1,2,1,2,1")
	b.want(`all(".triangle .mark")`+owners, "1,1")
	b.wantShown(".triangle text", 0)
}

func TestHouseRulesExplainThemselves(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople("variant: max-length 25, covering\n" + nest + "moves: AB BD AD AC CE")
	b.wantShown(".triangle .mark", 1)
	b.press("af")
	b.press("ae")
	b.wantText("#message", "A-E is 36.1 long, and the limit is 25.")
	b.press("bc")
	b.wantIn("#unscored", "Player 1 loses 1 point: A-B-C covers A-B-D.")
	b.want(`all(".triangle title").map(e => e.textContent)`, "Player 2: A-B-C")
}

func TestReview(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.phone()
	b.openGame()
	b.click("#got-it")
	// With A-C and A-B drawn, only B-C keeps both triangles for Player 1.
	b.openRecord("player 2: Computer (hard)\n" + square + "moves: AC AB CD BC")
	b.wantShown("#review", 0)
	b.press("ad")
	b.push("#review")
	b.wantText("#review-summary", "The game turned at line 3: from there on, neither side stood to win. You had the last line, which is an advantage. You made 1 mistake. All of this is proven.")
	b.wantInView("#reviewer")
	b.wantIn("#lines li:nth-child(3).mistake", "−2")
	b.wantText("#review-step", "3. You: C-D costs 2 points.")
	b.want(`document.body.innerHTML.includes("was better")`, "false")
	b.wantShown(".line", 2)
	b.pick("A", "D")
	b.wantIn("#review-standing", "There is better than A-D, which costs 2 points.")
	b.press("bd")
	b.wantIn("#review-standing", "crosses a line")
	b.press("bc")
	b.wantText("#review-standing", "Yes, B-C is the line.")
	b.wantShown("#reveal", 0)
	b.wantIn("#review-step", "B-C was better.")

	b.press(kb.ArrowRight)
	b.wantText("#review-step", "4. The computer: B-C is as good as any.")
	b.push("#step-back")
	b.wantText("#review-step", "3. You: C-D costs 2 points. B-C was better. B-C closes 1 triangle and leaves no triangle to close, "+
		"while C-D joins two groups of stars and lets the computer close 1 triangle with B-C.")
	b.wantIn(".hint", "B-C")
	b.push("#language")
	b.wantIn("#review-step", "3. 你：C-D 损失了2分")
	b.want(`one("#reviewer").innerText.match(/[a-z]+/g)`, "null")
	b.push("#language")
	b.push("#review")
	b.wantShown("#reviewer", 0)
	b.wantLines("A-C A-B C-D B-C A-D")
	b.push("#review")
	b.push("#reveal")
	b.wantIn(".hint", "B-C")

	b.openRecord("players: 3\n" + rim + "AC")
	b.push("#review")
	b.wantIn("#review-summary", "Game over: Player 2 wins", "an estimate")
}

func TestTheGraphOfALargeGame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(playedOut(t, "", 30, "1"))
	b.push("#review")
	b.wantIn("#review-summary", "before that it is an estimate")
	const bars = `all("#bars .%s").reduce((sum, e) => sum + e.getAttribute("d").split("M").length - 1, 0)`
	estimates, proofs := fmt.Sprintf(bars, "estimate"), fmt.Sprintf(bars, "proven")
	b.want(estimates+` > 0 && `+proofs+` > 0 && `+estimates+` + `+proofs+` == all("#lines li").length + 1`, "true")
	b.want(`new Set(all("#bars .ahead").map(e => getComputedStyle(e).fillOpacity)).size`, "2")
	b.push("#graph") // in its middle
	b.want(`Math.abs(one("#step").value - one("#step").max / 2) <= 1`, "true")
}
