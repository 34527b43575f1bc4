package render

import (
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

// Differences writes what a [replay.Comparison] found as a page that loads nothing
// else and needs no script. It starts with the rules, what they change and how much was
// compared. For each step that differs, it draws both outcomes side by side and gives
// the causes. When the page is full (see [MaxPageSteps]), the remaining differences get no
// pictures.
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
	english, chinese := s.Totals()
	p := differencesPage{head: c.head(), Totals: english, summary: s, room: MaxPageSteps}
	if l == Chinese {
		p.Totals = chinese
	}
	if c.title == "" {
		p.Title = l.say("Where the games differ", "对局的不同之处")
	}
	if s.Rules != nil {
		p.Rules = phrase.AllIn(phrase.Language(l), explain.New(*s.Rules).Rules(nil))
	}
	// The seeded game comes first, as it is the smallest.
	for i, f := range s.Smallest {
		f.Name = l.say("The smallest seeded game that differs", "结果不同的最小随机对局")
		if i > 0 {
			f.Name = l.say("The game in which the engine broke down", "引擎出故障的对局")
		}
		err = errors.Join(err, p.add(f, true))
	}
	for i, f := range s.Findings {
		if s.Walkthroughs {
			f.Name = l.say("Walkthrough %d: %s", "示例%d：%s", i+1, f.Name)
		} else if f.Name == "" {
			f.Name = l.game(i + 1)
		}
		err = errors.Join(err, p.add(f, s.Walkthroughs))
	}
	if err != nil {
		return err
	}
	return l.writePage(w, "differences.html", p)
}

type differencesPage struct {
	head
	Rules    []string
	Changes  []cause // the first in each aspect, each said once
	Totals   []string
	Findings []finding // that differ
	Others   []finding

	summary *replay.Summary
	room    int // for pictures
}

type finding struct {
	Name, Facts, Coverage string
	Agrees                bool
	Places                []place
}

// A place is a step, or the start or the result, with all that differs there.
type place struct {
	Heading string
	Causes  []cause
	Sides   [2]side
}

type cause struct{ Aspect, Text, Game string }

type side struct {
	Label   string
	Picture template.HTML
	Lines   []caption
}

// add takes a finding, whose record may be known to be of the standard game.
func (p *differencesPage) add(f replay.Finding, standard bool) error {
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
	next.Facts = strings.Join(l.facts(start, f.Record.Rules), l.say(", ", "，"))
	for from, to := 0, 0; from < len(f.Differences); from = to {
		d := f.Differences[from]
		if d.Step < 0 || d.Step > len(f.Record.Steps) {
			return fmt.Errorf("render: the record of %q has no step %d", next.Name, d.Step)
		}
		for to < len(f.Differences) && f.Differences[to].Place() == d.Place() {
			to++
		}
		next.Places = append(next.Places, p.place(f, start, p.labels(standard), from, to))
	}
	p.Findings = append(p.Findings, next)
	return nil
}

// labels names who is held to be right, and who is checked.
func (p *differencesPage) labels(standard bool) [2]string {
	l, s := p.Language, p.summary
	labels := [2]string{l.say("The record", "记录"), l.say("This library", "本库")}
	if standard {
		labels[0] = l.say("Standard game", "标准规则")
	}
	if s.Rules != nil {
		labels[1] = Printable(explain.New(*s.Rules).Name())
	}
	if s.Engine && s.Rules != nil && labels[1] != "standard" {
		labels[0] = labels[1]
	}
	if s.Engine {
		labels[1] = l.say("The engine", "引擎")
	}
	return labels
}

// place shows a run of a finding's differences that are all at one step.
func (p *differencesPage) place(f replay.Finding, start *triangles.Game, labels [2]string, from, to int) place {
	l, first := p.Language, f.Differences[from]
	failed := f.Failed && to == len(f.Differences)
	var aspects []replay.Aspect
	var names []string
	var shown place
	for i := from; i < to && (!failed || i < to-1); i++ {
		aspect := f.Differences[i].Aspect
		aspects, names = append(aspects, aspect), append(names, l.aspect(aspect))
		if i >= len(f.Causes) {
			continue
		}
		next := cause{l.aspect(aspect), Printable(l.say(f.Causes[i].English, f.Causes[i].Chinese)), ""}
		if !slices.ContainsFunc(shown.Causes, func(c cause) bool { return c.Text == next.Text }) {
			shown.Causes = append(shown.Causes, next)
		}
		if !slices.ContainsFunc(p.Changes, func(c cause) bool { return c.Aspect == next.Aspect || c.Text == next.Text }) {
			p.Changes = append(p.Changes, cause{next.Aspect, next.Text, Printable(f.Name)})
		}
	}
	sides := sidesAt(f, first.Step)
	captions := l.captions(sides, first.Step, aspects)
	if failed {
		names, captions[1] = append(names, l.say("the engine fails", "引擎出错")), nil
		for _, text := range paragraphs(f.Differences[to-1].Got) {
			captions[1] = append(captions[1], caption{Text: text})
		}
	}
	shown.Heading = l.place(first) + l.say(": ", "：") + strings.Join(names, l.say(", ", "、"))

	p.room -= len(sides[0].verdicts) + len(sides[1].verdicts) + 2*(start.Board().Len()+len(f.Record.Setup.Lines))
	for k, g := range sides {
		shown.Sides[k] = side{Label: labels[k], Lines: captions[k]}
		rules := f.Record.Rules
		if k == 1 && p.summary.Rules != nil {
			rules = *p.summary.Rules
		}
		if p.room >= 0 {
			drawing := picture{scene: g.scene(start, rules, aspects), layout: layOut(start.Board()), language: l}
			shown.Sides[k].Picture = template.HTML(drawing.draw(labels[k], ""))
		}
	}
	return shown
}

func (l Language) place(d replay.Difference) string {
	switch d.Place() {
	case "start":
		return l.say("Start", "开局")
	case "result":
		return l.say("Result", "结局")
	}
	return l.say("Step %d", "第%d步", d.Step)
}

func (l Language) aspect(a replay.Aspect) string {
	chinese := map[replay.Aspect]string{
		replay.Legality: "能否连线", replay.Reasons: "拒绝的理由", replay.Triangles: "三角形", replay.Scores: "比分",
		replay.TurnOrder: "轮到谁", replay.Ending: "何时结束", replay.Winner: "胜负",
	}
	return l.say(a.String(), chinese[a])
}

func (l Language) coverage(c replay.Coverage) string {
	compared := explain.Compared(c.Compared, c.Steps).Chinese()
	switch {
	case c.Stopped && c.StoppedAt == 0:
		compared = "没有进行，" + compared
	case c.Stopped:
		compared = fmt.Sprintf("止于第%d步，%s", c.StoppedAt, compared)
	}
	return l.say(c.String(), compared)
}
