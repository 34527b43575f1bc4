package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// touched lists the stars whose painted shape has a point on a line that passes them.
const touched = `all(".star").filter(star => {
	const centre = star.querySelector("circle"), rays = star.querySelector("path"), [x, y] = [centre.cx, centre.cy].map(c => c.baseVal.value);
	const passing = all("#board line").filter(l => [[l.x1, l.y1], [l.x2, l.y2]].every(([a, b]) => a.baseVal.value != x || b.baseVal.value != y));
	return Array.from({length: 40}, (_, i) => rays.getPointAtLength(rays.getTotalLength() * i / 40))
		.some(p => passing.some(line => line.isPointInStroke(new DOMPoint(x + p.x, y + p.y))));
}).map(star => star.dataset.star)`

func TestCrowdedBoardsOnAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.phone()
	b.openAmongPeople(square)
	b.wantShown("#zoom", 0)
	for _, stars := range []int{8, 20, 30, 60} {
		b.openRecord(playedOut(t, "H-K\nE-T", stars, "348804804"))
		b.wantShown(".star", stars)
		b.want(`document.documentElement.scrollWidth`, "360")
		b.wantInView("#board")
		if stars <= 30 {
			b.want(touched, "")
		}
		if stars > 8 {
			b.wantShown("#zoom", 1)
		}
	}
	const letter = `Math.round(one(".star text").getAttribute("font-size") * one("#board svg").getScreenCTM().a)`
	b.want(letter+` < 10`, "true")
	b.click("#zoom-in")
	b.click("#zoom-in")
	b.want(letter+` > 20`, "true")
	b.want(`document.documentElement.scrollWidth`, "360")
	b.openRecord(square)
	b.wantShown("#zoom", 0)
}

func TestTheSmallestPhones(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.openGame()
	b.click("#got-it")
	for _, record := range []string{
		"player 2: Computer (medium)\nscores: 123456:654321\n", "players: 3\nscores: 123456:654321:999999\n",
		"player 2: Computer (medium)\nscores: 12:345\n", "players: 3\nscores: 1:23:456\n",
	} {
		b.openRecord(record + square)
		b.want(`document.documentElement.scrollWidth`, "320")
		b.want(`all("#players small").filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight).length`, "0")
		b.want(`all("#players .name, #players b").filter(e => e.scrollWidth > e.clientWidth || e.offsetHeight > 30 ||
			e.getBoundingClientRect().right > e.closest("li").getBoundingClientRect().right).map(e => e.textContent)`, "")
	}

	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
	b.push("#new")
	b.reload()
	b.value(`scrollTo(0, 0)`)
	b.wantInView("#board")
	b.wantInView("#message")
	b.wantInView("#hint")
	b.want(`one("#board").clientHeight > 300`, "true")
}

func TestPlayingWhileZoomed(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	stars, _, _ := strings.Cut(playedOut(t, "", 20, "348804804"), "moves:")
	b.openAmongPeople(stars)
	b.press("a")
	b.wantShown(".joinable", 19)
	// No ring reaches the ink of any letter. A capital stands on its y, and is about 0.73 em high.
	b.want(`all(".ring").filter(ring => all(".star text").some(name => {
		const {x, width} = name.getBBox(), y = name.getAttribute("y"), [cx, cy, r] = [ring.cx, ring.cy, ring.r].map(c => c.baseVal.value);
		return Math.hypot(Math.max(x - cx, cx - x - width, 0), Math.max(y - 0.73 * name.getAttribute("font-size") - cy, cy - y, 0)) < r + parseFloat(getComputedStyle(ring).strokeWidth) / 2;
	})).length`, "0")

	b.click("#zoom-in")
	b.click("#zoom-in")
	b.wantInView(`[data-star="A"] path`)
	const place = `[one("#board").scrollLeft, one("#board").scrollTop]`
	before := b.value(place)
	for _, event := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: 400, Y: 400, ClickCount: 1}, {Type: "mouseMoved", X: 450, Y: 400},
		{Type: "mouseMoved", X: 500, Y: 400}, {Type: "mouseReleased", X: 500, Y: 400, ClickCount: 1},
	} {
		event.Button, event.Buttons = "left", 1
		_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
		b.check(err)
	}
	b.idle()
	if b.value(place) == before {
		t.Error("dragging did not move the board")
	}
	b.wantShown(".joinable", 19) // and was no click
	b.press("ahs")
	b.wantLines("H-S")
	b.wantInView(".last .mark")
}

func TestNoButtonCoversAnotherOnAPhoneHeldSideways(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(playedOut(t, "", 20, "1"))
	const covered = `all("header > *, aside > :first-child button").filter(e => e.checkVisibility()).filter((e, _, row) => row.some(other => {
		const [a, b] = [e, other].map(e => e.getBoundingClientRect());
		return other != e && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	})).map(e => e.textContent)`
	for _, next := range []string{"#language", "#undo", "#language", "#how"} {
		for _, width := range []int64{480, 568, 640, 667, 705, 844} {
			b.do(chromedp.EmulateViewport(width, 320, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
			b.value(`scrollTo(0, 0)`)
			b.wantInView("#zoom-in")
			b.wantInView("#how")
			b.want(covered, "")
			b.want(`all("#players .name, #players b").filter(e => e.scrollWidth > e.clientWidth || e.offsetHeight > 40).length`, "0")
		}
		b.push(next)
	}
}
