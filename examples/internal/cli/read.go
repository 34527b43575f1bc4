package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/session"
	"github.com/triangles/triangles/replay"
)

// A Loaded is a record that has been read and played.
type Loaded struct {
	*replay.Replay
	// Disagreements has one "name:line: cause" for each place where the record
	// says something other than what happened.
	Disagreements []error
}

// Play plays the entry's record. The error, if it cannot be played at all, reads
// "name:line: cause".
func (e Entry) Play() (Loaded, error) {
	played, err := session.Run(e.Record, triangles.Rules{})
	report, disagrees := errors.AsType[*replay.Report](err)
	if err != nil && !disagrees {
		// All else that keeps a game from starting is caught by reading.
		return Loaded{}, locate(e.File, e.Source.RulesLine(), cause(err))
	}
	loaded := Loaded{Replay: played}
	if disagrees {
		for _, d := range report.Differences {
			loaded.Disagreements = append(loaded.Disagreements, locate(e.File, e.Source.Line(d.Step), d))
		}
	}
	return loaded, nil
}

// ReadAtMost returns a file's bytes up to a limit. The error reads "name: cause".
func ReadAtMost(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, locateInFile(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return data, locateInFile(name, err)
}

// noteHeading tells, on one line, of any heading that was passed over. It may be a rule
// that the game is now played without.
func noteHeading(stderr io.Writer, name string, source *replay.Source) {
	if text, line := source.Heading(); line > 0 {
		Complain(stderr, locate(name, line, fmt.Errorf(`the heading %.80q is passed over, and sets no rule`, text)))
	}
}

// locateInFile is locate for an error from reading or writing a file, or for none.
func locateInFile(name string, err error) error {
	if syntax, ok := errors.AsType[*replay.SyntaxError](err); ok {
		if errors.Is(err, fault.ErrEmpty) || errors.Is(err, fault.ErrNotText) {
			return locate(name, 0, syntax.Err)
		}
		return locate(name, syntax.Line, syntax.Err)
	} else if err != nil {
		return locate(name, 0, cause(err))
	}
	return nil
}

// locate words an error as compilers do, so that an editor can jump to it.
func locate(name string, line int, err error) error {
	if line > 0 {
		name = fmt.Sprintf("%s:%d", name, line)
	}
	return fmt.Errorf("%s: %w", name, err)
}
