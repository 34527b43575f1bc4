// Package coord has the arithmetic on single coordinates that every exact predicate rests on.
package coord

// Gap returns |a-b|, which always fits a uint64.
func Gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }
