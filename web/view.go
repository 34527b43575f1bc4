package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

// A view is all that the page shows, so that it needs to know no rule.
type view struct {
	Record  string `json:"record"` // to send with the next request
	SVG     string `json:"svg"`
	Status  string `json:"status"`
	Stars   int    `json:"stars"`
	Extra   bool   `json:"extra"`
	Over    bool   `json:"over"`
	Waiting bool   `json:"waiting"` // for the computer: ask for its reply
	CanUndo bool   `json:"canUndo"`
	Players []seat `json:"players"`
	Lines   []line `json:"lines"`

	Picked   string           `json:"picked,omitempty"`
	Joinable []triangles.Star `json:"joinable,omitempty"` // to the picked star
	Hint     string           `json:"hint,omitempty"`
	Error    string           `json:"error,omitempty"` // why a line was rejected

	Level    string             `json:"level"`
	People   []triangles.Player `json:"people,omitempty"`
	Unseated bool               `json:"unseated,omitempty"` // ask who plays

	Verdict   string `json:"verdict,omitempty"` // "You win!"
	Ending    string `json:"ending,omitempty"`  // why the game is over
	Turn      string `json:"turn,omitempty"`    // who moves again, and their lines left
	LinesLeft int    `json:"linesLeft,omitempty"`

	Title       string            `json:"title,omitempty"`
	Words       map[string]string `json:"words,omitempty"` // the rules as the menu has them
	Rules       []string          `json:"rules,omitempty"` // a sentence for each house rule
	About       []string          `json:"about,omitempty"` // the record's title, date and note
	Comments    []session.Comment `json:"comments,omitempty"`
	PassedOver  string            `json:"passedOver,omitempty"`  // tells of a heading in the body
	DroppedLine int               `json:"droppedLine,omitempty"` // the first of the body with words that Record lacks
}

type seat struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	Computer bool   `json:"computer"`
	Active   bool   `json:"active"` // is to move or, after the end, has the best score

	Person    string `json:"person,omitempty"` // their name in the record
	ScoreText string `json:"scoreText"`        // exact, where a JavaScript number is not
	Mark      string `json:"mark"`             // SVG
}

type line struct {
	Player  triangles.Player `json:"player"`
	Move    triangles.Move   `json:"move"`
	Outcome string           `json:"outcome"`
	Points  int              `json:"points"`

	Again    bool   `json:"again,omitempty"`    // it earned the extra move
	Unscored string `json:"unscored,omitempty"` // for the last hundred lines
	Why      string `json:"why,omitempty"`      // that, and all else that is not plain in its points
}

// view returns a view to add to, even with an error.
func (r *request) view(options ...render.Option) (*view, error) {
	g, l := r.Game, r.language
	svg, drawErr := r.draw(g, options...)
	record, recordErr := r.Text()
	if len(record) > maxBody || errors.Is(recordErr, replay.ErrTooLarge) {
		recordErr = &statusError{http.StatusRequestEntityTooLarge, phrase.New("written out in full, the record would be larger than 1 MiB", "完整写出以后，记录会超过一兆字节。")}
	}
	v := &view{
		Record: record, SVG: svg, Status: r.Status().In(l),
		Stars: g.Board().Len(), Extra: g.Rules().ExtraMove,
		Over: r.Over(), Waiting: r.ComputerToMove(), CanUndo: r.CanUndo(), Lines: r.lines(),
		Level: r.Seats().Level, People: r.Seats().People, Unseated: r.unseated,
		Verdict: r.WhoWon().In(l), Ending: r.Ending().In(l), Turn: r.Turn().In(l),
		Title: render.Printable(r.Title()), Words: r.Explainer().Items(),
		Rules: phrase.AllIn(l, r.HouseRules()), About: r.About(), Comments: r.Comments(),
		PassedOver: r.PassedOver().In(l), DroppedLine: r.DroppedLine(),
	}
	if r.hinted != nil {
		v.Hint = r.hinted.String()
	}
	if !v.Over {
		v.LinesLeft, _ = variant.LinesLeft(g)
	}
	for i, score := range scores(g) {
		p := triangles.Player(i + 1)
		v.Players = append(v.Players, seat{
			Name: l.Player(p), Score: g.Score(p), Computer: r.IsComputer(p),
			Active: !v.Over && p == g.ToMove() || slices.Contains(r.Winners(), p),
			Person: render.Printable(r.Name(p)), ScoreText: score, Mark: render.Mark(p),
		})
	}
	return v, errors.Join(drawErr, recordErr)
}

func (r *request) lines() []line {
	g, history, teller := r.Game.Clone(), r.Game.History(), r.Explainer()
	lines := make([]line, len(history))
	for i, turn := range slices.Backward(history) {
		lines[i] = line{Player: turn.Player, Move: turn.Move, Outcome: r.language.Outcome(turn, nil), Points: turn.Points}
		lines[i].Again = g.Rules().ExtraMove && turn.Closed != nil && !g.Over() && g.ToMove() == turn.Player
		if len(history)-i <= 100 {
			lines[i].Unscored, lines[i].Why = teller.Unscored(g).In(r.language), teller.Scoring(g).In(r.language)
		}
		g.Undo()
	}
	return lines
}

func scores(g *triangles.Game) (texts []string) {
	for _, score := range g.Scores() {
		texts = append(texts, strconv.Itoa(score))
	}
	return texts
}
