package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestARecordKeepsWhoIsTheComputer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.choose("level", "easy")
	b.choose("seat", "2")
	b.wantShown(".line", 1)
	lines, record := b.value(drawnLines), b.download()

	b.choose("seat", "1")
	b.choose("level", "hard")
	b.openRecord(record)
	b.wantStill(lines)
	b.wantRoles("computer · Easy,you")
	b.want(`one("[name=level]").value`, "3")
}

func TestARecordThatDoesNotSayWaits(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.phone()
	b.openGame()
	b.openRecord(square + "moves: AB")
	b.wantInView("#seating")
	b.press("cd")
	b.reload()
	b.choose("level", "hard")
	b.wantStill("A-B")
	b.push("#seating button:nth-child(2)")
	b.wantRoles("computer · Hard,you")
	b.wantStill("A-B")
	b.wantInRecord("player 1: Computer (hard)")

	b.openRecord(square + "moves: AB")
	b.push("#seating button:nth-child(1)")
	b.wantShown(".line", 2)

	b.openRecord(square + "moves: AB")
	b.push("#seating button:last-child")
	b.press("cd")
	b.wantLines("A-B C-D")
	b.choose("level", "easy") // for which player?
	b.wantShown("#seating", 1)
}

func TestNoSettingMakesALossAWin(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.openRecord("player 2: Computer (hard)\n" + square + "moves: AB BC CD\n")
	b.choose("seat", "2")
	b.wantText("#settings-note", "That is for the next new game.")
	b.wantRoles("you,computer · Hard")

	b.openRecord("player 1: Computer (hard)\n" + rim + "AC")
	for _, setting := range [][2]string{{"seat", "1"}, {"level", "human"}, {"level", "easy"}} {
		b.choose(setting[0], setting[1])
		b.reload()
		b.wantText("#verdict", "The computer wins.")
		b.wantRoles("computer · Hard,you")
	}
	b.push("#new")
	b.wantRoles("you,computer · Easy")
}

func TestTheWayBackFromANewGame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB")
	for _, wipe := range []func(){
		func() { b.click("#new") },
		func() { b.click("#new"); b.push("#new"); b.choose("stars", "9"); b.reload() },
		func() { b.do(chromedp.Focus(chromedp.CSS("[name=stars]"))); b.press(kb.Enter) },
		func() { b.openRecord(nest) },
	} {
		wipe()
		b.wantLines("")
		b.push("#back")
		b.wantLines("A-B")
		b.wantShown("#back", 0)
	}

	b.push("#new")
	b.press("cd")
	b.wantLines("C-D")
	b.wantShown("#back", 0)
	b.click("#earlier summary")
	b.wantText("#earlier button span", "4 stars, 1 line, 0:0")
	b.push("#earlier button")
	b.wantLines("A-B")
	b.wantText("#earlier button span", "9 stars, 1 line, 0:0")
}

func TestLinesThatTheComputerTakesOverAreKept(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame("-variant", "lines 2")
	b.choose("seat", "2")
	b.choose("level", "human")
	b.push("#new")
	b.press("ab")
	b.wantLines("A-B")
	b.choose("level", "easy")
	b.push("#new")
	b.push("#back")
	b.wantIn("#lines b", "A-B")
}

func TestUndoKeepsTheOpponentForTheNextGame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	b.openRecord("player 2: Computer (easy)\n" + rim + "AC")
	b.choose("level", "5")
	b.push("#undo")
	b.reload()
	b.wantRoles("you,computer · Easy")
	b.push("#new")
	b.wantRoles("you,computer · Level 5")
	b.wantInRecord("player 2: Computer (5)")
}

func TestTheSliderShowsTheLevelThatPlays(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openGame()
	const shown = `[one("[name=opponent]").value, one("#level").value, one("#coming-level").hidden || one("#coming-level").textContent]`
	for _, c := range []struct {
		level, name string
		between     func()
	}{{"2", "Level 2", b.reload}, {"4", "Level 4", b.idle}, {"human", "Another person", b.reload}} {
		b.openRecord("player 2: Computer (hard)\n" + rim + "AC")
		b.choose("level", c.level)
		c.between()
		b.push("#undo")
		b.wantRoles("you,computer · Hard")
		b.want(shown, "computer,10,Next game: "+c.name)
	}
	b.choose("level", "5")
	b.wantRoles("you,computer · Level 5")
	b.want(shown, "computer,5,true")
}

func TestAFilesNoticeGoesWithTheGame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.openAmongPeople(square + "moves: AB")
	b.openRecord("Our Friday game\n" + nest)
	b.wantShown("#notice", 1)
	b.push("#back")
	b.wantShown("#notice", 0)
}

func TestABadFile(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.phone()
	b.openAmongPeople(square + "moves: AB")
	const game = square + "moves: AC\nresult: unfinished\n"
	for _, test := range []struct{ file, headline, cause string }{
		{square + "moves:\nAC\nBD\n", "The problem is at line 8.", "game.txt:8: step 2"},
		{game + game, "It holds several games; the second starts at line 8.", "game.txt:8: "},
		{strings.Repeat("#", 3<<20), "It is too large.", "larger than 1 MiB"},
		{"", "", "empty"},
		{square + "E <b>1</b> 2\n", "The problem is at line 6.", "game.txt:6: "},
	} {
		b.value(`one("#open").scrollIntoView()`)
		b.openRecord(test.file)
		b.wantInView("#notice")
		b.wantIn("#notice p", "“game.txt” could not be opened. "+test.headline, "Your game is unchanged.")
		b.wantIn("#notice p + p", test.cause)
		b.wantShown("#notice b", 0)
		b.wantLines("A-B")
	}
	b.press("cd")
	b.wantLines("A-B C-D")
	b.value(`one("#language").click()`)
	b.wantText("#notice p", "无法打开“game.txt”。问题出在第6行。当前对局没有改变。")
	b.wantText("#notice p + p", "game.txt:6: 这一行不符合记录的格式。")
	b.wantInView("#notice")
	b.click("#dismiss")
	b.wantShown("#notice", 0)
}

func TestAllThatARecordSaysIsShownAndKept(t *testing.T) {
	t.Parallel()
	const record = `title: <i>Title</i>
note: "<img src=x>\nsecond"
extra-move: off
variant: area
player 1: <b>Ann</b>
player 2: 小毛

stars:
A 0 0
B 8 0
C 8 8
D 0 8

drawn: A-B B-C
scores: 10:0
to-move: Player 2

moves:
1. Player 2: A-C, closes 1 triangle (10:64) {<u>half</u>}
2. Player 1: B-D, rejected: crosses a line (10:64) {oops}

result: Player 1 resigns
`
	b := newBrowser(t)
	b.openGame()
	b.openRecord(record)
	b.wantText("#status", "Game over: Player 1 resigns.")
	b.wantIn("#about", "<i>Title</i>", "<img src=x>", "twice its area", "belong to nobody")
	b.wantIn("#lines", "A-C: <u>half</u>", "B-D: oops")
	b.wantRoles("<b>Ann</b>,小毛")
	b.wantShown("line.setup", 2)
	b.press("cd")
	b.wantStill("A-C")
	if saved := b.download(); saved != record {
		t.Errorf("the download is:\n%s", saved)
	}

	b.push("#undo")
	b.push("#seating button:nth-child(2)")
	b.wantShown(".line", 2)
	b.wantInRecord("player 1: <b>Ann</b>\nplayer 2: 小毛", "{<u>half</u>}", "{oops}", "result: unfinished")

	b.openRecord("Our Friday game\n" + square)
	b.wantIn("#notice", `Line 1: the heading "Our Friday game" is passed over`)
	b.openRecord(square + "# mine\n")
	b.wantIn("#notice", "Line 6 has a # comment")
}
