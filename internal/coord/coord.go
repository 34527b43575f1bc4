// Package coord subtracts without overflow. Every exact predicate on coordinates rests on that,
// and so does the comparison of huge scores.
package coord

// Gap returns |a-b|, which always fits a uint64.
func Gap(a, b int64) uint64 { return uint64(max(a, b)) - uint64(min(a, b)) }
