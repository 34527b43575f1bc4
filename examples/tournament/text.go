package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay/render"
)

// A textReport prints a report for people.
type textReport struct {
	w     io.Writer
	width int // of the first column, in a terminal's cells
}

func (t *textReport) fit(text string) { t.width = max(t.width, phrase.Cells(text)) }

func (t *textReport) pad(text string) string {
	return text + strings.Repeat(" ", max(t.width-phrase.Cells(text), 0))
}

const row = "%s %6v %6v %6v  %v%s\n"

func (t *textReport) columns(first string) string {
	return fmt.Sprintf(row, t.pad(first), "Won", "Drawn", "Lost", "Mean margin (95% interval)", "")
}

func (t *textReport) begin(heading string) error {
	_, err := fmt.Fprintf(t.w, "%s\n\n%s", heading, t.columns("Pairing"))
	return err
}

func (t *textReport) pairing(p pairing) {
	for i, s := range p.Players {
		if i > 0 && len(p.Players) == 2 { // the second of two has the mirror image
			break
		}
		var remark string
		if len(p.Players) == 2 || i == p.leader {
			remark = verdict(p)
		}
		fmt.Fprintf(t.w, row, t.pad(versus(p.players, i)), s.Won, s.Drawn, s.Lost, s.Margin, remark+forfeits(p))
	}
	if p.Unplayable > 0 {
		fmt.Fprintf(t.w, "  In %d of these %d games no line could be drawn, as the rules leave no triangle to close. They say nothing of the players or the seats.\n", p.Unplayable, p.Games)
	}
	if p.Distinct < p.Games {
		fmt.Fprintf(t.w, "  Only %d distinct games among these %d: the rest are repeats.\n", p.Distinct, p.Games)
	}
}

func verdict(p pairing) string {
	if p.leader < 0 {
		return "; neither is ahead"
	}
	name := render.Printable(p.players[p.leader].name)
	if len(p.players) == 2 && p.players[0].name == p.players[1].name {
		name = []string{"the first", "the second"}[p.leader]
	}
	switch {
	case p.Forfeits > 0:
		return "; " + name + " is ahead on wins"
	case !p.Clear:
		return "; " + name + " is ahead, maybe by chance"
	}
	return "; " + name + " is ahead"
}

func forfeits(p pairing) (text string) {
	var counts []string
	for i, s := range p.Players {
		if s.Forfeits > 0 {
			counts = append(counts, fmt.Sprintf("%d by %s", s.Forfeits, render.Printable(p.Names[i])))
		}
	}
	if counts == nil {
		return ""
	}
	if boards := p.Players[0].Margin.Boards; boards > 0 {
		text = fmt.Sprintf("; margin on %d boards", boards)
	}
	return text + "; forfeits: " + strings.Join(counts, ", ")
}

func (t *textReport) end(r *report, withSeats bool) {
	for _, p := range r.Pairings {
		if withSeats && p.Games > p.Forfeits+p.Unplayable {
			t.seats(p)
		}
	}
	if r.Standings == nil {
		return
	}
	t.width = len("Player")
	for _, s := range r.Standings {
		t.fit(render.Printable(s.Name))
	}
	const row = "%4v  %s %7v %6v %6v %6v %9v %12v\n"
	fmt.Fprintf(t.w, "\nStandings\n"+row, "Rank", t.pad("Player"), "Points", "Won", "Drawn", "Lost", "Forfeits", "Mean margin")
	for _, s := range r.Standings {
		margin := "none"
		if s.Margin != nil {
			margin = phrase.Signed(*s.Margin)
		}
		fmt.Fprintf(t.w, row, s.Rank, t.pad(render.Printable(s.Name)), fmt.Sprintf("%.1f", s.Points), s.Won, s.Drawn, s.Lost, s.Forfeits, margin)
	}
}

func (t *textReport) seats(p pairing) {
	playedOut := p.Games - p.Forfeits
	fmt.Fprintf(t.w, "\n%s: %d played out, %d drawn (%.0f%%), %.1f lines in a game on average\n%s",
		versus(p.players, 0), playedOut, p.Draws, 100*float64(p.Draws)/float64(playedOut), p.Turns, t.columns("Seat"))
	for i, s := range p.Seats {
		fmt.Fprintf(t.w, row, t.pad(triangles.Player(i+1).String()), s.Won, s.Drawn, s.Lost, s.Margin, "")
	}
	if first := p.Seats[0]; first.OnOdd.Boards > 0 && first.OnEven.Boards > 0 {
		fmt.Fprintf(t.w, "Player 1's margin on the %s with an odd number of lines: %v\n", phrase.Count(first.OnOdd.Boards, "board", "").English(), first.OnOdd)
		fmt.Fprintf(t.w, "Player 1's margin on the %s with an even number of lines: %v\n", phrase.Count(first.OnEven.Boards, "board", "").English(), first.OnEven)
	}
}
