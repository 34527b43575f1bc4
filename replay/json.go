package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/message"
)

// The keys are those that encoding/json would give the fields. The methods here
// keep what it would lose: errors, the order of a line's ends, a negative star,
// and text that is not UTF-8.

type recordJSON struct {
	Title, Date, Note string
	Names             []string `json:",omitzero"`
	Rules             triangles.Rules
	Stars             []triangles.Point
	Setup             struct {
		Lines  []lineJSON       `json:"lines,omitzero"`
		Scores []int            `json:"scores,omitzero"`
		ToMove triangles.Player `json:"toMove,omitzero"`
	} `json:",omitzero"`
	Steps  []Step
	Result *Result
	Quoted bool `json:",omitzero"`
}

func (r *recordJSON) texts() []*string {
	texts := []*string{&r.Title, &r.Date, &r.Note, &r.Rules.Name}
	for i := range r.Names {
		texts = append(texts, &r.Names[i])
	}
	for i := range r.Steps {
		texts = append(texts, &r.Steps[i].Comment)
	}
	return texts
}

// MarshalJSON writes the record so that it reads back equal. If some text is not
// UTF-8, which JSON cannot hold, all its texts are Go strings and "Quoted" is true.
func (r Record) MarshalJSON() ([]byte, error) {
	j := recordJSON{
		Title: r.Title, Date: r.Date, Note: r.Note, Names: slices.Clone(r.Names), Rules: r.Rules,
		Stars: r.Stars, Steps: slices.Clone(r.Steps), Result: r.Result,
	}
	j.Setup.Lines, j.Setup.Scores, j.Setup.ToMove = convertLines[lineJSON](r.Setup.Lines), r.Setup.Scores, r.Setup.ToMove
	texts := j.texts()
	if j.Quoted = slices.ContainsFunc(texts, func(text *string) bool { return !utf8.ValidString(*text) }); j.Quoted {
		for _, text := range texts {
			*text = strconv.Quote(*text)
		}
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes. It does not check that the record
// makes sense; [Run] and [Record.WriteTo] do. On an error, r is unchanged.
func (r *Record) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *recordJSON) (err error) {
		for _, text := range j.texts() {
			if !j.Quoted {
				break
			}
			if *text, err = strconv.Unquote(*text); err != nil {
				return errors.New(`replay: a text is not a Go string, though "Quoted" is true`)
			}
		}
		*r = Record{
			Title: j.Title, Date: j.Date, Note: j.Note, Names: j.Names, Rules: j.Rules, Stars: j.Stars, Steps: j.Steps, Result: j.Result,
			Setup: triangles.Setup{Lines: convertLines[triangles.Move](j.Setup.Lines), Scores: j.Setup.Scores, ToMove: j.Setup.ToMove},
		}
		return nil
	})
}

// unmarshal reads a T for use, unless it is null, which by convention changes nothing.
func unmarshal[T any](data []byte, use func(*T) error) error {
	var value *T
	if err := json.Unmarshal(data, &value); err != nil || value == nil {
		return err
	}
	return use(value)
}

// A lineJSON is a line as it is written, whatever its ends.
type lineJSON triangles.Move

func convertLines[To, From ~struct{ A, B triangles.Star }](lines []From) []To {
	if lines == nil {
		return nil
	}
	converted := make([]To, len(lines))
	for i, line := range lines {
		converted[i] = To(line)
	}
	return converted
}

func (l lineJSON) MarshalText() ([]byte, error) { return []byte(triangles.Move(l).String()), nil }

func (l *lineJSON) UnmarshalText(text []byte) error {
	// The minus sign of "Star(-1)" is no dash.
	first, second, _ := strings.Cut(strings.ReplaceAll(string(text), "Star(-", "("), "-")
	a, errA := parseEnd(first)
	b, errB := parseEnd(second)
	if errA != nil || errB != nil {
		return (*triangles.Move)(l).UnmarshalText(text) // another spelling, or the error
	}
	*l = lineJSON{a, b}
	return nil
}

func parseEnd(name string) (triangles.Star, error) {
	if digits, negative := strings.CutPrefix(name, "("); negative {
		n, err := strconv.Atoi("-" + strings.TrimSuffix(digits, ")"))
		return triangles.Star(n), err
	}
	return triangles.ParseStar(name)
}

type stepJSON struct {
	Move    lineJSON
	Player  triangles.Player
	Outcome *Outcome
	Scores  []int
	Comment string `json:",omitzero"`
}

// MarshalJSON writes the step with its line's ends as they stand, like "C-A".
func (s Step) MarshalJSON() ([]byte, error) {
	return json.Marshal(stepJSON{lineJSON(s.Move), s.Player, s.Outcome, s.Scores, s.Comment})
}

// UnmarshalJSON reads what MarshalJSON writes. On an error, s is unchanged.
func (s *Step) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *stepJSON) error {
		*s = Step{triangles.Move(j.Move), j.Player, j.Outcome, j.Scores, j.Comment}
		return nil
	})
}

type outcomeJSON struct {
	Triangles int
	Rejected  bool
	Reason    errorJSON
}

// MarshalJSON writes the reason as [triangles.ReasonWords] has it, like
// {"Triangles":0,"Rejected":true,"Reason":"crosses a line"}.
func (o Outcome) MarshalJSON() ([]byte, error) {
	if o.Reason != nil && !isReason(o.Reason) {
		return nil, invalid(errNotAReason)
	}
	return json.Marshal(outcomeJSON{o.Triangles, o.Rejected, errorJSON{o.Reason}})
}

// UnmarshalJSON reads what MarshalJSON writes, so that [errors.Is] matches the reason
// again. A reason that is {}, as format 1 has it, reads as none. On an error, o is unchanged.
func (o *Outcome) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *outcomeJSON) error {
		if reason := j.Reason.err; reason != nil && !isReason(reason) {
			return fmt.Errorf("replay: %s is not a reason to reject a line", message.Quote(reason.Error()))
		}
		*o = Outcome{j.Triangles, j.Rejected, j.Reason.err}
		return nil
	})
}

// An errorJSON is what became of a line: null, the object of a MoveError, the words
// of a reason, or the text of any other error.
type errorJSON struct{ err error }

func (e errorJSON) MarshalJSON() ([]byte, error) {
	if rejected, ok := errors.AsType[*triangles.MoveError](e.err); ok || e.err == nil {
		return json.Marshal(rejected)
	}
	if words := triangles.ReasonWords(e.err); words != "" {
		return json.Marshal(words)
	}
	return json.Marshal(e.err.Error())
}

func (e *errorJSON) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		if strings.TrimSpace(string(data[1:])) == "}" {
			return nil
		}
		return unmarshal(data, func(rejected *triangles.MoveError) error {
			e.err = rejected
			return nil
		})
	}
	return unmarshal(data, func(text *string) error {
		if rest, ok := strings.CutPrefix(*text, triangles.ErrScoreOverflow.Error()); ok {
			e.err = fmt.Errorf("%w%s", triangles.ErrScoreOverflow, rest)
		} else if e.err = triangles.ReasonFor(*text); e.err == nil {
			e.err = errors.New(*text)
		}
		return nil
	})
}

type verdictJSON struct {
	Turn struct {
		Player triangles.Player     `json:"player"`
		Move   lineJSON             `json:"move"`
		Closed []triangles.Triangle `json:"closed,omitzero"`
		Points int                  `json:"points"`
	}
	Err         errorJSON
	Scores      []int
	Differences []Difference
}

// MarshalJSON writes Err as the object of a [triangles.MoveError], or else as text.
func (v Verdict) MarshalJSON() ([]byte, error) {
	j := verdictJSON{Err: errorJSON{v.Err}, Scores: v.Scores, Differences: v.Differences}
	j.Turn.Player, j.Turn.Move, j.Turn.Closed, j.Turn.Points = v.Turn.Player, lineJSON(v.Turn.Move), v.Turn.Closed, v.Turn.Points
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes, so that [errors.Is] matches a reason or
// [triangles.ErrScoreOverflow] again. On an error, v is unchanged.
func (v *Verdict) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *verdictJSON) error {
		turn := triangles.Turn{Player: j.Turn.Player, Move: triangles.Move(j.Turn.Move), Closed: j.Turn.Closed, Points: j.Turn.Points}
		*v = Verdict{turn, j.Err.err, j.Scores, j.Differences}
		return nil
	})
}
