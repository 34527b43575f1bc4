package grammar

import (
	"strconv"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// digitsOf reads a whole number, and returns it in plain digits with its sign.
func (s *scanner) digitsOf(what string) string {
	if !s.at(tokenNumber, tokenFraction) {
		s.expected(what)
	}
	text := s.ahead[0].text
	whole, ok := plainDigits(text)
	if !ok {
		s.failf("%s must be a whole number, not %s", what, quoted(text))
	}
	s.next()
	return whole
}

// plainDigits returns "80" for "80.0" and "8e+01", and false for a number that is
// not whole. It moves the point in the text, so nothing is ever rounded.
func plainDigits(number string) (_ string, whole bool) {
	if !strings.ContainsAny(number, ".eE") {
		return number, true
	}
	number, exponent, _ := strings.Cut(lower(number), "e")
	shift, _ := strconv.ParseInt(exponent, 10, 32) // 0 if there is none, and clamped if it is huge
	unsigned := strings.TrimLeft(number, "+-")
	before, after, _ := strings.Cut(unsigned, ".")
	significant := strings.TrimRight(before+after, "0")
	zeros := shift + int64(len(before)-len(significant))
	if significant == "" {
		return "0", true
	}
	const tooMany = 20 // for 64 bits
	return number[:len(number)-len(unsigned)] + significant + strings.Repeat("0", int(min(max(zeros, 0), tooMany))), zeros >= 0
}

// int64 reads a whole number of 64 bits.
func (s *scanner) int64(what string) int64 {
	text := s.ahead[0].text
	n, err := strconv.ParseInt(s.digitsOf(what), 10, 64)
	if err != nil {
		s.failf("%s of %s is out of range: it does not fit int64", what, quoted(text))
	}
	return n
}

// score reads a number of points.
func (s *scanner) score() int {
	n := s.int64("a score")
	if int64(int(n)) != n {
		s.fail(phrase.Reword(triangles.ErrScoreOverflow, "a score of %d does not fit this platform, where an int has %d bits", n, strconv.IntSize))
	}
	return int(n)
}

// count reads a number in digits or as a word.
func (s *scanner) count(what string) int {
	if s.at(tokenCount) {
		return s.next().term.count
	}
	n := s.int64(what)
	if int64(int(n)) != n {
		s.failf("%s of %d is out of range on this platform", what, n)
	}
	return int(n)
}

// number returns what the number that starts at i is, and where it ends. An
// exponent needs a point before it or a sign, as "1e3" may be part of "D 0 1 E 3 4".
func (s *scanner) number(i int) (_ kind, end int) {
	if s.sign(i) {
		i++
	}
	k, i := tokenNumber, s.span(i, isDigit)
	if s.decimalPoint(i) {
		k, i = tokenFraction, s.span(i+1, isDigit)
	}
	if byteAt(s.lower, i) != 'e' {
		return k, i
	}
	switch next := byteAt(s.lower, i+1); {
	case (next == '+' || next == '-') && isDigit(byteAt(s.lower, i+2)):
		return tokenFraction, s.span(i+2, isDigit)
	case k == tokenFraction && isDigit(next):
		return tokenFraction, s.span(i+1, isDigit)
	}
	return k, i
}

// sign reports whether the byte at i is the sign of a number. Straight after a
// digit or a letter it is not: "1-0" is a score.
func (s *scanner) sign(i int) bool {
	c, before := byteAt(s.lower, i), byteAt(s.lower, i-1)
	return (c == '-' || c == '+') && isDigit(byteAt(s.lower, i+1)) && !isDigit(before) && !isLetter(before)
}

func (s *scanner) decimalPoint(i int) bool {
	return byteAt(s.lower, i) == '.' && isDigit(byteAt(s.lower, i+1))
}

// likeThousands reports whether a number such as "2.000" may have a point between its thousands.
func likeThousands(number string) bool {
	before, ok := strings.CutSuffix(strings.TrimLeft(number, "+-"), ".000")
	return ok && before != "" && before[0] != '0' && len(before) <= 3
}
