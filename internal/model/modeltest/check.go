package modeltest

import (
	"image"
	"image/png"
	"math"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"instancinglab/internal/model"
	"instancinglab/scene"
)

// PNG is an image of one row.
func PNG(texels ...[4]uint8) string {
	picture := image.NewNRGBA(image.Rect(0, 0, len(texels), 1))
	for index, texel := range texels {
		copy(picture.Pix[4*index:], texel[:])
	}
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.String()
}

// Equal compares deeply.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// Near compares numbers that have been through a float32.
func Near(t testing.TB, what string, got []float32, want ...float32) {
	t.Helper()
	for index := range want {
		if !(math.Abs(float64(got[index]-want[index])) < 1e-4) {
			t.Errorf("%s = %v, want %v", what, got, want)
			return
		}
	}
}

// Problem spells one shortly.
func Problem(code, file string, line int, detail string) model.Problem {
	return model.Problem{Code: code, File: file, Line: line, Detail: detail}
}

// Loaded fails unless the import gave a sound model.
func (r Result) Loaded(t testing.TB) Result {
	t.Helper()
	if r.Problem != nil {
		t.Fatal(r.Problem)
	}
	r.Check(t)
	return r
}

// Refused fails unless the import ended with this problem.
func (r Result) Refused(t testing.TB, want model.Problem) {
	t.Helper()
	if r.Problem == nil || *r.Problem != want {
		t.Errorf("problem = %v, want %v", r.Problem, &want)
	}
}

// Check asserts what holds for every refusal and every model.
func (r Result) Check(t testing.TB) {
	t.Helper()
	if problem := r.Problem; problem != nil {
		if problem.File == "" || !utf8.ValidString(problem.Detail) || len(problem.Detail) > 130 {
			t.Fatalf("malformed refusal %#v", problem)
		}
		return
	}
	checkVertices(t, r.Model)
	next := 0
	for _, part := range r.Parts {
		if part.First != next || part.Count == 0 || part.Count%3 != 0 {
			t.Fatalf("parts do not tile the indices: %v", r.Parts)
		}
		for _, channel := range part.Color {
			if !(channel >= 0 && channel <= 1 && part.Cutoff >= 0 && model.Fits(float64(part.Cutoff))) {
				t.Fatalf("part %v", part)
			}
		}
		next += part.Count
	}
	Equal(t, "indices in parts", next, len(r.Indices))
}

func checkVertices(t testing.TB, m *scene.Model) {
	t.Helper()
	farthest, used := float32(0), make([]bool, len(m.Vertices))
	for _, index := range m.Indices {
		used[index] = true
	}
	for index, vertex := range m.Vertices {
		farthest = max(farthest, vertex.Position.Len())
		unit := math.Abs(float64(vertex.Normal.Len()-1)) < 1e-4
		if !used[index] || !unit || !model.Fits(float64(vertex.UV[0])) || !model.Fits(float64(vertex.UV[1])) {
			t.Fatalf("vertex %v, used: %v", vertex, used[index])
		}
	}
	Near(t, "farthest", []float32{farthest}, model.Reach)
	if m.Colors != nil {
		Equal(t, "colours", len(m.Colors), len(m.Vertices))
	}
}
