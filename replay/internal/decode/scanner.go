package decode

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"
)

// A Line is one line of a stream.
type Line struct {
	// Text lacks the line's end, and is good until the next line is read. It is in
	// UTF-8 if the stream's encoding is known, and otherwise still needs [Readings].
	Text   []byte
	Size   int  // in the stream; if that is past the scanner's limit, Text is empty
	Marked bool // it starts with a byte order mark, as a file does
}

// A Scanner reads a stream by lines. The stream may be files joined together, each
// with its own byte order mark. No call waits for more than the line that it returns,
// except the first, which needs to see the encoding.
type Scanner struct {
	in    *bufio.Reader
	limit int
	err   error // of the stream, which is not read again

	form    form
	started bool
	afterCR bool // so that a line feed belongs to the last line
	cutOff  bool // the rest of the last line is still to be passed over
	raw     []byte
}

// NewScanner returns a scanner that keeps no line of more than limit bytes.
func NewScanner(r io.Reader, limit int) *Scanner {
	return &Scanner{in: bufio.NewReader(r), limit: limit, form: form{unit: 1}}
}

// peek returns the next n bytes, or fewer if the stream ends or fails first.
func (s *Scanner) peek(n int) []byte {
	if s.err != nil {
		n = min(n, s.in.Buffered())
	}
	data, err := s.in.Peek(n)
	if err != nil {
		s.err = err
	}
	return data
}

func (s *Scanner) startsWith(prefix string) bool {
	for i := range len(prefix) {
		if data := s.peek(i + 1); len(data) <= i || data[i] != prefix[i] {
			return false
		}
	}
	return true
}

// Next returns the next line, or [io.EOF] after the last, or the stream's own error.
func (s *Scanner) Next() (Line, error) {
	for s.cutOff {
		s.readLine()
	}
	if r, size := s.peekUnit(); s.afterCR && r == '\n' {
		_, _ = s.in.Discard(size) // it is in the buffer
	}
	line := Line{Marked: s.noteEncoding()}
	if line.Size = s.readLine(); line.Size == 0 {
		return Line{}, s.err
	}
	if line.Text = s.raw; s.cutOff {
		line.Text = nil
	} else if s.form.encoding != nil {
		line.Text = []byte(decode(s.form.encoding, s.raw))
	}
	return line, nil
}

// noteEncoding looks at the start of a line for that of a file, and reports whether
// it found a byte order mark.
func (s *Scanner) noteEncoding() (marked bool) {
	started := s.started
	s.started = true
	for _, f := range markedForms {
		if s.startsWith(f.mark) {
			s.form = f
			return true
		}
	}
	if s.form.unit > 1 {
		// No wide text starts as this library's own files do.
		for _, key := range []string{"title: ", "date: ", "note: ", "extra-move: "} {
			if s.startsWith(key) {
				s.form = form{unit: 1}
			}
		}
	}
	for n := 1; !started && n <= s.in.Size(); n++ {
		data := s.peek(n)
		if f, ok := unmarkedUTF16(data); ok {
			s.form = f
			break
		}
		// No record can end before one of these.
		if last := bytes.ToLower(data[max(len(data)-5, 0):]); len(data) < n || string(last) == "stars" || bytes.HasSuffix(last, []byte("===")) {
			break
		}
	}
	return false
}

// peekUnit returns the next code unit and its size, which is 0 if there is none.
func (s *Scanner) peekUnit() (r rune, size int) {
	data := s.peek(s.form.unit)
	if len(data) < s.form.unit {
		return utf8.RuneError, len(data)
	}
	for i := range data {
		if !s.form.bigEndian {
			i = len(data) - 1 - i
		}
		r = r<<8 | rune(data[i])
	}
	return r, len(data)
}

// readLine reads into raw, up to the end of a line or until it is past the limit.
func (s *Scanner) readLine() (size int) {
	s.raw, s.cutOff, s.afterCR = s.raw[:0], false, false
	for mayBeUTF8 := s.form.encoding == nil; size <= s.limit; {
		r, n := s.peekUnit()
		if n == 0 {
			return size
		}
		s.raw, size = append(s.raw, s.peek(n)...), size+n
		_, _ = s.in.Discard(n) // it is in the buffer
		if s.form.unit == 1 && r >= utf8.RuneSelf {
			// In legacy text, the bytes of such a line end are parts of other characters.
			if r, n = utf8.DecodeLastRune(s.raw); !mayBeUTF8 || !endsLine(r) {
				continue
			}
			if mayBeUTF8 = utf8.Valid(s.raw); !mayBeUTF8 {
				continue
			}
		}
		if endsLine(r) {
			s.raw, s.afterCR = s.raw[:len(s.raw)-n], r == '\r'
			return size
		}
	}
	s.cutOff = true
	return size
}
