package obj

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

type file = modeltest.File

var (
	// Package gltf has the tests of files that turn out to be its own.
	readers = model.Readers{OBJ: Read}
	problem = modeltest.Problem

	white, grey = model.White, model.Plain
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(files ...file) modeltest.Result { return (&modeltest.Page{Files: files}).Import(readers) }

// named is an image whose texels spell its name, so that a part shows which it has.
func named(name string) file {
	var texels [][4]uint8
	for _, character := range []byte(name) {
		texels = append(texels, [4]uint8{character, 0, 0, 255})
	}
	return file{Name: name, Content: modeltest.PNG(texels...)}
}

// part is a scene.Part with its image's name.
type part struct {
	first, count int
	color        [3]float32
	image        string
}

func partsOf(result modeltest.Result) (parts []part) {
	for _, each := range result.Parts {
		var name []byte
		if each.Image != nil {
			for texel := range slices.Chunk(each.Image.Pixels, 4) {
				name = append(name, texel[0])
			}
		}
		parts = append(parts, part{each.First, each.Count, each.Color, string(name)})
	}
	return parts
}

// load reads text as a.obj beside a.mtl, if library is not empty, and images.
func load(t testing.TB, text, library string, images ...string) modeltest.Result {
	t.Helper()
	files := []file{{Name: "a.obj", Content: text}}
	if library != "" {
		files = append(files, file{Name: "a.mtl", Content: library})
	}
	for _, image := range images {
		files = append(files, named(image))
	}
	return read(files...).Loaded(t)
}

// drop reads fixtures as if they were dropped together. Images need not exist.
func drop(t *testing.T, names ...string) modeltest.Result {
	t.Helper()
	var files []file
	for _, name := range names {
		if slices.Contains([]string{".obj", ".OBJ", ".mtl", ".MTL"}, filepath.Ext(name)) {
			files = append(files, file{Name: name, Content: fixture(t, name)})
		} else {
			files = append(files, named(name))
		}
	}
	return read(files...).Loaded(t)
}

// area adds up triangles whichever way they face, so that overlaps show. It is
// for a farthest vertex at 1.
func area(result modeltest.Result) float64 {
	return float64(result.Area()) / (model.Reach * model.Reach)
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-5 }

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	modeltest.Equal(t, what, got, want)
}
