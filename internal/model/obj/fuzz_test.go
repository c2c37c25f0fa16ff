package obj

import (
	"reflect"
	"strings"
	"testing"

	"instancinglab/internal/model"
	"instancinglab/internal/model/modeltest"
)

func FuzzOBJ(f *testing.F) {
	for _, name := range fixtureNames(f, "*.obj") {
		f.Add(fixture(f, name), uint16(20))
	}
	f.Fuzz(func(t *testing.T, text string, piece uint16) {
		// With this first line, no text is taken for a glTF.
		files := []file{{Name: "a.obj", Content: "#\n" + text}}
		want := read(files...)
		want.Check(t)
		page := modeltest.Page{Files: files, PieceBytes: func() int { return 1 + int(piece) }}
		if got := page.Import(readers); !reflect.DeepEqual(got, want) {
			t.Fatalf("pieces of %d give %v; want %v", piece, got, want)
		}
	})
}

func FuzzMTL(f *testing.F) {
	for _, name := range fixtureNames(f, "*.mtl") {
		f.Add(fixture(f, name))
	}
	files := []file{{Name: "a.obj", Content: fixture(f, "textured.obj")}, named("leaf.jpg")}
	f.Fuzz(func(t *testing.T, library string) {
		page := modeltest.Page{Files: files, Site: map[string]string{"textured.mtl": library}}
		page.Import(readers).Check(t)
		for _, request := range page.Requests {
			for _, paths := range request.Paths {
				if paths[0] == "" || strings.HasPrefix(paths[0], "/") {
					t.Fatalf("%q is not a path from the model", paths[0])
				}
			}
		}
	})
}

// FuzzPlainForms holds the one-pass readers to the general ones.
func FuzzPlainForms(f *testing.F) {
	for _, text := range []string{
		" 1/2/3 4", " -1//-2", " 1/", " 1/-", " -0", " 0/1", " -9", " 1/2/3/4", " 999999999",
		" -0.000001", " .5", " 5.", " .", " -", " 1.2.3", " 0.1234567890123456789", " 1e3",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		word, rest := nextValue(text)
		lengths := [3]int{5, 6, 7}
		var got model.Corner
		if length := plainCorner(text, &got, &lengths); length > 0 {
			want, err := readCorner(model.Place{}, word, lengths)
			equal(t, "corner", []any{got, text[length:], true}, []any{want, rest, err == nil})
		}
		if got, length := plainNumber(text); length > 0 {
			want, ok := parseNumber(word)
			equal(t, "number", []any{got, text[length:], true}, []any{want, rest, ok})
		}
	})
}
