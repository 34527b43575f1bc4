package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// UnmarshalJSON reads a list of points. It refuses a point whose x or y is missing or null,
// where encoding/json would put 0. On an error, s is unchanged.
func (s *Stars) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(stated *[]struct{ X, Y *int64 }) error {
		stars := make(Stars, len(*stated))
		for i, p := range *stated {
			if p.X == nil || p.Y == nil {
				return fmt.Errorf("replay: star %v needs both x and y", triangles.Star(i))
			}
			stars[i] = triangles.Pt(*p.X, *p.Y)
		}
		*s = stars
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
// again. Release 1 wrote every reason as {}, which reads as no reason. On an error, o is
// unchanged.
func (o *Outcome) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *outcomeJSON) error {
		if reason := j.Reason.err; reason != nil && !isReason(reason) {
			return fmt.Errorf("replay: %s is not a reason to reject a line", phrase.Quote(reason.Error()))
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
		if strings.TrimSpace(string(data[1:])) == "}" { // as records of format 1 have every reason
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
		} else {
			e.err = cmp.Or(triangles.ReasonFor(*text), errors.New(*text))
		}
		return nil
	})
}

type verdictJSON struct {
	Turn        triangles.Turn
	Err         errorJSON
	Scores      []int
	Differences []Difference
}

// MarshalJSON writes Err as the object of a [triangles.MoveError], or else as text.
func (v Verdict) MarshalJSON() ([]byte, error) {
	return json.Marshal(verdictJSON{v.Turn, errorJSON{v.Err}, v.Scores, v.Differences})
}

// UnmarshalJSON reads what MarshalJSON writes, so that [errors.Is] matches a reason or
// [triangles.ErrScoreOverflow] again. On an error, v is unchanged.
func (v *Verdict) UnmarshalJSON(data []byte) error {
	return unmarshal(data, func(j *verdictJSON) error {
		*v = Verdict{j.Turn, j.Err.err, j.Scores, j.Differences}
		return nil
	})
}
