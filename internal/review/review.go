// Package review tells the players of a game who stood to win, and what their mistakes were.
package review

import (
	"context"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay/render"
)

// Time is how long a player is kept waiting for a review.
const Time = 4 * time.Second

// A Review tells the course of a game, and its mistakes. Lines count from 1.
type Review struct {
	From     int        `json:"from"`   // the first line that was judged, which is the first there is
	Course   []Standing `json:"course"` // at the start, and after each line
	Mistakes []Mistake  `json:"mistakes"`
	Worst    int        `json:"worst,omitempty"` // the line of the costliest mistake by a person
	Summary  string     `json:"summary"`
	// Hero is the player whose Lead the course gives, and Names has what each player is called.
	Hero  triangles.Player `json:"hero"`
	Names []string         `json:"names"`
	// Sides names who is ahead when a Lead is above 0, and when it is below.
	Sides [2]string `json:"sides"`
}

// A Mistake is a line that gave up some of the margin under best play.
type Mistake struct {
	Line     int            `json:"line"`
	Cost     int            `json:"cost"`
	CostText string         `json:"costText"` // exact, where a JavaScript number is not
	Exact    bool           `json:"exact"`    // it is proven, and not an estimate
	Computer bool           `json:"computer"` // made it
	Better   triangles.Move `json:"better"`
	Blame    string         `json:"blame"` // the start of Text, which does not give Better away
	Text     string         `json:"text"`
}

// A reviewer words what it finds in a session's game.
type reviewer struct {
	*session.Session
	language render.Language
}

func (m reviewer) say(english, chinese string, args ...any) string {
	return phrase.New(english, chinese, args...).In(m.language)
}

func (m reviewer) join(sentences ...string) string { return strings.Join(sentences, m.say(" ", "")) }

// Of judges every line within a time: by proof as far back as that reaches, and
// before that by estimate.
func Of(ctx context.Context, s *session.Session, limit time.Duration, l render.Language) (*Review, error) {
	m := reviewer{s, l}
	short, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	losses := map[int]int{} // of the proven turns, with every digit
	assessed, err := ai.Assess(short, m.Game, ai.Threads(runtime.GOMAXPROCS(0)), ai.OnProof(func(j ai.Judgement) { losses[j.Index] = j.Loss }))
	if err != nil {
		return nil, err
	}
	history := m.Game.History()
	r := &Review{From: 1, Course: m.course(assessed), Mistakes: []Mistake{}, Hero: m.hero()}
	for i := range m.Game.Rules().PlayerCount() {
		r.Names = append(r.Names, m.Explainer().Called(triangles.Player(i+1)).Capital().In(m.language))
	}
	r.Sides = [2]string{m.Explainer().Called(r.Hero).Capital().In(m.language), m.say("The others", "其他人")}
	if len(r.Names) == 2 {
		r.Sides[1] = m.Explainer().Called(3 - r.Hero).Capital().In(m.language)
	}
	worst := 0
	for i, a := range assessed {
		if a.Best.Move == a.Played.Move {
			continue
		}
		loss := math.Abs(a.Best.Margin - a.Played.Margin)
		next := Mistake{Line: i + 1, Better: a.Best.Move, Computer: m.IsComputer(history[i].Player)}
		next.Cost, next.Exact = whole(loss), a.Best.Exact
		if exact, ok := losses[i]; ok {
			next.Cost, next.Exact = exact, true
		}
		if next.Exact {
			next.CostText = strconv.Itoa(next.Cost)
			next.Blame = m.say("%v costs %s.", "%v 损失了%s。", a.Played.Move, explain.Points(next.Cost))
			next.Text = m.join(next.Blame, m.say("%v was better.", "%v 更好。", next.Better))
		} else {
			next.CostText = "≈" + strconv.Itoa(next.Cost)
			next.Blame = m.say("%v costs about %s, by estimate.", "据估计，%v 损失了约%s。", a.Played.Move, explain.Points(next.Cost))
			next.Text = m.join(next.Blame, m.say("%v looks better.", "%v 看起来更好。", next.Better))
		}
		if !next.Computer && next.Cost > worst {
			r.Worst, worst = next.Line, next.Cost
		}
		r.Mistakes = append(r.Mistakes, next)
	}
	r.Summary = m.summary(r)
	return r, nil
}

// whole rounds an amount that is more than 0 to an int that is too.
func whole(amount float64) int {
	if amount >= math.MaxInt {
		return math.MaxInt
	}
	return max(int(math.Round(amount)), 1)
}

// summary says whose the mistakes were, where the game turned, and how much is proven.
func (m reviewer) summary(r *Review) string {
	history := m.Game.History()
	if len(history) == 0 {
		return m.say("There is no line to review.", "还没有可以复盘的线。")
	}
	counts := make([]int, 1+m.Game.Rules().PlayerCount())
	for _, mistake := range r.Mistakes {
		counts[history[mistake.Line-1].Player]++
	}
	sentences := []string{m.turningPoint(r, counts[m.hero()])}
	for i, count := range counts[1:] {
		if who := m.Explainer().Subject(triangles.Player(i+1), "made", "made"); count > 0 {
			sentences = append(sentences, m.say("%s %s.", "%s有%s。", who, phrase.Count(count, "mistake", "处失误")))
		}
	}
	if len(r.Mistakes) == 0 {
		sentences = append(sentences, m.say("No mistakes were found.", "没有发现失误。"))
	} else if m.Explainer().You != 0 && counts[m.Explainer().You] == 0 {
		sentences = append(sentences, m.say("None of yours was found.", "没有发现你的失误。"))
	}
	proven := len(history)
	for proven > 0 && r.Course[proven-1].Exact {
		proven--
	}
	switch proven {
	case 0:
		return m.join(append(sentences, m.say("All of this is proven.", "以上都已得到证明。"))...)
	case len(history):
		return m.join(append(sentences, m.say("All of this is an estimate.", "以上都是估计。"))...)
	}
	return m.join(append(sentences, m.say("From line %d on this is proven; before that it is an estimate.", "从第%d条线起已得到证明，更早的是估计。", proven+1))...)
}

// turningPoint finds the line since which the same side has stood to win.
func (m reviewer) turningPoint(r *Review, herosMistakes int) string {
	line := len(r.Course) - 1
	last := r.Course[line].side()
	for line > 0 && r.Course[line-1].side() == last {
		line--
	}
	outlook := m.outlook(last)
	if !r.Course[line].Exact {
		outlook += m.say(", by estimate", "（据估计）")
	}
	lost := m.Explainer().You != 0 && last < 0
	switch {
	case line == 0 && lost:
		return m.say("The game was lost from the start: %s.", "这局从一开始就是输的：%s。", outlook)
	case line == 0:
		return m.say("From the start, %s.", "从一开始，%s。", outlook)
	case slices.ContainsFunc(r.Mistakes, func(m Mistake) bool { return m.Line == line }):
		return m.say("The game turned at line %d: from there on, %s.", "第%d条线是转折点：从那以后，%s。", line, outlook)
	case lost && herosMistakes == 0:
		return m.say("From line %d on, %s. No line of yours is to blame for that, so the game may have been lost from the start.",
			"从第%d条线起，%s。这不是你哪条线的错，这局可能从一开始就是输的。", line, outlook)
	}
	return m.say("From line %d on, %s.", "从第%d条线起，%s。", line, outlook)
}

// Try says whether a line is as good now as the better one that a review found. It
// leaves the game with that line drawn.
func Try(ctx context.Context, s *session.Session, limit time.Duration, l render.Language, tried, better triangles.Move) (text string, good bool, err error) {
	m := reviewer{s, l}
	mover := m.Game.ToMove()
	var standings [2]Standing
	for i, move := range []triangles.Move{better, tried} {
		if i > 0 {
			m.Game.Undo()
		}
		if _, err := m.Game.Play(move); err != nil {
			return "", false, err
		}
		if tried != better && m.Game.Rules().PlayerCount() == 2 {
			short, cancel := context.WithTimeout(ctx, limit/2)
			standings[i], err = m.standing(short)
			cancel()
		}
		if err != nil {
			return "", false, err
		}
	}
	loss := standings[0].Lead - standings[1].Lead
	if mover != m.hero() {
		loss = -loss
	}
	switch {
	case tried == better:
		return m.say("Yes, %v is the line.", "对，就是 %v。", tried), true, nil
	case m.Game.Rules().PlayerCount() > 2:
		return m.say("%v is not the line that the review found.", "%v 不是复盘找到的那条线。", tried), false, nil
	case loss < closeCall:
		return m.join(m.say("Yes, %v is as good as any.", "对，%v 是最好的走法之一。", tried), standings[1].Text), true, nil
	}
	return m.join(m.say("There is better than %v.", "还有比 %v 更好的。", tried), standings[1].Text), false, nil
}
