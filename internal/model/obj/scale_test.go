package obj

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"
)

// terrain returns a textured grid of triangles, 100 cells wide, in the pieces
// that a browser would feed. Its normals are written or left to be smoothed.
func terrain(triangles int, normals bool) []string {
	const columns, pieceBytes = 100, 256 << 10
	rows := triangles / 2 / columns
	var text strings.Builder
	for index := range (rows + 1) * (columns + 1) {
		x, z := float64(index%(columns+1)), float64(index/(columns+1))
		fmt.Fprintf(&text, "v %f %f %f\nvt %f %f\n", x, math.Sin(x)*math.Cos(z), z, x/columns, z/float64(rows))
		if normals {
			fmt.Fprintf(&text, "vn %.4f 1.0000 %.4f\n", -math.Cos(x)*math.Cos(z), math.Sin(x)*math.Sin(z))
		}
	}
	corner := func(index int) string {
		if normals {
			return fmt.Sprintf("%d/%[1]d/%[1]d", index)
		}
		return fmt.Sprintf("%d/%[1]d", index)
	}
	text.WriteString("s 1\n")
	for cell := range rows * columns {
		top := cell + cell/columns + 1
		bottom := top + columns + 1
		fmt.Fprintf(&text, "f %s %s %s\nf %[3]s %[2]s %[4]s\n",
			corner(top), corner(bottom), corner(top+1), corner(bottom+1))
	}
	var pieces []string
	for rest := text.String(); rest != ""; rest = rest[min(pieceBytes, len(rest)):] {
		pieces = append(pieces, rest[:min(pieceBytes, len(rest))])
	}
	return pieces
}

func TestLargeModelLoadsInSteps(t *testing.T) {
	loader := NewLoader("a.obj")
	for _, piece := range terrain(140_000, false) {
		equal(t, "error", loader.Feed(piece), nil)
	}
	for steps, last := 1, 0.0; ; steps++ {
		progress, model, err := loader.Step()
		if err != nil || progress <= last || progress > 1 || (progress == 1) != (model != nil) {
			t.Fatalf("progress %v after %v, error %v", progress, last, err)
		}
		if last = progress; model != nil {
			checkModel(t, model)
			equal(t, "vertices", len(model.Vertices)/8, 101*701)
			equal(t, "last index", model.Indices[len(model.Indices)-1], 101*701-1)
			equal(t, "took many steps", steps > 10, true)
			break
		}
	}
	equal(t, "error of a late Feed", loader.Feed("f 1 2 3\n"), errEnded)
}

func TestLinesDoNotAllocate(t *testing.T) {
	pieces := append(terrain(20_000, true), strings.Repeat("usemtl ground\nf 1 2 \\\n3 4 # note\ns off\n", 5000))
	allocations := testing.AllocsPerRun(1, func() {
		_, err := finish(NewLoader("a.obj"), pieces...)
		equal(t, "error", err, nil)
	})
	if allocations > 200 {
		t.Errorf("%v allocations for 70,000 lines", allocations)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, kind := range []string{"written", "smoothed"} {
		for _, triangles := range []int{20_000, 60_000, 200_000} {
			b.Run(kind+"/"+strconv.Itoa(triangles), func(b *testing.B) {
				benchmarkLoad(b, terrain(triangles, kind == "written"))
			})
		}
	}
}

// BenchmarkLargestFace times the work that one Step cannot divide.
func BenchmarkLargestFace(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	var vertices, face strings.Builder
	for index, corner := range star(random, MaxCorners, 1, 10) {
		fmt.Fprintf(&vertices, "v %f %f 0\n", corner.x, corner.y)
		fmt.Fprintf(&face, " %d", index+1)
	}
	benchmarkLoad(b, []string{vertices.String(), "f", face.String()})
}

func benchmarkLoad(b *testing.B, pieces []string) {
	b.ReportAllocs()
	var stepping time.Duration
	steps := 0
	for b.Loop() {
		loader := NewLoader("a.obj")
		for _, piece := range pieces {
			if err := loader.Feed(piece); err != nil {
				b.Fatal(err)
			}
		}
		start := time.Now()
		for done := false; !done; steps++ {
			_, model, err := loader.Step()
			if err != nil {
				b.Fatal(err)
			}
			done = model != nil
		}
		stepping += time.Since(start)
	}
	b.ReportMetric(stepping.Seconds()*1000/float64(steps), "ms/step")
}
