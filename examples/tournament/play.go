package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/house"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// play plays and prints every pairing, or as much as is finished when it must stop.
func (t *tournament) play(ctx context.Context, records *recordFile, stdout, stderr io.Writer) error {
	seats := t.match.Rules.PlayerCount()
	width := 16
	for pairing := range pairings(t.players, seats) {
		width = max(width, utf8.RuneCountInString(versus(pairing, 0)))
	}
	if _, err := fmt.Fprintf(stdout, "%s\n\n%s", t.heading(), columns("Pairing", width)); err != nil {
		return err
	}
	var bySeat strings.Builder
	defer func() {
		// Among several pairings, the seats matter only to a designer of rules.
		if len(t.players) == seats || t.variant != "" || t.from != "" {
			fmt.Fprint(stdout, &bySeat)
		}
	}()
	for pairing := range pairings(t.players, seats) {
		m := t.match
		for _, p := range pairing {
			m.Players = append(m.Players, p.strategy)
		}
		m.OnGame = func(g arena.Game) error { return t.note(g, pairing, records, stderr) }
		result, err := m.Play(ctx)
		if result.Games > 0 {
			printPlayers(stdout, result, pairing, width)
			printSeats(&bySeat, result, pairing, width)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tournament) heading() string {
	rules, boards, seats := t.match.Rules, fmt.Sprintf("%d boards of %d stars", t.match.Boards, t.stars), "both seats"
	if t.from != "" {
		boards = fmt.Sprintf("%d rounds from the end of %s", t.match.Boards, t.from)
	}
	if rules.PlayerCount() > 2 {
		seats = "every seat"
	}
	text := fmt.Sprintf("%s, each from %s; extra move: %t", boards, seats, rules.ExtraMove)
	if rules.ExtraMove = false; house.Text(rules) != "standard" {
		text += "; variant: " + house.Text(rules)
	}
	return render.Printable(text)
}

// note tells of a forfeit, and keeps a game's record. A program's output is shown
// for its first forfeit alone, as a stack trace in each would bury the table.
func (t *tournament) note(g arena.Game, pairing []player, records *recordFile, stderr io.Writer) error {
	title, mover := fmt.Sprintf("%s, board %d", versus(pairing, 0), g.Board+1), g.Final.ToMove()
	var forfeit string
	if g.Forfeit != nil {
		name := pairing[g.Seats[mover-1]].name
		forfeit = fmt.Sprintf("%s forfeits as %v: %v", name, mover, g.Forfeit)
		text := fmt.Sprintf("%s: %s forfeits as %v: %s", title, render.Printable(name), mover, cli.LayOut(g.Forfeit))
		if slices.Contains(t.forfeited, name) {
			text, _, _ = strings.Cut(text, "\n")
		} else {
			t.forfeited = append(t.forfeited, name)
		}
		fmt.Fprintln(stderr, text)
	}
	if records == nil {
		return nil
	}
	record := replay.FromGame(g.Final)
	record.Title, record.Note = title, forfeit
	for _, i := range g.Seats {
		record.Names = append(record.Names, pairing[i].name)
	}
	if g.Forfeit != nil {
		record.Result.Resigned = mover
	}
	return records.add(record)
}

const row = "%-*s %6v %6v %6v  %v%s\n"

func columns(first string, width int) string {
	return fmt.Sprintf(row, width, first, "Won", "Drawn", "Lost", "Mean margin (95% interval)", "")
}

func printPlayers(w io.Writer, r arena.Result, pairing []player, width int) {
	var forfeits []string
	for i, s := range r.Players {
		if s.Forfeits > 0 {
			forfeits = append(forfeits, fmt.Sprintf("%d by %s", s.Forfeits, render.Printable(pairing[i].name)))
		}
	}
	var remark string
	if forfeits != nil {
		remark = "; forfeits: " + strings.Join(forfeits, ", ")
		if boards := r.Players[0].Margin.Boards; boards > 0 {
			remark = fmt.Sprintf(" on %d boards%s", boards, remark)
		}
	}
	for i, s := range r.Players {
		if i == 0 || len(pairing) > 2 { // the second of two has the mirror image
			fmt.Fprintf(w, row, width, versus(pairing, i), s.Won, s.Drawn, s.Lost, s.Margin, remark)
		}
	}
}

func printSeats(w io.Writer, r arena.Result, pairing []player, width int) {
	playedOut := r.Games - r.Forfeits
	if playedOut == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s: %d played out, %d drawn (%.0f%%), %.1f lines in a game on average\n%s",
		versus(pairing, 0), playedOut, r.Draws, 100*float64(r.Draws)/float64(playedOut), r.Turns, columns("Seat", width))
	for i, s := range r.Seats {
		fmt.Fprintf(w, row, width, triangles.Player(i+1), s.Won, s.Drawn, s.Lost, s.Margin, "")
	}
}
