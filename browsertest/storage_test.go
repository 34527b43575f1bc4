package browsertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestAnOlderTabLosesNoNewerGame(t *testing.T) {
	t.Parallel()
	older := newBrowser(t)
	url := older.openAmongPeople(square + "moves: AB")
	newer := older.newTab()
	newer.visit(url)
	newer.wantLines("A-B")
	newer.press("cd")
	newer.wantLines("A-B C-D")

	older.toFront()
	older.reload()
	older.push("#language")
	older.press("b")
	older.wantLines("A-B")
	third := older.newTab()
	third.visit(url)
	third.wantLines("A-B C-D")

	// A line drawn in the older tab makes its game the latest, and shelves the other.
	older.toFront()
	older.press("c")
	older.wantLines("A-B B-C")
	fourth := older.newTab()
	fourth.visit(url)
	fourth.wantLines("A-B B-C")
	fourth.click("#earlier summary")
	fourth.push("#earlier button")
	fourth.wantLines("A-B C-D")
}

func TestATabThatTakesLinesBackLosesNoOthersGame(t *testing.T) {
	t.Parallel()
	a := newBrowser(t)
	url := a.openAmongPeople("title: Ours\nvariant: first-to 9\n" + nest + "moves: AB BC CD AD")
	b := a.newTab()
	b.visit(url)
	b.press("ef") // so that for a time it has every line of the first
	b.push("#undo")
	b.push("#undo")
	b.push("#undo")
	b.press("bd")
	b.wantLines("A-B B-C B-D")

	later := a.newTab()
	later.visit(url)
	later.click("#earlier summary")
	later.wantIn("#earlier button", "Ours", "First to 9", time.Now().Format("2006"))
	later.push("#earlier button")
	later.wantLines("A-B B-C C-D A-D")
}

func TestEachTabGoesBackToItsOwnGame(t *testing.T) {
	t.Parallel()
	a := newBrowser(t)
	url := a.openAmongPeople(square + "moves: AB")
	b := a.newTab()
	b.visit(url)
	a.toFront()
	a.press("cd")
	a.push("#new")
	b.toFront()
	b.push("#new")
	a.toFront()
	a.push("#back")
	a.wantLines("A-B C-D")
}

func TestAGameThatRelease1Stored(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.value(fmt.Sprintf(`(sessionStorage.clear(), localStorage.clear(), localStorage.triangles =
		JSON.stringify({lang: "zh", level: "easy", seat: "2", seed: 7, record: %q, opened: false}))`, square+"moves: AB BC"))
	b.reload()
	b.wantShown(".line", 3)
	b.wantRoles("电脑 · 简单,你")
	b.want(`all("select").map(e => e.value)`, "computer,2,scatter")
	b.push("#new")
	b.push("#back")
	b.wantShown(".line", 3)
}

func TestAGameGoesOnWithoutStorage(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB")
	b.value(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	b.wantShown("#unstored", 0)
	b.press("cd")
	b.wantShown("#unstored", 1)
	b.push("#new")
	b.push("#back")
	b.wantLines("A-B C-D")
}

// Formats 2 and 3 are as those releases wrote them, less the fields that only describe a game.
func TestGamesThatReleases2And3Stored(t *testing.T) {
	t.Parallel()
	for _, format3 := range []string{"", "copy: 5,"} {
		b := newBrowser(t)
		b.openGame()
		game := func(id int, moves string) string {
			return fmt.Sprintf(`{%s id: %d, level: "human", seat: "1", seed: 7, record: %q, moves: "%s ", worth: true, stars: 4, scores: ["0", "0"]}`,
				format3, id, square+"moves: "+moves, moves)
		}
		b.value(`(sessionStorage.clear(), localStorage.clear(), localStorage.triangles = JSON.stringify(` + game(1, "A-B B-C") + `),
			localStorage["triangles-earlier"] = JSON.stringify([` + game(2, "A-C") + `]), localStorage["triangles-settings"] = '{"lang":"zh","visited":true}')`)
		b.reload()
		b.wantLines("A-B B-C")
		b.wantText("#new", "新对局")
		b.click("#earlier summary")
		b.push("#earlier button")
		b.wantLines("A-C")
		b.push("#earlier button")
		b.wantLines("A-B B-C")
	}
}

// listed returns the lines of this tab's game and of each earlier one.
func (b tab) listed() []string {
	b.Helper()
	b.value(`(window.listed = null, import("./storage.js").then(({ game, earlier }) => (listed = [game, ...earlier()].map((one) => one.moves).join("|"))))`)
	b.want(`listed != null`, "true")
	b.want(`all("#earlier button").length == listed.split("|").length - 1`, "true")
	return strings.Split(b.value(`listed`), "|")
}

// A game that a tab has left, or shows, must be in the list, or be the start of one that is.
func TestNoSequenceInThreeTabsLosesAGame(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			playInThreeTabs(t, seed)
		})
	}
}

func playInThreeTabs(t *testing.T, seed uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	first := newBrowser(t)
	url, _ := first.openGame()
	first.choose("level", "human")
	first.choose("board", "ring")
	first.do(chromedp.Navigate("about:blank"))

	var tabs [3]*tab
	var games, steps []string
	for range 60 {
		i, step := rng.IntN(3), rng.IntN(10)
		steps = append(steps, fmt.Sprint(i, ":", step))
		if tabs[i] == nil {
			tabs[i] = new(first.newTab())
			tabs[i].visit(url)
			continue
		}
		b := *tabs[i]
		b.toFront()
		switch {
		case step < 5:
			star := rng.IntN(8)
			b.press(string([]rune{'a' + rune(star), 'a' + rune((star+1+rng.IntN(2))%8)}))
			b.idle()
		case step < 7:
			b.value(`one("#undo").click()`)
			b.idle()
		case step == 7:
			games = append(games, b.value(drawnLines))
			b.value(`one("#new").click()`)
			b.idle()
		case step == 8:
			b.reload()
		default:
			games = append(games, b.value(drawnLines))
			b.close()
			tabs[i] = nil
		}
	}
	for _, b := range tabs {
		if b != nil {
			games = append(games, b.value(drawnLines))
			b.close()
		}
	}

	first.toFront()
	first.visit(url)
	listed := first.listed()
	for _, game := range games {
		if !slices.ContainsFunc(listed, func(lines string) bool { return strings.HasPrefix(lines, game) }) {
			t.Errorf("%q is not among %q, after %v", game, listed, steps)
		}
	}
}

func TestATabThatOnlyLookedKeepsItsGame(t *testing.T) {
	t.Parallel()
	a := newBrowser(t)
	url := a.openAmongPeople(nest + "moves: AB BC CD AD")
	b := a.newTab()
	b.visit(url)
	b.close()
	a.toFront()
	a.push("#undo")
	a.push("#undo")
	a.press("ef")
	a.wantLines("A-B B-C E-F")
	a.click("#earlier summary")
	a.push("#earlier button")
	a.wantLines("A-B B-C C-D A-D")
}

func (b tab) fillStorage() {
	b.Helper()
	b.value(`(() => { for (let size = 1 << 22, i = 0; size >= 1; i++) try { localStorage["filler" + i] = "x".repeat(size) } catch { size >>= 1 } })()`)
}

func TestFullStorageDeletesAGameOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople("note: " + strings.Repeat("x", 5000) + "\n" + square + "moves: AB")
	b.push("#new")
	b.fillStorage()
	b.press("ab")
	b.wantShown("#unstored", 1)
	b.want(`all("#earlier button").length`, "1")
	b.push("#make-room")
	b.wantShown("#unstored", 0)
	b.want(`all("#earlier button").length`, "0")
}

func TestAGameThatIsOpenInAnotherTabIsNotDeleted(t *testing.T) {
	t.Parallel()
	// Only the first of these names lets a page take locks.
	for _, host := range []string{"127.0.0.1", "games.test"} {
		game, _ := serveGame(t)
		url := strings.Replace(proxied(t, game, ""), "games.test", host, 1)
		titled := func(title string) string {
			return "title: " + title + "\nnote: " + strings.Repeat("x", 5000) + "\n" + square + "moves: AB"
		}
		b := newBrowser(t)
		other := b.newTab()
		other.visit(url)
		other.choose("level", "human")
		other.openRecord(titled("Open"))

		b.toFront()
		b.visit(url)
		b.openRecord(titled("<b>Closed</b>"))
		b.openRecord(titled("Newer"))
		b.push("#new")
		b.fillStorage()
		b.press("ab")
		b.wantIn("#make-room", "<b>Closed</b>", "4 stars, 1 line")
		b.push("#make-room")
		b.wantShown("#unstored", 0)
		other.close()
		b.reload()
		b.want(`all("#earlier button b").map(e => e.textContent).sort()`, "Newer,Open")
	}
}

func TestLoadingAGameAgainStoresNoFurtherCopy(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	const record = nest + "moves: AB BC"
	url := b.openAmongPeople(record)
	const copies = `Object.keys(localStorage).filter(key => key.startsWith("triangles-game")).length`
	for _, line := range []string{"", "cd", "ad"} {
		b.reload()
		b.press(line)
		b.idle()
		b.want(copies, "1")
	}
	other := b.newTab()
	other.visit(url)
	other.want(copies, "1")
	other.close()

	// The lines that a tab has loaded are kept once, however many it takes back.
	b.toFront()
	for range 3 {
		b.reload()
		b.push("#undo")
		b.want(copies, "2")
	}
	for range 3 {
		b.push("#new")
		b.push("#back")
		b.want(copies, "2")
	}
	for range 3 {
		b.openRecord(square)
	}
	b.want(copies, "4") // one of them is the way back

	b.fillStorage()
	b.reload()
	b.want(copies, "4")
	b.want(`all("#earlier button span").map(e => e.textContent)`, "6 stars, 4 lines, 0:0")
}

func TestTheWayBackOutlastsAnotherTabsCopy(t *testing.T) {
	t.Parallel()
	a := newBrowser(t)
	url := a.openAmongPeople(square + "moves: AB")
	b := a.newTab()
	b.visit(url)
	a.toFront()
	a.push("#new")
	b.toFront()
	b.reload()
	a.toFront()
	a.push("#back")
	a.wantLines("A-B")
}
