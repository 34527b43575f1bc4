package search

import "slices"

// In a game with chains, a position's value depends only on each move's gain,
// whether it keeps the turn, and what it leaves. So a small shape can be replaced
// by its kind: the list of its options, less those that cannot matter. Many shapes
// are of one kind, and many need no search at all.

// summarise works out what can take the place of a small shape.
func (s *shapes) summarise(sh *shape) {
	base := len(s.pending)
	defer func() { s.pending = s.pending[:base] }()
	for _, m := range s.followAll(sh) {
		if m.into[0] != 0 && !m.into[0].isKind() || m.into[1] != 0 && !m.into[1].isKind() {
			return // there was no room for those
		}
	}
	for i := base; i < len(s.pending); i++ {
		s.pending[i].setFloor(0) // so that forms can be added and compared
	}
	options := s.undominated(s.joinCaptures(base))

	switch o := &options[0]; {
	case len(options) > 1 || o.into[0] != 0 && o.into[1] != 0:
	case o.flags&captures != 0 && o.gain >= 0:
		// It is a gift, and so may as well be taken at once.
		sh.standsFor = standsFor{o.gain, max(o.into[0], o.into[1]), o.form}
		return
	case o.flags&captures == 0 && o.into == [2]shapeID{} && o.gain <= 0 && -o.gain <= int64(min(o.form.coins.least(), coins-1)):
		// A coinSet has just this option too: to take its best coin and leave the others.
		sh.standsFor = standsFor{form: o.form.plus(form{coins: 1 << -o.gain})}
		return
	}
	sure := takeOutSureGain(options)
	if kind := s.kindOf(sh, options); kind != 0 {
		sh.standsFor = standsFor{gain: sure, rest: kind}
	}
}

// joinCaptures returns the pending moves from base on, with each capture that leaves
// just one kind with a gift replaced by that capture and each of the kind's options.
// The same player must go on there in this turn, and may as well do so at once.
func (s *shapes) joinCaptures(base int) []move {
	end := len(s.pending)
	for _, m := range s.pending[base:end] {
		next := max(m.into[0], m.into[1])
		if m.flags&captures == 0 || next == 0 || min(m.into[0], m.into[1]) != 0 || !s.shape(next).hasGift {
			s.pending = append(s.pending, m)
			continue
		}
		for _, then := range s.shape(next).moves {
			then.changeA, then.changeB = then.changeA+m.changeA, then.changeB+m.changeB
			then.gain, then.form = then.gain+m.gain, form{coins: then.form.coins ^ m.form.coins}
			s.pending = append(s.pending, then)
		}
	}
	return s.pending[end:]
}

// undominated drops each option that one of those that stay is sure to equal or beat.
func (s *shapes) undominated(options []move) []move {
	s.effort += int64(len(options) * len(options) / 4)
	for i := len(options) - 1; i >= 0; i-- {
		for j := range options {
			if i != j && s.dominates(&options[j], &options[i]) {
				options = slices.Delete(options, i, i+1)
				break
			}
		}
	}
	return options
}

// dominates reports whether option a is as good as b in any company. It is if they
// differ only in their coins, and a gains enough more to make up for those. It is
// also if both pass the turn, and that holds once the opponent has answered b with
// some capture: b is worth no more than that.
func (s *shapes) dominates(a, b *move) bool {
	covers := func(gain int64, change key, f form) bool {
		differ := a.form.coins ^ f.coins
		return a.change() == change && differ.odd() == 0 && a.gain-differ.reach() >= gain
	}
	if (a.flags^b.flags)&captures != 0 {
		return false
	}
	for _, id := range b.into {
		if id == 0 || b.flags&captures != 0 {
			continue
		}
		for _, answer := range s.shape(id).moves {
			if answer.flags&captures != 0 && covers(b.gain-answer.gain, b.change().plus(answer.change()), b.form.plus(answer.form)) {
				return true
			}
		}
	}
	return covers(b.gain, b.change(), b.form)
}

// takeOutSureGain lowers every option's gain alike, so that more shapes are of one
// kind, and returns by how much. It does so only where the kind has a gift and keeps
// it: the player to move then takes one of the options in this turn.
func takeOutSureGain(options []move) (sure int64) {
	for _, o := range options {
		if o.flags&captures != 0 {
			sure = max(sure, o.gain)
		}
	}
	for i := range options {
		options[i].gain -= sure
	}
	return sure
}

// kindOf returns the kind with a shape's options, or 0 if there is no room for it.
func (s *shapes) kindOf(sh *shape, options []move) shapeID {
	var d digest
	hasGift := false
	for _, o := range options {
		leaves := sh.key().plus(o.change())
		d.add(leaves.a + mix(uint64(leaves.b)<<16|uint64(o.form.coins)<<8|uint64(o.flags&captures)+saltB) + mix(uint64(o.gain)+saltA)*saltA)
		hasGift = hasGift || o.flags&captures != 0 && o.gain >= 0
	}
	k := d.key()
	if id := s.kinds[k]; id != 0 || s.pools[1].full() || len(options) > MaxLines {
		return id
	}
	kind := shape{keyA: k.a, keyB: k.b, lines: sh.lines, hasGift: hasGift, floor: floorOf(options), swing: sh.swing, moves: options}
	for i := range options {
		s.link(&kind, &options[i])
	}
	return s.addKind(&kind)
}

// floorOf returns the floor of a position with these options.
func floorOf(options []move) (sure floor) {
	for _, a := range options {
		for _, b := range options {
			if a.flags&captures != 0 && b.flags&captures == 0 && a.change() == b.change() && a.form == b.form {
				sure = max(sure, floorAt((a.gain+b.gain)>>1))
			}
		}
	}
	return sure
}
