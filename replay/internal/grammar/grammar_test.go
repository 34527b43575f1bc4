package grammar

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/triangles/triangles"
)

// The forms of whole records are tested through replay.Parse.

type stepsByLine struct {
	Steps []Step
	Lines []int
}

func (s *stepsByLine) Add(step Step, line int) {
	s.Steps, s.Lines = append(s.Steps, step), append(s.Lines, line)
}

func (s *stepsByLine) Move(i int) (triangles.Move, bool) {
	return s.Steps[i].Move, !s.Steps[i].rejected()
}

// parseFrom numbers the lines of text from first.
func parseFrom(first int, text string) (_ Record, steps stepsByLine, line int, err error) {
	record, line, err := Parse(func(yield func(int, string) bool) {
		for i, line := range strings.Split(text, "\n") {
			if !yield(first+i, line) {
				return
			}
		}
	}, &steps)
	return record, steps, line, err
}

const square = "stars: A(0,0) B(8,0) C(8,8) D(0,8)\n"

func TestParse(t *testing.T) {
	record, steps, _, err := parseFrom(101, "title: x\nrules: y\n"+square+`moves: CA
		Player 2: B-D, rejected: crosses A-C (0:0)
		A-B, no triangle
		result: Player 2 wins, 2-1`)
	if err != nil {
		t.Fatal(err)
	}
	wantRecord := Record{
		Title: "x", Rules: triangles.Rules{Name: "y"}, Stars: []triangles.Point{{}, {X: 8}, {X: 8, Y: 8}, {Y: 8}},
		Result: &Result{Over: true, Winner: 2}, FinalScores: []int{1, 2},
		Places: Places{StatesRules: true, ResultLine: 107, RulesLine: 102, FirstLine: 101, DroppedLine: 105},
	}
	wantSteps := stepsByLine{Lines: []int{104, 105, 106}, Steps: []Step{
		{Move: triangles.Move{A: 2, B: 0}},
		{Move: triangles.Move{A: 1, B: 3}, Player: 2, Outcome: &Outcome{Rejected: true, Reason: triangles.ErrCrosses}, Scores: []int{0, 0}},
		{Move: triangles.Move{A: 0, B: 1}, Outcome: &Outcome{}},
	}}
	if diff := cmp.Diff(wantRecord, record) + cmp.Diff(wantSteps, steps, cmpopts.EquateErrors()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// These show only at the end of a section or of the text.
func TestALateErrorBlamesItsOwnLine(t *testing.T) {
	for text, want := range map[string]int{
		"\nWith extra moves\n" + square:                       102,
		"stars:\nA 0 0\nD 1 0\nB 0 1\nmoves:":                 103,
		square + "moves: AB\nB-D rejected: crosses A-B\nBC\n": 103,
		square + "moves:\n本局的2条线\nAB\nAB rejected\n":          103,
		square + "moves: AB 0:0\nresult: draw 1:1\n\n":        103,
	} {
		if _, _, line, err := parseFrom(101, text); err == nil || line != want {
			t.Errorf("%q: got line %d, %v; want line %d", text, line, err, want)
		}
	}
}

func TestTheFirstErrorOfARowIsTheOneGiven(t *testing.T) {
	for row, want := range map[string]string{
		"2. Player 9: A-Z, closes -1 (0.5:0)": "step 1 is numbered 2",
		"1. Player 9: A-Z, closes -1 (0.5:0)": "no Player 9",
		"1. Player 1: A-Z, closes -1 (0.5:0)": "negative",
		"1. Player 1: A-Z (0.5:0)":            "whole number",
		"1. Player 1: A-Z":                    "unknown star Z",
	} {
		if _, steps, _, err := parseFrom(1, square+"moves: "+row); err == nil || !strings.Contains(err.Error(), want) || steps.Steps != nil {
			t.Errorf("%q: got %v and %d steps, want %q and none", row, err, len(steps.Steps), want)
		}
	}
}

func TestEveryReasonReadsInItsOwnWords(t *testing.T) {
	for _, reason := range []error{
		triangles.ErrUnknownStar, triangles.ErrSameStar, triangles.ErrAlreadyDrawn, triangles.ErrThroughStar,
		triangles.ErrNotAllowed, triangles.ErrCrosses, triangles.ErrGameOver,
	} {
		_, steps, _, err := parseFrom(1, square+"moves: A-B, rejected: "+triangles.ReasonWords(reason))
		if err != nil || !errors.Is(steps.Steps[0].Outcome.Reason, reason) {
			t.Errorf("%v: got %v, %v", reason, steps, err)
		}
	}
}

func TestNormalize(t *testing.T) {
	for line, want := range map[string]string{
		" A \t\u00a0B ":   "A B",
		"Ａ－Ｂ（１：０）":        "A-B(1:0)",
		"A→B = x # A-C":   "A-B : x",
		"\ufeffA\u200bB。": "AB,",
	} {
		if got := normalize(line); got != want {
			t.Errorf("normalize(%q) = %q, want %q", line, got, want)
		}
	}
}

func TestScanner(t *testing.T) {
	for row, want := range map[string]string{
		"1. P2: A->B (1-0)":       "1|P|2|:|A|->|B|1|-|0",
		"A -4 .5":                 "A|-4|.5",
		"no triangles, nothing":   "no triangles|nothing",
		"1玩家 1A-B无三角形0 比 0":       "1|玩家|1|A|-|B|无三角形|0|比|0",
		"crosses a linear, lines": "crosses|a|linear|lines",
	} {
		var got []string
		for s := newScanner(row); !s.at(tokenEnd); {
			got = append(got, s.next().text)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q scans as %q, want %s", row, got, want)
		}
	}
}

func (s *stepsByLine) Comment() *string { return &s.Steps[len(s.Steps)-1].Comment }
