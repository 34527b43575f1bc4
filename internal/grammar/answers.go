package grammar

import "github.com/triangles/triangles"

// The protocol's answers spell results and reasons as records do.

// ParseResult reads what follows "result:" in a game that stands at these scores.
func ParseResult(text string, scores []int) (_ Result, ok bool) {
	p := parser{count: 1, record: Record{Rules: triangles.Rules{Players: len(scores)}, FinalScores: scores}}
	if p.parseResult(KeyResult, normalize(text)) != nil || p.settleResult() != nil {
		return Result{}, false
	}
	return *p.record.Result, true
}

// ParseReason returns the reason to reject a line that starts a text, after any
// "rejected", or nil if none does.
func ParseReason(text string) error {
	s := newScanner(normalize(text))
	s.skip(tokenRejected)
	s.skipLink()
	if !s.at(tokenReason) {
		return nil
	}
	return s.next().term.reason
}
