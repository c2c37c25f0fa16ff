package obj

import (
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

// fixture returns a file's text, decoding UTF-16 as the browser would.
func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(string(data), "\xFE\xFF") {
		return string(data)
	}
	var units []uint16
	for ; len(data) > 0; data = data[2:] {
		units = append(units, binary.BigEndian.Uint16(data))
	}
	return string(utf16.Decode(units))
}

// finish feeds the pieces and steps to the end.
func finish(loader *Loader, pieces ...string) (*Model, error) {
	for _, piece := range pieces {
		if err := loader.Feed(piece); err != nil {
			return nil, err
		}
	}
	for {
		if _, model, err := loader.Step(); model != nil || err != nil {
			return model, err
		}
	}
}

// load reads text as a.obj beside a.mtl, if library is not empty, and images.
func load(t testing.TB, text, library string, images ...string) *Model {
	t.Helper()
	loader := NewLoader("a.obj")
	if library != "" {
		if err := loader.AddLibrary("a.mtl", library); err != nil {
			t.Fatal(err)
		}
	}
	for _, image := range images {
		loader.AddImage(image)
	}
	model, err := finish(loader, text)
	if err != nil {
		t.Fatal(err)
	}
	checkModel(t, model)
	return model
}

// drop reads fixtures as if they were dropped together. Images need not exist.
func drop(t *testing.T, names ...string) *Model {
	t.Helper()
	var files []File
	for _, name := range names {
		files = append(files, File{Name: name})
	}
	chosen, libraries, images, err := Choose(files)
	if err != nil {
		t.Fatal(err)
	}
	loader := NewLoader(names[chosen])
	for _, index := range libraries {
		if err := loader.AddLibrary(names[index], fixture(t, names[index])); err != nil {
			t.Fatal(err)
		}
	}
	for _, index := range images {
		loader.AddImage(names[index])
	}
	model, err := finish(loader, fixture(t, names[chosen]))
	if err != nil {
		t.Fatal(err)
	}
	checkModel(t, model)
	return model
}

func vectorAt(model *Model, index uint32, offset int) vector {
	return widen((*[3]float32)(model.Vertices[int(index)*8+offset:]))
}

// area adds up triangles whichever way they face, so that overlaps show.
func area(model *Model) (total float64) {
	for rest := model.Indices; len(rest) > 0; rest = rest[3:] {
		origin := vectorAt(model, rest[0], 0)
		cross := vectorAt(model, rest[1], 0).minus(origin).cross(vectorAt(model, rest[2], 0).minus(origin))
		total += math.Sqrt(cross.dot(cross)) / 2
	}
	return total
}

func near(a, b float64) bool {
	return math.Abs(a-b) < 1e-5
}

// checkModel asserts what holds for every model.
func checkModel(t testing.TB, model *Model) {
	t.Helper()
	for _, value := range model.Vertices {
		if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
			t.Fatalf("vertices hold %v", value)
		}
	}
	farthest, used := 0.0, map[uint32]bool{}
	for _, index := range model.Indices {
		used[index] = true
		position, normal := vectorAt(model, index, 0), vectorAt(model, index, 3)
		farthest = max(farthest, position.dot(position))
		if !near(normal.dot(normal), 1) {
			t.Fatalf("normal %v is not of unit length", normal)
		}
	}
	if !near(farthest, 1) || len(used)*8 != len(model.Vertices) {
		t.Fatalf("farthest² = %v; %d vertices used of %d floats", farthest, len(used), len(model.Vertices))
	}
	next := 0
	for _, part := range model.Parts {
		if part.First != next || part.Count == 0 || part.Count%3 != 0 {
			t.Fatalf("parts do not tile the indices: %v", model.Parts)
		}
		for _, channel := range part.Color {
			if !(channel >= 0 && channel <= 1) {
				t.Fatalf("colour %v", part.Color)
			}
		}
		next += part.Count
	}
	if next != len(model.Indices) {
		t.Fatalf("parts cover %d of %d indices", next, len(model.Indices))
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func refused(t testing.TB, err error, want Problem) {
	t.Helper()
	var got *Problem
	if !errors.As(err, &got) || *got != want {
		t.Errorf("error = %v, want %v", err, &want)
	}
}
