package replay

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay/internal/collection"
	"github.com/triangles/triangles/replay/internal/grammar"
)

// ParseAll reads a file of any number of records, each as [Parse] would. It yields each
// record as soon as its end is known, and keeps none of them in memory.
//
// Put a row "===" between records. Files that [Record.WriteTo] wrote can also simply be
// joined. If there is no such row and a key could belong to either of two records, an
// error takes the place of both.
//
// A bad record gives a [*SyntaxError], whose line counts from the start of the file, and
// reading goes on with the next. If the record has more than [MaxSize] bytes, that error
// matches [ErrTooLarge]. An error from the reader is the last thing that is yielded.
func ParseAll(r io.Reader) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		for entry, err := range ReadAll(r) {
			if !yield(entry.Record, err) {
				return
			}
		}
	}
}

// An Entry is one record of several, and where it stands among them.
type Entry struct {
	Record *Record
	Source *Source
}

// ReadAll is [ParseAll], and also gives each record's [Source].
func ReadAll(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if r == nil {
			yield(Entry{}, errNilReader)
			return
		}
		for part, err := range collection.Split(r, MaxSize, isWritten) {
			var e Entry
			switch {
			case err != nil:
				err = fmt.Errorf("replay: %w", err)
			case part.TooLarge:
				err = &SyntaxError{Line: part.Line, Err: phrase.Reword(ErrTooLarge, "%v", errors.Unwrap(ErrTooLarge))}
			case part.Doubt != "":
				err = &SyntaxError{Line: part.Line, Err: fmt.Errorf(
					`%s could belong to the record before it or to the one after it: add a row "===" between the two`, keyInWords(part.Doubt))}
			default:
				e.Record, e.Source, err = parse(string(part.Text), part.Line)
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

func keyInWords(key string) string {
	if key == grammar.KeyRemark {
		return "this comment"
	}
	return fmt.Sprintf("key %q", key)
}

// isWritten reports whether a text is just what [Record.WriteTo] writes.
func isWritten(text []byte) bool {
	record, _, err := parse(string(text), 1)
	return err == nil && strings.Trim(string(text), "\ufeff\n") == strings.Trim(record.format().String(), "\n")
}
