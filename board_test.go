package triangles_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
)

func TestBadBoards(t *testing.T) {
	failure := func(_ *triangles.Board, err error) error { return err }
	for want, errs := range map[error][]error{
		triangles.ErrTooFewStars: {
			failure(triangles.NewBoard()), failure(triangles.NewBoard(Point{}, Point{X: 1})),
			failure(triangles.Scatter(-1, 0)), failure(triangles.Ring(2)),
			failure(triangles.Grid(-2, -2)), failure(triangles.Grid(2, 1)), failure(triangles.Pyramid(1)),
		},
		triangles.ErrTooManyStars: {
			failure(triangles.NewBoard(make([]Point, 1001)...)), failure(triangles.Scatter(math.MaxInt, 0)),
			failure(triangles.Ring(1001)), failure(triangles.Grid(math.MaxInt, math.MaxInt)),
			failure(triangles.Grid(7, 143)), failure(triangles.Pyramid(45)), failure(triangles.Pyramid(math.MaxInt)),
		},
		triangles.ErrDuplicateStar: {failure(triangles.NewBoard(Point{}, Point{X: 1}, Point{}))},
	} {
		for i, err := range errs {
			if !errors.Is(err, want) {
				t.Errorf("case %d: %v, want %v", i, err, want)
			}
		}
	}
}

func TestNewBoardCopiesItsPoints(t *testing.T) {
	points := square().Points()
	b := must(triangles.NewBoard(points...))
	clear(points)
	if diff := cmp.Diff(square().Points(), b.Points()); diff != "" {
		t.Error(diff)
	}
}

// Orient changes its method at some size, and a square of that size is the worst case for the quick one.
func TestOrientOnASquareAtEachPowerOfTwo(t *testing.T) {
	for power := range 64 {
		low := int64(-1) << power
		for _, high := range []int64{^low, max(-low, ^low)} {
			corners := []Point{{X: low, Y: low}, {X: high, Y: low}, {X: high, Y: high}, {X: low, Y: high}}
			for i, a := range corners {
				b, c := corners[(i+1)%4], corners[(i+2)%4]
				if triangles.Orient(a, b, c) != triangles.Clockwise || triangles.Orient(a, c, b) != triangles.Counterclockwise {
					t.Errorf("%v, %v, %v: %v, and backwards %v", a, b, c, triangles.Orient(a, b, c), triangles.Orient(a, c, b))
				}
			}
		}
	}
}

func TestBoardPanicsNameTheStar(t *testing.T) {
	b := square()
	for i, call := range []func(){
		func() { b.Point(4) },
		func() { b.Between(Move{B: 4}) },
		func() { b.Crosses(Move{}, Move{B: 4}) },
		func() { b.Inside(Triangle{C: 4}) },
		func() { b.Empty(Triangle{C: 4}) },
		func() { b.DoubleArea(Triangle{C: 4}) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, "no star E on a board of 4") {
					t.Errorf("call %d: %s", i, got)
				}
			}()
			call()
		}()
	}
}

func TestGridAndPyramid(t *testing.T) {
	for _, c := range [][2]*triangles.Board{
		{boardOf(0, 0, 1, 0, 2, 0, 0, 1, 1, 1, 2, 1), must(triangles.Grid(3, 2))},
		{boardOf(0, 0, -1, 2, 1, 2, -2, 4, 0, 4, 2, 4), must(triangles.Pyramid(3))},
	} {
		if diff := cmp.Diff(c[0].Points(), c[1].Points()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEveryRingIsStrictlyConvex(t *testing.T) {
	for n := triangles.MinStars; n <= triangles.MaxStars; n++ {
		b := must(triangles.Ring(n))
		p := b.Points()
		for i := range p {
			if triangles.Orient(p[i], p[(i+1)%n], p[(i+2)%n]) != triangles.Clockwise {
				t.Fatalf("%d stars: no clockwise turn after star %d", n, i)
			}
		}
		if _, faces := b.Triangulation(); faces != n-2 {
			t.Fatalf("%d stars: some are inside the hull", n)
		}
	}
}

func TestScatterKeepsItsDistances(t *testing.T) {
	distance := func(p, q Point) float64 { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) }
	for _, n := range []int{3, 4, 8, 10, 11, 12, 16, 21, 27, 30, 31, 1000} {
		for seed := range uint64(3) {
			p := must(triangles.Scatter(n, seed)).Points()
			for i, a := range p {
				for j, b := range p[:i] {
					if distance(a, b) < 600/math.Sqrt(float64(n))-1e-9 {
						t.Fatalf("Scatter(%d, %d): %v is close to %v", n, seed, a, b)
					}
					for k := 0; n <= 30 && k < n; k++ {
						height := math.Abs(float64(bigCross(a, b, p[k]).Int64())) / distance(a, b)
						if k != i && k != j && height < float64(min(4500/(n*n), 40))-1e-9 {
							t.Fatalf("Scatter(%d, %d): %v to %v grazes %v", n, seed, a, b, p[k])
						}
					}
				}
			}
		}
	}
}

// Users store seeds, so these sums must never change.
func TestLayoutsArePinned(t *testing.T) {
	scatters, rings := sha256.New(), sha256.New()
	for _, n := range []int{3, 8, 12, 16, 30, 31, 100, 1000} {
		fmt.Fprint(rings, must(triangles.Ring(n)).Points())
		for _, seed := range []uint64{0, 1, math.MaxUint64} {
			fmt.Fprint(scatters, must(triangles.Scatter(n, seed)).Points())
		}
	}
	if got, want := fmt.Sprintf("%.8x %.8x", scatters.Sum(nil), rings.Sum(nil)), "3c18f61e0b0244dd 00eda5f1f4c48c28"; got != want {
		t.Errorf("sums of Scatter and Ring: %s, want %s", got, want)
	}
}
