package replay

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/triangles/triangles/internal/grammar"
	"github.com/triangles/triangles/internal/message"
	"github.com/triangles/triangles/replay/internal/collection"
)

// ParseAll reads any number of records, each as [Parse] would. A record ends at a
// row "===", or at its result if more stars follow, so files that
// [Record.WriteTo] wrote can simply be joined. Keys that either of two records
// could own are an error in place of both. A record is yielded as soon as its end
// is known, and memory does not grow with the number of records.
//
// A bad record is a [*SyntaxError], whose line counts from the start of the
// stream, and reading goes on after it. For one of more than [MaxSize] bytes it
// also matches [ErrTooLarge]. Any other error is the reader's and comes last, in
// place of the record that it cut short. A text that says nothing yields nothing.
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
				err = &SyntaxError{Line: part.Line, Err: message.Unprefixed(ErrTooLarge)}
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
