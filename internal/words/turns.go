package words

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// CountsLines reports whether the set says how many lines each player draws in a row.
func (s Set) CountsLines() bool { return s.Has(Lines) || s.Has(Dice) }

// Share returns the k-th number of lines under "lines" or "dice", counting from 1.
func (s Set) Share(k int) int {
	if numbers := s[Lines]; numbers != nil {
		return int(numbers[(k-1)%len(numbers)])
	}
	sum := sha256.Sum256(fmt.Appendf(make([]byte, 0, 32), "%d %d", s[Dice][0], k))
	return int(1 + binary.BigEndian.Uint64(sum[:])%6)
}

// LinesLeft returns how many lines of their share the player to move has left, before
// each of the first n lines that count towards one.
func (s Set) LinesLeft(n int) []int32 {
	left := make([]int32, 0, n)
	for k := 1; len(left) < n; k++ {
		for share := s.Share(k); share > 0 && len(left) < n; share-- {
			left = append(left, int32(share))
		}
	}
	return left
}
