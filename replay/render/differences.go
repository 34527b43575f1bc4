package render

import (
	"errors"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

// Differences writes what a [replay.Comparison] found as a page that loads nothing
// else and needs no script. It tells how much was compared, and draws both outcomes
// of each difference side by side. Once the pictures have [MaxPageSteps] lines and
// stars in all, the differences that remain are in words only.
//
// Differences heeds [In], [Title] and [Note].
func Differences(w io.Writer, s *replay.Summary, options ...Option) error {
	c, err := configure(options)
	if err != nil {
		return err
	}
	if s == nil {
		return errors.New("render: no summary")
	}
	l := c.language
	p := differencesPage{head: c.head(), Totals: l.totals(s), room: MaxPageSteps}
	if c.title == "" {
		p.Title = l.pick("Where the games differ", "对局的不同之处")
	}
	// The seeded game comes first, as it is the smallest.
	for i, f := range s.Smallest {
		if f.Name = l.pick("The smallest seeded game that differs", "结果不同的最小随机对局"); i > 0 {
			f.Name = l.pick("The game in which the engine broke down", "引擎出故障的对局")
		}
		err = errors.Join(err, p.add(f))
	}
	for i, f := range s.Findings {
		if f.Name == "" {
			f.Name = l.game(i + 1)
		}
		err = errors.Join(err, p.add(f))
	}
	if err != nil {
		return err
	}
	return l.writePage(w, "differences.html", p)
}

type differencesPage struct {
	head
	Totals   []string
	Findings []finding // that differ
	Others   []finding

	room int // for pictures
}

type finding struct {
	Name, Facts, Coverage string
	Agrees                bool
	Differences           []difference
}

type difference struct {
	Heading string
	Sides   [2]side
}

type side struct {
	Label   string
	Picture template.HTML
	Lines   []string
}

func (p *differencesPage) add(f replay.Finding) error {
	l := p.Language
	next := finding{Name: Printable(f.Name), Coverage: l.coverage(f.Coverage), Agrees: f.Agrees}
	if len(f.Differences) == 0 {
		p.Others = append(p.Others, next)
		return nil
	}
	start, err := startOf(f.Record)
	if err != nil {
		return fmt.Errorf("render: the finding for %q has no valid record", next.Name)
	}
	next.Facts = strings.Join(l.facts(start, f.Record.Rules), l.pick(", ", "，"))
	for i, d := range f.Differences {
		if d.Step < 0 || d.Step > len(f.Record.Steps) {
			return fmt.Errorf("render: the record of %q has no step %d", next.Name, d.Step)
		}
		want, got := upTo(f.Want, d.Step), upTo(f.Got, d.Step)
		sides := [2]side{{Label: l.pick("Expected", "应当是")}, {Label: l.pick("Actual", "实际是")}}
		sides[0].Lines, sides[1].Lines = l.outcomes(f, d, want, got)
		heading := l.place(d) + l.pick(": ", "：") + l.aspect(d.Aspect)
		if f.Failed && i == len(f.Differences)-1 {
			heading, sides[1].Lines = l.place(d)+l.pick(": the engine fails", "：引擎出错"), paragraphs(d.Got)
		}
		if p.room -= len(want) + len(got) + 2*(start.Board().Len()+len(f.Record.Setup.Lines)); p.room >= 0 {
			for k, verdicts := range [2][]replay.Verdict{want, got} {
				s := sceneOfVerdicts(start, verdicts)
				drawing := picture{scene: s, layout: layOut(s.board), language: l}
				sides[k].Picture = template.HTML(drawing.draw(sides[k].Label, strings.Join(sides[k].Lines, " · ")))
			}
		}
		next.Differences = append(next.Differences, difference{heading, sides})
	}
	p.Findings = append(p.Findings, next)
	return nil
}

// startOf returns a record's game before its first step, without any hooks that only its user has.
func startOf(r *replay.Record) (*triangles.Game, error) {
	if r == nil {
		return nil, replay.ErrInvalidRecord
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err != nil {
		return nil, err
	}
	rules, _ := variant.Restore(r.Rules)
	if game, err := triangles.NewGameFrom(board, rules, r.Setup); err == nil {
		return game, nil
	}
	return triangles.NewGameFrom(board, r.Rules.WithHooks(triangles.Rules{}), r.Setup)
}

// upTo returns the verdicts as far as a step, or all for the result.
func upTo(verdicts []replay.Verdict, step int) []replay.Verdict {
	if step == 0 {
		return verdicts
	}
	return verdicts[:min(step, len(verdicts))]
}

// outcomes words both sides afresh, as a Difference has them in English only.
func (l Language) outcomes(f replay.Finding, d replay.Difference, want, got []replay.Verdict) (wanted, actual []string) {
	words := func(verdicts []replay.Verdict, stated *replay.Outcome, result *replay.Result) (lines []string) {
		if n := len(verdicts); n > 0 {
			v := verdicts[n-1]
			outcome := l.Outcome(triangles.Turn{Closed: v.Turn.Closed, Points: len(v.Turn.Closed)}, v.Err)
			if stated != nil && (stated.Rejected && stated.Reason == nil || stated.Triangles != len(v.Turn.Closed)) {
				outcome = l.statedOutcome(stated)
			} else if d.Aspect == replay.Triangles && len(v.Turn.Closed) > 0 {
				outcome += l.aside(strings.Trim(fmt.Sprint(v.Turn.Closed), "[]"))
			}
			if d.Step > 0 {
				lines = append(lines, l.tried(v.Turn, outcome))
			}
			if v.Scores != nil {
				lines = append(lines, l.pick("Score ", "比分")+l.score(v.Scores))
			}
		}
		switch {
		case result == nil:
		case d.Aspect == replay.Winner:
			lines = append(lines, l.statedResult(*result))
		case d.Aspect == replay.Ending && result.Over:
			lines = append(lines, l.pick("The game is over", "游戏结束"))
		case d.Aspect == replay.Ending:
			lines = append(lines, l.pick("The game goes on", "游戏继续"))
		}
		return lines
	}
	if d.Step == 0 {
		return words(want, nil, f.Record.Result), words(got, nil, f.Result)
	}
	// Before the result, the only difference in the ending is one that comes too soon.
	return words(want, f.Record.Steps[d.Step-1].Outcome, &replay.Result{}), words(got, nil, &replay.Result{Over: true})
}

func (l Language) place(d replay.Difference) string {
	switch d.Place() {
	case "start":
		return l.pick("Start", "开局")
	case "result":
		return l.pick("Result", "结局")
	}
	return fmt.Sprintf(l.pick("Step %d", "第%d步"), d.Step)
}

func (l Language) aspect(a replay.Aspect) string {
	chinese := map[replay.Aspect]string{
		replay.Legality: "能否连线", replay.Reasons: "拒绝的理由", replay.Triangles: "三角形", replay.Scores: "比分",
		replay.TurnOrder: "轮到谁", replay.Ending: "何时结束", replay.Winner: "胜负",
	}
	return l.pick(a.String(), chinese[a])
}

func (l Language) coverage(c replay.Coverage) string {
	compared := fmt.Sprintf("%d步中比较了%d步", c.Steps, c.Compared)
	switch {
	case c.Stopped && c.StoppedAt == 0:
		compared = "没有进行，" + compared
	case c.Stopped:
		compared = fmt.Sprintf("止于第%d步，%s", c.StoppedAt, compared)
	}
	return l.pick(c.String(), compared)
}

func (l Language) totals(s *replay.Summary) []string {
	agreed := 0
	for _, f := range s.Findings {
		if f.Agrees {
			agreed++
		}
	}
	totals := []string{fmt.Sprintf(l.pick("%d of %d records agree, with %s.", "%[2]d份记录中有%[1]d份一致，%[3]s。"),
		agreed, len(s.Findings), l.coverage(replay.Coverage{Steps: s.Steps, Compared: s.Compared}))}
	say := func(when bool, english, chinese string, numbers ...any) {
		if when {
			totals = append(totals, fmt.Sprintf(l.pick(english, chinese), numbers...))
		}
	}
	say(s.Games+s.LeftOut > 0, "%d of %d seeded games agree.", "%[2]d局随机对局中有%[1]d局一致。", s.GamesAgreed, s.Games)
	say(s.GamesStopped > 0, "%d stopped at a line that only one side rejects.", "有%d局因只有一方拒绝某条线而中止。", s.GamesStopped)
	say(s.LeftOut > 0, "%d more left out, as a score would not fit an int.", "另有%d局因比分超出 int 的范围而略过。", s.LeftOut)
	say(s.Broken, "The engine broke down, and nothing was played after that.", "引擎出了故障，此后的对局都没有进行。")
	return totals
}
