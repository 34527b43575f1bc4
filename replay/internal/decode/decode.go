// Package decode turns the bytes of a file into lines of text.
package decode

import (
	"bufio"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text converts a file that starts with the byte order mark of UTF-16 to UTF-8. It leaves
// the bytes of any other file as they are, so that the parser can point at a bad one.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Lines yields each line of a text with its number, counting from first.
func Lines(text string, first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, rest := first, text; rest != ""; number++ {
			end := strings.IndexFunc(rest, endsLine)
			if end < 0 {
				end = len(rest)
			}
			if !yield(number, rest[:end]) {
				return
			}
			_, size := utf8.DecodeRuneInString(rest[end:])
			if strings.HasPrefix(rest[end:], "\r\n") {
				size = 2
			}
			rest = rest[end+size:]
		}
	}
}

func endsLine(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// A Line is one line of a stream.
type Line struct {
	Text []byte // without the line's end; good until the next line is read
	Size int    // with the line's end; if that is past the limit, Text is empty
}

// Stream is [Lines] for a text of any length, in which no line of more than limit bytes
// is kept. It yields a line without waiting for the next. An error is the reader's.
func Stream(r io.Reader, limit int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in := bufio.NewReader(r)
		var text []byte
		var previous byte
		tooLong := false // the line has been yielded as that, and its rest is passed over
		for {
			b, err := in.ReadByte()
			if err != nil {
				if len(text) > 0 && !tooLong && !yield(Line{text, len(text)}, nil) {
					return
				}
				if err != io.EOF {
					yield(Line{}, err)
				}
				return
			}
			if previous != '\r' || b != '\n' {
				text = append(text, b)
			}
			previous = b
			if len(text) > limit {
				if !tooLong && !yield(Line{Size: len(text)}, nil) {
					return
				}
				tooLong = true
				text = append(text[:0], text[len(text)-utf8.UTFMax:]...) // which may hold the start of its end
			}
			if last, size := utf8.DecodeLastRune(text); endsLine(last) {
				if !tooLong && !yield(Line{text[:len(text)-size], len(text)}, nil) {
					return
				}
				text, tooLong = text[:0], false
			}
		}
	}
}
