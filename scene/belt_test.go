package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

var article = Belt{Radius: 150, Spread: 25, Seed: 1}

func randomBelt(random *rand.Rand) Belt {
	return Belt{Radius: 20 + 480*random.Float32(), Spread: 100 * random.Float32(), Seed: random.Uint32()}
}

func TestSinCosTurnsIsAccurate(t *testing.T) {
	for turns := float32(-2); turns < 9; turns += 0.0013 {
		sin, cos := sinCosTurns(turns)
		wantSin, wantCos := math.Sincos(2 * math.Pi * float64(turns))
		if math.Abs(float64(sin)-wantSin) > 1e-5 || math.Abs(float64(cos)-wantCos) > 1e-5 {
			t.Fatalf("at %v turns: %v, %v", turns, sin, cos)
		}
	}
}

// The article's unnormalised axis would stretch the rocks.
func TestMatricesScaleEvenlyWithinTheArticlesRange(t *testing.T) {
	motion := article.MotionAt(12.5)
	for index := range 5000 {
		matrix := article.Matrix(article.Rock(index), &motion)
		scale := matrix.Col(0).Len()
		turn := matrix.Mat3().Mul(1 / scale)
		product := turn.Mul3(turn.Transpose()).Sub(mgl32.Ident3())
		if slices.Max(product[:]) > 1e-4 || slices.Min(product[:]) < -1e-4 || turn.Det() < 0 {
			t.Fatalf("rock %d is not rotated: %v", index, turn)
		}
		if scale < 0.0499 || scale > 0.2501 || abs(matrix[13]) > 10 {
			t.Fatalf("rock %d has scale %v and height %v", index, scale, matrix[13])
		}
	}
}

func TestRadiiFollowTheArticlesFormula(t *testing.T) {
	const count = 40_000
	random := rand.New(rand.NewPCG(1, 2))
	ours, theirs := make([]float64, count), make([]float64, count)
	for index := range count {
		matrix := article.Matrix(article.Rock(index), &Motion{})
		ours[index] = math.Hypot(float64(matrix[12]), float64(matrix[14]))
		sin, cos := math.Sincos(2 * math.Pi * float64(index) / count)
		theirs[index] = math.Hypot(150*sin+50*random.Float64()-25, 150*cos+50*random.Float64()-25)
	}
	slices.Sort(ours)
	slices.Sort(theirs)
	for percent := 1; percent < 100; percent++ {
		if at := percent * count / 100; math.Abs(ours[at]-theirs[at]) > 1.2 {
			t.Errorf("percentile %d is at %.1f, and the article's at %.1f", percent, ours[at], theirs[at])
		}
	}
}

// With the article's angles mended, its first rocks would form only an arc.
func TestAnyPrefixGoesAllRoundTheRing(t *testing.T) {
	for _, count := range []int{8, 100, 1000, 4321} {
		var octants [8]int
		for index := range count {
			octants[article.Rock(index).Angle>>13]++
		}
		if slices.Max(octants[:])-slices.Min(octants[:]) > 1 {
			t.Errorf("%d rocks fall %v", count, octants)
		}
	}
}

func TestSeedsAndAxesDiffer(t *testing.T) {
	other := Belt{Seed: 2}
	axes := map[[3]uint8]bool{}
	for index := range 1000 {
		axes[article.Rock(index).Axis] = true
		if article.Rock(index) == other.Rock(index) {
			t.Fatalf("rock %d ignores the seed", index)
		}
	}
	if len(axes) < 990 {
		t.Errorf("only %d axes", len(axes))
	}
}

func TestInnerBandsOrbitFaster(t *testing.T) {
	turns := article.MotionAt(10).BandTurns
	for band := 1; band < Bands; band++ {
		if turns[band] <= 0 || turns[band] >= turns[band-1] {
			t.Errorf("bands have turned %v", turns)
		}
	}
}

func TestBoundsHoldTheirRocksAtAnyTime(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 30_000 {
		belt, cell, slot := randomBelt(random), random.IntN(Cells), random.IntN(9000)
		motion := belt.MotionAt(1000 * random.Float64())
		matrix := belt.Matrix(belt.Rock(RockIndex(cell, slot)), &motion)
		whole := belt.CellBounds(cell, &motion)
		for _, bounds := range []Bounds{whole, whole.Strand(cell, slot%Strands)} {
			if outside, _ := bounds.Distances(matrix.Col(3).Vec3()); outside > 0.01 || matrix.Col(0).Len() > bounds.Scale+1e-5 {
				t.Fatalf("%+v: cell %d, slot %d is %v outside %+v", belt, cell, slot, outside, bounds)
			}
		}
	}
}
