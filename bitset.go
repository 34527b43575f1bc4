package triangles

import "math/bits"

// A bitset holds small non-negative integers, 64 to a word.
type bitset []uint64

func wordsFor(n int) int { return (n + 63) >> 6 }

func (s bitset) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }
func (s bitset) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s bitset) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

// next returns the least member that is i or more, or -1.
func (s bitset) next(i int) int {
	for w := i >> 6; w < len(s); w++ {
		if rest := s[w] >> (i & 63); rest != 0 {
			return i + bits.TrailingZeros64(rest)
		}
		i = (w + 1) << 6
	}
	return -1
}

// between returns a word, less its members below from and those from to on.
func (s bitset) between(w, from, to int) uint64 {
	return s[w] &^ (1<<max(from-w<<6, 0) - 1) & (1<<(to-w<<6) - 1)
}

func (s bitset) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}
