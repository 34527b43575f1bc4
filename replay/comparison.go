package replay

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/message"
)

// A Comparison is the check behind [Check] and [CheckEngine], for a program that wants
// more than an error: how much was compared, both outcomes, and the causes. It plays
// records, which are the walkthroughs unless [Against] gives others, and then any seeded
// games. Rules and Engine choose the two sides:
//
//	Rules  Engine  plays                       and must come out as
//	set    nil     this library, under Rules   the records, and the standard game
//	nil    set     the engine                  the records, and the standard game
//	set    set     the engine, under Rules     this library under Rules, on the same lines
//	nil    nil     this library                the records, each under its own rules
type Comparison struct {
	// Rules are to be checked as [Check] does, and as they are in the seeded games. With
	// an Engine, they are played with the extra move too where a record or a game has it.
	Rules  *triangles.Rules
	Engine EngineFunc
	// NoExtraMove is for an Engine that lacks that option. The comparison then adds it
	// neither to Rules nor to a seeded game. Without Rules, a record still asks for it.
	NoExtraMove bool

	// Games and Within, if set, win over the options [Games] and [Within].
	Games  int
	Within int64
	// Seed picks the seeded games. The same seed gives the same games.
	Seed uint64

	// Progress, if set, hears of each record and seeded game that is done.
	Progress func(done, total int)
}

// Run makes the comparison. An error means that it or an option is invalid; what
// differs is in the summary.
func (c Comparison) Run(options ...Option) (*Summary, error) {
	set, err := settle(options...)
	if err != nil {
		return nil, err
	}
	cases, err := set.cases()
	if err != nil {
		return nil, err
	}
	return c.run(cases, set)
}

// RunGames is [Comparison.Run] for the seeded games alone, leaving out the aspects to
// ignore. To check more records than fit in memory, Run against each in turn with no
// Games, and then call this.
func (c Comparison) RunGames(ignore ...Aspect) (*Summary, error) {
	set, err := settle(Ignore(ignore...))
	if err != nil {
		return nil, err
	}
	return c.run(nil, set)
}

func (c Comparison) run(cases []Case, set settings) (*Summary, error) {
	c.Games, c.Within = cmp.Or(c.Games, set.games), cmp.Or(c.Within, set.within)
	if err := cmp.Or(validateGames(c.Games), validateWithin(cmp.Or(c.Within, math.MaxInt64))); err != nil {
		return nil, err
	}
	s := &Summary{Agrees: true, Engine: c.Engine != nil, Walkthroughs: cases != nil && !set.against}
	if c.Rules != nil {
		if err := c.Rules.Validate(); err != nil {
			return nil, fmt.Errorf("replay: %w", message.Unprefixed(err))
		}
		s.Rules = new(c.Rules.WithHooks(triangles.Rules{Name: c.Rules.Name}))
	}
	progress := func(done int) {
		if c.Progress != nil {
			c.Progress(done, len(cases)+c.Games)
		}
	}
	for i, next := range cases {
		finding := Finding{Coverage: Coverage{Name: next.Name, Steps: len(next.Record.Steps), Stopped: true}}
		if !s.Broken {
			finding, s.Broken = c.compare(next)
		}
		s.Findings, s.Agrees = append(s.Findings, finding), s.Agrees && finding.Agrees
		s.Steps, s.Compared = s.Steps+finding.Steps, s.Compared+finding.Compared
		progress(i + 1)
	}
	c.playSeeded(s, set, func(games int) { progress(len(cases) + games) })
	s.Agrees = s.Agrees && s.GamesAgreed == s.Games
	return s, nil
}

// compare plays one record, and reports whether the engine broke down.
func (c Comparison) compare(next Case) (_ Finding, broken bool) {
	board, _ := triangles.NewBoard(next.Record.Stars...) // the record is valid
	rules, err := next.Record.rulesWith(triangles.Rules{})
	if err != nil {
		rules = next.Record.Rules // whose hooks only the user knows
	}
	r := referee{Case: next, board: board, stated: rules, watchEnding: true}
	switch {
	case c.Rules == nil && c.Engine != nil:
		err = nil
	case c.Rules != nil && c.Engine == nil:
		rules, err = *c.Rules, nil
		rules.ExtraMove = next.Record.Rules.ExtraMove
	case c.Rules != nil:
		rules = withExtraMove(*c.Rules, next.Record.Rules.ExtraMove && !c.NoExtraMove)
		err = r.restate(rules)
	}
	if err != nil {
		r.cannotStart(err)
	} else {
		r.play(c.starter(next), rules)
	}
	return r.finding(len(next.Record.Steps)), r.broken
}

func withExtraMove(rules triangles.Rules, on bool) triangles.Rules {
	rules.ExtraMove = rules.ExtraMove || on
	return rules
}

// starter returns what starts a case's game on the side that is being checked.
func (c Comparison) starter(next Case) SetupFunc {
	switch {
	case c.Engine == nil:
		return startLibrary
	case !next.Record.hasSetup():
		return func(b *triangles.Board, r triangles.Rules, _ triangles.Setup) (Engine, error) { return c.Engine(b, r) }
	case next.StartFrom != nil:
		return next.StartFrom
	}
	return func(*triangles.Board, triangles.Rules, triangles.Setup) (Engine, error) {
		return nil, errors.New("the record starts from a position, which takes the option StartFrom")
	}
}

func startLibrary(b *triangles.Board, r triangles.Rules, s triangles.Setup) (Engine, error) {
	game, err := triangles.NewGameFrom(b, r, s)
	return libraryEngine{game}, err
}

// restate replaces the record with that of its lines under other rules. It ends
// before a line whose score does not fit.
func (r *referee) restate(rules triangles.Rules) error {
	game, err := triangles.NewGameFrom(r.board, rules, r.Record.Setup)
	if err != nil {
		return err
	}
	lines := make([]triangles.Move, len(r.Record.Steps))
	for i, step := range r.Record.Steps {
		lines[i] = step.Move
	}
	r.Record, r.stated = recordOf(r.Record.Title, game, lines), rules
	return nil
}

// recordOf tries lines on a new game, as far as their scores fit, and states all that comes of them.
func recordOf(title string, game *triangles.Game, lines []triangles.Move) *Record {
	record := FromGame(game)
	record.Title = title
	for _, line := range lines {
		step := Step{Move: line, Player: game.ToMove()}
		turn, err := game.Play(line)
		if errors.Is(err, triangles.ErrScoreOverflow) {
			break
		}
		step.Outcome = &Outcome{Triangles: len(turn.Closed), Rejected: err != nil, Reason: reasonOf(err)}
		step.Scores = game.Scores()
		record.Steps = append(record.Steps, step)
	}
	record.Result = new(resultOf(game))
	return record
}
