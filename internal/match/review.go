package match

import (
	"context"
	"math"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/say"
	"github.com/triangles/triangles/replay/render"
)

// ReviewTime is how long a player is kept waiting for a review.
const ReviewTime = 4 * time.Second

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

// Review judges every line within a time: by proof as far back as that reaches, and
// before that by estimate.
func (m *Match) Review(ctx context.Context, limit time.Duration, l render.Language) (*Review, error) {
	short, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	assessed, err := ai.Assess(short, m.Game, ai.Threads(runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, err
	}
	t, history, losses := m.Teller(l), m.Game.History(), m.hugeLosses(ctx, limit, assessed)
	r := &Review{From: 1, Course: m.course(t, assessed), Mistakes: []Mistake{}, Hero: m.hero()}
	for i := range m.Game.Rules().PlayerCount() {
		r.Names = append(r.Names, t.Named(triangles.Player(i+1)))
	}
	r.Sides = [2]string{t.Named(r.Hero), t.Say("The others", "其他人")}
	if len(r.Names) == 2 {
		r.Sides[1] = t.Named(3 - r.Hero)
	}
	worst := 0
	for i, a := range assessed {
		if a.Best.Move == a.Played.Move {
			continue
		}
		loss := math.Abs(a.Best.Margin - a.Played.Margin)
		next := Mistake{Line: i + 1, Better: a.Best.Move, Computer: m.IsComputer(history[i].Player)}
		next.Cost, next.Exact = whole(loss), a.Best.Exact && !huge(a)
		if exact, ok := losses[i]; ok {
			next.Cost, next.Exact = exact, true
		}
		if next.Exact {
			next.CostText = strconv.Itoa(next.Cost)
			next.Blame = t.Say("%v costs %s.", "%v 损失了%s。", a.Played.Move, t.Points(next.Cost))
			next.Text = t.Join(next.Blame, t.Say("%v was better.", "%v 更好。", next.Better))
		} else {
			next.CostText = "≈" + strconv.Itoa(next.Cost)
			next.Blame = t.Say("%v costs about %s, by estimate.", "据估计，%v 损失了约%s。", a.Played.Move, t.Points(next.Cost))
			next.Text = t.Join(next.Blame, t.Say("%v looks better.", "%v 看起来更好。", next.Better))
		}
		if !next.Computer && next.Cost > worst {
			r.Worst, worst = next.Line, next.Cost
		}
		r.Mistakes = append(r.Mistakes, next)
	}
	r.Summary = m.summary(t, r)
	return r, nil
}

// whole rounds an amount that is more than 0 to an int that is too.
func whole(amount float64) int {
	if amount >= math.MaxInt {
		return math.MaxInt
	}
	return max(int(math.Round(amount)), 1)
}

// huge reports whether a float64 may have lost a digit of a margin, or of their difference.
func huge(a ai.Assessment) bool {
	return max(math.Abs(a.Best.Margin), math.Abs(a.Played.Margin)) >= 1<<52
}

// hugeLosses solves the proven turns again, in ints, if any mistake among them is huge.
func (m *Match) hugeLosses(ctx context.Context, limit time.Duration, assessed []ai.Assessment) map[int]int {
	first := slices.IndexFunc(assessed, func(a ai.Assessment) bool { return a.Best.Exact && a.Best.Move != a.Played.Move && huge(a) })
	if first < 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	losses := map[int]int{}
	for judged, err := range ai.Review(ctx, m.Game) {
		if err != nil || judged.Index < first {
			break
		}
		losses[judged.Index] = judged.Loss
	}
	return losses
}

// summary says whose the mistakes were, where the game turned, and how much is proven.
func (m *Match) summary(t say.Teller, r *Review) string {
	history := m.Game.History()
	if len(history) == 0 {
		return t.Say("There is no line to review.", "还没有可以复盘的线。")
	}
	counts := make([]int, 1+m.Game.Rules().PlayerCount())
	for _, mistake := range r.Mistakes {
		counts[history[mistake.Line-1].Player]++
	}
	sentences := []string{m.turningPoint(t, r, counts[m.hero()])}
	for i, count := range counts[1:] {
		if who := t.Subject(triangles.Player(i+1), "made", "made"); count > 0 {
			sentences = append(sentences, t.Say("%[1]s %[2]d %[3]s.", "%[1]s有%[2]d处失误。", who, count, plural(count, "mistake")))
		}
	}
	if len(r.Mistakes) == 0 {
		sentences = append(sentences, t.Say("No mistakes were found.", "没有发现失误。"))
	} else if t.You != 0 && counts[t.You] == 0 {
		sentences = append(sentences, t.Say("None of yours was found.", "没有发现你的失误。"))
	}
	proven := len(history)
	for proven > 0 && r.Course[proven-1].Exact {
		proven--
	}
	switch proven {
	case 0:
		return t.Join(append(sentences, t.Say("All of this is proven.", "以上都已得到证明。"))...)
	case len(history):
		return t.Join(append(sentences, t.Say("All of this is an estimate.", "以上都是估计。"))...)
	}
	return t.Join(append(sentences, t.Say("From line %d on this is proven; before that it is an estimate.", "从第%d条线起已得到证明，更早的是估计。", proven+1))...)
}

// turningPoint finds the line since which the same side has stood to win.
func (m *Match) turningPoint(t say.Teller, r *Review, herosMistakes int) string {
	line := len(r.Course) - 1
	last := r.Course[line].side()
	for line > 0 && r.Course[line-1].side() == last {
		line--
	}
	outlook := m.outlook(t, last)
	if !r.Course[line].Exact {
		outlook += t.Say(", by estimate", "（据估计）")
	}
	lost := t.You != 0 && last < 0
	switch {
	case line == 0 && lost:
		return t.Say("The game was lost from the start: %s.", "这局从一开始就是输的：%s。", outlook)
	case line == 0:
		return t.Say("From the start, %s.", "从一开始，%s。", outlook)
	case slices.ContainsFunc(r.Mistakes, func(m Mistake) bool { return m.Line == line }):
		return t.Say("The game turned at line %d: from there on, %s.", "第%d条线是转折点：从那以后，%s。", line, outlook)
	case lost && herosMistakes == 0:
		return t.Say("From line %d on, %s. No line of yours is to blame for that, so the game may have been lost from the start.",
			"从第%d条线起，%s。这不是你哪条线的错，这局可能从一开始就是输的。", line, outlook)
	}
	return t.Say("From line %d on, %s.", "从第%d条线起，%s。", line, outlook)
}

// Judge says whether a line is as good now as the better one that a review found. It
// leaves the game with that line drawn.
func (m *Match) Judge(ctx context.Context, limit time.Duration, l render.Language, tried, better triangles.Move) (text string, good bool, err error) {
	t, mover := m.Teller(l), m.Game.ToMove()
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
			standings[i], err = m.standing(short, t)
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
		return t.Say("Yes, %v is the line.", "对，就是 %v。", tried), true, nil
	case m.Game.Rules().PlayerCount() > 2:
		return t.Say("%v is not the line that the review found.", "%v 不是复盘找到的那条线。", tried), false, nil
	case loss < closeCall:
		return t.Join(t.Say("Yes, %v is as good as any.", "对，%v 是最好的走法之一。", tried), standings[1].Text), true, nil
	}
	return t.Join(t.Say("There is better than %v.", "还有比 %v 更好的。", tried), standings[1].Text), false, nil
}
