package obj

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

// terrain returns a textured grid of triangles, 100 cells wide. Its normals are
// written or left to be smoothed.
func terrain(triangles int, normals bool) string {
	const columns = 100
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
	return text.String()
}

func TestLargeModelLoadsInSlices(t *testing.T) {
	page := modeltest.Page{Files: []file{{Name: "a.obj", Content: terrain(140_000, false)}}}
	got := page.Import(readers).Loaded(t)
	equal(t, "vertices", len(got.Vertices), 101*701)
	equal(t, "last index", got.Indices[len(got.Indices)-1], 101*701-1)
	last, pauses := 0.0, 0
	for _, request := range page.Requests {
		if request.Progress < last || request.Progress > 1 {
			t.Fatalf("progress %v after %v", request.Progress, last)
		}
		if last = request.Progress; request.Need == model.NeedTime {
			pauses++
		}
	}
	equal(t, "paused often", pauses > 10, true)
}

func TestLinesDoNotAllocate(t *testing.T) {
	text := terrain(20_000, true) + strings.Repeat("usemtl ground\nf 1 2 \\\n3 4 # note\ns off\n", 5000)
	if allocations := testing.AllocsPerRun(1, func() { read(file{Name: "a.obj", Content: text}) }); allocations > 200 {
		t.Errorf("%v allocations for 70,000 lines", allocations)
	}
}

func TestLargeLibraryIsReadInPiecesAndNotKept(t *testing.T) {
	var library strings.Builder
	for index := 0; library.Len() < 7<<20; index++ {
		fmt.Fprintf(&library, "newmtl m%d\nKd 1 0 0\nmap_Kd m%[1]d.png\n", index)
	}
	library.WriteString("newmtl a\nKd 0.75 0.25 0\nnewmtl b\n")
	page := modeltest.Page{Files: []file{{Name: "a.obj", Content: twoParts}, {Name: "a.mtl", Content: library.String()}}}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	equal(t, "colour", page.Import(readers).Loaded(t).Parts[0].Color, clay)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4<<20 || len(page.Requests) < 50 {
		t.Errorf("%d bytes allocated, in %d slices", allocated, len(page.Requests))
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, kind := range []string{"written", "smoothed"} {
		for _, triangles := range []int{20_000, 60_000, 200_000} {
			b.Run(kind+"/"+strconv.Itoa(triangles), func(b *testing.B) {
				text := terrain(triangles, kind == "written")
				b.ReportAllocs()
				for b.Loop() {
					read(file{Name: "a.obj", Content: text})
				}
			})
		}
	}
}
