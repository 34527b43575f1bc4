package browsertest

import (
	"strings"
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
}

func TestTheGameSaysWhy(t *testing.T) {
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
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB BC AC CD AD")
	const owners = `.map(e => 1 + all("#players .mark").findIndex(key => key.getAttribute("d") == e.getAttribute("d")))`
	b.want(`all(".line .mark")`+owners, "1,2,1,2,1")
	b.want(`all(".triangle .mark")`+owners, "1,1")
	b.wantShown(".triangle text", 0)
}

func TestReview(t *testing.T) {
	b := newBrowser(t)
	b.phone()
	// With A-B drawn, the rest of the rim leaves both triangles to Player 1, and a diagonal shares them.
	b.openAmongPeople(square + "moves: AB BC CD AD")
	b.wantShown("#review", 0)
	b.press("ac")
	b.wantLines("A-B B-C C-D A-D A-C")
	b.push("#review")
	b.wantIn("#review-summary", "in the whole game")
	b.wantInView("#reviewer")
	b.wantIn("#lines li:nth-child(4).mistake", "−2")
	b.push("#lines li:nth-child(4)")
	b.want(`/^4\. Player 2: A-D costs 2 points\. (A-C|B-D) was better\.$/.test(one("#review-step").textContent)`, "true")
	b.want(`one("#review-step").textContent.includes(one(".hint").textContent.match(/\w-\w/) + " was better")`, "true")
	b.wantShown(".line", 4)
	b.want(`all("#players b").map(e => e.textContent)`, "0,0")

	b.press(kb.ArrowRight)
	b.wantText("#review-step", "5. Player 1: A-C is as good as any.")
	b.wantShown(".hint", 0)
	b.push("#step-back")
	b.push("#language")
	b.wantIn("#review-step", "4. 玩家2：A-D 损失了2分")
	b.push("#language")
	b.push("#review")
	b.wantShown("#reviewer", 0)
	b.wantLines("A-B B-C C-D A-D A-C")

	b.openRecord("players: 3\n" + rim + "AC")
	b.push("#review")
	b.wantText("#review-summary", "Only a game of two players can be reviewed.")
	b.push("#step-back")
	b.wantText("#review-step", "4. Player 1: A-D is not judged.")
}

func TestAReviewSaysWhereItStops(t *testing.T) {
	b := newBrowser(t)
	b.openAmongPeople(playedOut(t, "", 30, "1"))
	b.push("#review")
	b.wantIn("#review-summary", "The review stops there")
	b.push("#lines li")
	if step := b.value(`one("#review-step").textContent`); !strings.HasSuffix(step, "is not judged.") {
		t.Errorf("the first line: %s", step)
	}
}
