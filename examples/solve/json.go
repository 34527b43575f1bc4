package main

import (
	"encoding/json"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/review"
)

// A game is all that is found out about one record or board. Its fields are the keys
// of -json, which docs/examples.md lists.
type game struct {
	Name, Title, Record string
	Names               []string
	Resigned            triangles.Player
	Solved              bool   // in full
	Error               string // why not

	End, Start    *outlook // nil if there is not even an estimate
	Line, Opening []ply    // best play from the end, and from the start
	Ratings       []rating // at the end, if that is not solved
	Turns         []turn
	TurnedAt      int              // a step, or 0
	LostFromStart triangles.Player // or 0
}

type ply struct {
	Player triangles.Player
	Move   triangles.Move
	Scores []int
}

type rating struct {
	Move triangles.Move
	outlook
}

type turn struct {
	Step            int // as the record numbers them, rejected ones included
	Player          triangles.Player
	Computer        bool
	Move, Best      triangles.Move
	Comment         string
	Judged, Mistake bool
	Cost            json.Number
	CostText        string // for readers that round a large number, as JavaScript does
	Before, After   outlook
}

type outlook struct {
	Winner triangles.Player // 0 for a draw, or for an estimate of under half a point
	By     json.Number      // which need not fit an int
	ByText string
	Exact  bool
}

func outlookOf(o review.Outlook) outlook {
	return outlook{o.Winner(), json.Number(o.By), o.By, o.Exact}
}
