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
)

// A view is all that the page shows, so that it needs to know no rule.
type view struct {
	Record  string `json:"record"` // to send with the next request
	SVG     string `json:"svg"`
	Status  string `json:"status"`
	Stars   int    `json:"stars"`
	Over    bool   `json:"over"`
	Waiting bool   `json:"waiting"` // for the computer: ask for its reply
	CanUndo bool   `json:"canUndo"`
	Players []seat `json:"players"`
	Lines   []line `json:"lines"`

	Picked     string           `json:"picked,omitempty"`
	Joinable   []triangles.Star `json:"joinable,omitempty"` // to the picked star
	Hint       string           `json:"hint,omitempty"`
	Error      string           `json:"error,omitempty"`      // why a line was rejected
	NotAllowed bool             `json:"notAllowed,omitempty"` // that was by a house rule

	Level    string             `json:"level"`
	People   []triangles.Player `json:"people,omitempty"`
	Unseated bool               `json:"unseated,omitempty"` // ask who plays

	Verdict   string `json:"verdict,omitempty"` // "You win!"
	Ending    string `json:"ending,omitempty"`  // why the game is over
	Turn      string `json:"turn,omitempty"`    // who moves again, and their lines left
	NextRolls string `json:"nextRolls,omitempty"`

	Title       string            `json:"title,omitempty"`
	Words       map[string]string `json:"words,omitempty"`       // the rules as the menu has them
	Rules       []string          `json:"rules,omitempty"`       // a sentence for each house rule
	Description string            `json:"description,omitempty"` // of the server's rules, if the game has their hooks
	About       []string          `json:"about,omitempty"`       // the record's title, date and note
	Comments    []session.Comment `json:"comments,omitempty"`
	PassedOver  string            `json:"passedOver,omitempty"`  // tells of a heading in the body
	DroppedLine int               `json:"droppedLine,omitempty"` // the first of the body with words that Record lacks
}

type seat struct {
	Name     string `json:"name"`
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

	Again bool   `json:"again,omitempty"` // it earned the extra move
	Roll  int    `json:"roll,omitempty"`  // of the die, if the line is the first of its player's share
	Why   string `json:"why,omitempty"`   // all that is not plain in its points, for the last hundred lines
}

// view returns a view to add to, even with an error.
func (r *request) view(options ...render.Option) (*view, error) {
	s, l := r.session, phrase.Language(r.language)
	g := s.Game
	svg, drawErr := r.draw(g, options...)
	record, recordErr := s.Text()
	if len(record) > maxBody || errors.Is(recordErr, replay.ErrTooLarge) {
		recordErr = &statusError{http.StatusRequestEntityTooLarge, phrase.New("written out in full, the record would be larger than 1 MiB", "完整写出以后，记录会超过一兆字节。")}
	}
	explainer := s.Explainer()
	rolls, nextRolls := explainer.Rolls(g)
	v := &view{
		Record: record, SVG: svg, Status: s.Status().In(l), Stars: g.Board().Len(),
		Over: s.Over(), Waiting: s.ComputerToMove(), CanUndo: s.CanUndo(), Lines: r.lines(rolls),
		Level: s.Seats().Level, People: s.Seats().People, Unseated: r.unseated,
		Verdict: s.WhoWon().In(l), Ending: s.Ending().In(l), Turn: s.Turn().In(l), NextRolls: nextRolls.In(l),
		Title: render.Printable(s.Title()), Words: explainer.Items(),
		Rules: phrase.AllIn(l, s.HouseRules()), About: s.About(), Comments: s.Comments(),
		PassedOver: s.PassedOver().In(l), DroppedLine: s.DroppedLine(),
	}
	if r.hinted != nil {
		v.Hint = r.hinted.String()
	}
	if g.Rules().Name == r.server.rules.Name {
		v.Description = r.server.description.In(l)
	}
	for i, score := range scores(g) {
		p := triangles.Player(i + 1)
		v.Players = append(v.Players, seat{
			Name: r.language.Player(p), Computer: s.IsComputer(p),
			Active: !v.Over && p == g.ToMove() || slices.Contains(s.Winners(), p),
			Person: render.Printable(s.Name(p)), ScoreText: score, Mark: render.Mark(p),
		})
	}
	return v, errors.Join(drawErr, recordErr)
}

func (r *request) lines(rolls []int) []line {
	g, explainer := r.session.Game.Clone(), r.session.Explainer()
	lines := make([]line, g.Len())
	for i, turn := range slices.Backward(g.History()) {
		lines[i] = line{Player: turn.Player, Move: turn.Move, Outcome: r.language.Outcome(turn, nil), Points: turn.Points, Roll: rolls[i]}
		lines[i].Again = g.Rules().EarnsExtraMove(g.Board(), turn) && !g.Over() && g.ToMove() == turn.Player
		if len(lines)-i <= 100 {
			lines[i].Why = explainer.Scoring(g).In(phrase.Language(r.language))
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
