package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

func reportOf(t *testing.T, args string, more ...string) (r report) {
	t.Helper()
	var out strings.Builder
	status := run(t.Context(), append(strings.Fields("-json "+args), more...), &out, io.Discard)
	if err := json.Unmarshal([]byte(out.String()), &r); err != nil || status != 0 {
		t.Fatalf("status %d, %v:\n%s", status, err, &out)
	}
	return r
}

func wantOutput(t *testing.T, pattern, args string, more ...string) {
	t.Helper()
	if out, _ := runWith(t.Context(), args, more...); !regexp.MustCompile("(?s)" + pattern).MatchString(out) {
		t.Errorf("%s %q: want %s in:\n%s", args, more, pattern, out)
	}
}

func TestEachBoardHasItsOwnRolls(t *testing.T) {
	t.Chdir(t.TempDir())
	must(0, os.WriteFile("from", []byte("stars: A(0,0) B(9,0) C(9,9) D(0,9)\nmoves: AB"), 0o600))
	for _, source := range []string{"-stars 5", "-from from"} {
		_ = os.Remove("games") // the last round's
		wantOutput(t, "dice seeds 7 to 9", source+" -boards 3 -records games -variant area -variant dice=7 easy easy")
		for i, g := range kept(t, "games") {
			if want := fmt.Sprint("variant area, dice ", 7+i/2); g.Record.Rules.Name != want {
				t.Errorf("game %d is under %q", i, g.Record.Rules.Name)
			}
		}
	}
}

func TestGamesThatSayNothing(t *testing.T) {
	wantOutput(t, "In 40 of these 40 games no line could be drawn", "-variant max-length=3 easy medium")
	wantOutput(t, "Only 2 distinct games among these 20", "-board ring -stars 6 -boards 10", bot("none"), "b"+bot("none"))
	if r := reportOf(t, "-board ring -boards 10 easy easy"); r.Pairings[0].Distinct != 20 {
		t.Errorf("levels repeat their games on one board: %+v", r)
	}
}

func TestStandings(t *testing.T) {
	r := reportOf(t, "-stars 8 -boards 10 1 medium 4")
	var order []string
	var total, margins float64
	for i, s := range r.Standings {
		order, total, margins = append(order, s.Name), total+s.Points, margins+*s.Margin
		if s.Rank != i+1 || s.Won+s.Drawn+s.Lost != 40 {
			t.Errorf("got %+v", s)
		}
	}
	if fmt.Sprint(order) != "[medium 4 1]" || total != 60 || margins*margins > 1e-9 || r.Pairings[0].Ahead != "medium" || !r.Pairings[0].Clear {
		t.Errorf("got %+v", r)
	}
	wantOutput(t, `\n1 v medium [^\n]*; medium is ahead\n`, "medium 1")

	out, _ := runWith(t.Context(), "-stars 5 -boards 2 easy medium", "一个很长很长很长的名字"+bot("none"))
	blocks := strings.Split(strings.TrimSpace(out), "\n\n")
	for _, row := range strings.Split(blocks[1], "\n")[1:] {
		if before := regexp.MustCompile(`^.*\d  `).FindString(strings.Split(row, "(")[0]); phrase.Cells(before) != strings.Index(blocks[1], "Mean") {
			t.Errorf("%q is out of line in:\n%s", row, out)
		}
	}
	rows := strings.Split(blocks[2], "\n")[1:]
	for _, row := range rows {
		if len(rows) != 4 || phrase.Cells(row) != len(rows[0]) {
			t.Errorf("%q is out of line in:\n%s", row, out)
		}
	}
}

func TestFromACollection(t *testing.T) {
	t.Chdir(t.TempDir())
	const league = "stars: A(0,0) B(9,0) C(9,9)\n===\nvariant: area\nstars: A(0,0) B(9,0) C(9,9) D(0,9)\nmoves: AB\n"
	must(0, os.WriteFile("league", []byte(league), 0o600))
	for flags, want := range map[string]string{"": "3344", "-boards 2": "33443344"} {
		_ = os.Remove("games") // the last round's
		wantOutput(t, "the 2 records in league.*its own rules", flags+" -from league -records games easy medium")
		got := ""
		for _, g := range kept(t, "games") {
			got += fmt.Sprint(len(g.Record.Stars))
		}
		if got != want {
			t.Errorf("%q: the games have %s stars", flags, got)
		}
	}
	must(0, os.WriteFile("league", []byte(league+"===\nplayers: 3\nstars: A(0,0) B(9,0) C(9,9)"), 0o600))
	wantOutput(t, "^league:7: this game is for 3 players", "-from league")
}

func TestLog(t *testing.T) {
	t.Chdir(t.TempDir())
	for range 2 { // it replaces its own
		reportOf(t, "-stars 3 -boards 2 -log log easy", bot("banner"))
	}
	log := string(must(os.ReadFile("log")))
	line := regexp.MustCompile(`(?m)^[\d-]{10} [\d:.]{12} mine \[mine v easy, board 2, as Player 2\] (> choose 1000|< = \w-\w)$`)
	if len(line.FindAllString(log, -1)) != 2 || strings.Count(log, "[trial start] > hello 1") != 1 {
		t.Error(log)
	}
	for args, want := range map[string]int{"easy mine=no-such-program": 2, "easy easy": 0} {
		if out, status := runWith(t.Context(), "-stars 3 -boards 2 -log log "+args); status != want || string(must(os.ReadFile("log"))) != log {
			t.Errorf("%s changed the old log, or gave the status %d:\n%s", args, status, out)
		}
	}
	other := log[strings.Index(log, "\n")+1:]
	must(0, os.WriteFile("log", []byte(other), 0o600))
	if out, status := runWith(t.Context(), "-stars 3 -log log easy", bot("none")); status != 2 || string(must(os.ReadFile("log"))) != other {
		t.Errorf("a file without the mark gave the status %d:\n%s", status, out)
	}
}

func TestSlowPrograms(t *testing.T) {
	t.Parallel()
	wantOutput(t, "cannot start.*no answer in 100ms", "-timeout 100ms easy", bot("slow"))
	if testing.Short() {
		t.Skip("waits for a program that does not quit")
	}
	if r := reportOf(t, "-stars 3 -boards 2 easy", bot("stay")); len(r.Failures) != 1 || r.Failures[0].Kind != "killed" || r.Pairings[0].Forfeits != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestEachSeedHasItsOwnBoards(t *testing.T) {
	seeds := map[string]int{}
	for seed := range 4 {
		name := filepath.Join(t.TempDir(), "games")
		if out, status := runWith(t.Context(), fmt.Sprintf("-stars 6 -boards 5 -seed %d -records", seed), name, "easy", "easy"); status != 0 {
			t.Fatal(out)
		}
		for _, g := range kept(t, name) {
			board := fmt.Sprint(g.Game.Board().Points())
			if other, seen := seeds[board]; seen && other != seed {
				t.Errorf("seeds %d and %d share a board", other, seed)
			}
			seeds[board] = seed
		}
	}
	for i := range uint64(5) {
		if seeds[fmt.Sprint(must(triangles.Scatter(6, 1+i)).Points())] != 1 {
			t.Errorf("seed 1 lacks the board of Scatter's seed %d", 1+i)
		}
	}
}

func TestTheBudgetIsForHardAlone(t *testing.T) {
	table := func(args string) string {
		out, _ := runWith(t.Context(), "-stars 7 -boards 6 "+args)
		_, rows, _ := strings.Cut(out, "\n")
		return rows
	}
	if small, usual := table("-budget 1 medium 10"), table("medium 10"); small != usual {
		t.Errorf("level 10 has\n%s\nand with -budget 1\n%s", usual, small)
	}
	if table("-budget 1 medium hard") == table("medium hard") {
		t.Error("-budget makes no difference to hard")
	}
}

func TestHardIsHardUnlessTheHeadingSaysOtherwise(t *testing.T) {
	games := func(args string) (heading, records string) {
		name := filepath.Join(t.TempDir(), "games.txt")
		out, _ := runWith(t.Context(), "-stars 13 -boards 2 -records "+name+" "+args)
		heading, _, _ = strings.Cut(out, "\n")
		return heading, strings.ReplaceAll(string(must(os.ReadFile(name))), ": hard", ": 10")
	}
	heading, hard := games("easy hard")
	if _, level := games("easy 10"); hard != level || strings.Contains(heading, "budget") {
		t.Errorf("%s\n%s\nand level 10 plays\n%s", heading, hard, level)
	}
	if heading, _ := games("-budget 50 easy hard"); !strings.Contains(heading, "hard has a budget of 50") {
		t.Errorf("the heading is %q", heading)
	}
}

func TestFairnessIsShownForBothKindsOfBoard(t *testing.T) {
	out, _ := runWith(t.Context(), "-stars 9 -boards 100 medium medium")
	for _, want := range []string{`odd number of lines: \+1\.\d+ \(\+`, `even number of lines: -1\.\d+ \(\S+ to -`} {
		if !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("no %s in\n%s", want, out)
		}
	}
}
