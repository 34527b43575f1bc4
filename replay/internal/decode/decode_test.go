package decode

import (
	"slices"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestAMarkSettlesTheEncoding(t *testing.T) {
	const text = "\ufeffCafé 三角形"
	for _, e := range []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM),
		simplifiedchinese.GB18030,
	} {
		data, err := e.NewEncoder().Bytes([]byte(text))
		if got := Readings(data); err != nil || !slices.Equal(got, []string{text}) {
			t.Errorf("%v reads as %q, %v", e, got, err)
		}
	}
}

func TestReadingsComeLikeliestFirst(t *testing.T) {
	const little, big = "t\x00r\x00i\x00a\x00n\x00g\x00l\x00e\x00", "\x00t\x00r\x00i\x00a\x00n\x00g\x00l\x00e"
	for name, c := range map[string]struct {
		data string
		want []string
	}{
		"empty":                   {"", []string{""}},
		"UTF-8":                   {"Café", []string{"Café"}},
		"bad byte after a mark":   {"\ufeffCaf\xe9", []string{"\ufeffCaf\xe9"}},
		"UTF-16LE":                {little, []string{"triangle", little}},
		"UTF-16BE":                {big, []string{"triangle", big}},
		"too few zeros":           {little[2:], []string{little[2:]}},
		"mostly UTF-8":            {"ééé\xe4\xb8ééé", []string{"ééé\xe4\xb8ééé", "茅茅茅涓茅茅茅", "Ã©Ã©Ã©ä¸Ã©Ã©Ã©"}},
		"not GB18030":             {"Caf\xe9 ", []string{"Café "}},
		"high bytes in pairs":     {"\xc8\xfd\xbd\xc7", []string{"三角", "Èý½Ç"}},
		"high bytes not in pairs": {"\xe9t", []string{"ét", "閠"}},
	} {
		if got := Readings([]byte(c.data)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":                       nil,
		"a":                      {"a"},
		"a\n":                    {"a"},
		"a\r\nb\n\rc":            {"a", "b", "", "c"},
		"a\u0085b\u2028c\u2029d": {"a", "b", "c", "d"},
	} {
		var got []string
		for number, line := range Lines(text, 1) {
			if got = append(got, line); number != len(got) {
				t.Errorf("%q: line %d has the number %d", text, len(got), number)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("Lines(%q) = %q, want %q", text, got, want)
		}
	}
}
