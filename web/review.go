package web

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/review"
	"github.com/triangles/triangles/replay/render"
)

// A reviewView is a review as the page shows it. Lines count from 1.
type reviewView struct {
	Course   []outlook `json:"course"`   // at the start, and after each line
	Verdicts []string  `json:"verdicts"` // on each line
	Mistakes []mistake `json:"mistakes"`
	// Worst is the line to open on: the mistake that turned the game if a person made it,
	// or else a person's costliest.
	Worst   int    `json:"worst,omitempty"`
	Summary string `json:"summary"`
	// Hero is the player whose lead the course gives, and Names has what each player is called.
	Hero  triangles.Player `json:"hero"`
	Names []string         `json:"names"`
	// Sides names who is ahead when a lead is above 0, and when it is below.
	Sides [2]string `json:"sides"`
}

type outlook struct {
	Lead  float64 `json:"lead"`
	Exact bool    `json:"exact"`
	Text  string  `json:"text"`
}

type mistake struct {
	Line     int            `json:"line"`
	Cost     float64        `json:"cost"`
	CostText string         `json:"costText"` // with every digit, or "≈" for an estimate
	Exact    bool           `json:"exact"`
	Computer bool           `json:"computer"` // made it
	Better   triangles.Move `json:"better"`
	Blame    string         `json:"blame"` // the start of Text, which does not give Better away
	Text     string         `json:"text"`
}

func reviewGame(r *request) (any, error) {
	reviewed, err := r.session.Review(r.ctx)
	if err := cmp.Or(err, r.ctx.Err()); err != nil {
		return nil, err
	}
	l := phrase.Language(r.language)
	v := reviewView{Mistakes: []mistake{}, Summary: reviewed.Summary().In(l), Hero: reviewed.Viewer}
	for p := range triangles.Player(r.session.Game.Rules().PlayerCount()) {
		v.Names = append(v.Names, r.session.Explainer().Called(p+1).Capital().In(l))
	}
	v.Sides = [2]string{v.Names[v.Hero-1], phrase.New("The others", "其他人").In(l)}
	if len(v.Names) == 2 {
		v.Sides[1] = v.Names[2-v.Hero]
	}
	for i, o := range reviewed.Course {
		v.Course = append(v.Course, outlook{o.Lead, o.Exact, reviewed.Position(i).In(l)})
	}
	highest := -1.0
	turnedAt, turned := reviewed.TurnedAt()
	for i, t := range reviewed.Turns {
		v.Verdicts = append(v.Verdicts, t.Verdict().In(l))
		if !t.Mistake() {
			continue
		}
		m := mistake{
			Line: i + 1, CostText: t.Cost, Exact: t.Proven, Computer: r.session.IsComputer(t.Player),
			Better: t.Best, Blame: t.Blame().In(l), Text: v.Verdicts[i],
		}
		m.Cost, _ = strconv.ParseFloat(t.Cost, 64) // it is a decimal number
		if !t.Proven {
			m.CostText = "≈" + t.Cost
		}
		weight := m.Cost
		if turned && i == turnedAt {
			weight = math.Inf(1)
		}
		if !m.Computer && weight > highest {
			v.Worst, highest = m.Line, weight
		}
		v.Mistakes = append(v.Mistakes, m)
	}
	return v, nil
}

// A position is an earlier one of the game.
type position struct {
	SVG    string   `json:"svg"`
	Scores []string `json:"scores"`
	Text   string   `json:"text,omitempty"` // what became of a line that was tried
	Good   bool     `json:"good,omitempty"` // it is as good as the better one
}

// look draws the game as it was after so many lines.
func look(r *request) (any, error) {
	g, err := r.rewound()
	if err != nil {
		return nil, err
	}
	svg, err := r.draw(g)
	return position{SVG: svg, Scores: scores(g)}, err
}

// try draws another line there, and tells whether it is as good as a better one.
func try(r *request) (any, error) {
	g, err := r.rewound()
	if err != nil {
		return nil, err
	}
	retry := review.Retry{Before: g, Estimated: r.query.Get("estimated") == "true"}
	retry.Tried, err = triangles.ParseMove(r.query.Get("move"))
	if err != nil {
		return nil, r.invalid("move", "a line, like A-B")
	}
	retry.Better, err = triangles.ParseMove(r.query.Get("better"))
	if err != nil || g.Check(retry.Better) != nil {
		return nil, r.invalid("better", "a line that can be drawn there, like A-B")
	}
	if history := r.session.Game.History(); g.Len() < len(history) {
		retry.Played = history[g.Len()].Move
	}

	if rejection := g.Check(retry.Tried); rejection != nil {
		svg, err := r.draw(g, render.Rejected(rejection))
		return position{SVG: svg, Scores: scores(g), Text: r.language.Explain(g, retry.Tried)}, err
	}
	ctx, cancel := context.WithTimeout(r.ctx, review.Time)
	defer cancel()
	text, good, err := retry.Judge(ctx, ai.Threads(runtime.GOMAXPROCS(0)))
	if err := cmp.Or(err, r.ctx.Err()); err != nil {
		return nil, err
	}
	_, _ = g.Play(retry.Tried) // it has been checked
	svg, err := r.draw(g)
	return position{svg, scores(g), text.In(phrase.Language(r.language)), good}, err
}

// rewound returns the game after as many lines as the parameter "lines" says.
func (r *request) rewound() (*triangles.Game, error) {
	lines, err := strconv.Atoi(r.query.Get("lines"))
	if all := r.session.Game.Len(); err != nil || lines < 0 || lines > all {
		return nil, r.invalid("lines", "a number from 0 to "+strconv.Itoa(all))
	}
	return r.session.At(lines), nil
}
