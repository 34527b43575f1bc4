package arena

import (
	"math"
	"math/rand/v2"
	"testing"
)

func sampleOf(values ...float64) (s sample) {
	for _, x := range values {
		s = s.with(x)
	}
	return s
}

func TestRadius(t *testing.T) {
	// The standard error of 1 to 11 is 1, and t for 10 degrees of freedom is 2.228.
	for _, offset := range []float64{0, 1e15} {
		var s sample
		for i := range 11 {
			s = s.with(offset + float64(i+1))
		}
		if s.mean != offset+6 || math.Abs(s.radius()-2.228) > 0.001 {
			t.Errorf("got %v ± %v, want %v ± 2.228", s.mean, s.radius(), offset+6)
		}
	}
}

func TestEstimateText(t *testing.T) {
	for want, s := range map[string]sample{
		"none":                   {},
		"+1.00 (no interval)":    sampleOf(1, 1),
		"+0.00 (no interval)":    sampleOf(-1e-17),
		"+5.00 (no interval)":    sampleOf(1, 2, 3, 4, 5, 6, 7, 8, 9),
		"-0.10 (no interval)":    sampleOf(-.1, -.1, -.1, -.1, -.1, -.1, -.1, -.1, -.1, -.1, -.1, -.1),
		"+5.50 (+2.96 to +8.04)": sampleOf(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), // 65/11 + 2.228·√(100.9/110)
	} {
		if got := s.estimate(s.n).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Of all matches, at most 5% may be given an interval that misses the true mean.
func TestCoverage(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	rarely := func(p float64) func() float64 {
		return func() float64 { return math.Floor(rng.Float64() + p) }
	}
	for _, c := range []struct {
		name string
		mean float64
		draw func() float64
	}{
		{"normal", 0, rng.NormFloat64},
		{"a die", 2.5, func() float64 { return float64(rng.IntN(6)) }},
		{"lopsided", 1, func() float64 { return (rng.ExpFloat64() + rng.ExpFloat64()) / 2 }},
		{"one in 20", 0.05, rarely(0.05)},
		{"one in 6", 0.16, rarely(0.16)},
		{"one in 3", 0.35, rarely(0.35)},
	} {
		for _, boards := range []int{10, 20, 50, 200} {
			const matches = 4000
			given, missed := 0, 0
			for range matches {
				var s sample
				for range boards {
					s = s.with(c.draw())
				}
				if e := s.estimate(s.n); e.HasInterval {
					if given++; c.mean < e.Low || c.mean > e.High {
						missed++
					}
				}
			}
			// Nor may it be so wide that it says nothing.
			if tooWide := boards == 200 && missed < matches/100; given < matches/4 || missed > given/20 || tooWide {
				t.Errorf("%s, %d boards: %d of %d intervals miss", c.name, boards, missed, given)
			}
		}
	}
}

// The manual gives these figures for the interval's limit.
func TestHowOftenARareCollapseFoolsTheInterval(t *testing.T) {
	for boards, most := range map[int]float64{20: 0.30, 100: 0.035} {
		rng := rand.New(rand.NewPCG(1, 2))
		const matches, collapse = 4000, -15.0
		missed := 0.0
		for range matches {
			var s sample
			for range boards {
				if rng.IntN(20) == 0 {
					s = s.with(collapse)
				} else {
					s = s.with(rng.NormFloat64())
				}
			}
			if e := s.estimate(s.n); collapse/20 < e.Low || collapse/20 > e.High {
				missed += 1.0 / matches
			}
		}
		t.Logf("%d boards: %.3f miss", boards, missed)
		if missed > most {
			t.Errorf("want at most %v", most)
		}
	}
}
