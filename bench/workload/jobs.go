package workload

import (
	"bytes"
	"context"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/replay"
)

// A Job is a piece of work that can be done any number of times.
type Job struct {
	Name string
	// Prepare does what is not to be timed, and returns what is.
	Prepare func() func()
}

// Jobs returns the work on which no release may get slower.
func Jobs() []Job {
	var standard triangles.Rules
	jobs := []Job{
		{"game by LegalMoves", func() func() { return RandomGames(RandomBoard(16, 1), standard, false) }},
		{"game by AppendLegalMoves", func() func() { return RandomGames(RandomBoard(16, 1), standard, true) }},
		{"game with hooks", func() func() { return RandomGames(RandomBoard(16, 1), hooks(), true) }},
		{"Run, 1000 stars", func() func() {
			record := largeRecord()
			return func() { must(replay.Run(record)) }
		}},
		{"LegalMoves, 1000 stars, first", func() func() {
			return func() { must(triangles.NewGame(RandomBoard(1000, 1), standard)).LegalMoves() }
		}},
		{"LegalMoves, 1000 stars, again", func() func() {
			g := must(triangles.NewGame(RandomBoard(1000, 1), standard))
			return func() { g.LegalMoves() }
		}},
		{"Parse, 8 stars", func() func() { return parsing(replay.Walkthroughs()[5]) }},
		{"Parse, 1000 stars", func() func() { return parsing(largeRecord()) }},
		{"Solve, 5 stars", func() func() { return solving(5, standard) }},
		{"Solve, standard", func() func() { return solving(10, standard) }},
		{"Solve, extra move", func() func() { return solving(10, triangles.Rules{ExtraMove: true}) }},
	}
	names := []string{"Easy", "Medium", "Hard"}
	for i, level := range []ai.Strategy{ai.Easy(1), ai.Medium(1), ai.Hard(1)} {
		for _, stars := range []int{12, 30, 1000} {
			jobs = append(jobs, Job{fmt.Sprintf("%s, %d stars", names[i], stars), func() func() { return choosing(level, stars) }})
		}
	}
	return jobs
}

// hooks are cheap, so that the time is the library's.
func hooks() triangles.Rules {
	return triangles.Rules{
		Name:   "bench",
		Allow:  func(_ *triangles.Board, m triangles.Move) bool { return (m.A+m.B)%7 != 0 },
		Counts: func(b *triangles.Board, t triangles.Triangle) bool { return t.A != 0 && b.Empty(t) },
		Worth:  func(_ *triangles.Board, t triangles.Triangle) int { return 1 + int(t.B)%3 },
	}
}

func largeRecord() *replay.Record { return replay.FromGame(WholeGame(RandomBoard(1000, 1), false)) }

func parsing(record *replay.Record) func() {
	var text bytes.Buffer
	must(record.WriteTo(&text))
	return func() { must(replay.Parse(bytes.NewReader(text.Bytes()))) }
}

// solving takes four empty boards, as any one may favour an order of moves by luck.
func solving(stars int, rules triangles.Rules) func() {
	return func() {
		for seed := range 4 {
			must(ai.Solve(context.Background(), must(triangles.NewGame(RandomBoard(stars, seed), rules))))
		}
	}
}

// choosing asks for a move at the start of each quarter of a random game.
func choosing(level ai.Strategy, stars int) func() {
	g := WholeGame(RandomBoard(stars, 1), false)
	var positions []*triangles.Game
	lines := g.Len()
	for quarter := 3; quarter >= 0; quarter-- {
		for g.Len() > lines*quarter/4 {
			g.Undo()
		}
		positions = append(positions, g.Clone())
	}
	return func() {
		for _, position := range positions {
			must(level.Choose(context.Background(), position))
		}
	}
}
