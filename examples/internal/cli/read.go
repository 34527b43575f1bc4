package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/fault"
	"github.com/triangles/triangles/internal/match"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/replay"
)

// A Loaded is a record that has been read and played.
type Loaded struct {
	*replay.Replay
	Source *replay.Source // nil if it comes from no file
	// Disagreements has one "name:line: cause" for each place where the record
	// says something other than what happened.
	Disagreements []error
}

// LoadFile is [Load] for the file of that name.
func LoadFile(name string) (Loaded, error) {
	file, err := os.Open(name)
	if err != nil {
		return Loaded{}, locateReading(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return Load(name, file)
}

// Load reads a record and plays it. The error, for one that cannot be read or
// cannot be played at all, reads "name:line: cause".
func Load(name string, r io.Reader) (Loaded, error) {
	record, source, err := replay.Read(r)
	if err != nil {
		return Loaded{}, locateReading(name, err)
	}
	return Play(name, record, source)
}

// Play plays a record. Its source is nil if it comes from no file.
func Play(name string, record *replay.Record, source *replay.Source) (Loaded, error) {
	played, err := match.Run(record, triangles.Rules{})
	report, disagrees := errors.AsType[*replay.Report](err)
	if err != nil && !disagrees {
		// All else that keeps a game from starting is caught by reading.
		return Loaded{}, locate(name, source.RulesLine(), err)
	}
	loaded := Loaded{Replay: played, Source: source}
	if disagrees {
		for _, d := range report.Differences {
			loaded.Disagreements = append(loaded.Disagreements, locate(name, source.Line(d.Step), d))
		}
	}
	return loaded, nil
}

// Notice tells, on one line, of any heading that was passed over. It may be a rule
// that the game is now played without.
func Notice(stderr io.Writer, name string, source *replay.Source) {
	if text, line := source.Heading(); line > 0 {
		Complain(stderr, locate(name, line, fmt.Errorf(`the heading %.80q is passed over, and sets no rule`, text)))
	}
}

// locateReading is locate for an error from reading, or for none.
func locateReading(name string, err error) error {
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
	return fmt.Errorf("%s: %w", name, message.Unprefixed(err))
}
