package grammar

import (
	"cmp"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// parseVariant reads the value of "variant:". The word "standard" says that there are no
// hooks, as "rules: standard" does, while options alone go with any.
func parseVariant(text string) (triangles.Rules, error) {
	rules, err := variant.Parse(text)
	if rules.Name == "" && strings.Contains(lower(text), words.Standard) {
		rules.Name = words.Standard
	}
	return rules, err
}

// settleVariant adds what "variant:" says to the rules, unless a key says otherwise.
func (p *parser) settleVariant() error {
	r, v := &p.record.Rules, p.variant
	for _, c := range []struct {
		key     string
		clashes bool
	}{
		{KeyExtraMove, v.ExtraMove && !r.ExtraMove},
		{KeyPlayers, v.Players != 0 && v.Players != r.Players},
		{KeyLowestWins, v.LowestWins && !r.LowestWins},
		{KeyRules, v.Name != "" && r.Name != "" && v.Name != r.Name && (!words.IsStandard(v.Name) || !words.IsStandard(r.Name))},
	} {
		if line := p.keyLines[c.key]; c.clashes && line != 0 {
			p.line = p.keyLines[KeyVariant]
			return phrase.Reword(triangles.ErrInvalidRules, `"variant:" clashes with %q on line %d: keep one of them`, c.key+":", line)
		}
	}
	r.ExtraMove, r.LowestWins = r.ExtraMove || v.ExtraMove, r.LowestWins || v.LowestWins
	r.Players, r.Name = cmp.Or(r.Players, v.Players), cmp.Or(r.Name, v.Name)
	p.record.RulesLine = p.keyLines[KeyRules]
	if v.Name != "" {
		p.record.RulesLine = p.keyLines[KeyVariant]
	}
	return nil
}
