package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

// play plays and prints every pairing, or as much as is finished when it must stop.
func (t *tournament) play(ctx context.Context, stdout io.Writer) error {
	t.report = t.describe()
	if t.budget != ai.DefaultBudget {
		t.report.Heading += fmt.Sprintf("; hard has a budget of %d", t.budget)
	}
	r, text := &t.report, textReport{w: stdout, width: 16}
	if t.json {
		text.w = io.Discard
	}
	for players := range pairings(t.players, t.seats()) {
		text.fit(versus(players, 0))
	}
	err := text.begin(r.Heading)
	for players := range pairings(t.players, t.seats()) {
		if err != nil {
			break
		}
		var p pairing
		p, err = t.meet(ctx, players)
		if p.Games > 0 {
			r.Pairings = append(r.Pairings, p)
			text.pairing(p)
		}
	}
	r.Interrupted = errors.Is(err, context.Canceled)
	if t.ranked {
		r.Standings = rank(t.players, r.Pairings)
	}
	t.countFailures()
	// Among several pairings, the seats matter only to a designer of rules.
	text.end(r, len(t.players) == t.seats() || t.variant != "" || t.from != "")
	if t.json {
		out := json.NewEncoder(stdout)
		out.SetIndent("", "  ")
		err = cmp.Or(err, out.Encode(r))
	}
	return err
}

// meet plays one pairing.
func (t *tournament) meet(ctx context.Context, players []*player) (p pairing, err error) {
	m := arena.Match{Boards: t.count(), Start: t.game, MoveTime: t.moveTime}
	for _, player := range players {
		m.Players = append(m.Players, t.strategy(player, versus(players, 0)))
	}
	m.OnGame = func(g arena.Game) error {
		if g.Final.Over() && g.Final.Len() == 0 {
			p.Unplayable++
		}
		return cmp.Or(t.note(g, players), t.log.failure())
	}
	p.Result, err = m.Play(ctx)
	p.findLeader(players)
	for _, player := range players {
		for _, kill := range player.kills { // all its processes have ended
			t.fail(player, render.Printable(player.name), kill)
		}
		player.kills = nil
	}
	return p, err
}

// note tells of a forfeit, and keeps a game's record.
func (t *tournament) note(g arena.Game, players []*player) error {
	title, mover := gameTitle(versus(players, 0), g.Board), g.Final.ToMove()
	var forfeit string
	if g.Forfeit != nil {
		p := players[g.Seats[mover-1]]
		who := fmt.Sprintf("%s forfeits as %v", p.name, mover)
		forfeit = fmt.Sprintf("%s: %v", who, g.Forfeit)
		t.fail(p, render.Printable(title+": "+who), g.Forfeit)
	}
	if t.records == nil {
		return nil
	}
	record := replay.FromGame(g.Final)
	record.Title, record.Note = title, forfeit
	for _, i := range g.Seats {
		record.Names = append(record.Names, players[i].name)
	}
	if g.Forfeit != nil {
		record.Result.Resigned = mover
	}
	return t.records.add(record)
}

// fail counts a failure, and shows a player's first of each kind. More would bury the table.
func (t *tournament) fail(p *player, where string, err error) {
	all := &t.report.Failures
	if i := slices.IndexFunc(*all, func(f failure) bool { return f.Name == p.label && f.Kind == kindOf(err) }); i >= 0 {
		(*all)[i].Count++
		return
	}
	first := where + ": " + cli.LayOut(err)
	*all = append(*all, failure{p.label, kindOf(err), 1, first})
	fmt.Fprintln(t.stderr, first)
}

func (t *tournament) countFailures() {
	for _, f := range t.report.Failures {
		if f.Count > 1 {
			fmt.Fprintf(t.stderr, "%s: %s, %d times in all\n", render.Printable(f.Name), f.Kind, f.Count)
		}
	}
}

func kindOf(err error) fault.Kind {
	if failure, ok := errors.AsType[*fault.Engine](err); ok {
		return failure.Kind
	}
	if errors.Is(err, arena.ErrOverrun) {
		return fault.OutOfTime
	}
	return "error"
}
