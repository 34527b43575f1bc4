// Package decode turns the bytes of a file into lines of text.
package decode

import (
	"bytes"
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Readings returns the texts that data may stand for, the likeliest first.
// There is always one.
func Readings(data []byte) (texts []string) {
	for _, f := range markedForms {
		if bytes.HasPrefix(data, []byte(f.mark)) {
			return []string{decode(cmp.Or(f.encoding, encoding.Nop), data)}
		}
	}
	if f, ok := unmarkedUTF16(data); ok {
		texts = append(texts, decode(f.encoding, data))
	}
	if utf8.Valid(data) {
		return append(texts, string(data))
	}
	western, chinese := decode(charmap.Windows1252, data), decode(simplifiedchinese.GB18030, data)
	mayBeChinese, pairs := !strings.ContainsRune(chinese, utf8.RuneError), highBytesComeInPairs(data)
	// Any bytes are some legacy text, so UTF-8 with a flaw must be known by its other characters.
	good, bad, wholeLine := signsOfUTF8(data)
	if mostly := good > 2*bad; (mostly || wholeLine) && (!mayBeChinese || !pairs && good >= bad) {
		return append(texts, string(data))
	} else if mostly {
		texts = append(texts, string(data)) // which parses only if the flaws are in comments
	}
	switch {
	case !mayBeChinese:
		return append(texts, western)
	case pairs, strings.ContainsRune(western, utf8.RuneError):
		return append(texts, chinese, western)
	default:
		return append(texts, western, chinese)
	}
}

// A form is a way to store text.
type form struct {
	mark      string
	encoding  encoding.Encoding // nil if the bytes are left as they are
	unit      int               // the size of a code unit
	bigEndian bool
}

// These are only ever read.
var (
	utf16LE = form{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2, false}
	utf16BE = form{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2, true}

	markedForms = []form{
		// Left as it is, so that the parser can point at a byte that is not UTF-8.
		{"\xef\xbb\xbf", nil, 1, false},
		// Before UTF-16, whose mark is the start of this one.
		{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 4, false},
		{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 4, true},
		utf16LE, utf16BE,
		{"\x84\x31\x95\x33", simplifiedchinese.GB18030, 1, false},
	}
)

// unmarkedUTF16 recognises UTF-16 by the zero half of its ASCII characters,
// which falls on every second byte.
func unmarkedUTF16(data []byte) (form, bool) {
	const fewest = 8 // even the smallest record has twice as many ASCII characters
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] >= zeros[1]+fewest {
		return utf16BE, true
	}
	return utf16LE, zeros[1] >= zeros[0]+fewest
}

// signsOfUTF8 counts the characters that speak for UTF-8 and the bytes that speak
// against it, and reports whether some line has only the former.
func signsOfUTF8(data []byte) (good, bad int, wholeLine bool) {
	for _, line := range Lines(string(data), 1) {
		goodBefore, badBefore, afterOther := good, bad, false
		for line != "" {
			r, size := utf8.DecodeRuneInString(line)
			switch {
			case size == 1 && r == utf8.RuneError:
				bad++
			case size > 1 && (r < 0x180 || size > 2 || afterOther):
				// Any other, alone, is as likely a letter and a quotation mark in Windows-1252.
				good++
			}
			line, afterOther = line[size:], size > 1
		}
		wholeLine = wholeLine || good > goodBefore && bad == badBefore
	}
	return good, bad, wholeLine
}

func highBytesComeInPairs(data []byte) bool {
	odd := false
	for _, b := range data {
		if b >= utf8.RuneSelf {
			odd = !odd
		} else if odd {
			return false
		}
	}
	return !odd
}

func decode(e encoding.Encoding, data []byte) string {
	// These decoders do not fail: they put U+FFFD for what they cannot read.
	text, _ := e.NewDecoder().Bytes(data)
	return string(text)
}

// Lines yields each line of text with its number, from first, whichever way lines end.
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
