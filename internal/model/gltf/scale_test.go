package gltf

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"instancinglab/internal/model/modeltest"
)

// terrain is a grid of triangles, 100 cells wide, split between some primitives
// that share its vertices.
func terrain(triangles, primitives int) *fixture {
	const columns = 100
	var positions, normals []float32
	var indices []uint32
	for index := range (triangles/2/columns + 1) * (columns + 1) {
		x, z := float64(index%(columns+1)), float64(index/(columns+1))
		positions, normals = append(positions, float32(x), float32(math.Sin(x)*math.Cos(z)), float32(z)), append(normals, 0, 1, 0)
	}
	for cell := range uint32(triangles / 2) {
		top := cell + cell/columns
		indices = append(indices, top, top+columns+1, top+1, top+1, top+columns+1, top+columns+2)
	}
	f := &fixture{}
	f.accessor("VEC3", positions, "")
	f.accessor("VEC3", normals, "")
	var all []string
	for each := len(indices) / primitives; len(indices) > 0; indices = indices[each:] {
		all = append(all, fmt.Sprintf(`{"attributes":{"POSITION":0,"NORMAL":1},"indices":%d}`, f.accessor("SCALAR", indices[:each], "")))
	}
	f.primitives = strings.Join(all, ",")
	return f
}

// chain is a triangle at each of many nodes, each the child of the one before.
func chain(nodes int) *fixture {
	f := triangle()
	var json strings.Builder
	for index := 1; index < nodes; index++ {
		fmt.Fprintf(&json, `{"mesh":0,"translation":[1,0,0],"children":[%d]},`, index)
	}
	f.nodes = json.String() + `{"mesh":0}`
	return f
}

// costOf counts what grows with a file. Each slice is a fixed amount of work.
func costOf(t *testing.T, f *fixture) map[string]int {
	page := modeltest.Page{Files: []file{f.glb()}}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := page.Import(readers)
	runtime.ReadMemStats(&after)
	got.Loaded(t)
	return map[string]int{"slices": len(page.Requests), "look-ups": page.LookUps, "bytes": int(after.TotalAlloc - before.TotalAlloc)}
}

func TestCostGrowsLinearly(t *testing.T) {
	for name, ofSize := range map[string]func(size int) *fixture{
		"one primitive":   func(size int) *fixture { return terrain(50_000*size, 1) },
		"many primitives": func(size int) *fixture { return terrain(50_000*size, 500*size) },
		"deep nodes":      func(size int) *fixture { return chain(4000 * size) },
	} {
		small, large := costOf(t, ofSize(1)), costOf(t, ofSize(4))
		for what, cost := range large {
			if float64(cost) > 4.4*float64(small[what]) {
				t.Errorf("%s: four times the size takes %d %s, against %d", name, cost, what, small[what])
			}
		}
		if large["slices"] < 2*small["slices"] {
			t.Errorf("%s: %d slices against %d, so some work is not counted", name, large["slices"], small["slices"])
		}
	}
}

func TestImagesAreNotCopiedWithTheMesh(t *testing.T) {
	f := triangle()
	f.view(make([]byte, 1<<20), "")
	page := modeltest.Page{Files: []file{f.glb()}}
	page.Import(readers).Loaded(t)
	for _, request := range page.Requests {
		if request.Span.Length > 1024 {
			t.Errorf("%s of %d bytes", request.Need, request.Span.Length)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, triangles := range []int{20_000, 60_000, 200_000} {
		b.Run(strconv.Itoa(triangles), func(b *testing.B) {
			given := terrain(triangles, 1).glb()
			b.ReportAllocs()
			for b.Loop() {
				read(given)
			}
		})
	}
}
